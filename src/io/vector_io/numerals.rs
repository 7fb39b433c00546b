//! Converts the digits of a token that the queue has no value for, with SSE2.

use crate::stdio::numerals::{KEEP, LIMB};
use std::arch::x86_64::*;

/// The number that the `count` bytes before `end` spell, if they are digits. They are at most 16.
#[inline(always)]
pub fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
    let [last, keep] = [&text[end - LIMB..end], &KEEP[8 + count..][..LIMB]];
    // SAFETY: SSE2 is part of x86-64, and both slices have 16 bytes.
    unsafe {
        let values = _mm_xor_si128(_mm_loadu_si128(last.as_ptr().cast()), _mm_set1_epi8(b'0' as i8));
        let ones = _mm_and_si128(values, _mm_loadu_si128(keep.as_ptr().cast()));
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
