use crate::debug::debug;
use crate::modular::Mod;
use crate::reader::Reader;
use crate::writer::Writer;

fn main() {
    let mut input = Reader::stdin();
    let mut output = Writer::stdout();
    let n: Mod<1_000_000_007> = input.read();
    debug!(n);
    output.line(n.cubed());
}

// region: at_exit b230f8c0fdb99947
#[rustfmt::skip]
#[allow(unused)]
mod at_exit {
//! Sends queued output at the end, even on `process::exit`.

use crate::write_buffer::flush_at_exit;

/// The hook on other systems: macOS drops a thread's locals on `process::exit`.
struct ThreadEnd;

impl Drop for ThreadEnd {
	fn drop(&mut self) {
		if !cfg!(all(windows, target_arch = "x86_64")) {
			flush_at_exit();
		}
	}
}

thread_local!(static THREAD_END: ThreadEnd = const { ThreadEnd });

/// Whether this thread is ending. Ask at its first write, so that a thread-local writer hears. O(1).
pub fn has_begun() -> bool {
	THREAD_END.try_with(|_| ()).is_err()
}

/// Edition 2024 alone takes `_` for an expression, and needs a spelling that 1.63 refuses.
#[allow(unused_macros)]
macro_rules! hook {
	($edition_2024:expr, $section:literal, $hook:item) => {
		// SAFETY: this section holds such function pointers.
		#[unsafe(link_section = $section)]
		#[used]
		$hook
	};
	(_, $section:literal, $hook:item) => {
		#[link_section = $section]
		#[used]
		$hook
	};
}

#[cfg(target_os = "linux")]
hook!(_, ".fini_array", static HOOK: extern "C" fn() = flush_at_exit;);

/// Event 1 is the start, 2 a new thread, and 0 the exit, which Wine tells only to fiber-local slots.
#[cfg(all(windows, target_arch = "x86_64"))]
mod windows {
	use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

	hook!(_, ".CRT$XLC", static HOOK: extern "C" fn(usize, u32) = on_event;);

	macro_rules! call {
		($function:literal, $first:expr, $second:expr) => {{
			let result: usize;
			// SAFETY: Windows' calling convention, with valid arguments at each use.
			unsafe {
				std::arch::asm!("sub rsp, 32", concat!("call ", $function), "add rsp, 32",
					in("rcx") $first, in("rdx") $second, out("rax") result, clobber_abi("C"));
			}
			result
		}};
	}

	extern "C" fn on_event(_: usize, event: u32) {
		static SLOT: AtomicUsize = AtomicUsize::new(0);
		match event {
			0 => return super::flush_at_exit(),
			1 => SLOT.store(call!("FlsAlloc", on_thread_end as *const (), 0), Relaxed),
			2 => {}
			_ => return,
		}
		call!("FlsSetValue", SLOT.load(Relaxed), 1);
	}

	/// Only the last thread sends: the exit may kill another in mid-write.
	extern "C" fn on_thread_end() {
		let ntdll = call!("GetModuleHandleA", "ntdll\0".as_ptr(), 0);
		let is_exiting = call!("GetProcAddress", ntdll, "RtlDllShutdownInProgress\0".as_ptr());
		if is_exiting != 0 && call!("rcx", is_exiting, 0) as u8 != 0 {
			super::flush_at_exit();
		}
	}
}
}
// endregion: at_exit

// region: debug ec805cf621f2f37e
#[rustfmt::skip]
#[allow(unused)]
mod debug {
//! A debug print that vanishes on the judge.

/// Prints each expression and its value on stderr, under `DEBUG=1` or plain `cargo run`.
/// In any other build it costs nothing, and the expressions are not evaluated.
#[macro_export]
macro_rules! __debug {
	($first:expr $(, $more:expr)* $(,)?) => {
		if cfg!(debug_assertions) {
			eprint!("[line {}] {} = {:?}", line!(), stringify!($first), $first);
			$(eprint!(", {} = {:?}", stringify!($more), $more);)*
			eprintln!();
		}
	};
}

pub use __debug as debug;
}
// endregion: debug

// region: digits fc33db978fe9b658
#[rustfmt::skip]
#[allow(unused)]
mod digits {
//! Sixteen decimal digits at a time, with no branch on their number.
//!
//! All of x86-64 has SSE2, so no check is needed. Others get `portable`.

#[cfg(not(target_arch = "x86_64"))]
pub use portable::*;
#[cfg(target_arch = "x86_64")]
pub use sse2::*;

/// 10^8.
pub const E8: u64 = 100_000_000;
/// 10^16.
pub const E16: u64 = E8 * E8;
/// Eight `0` characters in a word.
pub const ZEROS: u64 = 0x3030_3030_3030_3030;

/// The `N` bytes from `start` on. Panics if they are not all there. O(1).
#[inline(always)]
pub fn window<const N: usize>(bytes: &[u8], start: usize) -> &[u8; N] {
	match bytes[start..start + N].try_into() {
		Ok(array) => array,
		Err(_) => unreachable!(),
	}
}

/// The `N` bytes at `32 - N + length` mask off all but the last `length` digits of `N`.
const KEEP: &[u8; 64] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
    \x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\
    \x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f";

/// The four digits that stand before the last 16 of a number `length` (up to 32) long. O(1).
#[inline(always)]
pub fn leading_value(bytes: &[u8; 4], length: usize) -> u64 {
	let word = u32::from_le_bytes(*bytes) & u32::from_le_bytes(*window(KEEP, 12 + length));
	let pairs = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
	(pairs.wrapping_mul(100 << 16 | 1) >> 16) as u64
}

/// The same work in 64-bit words.
pub mod portable {
	use super::{E8, KEEP, ZEROS, window};

