//! Weird Game: Codeforces Gym 102397 F, 1.5 s.
//! <https://codeforces.com/gym/102397/problem/F>
//!
//! A move eats one cupcake, or half of an even pile, and whoever faces one cupcake loses. An odd
//! pile can only become even, and an even one can always be made odd. So the first player,
//! Mahmoud, wins exactly the even piles. Every number in the input is a query, at O(1) each.

use crate::block_read::read_block;
use crate::spelling::Sink;
use crate::stdio::streams;

fn main() {
    let (mut input, mut output) = streams();
    let mut block = [0; 1025];
    loop {
        let piles = read_block(&mut input, "n", 1..=1_000_000_000, &mut block);
        output.buffer.append(8 * piles.len(), |space| write_winners(piles, space));
        if input.is_done() {
            break;
        }
    }
}

/// Both lines are copied as eight bytes, so that no branch depends on the winner.
fn write_winners(piles: &[u32], space: &mut [u8]) -> usize {
    let mut length = 0;
    for &cupcakes in piles {
        let parity = cupcakes as usize % 2;
        space[length..length + 8].copy_from_slice(&WINNER_BY_PARITY[parity]);
        length += 8 - parity;
    }
    length
}

const WINNER_BY_PARITY: [[u8; 8]; 2] = [*b"Mahmoud\n", *b"Bashar\n "];

// region: avx2 trimmed bbb201762db4fabd bd7cd168cfa36386 2024 7c3467897ec7db86
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod avx2 {
//! The run-time choice between AVX2 and portable code.
#[inline]
pub fn is_available() -> bool {
	#[cfg(target_arch = "x86_64")]
	return is_x86_feature_detected!("avx2")
		&& is_x86_feature_detected!("bmi1")
		&& is_x86_feature_detected!("popcnt");
	#[cfg(not(target_arch = "x86_64"))]
	false
}

#[cfg(target_arch = "x86_64")]
pub use vectors::*;

#[cfg(target_arch = "x86_64")]
mod vectors {
	pub use std::arch::x86_64::*;
	use std::mem::transmute;

	#[inline(always)]
	pub fn load(values: &[u32]) -> __m256i {
		unsafe { values[..8].as_ptr().cast::<__m256i>().read_unaligned() }
	}

	#[inline(always)]
	pub fn lanes(vector: __m256i) -> [u32; 8] {
		unsafe { transmute(vector) }
	}
}
}
// endregion: avx2

// region: block_read trimmed 813299229c6ad6c9 bd7cd168cfa36386 2024 7c3467897ec7db86
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod block_read {
//! Reads many numbers at once: with AVX2, eight at a time and with no branch on their lengths.
use crate::ready::ready_integer;
use crate::tokens::{Scanner, Source};
use std::ops::RangeInclusive;

pub fn read_block<'a, S: Source>(
	input: &mut Scanner<S>,
	name: &str,
	range: RangeInclusive<u32>,
	block: &'a mut [u32],
) -> &'a mut [u32] {
	if block.is_empty() {
		return block;
	}
	let (low, high) = range.into_inner();
	block[0] = input.read_in(name, low..=high);
	let (mut count, length) = peek_block(input, low..=high, &mut block[1..]);
	input.advance(length);
	count += 1;
	while count < block.len() {
		match ready_integer(input, low, high) {
			Some(number) => block[count] = number,
			None => break,
		}
		count += 1;
	}
	&mut block[..count]
}

