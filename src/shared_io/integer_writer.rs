//! The core of `writer`: integers and characters.
//!
//! ```
//! let mut text = Vec::new();
//! chhapak::integer_writer::Writer::new(&mut text).put(-7).put(' ').line(u64::MAX);
//! assert_eq!(text, b"-7 18446744073709551615\n");
//! ```

use crate::spelling::Printer;
use crate::write_buffer::WriteBuffer;
use std::io::{Stdout, Write};

/// Buffers output, and sends it when dropped. All writers of stdout keep one order.
pub type Writer<W = Stdout> = Printer<WriteBuffer<W>>;

impl Writer {
    /// Writes to stdout. Also sends before input is awaited, on bad input and on `process::exit`.
    pub fn stdout() -> Self {
        Self { buffer: WriteBuffer::new(None) }
    }
}

impl<W: Write> Writer<W> {
    /// Writes to `sink`. Call `flush` before `process::exit`, or before waiting for a reply.
    pub fn new(sink: W) -> Self {
        Self { buffer: WriteBuffer::new(Some(sink)) }
    }

    /// Writes a number, `char` or string; or a tuple, slice or vector, parted by spaces.
    #[inline(always)]
    pub fn put(&mut self, value: impl Writable) -> &mut Self {
        value.write_to(self);
        self
    }

    /// As `put`, then ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) -> &mut Self {
        value.write_line_to(self);
        self
    }
}

/// A type that `Writer::put` can write.
pub trait Writable {
    /// Writes the value, with nothing after it.
    fn write_to<W: Write>(&self, writer: &mut Writer<W>);

    /// Writes the value and a line feed.
    #[inline(always)]
    fn write_line_to<W: Write>(&self, writer: &mut Writer<W>) {
        self.write_to(writer);
        writer.put('\n');
    }
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Writable for $type {
            #[inline(always)]
            fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
                writer.integer(*self < Self::default(), self.abs_diff(0) as u128);
            }
        }
    )*};
}
integers!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);

impl Writable for char {
    #[inline(always)]
    fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
        writer.buffer.append(4, |space| self.encode_utf8(space).len());
    }
}
