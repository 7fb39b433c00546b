//! Sixteen decimal digits at a time, in 64-bit words, for a parser or speller of your own.
//!
//! ```
//! use chhapak::digits;
//! assert_eq!(digits::value(b"ignored text 345", 3), 345);
//! assert_eq!(digits::text(12, 345).map(u64::to_le_bytes), [*b"00000012", *b"00000345"]);
//! ```

pub use portable::*;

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

/// The conversions, which need no vector unit.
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
        crate::spelling::eight_digits(number) | ZEROS
    }
}
