use crate::{reader::Reader, writer::Writer};

fn main() {
    let mut text = Vec::new();
    let n: u32 = Reader::stdin().read();
    Writer::new(&mut text).line(n * n);
    Writer::stdout().bytes(&text);
}

// Pasted from chhapak's snippets
// region: avx2 trimmed bcf2e9e875856b2a 839327a77e8cff80 2024 4389b58cd59f29a4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod avx2 {
//! The run-time choice between AVX2 and portable code.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub(crate) mod lanes {
pub use std::arch::x86_64::{_mm256_and_si256 as and, _mm256_or_si256 as or, *};
use std::mem::transmute;

macro_rules! splat {
	($name:ident, $lane:ty, $count:literal) => {
		#[inline(always)]
		pub fn $name(value: $lane) -> __m256i {
			unsafe { transmute([value; $count]) }
		}
	};
}
splat!(bytes, u8, 32);
splat!(shorts, u16, 16);
splat!(ints, u32, 8);
splat!(longs, i64, 4);

#[inline(always)]
pub fn both_halves(bytes: &[u8; 16]) -> __m256i {
	unsafe { transmute([*bytes; 2]) }
}

#[inline(always)]
pub unsafe fn read<T, U>(place: *const U) -> T {
	place.cast::<T>().read_unaligned()
}

#[inline(always)]
pub unsafe fn write<T, U>(place: *mut U, value: T) {
	place.cast::<T>().write_unaligned(value)
}

#[inline(always)]
pub unsafe fn blanks(text: __m256i) -> __m256i {
	_mm256_cmpeq_epi8(_mm256_shuffle_epi8(both_halves(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0"), text), text)
}

#[inline(always)]
pub unsafe fn non_digits(text: __m256i) -> __m256i {
	_mm256_cmpgt_epi8(_mm256_sub_epi8(text, bytes(b'0' + 128)), bytes(128 + 9))
}

#[inline(always)]
pub unsafe fn times_e16(numbers: __m256i) -> __m256i {
	_mm256_slli_epi64(_mm256_mul_epu32(_mm256_madd_epi16(numbers, longs(125)), longs(1_220_703_125)), 16)
}

#[inline(always)]
pub unsafe fn four_digits(fours: __m256i) -> (__m256i, __m256i) {
	let hundreds = _mm256_mulhi_epu16(_mm256_srli_epi16(fours, 2), shorts(2622));
	let rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, shorts(100)));
	(two_digits(hundreds), two_digits(rest))
}

#[inline(always)]
pub unsafe fn two_digits(pairs: __m256i) -> __m256i {
	let tens = _mm256_srli_epi16(_mm256_mullo_epi16(pairs, shorts(103)), 10);
	let ones = _mm256_add_epi16(_mm256_slli_epi16(pairs, 8), bytes(b'0'));
	_mm256_sub_epi16(ones, _mm256_mullo_epi16(tens, shorts((10 << 8) - 1)))
}
}

#[inline]
pub fn is_available() -> bool {
	#[cfg(target_arch = "x86_64")]
	return is_x86_feature_detected!("avx2")
		&& is_x86_feature_detected!("bmi1")
		&& is_x86_feature_detected!("bmi2")
		&& is_x86_feature_detected!("popcnt");
	#[cfg(not(target_arch = "x86_64"))]
	false
}
}
// endregion: avx2

// region: reader trimmed e137fe890d81dcc1 839327a77e8cff80 2024 4389b58cd59f29a4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod reader {
//! An `Input` on stdin, a file, or any `Read`, even a borrowed one.
use crate::stdio::read_buffer::{ReadBuffer, Stream};
use crate::stdio::{Input};
use std::io::{self, Stdin, StdinLock};
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex};
use std::{any::type_name, marker::PhantomData};

#[repr(transparent)]
pub struct Reader<R = Stdin>(Input, PhantomData<R>);

fn on<R>(stream: Arc<Mutex<Stream>>) -> Reader<R> {
	Reader(Input { buffer: ReadBuffer::on(stream) }, PhantomData)
}

impl Reader {
	pub fn stdin() -> Self {
		on(Stream::stdin())
	}
}

fn is_stdin<R>() -> bool {
	[type_name::<Stdin>(), type_name::<StdinLock>()].contains(&type_name::<R>().trim_start_matches("&mut "))
}

impl<R> Deref for Reader<R> {
	type Target = Input;
	#[inline(always)]
	fn deref(&self) -> &Input {
		&self.0
	}
}

impl<R> DerefMut for Reader<R> {
	#[inline(always)]
	fn deref_mut(&mut self) -> &mut Input {
		&mut self.0
	}
}

impl<R> Drop for Reader<R> {
	fn drop(&mut self) {
		if !is_stdin::<R>() {
			self.0.buffer.lock().source = Box::new(io::empty());
		}
	}
}
}
// endregion: reader

// region: stdio trimmed 576c895a2aaf30b4 839327a77e8cff80 2024 4389b58cd59f29a4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod stdio {
//! The reader and the writer: `let (mut input, mut output) = streams();`
pub mod ending {
use std::sync::{Mutex, MutexGuard};

pub static EXIT: Mutex<fn(i32) -> !> = Mutex::new(std::process::exit);

macro_rules! declare {
	($edition_2024:expr, $abi:literal $functions:tt) => { unsafe extern $abi $functions };
	(_, $abi:literal $functions:tt) => { extern $abi $functions };
}

declare! { _, "C" {
	fn atexit(hook: extern "C" fn()) -> i32;
	fn _exit(code: i32) -> !;
}}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
	mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub fn register() {
	unsafe { atexit(flush) };
}

pub extern "C" fn flush() {
	super::write_buffer::flush_all();
}

pub fn warn(message: &str) {
	flush();
	eprintln!("{message}");
}

#[cold]
pub fn fail(message: &str, exit_code: i32) -> ! {
	warn(message);
	let exit = *lock(&EXIT);
	exit(exit_code)
}

pub fn stop(code: i32) -> ! {
	unsafe { _exit(code) }
}

#[cfg(windows)]
mod windows {
	use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

	const PROCESS_ENDS: u32 = 0;
	const PROCESS_STARTS: u32 = 1;
	const THREAD_STARTS: u32 = 2;

	macro_rules! hook {
		($edition_2024:expr, $hook:item) => {
			#[unsafe(link_section = ".CRT$XLC")]
			$hook
		};
		(_, $hook:item) => {
			#[link_section = ".CRT$XLC"]
			$hook
		};
	}

	hook!(
		_,
		#[used]
		static HOOK: extern "system" fn(usize, u32, usize) = on_event;
	);

	declare! { _, "system" {
		fn FlsAlloc(on_end: extern "system" fn(usize)) -> u32;
		fn FlsSetValue(slot: u32, value: usize) -> i32;
		fn GetModuleHandleA(name: *const u8) -> usize;
		fn GetProcAddress(module: usize, name: *const u8) -> Option<extern "system" fn() -> u8>;
	}}

