//! Sixteen decimal digits at a time, with no branch on their number.
//!
//! All of x86-64 has SSE2, so no check is needed. Others get `portable`.
//!
//! ```
//! use chhapak::digits;
//! assert_eq!(digits::value(b"ignored text 345", 3), 345);
//! assert_eq!(digits::text(12, 345).map(u64::to_le_bytes), [*b"00000012", *b"00000345"]);
//! ```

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