#[allow(unused_variables)]
pub fn peek_block(
	input: &Scanner<impl Source>,
	range: RangeInclusive<u32>,
	block: &mut [u32],
) -> (usize, usize) {
	#[cfg(target_arch = "x86_64")]
	if crate::avx2::is_available() && *range.start() <= vector::LARGEST.min(*range.end()) {
		let (chunk, cursor) = input.buffer.place();
		let text = &chunk.bytes[cursor - vector::BEFORE..chunk.end];
		return unsafe { vector::parse(text, *range.start(), *range.end(), block) };
	}
	(0, 0)
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
	use crate::avx2::*;

	pub const BEFORE: usize = 16;
	const MOST_TOKENS: usize = 512;
	pub const LARGEST: u32 = 4_099_999_999;

	#[target_feature(enable = "avx2,bmi1,popcnt")]
	pub unsafe fn parse(text: &[u8], low: u32, high: u32, block: &mut [u32]) -> (usize, usize) {
		let (mut ends, mut stored, mut consumed) = ([0; MOST_TOKENS + 40], 0, 0);
		let (low, high) = (_mm256_set1_epi32(low as i32), _mm256_set1_epi32(high.min(LARGEST) as i32));
		loop {
			let (text, block, mut done) = (&text[consumed..], &mut block[stored..], 0);
			let count = list_ends(&text[BEFORE..], block.len().min(MOST_TOKENS), &mut ends[1..]);
			for numbers in block.chunks_exact_mut(8).take(count / 8) {
				let values = convert(text, &ends[done..done + 9]);
				let clamped = _mm256_min_epu32(_mm256_max_epu32(values, low), high);
				if _mm256_movemask_epi8(_mm256_cmpeq_epi32(values, clamped)) != -1 {
					break;
				}
				numbers.copy_from_slice(&lanes(values));
				done += 8;
			}
			if done == 0 {
				return (stored, consumed);
			}
			(stored, consumed) = (stored + done, consumed + ends[done] as usize + 1);
		}
	}

	#[target_feature(enable = "avx2,bmi1,popcnt")]
	unsafe fn list_ends(text: &[u8], wanted: usize, ends: &mut [u32]) -> usize {
		let (mut count, mut digit_before) = (0, 0);
		for (start, group) in (0..1 << 30).step_by(64).zip(text.chunks_exact(64)) {
			let (first, second) = (classify(&group[..32]), classify(&group[32..]));
			let (digits, blanks) = (first.0 | second.0 << 32, first.1 | second.1 << 32);
			if count >= wanted || digits | blanks != u64::MAX {
				break;
			}
			let mut marks = blanks & (digits << 1 | digit_before);
			let found = marks.count_ones() as usize;
			for slots in ends[count..count + 35].chunks_exact_mut(7) {
				for slot in slots {
					*slot = start + marks.trailing_zeros();
					marks &= marks.wrapping_sub(1);
				}
				if marks == 0 {
					break;
				}
			}
			(count, digit_before) = (count + found, digits >> 63);
		}
		count
	}

	#[target_feature(enable = "avx2")]
	unsafe fn classify(bytes: &[u8]) -> (u64, u64) {
		let bytes = _mm256_loadu_si256(bytes[..32].as_ptr().cast());
		let digits_highest = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
		let digits = _mm256_cmpgt_epi8(digits_highest, _mm256_set1_epi8(127 - 10));
		let by_low_bits = both_halves(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0");
		let blanks = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(by_low_bits, bytes), bytes);
		(_mm256_movemask_epi8(digits) as u32 as u64, _mm256_movemask_epi8(blanks) as u32 as u64)
	}

	#[target_feature(enable = "avx2")]
	unsafe fn convert(text: &[u8], ends: &[u32]) -> __m256i {
		let stops = &ends[1..9];
		let widths = _mm256_min_epu32(_mm256_sub_epi32(load(stops), load(ends)), _mm256_set1_epi32(16));
		let places = both_halves(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
		let mut groups = [widths; 4];
		for (index, fours) in groups.iter_mut().enumerate() {
			let first = text.as_ptr().add(stops[index] as usize).cast();
			let bytes = _mm256_loadu2_m128i(text.as_ptr().add(stops[index + 4] as usize).cast(), first);
			let digits = _mm256_subs_epu8(bytes, both_halves(b" 000000000000000"));
			let width = _mm256_shuffle_epi8(widths, _mm256_set1_epi8(4 * index as i8));
			let own = _mm256_and_si256(digits, _mm256_cmpgt_epi8(width, places));
			let pairs = _mm256_maddubs_epi16(own, _mm256_set1_epi16(1 << 8 | 10));
			*fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
		}
		for index in [0, 2] {
			let fours = _mm256_packs_epi32(groups[index], groups[index + 1]);
			let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
			let capped = _mm256_min_epu32(eights, _mm256_set1_epi64x(-1 << 32 | 41));
			groups[index] = _mm256_mullo_epi32(capped, _mm256_set1_epi64x(1 << 32 | 100_000_000));
		}
		_mm256_hadd_epi32(groups[0], groups[2])
	}

	#[inline(always)]
	unsafe fn both_halves(bytes: &[u8; 16]) -> __m256i {
		std::mem::transmute([*bytes; 2])
	}
}
}
// endregion: block_read

// region: ready trimmed e4889738377d5940 bd7cd168cfa36386 2024 7c3467897ec7db86
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod ready {
//! Reads an integer only if it has already arrived.
use crate::tokens::{Integer, Scanner, Source, is_blank};

#[inline(always)]
pub fn ready_integer<T: Integer>(input: &mut Scanner<impl Source>, low: T, high: T) -> Option<T> {
	input.short_integer(low, high).or_else(|| {
		let start = input.run(0, is_blank);
		let end = input.run(start, |byte| !is_blank(byte));
		let (_blank, token) = input.unread().get(start..=end)?.split_last()?;
		let value =
			std::str::from_utf8(token).ok()?.parse().ok().filter(|value| (low..=high).contains(value))?;
		input.advance(end + 1);
		Some(value)
	})
}
}
// endregion: ready

// region: spelling trimmed 5468e21d167109f4 bd7cd168cfa36386 2024 7c3467897ec7db86
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod spelling {
//! Spells integers and text into a buffer.
pub const PAGE: usize = 1 << 17;

pub trait Sink {
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize);
	fn send(&mut self);
}

pub struct Printer<S> {
	pub buffer: S,
}
}
// endregion: spelling

// region: stdio trimmed 292ba8dfd2505386 bd7cd168cfa36386 2024 7c3467897ec7db86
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
}
// endregion: stdio

// region: tokens trimmed 71b2d9e6af6a4a89 bd7cd168cfa36386 2024 7c3467897ec7db86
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

	pub fn is_done(&mut self) -> bool {
		self.gap() == self.unread().len() && self.buffer.place().0.stop.as_deref() == Some(END)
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
