//! Game Of Chance: Codeforces Gym 102129 H, 3 s, 512 MB.
//! <https://codeforces.com/gym/102129/problem/H>
//!
//! Each turn shows a random x in 1..=m. The chooser takes it and gives up the choice, or gives it
//! away and keeps the choice. If the choice is worth d, that is x - d or d - x, so in the limit d
//! is the mean of |x - d|. With k = floor(d) and j = m - k, that equation is linear:
//!
//! ```text
//! d = k + (j(j+1) - m(m+1)/2) / 2j,   for the least j that makes the numerator non-negative.
//! ```
//!
//! k is close to m(1 - 1/sqrt 2), so a fixed-point guess and one correction find it. A block of
//! queries shares one modular inversion, so each query costs O(1).

use crate::avx2::vectorised;
use crate::block_divide::divide_block;
use crate::block_read::read_block;
use crate::block_write::write_lines;
use crate::stdio::streams;

const MODULUS: u32 = 1_000_000_007;
const BLOCK: usize = 4097;

fn main() {
    let (mut input, mut output) = streams();
    let mut left = input.read_in("t", 1..=usize::MAX);
    let [mut block, mut numerators, mut denominators] = [[0; BLOCK]; 3];
    while left > 0 {
        let queries = read_block(&mut input, "m", 3..=1_000_000_000, &mut block[..left.min(BLOCK)]);
        let count = queries.len();
        vectorised(
            #[inline(always)]
            || solve(queries, &mut numerators[..count], &mut denominators[..count]),
        );
        write_lines(&mut output, queries);
        left -= count;
    }
    input.warn_of_leftovers();
}

/// Replaces each m with its d, modulo the prime. The other two slices are room to work in.
#[inline(always)]
fn solve(queries: &mut [u32], numerators: &mut [u32], denominators: &mut [u32]) {
    for (index, query) in queries.iter_mut().enumerate() {
        (*query, numerators[index], denominators[index]) = mixed_fraction(*query);
    }
    divide_block::<MODULUS>(numerators, denominators);
    for (query, fraction) in queries.iter_mut().zip(numerators) {
        let sum = *query + *fraction;
        *query = sum.min(sum.wrapping_sub(MODULUS));
    }
}

/// d as its whole part, numerator and denominator.
#[inline(always)]
fn mixed_fraction(m: u32) -> (u32, u32, u32) {
    // 2^32 (1 - 1/sqrt 2), rounded down: the guess is k, or one short.
    let guess = ((m as u64 * 1_257_966_796) >> 32) as u32;
    let j = m - guess;
    // The true value is below 2^32, so wrapping arithmetic finds it.
    let triangle = (m | 1).wrapping_mul((m + 1) / 2);
    let numerator = j.wrapping_mul(j + 1).wrapping_sub(triangle);
    if numerator >= 2 * j { (guess + 1, numerator - 2 * j, 2 * j - 2) } else { (guess, numerator, 2 * j) }
}

// region: avx2 trimmed e2eaba41557b1b90 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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

#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
	#[cfg(target_arch = "x86_64")]
	if is_available() {
		#[target_feature(enable = "avx2")]
		unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
			work()
		}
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
		unsafe { values[..8].as_ptr().cast::<__m256i>().read_unaligned() }
	}

	#[inline(always)]
	pub fn lanes(vector: __m256i) -> [u32; 8] {
		unsafe { transmute(vector) }
	}
}
}
// endregion: avx2

// region: block_divide trimmed 59299561c75c2d3c 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod block_divide {
//! Many divisions modulo a prime for the price of one inversion: with AVX2, 32 at a time.
use crate::{avx2::vectorised, modular::Mod};

const LANES: usize = 32;

#[track_caller]
pub fn divide_block<const P: u32>(values: &mut [u32], divisors: &[u32]) {
	assert_eq!(values.len(), divisors.len(), "each value needs one divisor");
	let times_radix = |number: u32| Mod::<P>::new((number as u64) << if P == 2 { 0 } else { 32 }).value();
	let products = sweep::<P, LANES, false>(values, divisors, [1; LANES]);
	let (rest, mut inverses) = (values.len() / LANES * LANES, [times_radix(1); LANES]);
	let product = sweep::<P, 1, false>(&mut values[rest..], &divisors[rest..], [1]);
	let [product] = sweep::<P, 1, false>(&mut inverses, &products, product);
	let inverse = Mod::<P>::new(product.into()).inverse().value();
	let inverse = sweep::<P, 1, true>(&mut inverses, &products, [times_radix(inverse)]);
	sweep::<P, 1, true>(&mut values[rest..], &divisors[rest..], inverse);
	sweep::<P, LANES, true>(values, divisors, inverses);
}

