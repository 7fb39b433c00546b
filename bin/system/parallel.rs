//! Work shared among the processors.

use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::thread;

/// Each thread's memory would show in the peak of the programs that we fork.
const MOST_THREADS: usize = 4;

/// Maps the items on a few threads, and keeps their order.
pub fn map<T: Sync, U: Send + Sync>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let results: Vec<OnceLock<U>> = items.iter().map(|_| OnceLock::new()).collect();
    let queue = Mutex::new(items.iter().zip(&results));
    let worker = || {
        while let Some((item, result)) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            result.get_or_init(|| work(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS).min(items.len())
        {
            scope.spawn(worker);
        }
        worker();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