	/// Bit `i` is set if byte `i` is no digit. O(1).
	#[inline(always)]
	pub fn non_digits(bytes: &[u8; 16]) -> u32 {
		let half = |start: usize| {
			let word = u64::from_le_bytes(*window(bytes, start)) ^ ZEROS;
			let over_nine = ((word & 0x7f7f_7f7f_7f7f_7f7f) + 0x7676_7676_7676_7676) | word;
			((over_nine & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
		};
		half(0) | half(8) << 8
	}

	/// The number that the last `length` bytes spell; all 16 if `length` is 17 to 32. O(1).
	#[inline(always)]
	pub fn value(bytes: &[u8; 16], length: usize) -> u64 {
		let half = |start: usize| {
			let keep = u64::from_le_bytes(*window(KEEP, 16 + length + start));
			let word = u64::from_le_bytes(*window(bytes, start)) & keep;
			let pairs = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
			let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
			fours.wrapping_mul(10_000 << 32 | 1) >> 32
		};
		half(0) * E8 + half(8)
	}

	/// Two numbers below 10^8 as eight characters each, the first in the lowest byte. O(1).
	#[inline(always)]
	pub fn text(high: u64, low: u64) -> [u64; 2] {
		[eight(high), eight(low)]
	}

	/// One number below 10^8 as eight characters, the first in the lowest byte. O(1).
	#[inline(always)]
	pub fn eight(number: u64) -> u64 {
		let upper = (number * 109_951_163) >> 40;
		let fours = upper | (number - upper * 10_000) << 32;
		let hundreds = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
		let pairs = (fours << 16) - hundreds * ((100 << 16) - 1);
		let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
		((pairs << 8) - tens * ((10 << 8) - 1)) | ZEROS
	}
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
	use super::{E8, KEEP, window};
	use std::arch::x86_64::*;
	use std::mem::transmute;

	#[inline(always)]
	fn load(bytes: &[u8; 16]) -> __m128i {
		// SAFETY: any 16 bytes are a valid vector.
		unsafe { transmute(*bytes) }
	}

	/// As `portable::non_digits`.
	#[inline(always)]
	pub fn non_digits(bytes: &[u8; 16]) -> u32 {
		// SAFETY: SSE2 is part of x86-64.
		unsafe {
			let digits_lowest = _mm_add_epi8(load(bytes), _mm_set1_epi8(128u8.wrapping_sub(b'0') as i8));
			_mm_movemask_epi8(_mm_cmpgt_epi8(digits_lowest, _mm_set1_epi8(-128 + 9))) as u32
		}
	}

	/// As `portable::value`.
	#[inline(always)]
	pub fn value(bytes: &[u8; 16], length: usize) -> u64 {
		let keep = load(window(KEEP, 16 + length));
		// SAFETY: SSE2 is part of x86-64.
		let halves = unsafe {
			let digits = _mm_and_si128(load(bytes), keep);
			let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
			let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
			let fours = _mm_packs_epi32(fours, fours);
			_mm_cvtsi128_si64(_mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10_000))) as u64
		};
		(halves & 0xffff_ffff) * E8 + (halves >> 32)
	}

	/// As `portable::text`.
	#[inline(always)]
	pub fn text(high: u64, low: u64) -> [u64; 2] {
		// SAFETY: SSE2 is part of x86-64, and any vector is two valid words.
		unsafe {
			let eights = _mm_set_epi64x(low as i64, high as i64);
			let upper = _mm_srli_epi64(_mm_mul_epu32(eights, _mm_set1_epi64x(109_951_163)), 40);
			let lower = _mm_sub_epi32(eights, _mm_mul_epu32(upper, _mm_set1_epi64x(10_000)));
			let fours = _mm_or_si128(upper, _mm_slli_epi64(lower, 32));
			let hundreds = _mm_srli_epi16(_mm_mulhi_epu16(fours, _mm_set1_epi16(5243)), 3);
			let rest = _mm_sub_epi16(fours, _mm_mullo_epi16(hundreds, _mm_set1_epi16(100)));
			let pairs = _mm_or_si128(hundreds, _mm_slli_epi32(rest, 16));
			let tens = _mm_mulhi_epu16(pairs, _mm_set1_epi16(6554));
			let tens = _mm_mullo_epi16(tens, _mm_set1_epi16((10 << 8) - 1));
			let digits = _mm_sub_epi16(_mm_slli_epi16(pairs, 8), tens);
			transmute(_mm_or_si128(digits, _mm_set1_epi8(b'0' as i8)))
		}
	}
}
}
// endregion: digits

// region: integer_reader 9db366531a5f6482
#[rustfmt::skip]
#[allow(unused)]
mod integer_reader {
//! The core of `reader`: tokens, integers and the messages for bad input.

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
}
// endregion: integer_reader

// region: integer_writer 9dd1e353facde9b5
#[rustfmt::skip]
#[allow(unused)]
mod integer_writer {
//! The core of `writer`: integers and characters.

use crate::digits::{self, E8, E16, ZEROS};
use crate::write_buffer::WriteBuffer;
use std::io::{Stdout, Write};

/// Buffers output, and sends it when dropped. All writers of stdout keep one order.
pub struct Writer<W: Write = Stdout> {
	/// The bytes underneath, for code that writes many values at once.
	pub buffer: WriteBuffer<W>,
}

impl Writer {
	/// Writes to stdout. Also sends before input is awaited, on bad input and on `process::exit`.
	pub fn stdout() -> Self {
		Self { buffer: WriteBuffer::new(None) }
	}
}

impl<W: Write> Writer<W> {
	/// Writes to `sink`. Call `flush` before `process::exit`, or before waiting for a reply.
	pub fn new(sink: W) -> Self {
		Self { buffer: WriteBuffer::new(Some(sink)) }
	}

