//! The two pairs of reader and writer, under one set of names. The fuzzer uses these too.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::rc::Rc;

/// Takes only a few bytes at a time, as a pipe may.
#[derive(Clone, Default)]
pub struct Narrow(Rc<RefCell<Vec<u8>>>);

impl Narrow {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.take()).unwrap()
    }
}

impl Write for Narrow {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(&bytes[..bytes.len().min(1000)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub mod small {
    use super::*;
    pub use crate::stdio::{Fixed, Input, Output, Readable};

    pub fn reader(source: impl Read + 'static) -> Input {
        crate::stdio::connect(Box::new(source), Box::new(io::sink())).0
    }

    pub fn writer(sink: Narrow) -> Output {
        crate::stdio::connect(Box::new(io::empty()), Box::new(sink)).1
    }
}

pub mod shared {
    use super::*;
    pub use crate::{reader::Readable, writer::Fixed};

    pub type Input = crate::reader::Reader<Box<dyn Read>>;
    pub type Output = crate::writer::Writer<Narrow>;

    pub fn reader(source: impl Read + 'static) -> Input {
        Input::new(Box::new(source))
    }

    pub fn writer(sink: Narrow) -> Output {
        Output::new(sink)
    }
}
