//! The core of `reader`: tokens, integers and the messages for bad input.
//!
//! ```
//! let mut input = chhapak::integer_reader::Reader::new("+007 -5".as_bytes());
//! assert_eq!(input.read_in("n", 1..=10), 7);
//! assert_eq!(input.read::<i64>(), -5);
//! ```

use crate::digits::{self, E16, window};
use crate::read_buffer::ReadBuffer;
use crate::write_buffer::{self, fail};
use std::fmt::Display;
use std::io::{self, Read, Stdin, Write};
use std::ops::RangeInclusive;

/// Space, tab, line feed, vertical tab, form feed and carriage return part the tokens. O(1).
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    const BLANKS: &[bool; 256] = &{
        let mut table = [false; 256];
        [table[9], table[10], table[11], table[12], table[13], table[32]] = [true; 6];
        table
    };
    BLANKS[byte as usize]
}

/// Holding more than this of one number or one gap would only waste memory.
const LONG_RUN: usize = 1 << 20;

/// Reads tokens and lines. All readers of stdin share one place in it, in any thread.
pub struct Reader<R = Stdin> {
    /// The bytes underneath, for code that parses many values at once.
    pub buffer: ReadBuffer<R>,
}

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

    /// The next integer, which must lie in `range`. An error calls it `name`.
    #[inline(always)]
    pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        or_fail(self.integer(name, *range.start(), *range.end()))
    }

    /// Whether only blanks remain. Waits for a token or the end, and leaves lines whole.
    pub fn is_done(&mut self) -> bool {
        let mut seen = 0;
        while self.buffer.unread().iter().skip(seen).all(|&byte| is_blank(byte)) {
            seen = self.buffer.unread().len();
            if seen > LONG_RUN {
                self.buffer.take(std::mem::take(&mut seen));
            }
            if !self.buffer.refill() {
                return self.buffer.fault().is_none();
            }
        }
        false
    }

    /// Warns on stderr if a token has arrived that nobody read. Never waits.
    pub fn warn_of_leftovers(&mut self) {
        if let Some(gap) = self.buffer.unread().iter().position(|&byte| !is_blank(byte)) {
            self.buffer.take(gap);
            let unread = self.buffer.unread();
            let length = find(unread, is_blank).unwrap_or(unread.len());
            write_buffer::flush();
            let _ = writeln!(io::stderr(), "warning: {}", self.mismatch(&"the end of input", length));
        }
    }

    /// The next integer, if all of it has arrived and it lies in `low..=high`. Never waits.
    #[inline(always)]
    pub fn ready_integer<T: Integer>(&mut self, low: T, high: T) -> Option<T> {
        let cursor = self.buffer.padded().1;
        let (value, end) = match self.short_integer() {
            Some(found) => found,
            None => any_integer(self.buffer.unread()).and_then(|(negative, magnitude, end)| {
                Some((T::from_parts(negative, magnitude)?, cursor + end))
            })?,
        };
        (low <= value && value <= high).then(|| self.buffer.seek(end + 1))?;
        Some(value)
    }

    /// As `read_in`, but bad input is returned as its message.
    #[inline(always)]
    pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        match self.short_integer() {
            Some((value, end)) if low <= value && value <= high => {
                self.buffer.seek(end + 1);
                Ok(value)
            }
            _ => self.awaited_integer(name, low, high),
        }
    }

    /// The common case: an optional `-`, up to 20 digits and a blank, whose place it returns too.
    #[inline(always)]
    fn short_integer<T: Integer>(&self) -> Option<(T, usize)> {
        let mut start = self.buffer.padded().1;
        let (near, negative, end) = loop {
            let (near, non_digits) = self.buffer.around(start)?;
            let negative = T::SIGNED && near[32] == b'-';
            match (non_digits & !(negative as u64) | 1 << 31).trailing_zeros() as usize {
                0 if is_blank(near[32]) => start += 1,
                end => break (near, negative, end),
            }
        };
        let (length, is_wide) = (end.wrapping_sub(negative as usize), std::mem::size_of::<T>() > 4);
        if length.wrapping_sub(1) >= if is_wide { 20 } else { 16 } || !is_blank(near[32 + end]) {
            return None;
        }
        let leading = if is_wide { digits::leading_value(window(near, 12 + end), length) } else { 0 };
        if leading >= u64::MAX / E16 {
            return None;
        }
        let magnitude = leading * E16 + digits::value(window(near, 16 + end), length);
        Some((T::from_parts(negative, magnitude as u128)?, start + end))
    }

    #[cold]
    #[inline(never)]
    fn awaited_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        let length = self.token(LONG_RUN);
        let parts = split_integer(&self.buffer.unread()[..length]).filter(|_| length < LONG_RUN);
        match parts.and_then(|(negative, magnitude)| T::from_parts(negative, magnitude)) {
            Some(value) if low <= value && value <= high => {
                self.buffer.take(length + 1);
                Ok(value)
            }
            _ => Err(self.mismatch(&format_args!("{name} in {low}..={high}"), length)),
        }
    }

    /// Moves to the next byte that is not blank, or to the end.
    pub(crate) fn skip_blanks(&mut self) {
        loop {
            let gap = self.buffer.unread().iter().take_while(|&&byte| is_blank(byte)).count();
            self.buffer.take(gap);
            if !self.buffer.unread().is_empty() || !self.buffer.refill() {
                return;
            }
        }
    }

    /// Moves to the next token and returns its length: 0 if there is none, or a fault cut it.
    pub(crate) fn token(&mut self, longest: usize) -> usize {
        self.skip_blanks();
        let length = self.span(longest, is_blank);
        if self.buffer.fault().is_some() { 0 } else { length }
    }

    /// Waits for a byte that `stops`, and returns how many come before it.
    pub(crate) fn span(&mut self, longest: usize, stops: impl Fn(u8) -> bool + Copy) -> usize {
        let mut length = 0;
        loop {
            let unread = self.buffer.unread();
            if let Some(more) = find(unread.get(length..).unwrap_or(&[]), stops) {
                return length + more;
            }
            length = unread.len();
            if length >= longest || !self.buffer.refill() {
                return length;
            }
        }
    }

    /// The message for the `length` bytes at the cursor.
    #[cold]
    #[inline(never)]
    pub(crate) fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
        let shown = self.buffer.unread()[..length.min(44)].escape_ascii();
        let (line, more) = (self.buffer.line_number(), if length > 44 { "..." } else { "" });
        match self.buffer.fault().or((length == 0).then_some(&"the end of input")) {
            Some(found) => format!("line {line}: expected {expected}, found {found}"),
            None => format!("line {line}: expected {expected}, found \"{shown}{more}\""),
        }
    }
}

