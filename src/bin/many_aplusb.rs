//! Many A + B: Library Checker, 5 s.
//! <https://judge.yosupo.jp/problem/many_aplusb>
//!
//! Print the sum of each of up to 10^6 pairs of integers in 0..=10^18. A sum fits in 64 bits, so
//! all the time goes to reading and writing. O(1) per pair.

use crate::stdio::streams;

const LARGEST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let (mut input, mut output) = streams();
    for _ in 0..input.read_in("T", 1..=u32::MAX) {
        let a = input.read_in("A", 0..=LARGEST);
        let b = input.read_in("B", 0..=LARGEST);
        output.line(a + b);
    }
    input.warn_of_leftovers();
}

// region: spelling trimmed b8816d429cbc7ccc 613de40c9439d8a2 2024 79d339ff8c05c115
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod spelling {
//! Spells integers and text into a buffer.
pub const PAGE: usize = 1 << 17;
const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

pub trait Sink {
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize);
	fn send(&mut self);
}

pub struct Printer<S> {
	pub buffer: S,
}

impl<S: Sink> Printer<S> {
	#[inline(always)]
	pub fn byte(&mut self, byte: u8) -> &mut Self {
		self.buffer.append(1, |space| {
			space[0] = byte;
			1
		});
		self
	}

	#[inline(always)]
	pub(crate) fn narrow_integer(&mut self, negative: bool, magnitude: u64) {
		self.buffer.append(
			32,
			#[inline(always)]
			|space| spell(space, negative, magnitude),
		);
	}
}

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
}
// endregion: spelling

// region: stdio trimmed e6a249f85347865d 613de40c9439d8a2 2024 79d339ff8c05c115
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod stdio {
//! The small reader and writer: `let (mut input, mut output) = streams();`
use crate::spelling::{PAGE, Printer, Sink};
use crate::tokens::{Chunk, MARGIN, Scanner, Source};
use std::cell::{Cell, RefCell, UnsafeCell};
use std::io::{self, ErrorKind, Read, Write};
use std::{process, rc::Rc, slice};

pub type Input = Scanner<Incoming>;
pub type Output = Printer<Outgoing>;

pub fn streams() -> (Input, Output) {
	connect(Box::new(io::stdin()), Box::new(io::stdout()))
}

pub fn connect(source: Box<dyn Read>, sink: Box<dyn Write>) -> (Input, Output) {
	let bytes = vec![0; PAGE].into();
	let page = Rc::new(Page { bytes, filled: 0.into(), sent: 0.into(), sink: sink.into() });
	let buffer = Incoming {
		chunk: Chunk::empty(),
		cursor: MARGIN,
		source,
		output: Outgoing(page.clone()),
		exit_code: 1,
	};
	(Scanner { buffer }, Printer { buffer: Outgoing(page) })
}

fn quit(message: &str) -> ! {
	eprintln!("{message}");
	process::exit(1)
}

pub struct Incoming {
	chunk: Chunk,
	cursor: usize,
	source: Box<dyn Read>,
	output: Outgoing,
	pub exit_code: i32,
}

impl Source for Incoming {
	fn place(&self) -> (&Chunk, usize) {
		(&self.chunk, self.cursor)
	}

	fn seek(&mut self, cursor: usize) {
		self.cursor = cursor;
	}

	fn refill(&mut self) {
		self.output.send();
		self.chunk.refill(self.cursor, &mut self.source);
		self.cursor = MARGIN;
	}

	fn warn(&mut self, message: String) {
		self.output.send();
		eprintln!("{message}");
	}

	fn fail(&mut self, message: String) -> ! {
		self.warn(message);
		process::exit(self.exit_code)
	}
}

struct Page {
	bytes: UnsafeCell<Vec<u8>>,
	filled: Cell<usize>,
	sent: Cell<usize>,
	sink: RefCell<Box<dyn Write>>,
}

pub struct Outgoing(Rc<Page>);

impl Sink for Outgoing {
	#[inline(always)]
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
		if self.0.filled.get() > PAGE.checked_sub(room).expect("more than a page") {
			self.send();
			self.0.filled.set(0);
			self.0.sent.set(0);
		}
		let page = &*self.0;
		let filled = page.filled.get();
		let space = unsafe { slice::from_raw_parts_mut((*page.bytes.get()).as_mut_ptr().add(filled), room) };
		page.filled.set(filled + fill(space).min(room));
	}

	#[cold]
	fn send(&mut self) {
		let page = &*self.0;
		let mut sink = page.sink.borrow_mut();
		let bytes = unsafe { slice::from_raw_parts((*page.bytes.get()).as_ptr(), page.filled.get()) };
		let bytes = &bytes[page.sent.replace(bytes.len())..];
		if bytes.is_empty() {
			return;
		}
		match sink.write_all(bytes).and_then(|()| sink.flush()) {
			Ok(()) => {}
			Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
			Err(error) => quit(&format!("cannot write the output: {error}")),
		}
	}
}

impl Drop for Outgoing {
	fn drop(&mut self) {
		self.send();
	}
}

impl Output {
	#[inline(always)]
	pub fn put(&mut self, value: impl Writable) -> &mut Self {
		value.write_to(self);
		self
	}

	#[inline(always)]
	pub fn line(&mut self, value: impl Writable) -> &mut Self {
		self.put(value).byte(b'\n')
	}
}

pub trait Writable {
	fn write_to(&self, output: &mut Output);
}

macro_rules! writable {
	([$($generics:tt)*] $type:ty: |$value:ident, $output:ident| $body:expr) => {
		impl<$($generics)*> Writable for $type {
			#[inline(always)]
			fn write_to(&self, $output: &mut Output) {
				let $value = self;
				$body;
			}
		}
	};
}

