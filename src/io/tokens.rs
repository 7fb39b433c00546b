//! Finds tokens, converts them, and words the errors.
//!
//! `stdio::Input` and `reader::Reader` are both a `Scanner`, and differ only in their `Source`.
//! A method costs O(bytes read), and waits for no more input than it needs. Bad input ends the
//! program: the output so far, one line on stderr, exit code 1.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("+007 ab\nthe end\n".as_bytes());
//! assert_eq!(input.read_in("n", 1..=10), 7);
//! assert_eq!(input.word(), b"ab");
//! assert_eq!(input.line(), "the end");
//! ```

use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// How many bytes a chunk has before the first that was read, and after the last.
pub const MARGIN: usize = 64;
/// How many bytes a vector holds.
const WIDTH: usize = 16;
const READ_SIZE: usize = 1 << 17;
/// Holding more than this of one number or one gap would only waste memory.
const LONG_RUN: usize = 1 << 20;
/// How a stream stops when nothing went wrong.
pub const END: &str = "the end of input";

/// Space, tab, line feed, vertical tab, form feed and carriage return part the tokens. O(1).
#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A stretch of a stream: 128 KiB, or more while one word or line is longer.
#[derive(Clone)]
pub struct Chunk {
    /// What was read lies in `MARGIN..end`.
    pub bytes: Vec<u8>,
    /// The byte here is 0, which ends a gap but no token.
    pub end: usize,
    /// The number of the line at `MARGIN`, or 0 while a byte-order mark may still come.
    pub line: usize,
    /// Why no more can come, once none can.
    pub stop: Option<String>,
}

impl Chunk {
    /// A chunk with nothing read yet.
    pub fn empty() -> Self {
        Self { bytes: vec![0; 2 * MARGIN], end: MARGIN, line: 0, stop: None }
    }

    /// Moves the bytes from `cursor` on to `MARGIN`, and waits for more. A fault drops them, since
    /// they may be half a token.
    pub fn refill(&mut self, cursor: usize, source: &mut dyn Read) {
        self.line = self.line_at(cursor);
        // The byte before the cursor tells whether a line has begun.
        self.bytes.copy_within(cursor - 1..self.end, MARGIN - 1);
        self.end -= cursor - MARGIN;
        self.bytes.resize(self.end + READ_SIZE + MARGIN, 0);
        match source.read(&mut self.bytes[self.end..][..READ_SIZE]) {
            Ok(0) => self.stop = Some(END.into()),
            Ok(count) => self.end += count,
            Err(error) => match error.kind() {
                ErrorKind::Interrupted => {}
                kind => (self.end, self.stop) = (MARGIN, Some(format!("{kind}"))),
            },
        }
        match self.bytes[MARGIN..self.end] {
            _ if self.line > 0 || self.stop.is_some() => {}
            [] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => self.refill(MARGIN, source),
            [0xef, 0xbb, 0xbf, ..] => {
                self.bytes.copy_within(MARGIN + 3..self.end, MARGIN);
                self.end -= 3;
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                (self.end, self.stop) = (MARGIN, Some("UTF-16 text (save it as UTF-8)".into()));
            }
            _ => {}
        }
        (self.bytes[self.end], self.line) = (0, self.line.max(1));
    }

    /// The number of the line at `place`. Sums in single bytes, which become vector code.
    #[inline(never)]
    pub fn line_at(&self, place: usize) -> usize {
        let breaks = |piece: &[u8]| piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8);
        self.bytes[MARGIN..place].chunks(224).fold(self.line, |line, piece| line + breaks(piece) as usize)
    }
}

/// Holds a chunk and a cursor in it.
pub trait Source {
    /// The chunk and the cursor.
    fn place(&self) -> (&Chunk, usize);
    /// Moves the cursor.
    fn seek(&mut self, cursor: usize);
    /// Sends pending output, then refills the chunk, which has not stopped.
    fn refill(&mut self);
    /// Sends pending output, then prints `message` on stderr.
    fn warn(&mut self, message: String);
    /// As `warn`, then exits with 1.
    fn fail(&mut self, message: String) -> !;
}

/// A primitive integer type.
pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}

/// Reads tokens and lines.
pub struct Scanner<S> {
    /// The bytes underneath, for code that parses many values at once.
    pub buffer: S,
}

