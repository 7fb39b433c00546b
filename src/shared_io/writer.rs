//! Writes one value at a time, to stdout or any `Write`, as `format!` would spell it.
//!
//! A closed pipe ends the program quietly, and any other failure with one line and exit code 1.
//! Writing costs O(bytes written), unless an item says otherwise. `spelling` has more methods.
//!
//! ```
//! use chhapak::writer::{Fixed, Writer};
//! let mut text = Vec::new();
//! let mut output = Writer::new(&mut text);
//! output.line(("YES", -7, Fixed(0.25, 3)));
//! output.join(1..=3, ", ").put('\n');
//! writeln!(output, "{:>4}", 5).unwrap();
//! drop(output);
//! assert_eq!(text, b"YES -7 0.250\n1, 2, 3\n   5\n");
//! ```

pub use crate::integer_writer::{Writable, Writer};

use crate::spelling::eight_digits;
use crate::write_buffer::fail;
use std::fmt;
use std::fs::File;
use std::io::Write;

impl Writer<File> {
    /// Writes to a new or emptied file, or ends the program if it cannot be made.
    #[inline]
    pub fn create(path: &str) -> Self {
        Self::new(File::create(path).unwrap_or_else(|error| fail(&format!("{path}: {error}"))))
    }
}

impl<W: Write> Writer<W> {
    /// Writes the items with `separator` between them, and nothing after the last.
    pub fn join<I: IntoIterator>(&mut self, items: I, separator: impl Writable) -> &mut Self
    where
        I::Item: Writable,
    {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                separator.write_to(self);
            }
            item.write_to(self);
        }
        self
    }

    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        let bytes = text.as_bytes();
        if bytes.len() > 16 {
            return self.long_text(text);
        }
        // A call to `memcpy` would cost more than these few moves, which may overlap.
        self.buffer.append(16, |space| {
            let length = bytes.len();
            let mut copy = |start: usize, count: usize| {
                space[start..][..count].copy_from_slice(&bytes[start..][..count])
            };
            match length {
                0 => {}
                1 => copy(0, 1),
                2..=3 => [0, length - 2].into_iter().for_each(|start| copy(start, 2)),
                4..=7 => [0, length - 4].into_iter().for_each(|start| copy(start, 4)),
                _ => [0, length - 8].into_iter().for_each(|start| copy(start, 8)),
            }
            length
        });
        self
    }

    #[inline(never)]
    fn long_text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }
}

impl<W: Write> fmt::Write for Writer<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}

/// A float and its number of decimals, spelt as `{:.*}` does. Fastest up to 16 decimals.
#[derive(Clone, Copy)]
pub struct Fixed(pub f64, pub usize);

impl Writable for Fixed {
    fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
        let (Fixed(value, decimals), bits) = (*self, self.0.to_bits());
        // The value is `mantissa / 2^shift`, so 128-bit integers can scale and round it exactly.
        let shift = 1075 - (bits >> 52 & 0x7ff) as i32;
        if decimals > 16 || !(1..128).contains(&shift) {
            let _ = write!(writer, "{value:.decimals$}");
            return;
        }
        let (mantissa, scale) = (bits & ((1 << 52) - 1) | 1 << 52, 10u64.pow(decimals as u32));
        let scaled = mantissa as u128 * scale as u128;
        let half_to_even = (1 << (shift - 1)) - 1 + (scaled >> shift & 1);
        let (rounded, whole) = ((scaled + half_to_even) >> shift, mantissa as u128 >> shift);
        let fraction = (rounded - whole * scale as u128) as u64;
        let carries = fraction == scale;
        writer.integer(value < 0.0, whole + carries as u128);
        if decimals > 0 {
            let fraction = if carries { 0 } else { fraction };
            let [high, low] = [fraction / 100_000_000, fraction % 100_000_000].map(eight_digits);
            let digits = ((low as u128) << 64 | high as u128) >> (8 * (16 - decimals));
            writer.put('.').buffer.append(16, |space| {
                space.copy_from_slice(&(digits | u128::from_le_bytes([b'0'; 16])).to_le_bytes());
                decimals
            });
        }
    }
}

macro_rules! writable {
    ($([$($generics:tt)*] $type:ty: |$value:ident, $writer:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Writable for $type {
            #[inline(always)]
            fn write_to<W: Write>(&self, $writer: &mut Writer<W>) {
                let $value = self;
                let _ = $body;
            }
        }
    )*};
}
writable! {
    [] f32: |value, out| write!(out, "{value}");
    [] f64: |value, out| write!(out, "{value}");
    [] str: |text, out| out.text(text);
    [] String: |text, out| out.text(text);
    [T: Writable + ?Sized] &T: |value, out| T::write_to(value, out);
    [T: Writable] [T]: |items, out| out.join(items, ' ');
    [T: Writable] Vec<T>: |items, out| out.join(items, ' ');
    [T: Writable, const N: usize] [T; N]: |items, out| out.join(items, ' ');
    [A: Writable, B: Writable] (A, B): |t, out| out.put(&t.0).put(' ').put(&t.1);
    [A: Writable, B: Writable, C: Writable] (A, B, C): |t, out| out.put(((&t.0, &t.1), &t.2));
    [A: Writable, B: Writable, C: Writable, D: Writable] (A, B, C, D):
        |t, out| out.put(((&t.0, &t.1), (&t.2, &t.3)));
}
