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

#[cfg(all(target_arch = "x86_64", not(test)))]
use std::arch::x86_64::*;
use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// How many bytes a chunk has before the first that was read, and after the last.
pub const MARGIN: usize = 64;
/// How many bytes are looked at in one step.
const WIDTH: usize = 16;
const READ_SIZE: usize = 1 << 17;
/// Holding more than this of one number or one gap would only waste memory.
const LONG_RUN: usize = 1 << 20;
/// How many bytes of a bad token an error has.
const SHOWN: usize = 44;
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
    /// The `WIDTH` bytes from here on are 0, which ends a gap but no token.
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
        self.bytes[self.end..][..WIDTH].fill(0);
        self.line = self.line.max(1);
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

    /// The common case: a number of up to 20 bytes and a blank, all of which have arrived.
    #[inline(always)]
    pub(crate) fn short_integer<T: Integer>(&mut self, low: T, high: T) -> Option<T> {
        let (chunk, mut start) = self.buffer.place();
        loop {
            let near = chunk.bytes[start - WIDTH..].get(..MARGIN)?;
            let is_signed = T::try_from(-1).is_ok();
            let negative = is_signed && near[WIDTH] == b'-';
            let (size, length) = match near[WIDTH..] {
                // A byte is mostly the one-digit kind of a query, and the next read need not wait for it.
                [digit @ b'0'..=b'9', b' ', ..] if T::try_from(256).is_err() => (digit as u64 & 0xf, 1),
                _ => leading_digits(near, negative as usize)?,
            };
            start += length + 1;
            if !is_blank(near[WIDTH + length]) || negative && length == 1 {
                return None;
            } else if length > 0 {
                let value = T::try_from(if negative { -(size as i128) } else { size as i128 }).ok();
                let value = value.filter(|&value| low <= value && value <= high)?;
                self.buffer.seek(start);
                return Some(value);
            }
        }
    }

    /// A token that has arrived with its blank. `convert` gets the chunk up to the token's end, and
    /// its length. If that gives nothing, nothing is consumed.
    #[inline(always)]
    pub(crate) fn arrived<T>(&mut self, convert: impl FnOnce(&[u8], usize) -> Option<T>) -> Option<T> {
        let (chunk, mut start) = self.buffer.place();
        let mut searched = start;
        while searched < chunk.end {
            let text = &chunk.bytes[searched..];
            let others = outside(text, b'\t', b'\r') & outside(text, b' ', b' ');
            let end = searched + others.trailing_ones() as usize;
            if others == u16::MAX {
                searched += WIDTH;
            } else if end == start {
                start += 1;
                searched = start;
            } else {
                let value = convert(&chunk.bytes[..end], end - start)?;
                self.buffer.seek(end + 1);
                return Some(value);
            }
        }
        None
    }

    #[cold]
    pub(crate) fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        let expected = |&value: &T| low <= value && value <= high;
        self.parse_token(LONG_RUN, &format_args!("{name} in {low}..={high}"), expected)
    }

    /// The next token as any `FromStr` type.
    pub fn parse<T: FromStr>(&mut self) -> T {
        self.try_parse().unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// As `parse`, but bad input is returned as its message.
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
        let name = || std::any::type_name::<T>().trim_start_matches("alloc::string::");
        let quick = self.arrived(|text, length| parse(&text[text.len() - length..]));
        quick.map_or_else(|| self.parse_token(usize::MAX, &name(), |_| true), Ok)
    }

    /// The next token's bytes, borrowed. They need not be UTF-8.
    #[inline(always)]
    pub fn word(&mut self) -> &[u8] {
        match self.arrived(|_, length| Some(length)) {
            Some(length) => {
                let (chunk, cursor) = self.buffer.place();
                &chunk.bytes[cursor - 1 - length..cursor - 1]
            }
            None => self.awaited_word(),
        }
    }

    #[cold]
    fn awaited_word(&mut self) -> &[u8] {
        match self.token(usize::MAX) {
            0 => self.buffer.fail(self.mismatch(&"a word", 0)),
            length => &self.advance(length + 1)[..length],
        }
    }

    /// The next word's bytes.
    pub fn bytes(&mut self) -> Vec<u8> {
        self.word().to_vec()
    }

    /// The next word's characters.
    pub fn chars(&mut self) -> Vec<char> {
        self.parse::<String>().chars().collect()
    }

    /// The next `rows` words, as bytes.
    pub fn grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        self.repeat(rows, Self::bytes)
    }

    /// The next `count` 1-based indices, made 0-based.
    pub fn indices(&mut self, count: usize) -> Vec<usize> {
        self.repeat(count, Self::index)
    }

    pub(crate) fn repeat<T>(&mut self, count: usize, read: impl Fn(&mut Self) -> T) -> Vec<T> {
        let mut values = room_for(count);
        (0..count).for_each(|_| values.push(read(self)));
        values
    }

    /// The next character that is not blank, even from the middle of a word.
    pub fn char(&mut self) -> char {
        self.token(1);
        let width = self.unread().first().map_or(0, |first| first.leading_ones().clamp(1, 4) as usize);
        let length = self.token(width);
        let letter = parse(&self.unread()[..length]);
        let letter = letter.unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a character", length)));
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
        let line = parse::<String>(&self.unread()[..length]).filter(|_| !self.unread().is_empty());
        let line = line.unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a line of UTF-8", length)));
        self.advance(length + 1);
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
        let start = self.buffer.place().1;
        let count = count.min(self.unread().len());
        self.buffer.seek(start + count);
        &self.buffer.place().0.bytes[start..][..count]
    }

    /// Where the run of unread bytes that `belong` ends, given that the first `known` do.
    pub(crate) fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
        known + self.unread().iter().skip(known).take_while(|&&byte| belong(byte)).count()
    }

    /// The length of that run, or `longest`. Waits until it is known.
    fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
        let mut length = self.run(0, &belong);
        while length == self.unread().len() && length < longest && self.buffer.place().0.stop.is_none() {
            self.buffer.refill();
            length = self.run(length.min(self.unread().len()), &belong);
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

    /// Consumes a token and its blank, or leaves a bad one unread.
    fn parse_token<T: FromStr>(
        &mut self,
        longest: usize,
        expected: &dyn Display,
        fits: impl Fn(&T) -> bool,
    ) -> Result<T, String> {
        let length = self.token(longest);
        let value = parse(&self.unread()[..length]).filter(|it| (1..longest).contains(&length) && fits(it));
        let value = value.ok_or_else(|| self.mismatch(expected, length))?;
        self.advance(length + 1);
        Ok(value)
    }

    /// The message for the `length` bytes at the cursor.
    fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
        let (chunk, cursor) = self.buffer.place();
        let shown = &self.unread()[..length.min(SHOWN)];
        let more = if length > SHOWN { "..." } else { "" };
        let line = chunk.line_at(cursor);
        match &chunk.stop {
            Some(stop) if length == 0 => format!("line {line}: expected {expected}, found {stop}"),
            _ => format!("line {line}: expected {expected}, found \"{}{more}\"", shown.escape_ascii()),
        }
    }
}

