//! Reads many numbers at once: with AVX2, eight at a time and with no branch on their lengths.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("3 14 15 92\n".as_bytes());
//! let mut block = [0; 1024];
//! assert_eq!(chhapak::block_read::read_block(&mut input, "x", 1..=99, &mut block), [3, 14, 15, 92]);
//! ```

use crate::stdio::input::{Input, parse};
use crate::stdio::read_buffer::Stream;
use crate::stdio::token_queue::is_blank;
use std::ops::RangeInclusive;

/// Waits for one number as `read_in` does, then adds those that have arrived, while `block` has
/// room. Stops before bad input, so that the numbers ahead of it can be answered. O(bytes read).
pub fn read_block<'a>(
    input: &mut Input,
    name: &str,
    range: RangeInclusive<u32>,
    block: &'a mut [u32],
) -> &'a mut [u32] {
    if block.is_empty() {
        return block;
    }
    let (low, high) = range.into_inner();
    block[0] = input.read_in(name, low..=high);
    let stream = &mut *input.buffer.lock();
    let (mut count, length) = peek(stream, low, high, &mut block[1..]);
    stream.consume(length);
    count += 1;
    while count < block.len() {
        match arrived_number(stream, low..=high) {
            Some(number) => block[count] = number,
            None => break,
        }
        count += 1;
    }
    &mut block[..count]
}

/// The next number, if a blank shows that it is whole and it lies in `range`. Never waits.
fn arrived_number(stream: &mut Stream, range: RangeInclusive<u32>) -> Option<u32> {
    let start = stream.run(0, is_blank);
    let end = stream.run(start, |byte| !is_blank(byte));
    let (_blank, token) = stream.unread().get(start..=end)?.split_last()?;
    let number = parse(token).filter(|number| range.contains(number))?;
    stream.consume(end + 1);
    Some(number)
}

/// Converts, eight at a time, some of the numbers that have arrived; without AVX2, none. Returns
/// how many, and the bytes for `input.advance` to consume if you accept them. O(those bytes).
pub fn peek_block(input: &mut Input, range: RangeInclusive<u32>, block: &mut [u32]) -> (usize, usize) {
    peek(&input.buffer.lock(), *range.start(), *range.end(), block)
}

#[allow(unused_variables)]
fn peek(stream: &Stream, low: u32, high: u32, block: &mut [u32]) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    if crate::avx2::is_available() && low <= vector::LARGEST.min(high) {
        let text = stream.unread_after(vector::BEFORE);
        // SAFETY: the processor has the features.
        return unsafe { vector::parse(text, low, high, block) };
    }
    (0, 0)
}

/// Takes only plain digits between blanks, and leaves all else to the reader.
/// Each function is `unsafe` because it needs the processor's features.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
    use crate::avx2::lanes::*;

    /// How many bytes `text` holds before the first unread one.
    pub const BEFORE: usize = 16;
    const MOST_TOKENS: usize = 512;
    /// `convert` is exact up to here, and gives more than this for every larger number.
    pub const LARGEST: u32 = 4_099_999_999;

    /// Returns how many numbers it stored, and how many bytes they took.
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
                write(numbers.as_mut_ptr(), values);
                done += 8;
            }
            if done == 0 {
                return (stored, consumed);
            }
            (stored, consumed) = (stored + done, consumed + ends[done] as usize + 1);
        }
    }

    /// Lists the blanks that follow a digit, until it has `wanted` or meets another kind of byte.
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
            // Writing a few ends too many costs less than a branch on each.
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

    /// Which of 32 bytes are digits, and which are blanks.
    #[target_feature(enable = "avx2")]
    unsafe fn classify(bytes: &[u8]) -> (u64, u64) {
        let bytes = _mm256_loadu_si256(bytes[..32].as_ptr().cast());
        let digits = !_mm256_movemask_epi8(non_digits(bytes));
        (digits as u32 as u64, _mm256_movemask_epi8(blanks(bytes)) as u32 as u64)
    }

    /// The eight numbers between nine ends from `list_ends`. Each is read from the 16 bytes before
    /// its end, where blanks and the number before count as zeros. The first of those bytes never
    /// does if it is a digit, so a number that may be longer looks too large.
    #[target_feature(enable = "avx2")]
    unsafe fn convert(text: &[u8], ends: &[u32]) -> __m256i {
        let stops = &ends[1..9];
        let widths = _mm256_min_epu32(
            _mm256_sub_epi32(read(stops.as_ptr()), read(ends.as_ptr())),
            _mm256_set1_epi32(16),
        );
        let places = both_halves(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
        let mut groups = [widths; 4];
        for (index, fours) in groups.iter_mut().enumerate() {
            // SAFETY: an end counts from `text[BEFORE]` and lies within `text`.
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
}
