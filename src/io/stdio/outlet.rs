//! A stream of output, and the bytes that wait for it.

use super::{write_buffer::Lane, *};

/// Whole pages are sent where that can be, since a file takes them faster.
pub const PAGE: usize = 1 << 17;

pub type Shared = Arc<Mutex<Outlet>>;

/// Every stream, to be flushed before input waits, and at the end.
pub static OUTLETS: Mutex<Vec<Weak<Mutex<Outlet>>>> = Mutex::new(Vec::new());
/// How many threads wait for input. While any does, no write is held back.
pub static WAITING: AtomicUsize = AtomicUsize::new(0);
/// The exit code, once a sink has failed.
static FAILURE: AtomicI32 = AtomicI32::new(-1);

#[derive(Default)]
pub struct Outlet {
    /// With none, the page keeps all that is written.
    sink: Option<Box<dyn Write + Send>>,
    is_stdout: bool,
    /// Whether the sink may hold bytes in a buffer of its own.
    is_unflushed: bool,
    pub page: Vec<u8>,
    /// The last has the turn.
    pub(super) lanes: Vec<Arc<Lane>>,
}

impl Outlet {
    /// A stream that is closed with its last handle.
    pub fn of(sink: Option<Box<dyn Write + Send>>) -> Shared {
        let outlet = Self { sink, page: Vec::with_capacity(2 * PAGE), ..Self::default() };
        let outlet = Arc::new(Mutex::new(outlet));
        let mut outlets = lock(&OUTLETS);
        if outlets.is_empty() {
            // SAFETY: the hook lasts as long as the program.
            unsafe { atexit(flush_all) };
        }
        outlets.push(Arc::downgrade(&outlet));
        outlet
    }

    pub fn stdout() -> Shared {
        static STDOUT: Mutex<Option<Shared>> = Mutex::new(None);
        let open = || {
            let outlet = Self::of(Some(stdout()));
            lock(&outlet).is_stdout = true;
            outlet
        };
        lock(&STDOUT).get_or_insert_with(open).clone()
    }

    /// Moves to the page what the lanes hold, and ends the turn.
    #[inline(never)]
    pub(super) fn collect(&mut self) {
        for lane in &self.lanes {
            lane.move_to(&mut self.page);
        }
    }

    /// Sends a multiple of `unit` bytes.
    #[inline(never)]
    pub(super) fn send(&mut self, unit: usize) {
        let length = self.page.len() / unit * unit;
        if let (Some(sink), 1..) = (&mut self.sink, length) {
            let outcome = sink.write_all(&self.page[..length]);
            self.is_unflushed = !self.is_stdout || self.page[length - 1] != b'\n';
            self.page.drain(..length);
            self.check(outcome);
        }
    }

    fn flush_sink(&mut self) {
        if let (Some(sink), true) = (&mut self.sink, mem::take(&mut self.is_unflushed)) {
            let outcome = sink.flush();
            self.check(outcome);
        }
    }

    /// Hands all to the standard stdout. Any other sink may lead there too, through a buffer of its own.
    #[cfg(chhapak_unbuffered)]
    pub(super) fn pass_on(&mut self) {
        self.collect();
        self.send(1);
        if !self.is_stdout {
            self.flush_sink();
        }
    }

    /// A closed stdout means that nobody is listening, which is no failure. The other streams are sent
    /// before the program ends.
    fn check(&mut self, outcome: io::Result<()>) {
        if let Err(error) = outcome {
            let is_failure = !self.is_stdout || error.kind() != ErrorKind::BrokenPipe;
            if is_failure {
                eprintln!("cannot write the output: {error}");
            }
            FAILURE.fetch_max(is_failure as i32, Relaxed);
            self.sink = None;
        }
    }
}

/// Sends all that a stream has, whoever wrote it.
pub(super) fn flush_one(outlet: &Shared) {
    drain(outlet);
    end_if_failed();
}

pub(super) fn end_if_failed() {
    if FAILURE.load(Relaxed) >= 0 {
        flush_all();
    }
}

/// Sends all the output so far. Costs a system call if there is any.
pub extern "C" fn flush_all() {
    // One at a time, since a sink may open a stream.
    let mut index = 0;
    while let Some(outlet) = { lock(&OUTLETS).get(index).map(Weak::upgrade) } {
        outlet.iter().for_each(drain);
        index += 1;
    }
    if let code @ 0.. = FAILURE.load(Relaxed) {
        stop(code);
    }
}

/// With nothing to send it leaves the standard stdout alone, whose lock another thread may hold for good.
fn drain(outlet: &Shared) {
    #[cfg(chhapak_unbuffered)]
    let is_unflushed = lock(outlet).is_unflushed;
    #[cfg(chhapak_unbuffered)]
    let _taken_first = is_unflushed.then(|| io::stdout().lock());
    let outlet = &mut *lock(outlet);
    outlet.collect();
    outlet.send(1);
    outlet.flush_sink();
}

/// The standard one would part each page at its last line feed.
fn stdout() -> Box<dyn Write + Send> {
    #[cfg(all(unix, not(chhapak_unbuffered)))]
    return Box::new(&**Box::leak(Box::new(descriptor(1))));
    Box::new(io::stdout())
}
