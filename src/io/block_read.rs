//! Reads many numbers at once: with AVX2, eight at a time and with no branch on their lengths.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("3 14 15 92\n".as_bytes());
//! let mut block = [0; 1024];
//! assert_eq!(chhapak::block_read::read_block(&mut input, "x", 1..=99, &mut block), [3, 14, 15, 92]);
//! ```

use crate::ready::ready_integer;
use crate::tokens::{Scanner, Source};
use std::ops::RangeInclusive;

/// Waits for one number as `read_in` does, then adds those that have arrived, while `block` has
/// room. Stops before bad input, so that the numbers ahead of it can be answered. O(bytes read).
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

/// Converts, eight at a time, some of the numbers that have arrived; without AVX2, none. Returns
/// how many, and the bytes for `input.advance` to consume if you accept them. O(those bytes).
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

/// Takes only plain digits between blanks, and leaves all else to the reader.
/// Each function is `unsafe` because it needs the processor's features.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
    use crate::avx2::*;

    /// How many bytes `text` holds before the first unread one.
    pub const BEFORE: usize = 16;
    const MOST_TOKENS: usize = 1024;

    /// Returns how many numbers it stored, and how many bytes they took.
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

    /// Lists the blanks that follow a digit, until it has `wanted` or meets another kind of byte.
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

    /// A bit for each of 32 bytes that is blank, and a mask of those that are blanks or digits.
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

    /// The digits above and below 10^8 of eight tokens. `ends` must come from `list_ends`.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn convert(text: &[u8], ends: &[u32]) -> (__m256i, __m256i) {
        let first = four_tokens(text, [ends[0], ends[1], ends[4], ends[5]]);
        let second = four_tokens(text, [ends[2], ends[3], ends[6], ends[7]]);
        let scale = _mm256_set1_epi32(10_000 << 16 | 1);
        let upper = _mm256_madd_epi16(_mm256_packs_epi32(first.0, second.0), scale);
        (upper, _mm256_madd_epi16(_mm256_packs_epi32(first.1, second.1), scale))
    }

    /// The upper and lower eight places of four tokens, in groups of four digits, lowest first.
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

    /// The 16 bytes before each of two ends, last digit first.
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
