fn main() {
    let (mut input, mut output) = crate::stdio::streams();
    let edges: Vec<(usize, usize)> = input.vec(2);
    output.line((crate::graph::degrees::of(&edges, 2), tally::zeros!(&[0, 1, 0])));
}

// Pasted from tally 1.0.0
// region: graph trimmed 411ca4874da0c9e1 61104f3ea8bf27b4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod graph {
pub mod degrees {
pub fn of(edges: &[(usize, usize)], town: usize) -> usize {
	edges.iter().filter(|&&(a, b)| a == town || b == town).count()
}
}
}
// endregion: graph

// region: spelling trimmed d423da6ae88f19c9 b5abc5968c3960bf
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod spelling {
//! Spells integers and text into a buffer.
pub const PAGE: usize = 1 << 17;
const E8: u64 = 100_000_000;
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
	pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
		for piece in bytes.chunks(PAGE / 2) {
			self.buffer.append(piece.len(), |space| {
				space.copy_from_slice(piece);
				piece.len()
			});
		}
		self
	}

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

// region: stdio trimmed 70fa980c10becd1a 093a31836748446e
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
	let page = Rc::new(Page { bytes: vec![0; PAGE].into(), filled: 0.into(), sink: sink.into() });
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
	sink: RefCell<Box<dyn Write>>,
}

pub struct Outgoing(Rc<Page>);

impl Sink for Outgoing {
	#[inline(always)]
	fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
		if self.0.filled.get() > PAGE.checked_sub(room).expect("more than a page") {
			self.send();
		}
		let (page, filled) = (&*self.0, self.0.filled.get());
		let space = unsafe { slice::from_raw_parts_mut((*page.bytes.get()).as_mut_ptr().add(filled), room) };
		page.filled.set(filled + fill(space).min(room));
	}

	#[cold]
	fn send(&mut self) {
		let (page, mut sink) = (&*self.0, self.0.sink.borrow_mut());
		let bytes = unsafe { slice::from_raw_parts((*page.bytes.get()).as_ptr(), page.filled.get()) };
		if bytes.is_empty() {
			return;
		}
		match sink.write_all(bytes).and_then(|()| sink.flush()) {
			Ok(()) => page.filled.set(0),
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
		let mut values = Vec::with_capacity(count.min(1 << 22));
		(0..count).for_each(|_| values.push(self.read()));
		values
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
}

pub trait Readable: Sized {
	fn read_from(input: &mut Input) -> Result<Self, String>;
}

pub trait Writable {
	fn write_to(&self, output: &mut Output);
}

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

macro_rules! read_integers {
	($($type:ident)*) => {
		readable!($([] $type: |input| input.integer(stringify!($type), Self::MIN, Self::MAX));*);
	};
}
read_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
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
	[] char: |letter, out| out.bytes(letter.encode_utf8(&mut [0; 4]).as_bytes());
	[] str: |text, out| out.bytes(text.as_bytes());
	[] String: |text, out| out.bytes(text.as_bytes());
	[T: Writable + ?Sized] &T: |value, out| T::write_to(value, out)
}
writable! {
	[A: Writable, B: Writable] (A, B): |(a, b), out| out.put(a).put(' ').put(b);
	[A: Writable, B: Writable, C: Writable] (A, B, C): |(a, b, c), out| out.put(((a, b), c));
	[A: Writable, B: Writable, C: Writable, D: Writable] (A, B, C, D):
		|(a, b, c, d), out| out.put(((a, b), (c, d)))
}
}
// endregion: stdio

// region: tally trimmed f7b680c4fd3f5d6d
#[cfg_attr(any(), rustfmt::skip)]
#[allow(warnings, clippy::all)]
mod tally {
#[macro_use]
mod exported_macros {
macro_rules! zeros {
	($values:expr) => {
		$crate::tally::count($values, 0)
	};
}
pub(crate) use zeros;
}
pub(crate) use self::exported_macros::*;
pub fn count(values: &[u32], wanted: u32) -> usize {
	values.iter().filter(|&&value| value == wanted).count()
}
}
// endregion: tally

// region: tokens trimmed 08a8f06f7c24c652 6696a7bec571880c
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod tokens {
//! Finds tokens, converts them, and words the errors.
use std::io::{ErrorKind, Read};
use std::{fmt::Display, str::FromStr};

pub const MARGIN: usize = 64;
const WIDTH: usize = 16;
const READ_SIZE: usize = 1 << 17;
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
		let (unread, mut end) = (self.unread(), known.min(self.unread().len()));
		while end < unread.len() && belong(unread[end]) {
			end += 1;
		}
		end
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

	#[inline(never)]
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
		let line = chunk.line_at(cursor);
		match &chunk.stop {
			Some(stop) if length == 0 => format!("line {line}: expected {expected}, found {stop}"),
			_ => format!("line {line}: expected {expected}, found \"{}{more}\"", shown.escape_ascii()),
		}
	}
}

#[inline(always)]
fn digits(near: &[u8]) -> Option<(u64, usize)> {
	#[allow(unused_assignments)]
	let (mut value, mut length) = (0, 0);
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
}
// endregion: tokens