	/// Writes a number, `char` or string; or a tuple, slice or vector, parted by spaces.
	#[inline(always)]
	pub fn put(&mut self, value: impl Writable) -> &mut Self {
		value.write_to(self);
		self
	}

	/// As `put`, then ends the line.
	#[inline(always)]
	pub fn line(&mut self, value: impl Writable) -> &mut Self {
		value.write_line_to(self);
		self
	}

	/// Sends everything written so far. Costs a system call.
	pub fn flush(&mut self) {
		self.buffer.flush();
	}

	#[inline(always)]
	pub(crate) fn integer(&mut self, negative: bool, magnitude: u128, ends_line: bool) {
		if magnitude > u64::MAX as u128 {
			return self.wide_integer(negative, magnitude, ends_line);
		}
		self.buffer.append(32, |space| {
			space[0] = b'-';
			let end = spell(space, negative as usize, magnitude as u64);
			if ends_line {
				space[end] = b'\n';
			}
			end + ends_line as usize
		});
	}

	fn wide_integer(&mut self, negative: bool, magnitude: u128, ends_line: bool) {
		let upper = magnitude / E16 as u128;
		self.integer(negative, upper, false);
		self.padded((magnitude - upper * E16 as u128) as u64, 16);
		if ends_line {
			self.put('\n');
		}
	}

	/// The last `width` digits (at most 16) of a number below 10^16, with leading zeros.
	pub(crate) fn padded(&mut self, number: u64, width: usize) {
		let [high, low] = digits::text(number / E8, number % E8);
		let text = ((low as u128) << 64 | high as u128) >> (8 * (16 - width));
		self.buffer.append(16, |space| {
			space.copy_from_slice(&text.to_le_bytes());
			width
		});
	}
}

/// Spells `number` from `start` on, and returns where it ends.
#[inline(always)]
fn spell(space: &mut [u8], start: usize, number: u64) -> usize {
	let mut store = |place: usize, text: u64| {
		space[place..place + 8].copy_from_slice(&text.to_le_bytes());
		place + 8
	};
	let mut trimmed = |text: u64| {
		let zeros = ((text ^ ZEROS) | 1 << 56).trailing_zeros() as usize / 8;
		store(start, text >> (8 * zeros)) - zeros
	};
	if number < E8 {
		trimmed(digits::portable::eight(number))
	} else if number < E16 {
		let [high, low] = digits::text(number / E8, number % E8);
		let place = trimmed(high);
		store(place, low)
	} else {
		let (top, upper) = (number / E16, number / E8);
		let [high, low] = digits::text(upper - top * E8, number - upper * E8);
		let place = trimmed(digits::portable::eight(top));
		let place = store(place, high);
		store(place, low)
	}
}

/// A type that `Writer::put` can write.
pub trait Writable {
	/// Writes the value, with nothing after it.
	fn write_to<W: Write>(&self, writer: &mut Writer<W>);

	/// Writes the value and a line feed.
	#[inline(always)]
	fn write_line_to<W: Write>(&self, writer: &mut Writer<W>) {
		self.write_to(writer);
		writer.put('\n');
	}
}

macro_rules! integers {
	($($unsigned:ident $signed:ident)*) => {$(
		integers!($unsigned, |_| false, |number| number);
		integers!($signed, $signed::is_negative, $signed::unsigned_abs);
	)*};
	($type:ident, $is_negative:expr, $magnitude:expr) => {
		impl Writable for $type {
			#[inline(always)]
			fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
				writer.integer($is_negative(*self), $magnitude(*self) as u128, false);
			}
			#[inline(always)]
			fn write_line_to<W: Write>(&self, writer: &mut Writer<W>) {
				writer.integer($is_negative(*self), $magnitude(*self) as u128, true);
			}
		}
	};
}
integers!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);

impl Writable for char {
	#[inline(always)]
	fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
		writer.buffer.append(4, |space| self.encode_utf8(space).len());
	}
}
}
// endregion: integer_writer

// region: modular 044dd9627aff25c1
#[rustfmt::skip]
#[allow(unused)]
mod modular {
//! Arithmetic modulo a prime below 2^30. Any other modulus is refused at compile time.

use crate::integer_reader::{Readable, Reader};
use crate::integer_writer::{Writable, Writer};
use crate::write_buffer::fail;
use std::io::{Read, Write};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::{fmt, iter};

/// A residue modulo `P`. `+`, `-` and `*` cost O(1), and `/` costs O(log P).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mod<const P: u32>(u32);

impl<const P: u32> Mod<P> {
	const MODULUS: u64 = {
		let mut divisor = 2;
		while divisor <= P / divisor && P % divisor != 0 {
			divisor += 1;
		}
		assert!(2 <= P && P < 1 << 30 && divisor > P / divisor, "P must be a prime below 2^30");
		P as u64
	};

	/// The residue of `number`; `from` takes every integer type. O(1).
	#[inline]
	pub const fn new(number: u64) -> Self {
		Self((number % Self::MODULUS) as u32)
	}

	/// The residue as a number in `0..P`. O(1).
	#[inline]
	pub const fn value(self) -> u32 {
		self.0
	}

	pub fn cubed(self) -> Self {
		self * self * self
	}

