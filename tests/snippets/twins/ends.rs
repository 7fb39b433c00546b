//! Handles on a source or a sink of a test's own. The fuzzer uses these too.

use super::stdio::{Input, Output, connect};
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};

/// Takes only a few bytes at a time, as a pipe may.
#[derive(Clone, Default)]
pub struct Narrow(Arc<Mutex<Vec<u8>>>);

impl Narrow {
    pub fn text(&self) -> String {
        String::from_utf8(std::mem::take(&mut self.0.lock().unwrap())).unwrap()
    }
}

impl Write for Narrow {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(&bytes[..bytes.len().min(1000)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn reader(source: impl Read + Send + 'static) -> Input {
    connect(Box::new(source), Box::new(io::stdout())).0
}

pub fn writer(sink: Narrow) -> Output {
    connect(Box::new(io::stdin()), Box::new(sink)).1
}

/// Runs `work` in a thread of its own.
pub fn elsewhere(work: impl FnOnce() + Send) {
    std::thread::scope(|scope| scope.spawn(work).join().unwrap());
}
