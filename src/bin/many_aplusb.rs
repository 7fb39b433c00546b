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

// Pasted from chhapak's snippets
// region: avx2 trimmed ce552f4ee6b4574e 0a6f8b8854189134 2024 b4d730519c065b38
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
	false
}
}
// endregion: avx2

// region: stdio trimmed e357826a43a921bf 0a6f8b8854189134 2024 b4d730519c065b38
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod stdio {
//! The reader and the writer, which `streams()` gives.
mod arrived {
use super::read_buffer::{END, Stream};
use super::{Input, ending, token_queue::is_blank};

impl Input {
	pub fn warn_of_leftovers(&mut self) {
		let mut stream = self.buffer.lock();
		let gap = stream.run(0, is_blank);
		stream.consume(gap);
		if let length @ 1.. = stream.run(0, |byte| !is_blank(byte)) {
			ending::warn(&format!("warning: {}", stream.mismatch(&END, length)));
		}
	}
}

impl Stream {
	pub fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
		known + self.unread().iter().skip(known).take_while(|&&byte| belong(byte)).count()
	}
}
}
mod checked {
use super::{Input, Integer};
use std::{ops::RangeInclusive};

impl Input {
	#[inline(always)]
	pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
		self.integer(name, *range.start(), *range.end()).unwrap_or_else(|error| self.buffer.fail(error))
	}

	#[inline(always)]
	pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		self.buffer.next_integer(name, low, high)
	}
}
}
pub mod ending {
use super::*;

macro_rules! declare {
	($edition_2024:expr, $abi:literal $functions:tt) => { unsafe extern $abi $functions };
	(_, $abi:literal $functions:tt) => { extern $abi $functions };
}

declare! { _, "C" {
	pub fn atexit(hook: extern "C" fn()) -> i32;
	fn _exit(code: i32) -> !;
}}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
	mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

#[cfg(unix)]
pub(super) fn descriptor(number: i32) -> mem::ManuallyDrop<std::fs::File> {
	mem::ManuallyDrop::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(number) })
}

pub fn warn(message: &str) {
	flush_all();
	eprintln!("{message}");
}

#[cold]
pub fn fail(message: &str, exit_code: i32) -> ! {
	warn(message);
	std::process::exit(exit_code)
}

pub fn stop(code: i32) -> ! {
	unsafe { _exit(code) }
}

#[cfg(windows)]
mod windows {
	use std::sync::atomic::{AtomicU32, Ordering::*};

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
			PROCESS_ENDS => return super::flush_all(),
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
			super::flush_all();
		}
	}
}
}
pub mod input {
use super::{read_buffer::Lane, *};

const SHOWN: usize = 44;

pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}

pub struct Input {
	pub buffer: ReadBuffer,
}

impl ReadBuffer {
	#[inline(always)]
	pub(super) fn token<T>(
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
		let token = unsafe { place(&queue.text, &queue.ends, index) };
		let value = convert(&queue.text, token)?;
		head.store(index + 1, Relaxed);
		Some(value)
	}

	#[inline(always)]
	pub fn next_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
		let lane = &*self.lane;
		let index = lane.next();
		match lane.queue.value(index, is_signed::<T>()).map(T::try_from) {
			Some(Ok(value)) if low <= value && value <= high => {
				lane.head.store(index + 1, Relaxed);
				Ok(value)
			}
			_ => self.unqueued_integer(name, low, high),
		}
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
			let quick = integer(text, token.clone(), is_signed::<T>());
			let value = quick.map_or_else(|| parse(&text[token]), |value| value.try_into().ok());
			value.filter(|&value| low <= value && value <= high)
		});
		value.ok_or_else(move || self.refusal(&format_args!("{name} in {low}..={high}")))
	}

	#[cold]
	fn refusal(&mut self, expected: &dyn Display) -> String {
		let mut stream = self.lock();
		let length = stream.token(SHOWN + 1);
		stream.mismatch(expected, length)
	}

	#[cold]
	pub fn fail(&self, message: String) -> ! {
		fail(&message, self.exit_code)
	}
}

impl Stream {
	pub fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
		let shown = self.unread()[..length.min(SHOWN)].escape_ascii();
		let more = if length > SHOWN { "..." } else { "" };
		let token = format!("\"{shown}{more}\"");
		let found = self.stop.as_ref().filter(|_| length == 0).unwrap_or(&token);
		format!("line {}: expected {expected}, found {found}", self.line())
	}
}