	/// `self` to a power, where 0^0 is 1. O(log exponent).
	pub fn pow(self, mut exponent: u64) -> Self {
		let (mut power, mut square) = (Self::new(1), self);
		while exponent > 0 {
			if exponent % 2 == 1 {
				power *= square;
			}
			square *= square;
			exponent /= 2;
		}
		power
	}

	/// `1 / self`. Zero ends the program with the place of the call and exit code 1. O(log P).
	#[track_caller]
	pub fn inverse(self) -> Self {
		if self.0 == 0 {
			fail(&format!("{}: division by zero modulo {P}", std::panic::Location::caller()));
		}
		self.pow(P as u64 - 2)
	}

	/// Divides each value by its divisor, with one inversion for all: O(n + log P).
	/// A zero divisor fails as `inverse` does. Panics if the lengths differ.
	#[track_caller]
	pub fn divide_all(values: &mut [Self], divisors: &[Self]) {
		assert_eq!(values.len(), divisors.len(), "each value needs one divisor");
		// Multiply by the divisors before a value, then divide by those up to its own.
		let mut product = Self::new(1);
		for (value, &divisor) in values.iter_mut().zip(divisors) {
			*value *= product;
			product *= divisor;
		}
		let mut inverse = product.inverse();
		for (value, &divisor) in values.iter_mut().zip(divisors).rev() {
			*value *= inverse;
			inverse *= divisor;
		}
	}

	/// Reduces a number below `2 * P` without a branch.
	#[inline]
	fn folded(number: u32) -> Self {
		Self(number.min(number.wrapping_sub(P)))
	}
}

macro_rules! operators {
	($($trait:ident $method:ident $assign_trait:ident $assign:ident |$a:ident, $b:ident| $body:expr;)*) => {$(
		impl<const P: u32> $trait for Mod<P> {
			type Output = Self;
			#[inline]
			#[track_caller]
			fn $method(self, $b: Self) -> Self {
				let $a = self;
				$body
			}
		}
		impl<const P: u32> $assign_trait for Mod<P> {
			#[inline]
			#[track_caller]
			fn $assign(&mut self, other: Self) {
				*self = self.$method(other);
			}
		}
	)*};
}
operators! {
	Add add AddAssign add_assign |a, b| Self::folded(a.0 + b.0);
	Sub sub SubAssign sub_assign |a, b| Self::folded(a.0 + P - b.0);
	Mul mul MulAssign mul_assign |a, b| Self::new(a.0 as u64 * b.0 as u64);
	Div div DivAssign div_assign |a, b| a.mul(b.inverse());
}

macro_rules! conversions {
	($($wide:ident: $($type:ident)*;)*) => {$($(
		impl<const P: u32> From<$type> for Mod<P> {
			#[inline]
			fn from(number: $type) -> Self {
				Self((number as $wide).rem_euclid(Self::MODULUS as $wide) as u32)
			}
		}
	)*)*};
}
conversions! { u64: u8 u16 u32 u64 usize; i64: i8 i16 i32 i64 isize; u128: u128; i128: i128; }

impl<const P: u32> Default for Mod<P> {
	fn default() -> Self {
		Self::new(0)
	}
}

impl<const P: u32> Neg for Mod<P> {
	type Output = Self;
	fn neg(self) -> Self {
		Self::new(0) - self
	}
}

impl<const P: u32> iter::Sum for Mod<P> {
	fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
		terms.fold(Self::new(0), Add::add)
	}
}

impl<const P: u32> iter::Product for Mod<P> {
	fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
		factors.fold(Self::new(1), Mul::mul)
	}
}

impl<const P: u32> fmt::Display for Mod<P> {
	fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
		self.0.fmt(formatter)
	}
}

impl<const P: u32> fmt::Debug for Mod<P> {
	fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
		self.0.fmt(formatter)
	}
}

/// Reads any `i128` and reduces it.
impl<const P: u32> Readable for Mod<P> {
	#[inline]
	fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
		let number = reader.integer("an integer", i128::MIN, i128::MAX)?;
		Ok(i64::try_from(number).map_or_else(|_| number.into(), Self::from))
	}
}

impl<const P: u32> Writable for Mod<P> {
	#[inline]
	fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
		writer.put(self.0);
	}
}
}
// endregion: modular

// region: read_buffer 32eda07a38b726c5
#[rustfmt::skip]
#[allow(unused)]
mod read_buffer {
//! The one buffer behind stdin: refills, byte-order marks and line numbers.
//!
//! Every reader of stdin holds the same chunk and moves the same cursor, with no lock. A chunk
//! never changes while it is shared: a refill then makes a new one, which the others catch up to.

use crate::{digits, write_buffer};
use std::io::{self, ErrorKind, Read, Stdin};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// How many bytes may be loaded before the cursor and after the last byte read.
pub const MARGIN: usize = 64;
const READ_SIZE: usize = 1 << 16;

/// `bytes[cursor..end]` is unread, and `bytes[end]` is 0, which no number or gap runs over.
/// Both vectors reach at least `MARGIN` bytes past `end`.
struct Chunk {
	bytes: Vec<u8>,
	/// A bit per byte, marked in one sweep, so that finding a number's end need not load it.
	non_digits: Vec<[u8; 8]>,
	cursor: AtomicUsize,
	end: usize,
	lines_dropped: usize,
	state: State,
}

#[derive(Clone, Copy)]
enum State {
	Fresh,
	Open,
	Ended,
	Utf16,
	Unreadable(ErrorKind),
}

static STDIN: Mutex<Option<Arc<Chunk>>> = Mutex::new(None);

/// A window on a stream. It holds 64 KiB, or more while one word or line is longer.
pub struct ReadBuffer<R> {
	chunk: Arc<Chunk>,
	source: R,
	is_shared: bool,
}

impl ReadBuffer<Stdin> {
	/// A handle on stdin's buffer. O(1).
	pub fn stdin() -> Self {
		Self { is_shared: true, ..Self::new(io::stdin()) }
	}
}

impl<R: Read> ReadBuffer<R> {
	/// A buffer of its own for `source`. O(1).
	pub fn new(source: R) -> Self {
		Self { chunk: Chunk::new(vec![b'\n'; MARGIN], MARGIN, 0, State::Fresh), source, is_shared: false }
	}