fn sweep<const P: u32, const N: usize, const BACK: bool>(
	values: &mut [u32],
	divisors: &[u32],
	factors: [u32; N],
) -> [u32; N] {
	vectorised(
		#[inline(always)]
		|| {
			let (mut factors, rows) = (factors, values.len() / N);
			for step in 0..rows {
				let start = N * if BACK { rows - 1 - step } else { step };
				let divisors: [u32; N] = divisors[start..][..N].try_into().unwrap();
				for (lane, value) in values[start..][..N].iter_mut().enumerate() {
					*value = multiply::<P>(*value, factors[lane]);
					factors[lane] = multiply::<P>(divisors[lane], factors[lane]);
				}
			}
			factors
		},
	)
}

#[inline(always)]
fn multiply<const P: u32>(a: u32, b: u32) -> u32 {
	if P == 2 {
		return a & b;
	}
	let high = |a: u32, b: u32| ((a as u64 * b as u64) >> 32) as u32;
	let multiple = b.wrapping_mul(P.wrapping_pow((1 << 31) - 1)).wrapping_mul(a);
	let signed = high(a, b).wrapping_sub(high(multiple, P));
	signed.min(signed.wrapping_add(P))
}
}
// endregion: block_divide

// region: block_read trimmed 813299229c6ad6c9 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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

// region: block_write trimmed ccd3d67009da97ae 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod block_write {
//! Writes many numbers at once: with AVX2, eight at a time and with no branch on their lengths.
use crate::spelling::{Printer, Sink};

const PIECE: usize = 256;

pub fn write_lines<S: Sink>(output: &mut Printer<S>, numbers: &[u32]) {
	write_block(output, numbers, &[]);
}

pub fn write_block(output: &mut Printer<impl Sink>, numbers: &[u32], endings: &[u8]) {
	let count = if endings.is_empty() { numbers.len() } else { numbers.len().min(endings.len()) };
	let done = if crate::avx2::is_available() { count / 8 * 8 } else { 0 };
	for (index, piece) in numbers[..done].chunks(PIECE).enumerate() {
		let endings = endings.get(index * PIECE..).unwrap_or(&[]);
		output.buffer.append(11 * PIECE + 16, |space| unsafe { vector::spell(piece, endings, space) });
	}
	for (index, &number) in numbers.iter().enumerate().skip(done) {
		output.narrow_integer(false, number.into());
		output.byte(*endings.get(index).unwrap_or(&b'\n'));
	}
}

#[cfg(not(target_arch = "x86_64"))]
mod vector {
	pub unsafe fn spell(_: &[u32], _: &[u8], _: &mut [u8]) -> usize {
		unreachable!("only x86-64 has AVX2")
	}
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
	use crate::avx2::*;
	use std::mem::MaybeUninit;

	#[derive(Clone, Copy)]
	#[repr(align(32))]
	struct Draft {
		slots: [[u32; 8]; 5],
		starts: [u32; 8],
	}