pub fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
	T::from_str(std::str::from_utf8(token).ok()?).ok()
}

fn is_signed<T: Integer>() -> bool {
	T::try_from(-1).is_ok()
}
}
pub mod number_queue {
use super::*;

pub const NUMBERS: usize = 256;
pub const NO_ENDING: u8 = 0;

static RECIPROCALS: [u128; 32] = {
	let mut table = [0; 32];
	let mut index = 1;
	while index < 20 {
		table[index] = u128::MAX / POWERS[index] as u128 + 1;
		index += 1;
	}
	table
};

static THREES: [[u8; 4]; 1000] = {
	let mut table = [[0; 4]; 1000];
	let mut n = 0;
	while n < 1000 {
		table[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, 0];
		n += 1;
	}
	table
};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Style {
	pub ending: u8,
	pub form: u8,
	pub text_end: u16,
}

impl Style {
	#[inline]
	pub fn new(is_negative: bool, width: usize, ending: u8) -> Self {
		Self { ending, form: 2 * (width as u8 - 1) + is_negative as u8, text_end: 0 }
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
		&self.text[mem::replace(&mut self.text_start, end)..end]
	}

	pub(super) fn spell(mut self, page: &mut Vec<u8>) {
		#[cfg(target_arch = "x86_64")]
		if self.numbers.len() >= 4 && crate::avx2::is_available() {
			let done = unsafe { crate::vector_io::write::spell(&mut self, page) };
			self.numbers = &self.numbers[done..];
			self.styles = &self.styles[done..];
		}
		self.spell_plainly(page);
		page.extend_from_slice(&self.text[self.text_start..]);
	}

	fn spell_plainly(&mut self, page: &mut Vec<u8>) {
		const ROOM: usize = 40;
		let (mut counts, mut most) = ([0; NUMBERS], 0);
		for (index, &number) in self.numbers.iter().enumerate() {
			counts[index] = length_of(number).max(self.styles[index].form / 2 + 1);
			most = most.max(counts[index]);
		}
		let mut end = page.len();
		page.resize(end + self.text.len() - self.text_start + 22 * self.numbers.len() + ROOM, 0);
		let bytes = &mut page[..];
		for (index, &number) in self.numbers.iter().enumerate() {
			let Style { ending, form, text_end } = self.styles[index];
			if text_end as usize != self.text_start {
				let text = self.text_before(index);
				bytes[end..end + text.len()].copy_from_slice(text);
				end += text.len();
			}
			let space = &mut bytes[end..end + ROOM];
			let signs = form as usize % 2;
			space[0] = b'-';
			space[signs] = b'1';
			let is_long = counts[index] == 20;
			let rest = number - POWERS[19] * is_long as u64;
			let (start, count) = (signs + is_long as usize, (counts[index] - is_long as u8) as usize % 32);
			let mut fraction = (RECIPROCALS[count].wrapping_mul(rest as u128) >> 64) as u64 + 1;
			for group in 0..7 {
				let product = fraction as u128 * 1000;
				space[start + 3 * group..][..4].copy_from_slice(&THREES[(product >> 64) as usize]);
				fraction = product as u64;
				if group == 3 && most <= 12 {
					break;
				}
			}
			space[start + count] = ending;
			end += start + count + (ending != NO_ENDING) as usize;
		}
		page.truncate(end);
	}
}

fn length_of(number: u64) -> u8 {
	let guess = ((64 - number.leading_zeros()) * 1233) >> 12;
	guess as u8 + (number >= POWERS[guess as usize]) as u8
}
}
pub mod numerals {
use super::*;

const EACH: u64 = u64::MAX / 255;
pub const LIMB: usize = 16;

pub const POWERS: [u64; 32] = {
	let mut powers = [1; 32];
	let mut index = 1;
	while index < 20 {
		powers[index] = powers[index - 1] * 10;
		index += 1;
	}
	powers
};

pub static KEEP: [u8; 56] = {
	let mut keep = [255; 56];
	let mut index = 0;
	while index < 24 {
		keep[index] = 0;
		index += 1;
	}
	keep
};

#[inline]
pub fn word(text: &[u8], start: usize) -> u64 {
	u64::from_le_bytes(text[start..start + 8].try_into().unwrap())
}

#[inline(always)]
pub fn digits(text: &[u8], end: usize, count: usize, words: usize) -> Option<u64> {
	const LARGEST_HEAD: u64 = 1843;
	let tail = &text[end - 24..end];
	let mut strays = 0;
	let mut eight = |start: usize| {
		let ones = (word(tail, start) ^ (b'0' as u64 * EACH)) & word(&KEEP, count % 32 + start);
		strays |= ones | ones.wrapping_add(118 * EACH);
		let twos = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
		let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
		fours.wrapping_mul(10_000 << 32 | 1) >> 32
	};
	let mut size = eight(16);
	if words > 1 {
		size += eight(8) * POWERS[8];
	}
	if words > 2 {
		size = size.wrapping_add(Some(eight(0)).filter(|&head| head <= LARGEST_HEAD)? * POWERS[16]);
	}
	(strays & (128 * EACH) == 0 && count.wrapping_sub(1) < 24).then_some(size)
}

#[inline(always)]
fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
	#[cfg(target_arch = "x86_64")]
	return crate::vector_io::read::limb(text, end, count);
	digits(text, end, count, 2)
}

