//! Spells integers and text into a buffer.
//!
//! `stdio::Output` and `writer::Writer` are both a `Printer`, and differ only in their `Sink`.
//! A method costs O(bytes written).
//!
//! ```
//! let mut text = Vec::new();
//! write!(chhapak::writer::Writer::new(&mut text).bytes(b"n ="), "{:>3}", 7).unwrap();
//! assert_eq!(text, b"n =  7");
//! ```

use std::fmt::Arguments;
use std::io::{self, Write};

/// The bytes that a sink holds.
pub const PAGE: usize = 1 << 17;
const E8: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Holds output until it is sent.
pub trait Sink {
    /// Lends `room` bytes (at most `PAGE`) to `fill`, and keeps as many as it returns.
    fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize);
    /// Sends everything written so far.
    fn send(&mut self);
}

/// Buffers output, and sends it when dropped.
pub struct Printer<S> {
    /// The bytes underneath, for code that writes many values at once.
    pub buffer: S,
}

impl<S: Sink> Printer<S> {
    /// Writes bytes as they are, where `put` would write them as numbers.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for piece in bytes.chunks(PAGE / 2) {
            self.buffer.append(piece.len(), |space| {
                space.copy_from_slice(piece);
                piece.len()
            });
        }
        self
    }

    /// Serves `write!` and `writeln!`, with no import.
    pub fn write_fmt(&mut self, arguments: Arguments) -> io::Result<()> {
        Write::write_fmt(self, arguments)
    }

    /// Sends everything written so far. Costs a system call.
    pub fn flush(&mut self) {
        self.buffer.send();
    }

    /// Writes an integer, given as its sign and magnitude.
    #[inline(always)]
    pub fn integer(&mut self, negative: bool, magnitude: u128) {
        if magnitude > u64::MAX as u128 {
            return self.wide_integer(negative, magnitude);
        }
        self.buffer.append(32, |space| {
            space[0] = b'-';
            spell(space, negative as usize, magnitude as u64)
        });
    }

    #[cold]
    fn wide_integer(&mut self, negative: bool, magnitude: u128) {
        self.integer(negative, magnitude / E8 as u128);
        self.bytes(&(eight_digits((magnitude % E8 as u128) as u64) | ZEROS).to_le_bytes());
    }
}

impl<S: Sink> Write for Printer<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.send();
        Ok(())
    }
}

/// Spells `number` from `end` on, and returns the new end.
#[inline(always)]
fn spell(space: &mut [u8], mut end: usize, number: u64) -> usize {
    let mut push = |group: u64, is_first: bool| {
        let digits = eight_digits(group);
        let zeros = if is_first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        let text = digits >> (8 * zeros) | ZEROS;
        space[end..end + 8].copy_from_slice(&text.to_le_bytes());
        end += 8 - zeros;
    };
    let (top, upper) = (number / E8 / E8, number / E8);
    if top > 0 {
        push(top, true);
        push(upper - top * E8, false);
        push(number % E8, false);
    } else if upper > 0 {
        push(upper, true);
        push(number % E8, false);
    } else {
        push(number, true);
    }
    end
}

/// The digits of a number below 10^8, one a byte, the first in the lowest. O(1).
#[inline(always)]
pub fn eight_digits(number: u64) -> u64 {
    static FOURS: [u32; 10_000] = {
        let (mut table, mut n) = ([0; 10_000], 1);
        while n < 10_000 {
            table[n] = table[n / 10] >> 8 | (n as u32 % 10) << 24;
            n += 1;
        }
        table
    };
    FOURS[number as usize / 10_000] as u64 | (FOURS[number as usize % 10_000] as u64) << 32
}