	extern "system" fn on_event(_: usize, event: u32, _: usize) {
		static SLOT: AtomicU32 = AtomicU32::new(0);
		match event {
			PROCESS_ENDS => return super::flush(),
			PROCESS_STARTS => SLOT.store(unsafe { FlsAlloc(on_thread_end) }, Relaxed),
			THREAD_STARTS => {}
			_ => return,
		}
		unsafe { FlsSetValue(SLOT.load(Relaxed), 1) };
	}

	extern "system" fn on_thread_end(_: usize) {
		let (module, function) = ("ntdll\0".as_ptr(), "RtlDllShutdownInProgress\0".as_ptr());
		let is_exiting = unsafe { GetProcAddress(GetModuleHandleA(module), function) };
		if is_exiting.map_or(false, |is_exiting| is_exiting() != 0) {
			super::flush();
		}
	}
}
}
pub mod files {
use super::ending::{lock};
use super::write_buffer::{OUTLETS, Outlet, Shared, flush_all};
use std::io::{Write};

pub fn beside_stdout(sink: Box<dyn Write + Send>) -> Shared {
	Outlet::stdout();
	flush_all();
	let outlet = Outlet::of(sink);
	lock(&OUTLETS).push(outlet.clone());
	outlet
}
}
pub mod input {
use super::read_buffer::{END, LONG_RUN, Lane, ReadBuffer, Stream};
use super::token_queue::*;
use super::{Readable, ending};
use std::ops::{Range};
use std::{fmt::Display, str::FromStr, sync::atomic::Ordering::Relaxed};

pub const LONGEST_WORD: usize = 1 << 31;
const SHOWN: usize = 44;

pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}

pub struct Input {
	pub buffer: ReadBuffer,
}

impl Input {
	#[inline(always)]
	pub fn read<T: Readable>(&mut self) -> T {
		T::read_from(self).unwrap_or_else(|error| self.buffer.fail(error))
	}

	#[inline(always)]
	pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		let lane = &*self.buffer.lane;
		let index = lane.next();
		match lane.queue.value(index, is_signed::<T>()).map(T::try_from) {
			Some(Ok(value)) if low <= value && value <= high => {
				lane.head.store(index + 1, Relaxed);
				Ok(value)
			}
			_ => self.buffer.unqueued_integer(name, low, high),
		}
	}

	#[inline(always)]
	pub fn word(&mut self) -> &[u8] {
		match self.buffer.token(LONGEST_WORD, |_, token| Some(token)) {
			Some(token) => unsafe { self.buffer.lane.queue.text.get_unchecked(token) },
			None => self.buffer.refuse("a word"),
		}
	}

	pub fn bytes(&mut self) -> Vec<u8> {
		self.word().to_vec()
	}

	pub fn line(&mut self) -> String {
		self.next_line().unwrap_or_else(|| self.buffer.refuse("a line"))
	}

	pub fn next_line(&mut self) -> Option<String> {
		let line = self.buffer.lock().rest_of_line();
		line.unwrap_or_else(|error| self.buffer.fail(error))
	}
}

impl ReadBuffer {
	#[inline(always)]
	pub fn token<T>(
		&mut self,
		longest: usize,
		convert: impl FnOnce(&[u8], Range<usize>) -> Option<T>,
	) -> Option<T> {
		let mut index = self.lane.next();
		if index >= self.lane.queue.count {
			self.queue_more(longest, false)?;
			index = 0;
		}
		let Lane { queue, head } = &*self.lane;
		let token = unsafe {
			let mut start = *queue.ends.get_unchecked(index) as usize + 1;
			while is_blank(*queue.text.get_unchecked(start)) {
				start += 1;
			}
			start..*queue.ends.get_unchecked(index + 1) as usize
		};
		let value = convert(&queue.text, token)?;
		head.store(index + 1, Relaxed);
		Some(value)
	}

	#[cold]
	#[inline(never)]
	fn unqueued_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		if self.lane.next() >= self.lane.queue.count || self.lane.queue.credit == 0 {
			self.queue_more(LONG_RUN, true);
		}
		self.any_integer(name, low, high)
	}

	#[inline(always)]
	pub fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		let value = self.token(LONG_RUN, |text, token| {
			let quick = Queue::quick_integer(text, token.clone(), is_signed::<T>());
			let value = quick.map_or_else(|| parse(&text[token]), |value| value.try_into().ok());
			value.filter(|&value| low <= value && value <= high)
		});
		value.ok_or_else(|| self.refusal(&format_args!("{name} in {low}..={high}")))
	}

	#[cold]
	fn refusal(&mut self, expected: &dyn Display) -> String {
		let mut stream = self.lock();
		let length = stream.token(SHOWN + 1);
		stream.mismatch(expected, length)
	}

	fn refuse(&mut self, expected: &str) -> ! {
		let message = self.refusal(&expected);
		self.fail(message)
	}

	#[cold]
	pub fn fail(&self, message: String) -> ! {
		ending::fail(&message, self.exit_code)
	}
}

impl Stream {
	fn rest_of_line(&mut self) -> Result<Option<String>, String> {
		let length = self.span(usize::MAX, |byte| byte != b'\n');
		let is_begun = !matches!(self.text[self.cursor - 1], 0 | b'\n');
		if self.unread().is_empty() {
			return if self.stop.as_deref() == Some(END) {
				Ok(None)
			} else {
				Err(self.mismatch(&"a line", 0))
			};
		}
		let line: String =
			parse(&self.unread()[..length]).ok_or_else(|| self.mismatch(&"a line of UTF-8", length))?;
		self.consume(length + 1);
		if is_begun && line.bytes().all(is_blank) {
			return self.rest_of_line();
		}
		Ok(Some(line.strip_suffix('\r').unwrap_or(&line).into()))
	}

	pub fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
		let shown = self.unread()[..length.min(SHOWN)].escape_ascii();
		let more = if length > SHOWN { "..." } else { "" };
		match &self.stop {
			Some(stop) if length == 0 => format!("line {}: expected {expected}, found {stop}", self.line()),
			_ => format!("line {}: expected {expected}, found \"{shown}{more}\"", self.line()),
		}
	}
}

pub fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
	std::str::from_utf8(token).ok()?.parse().ok()
}

#[inline(always)]
fn is_signed<T: Integer>() -> bool {
	T::try_from(-1).is_ok()
}
}
pub mod number_queue {
pub const NUMBERS: usize = 256;
pub const NO_ENDING: u8 = 0;
pub const E16: u64 = 10u64.pow(16);

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Style {
	pub ending: u8,
	pub form: u8,
	pub text_end: u16,
}

impl Style {
	#[inline(always)]
	pub fn new(is_negative: bool, digits: usize, ending: u8) -> Self {
		Self { ending, form: 2 * (digits as u8 - 1) + is_negative as u8, text_end: 0 }
	}
}

pub struct Batch<'a> {
	pub numbers: &'a [u64],
	pub styles: &'a [Style],
	pub text: &'a [u8],
	pub text_start: usize,
}