#[inline]
pub fn integer(text: &[u8], token: Range<usize>, is_signed: bool) -> Option<i128> {
	let is_negative = is_signed & (text[token.start] == b'-');
	let count = token.len() - is_negative as usize;
	let limb = |after: usize, count| Some(limb(text, token.end - after, count)? as i128);
	let unit = POWERS[LIMB] as i128;
	let size = match count {
		1..=16 => limb(0, count)?,
		17..=32 => limb(16, count - 16)? * unit + limb(0, LIMB)?,
		33..=38 => limb(32, count - 32)? * (unit * unit) + limb(16, LIMB)? * unit + limb(0, LIMB)?,
		_ => return None,
	};
	let sign = -(is_negative as i128);
	Some((size ^ sign) - sign)
}
}
pub mod outlet {
use super::{write_buffer::Lane, *};

pub const PAGE: usize = 1 << 17;

pub type Shared = Arc<Mutex<Outlet>>;

pub static OUTLETS: Mutex<Vec<Weak<Mutex<Outlet>>>> = Mutex::new(Vec::new());
pub static WAITING: AtomicUsize = AtomicUsize::new(0);
static FAILURE: AtomicI32 = AtomicI32::new(-1);

#[derive(Default)]
pub struct Outlet {
	sink: Option<Box<dyn Write + Send>>,
	is_stdout: bool,
	is_unflushed: bool,
	pub page: Vec<u8>,
	pub(super) lanes: Vec<Arc<Lane>>,
}

impl Outlet {
	pub fn of(sink: Option<Box<dyn Write + Send>>) -> Shared {
		let outlet = Self { sink, page: Vec::with_capacity(2 * PAGE), ..Self::default() };
		let outlet = Arc::new(Mutex::new(outlet));
		let mut outlets = lock(&OUTLETS);
		if outlets.is_empty() {
			unsafe { atexit(flush_all) };
		}
		outlets.push(Arc::downgrade(&outlet));
		outlet
	}

	pub fn stdout() -> Shared {
		static STDOUT: Mutex<Option<Shared>> = Mutex::new(None);
		let open = || {
			let outlet = Self::of(Some(stdout()));
			lock(&outlet).is_stdout = true;
			outlet
		};
		lock(&STDOUT).get_or_insert_with(open).clone()
	}

	#[inline(never)]
	pub(super) fn collect(&mut self) {
		for lane in &self.lanes {
			lane.move_to(&mut self.page);
		}
	}

	#[inline(never)]
	pub(super) fn send(&mut self, unit: usize) {
		let length = self.page.len() / unit * unit;
		if let (Some(sink), 1..) = (&mut self.sink, length) {
			let outcome = sink.write_all(&self.page[..length]);
			self.is_unflushed = !self.is_stdout || self.page[length - 1] != b'\n';
			self.page.drain(..length);
			self.check(outcome);
		}
	}

	fn flush_sink(&mut self) {
		if let (Some(sink), true) = (&mut self.sink, mem::take(&mut self.is_unflushed)) {
			let outcome = sink.flush();
			self.check(outcome);
		}
	}