	/// The whole chunk, margins included, and the cursor's place in it. O(1).
	#[inline(always)]
	pub fn padded(&self) -> (&[u8], usize) {
		(&self.chunk.bytes, self.chunk.cursor.load(Relaxed))
	}

	/// The 32 bytes on each side of `place`, and a bit for each of at least 56 bytes from it on,
	/// set for a non-digit. `None` past the bytes read. O(1).
	#[inline(always)]
	pub fn around(&self, place: usize) -> Option<(&[u8; 64], u64)> {
		let Chunk { bytes, non_digits, end, .. } = &*self.chunk;
		if place < MARGIN || place > *end {
			return None;
		}
		// SAFETY: both vectors cover `MARGIN` bytes on each side of `place`.
		let (near, bits) = unsafe {
			(&*bytes.as_ptr().add(place - 32).cast(), *non_digits.as_ptr().cast::<u8>().add(place / 8).cast())
		};
		Some((near, u64::from_le_bytes(bits) >> (place % 8)))
	}

	/// The bytes that have arrived and are not consumed. O(1).
	#[inline]
	pub fn unread(&self) -> &[u8] {
		&self.chunk.bytes[self.padded().1..self.chunk.end]
	}

	/// Puts the cursor at a place in `padded`, which must not lie past the unread bytes. O(1).
	#[inline(always)]
	pub fn seek(&mut self, place: usize) {
		self.chunk.cursor.store(place, Relaxed);
	}

	/// Consumes `count` unread bytes and returns them. O(1).
	#[inline]
	pub fn take(&mut self, count: usize) -> &[u8] {
		let start = self.padded().1;
		let end = self.chunk.end.min(start + count);
		self.seek(end);
		&self.chunk.bytes[start..end]
	}

	/// The number of the cursor's line, from 1. O(chunk).
	pub fn line_number(&self) -> usize {
		let (bytes, cursor) = self.padded();
		1 + self.chunk.lines_dropped + count_newlines(&bytes[MARGIN..cursor])
	}

	/// Why the stream stopped short, if it did. O(1).
	pub fn fault(&self) -> Option<&dyn std::fmt::Display> {
		match &self.chunk.state {
			State::Utf16 => Some(&"UTF-16 text (save it as UTF-8)"),
			State::Unreadable(kind) => Some(kind),
			_ => None,
		}
	}

	/// Sends pending output, then waits for more bytes. False once no more can come.
	#[cold]
	#[inline(never)]
	pub fn refill(&mut self) -> bool {
		if !self.is_shared {
			return refill(&mut self.chunk, &mut self.source);
		}
		let mut latest = STDIN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
		let more = match latest.take() {
			Some(newer) if !Arc::ptr_eq(&newer, &self.chunk) => {
				self.chunk = newer;
				true
			}
			same => {
				drop(same);
				refill(&mut self.chunk, &mut self.source)
			}
		};
		*latest = Some(self.chunk.clone());
		more
	}
}

fn refill(chunk: &mut Arc<Chunk>, source: &mut dyn Read) -> bool {
	if !matches!(chunk.state, State::Fresh | State::Open) {
		return false;
	}
	write_buffer::flush();
	loop {
		if let Some(own) = Arc::get_mut(chunk) {
			own.drop_consumed();
			own.read_from(source);
			return true;
		}
		let (bytes, lines) = (chunk.bytes[..chunk.end].to_vec(), chunk.lines_dropped);
		*chunk = Chunk::new(bytes, chunk.cursor.swap(chunk.end, Relaxed), lines, chunk.state);
	}
}

impl Chunk {
	#[inline(never)]
	fn new(bytes: Vec<u8>, cursor: usize, lines_dropped: usize, state: State) -> Arc<Self> {
		let (cursor, end, non_digits) = (cursor.into(), bytes.len(), Vec::new());
		let mut chunk = Self { bytes, non_digits, cursor, end, lines_dropped, state };
		chunk.reserve(0);
		Arc::new(chunk)
	}

	#[inline(never)]
	fn reserve(&mut self, more: usize) {
		let groups = (self.end + more + MARGIN) / 64 + 1;
		if self.non_digits.len() < groups {
			self.bytes.resize(64 * groups, 0);
			self.non_digits.resize(groups, [0xff; 8]);
		}
	}

	fn mark_non_digits(&mut self, start: usize) {
		self.bytes[self.end] = 0;
		for group in start / 64..self.end / 64 + 1 {
			let bytes: &[u8; 64] = digits::window(&self.bytes, 64 * group);
			let part = |start: usize| (digits::non_digits(digits::window(bytes, start)) as u64) << start;
			self.non_digits[group] = (part(0) | part(16) | part(32) | part(48)).to_le_bytes();
		}
	}

