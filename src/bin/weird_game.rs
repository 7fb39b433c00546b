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

// region: avx2 23664cc7dea4c101
#[rustfmt::skip]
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

#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
	#[cfg(target_arch = "x86_64")]
	if is_available() {
		#[target_feature(enable = "avx2")]
		unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
			work()
		}
		// SAFETY: the processor has AVX2.
		return unsafe { with_avx2(work) };
	}
	work()
}

#[cfg(target_arch = "x86_64")]
pub use vectors::*;

#[cfg(target_arch = "x86_64")]
mod vectors {
	pub use std::arch::x86_64::*;
	use std::mem::transmute;

	#[inline(always)]
	pub fn load(values: &[u32]) -> __m256i {
		// SAFETY: the slice is 32 bytes long, and any 32 bytes are a valid vector.
		unsafe { values[..8].as_ptr().cast::<__m256i>().read_unaligned() }
	}

	#[inline(always)]
	pub fn lanes(vector: __m256i) -> [u32; 8] {
		// SAFETY: any 32 bytes are eight valid values.
		unsafe { transmute(vector) }
	}
}
}
// endregion: avx2

// region: block_read c59c0e031a394c87
#[rustfmt::skip]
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
	if crate::avx2::is_available() {
		let (chunk, cursor) = input.buffer.place();
		let text = &chunk.bytes[cursor - vector::BEFORE..chunk.end];
		// SAFETY: the processor has the features.
		return unsafe { vector::parse(text, *range.start(), *range.end(), block) };
	}
	(0, 0)
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
	use crate::avx2::*;

	pub const BEFORE: usize = 16;
	const MOST_TOKENS: usize = 1024;

	#[target_feature(enable = "avx2,bmi1,popcnt")]
	pub unsafe fn parse(text: &[u8], low: u32, high: u32, block: &mut [u32]) -> (usize, usize) {
		let mut ends = [0; MOST_TOKENS + 64];
		let (mut stored, mut consumed) = (0, 0);
		let (low, high) = (_mm256_set1_epi32(low as i32), _mm256_set1_epi32(high as i32));
		loop {
			let (text, block) = (&text[consumed..], &mut block[stored..]);
			let count = list_ends(&text[BEFORE..], block.len().min(MOST_TOKENS), &mut ends);
			let mut done = 0;
			for (ends, numbers) in ends[..count].chunks_exact(8).zip(block.chunks_exact_mut(8)) {
				let (upper, lower) = convert(text, ends);
				let values =
					_mm256_add_epi32(_mm256_mullo_epi32(upper, _mm256_set1_epi32(100_000_000)), lower);
				let in_range =
					_mm256_cmpeq_epi32(values, _mm256_min_epu32(_mm256_max_epu32(values, low), high));
				let fits = _mm256_cmpgt_epi32(_mm256_set1_epi32(42), upper);
				if _mm256_movemask_epi8(_mm256_and_si256(in_range, fits)) != -1 {
					break;
				}
				numbers.copy_from_slice(&lanes(values));
				done += 8;
			}
			if done == 0 {
				return (stored, consumed);
			}
			stored += done;
			consumed += ends[done - 1] as usize + 1;
		}
	}

	#[target_feature(enable = "avx2,bmi1,popcnt")]
	unsafe fn list_ends(text: &[u8], wanted: usize, ends: &mut [u32; MOST_TOKENS + 64]) -> usize {
		let (mut count, mut digit_before, mut start) = (0, 0, 0);
		for group in text[..text.len().min(1 << 30)].chunks_exact(64) {
			let ((blanks, plain), (more_blanks, more_plain)) =
				(classify(&group[..32]), classify(&group[32..]));
			if count >= wanted.min(MOST_TOKENS)
				|| _mm256_movemask_epi8(_mm256_and_si256(plain, more_plain)) != -1
			{
				break;
			}
			let blanks = blanks as u64 | (more_blanks as u64) << 32;
			let mut marks = blanks & (!blanks << 1 | digit_before);
			let found = marks.count_ones() as usize;
			// Writing a few ends too many costs less than a branch on each.
			let slots = &mut ends[count..count + 32];
			take_marks(&mut marks, start, &mut slots[..7]);
			if found > 7 {
				take_marks(&mut marks, start, &mut slots[7..14]);
			}
			if found > 14 {
				take_marks(&mut marks, start, &mut slots[14..]);
			}
			(count, digit_before, start) = (count + found, !blanks >> 63, start + 64);
		}
		count
	}

	#[inline(always)]
	fn take_marks(marks: &mut u64, start: u32, slots: &mut [u32]) {
		for slot in slots {
			*slot = start + marks.trailing_zeros();
			*marks &= marks.wrapping_sub(1);
		}
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn classify(bytes: &[u8]) -> (u32, __m256i) {
		let bytes = _mm256_loadu_si256(bytes[..32].as_ptr().cast());
		let by_low_bits = _mm_setr_epi8(32, 0, 0, 0, 0, 0, 0, 0, 0, 9, 10, 11, 12, 13, 0, 0);
		let blanks =
			_mm256_cmpeq_epi8(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(by_low_bits), bytes), bytes);
		let digits_highest = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
		let digits = _mm256_cmpgt_epi8(digits_highest, _mm256_set1_epi8(127 - 10));
		(_mm256_movemask_epi8(blanks) as u32, _mm256_or_si256(blanks, digits))
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn convert(text: &[u8], ends: &[u32]) -> (__m256i, __m256i) {
		let first = four_tokens(text, [ends[0], ends[1], ends[4], ends[5]]);
		let second = four_tokens(text, [ends[2], ends[3], ends[6], ends[7]]);
		let scale = _mm256_set1_epi32(10_000 << 16 | 1);
		let upper = _mm256_madd_epi16(_mm256_packs_epi32(first.0, second.0), scale);
		(upper, _mm256_madd_epi16(_mm256_packs_epi32(first.1, second.1), scale))
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn four_tokens(text: &[u8], ends: [u32; 4]) -> (__m256i, __m256i) {
		let (first, second) = (reversed(text, ends[0], ends[2]), reversed(text, ends[1], ends[3]));
		let (lower, upper) = (_mm256_unpacklo_epi64(first, second), _mm256_unpackhi_epi64(first, second));
		// Taking 1 from the mask of blanks sets every bit below the first: the token's own.
		let (zero, ones) = (_mm256_set1_epi8(b'0' as i8), _mm256_set1_epi8(-1));
		let (lower_blanks, upper_blanks) = (_mm256_cmpgt_epi8(zero, lower), _mm256_cmpgt_epi8(zero, upper));
		let borrow = _mm256_cmpeq_epi64(lower_blanks, _mm256_setzero_si256());
		let lower_own = _mm256_andnot_si256(lower_blanks, _mm256_add_epi64(lower_blanks, ones));
		let upper_own = _mm256_andnot_si256(upper_blanks, _mm256_add_epi64(upper_blanks, borrow));
		// A 16th digit never counts as 0, so a token that may be longer looks too large.
		let upper = _mm256_or_si256(_mm256_sub_epi8(upper, zero), _mm256_set1_epi64x(1 << 56));
		let lower = _mm256_sub_epi8(lower, zero);
		(fours(_mm256_and_si256(upper, upper_own)), fours(_mm256_and_si256(lower, lower_own)))
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn reversed(text: &[u8], first: u32, second: u32) -> __m256i {
		// SAFETY: an end counts from `text[BEFORE]` and lies within `text`.
		let bytes = _mm256_loadu2_m128i(
			text.as_ptr().add(second as usize).cast(),
			text.as_ptr().add(first as usize).cast(),
		);
		let backwards = _mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
		_mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(backwards))
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn fours(digits: __m256i) -> __m256i {
		let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
		_mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
	}
}
}
// endregion: block_read

// region: ready 46ea33bb16ec1e78
#[rustfmt::skip]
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

// region: spelling 09ded8efbe5b593d
#[rustfmt::skip]
#[allow(unused)]
mod spelling {
//! Spells integers and text into a buffer.

use std::fmt::Arguments;
use std::io::{self, Write};

pub const PAGE: usize = 1 << 16;
const E8: u64 = 100_000_000;

pub trait Sink {
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize);
	fn send(&mut self);
}

pub struct Printer<S> {
	pub buffer: S,
}

impl<S: Sink> Printer<S> {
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

	pub fn write_fmt(&mut self, arguments: Arguments) -> io::Result<()> {
		Write::write_fmt(self, arguments)
	}

	pub fn flush(&mut self) {
		self.buffer.send();
	}

	#[inline(always)]
	pub fn integer(&mut self, negative: bool, magnitude: u128) {
		match u64::try_from(magnitude) {
			Ok(number) => self.buffer.append(32, |space| {
				space[0] = b'-';
				spell(space, negative as usize, number)
			}),
			_ => drop(write!(self, "{}{magnitude}", if negative { "-" } else { "" })),
		}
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

#[inline(always)]
fn spell(space: &mut [u8], mut end: usize, number: u64) -> usize {
	let mut push = |group: u64, is_first: bool| {
		let digits = eight_digits(group);
		let zeros = if is_first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
		let text = digits >> (8 * zeros) | u64::from_le_bytes([b'0'; 8]);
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

// region: stdio f7246c4239b3e91f
#[rustfmt::skip]
#[allow(unused)]
mod stdio {
//! The small reader and writer: `let (mut input, mut output) = streams();`

use crate::spelling::{PAGE, Printer, Sink};
use crate::tokens::{Chunk, MARGIN, Scanner, Source};
use std::io::{self, ErrorKind, Read, Write};
use std::{cell::RefCell, fs::File, process, rc::Rc};

pub type Input = Scanner<Incoming>;
pub type Output = Printer<Outgoing>;

pub fn streams() -> (Input, Output) {
	connect(Box::new(io::stdin()), Box::new(io::stdout()))
}

pub fn files(input: &str, output: &str) -> (Input, Output) {
	let opened = |path, file: io::Result<File>| {
		Box::new(file.unwrap_or_else(|error| quit(&format!("{path}: {error}"))))
	};
	connect(opened(input, File::open(input)), opened(output, File::create(output)))
}

pub fn connect(source: Box<dyn Read>, sink: Box<dyn Write>) -> (Input, Output) {
	let page = Rc::new(RefCell::new(Page { bytes: [0; PAGE], filled: 0, sink }));
	let buffer = Incoming { chunk: Chunk::empty(), cursor: MARGIN, source, output: Outgoing(page.clone()) };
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
		process::exit(1)
	}
}

struct Page {
	bytes: [u8; PAGE],
	filled: usize,
	sink: Box<dyn Write>,
}

pub struct Outgoing(Rc<RefCell<Page>>);

impl Sink for Outgoing {
	#[inline(always)]
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
		if self.0.borrow().filled > PAGE - room {
			self.send();
		}
		let Page { bytes, filled, .. } = &mut *self.0.borrow_mut();
		*filled += fill(&mut bytes[*filled..][..room]);
	}

	#[cold]
	fn send(&mut self) {
		let Page { bytes, filled, sink } = &mut *self.0.borrow_mut();
		if *filled == 0 {
			return;
		}
		match sink.write_all(&bytes[..*filled]).and_then(|()| sink.flush()) {
			Ok(()) => *filled = 0,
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

impl Input {
	#[inline(always)]
	pub fn read<T: Readable>(&mut self) -> T {
		T::read_from(self).unwrap_or_else(|error| self.buffer.fail(error))
	}

	#[inline(always)]
	pub fn try_read<T: Readable>(&mut self) -> Result<T, String> {
		T::read_from(self)
	}

	pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
		// The count may be bad input, so room is made for it only within reason.
		let mut values = Vec::with_capacity(count.min(1 << 22));
		(0..count).for_each(|_| values.push(self.read()));
		values
	}

	pub fn rest<T: Readable>(&mut self) -> Vec<T> {
		std::iter::from_fn(|| (!self.is_done()).then(|| self.read())).collect()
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
		self.put(value).bytes(b"\n")
	}

	pub fn join(
		&mut self,
		items: impl IntoIterator<Item = impl Writable>,
		separator: impl Writable,
	) -> &mut Self {
		for (index, item) in items.into_iter().enumerate() {
			if index > 0 {
				self.put(&separator);
			}
			self.put(item);
		}
		self
	}
}

pub trait Readable: Sized {
	fn read_from(input: &mut Input) -> Result<Self, String>;
}

pub trait Writable {
	fn write_to(&self, output: &mut Output);
}

#[derive(Clone, Copy)]
pub struct Fixed(pub f64, pub usize);

macro_rules! readable {
	($([$($part:ident)*] $type:ty: |$input:ident| $body:expr);*) => {$(
		impl<$($part: Readable),*> Readable for $type {
			#[inline(always)]
			fn read_from($input: &mut Input) -> Result<Self, String> {
				$body
			}
		}
	)*};
}

macro_rules! writable {
	($([$($generics:tt)*] $type:ty: |$value:pat_param, $output:ident| $body:expr);*) => {$(
		impl<$($generics)*> Writable for $type {
			#[inline(always)]
			fn write_to(&self, $output: &mut Output) {
				let $value = self;
				let _ = $body;
			}
		}
	)*};
}

// `make trim` keeps or drops a call whole, so each holds only types that tend to go together.
macro_rules! read_integers {
	($($type:ident)*) => {
		readable!($([] $type: |input| input.integer(stringify!($type), Self::MIN, Self::MAX));*);
	};
}
read_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
readable! {
	[] f32: |input| input.try_parse();
	[] f64: |input| input.try_parse();
	[] char: |input| input.try_parse();
	[] String: |input| input.try_parse()
}
readable! {
	[A B] (A, B): |input| Ok((input.try_read()?, input.try_read()?));
	[A B C] (A, B, C): |input| input.try_read().map(|((a, b), c)| (a, b, c));
	[A B C D] (A, B, C, D): |input| input.try_read().map(|((a, b), (c, d))| (a, b, c, d))
}

macro_rules! write_integers {
	($($type:ident)*) => {
		writable!($([] $type: |n, out| out.integer(*n < Self::default(), n.abs_diff(0) as u128));*);
	};
}
write_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
writable! {
	[] f32: |value, out| write!(out, "{value}");
	[] f64: |value, out| write!(out, "{value}");
	[] Fixed: |Fixed(value, decimals), out| write!(out, "{value:.decimals$}")
}
writable! {
	[] char: |letter, out| out.bytes(letter.encode_utf8(&mut [0; 4]).as_bytes());
	[] str: |text, out| out.bytes(text.as_bytes());
	[] String: |text, out| out.bytes(text.as_bytes());
	[T: Writable + ?Sized] &T: |value, out| T::write_to(value, out)
}
writable! {
	[T: Writable] [T]: |items, out| out.join(items, ' ');
	[T: Writable] Vec<T>: |items, out| out.join(items, ' ');
	[T: Writable, const N: usize] [T; N]: |items, out| out.join(items, ' ')
}
writable! {
	[A: Writable, B: Writable] (A, B): |(a, b), out| out.put(a).put(' ').put(b);
	[A: Writable, B: Writable, C: Writable] (A, B, C): |(a, b, c), out| out.put(((a, b), c));
	[A: Writable, B: Writable, C: Writable, D: Writable] (A, B, C, D):
		|(a, b, c, d), out| out.put(((a, b), (c, d)))
}
}
// endregion: stdio

// region: tokens db8a832ab7b986c9
#[rustfmt::skip]
#[allow(unused)]
mod tokens {
//! Finds tokens, converts them, and words the errors.

use std::io::{ErrorKind, Read};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

pub const MARGIN: usize = 64;
const WIDTH: usize = 16;
const READ_SIZE: usize = 1 << 16;
const LONG_RUN: usize = 1 << 20;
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
		// The byte before the cursor tells whether a line has begun.
		self.bytes.copy_within(cursor - 1..self.end, MARGIN - 1);
		self.end -= cursor - MARGIN;
		self.bytes.resize(self.end + READ_SIZE + MARGIN, 0);
		match source.read(&mut self.bytes[self.end..][..READ_SIZE]) {
			Ok(0) => self.stop = Some(END.into()),
			Ok(count) => self.end += count,
			Err(error) if error.kind() == ErrorKind::Interrupted => {}
			Err(error) => (self.end, self.stop) = (MARGIN, Some(error.kind().to_string())),
		}
		match self.bytes[MARGIN..self.end] {
			_ if self.line > 0 || self.stop.is_some() => {}
			[] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => self.refill(MARGIN, source),
			[0xef, 0xbb, 0xbf, ..] => self.end -= self.bytes.drain(MARGIN..MARGIN + 3).len(),
			[0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
				(self.end, self.stop) = (MARGIN, Some("UTF-16 text (save it as UTF-8)".into()));
			}
			_ => {}
		}
		(self.bytes[self.end], self.line) = (0, self.line.max(1));
	}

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
	pub fn index(&mut self) -> usize {
		self.read_in("a 1-based index", 1..=usize::MAX) - 1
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
			let negative = T::try_from(-1).is_ok() && near[WIDTH] == b'-';
			let (value, length) = digits(&near[negative as usize..])?;
			let end = negative as usize + length;
			start += end + 1;
			if !is_blank(near[WIDTH + end]) || negative && length == 0 {
				return None;
			} else if length > 0 {
				let value = T::try_from(if negative { -(value as i128) } else { value as i128 }).ok();
				let value = value.filter(|value| (low..=high).contains(value))?;
				self.buffer.seek(start);
				return Some(value);
			}
		}
	}

	#[cold]
	fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		let expected = |value: &T| (low..=high).contains(value);
		self.parse_token(LONG_RUN, &format_args!("{name} in {low}..={high}"), expected)
	}

	pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
		let name = std::any::type_name::<T>().trim_start_matches("alloc::string::");
		self.parse_token(usize::MAX, &name, |_| true)
	}

	pub fn word(&mut self) -> &[u8] {
		match self.token(usize::MAX) {
			0 => self.buffer.fail(self.mismatch(&"a word", 0)),
			length => &self.advance(length + 1)[..length],
		}
	}

	pub fn char(&mut self) -> char {
		self.token(1);
		let width = self.unread().first().map_or(0, |first| first.leading_ones().clamp(1, 4) as usize);
		let length = self.token(width);
		let letter =
			self.parse(length).unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a character", length)));
		self.advance(length);
		letter
	}

	pub fn line(&mut self) -> String {
		self.next_line().unwrap_or_else(|| self.buffer.fail(self.mismatch(&"a line", 0)))
	}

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

	pub fn is_done(&mut self) -> bool {
		self.gap() == self.unread().len() && self.buffer.place().0.stop.as_deref() == Some(END)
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
		let (start, count) = (self.buffer.place().1, count.min(self.unread().len()));
		self.buffer.seek(start + count);
		&self.buffer.place().0.bytes[start..][..count]
	}

	pub(crate) fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
		let unread = self.unread();
		(known..unread.len()).find(|&index| !belong(unread[index])).unwrap_or(unread.len())
	}

	fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
		let mut length = self.run(0, &belong);
		while length == self.unread().len() && length < longest && self.buffer.place().0.stop.is_none() {
			self.buffer.refill();
			length = self.run(length, &belong);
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

	fn token(&mut self, longest: usize) -> usize {
		let gap = self.gap();
		self.advance(gap);
		self.span(longest, |byte| !is_blank(byte))
	}

	fn parse<T: FromStr>(&self, length: usize) -> Option<T> {
		std::str::from_utf8(&self.unread()[..length]).ok()?.parse().ok()
	}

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

	fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
		let (chunk, cursor) = self.buffer.place();
		let (shown, more) = (&self.unread()[..length.min(44)], if length > 44 { "..." } else { "" });
		let found = chunk.stop.clone().filter(|_| length == 0);
		let found = found.unwrap_or(format!("\"{}{more}\"", shown.escape_ascii()));
		format!("line {}: expected {expected}, found {found}", chunk.line_at(cursor))
	}
}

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
			digit @ 0..=9 => value = u64::checked_mul(value, 10)?.checked_add(digit as u64)?,
			_ => return Some((value, length)),
		}
	}
	None
}
}
// endregion: tokens