	fn check(&mut self, outcome: io::Result<()>) {
		if let Err(error) = outcome {
			let is_failure = !self.is_stdout || error.kind() != ErrorKind::BrokenPipe;
			if is_failure {
				eprintln!("cannot write the output: {error}");
			}
			FAILURE.fetch_max(is_failure as i32, Relaxed);
			self.sink = None;
		}
	}
}

pub(super) fn flush_one(outlet: &Shared) {
	drain(outlet);
	end_if_failed();
}

pub(super) fn end_if_failed() {
	if FAILURE.load(Relaxed) >= 0 {
		flush_all();
	}
}

pub extern "C" fn flush_all() {
	let mut index = 0;
	while let Some(outlet) = { lock(&OUTLETS).get(index).map(Weak::upgrade) } {
		outlet.iter().for_each(drain);
		index += 1;
	}
	if let code @ 0.. = FAILURE.load(Relaxed) {
		stop(code);
	}
}

fn drain(outlet: &Shared) {
	let outlet = &mut *lock(outlet);
	outlet.collect();
	outlet.send(1);
	outlet.flush_sink();
}

fn stdout() -> Box<dyn Write + Send> {
	#[cfg(unix)]
	return Box::new(&**Box::leak(Box::new(descriptor(1))));
	Box::new(io::stdout())
}
}
pub mod output {
use super::*;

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
	pub fn byte(&mut self, byte: u8) -> &mut Self {
		self.buffer.append([byte], 1, |text, space| space[0] = text[0]);
		self
	}
}
}
pub mod read_buffer {
use super::*;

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
	pub may_wait: bool,
	pub(super) text: Arc<Vec<u8>>,
	pub(super) cursor: usize,
	end: usize,
	line: usize,
	pub stop: Option<String>,
	turn: Option<Arc<Lane>>,
	wanted: usize,
}