	/// Keeps the byte before the cursor, which tells whether a line has begun.
	fn drop_consumed(&mut self) {
		let cursor = *self.cursor.get_mut();
		if cursor > MARGIN {
			self.lines_dropped += count_newlines(&self.bytes[MARGIN..cursor]);
			self.bytes.copy_within(cursor - 1..self.end, MARGIN - 1);
			self.end -= cursor - MARGIN;
			self.cursor = MARGIN.into();
			self.mark_non_digits(MARGIN);
		}
	}

	fn read_from(&mut self, source: &mut dyn Read) {
		let start = self.end;
		loop {
			self.reserve(READ_SIZE);
			match source.read(&mut self.bytes[self.end..self.end + READ_SIZE]) {
				Ok(0) => self.state = State::Ended,
				Ok(count) => self.end += count.min(READ_SIZE),
				Err(error) if error.kind() == ErrorKind::Interrupted => continue,
				Err(error) => self.state = State::Unreadable(error.kind()),
			}
			if let State::Fresh = self.state {
				self.state = State::Open;
				match self.bytes[MARGIN..self.end] {
					[0xef] | [0xef, 0xbb] | [0xfe | 0xff] => {
						self.state = State::Fresh;
						continue;
					}
					[0xef, 0xbb, 0xbf, ..] => {
						self.bytes.copy_within(MARGIN + 3..self.end, MARGIN);
						self.end -= 3;
					}
					[0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
						(self.state, self.end) = (State::Utf16, MARGIN);
					}
					_ => {}
				}
			}
			return self.mark_non_digits(start);
		}
	}
}

/// Sums in single bytes, which the compiler turns into vector code.
#[inline(never)]
fn count_newlines(bytes: &[u8]) -> usize {
	let in_piece = |piece: &[u8]| piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8);
	bytes.chunks(224).map(|piece| in_piece(piece) as usize).sum()
}
}
// endregion: read_buffer

// region: reader 134ea95d36579b27
#[rustfmt::skip]
#[allow(unused)]
mod reader {
//! Reads one value at a time, from stdin or any `Read`, and never waits for more than it needs.
//!
//! Bad input ends the program: the output so far, one line on stderr, exit code 1.
//! Reading costs O(bytes read), unless an item says otherwise.

pub use crate::integer_reader::{Readable, Reader};

use crate::integer_reader::is_blank;
use crate::write_buffer::fail;
use std::any::type_name;
use std::fs::File;
use std::io::Read;
use std::str::{self, FromStr};

impl Reader<File> {
	/// Reads a file, or ends the program if it cannot be opened.
	#[inline]
	pub fn open(path: &str) -> Self {
		Self::new(File::open(path).unwrap_or_else(|error| fail(&format!("{path}: {error}"))))
	}
}

impl<R: Read> Reader<R> {
	/// As `read`, but bad input is returned as its message.
	#[inline(always)]
	pub fn try_read<T: Readable>(&mut self) -> Result<T, String> {
		T::read_from(self)
	}

	/// A 1-based index, made 0-based. A 0 is bad input.
	#[inline(always)]
	pub fn index(&mut self) -> usize {
		self.read_in("a 1-based index", 1..=usize::MAX) - 1
	}

	/// The next `count` values.
	pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
		let mut values = room_for(count);
		for _ in 0..count {
			values.push(self.read());
		}
		values
	}

	/// All the values up to the end of input.
	pub fn rest<T: Readable>(&mut self) -> Vec<T> {
		std::iter::from_fn(|| (!self.is_done()).then(|| self.read())).collect()
	}

	/// The next token as any `FromStr` type, or the message for bad input.
	pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
		let length = self.token(usize::MAX);
		let text = str::from_utf8(&self.buffer.unread()[..length]).ok();
		let value = text.filter(|_| length > 0).and_then(|text| text.parse().ok());
		let name = || type_name::<T>().trim_start_matches("alloc::string::");
		let value = value.ok_or_else(|| self.mismatch(&name(), length))?;
		self.buffer.take(length + 1);
		Ok(value)
	}

	/// The next token's bytes, borrowed. They need not be UTF-8.
	pub fn word(&mut self) -> &[u8] {
		match self.token(usize::MAX) {
			0 => fail(&self.mismatch(&"a word", 0)),
			length => &self.buffer.take(length + 1)[..length],
		}
	}

	/// The next character that is not blank, even from the middle of a word.
	pub fn char(&mut self) -> char {
		self.skip_blanks();
		let first = self.buffer.unread().first().copied().unwrap_or(0);
		let width = first.leading_ones().clamp(1, 4) as usize;
		while self.buffer.unread().len() < width && self.buffer.refill() {}
		let text = self.buffer.unread().get(..width).and_then(|bytes| str::from_utf8(bytes).ok());
		let found = text.and_then(|text| text.chars().next());
		let length = self.buffer.unread().len().min(width);
		let found = found.unwrap_or_else(|| fail(&self.mismatch(&"a character", length)));
		self.buffer.take(width);
		found
	}

	/// The rest of the line, without its ending; the next line if a token just finished this one.
	pub fn line(&mut self) -> String {
		self.next_line().unwrap_or_else(|| fail(&self.mismatch(&"a line", 0)))
	}

	/// As `line`, but `None` at the end of input.
	pub fn next_line(&mut self) -> Option<String> {
		loop {
			let length = self.span(usize::MAX, |byte| byte == b'\n');
			let (bytes, cursor) = self.buffer.padded();
			let (line, is_begun) = (&bytes[cursor..cursor + length], bytes[cursor - 1] != b'\n');
			if self.buffer.unread().is_empty() && self.buffer.fault().is_none() {
				return None;
			}
			let is_spent = is_begun && line.iter().all(|&byte| is_blank(byte));
			let text = match str::from_utf8(line.strip_suffix(b"\r").unwrap_or(line)) {
				Ok(text) if self.buffer.fault().is_none() => (!is_spent).then(|| text.to_string()),
				_ => fail(&self.mismatch(&"a line of UTF-8", length)),
			};
			self.buffer.take(length + 1);
			if text.is_some() {
				return text;
			}
		}
	}
}