/// The value, or the end of the program with the message. O(1).
#[inline(always)]
pub fn or_fail<T>(outcome: Result<T, String>) -> T {
    outcome.unwrap_or_else(|message| fail(&message))
}

/// The first byte that `stops`, all of which are at most a space. Skips eight others at a time.
fn find(bytes: &[u8], stops: impl Fn(u8) -> bool) -> Option<usize> {
    let mut place = 0;
    while place < bytes.len() {
        if place + 8 <= bytes.len() {
            let word = u64::from_le_bytes(*window(bytes, place));
            let low = word.wrapping_sub(0x2121_2121_2121_2121) & !word & 0x8080_8080_8080_8080;
            place += low.trailing_zeros() as usize / 8;
            if low == 0 {
                continue;
            }
        }
        if stops(bytes[place]) {
            return Some(place);
        }
        place += 1;
    }
    None
}

/// The first token's sign, magnitude and end, if a blank shows that it is whole.
#[cold]
#[inline]
fn any_integer(bytes: &[u8]) -> Option<(bool, u128, usize)> {
    let start = bytes.iter().position(|&byte| !is_blank(byte))?;
    let end = start + find(&bytes[start..], is_blank)?;
    split_integer(&bytes[start..end]).map(|(negative, magnitude)| (negative, magnitude, end))
}

/// The sign and magnitude of a token of any length.
#[inline(never)]
fn split_integer(token: &[u8]) -> Option<(bool, u128)> {
    let negative = *token.first()? == b'-';
    let unsigned = &token[(negative || token[0] == b'+') as usize..];
    let (head, pieces) = unsigned.split_at(unsigned.len() % 16);
    let append = |value: u64, &byte: &u8| Some(value * 10 + (byte as char).to_digit(10)? as u64);
    let mut magnitude = head.iter().try_fold(0, append)? as u128;
    for piece in pieces.chunks_exact(16) {
        (digits::non_digits(window(piece, 0)) == 0).then_some(())?;
        let value = digits::value(window(piece, 0), 16) as u128;
        magnitude = magnitude.checked_mul(E16 as u128)?.checked_add(value)?;
    }
    (!unsigned.is_empty()).then_some((negative, magnitude))
}

/// A type that `Reader::read` can read.
pub trait Readable: Sized {
    /// Reads one value, or returns the message for bad input.
    fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String>;
}

/// A primitive integer type.
pub trait Integer: Copy + PartialOrd + Display {
    /// Whether a `-` is allowed.
    const SIGNED: bool;
    /// The value, if the type holds it. O(1).
    fn from_parts(negative: bool, magnitude: u128) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ident)*) => {$(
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
            fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
                reader.integer(stringify!($type), Self::MIN, Self::MAX)
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
