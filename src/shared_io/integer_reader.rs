//! The core of `reader`: the shared `Reader`, and integers.
//!
//! ```
//! let mut input = chhapak::integer_reader::Reader::new("+007 -5".as_bytes());
//! assert_eq!(input.read_in("n", 1..=10), 7);
//! assert_eq!(input.read::<i64>(), -5);
//! ```

pub use crate::tokens::is_blank;

use crate::read_buffer::ReadBuffer;
use crate::tokens::{self, Scanner};
use crate::write_buffer::fail;
use std::io::{Read, Stdin};

/// Reads tokens and lines. All readers of stdin share one place in it, one thread at a time.
pub type Reader<R = Stdin> = Scanner<ReadBuffer<R>>;

impl Reader {
    /// Reads stdin. O(1).
    pub fn stdin() -> Self {
        Self { buffer: ReadBuffer::stdin() }
    }
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own. O(1).
    pub fn new(source: R) -> Self {
        Self { buffer: ReadBuffer::new(source) }
    }

    /// The next integer, float, one-letter `char`, `String` or tuple, as `str::parse` reads it.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        or_fail(T::read_from(self))
    }

    /// The next integer, if all of it has arrived and it lies in `low..=high`. Never waits.
    #[inline(always)]
    pub fn ready_integer<T: Integer>(&mut self, low: T, high: T) -> Option<T> {
        crate::ready::ready_integer(self, low, high)
    }
}

/// The value, or the end of the program with the message. O(1).
#[inline(always)]
pub fn or_fail<T>(outcome: Result<T, String>) -> T {
    outcome.unwrap_or_else(|message| fail(&message))
}

/// A type that `Reader::read` can read.
pub trait Readable: Sized {
    /// Reads one value, or returns the message for bad input.
    fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String>;
}

/// A primitive integer type.
pub trait Integer: tokens::Integer {
    /// Whether a `-` is allowed.
    const SIGNED: bool;
    /// The value, if the type holds it. O(1).
    fn from_parts(negative: bool, magnitude: u128) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ident)*: |$reader:ident, $name:ident| $body:expr) => {$(
        impl Integer for $type {
            const SIGNED: bool = $type::MIN != 0;
            #[inline(always)]
            fn from_parts(negative: bool, magnitude: u128) -> Option<Self> {
                let fits = (Self::SIGNED || !negative) && magnitude <= Self::MAX as u128 + negative as u128;
                let value = magnitude as Self;
                if fits { Some(if negative { value.wrapping_neg() } else { value }) } else { None }
            }
        }
        impl Readable for $type {
            #[inline(always)]
            fn read_from<R: Read>($reader: &mut Reader<R>) -> Result<Self, String> {
                let $name = stringify!($type);
                $body
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize: |reader, name| reader.integer(name, Self::MIN, Self::MAX));
integers!(u128 i128: |reader, name| {
    reader.arrived(tokens::wide).map_or_else(|| reader.any_integer(name, Self::MIN, Self::MAX), Ok)
});