/// An empty vector sized for `count` items, within reason: the count may be bad input.
pub fn room_for<T>(count: usize) -> Vec<T> {
	Vec::with_capacity(count.min((1 << 26) / std::mem::size_of::<T>().max(1)))
}

macro_rules! parsed {
	($($type:ident)*) => {$(
		impl Readable for $type {
			fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
				reader.try_parse()
			}
		}
	)*};
}
parsed!(f32 f64 char String);

macro_rules! tuples {
	($(($($item:ident)*))*) => {$(
		impl<$($item: Readable),*> Readable for ($($item,)*) {
			#[inline(always)]
			fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
				Ok(($($item::read_from(reader)?,)*))
			}
		}
	)*};
}
tuples!((A B) (A B C) (A B C D));
}
// endregion: reader

// region: write_buffer d66aec9099336119
#[rustfmt::skip]
#[allow(unused)]
mod write_buffer {
//! The one queue behind stdout, and its failures.
//!
//! Each writer fills a page of its own, with no lock. One page at a time has the turn. A writer
//! that takes the turn first queues what the last one wrote, so output keeps its order.

use crate::at_exit;
use std::cell::UnsafeCell;
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{panic, process, slice, thread};

/// The bytes that one page holds.
pub const PAGE: usize = 1 << 16;

/// Only its `WriteBuffer` writes to a page, and only from `filled` on. The queue reads only
/// below `filled`, under its lock.
struct Page {
	bytes: Box<[UnsafeCell<u8>]>,
	filled: AtomicUsize,
	sent: AtomicUsize,
	/// `PAGE` while the page has the turn, else 0.
	limit: AtomicUsize,
}

// SAFETY: by the rule above, no byte is read and written at once.
unsafe impl Sync for Page {}

impl Page {
	/// Passes on, once, each byte that has been published.
	fn drain(&self, send: &mut dyn FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
		let (sent, filled) = (self.sent.load(Relaxed), self.filled.load(Acquire));
		self.sent.store(filled, Relaxed);
		// SAFETY: these bytes stay unchanged until `renew`, which the queue's lock keeps out.
		send(unsafe { slice::from_raw_parts(self.bytes.as_ptr().add(sent).cast(), filled - sent) })
	}
}

struct Queue {
	turn: Option<Arc<Page>>,
	waiting: Vec<u8>,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue { turn: None, waiting: Vec::new() });
static PRIVATE_BUFFERS: AtomicUsize = AtomicUsize::new(0);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

#[inline(never)]
fn queue() -> MutexGuard<'static, Queue> {
	QUEUE.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Small pieces wait for company, so that writers taking turns cost no system calls.
#[inline(never)]
fn enqueue(page: &Page, waiting: &mut Vec<u8>, may_wait: usize) -> io::Result<()> {
	page.drain(&mut |bytes| {
		if waiting.len() + bytes.len() < may_wait {
			waiting.extend_from_slice(bytes);
			return Ok(());
		}
		let outcome = io::stdout().write_all(waiting);
		waiting.clear();
		outcome.and_then(|()| io::stdout().write_all(bytes))
	})
}

/// A page of output, bound for stdout or for a private sink.
pub struct WriteBuffer<W: Write> {
	page: Arc<Page>,
	sink: Option<W>,
}

impl<W: Write> WriteBuffer<W> {
	/// A page for `sink`, or with `None` for stdout's queue. Allocates 64 KiB.
	pub fn new(sink: Option<W>) -> Self {
		let zeros = Box::into_raw(vec![0u8; PAGE].into_boxed_slice());
		// SAFETY: `UnsafeCell<u8>` has the layout of `u8`.
		let bytes = unsafe { Box::from_raw(zeros as *mut [UnsafeCell<u8>]) };
		if sink.is_some() {
			PRIVATE_BUFFERS.fetch_add(1, Relaxed);
		}
		let page = Page { bytes, filled: 0.into(), sent: 0.into(), limit: 0.into() };
		Self { page: Arc::new(page), sink }
	}

	/// Lends `room` bytes (at most `PAGE`) to `fill`, and keeps as many as it returns. O(1).
	#[inline(always)]
	pub fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
		assert!(room <= PAGE);
		let mut filled = self.page.filled.load(Relaxed);
		if filled + room > self.page.limit.load(Relaxed) {
			self.renew();
			filled = 0;
		}
		// SAFETY: the range lies within the page and is unpublished, so it is ours alone.
		let space =
			unsafe { slice::from_raw_parts_mut(self.page.bytes.as_ptr().add(filled) as *mut u8, room) };
		let used = fill(space).min(room);
		self.page.filled.store(filled + used, Release);
	}

	/// Empties the page and takes the turn.
	#[cold]
	#[inline(never)]
	fn renew(&mut self) {
		let page = &self.page;
		let reset = || {
			page.filled.store(0, Relaxed);
			page.sent.store(0, Relaxed);
			page.limit.store(PAGE, Relaxed);
		};
		at_exit::has_begun();
		if let Some(sink) = &mut self.sink {
			check(page.drain(&mut |bytes| sink.write_all(bytes)));
			return reset();
		}
		let mut queue = queue();
		let mut outcome = enqueue(page, &mut queue.waiting, PAGE / 4);
		if let Some(last) = queue.turn.replace(page.clone()) {
			last.limit.store(0, Relaxed);
			outcome = outcome.and(enqueue(&last, &mut queue.waiting, PAGE / 4));
		}
		reset();
		drop(queue);
		check(outcome);
	}