impl Stream {
	pub fn of(source: Box<dyn Read + Send>) -> Arc<Mutex<Self>> {
		Arc::new(Mutex::new(Self {
			source,
			may_wait: true,
			text: vec![0; 2 * MARGIN].into(),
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
		let open = || {
			let stream = Self::of(Box::new(io::stdin()));
			#[cfg(target_os = "linux")]
			if io::Seek::stream_position(&mut &*descriptor(0)).is_ok() {
				lock(&stream).may_wait = false;
			}
			stream
		};
		lock(&STDIN).get_or_insert_with(open).clone()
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
		self.line = self.line();
		let text = Arc::make_mut(&mut self.text);
		text.copy_within(self.cursor - 1..self.end, MARGIN - 1);
		self.end -= self.cursor - MARGIN;
		self.cursor = MARGIN;
		text.resize(self.end + READ_SIZE + 2 * MARGIN, 0);
		WAITING.fetch_add(self.may_wait as usize, Relaxed);
		if self.may_wait {
			flush_all();
		}
		let arrived = self.source.read(&mut text[self.end..][..READ_SIZE]);
		WAITING.fetch_sub(self.may_wait as usize, Relaxed);
		match arrived {
			Ok(0) => self.stop = Some(END.into()),
			Ok(count) => self.end += count.min(READ_SIZE),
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
	pub(super) lane: Arc<Lane>,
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
		stop(1);
	}
}

impl Drop for ReadBuffer {
	fn drop(&mut self) {
		refuse_race(&self.lane);
	}
}
}
pub mod token_queue {
use super::*;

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

	pub(super) fn list(&mut self, range: Range<usize>, wanted: usize, wants_values: bool) {
		if self.credit == 1 {
			self.signed.fill(NO_SIGNED);
			self.unsigned.fill(NO_UNSIGNED);
		}
		self.credit = if wants_values { 16 } else { self.credit.saturating_sub(1) };
		self.ends[0] = range.start as u32 - 1;
		self.list_ends(range, wanted.min(BATCH));
		self.signed[self.count] = NO_SIGNED;
		self.unsigned[self.count] = NO_UNSIGNED;
	}

	fn list_ends(&mut self, range: Range<usize>, wanted: usize) {
		#[cfg(target_arch = "x86_64")]
		if crate::avx2::is_available() {
			return unsafe { crate::vector_io::read::list(self, range, wanted) };
		}
		let text = &self.text[..];
		let (mut start, mut count, mut solid_before) = (range.start, 0, 0);
		while start < range.end && count < wanted {
			let solid = !blanks(&text[start..start + 64]);
			let mut marks = !solid & (solid << 1 | solid_before);
			let mut slot = count + 1;
			count += marks.count_ones() as usize;
			while marks != 0 {
				for end in &mut self.ends[slot..slot + 4] {
					*end = start as u32 + marks.trailing_zeros();
					marks &= marks.wrapping_sub(1);
				}
				slot += 4;
			}
			solid_before = solid >> 63;
			start += 64;
		}
		self.count = count;
		if self.credit > 0 {
			self.convert();
		}
	}

	fn convert(&mut self) {
		let text = &self.text[..];
		let count = self.count.min(SLOTS - 1);
		let mut lengths = 0;
		for index in 0..count {
			lengths |= self.ends[index + 1] - self.ends[index] - 2;
		}
		let words = (lengths as usize / 8 + 1).min(3);
		for index in 0..count {
			let Range { start, end } = unsafe { place(text, &self.ends, index) };
			let sign = -((text[start] == b'-') as i64);
			let (mut signed, mut unsigned) = (NO_SIGNED, NO_UNSIGNED);
			if let Some(size) = digits(text, end, end - start - -sign as usize, words) {
				unsigned = size | sign as u64;
				signed = if size as i64 >= 0 { (size as i64 ^ sign) - sign } else { NO_SIGNED };
			}
			(self.signed[index], self.unsigned[index]) = (signed, unsigned);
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

#[inline(always)]
pub(super) unsafe fn place(text: &[u8], ends: &[u32], index: usize) -> Range<usize> {
	unsafe {
		let mut start = *ends.get_unchecked(index) as usize + 1;
		while is_blank(*text.get_unchecked(start)) {
			start += 1;
		}
		start..*ends.get_unchecked(index + 1) as usize
	}
}

#[inline(always)]
fn blanks(text: &[u8]) -> u64 {
	const GATHER: u64 = 0x0102_0408_1020_4080;
	let mut flags = [0; 64];
	for index in 0..64 {
		flags[index] = ((text[index] == b' ') | (text[index].wrapping_sub(b'\t') < 5)) as u8;
	}
	let mut bits = 0;
	for byte in 0..8 {
		bits |= word(&flags, 8 * byte).wrapping_mul(GATHER) >> 56 << (8 * byte);
	}
	bits
}
}
mod writable {
use super::*;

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
			out.buffer.numbers([(n.abs_diff(0) as u64, Style::new(*n < Self::default(), 1, ending))])
		});
	)*};
}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
}
pub mod write_buffer {
use super::*;

pub const TEXT: usize = 1 << 14;
const BYTE: usize = 1 << 16;

pub static BEFORE_TURN: Mutex<fn()> = Mutex::new(|| {});

#[repr(C, align(64))]
pub(super) struct Lane {
	numbers: UnsafeCell<[u64; NUMBERS]>,
	styles: UnsafeCell<[Style; NUMBERS]>,
	text: UnsafeCell<[u8; TEXT]>,
	filled: AtomicUsize,
	collected: AtomicUsize,
	limit: AtomicUsize,
}

unsafe impl Sync for Lane {}

impl Lane {
	pub fn move_to(&self, page: &mut Vec<u8>) {
		self.limit.store(0, Relaxed);
		let end = self.filled.load(Acquire);
		let start = self.collected.load(Relaxed);
		self.collected.store(end, Relaxed);
		let batch = unsafe {
			Batch {
				numbers: &slice::from_raw_parts(self.numbers.get().cast(), end % BYTE)[start % BYTE..],
				styles: &slice::from_raw_parts(self.styles.get().cast(), end % BYTE)[start % BYTE..],
				text: slice::from_raw_parts(self.text.get().cast(), end / BYTE),
				text_start: start / BYTE,
			}
		};
		batch.spell(page);
	}

	#[inline(always)]
	unsafe fn push(&self, mark: usize, numbers: &[(u64, Style)]) {
		for (place, &(size, style)) in (mark % BYTE..).zip(numbers) {
			unsafe {
				*self.numbers.get().cast::<u64>().add(place) = size;
				*self.styles.get().cast::<Style>().add(place) =
					Style { text_end: (mark / BYTE) as u16, ..style };
			}
		}
		self.filled.store(mark + numbers.len(), Release);
	}
}

pub struct WriteBuffer {
	lane: Arc<Lane>,
	pub(super) outlet: Shared,
}

impl WriteBuffer {
	pub fn on(outlet: Shared) -> Self {
		Self { lane: Arc::new(unsafe { mem::zeroed() }), outlet }
	}