	#[target_feature(enable = "avx2")]
	pub unsafe fn spell(numbers: &[u32], endings: &[u8], space: &mut [u8]) -> usize {
		let mut drafts = [MaybeUninit::<Draft>::uninit(); super::PIECE / 8];
		for (eight, draft) in numbers.chunks_exact(8).zip(&mut drafts) {
			let eight = load(eight);
			let (above_4, above_8) = (quotient::<10_000, 45>(eight), quotient::<100_000_000, 57>(eight));
			let slots = padded(eight, above_4, above_8);
			draft.write(Draft { slots, starts: lanes(starts(eight, above_4, above_8)) });
		}
		let first = space[..11 * numbers.len() + 16].as_mut_ptr();
		let mut target = first;
		for (index, draft) in drafts[..numbers.len() / 8].iter().enumerate() {
			let draft = draft.assume_init_ref();
			let endings = endings.get(8 * index..8 * index + 8);
			for (place, slot) in [0, 2, 4, 6, 1, 3, 5, 7].into_iter().enumerate() {
				let start = draft.starts[place] as i32 as isize;
				let line = draft.slots.as_ptr().cast::<u8>().offset(16 * slot + 17 + start);
				std::ptr::copy_nonoverlapping(line, target, 16);
				target = target.offset(-start);
				if let Some(endings) = endings {
					*target.sub(1) = endings[place];
				}
			}
		}
		target as usize - first as usize
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn padded(numbers: __m256i, above_4: __m256i, above_8: __m256i) -> [[u32; 8]; 5] {
		let dividends = _mm256_blend_epi16(above_4, _mm256_slli_epi32(numbers, 16), 0b1010_1010);
		let quotients = _mm256_or_si256(above_8, _mm256_slli_epi32(above_4, 16));
		let fours = _mm256_sub_epi16(dividends, _mm256_mullo_epi16(quotients, _mm256_set1_epi16(10_000)));
		let hundreds = _mm256_mulhi_epu16(_mm256_srli_epi16(fours, 2), _mm256_set1_epi16(2622));
		let rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, _mm256_set1_epi16(100)));
		let (hundreds, rest) = (two_digits(hundreds), two_digits(rest));
		let high = _mm256_or_si256(_mm256_slli_epi32(two_digits(above_8), 16), _mm256_set1_epi32(10));
		let low = [_mm256_unpacklo_epi16(hundreds, rest), _mm256_unpackhi_epi16(hundreds, rest)];
		let high = [_mm256_unpacklo_epi32(high, high), _mm256_unpackhi_epi32(high, high)];
		[
			lanes(_mm256_unpacklo_epi64(high[0], low[0])),
			lanes(_mm256_unpackhi_epi64(high[0], low[0])),
			lanes(_mm256_unpacklo_epi64(high[1], low[1])),
			lanes(_mm256_unpackhi_epi64(high[1], low[1])),
			[b'\n' as u32; 8],
		]
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn starts(numbers: __m256i, above_4: __m256i, above_8: __m256i) -> __m256i {
		let zero = _mm256_setzero_si256();
		let (below_4, below_8) = (_mm256_cmpeq_epi32(above_4, zero), _mm256_cmpeq_epi32(above_8, zero));
		let lower = _mm256_or_si256(_mm256_and_si256(below_4, numbers), _mm256_and_si256(below_8, above_4));
		let (group, skipped) = (_mm256_or_si256(above_8, lower), _mm256_add_epi32(below_4, below_8));
		let mut starts = _mm256_sub_epi32(_mm256_set1_epi32(-10), _mm256_slli_epi32(skipped, 2));
		for nines in [9, 99, 999] {
			starts = _mm256_add_epi32(starts, _mm256_cmpgt_epi32(group, _mm256_set1_epi32(nines)));
		}
		starts
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn quotient<const DIVISOR: i64, const SHIFT: i32>(numbers: __m256i) -> __m256i {
		let factor = (1 << SHIFT) / DIVISOR + 1;
		let even = _mm256_mul_epu32(numbers, _mm256_set1_epi64x(factor));
		let odd = _mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), _mm256_set1_epi64x(factor));
		let high_words = _mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0b1010_1010);
		_mm256_srl_epi32(high_words, _mm_cvtsi32_si128(SHIFT - 32))
	}

	#[inline]
	#[target_feature(enable = "avx2")]
	unsafe fn two_digits(pairs: __m256i) -> __m256i {
		let tens = _mm256_srli_epi16(_mm256_mullo_epi16(pairs, _mm256_set1_epi16(103)), 10);
		let ones = _mm256_add_epi16(_mm256_slli_epi16(pairs, 8), _mm256_set1_epi8(b'0' as i8));
		_mm256_sub_epi16(ones, _mm256_mullo_epi16(tens, _mm256_set1_epi16((10 << 8) - 1)))
	}
}
}
// endregion: block_write

// region: failure trimmed be6517feabe16b36 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod failure {
//! Ends the program with one line, once destructors have sent any buffered output.
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, panic, process};

struct Exit;

impl Drop for Exit {
	fn drop(&mut self) {
		static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
		if !HAS_BEGUN.swap(true, Relaxed) {
			process::exit(1);
		}
	}
}

#[cold]
#[track_caller]
pub fn fail(cause: fmt::Arguments) -> ! {
	thread_local!(static AT_THREAD_END: Exit = const { Exit });
	let _ = AT_THREAD_END.try_with(|_| ());
	eprintln!("{}: {cause}", panic::Location::caller());
	panic::resume_unwind(Box::new(Exit))
}
}
// endregion: failure

// region: modular trimmed a76df0de6636a838 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod modular {
//! Arithmetic modulo a prime below 2^30. Any other modulus is refused at compile time.
use crate::failure::fail;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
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

	#[inline]
	pub const fn new(number: u64) -> Self {
		Self((number % Self::MODULUS) as u32)
	}

	#[inline]
	pub const fn value(self) -> u32 {
		self.0
	}

	pub fn pow(self, mut exponent: u64) -> Self {
		let (mut power, mut square) = (1, self.0 as u64);
		while exponent > 0 {
			if exponent % 2 == 1 {
				power = power * square % Self::MODULUS;
			}
			square = square * square % Self::MODULUS;
			exponent /= 2;
		}
		Self::new(power)
	}

	#[track_caller]
	pub fn inverse(self) -> Self {
		if self.0 == 0 {
			fail(format_args!("division by zero modulo {P}"));
		}
		self.pow(P as u64 - 2)
	}
}
}
// endregion: modular

// region: ready trimmed e4889738377d5940 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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

// region: spelling trimmed b8816d429cbc7ccc 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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

// region: stdio trimmed 292ba8dfd2505386 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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

// region: tokens trimmed 0ae0d6475df791b2 1c905e3adf04d5a0 2024 3c4323bbfc9e9782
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