	/// Sends everything written so far. Costs a system call.
	pub fn flush(&mut self) {
		self.renew();
		match &mut self.sink {
			Some(sink) => check(sink.flush()),
			None => flush(),
		}
	}
}

impl<W: Write> Drop for WriteBuffer<W> {
	fn drop(&mut self) {
		self.flush();
		let is_last = self.sink.is_some() && PRIVATE_BUFFERS.fetch_sub(1, Relaxed) == 1;
		if is_last && HAS_FAILED.load(Relaxed) && thread::panicking() {
			process::exit(1);
		}
	}
}

#[inline(never)]
fn try_flush() -> io::Result<()> {
	if let Queue { turn: Some(page), waiting } = &mut *queue() {
		enqueue(page, waiting, 0)?;
	}
	io::stdout().flush()
}

/// Sends all that waits for stdout, whoever wrote it. Costs a system call if anything does.
pub fn flush() {
	check(try_flush());
}

/// A closed pipe means that nobody is listening, which is no fault. Any other is told, once.
/// A program that may be exiting already cannot `exit` again, and has only `abort` to fail with.
#[inline(never)]
fn settle(outcome: io::Result<()>, is_exiting: bool) {
	if let Err(error) = outcome {
		if error.kind() != ErrorKind::BrokenPipe && !HAS_FAILED.swap(true, Relaxed) {
			let _ = writeln!(io::stderr(), "cannot write the output: {error}");
			if is_exiting {
				process::abort();
			}
		}
		if !is_exiting {
			process::exit(HAS_FAILED.load(Relaxed) as i32);
		}
	}
}

#[inline(never)]
fn check(outcome: io::Result<()>) {
	settle(outcome, at_exit::has_begun());
}

/// Sends the output so far, prints `message` on stderr and exits with 1.
#[cold]
pub fn fail(message: &str) -> ! {
	struct ExitWhenDropped;
	impl Drop for ExitWhenDropped {
		fn drop(&mut self) {
			process::exit(1);
		}
	}
	flush();
	let _ = writeln!(io::stderr(), "{message}");
	HAS_FAILED.store(true, Relaxed);
	// Only their destructors can reach private sinks, so unwind until the last of those has run.
	if PRIVATE_BUFFERS.load(Relaxed) > 0 && cfg!(panic = "unwind") && !thread::panicking() {
		panic::resume_unwind(Box::new(ExitWhenDropped));
	}
	process::exit(1)
}

pub(crate) extern "C" fn flush_at_exit() {
	settle(try_flush(), true);
}
}
// endregion: write_buffer

// region: writer 2bb8f87d9017ad89
#[rustfmt::skip]
#[allow(unused)]
mod writer {
//! Writes one value at a time, to stdout or any `Write`, as `format!` would spell it.
//!
//! A closed pipe ends the program quietly, and any other failure with one line and exit code 1.
//! Writing costs O(bytes written), unless an item says otherwise.

pub use crate::integer_writer::{Writable, Writer};

use crate::write_buffer::{PAGE, fail};
use std::fmt;
use std::fs::File;
use std::io::{self, Write};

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

	/// Writes bytes as they are, where `put` would write them as numbers.
	#[inline]
	pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
		if bytes.len() > 16 {
			return self.long_bytes(bytes);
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
	fn long_bytes(&mut self, bytes: &[u8]) -> &mut Self {
		for piece in bytes.chunks(PAGE / 2) {
			self.buffer.append(piece.len(), |space| {
				space.copy_from_slice(piece);
				piece.len()
			});
		}
		self
	}

	/// Serves `write!` and `writeln!`, with no import. Fails only if a `Display` does.
	pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> io::Result<()> {
		fmt::write(self, arguments).map_err(|_| io::ErrorKind::Other.into())
	}
}

impl<W: Write> fmt::Write for Writer<W> {
	fn write_str(&mut self, text: &str) -> fmt::Result {
		self.bytes(text.as_bytes());
		Ok(())
	}
}

impl<W: Write> Write for Writer<W> {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		self.bytes(bytes);
		Ok(bytes.len())
	}

	fn flush(&mut self) -> io::Result<()> {
		self.buffer.flush();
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
		writer.integer(value < 0.0, whole + carries as u128, false);
		if decimals > 0 {
			writer.put('.').padded(if carries { 0 } else { fraction }, decimals);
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
	[] str: |text, out| out.bytes(text.as_bytes());
	[] String: |text, out| out.bytes(text.as_bytes());
	[T: Writable + ?Sized] &T: |value, out| T::write_to(value, out);
	[T: Writable] [T]: |items, out| out.join(items, ' ');
	[T: Writable] Vec<T>: |items, out| out.join(items, ' ');
	[T: Writable, const N: usize] [T; N]: |items, out| out.join(items, ' ');
	[A: Writable, B: Writable] (A, B): |t, out| out.put(&t.0).put(' ').put(&t.1);
	[A: Writable, B: Writable, C: Writable] (A, B, C): |t, out| out.put(((&t.0, &t.1), &t.2));
	[A: Writable, B: Writable, C: Writable, D: Writable] (A, B, C, D):
		|t, out| out.put(((&t.0, &t.1), (&t.2, &t.3)));
}
}
// endregion: writer
