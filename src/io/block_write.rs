//! Writes many numbers at once: with AVX2, eight at a time and with no branch on their lengths.
//!
//! ```
//! let mut output = chhapak::writer::Writer::new(Vec::new());
//! chhapak::block_write::write_lines(&mut output, &[7, 0, 42]);
//! assert_eq!(output.into_inner(), b"7\n0\n42\n");
//! ```

use crate::stdio::{Output, ending::lock, number_queue::NO_ENDING};

/// How many numbers are spelt at a time.
const PIECE: usize = 256;
const PIECES_PER_TURN: usize = 16;

/// Writes each number on a line of its own. O(n).
pub fn write_lines(output: &mut Output, numbers: &[u32]) {
    write_block(output, numbers, &[]);
}

/// Writes each number, and after it its byte in `endings`, or past their end a line feed. O(n).
pub fn write_block(output: &mut Output, numbers: &[u32], endings: &[u8]) {
    // Numbers past the last ending of a list are left to the plain loop.
    let count = if endings.is_empty() { numbers.len() } else { numbers.len().min(endings.len()) };
    let done = if crate::avx2::is_available() { count / 8 * 8 } else { 0 };
    for (index, piece) in numbers[..done].chunks(PIECE).enumerate() {
        // After this the lanes are empty, so the text can go straight to the stream's page.
        if index % PIECES_PER_TURN == 0 {
            output.buffer.take_turn();
        }
        let endings = endings.get(index * PIECE..).unwrap_or(&[]);
        // SAFETY: the processor has the features.
        unsafe { vector::spell(piece, endings, &mut lock(output.buffer.outlet()).page) };
    }
    if done > 0 {
        // That also sends what may not be held back.
        output.buffer.take_turn();
    }
    for (index, &number) in numbers.iter().enumerate().skip(done) {
        output.buffer.integers([(number.into(), NO_ENDING)]);
        output.byte(*endings.get(index).unwrap_or(&b'\n'));
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod vector {
    pub unsafe fn spell(_: &[u32], _: &[u8], _: &mut Vec<u8>) {
        unreachable!("only x86-64 has AVX2")
    }
}

/// Each function is `unsafe` because it needs the processor's features.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
    use crate::avx2::lanes::*;
    use std::mem::MaybeUninit;

    /// Eight numbers with leading zeros.
    #[derive(Clone, Copy)]
    struct Draft {
        /// 16 bytes each for numbers 0, 4, 1, 5, 2, 6, 3, 7 and two spares: a line feed first, which
        /// ends the slot before, and ten digits last.
        slots: [__m256i; 5],
        /// Where each line starts, counted from its end: -11 to -2.
        starts: __m256i,
    }

    /// Appends the whole groups of eight to `page`. Two short passes
    /// overlap better than one long one.
    #[target_feature(enable = "avx2")]
    pub unsafe fn spell(numbers: &[u32], endings: &[u8], page: &mut Vec<u8>) {
        let mut drafts = [MaybeUninit::<Draft>::uninit(); super::PIECE / 8];
        for (eight, draft) in numbers.chunks_exact(8).zip(&mut drafts) {
            let eight = read(eight.as_ptr());
            let (above_4, above_8) = (quotient::<10_000, 45>(eight), quotient::<100_000_000, 57>(eight));
            let slots = padded(eight, above_4, above_8);
            draft.write(Draft { slots, starts: starts(eight, above_4, above_8) });
        }
        page.reserve(11 * numbers.len() + 16);
        let mut target = page.as_mut_ptr().add(page.len());
        for (index, draft) in drafts[..numbers.len() / 8].iter().enumerate() {
            // SAFETY: the first pass wrote a draft for each whole group.
            let draft = draft.assume_init_ref();
            let endings = endings.get(8 * index..8 * index + 8);
            for (place, slot) in [0, 2, 4, 6, 1, 3, 5, 7].into_iter().enumerate() {
                let start = read::<[i32; 8], _>(&draft.starts)[place] as isize;
                // SAFETY: a line has at most 11 bytes, and ends on the first byte of the next slot.
                let line = draft.slots.as_ptr().cast::<u8>().offset(16 * slot + 17 + start);
                std::ptr::copy_nonoverlapping(line, target, 16);
                target = target.offset(-start);
                if let Some(endings) = endings {
                    *target.sub(1) = endings[place];
                }
            }
        }
        page.set_len(target as usize - page.as_ptr() as usize);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn padded(numbers: __m256i, above_4: __m256i, above_8: __m256i) -> [__m256i; 5] {
        let dividends = _mm256_blend_epi16(above_4, _mm256_slli_epi32(numbers, 16), 0b1010_1010);
        let quotients = _mm256_or_si256(above_8, _mm256_slli_epi32(above_4, 16));
        let fours = _mm256_sub_epi16(dividends, _mm256_mullo_epi16(quotients, _mm256_set1_epi16(10_000)));
        let (hundreds, rest) = four_digits(fours);
        let high = _mm256_or_si256(_mm256_slli_epi32(two_digits(above_8), 16), _mm256_set1_epi32(10));
        let low = [_mm256_unpacklo_epi16(hundreds, rest), _mm256_unpackhi_epi16(hundreds, rest)];
        let high = [_mm256_unpacklo_epi32(high, high), _mm256_unpackhi_epi32(high, high)];
        [
            _mm256_unpacklo_epi64(high[0], low[0]),
            _mm256_unpackhi_epi64(high[0], low[0]),
            _mm256_unpacklo_epi64(high[1], low[1]),
            _mm256_unpackhi_epi64(high[1], low[1]),
            ints(b'\n' as u32),
        ]
    }

    /// Counts the digits of the first group of four that is not 0, and those of the groups after it.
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

    /// Each 32-bit lane over `DIVISOR`, as a product with its reciprocal of `SHIFT` bits.
    #[inline(always)]
    unsafe fn quotient<const DIVISOR: i64, const SHIFT: i32>(numbers: __m256i) -> __m256i {
        let factor = longs((1 << SHIFT) / DIVISOR + 1);
        let even = _mm256_mul_epu32(numbers, factor);
        let odd = _mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), factor);
        let high_words = _mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0b1010_1010);
        _mm256_srl_epi32(high_words, _mm_cvtsi32_si128(SHIFT - 32))
    }
}