/// An empty vector sized for `count` items, within reason: the count may be bad input.
pub fn room_for<T>(count: usize) -> Vec<T> {
    Vec::with_capacity(count.min((1 << 26) / std::mem::size_of::<T>().max(1)))
}

fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

/// The size and length of the number that starts `WIDTH` bytes in, after `sign` bytes of its sign, if it
/// has at most 20 bytes and fits. One load finds the length, and a second ends where the number does.
#[inline(always)]
fn leading_digits(near: &[u8], sign: usize) -> Option<(u64, usize)> {
    if let others @ 1.. = outside(&near[WIDTH..], b'0', b'9') ^ sign as u16 {
        let length = others.trailing_zeros() as usize;
        return Some((value(&near[length..], length - sign), length));
    }
    let mut size = value(&near[WIDTH..], WIDTH - sign);
    for length in WIDTH..21 {
        match near[WIDTH + length].wrapping_sub(b'0') as u64 {
            10.. => return Some((size, length)),
            digit if length < 19 => size = size * 10 + digit,
            digit => size = size.checked_mul(10)?.checked_add(digit)?,
        }
    }
    None
}

/// The number that the `count` bytes before `end` spell, if they are digits. They are at most 16.
#[inline(always)]
fn digits_before(text: &[u8], end: usize, count: usize) -> Option<u64> {
    let last = &text[end - WIDTH..];
    (outside(last, b'0', b'9') as u32 >> (WIDTH - count) == 0).then(|| value(last, count))
}

