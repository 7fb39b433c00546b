//! The one queue behind stdout, and its failures.
//!
//! Each writer fills a page of its own, with no lock. One page at a time has the turn. A writer
//! that takes the turn first queues what the others wrote, so output keeps its order. Any page may
//! hold some, since a thread can finish a write just after it lost the turn.
//!
//! ```
//! chhapak::writer::Writer::stdout().put("? 5");
//! chhapak::write_buffer::flush();
//! ```

pub use crate::spelling::PAGE;

use crate::at_exit;
use crate::spelling::Sink;
use std::cell::UnsafeCell;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{panic, process, slice, thread};

/// Only its `WriteBuffer` writes to a page, and only from `filled` on. The queue reads only
/// below `filled`, under its lock.
struct Page {
    bytes: Box<[UnsafeCell<u8>]>,
    filled: AtomicUsize,
    sent: AtomicUsize,
    /// `PAGE` while the page has the turn, else 0.
    limit: AtomicUsize,
}

// SAFETY: by the rule above, no byte is read and written at once.
unsafe impl Sync for Page {}

impl Page {
    /// Passes on, once, each byte that has been published.
    fn drain(&self, send: &mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let (sent, filled) = (self.sent.load(Relaxed), self.filled.load(Acquire));
        self.sent.store(filled, Relaxed);
        // SAFETY: these bytes stay unchanged until `renew`, which the queue's lock keeps out.
        send(unsafe { slice::from_raw_parts(self.bytes.as_ptr().add(sent).cast(), filled - sent) })
    }
}

struct Queue {
    /// The last has the turn.
    pages: Vec<Arc<Page>>,
    waiting: Vec<u8>,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue { pages: Vec::new(), waiting: Vec::new() });
static PRIVATE_BUFFERS: AtomicUsize = AtomicUsize::new(0);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

#[inline(never)]
fn queue() -> MutexGuard<'static, Queue> {
    QUEUE.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Queue {
    /// Collects from every page. Fewer than `may_wait` bytes wait for company, so that writers
    /// taking turns cost no system calls.
    #[inline(never)]
    fn collect(&mut self, may_wait: usize) -> io::Result<()> {
        let Self { pages, waiting } = self;
        pages.iter().try_for_each(|page| {
            page.drain(&mut |bytes| {
                if waiting.len() + bytes.len() < may_wait {
                    waiting.extend_from_slice(bytes);
                    return Ok(());
                }
                let outcome = to_stdout(waiting);
                waiting.clear();
                outcome.and_then(|()| to_stdout(bytes))
            })
        })
    }
}

/// With nothing to send it leaves stdout alone, whose lock another thread may hold for good.
fn to_stdout(bytes: &[u8]) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
}

/// A page of output, bound for stdout or for a private sink.
pub struct WriteBuffer<W: Write> {
    page: Arc<Page>,
    sink: Option<W>,
}

impl<W: Write> WriteBuffer<W> {
    /// A page for `sink`, or with `None` for stdout's queue. Allocates 128 KiB.
    pub fn new(sink: Option<W>) -> Self {
        let zeros = Box::into_raw(vec![0u8; PAGE].into_boxed_slice());
        // SAFETY: `UnsafeCell<u8>` has the layout of `u8`.
        let bytes = unsafe { Box::from_raw(zeros as *mut [UnsafeCell<u8>]) };
        if sink.is_some() {
            PRIVATE_BUFFERS.fetch_add(1, Relaxed);
        }
        let page = Page { bytes, filled: 0.into(), sent: 0.into(), limit: 0.into() };
        Self { page: Arc::new(page), sink }
    }