macro_rules! write_integers {
	($($type:ident)*) => {
		$(writable!([] $type: |n, out| out.narrow_integer(*n < Self::default(), n.abs_diff(0) as u64));)*
	};
}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
}
// endregion: stdio

// region: tokens trimmed 0ae0d6475df791b2 613de40c9439d8a2 2024 79d339ff8c05c115
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod tokens {
//! Finds tokens, converts them, and words the errors.
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

pub const MARGIN: usize = 64;
const WIDTH: usize = 16;
const READ_SIZE: usize = 1 << 17;
const LONG_RUN: usize = 1 << 20;
const SHOWN: usize = 44;
pub const END: &str = "the end of input";

#[inline]
pub fn is_blank(byte: u8) -> bool {
	matches!(byte, b' ' | b'\t'..=b'\r')
}

#[derive(Clone)]
pub struct Chunk {
	pub bytes: Vec<u8>,
	pub end: usize,
	pub line: usize,
	pub stop: Option<String>,
}

impl Chunk {
	pub fn empty() -> Self {
		Self { bytes: vec![0; 2 * MARGIN], end: MARGIN, line: 0, stop: None }
	}

	pub fn refill(&mut self, cursor: usize, source: &mut dyn Read) {
		self.line = self.line_at(cursor);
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

	#[inline(never)]
	pub fn line_at(&self, place: usize) -> usize {
		let breaks = |piece: &[u8]| piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8);
		self.bytes[MARGIN..place].chunks(224).fold(self.line, |line, piece| line + breaks(piece) as usize)
	}
}

pub trait Source {
	fn place(&self) -> (&Chunk, usize);
	fn seek(&mut self, cursor: usize);
	fn refill(&mut self);
	fn warn(&mut self, message: String);
	fn fail(&mut self, message: String) -> !;
}

pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}

pub struct Scanner<S> {
	pub buffer: S,
}

impl<S: Source> Scanner<S> {
	#[inline(always)]
	pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
		self.integer(name, *range.start(), *range.end()).unwrap_or_else(|error| self.buffer.fail(error))
	}

	#[inline(always)]
	pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		self.short_integer(low, high).map_or_else(|| self.any_integer(name, low, high), Ok)
	}

	#[inline(always)]
	pub(crate) fn short_integer<T: Integer>(&mut self, low: T, high: T) -> Option<T> {
		let (chunk, mut start) = self.buffer.place();
		loop {
			let near = chunk.bytes[start - WIDTH..].get(..MARGIN)?;
			let is_signed = T::try_from(-1).is_ok();
			let negative = is_signed && near[WIDTH] == b'-';
			let (size, length) = match near[WIDTH..] {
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

	#[cold]
	pub(crate) fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		let expected = |&value: &T| low <= value && value <= high;
		self.parse_token(LONG_RUN, &format_args!("{name} in {low}..={high}"), expected)
	}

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

	pub fn advance(&mut self, count: usize) -> &[u8] {
		let start = self.buffer.place().1;
		let count = count.min(self.unread().len());
		self.buffer.seek(start + count);
		&self.buffer.place().0.bytes[start..][..count]
	}

	pub(crate) fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
		known + self.unread().iter().skip(known).take_while(|&&byte| belong(byte)).count()
	}

	fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
		let mut length = self.run(0, &belong);
		while length == self.unread().len() && length < longest && self.buffer.place().0.stop.is_none() {
			self.buffer.refill();
			length = self.run(length.min(self.unread().len()), &belong);
		}
		length.min(longest)
	}

	fn gap(&mut self) -> usize {
		loop {
			match self.span(LONG_RUN, is_blank) {
				LONG_RUN => self.advance(LONG_RUN),
				length => return length,
			};
		}
	}

	#[inline(never)]
	fn token(&mut self, longest: usize) -> usize {
		let gap = self.gap();
		self.advance(gap);
		self.span(longest, |byte| !is_blank(byte))
	}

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

fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
	std::str::from_utf8(token).ok()?.parse().ok()
}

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

#[inline(always)]
fn outside(text: &[u8], low: u8, high: u8) -> u16 {
	#[cfg(target_arch = "x86_64")]
	unsafe {
		let bytes = _mm_loadu_si128(text[..WIDTH].as_ptr().cast());
		let shifted = _mm_sub_epi8(bytes, _mm_set1_epi8((low ^ 128) as i8));
		_mm_movemask_epi8(_mm_cmpgt_epi8(shifted, _mm_set1_epi8(i8::MIN + (high - low) as i8))) as u16
	}
	#[cfg(not(target_arch = "x86_64"))]
	text[..WIDTH].iter().rfold(0, |bits, &byte| bits << 1 | (byte < low || byte > high) as u16)
}

#[inline(always)]
fn value(text: &[u8], count: usize) -> u64 {
	#[cfg(target_arch = "x86_64")]
	unsafe {
		const KEEP: [[u8; WIDTH]; 2] = [[0; WIDTH], [0xf; WIDTH]];
		let keep = _mm_loadu_si128(KEEP.as_ptr().cast::<u8>().add(count.min(WIDTH)).cast());
		let digits = _mm_and_si128(_mm_loadu_si128(text[..WIDTH].as_ptr().cast()), keep);
		let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
		let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
		let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
		let both = _mm_cvtsi128_si64(eights) as u64;
		both as u32 as u64 * 100_000_000 + (both >> 32)
	}
	#[cfg(not(target_arch = "x86_64"))]
	text[WIDTH - count..WIDTH].iter().fold(0, |value, byte| value * 10 + (byte & 0xf) as u64)
}
}
// endregion: tokens