/// The last `length` bytes as an optional `-` and up to 38 digits, which cannot overflow an `i128`.
#[inline(always)]
pub(crate) fn wide<T: Integer>(text: &[u8], length: usize) -> Option<T> {
    let negative = T::try_from(-1).is_ok() && text[text.len() - length] == b'-';
    let count = Some(length - negative as usize).filter(|count| (1..=38).contains(count))?;
    let mut size = 0;
    for after in [2 * WIDTH, WIDTH, 0].into_iter().filter(|&after| after < count) {
        let group = digits_before(text, text.len() - after, WIDTH.min(count - after))?;
        size = size * 10i128.pow(16) + group as i128;
    }
    T::try_from(if negative { -size } else { size }).ok()
}

/// The last `length` bytes as an optional `-` and up to 15 digits, with a point among them. Those digits
/// and the power of ten are exact floats, so one division rounds as `str::parse` does.
#[inline(always)]
pub(crate) fn decimal(text: &[u8], length: usize) -> Option<f64> {
    let negative = text[text.len() - length] == b'-';
    let count = Some(length - negative as usize).filter(|count| (2..=WIDTH).contains(count))?;
    let decimals = text.iter().rev().take(count).position(|&byte| byte == b'.')?;
    let scale = 10u64.pow(decimals as u32);
    let whole = digits_before(text, text.len() - decimals - 1, count - decimals - 1)?;
    let digits = whole * scale + digits_before(text, text.len(), decimals)?;
    let magnitude = digits as i64 as f64 / scale as i64 as f64;
    Some(f64::from_bits(magnitude.to_bits() | (negative as u64) << 63))
}

// The tests include this file, and so run the code for other processors.

/// A bit for each of the first 16 bytes, set if it lies outside `low..=high`.
#[inline(always)]
fn outside(text: &[u8], low: u8, high: u8) -> u16 {
    // SAFETY: SSE2 is part of x86-64, and the slice has 16 bytes.
    #[cfg(all(target_arch = "x86_64", not(test)))]
    unsafe {
        let bytes = _mm_loadu_si128(text[..WIDTH].as_ptr().cast());
        // The range then starts at the least signed byte.
        let shifted = _mm_sub_epi8(bytes, _mm_set1_epi8((low ^ 128) as i8));
        _mm_movemask_epi8(_mm_cmpgt_epi8(shifted, _mm_set1_epi8(i8::MIN + (high - low) as i8))) as u16
    }
    #[cfg(any(not(target_arch = "x86_64"), test))]
    text[..WIDTH].iter().rfold(0, |bits, &byte| bits << 1 | (byte < low || byte > high) as u16)
}

/// The number that the last `count` of the first 16 bytes spell. They must be digits.
#[inline(always)]
fn value(text: &[u8], count: usize) -> u64 {
    // SAFETY: SSE2 is part of x86-64, and each load has 16 bytes before it.
    #[cfg(all(target_arch = "x86_64", not(test)))]
    unsafe {
        // The mask that starts `count` bytes in leaves just the last digits.
        const KEEP: [[u8; WIDTH]; 2] = [[0; WIDTH], [0xf; WIDTH]];
        let keep = _mm_loadu_si128(KEEP.as_ptr().cast::<u8>().add(count.min(WIDTH)).cast());
        let digits = _mm_and_si128(_mm_loadu_si128(text[..WIDTH].as_ptr().cast()), keep);
        let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
        let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let both = _mm_cvtsi128_si64(eights) as u64;
        both as u32 as u64 * 100_000_000 + (both >> 32)
    }
    #[cfg(any(not(target_arch = "x86_64"), test))]
    text[WIDTH - count..WIDTH].iter().fold(0, |value, byte| value * 10 + (byte & 0xf) as u64)
}