impl Batch<'_> {
	#[inline(always)]
	pub fn text_before(&mut self, index: usize) -> &[u8] {
		let end = self.styles[index].text_end as usize;
		&self.text[std::mem::replace(&mut self.text_start, end)..end]
	}

	pub fn spell(mut self, page: &mut Vec<u8>) {
		for index in self.spell_quickly(page)..self.numbers.len() {
			let Style { ending, form, .. } = self.styles[index];
			page.extend_from_slice(self.text_before(index));
			let mut text = [b'0'; 22];
			let (mut number, mut start) = (self.numbers[index], 21);
			while number > 0 || 21 - start <= form as usize / 2 {
				start -= 1;
				text[start] += (number % 10) as u8;
				number /= 10;
			}
			(text[start - 1], text[21]) = (b'-', ending);
			page.extend_from_slice(&text[start - form as usize % 2..21 + (ending != NO_ENDING) as usize]);
		}
		page.extend_from_slice(&self.text[self.text_start..]);
	}
}

pub trait Unaided {
	fn spell_quickly(&mut self, _page: &mut Vec<u8>) -> usize {
		0
	}
}

impl Unaided for Batch<'_> {}
}
mod output {
use super::ending::lock;
use super::writable::Writable;
use super::write_buffer::{TEXT, WriteBuffer};

const SHORT: usize = 16;

pub struct Output {
	pub buffer: WriteBuffer,
}

impl Output {
	#[inline(always)]
	pub fn line(&mut self, value: impl Writable) -> &mut Self {
		value.write_ended(self, b'\n');
		self
	}

	#[inline(always)]
	pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
		if bytes.len() > SHORT {
			self.buffer.long_text(bytes);
		} else {
			self.buffer.append(
				SHORT,
				#[inline(always)]
				|space| copy_short(bytes, space),
			);
		}
		self
	}

	#[inline(always)]
	pub fn byte(&mut self, byte: u8) -> &mut Self {
		self.buffer.append(1, |space| {
			space[0] = byte;
			1
		});
		self
	}

	pub fn flush(&mut self) {
		lock(&self.buffer.outlet).flush();
	}
}

impl WriteBuffer {
	#[inline(never)]
	fn long_text(&mut self, text: &[u8]) {
		if text.len() > TEXT {
			return self.renew(text);
		}
		self.append(text.len(), |space| {
			space.copy_from_slice(text);
			text.len()
		});
	}
}

#[inline(always)]
fn copy_short(bytes: &[u8], space: &mut [u8]) -> usize {
	let length = bytes.len();
	let target = space[..length].as_mut_ptr();
	let copy = |start, count| unsafe {
		target.add(start).copy_from_nonoverlapping(bytes.as_ptr().add(start), count)
	};
	if length >= 4 {
		let step = length / 8 * 4;
		copy(0, 4);
		copy(step, 4);
		copy(length - 4 - step, 4);
		copy(length - 4, 4);
	} else if length > 0 {
		copy(0, 1);
		copy(length / 2, 1);
		copy(length - 1, 1);
	}
	length
}
}
pub mod read_buffer {
use super::ending::{self, lock, warn};
use super::token_queue::{MARGIN, Queue, SLOTS, is_blank};
use std::io::{self, ErrorKind, Read};
use std::sync::atomic::{AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard};

const READ_SIZE: usize = 1 << 17;
pub const LONG_RUN: usize = 1 << 20;
pub const END: &str = "the end of input";
const PARKED: usize = SLOTS - 1;

pub struct Lane {
	pub queue: Queue,
	pub head: AtomicUsize,
}

impl Lane {
	#[inline(always)]
	pub fn next(&self) -> usize {
		let index = self.head.load(Relaxed);
		if index <= PARKED { index } else { unsafe { std::hint::unreachable_unchecked() } }
	}
}

pub struct Stream {
	pub source: Box<dyn Read + Send>,
	pub text: Arc<Vec<u8>>,
	pub cursor: usize,
	end: usize,
	line: usize,
	pub stop: Option<String>,
	turn: Option<Arc<Lane>>,
	wanted: usize,
}

impl Stream {
	pub fn of(source: Box<dyn Read + Send>) -> Arc<Mutex<Self>> {
		let text = Arc::new(vec![0; 2 * MARGIN]);
		Arc::new(Mutex::new(Self {
			source,
			text,
			cursor: MARGIN,
			end: MARGIN,
			line: 0,
			stop: None,
			turn: None,
			wanted: 1,
		}))
	}

	pub fn stdin() -> Arc<Mutex<Self>> {
		static STDIN: Mutex<Option<Arc<Mutex<Stream>>>> = Mutex::new(None);
		lock(&STDIN).get_or_insert_with(|| Self::of(Box::new(io::stdin()))).clone()
	}

	pub fn unread(&self) -> &[u8] {
		&self.text[self.cursor..self.end]
	}

	pub fn consume(&mut self, count: usize) {
		self.cursor += count.min(self.end - self.cursor);
	}

	#[inline(never)]
	pub fn line(&self) -> usize {
		let mut line = self.line;
		for piece in self.text[MARGIN..self.cursor].chunks(224) {
			line += piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8) as usize;
		}
		line
	}

	fn refill(&mut self) {
		ending::flush();
		self.line = self.line();
		let text = Arc::make_mut(&mut self.text);
		text.copy_within(self.cursor - 1..self.end, MARGIN - 1);
		self.end -= self.cursor - MARGIN;
		self.cursor = MARGIN;
		text.resize(self.end + READ_SIZE + 2 * MARGIN, 0);
		match self.source.read(&mut text[self.end..][..READ_SIZE]) {
			Ok(0) => self.stop = Some(END.into()),
			Ok(count) => self.end += count,
			Err(error) if error.kind() == ErrorKind::Interrupted => {}
			Err(error) => (self.end, self.stop) = (MARGIN, Some(format!("{}", error.kind()))),
		}
		match text[MARGIN..self.end] {
			_ if self.line > 0 || self.stop.is_some() => {}
			[] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => return self.refill(),
			[0xef, 0xbb, 0xbf, ..] => {
				text.copy_within(MARGIN + 3..self.end, MARGIN);
				self.end -= 3;
			}
			[0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
				(self.end, self.stop) = (MARGIN, Some("UTF-16 text (save it as UTF-8)".into()));
			}
			_ => {}
		}
		text[self.end..][..2 * MARGIN].fill(0);
		text[self.end] = if self.stop.is_some() { b' ' } else { 0 };
		self.line = self.line.max(1);
	}