impl<S: Source> Scanner<S> {
    /// The next integer, which must lie in `range`. An error calls it `name`.
    #[inline(always)]
    pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        self.integer(name, *range.start(), *range.end()).unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// A 1-based index, made 0-based. A 0 is bad input.
    #[inline(always)]
    pub fn index(&mut self) -> usize {
        self.read_in("a 1-based index", 1..=usize::MAX) - 1
    }

    /// As `read_in`, but bad input is returned as its message.
    #[inline(always)]
    pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        self.short_integer(low, high).map_or_else(|| self.any_integer(name, low, high), Ok)
    }

    /// The common case: an optional `-`, up to 20 digits and a blank, all of which have arrived.
    #[inline(always)]
    pub(crate) fn short_integer<T: Integer>(&mut self, low: T, high: T) -> Option<T> {
        let (chunk, mut start) = self.buffer.place();
        loop {
            let near = chunk.bytes[start - WIDTH..].get(..MARGIN)?;
            let negative = T::try_from(-1).is_ok() && near[WIDTH] == b'-';
            let (value, length) = digits(&near[negative as usize..])?;
            let end = negative as usize + length;
            start += end + 1;
            if !is_blank(near[WIDTH + end]) || negative && length == 0 {
                return None;
            } else if length > 0 {
                let value = T::try_from(if negative { -(value as i128) } else { value as i128 }).ok();
                let value = value.filter(|&value| low <= value && value <= high)?;
                self.buffer.seek(start);
                return Some(value);
            }
        }
    }

    #[cold]
    fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        let expected = |&value: &T| low <= value && value <= high;
        self.parse_token(LONG_RUN, &format_args!("{name} in {low}..={high}"), expected)
    }

    /// The next token as any `FromStr` type, or the message for bad input.
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
        let name = std::any::type_name::<T>().trim_start_matches("alloc::string::");
        self.parse_token(usize::MAX, &name, |_| true)
    }

    /// The next token's bytes, borrowed. They need not be UTF-8.
    pub fn word(&mut self) -> &[u8] {
        match self.token(usize::MAX) {
            0 => self.buffer.fail(self.mismatch(&"a word", 0)),
            length => &self.advance(length + 1)[..length],
        }
    }

    /// The next character that is not blank, even from the middle of a word.
    pub fn char(&mut self) -> char {
        self.token(1);
        let width = self.unread().first().map_or(0, |first| first.leading_ones().clamp(1, 4) as usize);
        let length = self.token(width);
        let letter =
            self.parse(length).unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a character", length)));
        self.advance(length);
        letter
    }

    /// The rest of the line, without its ending; the next line if a token just finished this one.
    pub fn line(&mut self) -> String {
        self.next_line().unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a line", 0)))
    }

    /// As `line`, but `None` at the end of input.
    pub fn next_line(&mut self) -> Option<String> {
        let length = self.span(usize::MAX, |byte| byte != b'\n');
        let (chunk, cursor) = self.buffer.place();
        let is_begun = !matches!(chunk.bytes[cursor - 1], 0 | b'\n');
        if self.unread().is_empty() && self.is_done() {
            return None;
        }
        let line = self.parse::<String>(length).filter(|_| !self.advance(length + 1).is_empty());
        let line = line.unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a line of UTF-8", length)));
        if is_begun && line.bytes().all(is_blank) {
            return self.next_line();
        }
        Some(line.strip_suffix('\r').unwrap_or(&line).into())
    }

    /// Whether only blanks remain. Waits for a token or the end, and leaves lines whole.
    pub fn is_done(&mut self) -> bool {
        self.gap() == self.unread().len() && self.buffer.place().0.stop.as_deref() == Some(END)
    }

    /// Warns on stderr if a token has arrived that nobody read. Never waits.
    pub fn warn_of_leftovers(&mut self) {
        self.advance(self.run(0, is_blank));
        if let length @ 1.. = self.run(0, |byte| !is_blank(byte)) {
            self.buffer.warn(format!("warning: {}", self.mismatch(&END, length)));
        }
    }

    pub(crate) fn unread(&self) -> &[u8] {
        let (chunk, cursor) = self.buffer.place();
        &chunk.bytes[cursor..chunk.end]
    }

    /// Consumes up to `count` bytes, and returns them.
    pub fn advance(&mut self, count: usize) -> &[u8] {
        let (start, count) = (self.buffer.place().1, count.min(self.unread().len()));
        self.buffer.seek(start + count);
        &self.buffer.place().0.bytes[start..][..count]
    }

    /// Where the run of unread bytes that `belong` ends, given that the first `known` do.
    pub(crate) fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
        let (unread, mut end) = (self.unread(), known.min(self.unread().len()));
        while end < unread.len() && belong(unread[end]) {
            end += 1;
        }
        end
    }

    /// The length of that run, or `longest`. Waits until it is known.
    fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
        let mut length = self.run(0, &belong);
        while length == self.unread().len() && length < longest && self.buffer.place().0.stop.is_none() {
            self.buffer.refill();
            length = self.run(length, &belong);
        }
        length.min(longest)
    }

    /// How many blanks come next.
    fn gap(&mut self) -> usize {
        loop {
            match self.span(LONG_RUN, is_blank) {
                LONG_RUN => self.advance(LONG_RUN),
                length => return length,
            };
        }
    }

    /// Moves to the next token, and returns its length or `longest`.
    #[inline(never)]
    fn token(&mut self, longest: usize) -> usize {
        let gap = self.gap();
        self.advance(gap);
        self.span(longest, |byte| !is_blank(byte))
    }

    fn parse<T: FromStr>(&self, length: usize) -> Option<T> {
        std::str::from_utf8(&self.unread()[..length]).ok()?.parse().ok()
    }

    /// Consumes a token and its blank, or leaves a bad one unread.
    fn parse_token<T: FromStr>(
        &mut self,
        longest: usize,
        expected: &dyn Display,
        fits: impl Fn(&T) -> bool,
    ) -> Result<T, String> {
        let length = self.token(longest);
        let value = self.parse(length).filter(|value| (1..longest).contains(&length) && fits(value));
        let value = value.ok_or_else(|| self.mismatch(expected, length))?;
        self.advance(length + 1);
        Ok(value)
    }

    /// The message for the `length` bytes at the cursor.
    fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
        let (chunk, cursor) = self.buffer.place();
        let (shown, more) = (&self.unread()[..length.min(44)], if length > 44 { "..." } else { "" });
        let line = chunk.line_at(cursor);
        match &chunk.stop {
            Some(stop) if length == 0 => format!("line {line}: expected {expected}, found {stop}"),
            _ => format!("line {line}: expected {expected}, found \"{}{more}\"", shown.escape_ascii()),
        }
    }
}