	#[inline(always)]
	pub(super) fn numbers<const N: usize>(&mut self, numbers: [(u64, Style); N]) {
		let mark = self.lane.filled.load(Relaxed);
		if mark % BYTE + N > self.lane.limit.load(Relaxed) {
			return self.renew(&{ numbers }, &[]);
		}
		unsafe { self.lane.push(mark, &numbers) };
	}

	#[inline(always)]
	pub(super) fn append(&mut self, text: impl AsRef<[u8]>, room: usize, copy: fn(&[u8], &mut [u8])) {
		let lane = &*self.lane;
		let mark = lane.filled.load(Relaxed);
		if mark / BYTE + room > lane.limit.load(Relaxed) * (TEXT / NUMBERS) {
			return self.renew(&[], { text }.as_ref());
		}
		let text = text.as_ref();
		copy(text, unsafe { slice::from_raw_parts_mut(lane.text.get().cast::<u8>().add(mark / BYTE), room) });
		lane.filled.store(mark + text.len() * BYTE, Release);
	}

	#[cold]
	#[inline(never)]
	pub(super) fn renew(&mut self, numbers: &[(u64, Style)], text: &[u8]) {
		let before_turn = *lock(&BEFORE_TURN);
		before_turn();
		let mut outlet = lock(&self.outlet);
		outlet.collect();
		outlet.send(PAGE);
		for piece in text.chunks(PAGE) {
			outlet.page.extend_from_slice(piece);
			outlet.send(PAGE);
		}
		outlet.lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));
		outlet.lanes.push(self.lane.clone());
		self.lane.collected.store(0, Relaxed);
		self.lane.limit.store(NUMBERS, Relaxed);
		unsafe { self.lane.push(0, numbers) };
		drop(outlet);
		if WAITING.load(Relaxed) > 0 {
			flush_one(&self.outlet);
		}
		end_if_failed();
	}
}

impl Drop for WriteBuffer {
	fn drop(&mut self) {
		flush_one(&self.outlet);
		lock(&self.outlet).lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));
	}
}
}

pub use input::{Input, Integer};
pub use output::Output;
pub use writable::Writable;

use std::fmt::{Arguments, Display};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::{cell::UnsafeCell, mem, ops::Range, slice, str::FromStr};
use {ending::*, number_queue::*, numerals::*, outlet::*, read_buffer::*, token_queue::*, write_buffer::*};

pub fn streams() -> (Input, Output) {
	(Input { buffer: ReadBuffer::on(Stream::stdin()) }, Output { buffer: WriteBuffer::on(Outlet::stdout()) })
}
}
// endregion: stdio

// region: vector_io trimmed 2974e98b59be70f1 0a6f8b8854189134 2024 b4d730519c065b38
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod vector_io {
//! Makes `stdio` faster, mostly with AVX2.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod read {
use crate::avx2::lanes::*;
use crate::stdio::{numerals::*, token_queue::*};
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

#[inline(always)]
pub fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
	let [last, keep] = [&text[end - LIMB..end], &KEEP[8 + count..][..LIMB]];
	unsafe {
		let values = _mm_xor_si128(read(last.as_ptr()), _mm_set1_epi8(b'0' as i8));
		let ones = _mm_and_si128(values, read(keep.as_ptr()));
		if _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(118))) != 0 {
			return None;
		}
		let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
		let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
		let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
		let both = _mm_cvtsi128_si64(eights) as u64;
		Some(both as u32 as u64 * 100_000_000 + (both >> 32))
	}
}
}
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod write {
use crate::avx2::lanes::*;
use crate::stdio::number_queue::*;
use std::mem::{MaybeUninit, size_of};
use std::{ops::BitOr, ptr::addr_of};

const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;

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
	let forms = batch.styles.iter().fold(0, |any, style| any | style.form);
	let is_plain = batch.text.len() == batch.text_start && forms == 0;
	let is_long = batch.numbers.iter().fold(0, u64::bitor) >= 1 << 53 || forms >= 2 * 16;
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
	let end = copy(batch, groups, count, is_plain, page.as_mut_ptr().add(page.len()));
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
	is_plain: bool,
	mut target: *mut u8,
) -> *mut u8 {
	let width = 8 * size_of::<Mask>();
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
}
// endregion: vector_io