	pub fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
		let mut length = 0;
		while length < longest {
			match self.unread().get(length) {
				Some(&byte) if belong(byte) => length += 1,
				None if self.stop.is_none() => self.refill(),
				_ => break,
			}
		}
		length.min(self.unread().len())
	}

	pub fn gap(&mut self) -> usize {
		loop {
			match self.span(LONG_RUN, is_blank) {
				LONG_RUN => self.consume(LONG_RUN),
				length => return length,
			}
		}
	}

	#[inline(never)]
	pub fn token(&mut self, longest: usize) -> usize {
		let gap = self.gap();
		self.consume(gap);
		self.span(longest, |byte| !is_blank(byte))
	}
}

pub struct ReadBuffer {
	pub lane: Arc<Lane>,
	pub stream: Arc<Mutex<Stream>>,
	pub exit_code: i32,
}

impl ReadBuffer {
	pub fn on(stream: Arc<Mutex<Stream>>) -> Self {
		Self { lane: Arc::new(Lane { queue: Queue::empty(), head: PARKED.into() }), stream, exit_code: 1 }
	}

	pub fn lock(&mut self) -> MutexGuard<'_, Stream> {
		park(&self.stream, &mut self.lane)
	}

	#[cold]
	#[inline(never)]
	pub fn queue_more(&mut self, longest: usize, wants_values: bool) -> Option<()> {
		let mut stream = park(&self.stream, &mut self.lane);
		if !(1..longest).contains(&stream.token(longest)) {
			return None;
		}
		let Lane { queue, head } = Arc::get_mut(&mut self.lane)?;
		queue.text = stream.text.clone();
		queue.list(stream.cursor..stream.end + 1, stream.wanted, wants_values);
		*head.get_mut() = 0;
		stream.turn = Some(self.lane.clone());
		Some(())
	}
}

#[inline(never)]
fn park<'a>(stream: &'a Mutex<Stream>, own: &mut Arc<Lane>) -> MutexGuard<'a, Stream> {
	let mut stream = lock(stream);
	if let Some(lane) = stream.turn.take() {
		let head = lane.head.swap(PARKED, Relaxed);
		stream.cursor = stream.end.min(lane.queue.ends[head] as usize + 1);
		stream.wanted = 1 + 2 * head;
	}
	refuse_race(own);
	if Arc::ptr_eq(&own.queue.text, &stream.text) {
		Arc::get_mut(own).expect("it is parked").queue.text = Arc::default();
	}
	stream
}

fn refuse_race(lane: &Arc<Lane>) {
	if Arc::strong_count(lane) == 1 && lane.head.load(Acquire) != PARKED {
		warn("two threads read the input at the same time; let them take turns");
		ending::stop(1);
	}
}

impl Drop for ReadBuffer {
	fn drop(&mut self) {
		refuse_race(&self.lane);
	}
}
}
mod readable {
use super::{Input, token_queue::*};

pub trait Readable: Sized {
	fn read_from(input: &mut Input) -> Result<Self, String>;

	#[doc(hidden)]
	#[inline(always)]
	fn queued(_queue: &Queue, _index: usize) -> Option<Self> {
		None
	}
}

macro_rules! read_integers {
	($($type:ident)*) => {$(
		impl Readable for $type {
			#[inline(always)]
			fn read_from(input: &mut Input) -> Result<Self, String> {
				input.integer(stringify!($type), Self::MIN, Self::MAX)
			}

			#[inline(always)]
			fn queued(queue: &Queue, index: usize) -> Option<Self> {
				queue.value(index, Self::MIN != 0)?.try_into().ok()
			}
		}
	)*};
}
read_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
}
pub mod token_queue {
use std::{ops::Range, sync::Arc};

pub const MARGIN: usize = 64;
pub const SLOTS: usize = 512;
pub const BATCH: usize = SLOTS - 64;
pub const NO_SIGNED: i64 = i64::MIN;
pub const NO_UNSIGNED: u64 = u64::MAX;

#[inline]
pub fn is_blank(byte: u8) -> bool {
	byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}

#[repr(C, align(64))]
pub struct Queue {
	pub signed: [i64; SLOTS],
	pub unsigned: [u64; SLOTS],
	pub ends: [u32; SLOTS],
	pub count: usize,
	pub text: Arc<Vec<u8>>,
	pub credit: u8,
}

impl Queue {
	pub fn empty() -> Self {
		let (signed, unsigned) = ([NO_SIGNED; SLOTS], [NO_UNSIGNED; SLOTS]);
		Self { signed, unsigned, ends: [0; SLOTS], count: 0, text: Arc::default(), credit: 0 }
	}

	pub fn list(&mut self, range: Range<usize>, wanted: usize, wants_values: bool) {
		if self.credit == 1 {
			self.signed.fill(NO_SIGNED);
			self.unsigned.fill(NO_UNSIGNED);
		}
		self.credit = if wants_values { 16 } else { self.credit.saturating_sub(1) };
		self.ends[0] = range.start as u32 - 1;
		self.count = 0;
		if !self.list_quickly(range.clone(), wanted.min(BATCH)) {
			self.list_plainly(range, wanted.min(BATCH));
		}
		self.signed[self.count] = NO_SIGNED;
		self.unsigned[self.count] = NO_UNSIGNED;
	}

	fn list_plainly(&mut self, range: Range<usize>, wanted: usize) {
		let mut is_in_token = false;
		for (place, &byte) in (range.start as u32..).zip(&self.text[range]) {
			if is_in_token && is_blank(byte) {
				self.count += 1;
				self.ends[self.count] = place;
				if self.count == wanted {
					return;
				}
			}
			is_in_token = !is_blank(byte);
		}
	}

	#[inline(always)]
	pub fn value(&self, index: usize, is_signed: bool) -> Option<i128> {
		match is_signed {
			true if self.signed[index] != NO_SIGNED => Some(self.signed[index] as i128),
			false if self.unsigned[index] != NO_UNSIGNED => Some(self.unsigned[index] as i128),
			_ => None,
		}
	}
}

pub trait Unaided {
	fn list_quickly(&mut self, _range: Range<usize>, _wanted: usize) -> bool {
		false
	}

	fn quick_integer(_text: &[u8], _token: Range<usize>, _is_signed: bool) -> Option<i128> {
		None
	}
}

impl Unaided for Queue {}
}
mod writable {
use super::Output;
use super::number_queue::{NO_ENDING, Style};

pub trait Writable {
	fn write_to(&self, output: &mut Output);