/// The value and length of the digits that start `WIDTH` bytes in. SSE2 takes the first 16:
///
/// ```text
///     near    |  16 bytes before |1234 567 ...    one load finds the length, 4
///     digits      | 12 others     1234|           a second ends where the number does
///     KEEP        | 12 zeros      ffff|           and the same 16 of the mask leave it alone
/// ```
#[inline(always)]
fn digits(near: &[u8]) -> Option<(u64, usize)> {
    #[allow(unused_assignments)]
    let (mut value, mut length) = (0, 0);
    // SAFETY: SSE2 is part of x86-64, and each load starts at most 16 bytes into 32.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::*;
        const KEEP: [[u8; WIDTH]; 2] = [[0; WIDTH], [0xf; WIDTH]];
        let window = near[..2 * WIDTH].as_ptr();
        let load = |window: *const u8, offset| _mm_loadu_si128(window.add(offset).cast());
        let convert = |length| {
            let digits = _mm_and_si128(load(window, length), load(KEEP.as_ptr().cast(), length));
            let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
            let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
            let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
            let both = _mm_cvtsi128_si64(eights) as u64;
            (both as u32 as u64 * 100_000_000 + (both >> 32), length)
        };
        let digits_lowest = _mm_add_epi8(load(window, WIDTH), _mm_set1_epi8((128 - b'0') as i8));
        match _mm_movemask_epi8(_mm_cmpgt_epi8(digits_lowest, _mm_set1_epi8(-128 + 9))) {
            0 => (value, length) = convert(WIDTH),
            others => return Some(convert(others.trailing_zeros() as usize)),
        }
    }
    for length in length..=20 {
        match near[WIDTH + length].wrapping_sub(b'0') {
            0..=9 if length == 19 && value >= u64::MAX / 10 => return None,
            digit @ 0..=9 => value = u64::wrapping_mul(value, 10).wrapping_add(digit as u64),
            _ => return Some((value, length)),
        }
    }
    None
}
