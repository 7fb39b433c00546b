//! Work shared among the processors.

use parking_lot::Mutex;
use std::collections::VecDeque;
use std::num::NonZero;
use std::thread;

/// Reading source recurses. Only the part of a stack that is used takes memory.
const STACK: usize = 256 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Each thread's memory would show in the peak of the programs that we fork.
pub fn few_threads() -> usize {
    cores().min(4)
}

pub fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK)
}

/// Does the work on a thread with room for deep recursion. Its stack and the parser's tables go with
/// the thread, so they do not show in the peak of the programs that we fork later.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let worker = builder().spawn_scoped(scope, work).expect("a thread can be started");
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Works on the items on at most that many threads, and hands over each result as soon as all before it are done.
/// `begin` is called for one item at a time, in their order, and `work` gets what it returns.
pub fn stream<T: Sync, B, U: Send>(
    threads: usize,
    items: &[T],
    begin: impl Fn(&T) -> B + Sync,
    work: impl Fn(&T, B) -> U + Sync,
    take: impl FnMut(&T, U) + Send,
) {
    let queue = Mutex::new(items.iter().enumerate());
    let results = Mutex::new((0, VecDeque::new(), take));
    let next = || {
        let mut queue = queue.lock();
        let (index, item) = queue.next()?;
        Some((index, item, begin(item)))
    };
    let worker = || {
        while let Some((index, item, begun)) = next() {
            let result = work(item, begun);
            let (taken, waiting, take) = &mut *results.lock();
            let place = index - *taken;
            waiting.resize_with(waiting.len().max(place + 1), || None);
            waiting[place] = Some(result);
            while let Some(result) = waiting.pop_front_if(|first| first.is_some()).flatten() {
                take(&items[*taken], result);
                *taken += 1;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // Without a further thread the work only takes longer.
            let _ = builder().spawn_scoped(scope, worker);
        }
        worker();
    });
}

pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let mut results = Vec::new();
    stream(few_threads(), items, |_| (), |item, ()| work(item), |_, result| results.push(result));
    results
}
