//! The core of `writer`: integers and characters.
//!
//! ```
//! let mut text = Vec::new();
//! chhapak::integer_writer::Writer::new(&mut text).put(-7).put(' ').line(u64::MAX);
//! assert_eq!(text, b"-7 18446744073709551615\n");
//! ```

use crate::digits::{self, E8, E16, ZEROS};
use crate::write_buffer::WriteBuffer;
use std::io::{Stdout, Write};

/// Buffers output, and sends it when dropped. All writers of stdout keep one order.
pub struct Writer<W: Write = Stdout> {
    /// The bytes underneath, for code that writes many values at once.
    pub buffer: WriteBuffer<W>,
}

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

    /// Sends everything written so far. Costs a system call.
    pub fn flush(&mut self) {
        self.buffer.flush();
    }

    #[inline(always)]
    pub(crate) fn integer(&mut self, negative: bool, magnitude: u128, ends_line: bool) {
        if magnitude > u64::MAX as u128 {
            return self.wide_integer(negative, magnitude, ends_line);
        }
        self.buffer.append(32, |space| {
            space[0] = b'-';
            let end = spell(space, negative as usize, magnitude as u64);
            if ends_line {
                space[end] = b'\n';
            }
            end + ends_line as usize
        });
    }

    fn wide_integer(&mut self, negative: bool, magnitude: u128, ends_line: bool) {
        let upper = magnitude / E16 as u128;
        self.integer(negative, upper, false);
        self.padded((magnitude - upper * E16 as u128) as u64, 16);
        if ends_line {
            self.put('\n');
        }
    }

    /// The last `width` digits (at most 16) of a number below 10^16, with leading zeros.
    pub(crate) fn padded(&mut self, number: u64, width: usize) {
        let [high, low] = digits::text(number / E8, number % E8);
        let text = ((low as u128) << 64 | high as u128) >> (8 * (16 - width));
        self.buffer.append(16, |space| {
            space.copy_from_slice(&text.to_le_bytes());
            width
        });
    }
}

/// Spells `number` from `start` on, and returns where it ends.
#[inline(always)]
fn spell(space: &mut [u8], start: usize, number: u64) -> usize {
    let mut store = |place: usize, text: u64| {
        space[place..place + 8].copy_from_slice(&text.to_le_bytes());
        place + 8
    };
    let mut trimmed = |text: u64| {
        let zeros = ((text ^ ZEROS) | 1 << 56).trailing_zeros() as usize / 8;
        store(start, text >> (8 * zeros)) - zeros
    };
    if number < E8 {
        trimmed(digits::portable::eight(number))
    } else if number < E16 {
        let [high, low] = digits::text(number / E8, number % E8);
        let place = trimmed(high);
        store(place, low)
    } else {
        let (top, upper) = (number / E16, number / E8);
        let [high, low] = digits::text(upper - top * E8, number - upper * E8);
        let place = trimmed(digits::portable::eight(top));
        let place = store(place, high);
        store(place, low)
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
    ($($unsigned:ident $signed:ident)*) => {$(
        integers!($unsigned, |_| false, |number| number);
        integers!($signed, $signed::is_negative, $signed::unsigned_abs);
    )*};
    ($type:ident, $is_negative:expr, $magnitude:expr) => {
        impl Writable for $type {
            #[inline(always)]
            fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
                writer.integer($is_negative(*self), $magnitude(*self) as u128, false);
            }
            #[inline(always)]
            fn write_line_to<W: Write>(&self, writer: &mut Writer<W>) {
                writer.integer($is_negative(*self), $magnitude(*self) as u128, true);
            }
        }
    };
}
integers!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);

impl Writable for char {
    #[inline(always)]
    fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
        writer.buffer.append(4, |space| self.encode_utf8(space).len());
    }
}
