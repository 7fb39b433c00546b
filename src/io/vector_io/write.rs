//! Spells numbers.
//!
//! Each is drafted with leading zeros, and then copied from its first digit, so no branch depends on a
//! length. Short passes overlap better than one long one.

use crate::avx2::lanes::*;
use crate::stdio::number_queue::*;
use std::mem::{MaybeUninit, size_of};
use std::{ops::BitOr, ptr::addr_of};

const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;

/// Four numbers on their way to text.
#[repr(C)]
struct Group {
    /// 16 characters for each number, or 32 if any is long.
    drafts: [__m256i; 4],
    /// The last 16 digits of each, in ever smaller parts.
    tails: __m256i,
    /// The digits before those.
    heads: __m256i,
    /// A bit for each character of the drafts that is not a zero.
    non_zeros: [i32; 4],
}

/// Takes the whole groups of four, and returns how many numbers those are.
///
/// # Safety
/// The processor must have the features, and each style must be as `Style::new` makes it.
#[target_feature(enable = "avx2,bmi1")]
pub unsafe fn spell(batch: &mut Batch, page: &mut Vec<u8>) -> usize {
    let count = batch.numbers.len().min(batch.styles.len()).min(NUMBERS) / 4;
    let mut groups = MaybeUninit::<[Group; NUMBERS / 4]>::uninit();
    let groups = groups.as_mut_ptr().cast::<Group>();
    let forms = batch.styles.iter().fold(0, |any, style| any | style.form);
    let is_plain = batch.text.len() == batch.text_start && forms == 0;
    // 2^53 is the last power of two below 10^16.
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
            // Zeros fill each head up to 16 characters.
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

/// Each quotient, or one less, from the bits above `DROPPED` and a reciprocal of `SHIFT` bits.
#[inline(always)]
unsafe fn estimate<const DROPPED: i32, const SHIFT: i32>(numbers: __m256i, divisor: u64) -> __m256i {
    let reciprocal = longs(((1 << SHIFT) / divisor as u128) as i64);
    let product = _mm256_mul_epu32(_mm256_srli_epi64::<DROPPED>(numbers), reciprocal);
    _mm256_srl_epi64(product, _mm_cvtsi32_si128(SHIFT - DROPPED))
}

/// The true quotients and remainders, given an estimate and its product with the divisor.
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

/// The characters of numbers 0 and 2, and those of 1 and 3.
#[inline(always)]
unsafe fn as_text(fours: __m256i) -> (__m256i, __m256i) {
    let (high, low) = four_digits(fours);
    (_mm256_unpacklo_epi16(high, low), _mm256_unpackhi_epi16(high, low))
}

/// Puts the low halves of two vectors in one place of the drafts, and their high halves in another.
#[inline(always)]
unsafe fn set_drafts(group: *mut Group, places: [usize; 2], first: __m256i, second: __m256i) {
    let halves =
        [_mm256_permute2x128_si256(first, second, 0x20), _mm256_permute2x128_si256(first, second, 0x31)];
    for half in 0..2 {
        (*group).drafts[places[half]] = halves[half];
        (*group).non_zeros[places[half]] = _mm256_movemask_epi8(_mm256_cmpgt_epi8(halves[half], bytes(b'0')));
    }
}

/// Writes the drafts without their leading zeros, and all that stands between them. A `Mask` has a bit for
/// each character of one draft. A plain batch has no text, signs or padding.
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
        // Four are loaded ahead of their stores, which a load may have to wait for.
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
            // What is read past a draft lies within its group, and is never kept.
            target.copy_from_nonoverlapping(groups.add(index).cast::<u8>().add(place * width + zeros), width);
            target = target.add(width - zeros);
            *target = ending;
            target = target.add((ending != NO_ENDING) as usize);
        }
    }
    target
}