    /// Lends `room` bytes (at most `PAGE`) to `fill`, and keeps as many as it returns. O(1).
    #[inline(always)]
    pub fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
        assert!(room <= PAGE);
        let mut filled = self.page.filled.load(Relaxed);
        if filled + room > self.page.limit.load(Relaxed) {
            self.renew();
            filled = 0;
        }
        // SAFETY: the range lies within the page and is unpublished, so it is ours alone.
        let space =
            unsafe { slice::from_raw_parts_mut(self.page.bytes.as_ptr().add(filled) as *mut u8, room) };
        let used = fill(space).min(room);
        self.page.filled.store(filled + used, Release);
    }

    /// Empties the page and takes the turn.
    #[cold]
    #[inline(never)]
    fn renew(&mut self) {
        let page = &self.page;
        let reset = || {
            page.filled.store(0, Relaxed);
            page.sent.store(0, Relaxed);
            page.limit.store(PAGE, Relaxed);
        };
        at_exit::watch_thread();
        if let Some(sink) = &mut self.sink {
            check(page.drain(&mut |bytes| sink.write_all(bytes)));
            return reset();
        }
        let mut queue = queue();
        let outcome = queue.collect(PAGE / 4);
        queue.pages.iter().for_each(|other| other.limit.store(0, Relaxed));
        queue.pages.retain(|other| !Arc::ptr_eq(other, page));
        queue.pages.push(page.clone());
        reset();
        drop(queue);
        check(outcome);
    }

    /// Sends everything written so far. Costs a system call.
    pub fn flush(&mut self) {
        self.renew();
        match &mut self.sink {
            Some(sink) => check(sink.flush()),
            None => flush(),
        }
    }
}

impl<W: Write> Sink for WriteBuffer<W> {
    #[inline(always)]
    fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
        self.append(room, fill);
    }

    fn send(&mut self) {
        self.flush();
    }
}

impl<W: Write> Drop for WriteBuffer<W> {
    fn drop(&mut self) {
        self.flush();
        if self.sink.is_none() {
            queue().pages.retain(|other| !Arc::ptr_eq(other, &self.page));
        }
        let is_last = self.sink.is_some() && PRIVATE_BUFFERS.fetch_sub(1, Relaxed) == 1;
        if is_last && HAS_FAILED.load(Relaxed) && thread::panicking() {
            process::exit(1);
        }
    }
}

/// Sends all that waits for stdout, whoever wrote it. Costs a system call if anything does.
pub fn flush() {
    let outcome = queue().collect(0);
    check(outcome);
}

/// A closed pipe means that nobody is listening, which is no fault. Any other is told, once.
/// A program that may be exiting already cannot `exit` again, and has only `abort` to fail with.
#[inline(never)]
fn settle(outcome: io::Result<()>, is_exiting: bool) {
    if let Err(error) = outcome {
        if error.kind() != ErrorKind::BrokenPipe && !HAS_FAILED.swap(true, Relaxed) {
            let _ = writeln!(io::stderr(), "cannot write the output: {error}");
            if is_exiting {
                process::abort();
            }
        }
        if !is_exiting {
            process::exit(HAS_FAILED.load(Relaxed) as i32);
        }
    }
}

#[inline(never)]
fn check(outcome: io::Result<()>) {
    settle(outcome, at_exit::has_begun());
}

/// Sends the output so far, prints `message` on stderr and exits with 1.
#[cold]
pub fn fail(message: &str) -> ! {
    struct ExitWhenDropped;
    impl Drop for ExitWhenDropped {
        fn drop(&mut self) {
            process::exit(1);
        }
    }
    flush();
    let _ = writeln!(io::stderr(), "{message}");
    HAS_FAILED.store(true, Relaxed);
    // Only their destructors can reach private sinks, so unwind until the last of those has run.
    if PRIVATE_BUFFERS.load(Relaxed) > 0 && cfg!(panic = "unwind") && !thread::panicking() {
        panic::resume_unwind(Box::new(ExitWhenDropped));
    }
    process::exit(1)
}

pub(crate) fn flush_at_exit() {
    let outcome = queue().collect(0);
    settle(outcome, true);
}