	#[inline(always)]
	fn write_ended(&self, output: &mut Output, ending: u8) {
		self.write_to(output);
		end(output, ending);
	}
}

#[inline(always)]
pub fn end(output: &mut Output, ending: u8) {
	if ending != NO_ENDING {
		output.byte(ending);
	}
}

macro_rules! writable {
	([$($generics:tt)*] $type:ty: |$value:ident, $output:ident, $ending:ident| $body:expr) => {
		impl<$($generics)*> Writable for $type {
			#[inline(always)]
			fn write_to(&self, output: &mut Output) {
				self.write_ended(output, NO_ENDING);
			}

			#[inline(always)]
			fn write_ended(&self, $output: &mut Output, $ending: u8) {
				let $value = self;
				$body;
			}
		}
	};
}

macro_rules! write_integers {
	($($type:ident)*) => {$(
		writable!([] $type: |n, out, ending| {
			out.buffer.number(n.abs_diff(0) as u64, Style::new(*n < Self::default(), 1, ending))
		});
	)*};
}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
}
pub mod write_buffer {
use super::ending::{self, lock};
use super::number_queue::{Batch, NUMBERS, Style};
use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex};
use std::{cell::UnsafeCell, mem, slice};

pub const TEXT: usize = 1 << 14;
pub const PAGE: usize = 1 << 16;
const BYTE: usize = 1 << 16;

#[repr(C, align(64))]
struct Lane {
	numbers: UnsafeCell<[u64; NUMBERS]>,
	styles: UnsafeCell<[Style; NUMBERS]>,
	text: UnsafeCell<[u8; TEXT]>,
	filled: AtomicUsize,
	collected: AtomicUsize,
	limit: AtomicUsize,
}

unsafe impl Sync for Lane {}

pub struct Outlet {
	pub sink: Box<dyn Write + Send>,
	pub page: Vec<u8>,
	lanes: Vec<Arc<Lane>>,
}

pub type Shared = Arc<Mutex<Outlet>>;

pub static OUTLETS: Mutex<Vec<Shared>> = Mutex::new(Vec::new());

impl Outlet {
	pub fn of(sink: Box<dyn Write + Send>) -> Shared {
		Arc::new(Mutex::new(Self { sink, page: Vec::with_capacity(2 * PAGE), lanes: Vec::new() }))
	}

	pub fn stdout() -> Shared {
		let mut outlets = lock(&OUTLETS);
		if outlets.is_empty() {
			outlets.push(Self::of(Box::new(io::stdout())));
			ending::register();
		}
		outlets[0].clone()
	}

	#[inline(never)]
	fn collect(&mut self) {
		for lane in &self.lanes {
			let end = lane.filled.load(Acquire);
			let start = lane.collected.load(Relaxed);
			lane.collected.store(end, Relaxed);
			let batch = unsafe {
				Batch {
					numbers: &slice::from_raw_parts(lane.numbers.get().cast(), end % BYTE)[start % BYTE..],
					styles: &slice::from_raw_parts(lane.styles.get().cast(), end % BYTE)[start % BYTE..],
					text: slice::from_raw_parts(lane.text.get().cast(), end / BYTE),
					text_start: start / BYTE,
				}
			};
			batch.spell(&mut self.page);
		}
	}

	#[inline(never)]
	fn send(&mut self, least: usize) {
		if self.page.len() < least {
			return;
		}
		match self.sink.write_all(&self.page).and_then(|()| self.sink.flush()) {
			Ok(()) => self.page.clear(),
			Err(error) if error.kind() == ErrorKind::BrokenPipe => ending::stop(0),
			Err(error) => {
				eprintln!("cannot write the output: {error}");
				ending::stop(1)
			}
		}
	}

	pub fn flush(&mut self) {
		self.collect();
		self.send(1);
	}

	#[inline(never)]
	fn remove(&mut self, lane: &Arc<Lane>) {
		if let Some(index) = self.lanes.iter().position(|other| Arc::ptr_eq(other, lane)) {
			self.lanes.remove(index);
		}
	}
}

pub fn flush_all() {
	let mut outlets = lock(&OUTLETS);
	for index in (0..outlets.len()).rev() {
		lock(&outlets[index]).flush();
		if index > 0 && Arc::strong_count(&outlets[index]) == 1 {
			outlets.remove(index);
		}
	}
}

pub struct WriteBuffer {
	lane: Arc<Lane>,
	pub outlet: Shared,
}

impl WriteBuffer {
	pub fn on(outlet: Shared) -> Self {
		Self { lane: Arc::new(unsafe { mem::zeroed() }), outlet }
	}

	#[inline(always)]
	pub fn number(&mut self, magnitude: u64, style: Style) {
		let mut mark = self.lane.filled.load(Relaxed);
		if mark % BYTE >= self.lane.limit.load(Relaxed) {
			self.renew(&[]);
			mark = 0;
		}
		let lane = &*self.lane;
		unsafe {
			*lane.numbers.get().cast::<u64>().add(mark % BYTE) = magnitude;
			*lane.styles.get().cast::<Style>().add(mark % BYTE) =
				Style { text_end: (mark / BYTE) as u16, ..style };
		}
		lane.filled.store(mark + 1, Release);
	}

	#[inline(always)]
	pub fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
		assert!(room <= TEXT);
		let mut mark = self.lane.filled.load(Relaxed);
		if mark / BYTE + room > self.lane.limit.load(Relaxed) * (TEXT / NUMBERS) {
			self.renew(&[]);
			mark = 0;
		}
		let lane = &*self.lane;
		let space = unsafe { slice::from_raw_parts_mut(lane.text.get().cast::<u8>().add(mark / BYTE), room) };
		lane.filled.store(mark + fill(space).min(room) * BYTE, Release);
	}

	#[cold]
	#[inline(never)]
	pub fn renew(&mut self, text: &[u8]) {
		let mut outlet = lock(&self.outlet);
		outlet.collect();
		outlet.send(PAGE);
		outlet.lanes.iter().for_each(|lane| lane.limit.store(0, Relaxed));
		outlet.remove(&self.lane);
		outlet.lanes.push(self.lane.clone());
		self.lane.filled.store(0, Relaxed);
		self.lane.collected.store(0, Relaxed);
		self.lane.limit.store(NUMBERS, Relaxed);
		for piece in text.chunks(PAGE) {
			outlet.page.extend_from_slice(piece);
			outlet.send(PAGE);
		}
	}
}

impl Drop for WriteBuffer {
	fn drop(&mut self) {
		let mut outlet = lock(&self.outlet);
		outlet.flush();
		outlet.remove(&self.lane);
	}
}
}

pub use input::{Input};
pub use output::Output;
pub use readable::Readable;
}
// endregion: stdio

