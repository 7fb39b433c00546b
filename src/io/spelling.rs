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

use std::fmt::{Arguments, Display};
use std::io::{self, Write};

/// The bytes that a sink holds.
pub const PAGE: usize = 1 << 17;
const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;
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
        if bytes.len() > 16 {
            return self.long_bytes(bytes);
        }
        self.buffer.append(
            16,
            #[inline(always)]
            |space| copy_short(bytes, space),
        );
        self
    }

    #[inline(never)]
    fn long_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for piece in bytes.chunks(PAGE / 2) {
            self.buffer.append(piece.len(), |space| {
                space.copy_from_slice(piece);
                piece.len()
            });
        }
        self
    }

    /// Writes one byte as it is.
    #[inline(always)]
    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.buffer.append(1, |space| {
            space[0] = byte;
            1
        });
        self
    }

    /// Writes each row of bytes as a line of text.
    pub fn grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> &mut Self {
        for row in rows {
            self.bytes(row.as_ref()).byte(b'\n');
        }
        self
    }

    /// Writes any `Display` value, with nothing after it.
    pub fn show(&mut self, value: impl Display) -> &mut Self {
        let _ = write!(self, "{value}");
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
        match u64::try_from(magnitude) {
            Ok(magnitude) => self.narrow_integer(negative, magnitude),
            Err(_) => self.wide_integer(negative, magnitude),
        }
    }

    #[inline(always)]
    pub(crate) fn narrow_integer(&mut self, negative: bool, magnitude: u64) {
        self.buffer.append(
            32,
            #[inline(always)]
            |space| spell(space, negative, magnitude),
        );
    }

    fn wide_integer(&mut self, negative: bool, magnitude: u128) {
        const E19: u128 = 10u128.pow(19);
        self.integer(negative, magnitude / E19);
        let rest = (magnitude % E19) as u64;
        self.last_digits(rest / E16, 3);
        self.last_digits(rest % E16, 16);
    }

    /// Writes the last `count` of the 16 digits of a number below 10^16.
    #[inline(always)]
    fn last_digits(&mut self, number: u64, count: usize) {
        let [high, low] = [number / E8, number % E8].map(|eight| eight_digits(eight) | ZEROS);
        let digits = ((low as u128) << 64 | high as u128) >> (8 * (16 - count));
        self.buffer.append(16, |space| {
            space.copy_from_slice(&digits.to_le_bytes());
            count
        });
    }

    pub(crate) fn fixed(&mut self, Fixed(value, decimals): Fixed) {
        // The value is `mantissa / 2^shift`, so 128-bit integers can scale and round it exactly.
        let bits = value.to_bits();
        let mantissa = bits & ((1 << 52) - 1) | 1 << 52;
        let shift = 1075 - (bits >> 52 & 0x7ff) as i32;
        if decimals > 16 || !(1..128).contains(&shift) {
            let _ = write!(self, "{value:.decimals$}");
            return;
        }
        let scale = 10u64.pow(decimals as u32);
        let scaled = mantissa as u128 * scale as u128;
        let half_to_even = (1 << (shift - 1)) - 1 + (scaled >> shift & 1);
        let rounded = (scaled + half_to_even) >> shift;
        let whole = mantissa >> shift.min(63);
        let fraction = (rounded - whole as u128 * scale as u128) as u64;
        let carries = fraction == scale;
        self.narrow_integer(value < 0.0, whole + carries as u64);
        if decimals > 0 {
            self.byte(b'.').last_digits(if carries { 0 } else { fraction }, decimals);
        }
    }
}

/// A float and its number of decimals, spelt as `{:.*}` does. Fastest up to 16 decimals.
#[derive(Clone, Copy)]
pub struct Fixed(pub f64, pub usize);

/// Copies up to 16 bytes by a few moves that may overlap, which costs less than a call to `memcpy`.
#[inline(always)]
fn copy_short(bytes: &[u8], space: &mut [u8]) -> usize {
    let length = bytes.len();
    let target = space[..length].as_mut_ptr();
    // SAFETY: each move lies within the first `length` bytes of both.
    let copy = |start, count| unsafe {
        target.add(start).copy_from_nonoverlapping(bytes.as_ptr().add(start), count)
    };
    if length >= 4 {
        let step = length / 8 * 4;
        copy(0, 4);
        copy(step, 4);
        copy(length - 4 - step, 4);
        copy(length - 4, 4);
    } else if length > 0 {
        copy(0, 1);
        copy(length / 2, 1);
        copy(length - 1, 1);
    }
    length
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

/// Spells the number at the start of `space`, and returns its length.
#[inline(always)]
fn spell(space: &mut [u8], negative: bool, number: u64) -> usize {
    space[0] = b'-';
    let mut end = negative as usize;
    let mut push = |group: u64, is_first: bool| {
        let digits = eight_digits(group);
        let zeros = if is_first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        let text = digits >> (8 * zeros) | ZEROS;
        space[end..end + 8].copy_from_slice(&text.to_le_bytes());
        end += 8 - zeros;
    };
    if number >= E16 {
        push(number / E16, true);
        push(number / E8 % E8, false);
        push(number % E8, false);
    } else if number >= E8 {
        push(number / E8, true);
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