// region: vector_io trimmed 985555a6ce807b9b 839327a77e8cff80 2024 4389b58cd59f29a4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod vector_io {
//! Makes `stdio` faster with AVX2. All works without this block.
#[cfg(target_arch = "x86_64")]
mod numerals {
use crate::stdio::token_queue::Queue;
use std::arch::x86_64::*;
use std::ops::Range;

const WIDTH: usize = 16;

impl Queue {
	#[inline]
	pub fn quick_integer(text: &[u8], token: Range<usize>, is_signed: bool) -> Option<i128> {
		let is_negative = is_signed & (text[token.start] == b'-');
		let count = token.len() - is_negative as usize;
		let limb =
			|after: usize| Some(digits_before(text, token.end - after, WIDTH.min(count - after))? as i128);
		let size = match count {
			1..=16 => limb(0)?,
			17..=32 => limb(16)? * 10i128.pow(16) + limb(0)?,
			33..=38 => limb(32)? * 10i128.pow(32) + limb(16)? * 10i128.pow(16) + limb(0)?,
			_ => return None,
		};
		let sign = -(is_negative as i128);
		Some((size ^ sign) - sign)
	}
}

#[inline(always)]
fn digits_before(text: &[u8], end: usize, count: usize) -> Option<u64> {
	let last = &text[end - WIDTH..end];
	(outside(last, b'0', b'9') as u32 >> (WIDTH - count) == 0).then(|| value(last, count))
}

#[inline(always)]
fn outside(text: &[u8], low: u8, high: u8) -> u16 {
	unsafe {
		let bytes = _mm_loadu_si128(text[..WIDTH].as_ptr().cast());
		let shifted = _mm_sub_epi8(bytes, _mm_set1_epi8((low ^ 128) as i8));
		_mm_movemask_epi8(_mm_cmpgt_epi8(shifted, _mm_set1_epi8(i8::MIN + (high - low) as i8))) as u16
	}
}

#[inline(always)]
fn value(text: &[u8], count: usize) -> u64 {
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
}
}
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod read {
use crate::avx2::lanes::*;
use crate::stdio::token_queue::{BATCH, NO_SIGNED, NO_UNSIGNED, Queue};
use std::mem::{MaybeUninit, replace};
use std::ops::Range;

static PLACES: [[u32; 4]; 256] = {
	let (mut table, mut bits) = ([[0; 4]; 256], 1usize);
	while bits < 256 {
		let [second, third, fourth, _] = table[bits & (bits - 1)];
		table[bits] = [bits.trailing_zeros(), second, third, fourth];
		bits += 1;
	}
	table
};

#[derive(Clone, Copy)]
struct Block {
	start: u32,
	odd: u32,
	marks: u64,
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub unsafe fn list(queue: &mut Queue, Range { mut start, end }: Range<usize>, wanted: usize) {
	let text = queue.text[..end + 64].as_ptr();
	let mut blocks = MaybeUninit::<[Block; BATCH + 1]>::uninit();
	let blocks = blocks.as_mut_ptr().cast::<Block>();
	let (mut kept, mut count, mut solid_before) = (0, 0, 0);
	let (mut any_strays, mut any_signs, mut carry) = (0, 0, 0);
	while start < end && count < wanted {
		let [low, high]: [__m256i; 2] = read(text.add(start));
		let solid = !bits(blanks(low), blanks(high));
		let follows_solid = solid << 1 | solid_before;
		let mut block = Block { start: start as u32, odd: 0, marks: !solid & follows_solid };
		if queue.credit > 0 {
			let strays = solid & bits(non_digits(low), non_digits(high));
			any_strays |= strays;
			if any_strays != 0 {
				let signs = bits(minuses(low), minuses(high)) & !follows_solid;
				let sum = solid as u128 + (strays ^ signs) as u128 + carry;
				block.odd = _pext_u64(sum as u64, block.marks) as u32;
				carry = sum >> 64;
				any_signs |= signs;
			}
		}
		if block.marks != 0 {
			*blocks.add(kept) = block;
			kept += 1;
			count += block.marks.count_ones() as usize;
		}
		solid_before = solid >> 63;
		start += 64;
	}
	*blocks.add(kept) = Block { start: 0, odd: 0, marks: 0 };
	queue.count = count;
	list_ends(blocks, kept, count > 4 * kept, queue.ends.as_mut_ptr().add(1));
	if queue.credit == 0 {
		return;
	}
	convert(queue, any_signs != 0);
	let mut first = 0;
	for index in 0..if any_strays == 0 { 0 } else { kept } {
		let Block { mut odd, marks, .. } = *blocks.add(index);
		while odd != 0 {
			queue.signed[first + odd.trailing_zeros() as usize] = NO_SIGNED;
			queue.unsigned[first + odd.trailing_zeros() as usize] = NO_UNSIGNED;
			odd &= odd - 1;
		}
		first += marks.count_ones() as usize;
	}
}

#[inline(always)]
unsafe fn bits(low: __m256i, high: __m256i) -> u64 {
	_mm256_movemask_epi8(low) as u32 as u64 | (_mm256_movemask_epi8(high) as u64) << 32
}

#[inline(always)]
unsafe fn minuses(text: __m256i) -> __m256i {
	_mm256_cmpeq_epi8(text, bytes(b'-'))
}

#[inline(always)]
unsafe fn list_ends(blocks: *const Block, count: usize, is_dense: bool, mut first: *mut u32) {
	let mut next = *blocks;
	for index in 1..count + 1 {
		let Block { start, mut marks, .. } = replace(&mut next, blocks.add(index).read_volatile());
		let mut slot = first;
		first = first.add(marks.count_ones() as usize);
		for byte in 0..if is_dense { 8 } else { 0 } {
			let bits = (marks >> (8 * byte)) as u8;
			let places = _mm_add_epi32(_mm_set1_epi32(8 * byte), read(&PLACES[bits as usize]));
			write(slot, _mm_add_epi32(_mm_set1_epi32(start as i32), places));
			slot = slot.add(bits.count_ones() as usize);
		}
		while !is_dense && marks != 0 {
			for _ in 0..4 {
				slot.write_volatile(start + marks.trailing_zeros());
				slot = slot.add(1);
				marks &= marks.wrapping_sub(1);
			}
		}
	}
	write(first, [*first.sub(1); 4]);
}

#[inline(always)]
unsafe fn convert(queue: &mut Queue, has_signs: bool) {
	let (text, ends) = (queue.text.as_ptr(), queue.ends.as_ptr().add(1));
	let (signed, unsigned) = (queue.signed.as_mut_ptr(), queue.unsigned.as_mut_ptr());
	let mut any_long = longs(0);
	for group in 0..(queue.count + 3) / 4 {
		let first = 4 * group;
		let (even, odd) = tails(text, ends.add(first));
		let eights = _mm256_madd_epi16(_mm256_packus_epi32(fours(even), fours(odd)), ints(1 << 16 | 10_000));
		let sizes =
			_mm256_add_epi64(_mm256_mul_epu32(eights, longs(100_000_000)), _mm256_srli_epi64(eights, 32));
		any_long = or(any_long, _mm256_cmpgt_epi64(spans(ends.add(first)), longs(17)));
		write(signed.add(first), sizes);
		write(unsigned.add(first), sizes);
	}
	let is_long = _mm256_movemask_epi8(any_long) != 0;
	for group in 0..if is_long || has_signs { (queue.count + 3) / 4 } else { 0 } {
		let first = 4 * group;
		let ends = ends.add(first);
		let (mut sizes, mut signs) = (read(unsigned.add(first)), longs(0));
		if is_long {
			let heads = heads(text, ends);
			sizes = with_heads(sizes, heads, spans(ends));
			signs = minuses(heads);
		}
		let mut values = sizes;
		let mut unfit = sizes;
		if has_signs {
			let (even, odd) = tails(text, ends);
			signs = or(signs, _mm256_packs_epi16(minuses(even), minuses(odd)));
			let is_negative = _mm256_xor_si256(_mm256_cmpeq_epi64(signs, longs(0)), longs(-1));
			let less = _mm256_add_epi64(sizes, is_negative);
			values = _mm256_xor_si256(less, is_negative);
			unfit = or(unfit, less);
			sizes = or(sizes, is_negative);
		}
		write(
			signed.add(first),
			_mm256_blendv_epi8(values, longs(NO_SIGNED), _mm256_cmpgt_epi64(longs(0), unfit)),
		);
		write(unsigned.add(first), sizes);
	}
}

#[inline(always)]
unsafe fn spans(ends: *const u32) -> __m256i {
	_mm256_cvtepu32_epi64(_mm_sub_epi32(read(ends), read(ends.sub(1))))
}

#[inline(always)]
unsafe fn tails(text: *const u8, ends: *const u32) -> (__m256i, __m256i) {
	let distances = both_halves(&[16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
	let [first, second, third, fourth] = before(text, ends, 16);
	let own_even = _mm256_cmpgt_epi8(_mm256_shuffle_epi8(spans(ends), bytes(0)), distances);
	let own_odd = _mm256_cmpgt_epi8(_mm256_shuffle_epi8(spans(ends), bytes(8)), distances);
	(and(_mm256_set_m128i(third, first), own_even), and(_mm256_set_m128i(fourth, second), own_odd))
}

#[inline(always)]
unsafe fn heads(text: *const u8, ends: *const u32) -> __m256i {
	let [first, second, third, fourth] = before(text, ends, 24);
	let spare_bits = _mm256_slli_epi64(_mm256_sub_epi64(longs(25), spans(ends)), 3);
	and(_mm256_set_epi64x(fourth, third, second, first), _mm256_sllv_epi64(longs(-1), spare_bits))
}

#[inline(always)]
unsafe fn before<T>(text: *const u8, ends: *const u32, back: usize) -> [T; 4] {
	let at = |token: usize| read(text.add(*ends.add(token) as usize - back));
	[at(0), at(1), at(2), at(3)]
}

#[inline(always)]
unsafe fn fours(text: __m256i) -> __m256i {
	let pairs = _mm256_maddubs_epi16(_mm256_subs_epu8(text, bytes(b'0')), shorts(1 << 8 | 10));
	_mm256_madd_epi16(pairs, ints(1 << 16 | 100))
}

#[inline(always)]
unsafe fn with_heads(sizes: __m256i, heads: __m256i, spans: __m256i) -> __m256i {
	let heads = _mm256_shuffle_epi32(fours(heads), 0b10_11_00_01);
	let is_unfit = or(_mm256_cmpgt_epi64(heads, longs(1843)), _mm256_cmpgt_epi64(spans, longs(25)));
	or(_mm256_add_epi64(sizes, times_e16(heads)), is_unfit)
}
}
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod write {
use crate::avx2::lanes::*;
use crate::stdio::number_queue::{Batch, E16, NO_ENDING, NUMBERS, Style};
use std::mem::{MaybeUninit, size_of};
use std::ops::BitOr;
use std::ptr::addr_of;

const E8: u64 = 100_000_000;

#[repr(C)]
struct Group {
	drafts: [__m256i; 4],
	tails: __m256i,
	heads: __m256i,
	non_zeros: [i32; 4],
}

#[target_feature(enable = "avx2,bmi1")]
pub unsafe fn spell(batch: &mut Batch, page: &mut Vec<u8>) -> usize {
	let count = batch.numbers.len().min(batch.styles.len()).min(NUMBERS) / 4;
	let mut groups = MaybeUninit::<[Group; NUMBERS / 4]>::uninit();
	let groups = groups.as_mut_ptr().cast::<Group>();
	let is_long = batch.numbers.iter().fold(0, u64::bitor) >= 1 << 53;
	for index in 0..count {
		let mut tails = read(batch.numbers.as_ptr().add(4 * index));
		if is_long {
			let heads = estimate::<32, 85>(tails, E16);
			((*groups.add(index)).heads, tails) = corrected(tails, heads, times_e16(heads), E16);
		}
		let high = estimate::<22, 58>(tails, E8);
		let (high, low) = corrected(tails, high, _mm256_mul_epu32(high, longs(E8 as i64)), E8);
		(*groups.add(index)).tails = or(high, _mm256_slli_epi64(low, 32));
	}
	for index in 0..count {
		let eights = (*groups.add(index)).tails;
		let reciprocal = longs((1 << 40) / 10_000 + 1);
		let even = _mm256_srli_epi64(_mm256_mul_epu32(eights, reciprocal), 32);
		let odd = _mm256_mul_epu32(_mm256_srli_epi64(eights, 32), reciprocal);
		let high = _mm256_srli_epi32(_mm256_blend_epi32(even, odd, 0b1010_1010), 8);
		let low = _mm256_sub_epi16(eights, _mm256_mullo_epi16(high, shorts(10_000)));
		(*groups.add(index)).tails = or(high, _mm256_slli_epi32(low, 16));
	}
	for index in 0..count {
		let group = groups.add(index);
		let (even, odd) = as_text((*group).tails);
		if is_long {
			let (even_heads, odd_heads) = as_text(_mm256_slli_epi64((*group).heads, 48));
			set_drafts(group, [0, 2], even_heads, even);
			set_drafts(group, [1, 3], odd_heads, odd);
		} else {
			set_drafts(group, [0, 1], even, odd);
		}
	}
	page.reserve(batch.text.len() + 128 * (count + 1));
	let copy = if is_long { copy::<u32> } else { copy::<u16> };
	let end = copy(batch, groups, count, page.as_mut_ptr().add(page.len()));
	page.set_len(end as usize - page.as_ptr() as usize);
	4 * count
}

#[inline(always)]
unsafe fn estimate<const DROPPED: i32, const SHIFT: i32>(numbers: __m256i, divisor: u64) -> __m256i {
	let reciprocal = longs(((1 << SHIFT) / divisor as u128) as i64);
	let product = _mm256_mul_epu32(_mm256_srli_epi64::<DROPPED>(numbers), reciprocal);
	_mm256_srl_epi64(product, _mm_cvtsi32_si128(SHIFT - DROPPED))
}

#[inline(always)]
unsafe fn corrected(
	numbers: __m256i,
	estimate: __m256i,
	product: __m256i,
	divisor: u64,
) -> (__m256i, __m256i) {
	let rest = _mm256_sub_epi64(numbers, product);
	let is_short = _mm256_cmpgt_epi64(rest, longs(divisor as i64 - 1));
	(_mm256_sub_epi64(estimate, is_short), _mm256_sub_epi64(rest, and(is_short, longs(divisor as i64))))
}

#[inline(always)]
unsafe fn as_text(fours: __m256i) -> (__m256i, __m256i) {
	let (high, low) = four_digits(fours);
	(_mm256_unpacklo_epi16(high, low), _mm256_unpackhi_epi16(high, low))
}

#[inline(always)]
unsafe fn set_drafts(group: *mut Group, places: [usize; 2], first: __m256i, second: __m256i) {
	let halves =
		[_mm256_permute2x128_si256(first, second, 0x20), _mm256_permute2x128_si256(first, second, 0x31)];
	for half in 0..2 {
		(*group).drafts[places[half]] = halves[half];
		(*group).non_zeros[places[half]] = _mm256_movemask_epi8(_mm256_cmpgt_epi8(halves[half], bytes(b'0')));
	}
}

#[target_feature(enable = "avx2,bmi1")]
unsafe fn copy<Mask: Copy + Into<u32>>(
	batch: &mut Batch,
	groups: *const Group,
	count: usize,
	mut target: *mut u8,
) -> *mut u8 {
	let width = 8 * size_of::<Mask>();
	let is_plain = batch.text.len() == batch.text_start
		&& batch.styles.iter().fold(0, |any, style| any | style.form) == 0;
	for index in 0..count {
		let masks: [Mask; 4] = read(addr_of!((*groups.add(index)).non_zeros));
		let styles: [Style; 4] = read(batch.styles.as_ptr().add(4 * index));
		for place in 0..4 {
			let Style { ending, form, text_end } = styles[place];
			let mut kept = masks[place].into() | 1 << (width - 1);
			if !is_plain {
				if text_end as usize != batch.text_start {
					let text = batch.text_before(4 * index + place);
					target.copy_from_nonoverlapping(text.as_ptr(), text.len());
					target = target.add(text.len());
				}
				*target = b'-';
				target = target.add(form as usize % 2);
				kept |= 1 << (width - 1 - form as usize / 2);
			}
			let zeros = kept.trailing_zeros() as usize;
			target.copy_from_nonoverlapping(groups.add(index).cast::<u8>().add(place * width + zeros), width);
			target = target.add(width - zeros);
			*target = ending;
			target = target.add((ending != NO_ENDING) as usize);
		}
	}
	target
}
}

use crate::stdio::{number_queue::Batch, token_queue::Queue};
use std::ops::Range;

impl Queue {
	pub fn list_quickly(&mut self, range: Range<usize>, wanted: usize) -> bool {
		#[cfg(target_arch = "x86_64")]
		if crate::avx2::is_available() {
			unsafe { read::list(self, range, wanted) };
			return true;
		}
		false
	}
}

impl Batch<'_> {
	pub fn spell_quickly(&mut self, page: &mut Vec<u8>) -> usize {
		#[cfg(target_arch = "x86_64")]
		if self.numbers.len() >= 4 && crate::avx2::is_available() {
			return unsafe { write::spell(self, page) };
		}
		0
	}
}
}
// endregion: vector_io

// region: writer trimmed e0ae2f6b272d1564 839327a77e8cff80 2024 4389b58cd59f29a4
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod writer {
//! An `Output` on stdout, a file, or any `Write`, even a borrowed one.
use crate::stdio::Output;
use crate::stdio::ending::{EXIT, lock};
use crate::stdio::files::{beside_stdout};
use crate::stdio::write_buffer::{Outlet, Shared, WriteBuffer};
use std::io::{self, BufWriter, Stdout, StdoutLock, Write};
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::Relaxed};
use std::{any::type_name, fs::File, marker::PhantomData, mem, panic, process, thread};

pub struct Writer<W = Stdout>(Output, PhantomData<W>);

fn on<W>(outlet: Shared) -> Writer<W> {
	Writer(Output { buffer: WriteBuffer::on(outlet) }, PhantomData)
}

#[derive(PartialEq)]
enum Sink {
	Stdout,
	File,
	Other,
}

impl Sink {
	fn of<W>() -> Self {
		let plain = [type_name::<Stdout>(), type_name::<StdoutLock>()];
		let buffered = [type_name::<BufWriter<Stdout>>(), type_name::<BufWriter<StdoutLock>>()];
		let lent = type_name::<W>().trim_start_matches("&mut ");
		if plain.contains(&lent) || buffered.contains(&lent) {
			Self::Stdout
		} else if [type_name::<File>(), type_name::<BufWriter<File>>()].contains(&type_name::<W>()) {
			Self::File
		} else {
			Self::Other
		}
	}
}

impl Writer {
	pub fn stdout() -> Self {
		on(Outlet::stdout())
	}
}

impl<W: Write> Writer<W> {
	pub fn new(mut sink: W) -> Self {
		let _ = sink.flush();
		let sink = unsafe { mem::transmute::<Box<dyn Write + '_>, Box<dyn Write + Send>>(Box::new(sink)) };
		match Sink::of::<W>() {
			Sink::Stdout => on(Outlet::stdout()),
			Sink::File => on(beside_stdout(sink)),
			Sink::Other => {
				OTHER_SINKS.fetch_add(1, Relaxed);
				*lock(&EXIT) = exit_by_unwinding;
				on(Outlet::of(sink))
			}
		}
	}
}

static OTHER_SINKS: AtomicUsize = AtomicUsize::new(0);
static EXIT_CODE: AtomicI32 = AtomicI32::new(0);

fn exit_by_unwinding(code: i32) -> ! {
	struct ExitWhenDropped;
	impl Drop for ExitWhenDropped {
		fn drop(&mut self) {
			process::exit(EXIT_CODE.load(Relaxed));
		}
	}
	if OTHER_SINKS.load(Relaxed) > 0 && cfg!(panic = "unwind") && !thread::panicking() {
		EXIT_CODE.store(code, Relaxed);
		panic::resume_unwind(Box::new(ExitWhenDropped));
	}
	process::exit(code)
}

impl<W> Drop for Writer<W> {
	fn drop(&mut self) {
		if Sink::of::<W>() == Sink::Other {
			self.0.flush();
			lock(&self.0.buffer.outlet).sink = Box::new(io::sink());
			let is_last = OTHER_SINKS.fetch_sub(1, Relaxed) == 1;
			if is_last && EXIT_CODE.load(Relaxed) != 0 && thread::panicking() {
				process::exit(EXIT_CODE.load(Relaxed));
			}
		}
	}
}

impl<W> Deref for Writer<W> {
	type Target = Output;
	#[inline(always)]
	fn deref(&self) -> &Output {
		&self.0
	}
}

impl<W> DerefMut for Writer<W> {
	#[inline(always)]
	fn deref_mut(&mut self) -> &mut Output {
		&mut self.0
	}
}
}
// endregion: writer
