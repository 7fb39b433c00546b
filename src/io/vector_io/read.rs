//! Lists and converts tokens.
//!
//! The work is cut into short passes. They overlap better than a long one, most of all where the
//! system keeps a load from passing a store whose address is not yet known.

use crate::avx2::lanes::*;
use crate::stdio::{numerals::*, token_queue::*};
use std::mem::{MaybeUninit, replace};
use std::ops::Range;

/// The places of each byte's first four set bits. No more tokens can end within eight bytes.
static PLACES: [[u32; 4]; 256] = {
    let (mut table, mut bits) = ([[0; 4]; 256], 1usize);
    while bits < 256 {
        let [second, third, fourth, _] = table[bits & (bits - 1)];
        table[bits] = [bits.trailing_zeros(), second, third, fourth];
        bits += 1;
    }
    table
};

/// The 64 bytes from `start` on.
#[derive(Clone, Copy)]
struct Block {
    start: u32,
    /// A bit for each of its tokens, set if that has a byte that is no digit and no leading `-`.
    odd: u32,
    /// A bit for each blank that ends a token.
    marks: u64,
}

/// Does the work of `Queue::list`.
///
/// # Safety
/// The processor must have the features, `start` must lie past the text's margin, and `wanted` must be at
/// most `BATCH`.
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
                // A sum's carry runs from an odd byte to the blank after its token.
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

/// The top bit of each of 64 bytes.
#[inline(always)]
unsafe fn bits(low: __m256i, high: __m256i) -> u64 {
    _mm256_movemask_epi8(low) as u32 as u64 | (_mm256_movemask_epi8(high) as u64) << 32
}

#[inline(always)]
unsafe fn minuses(text: __m256i) -> __m256i {
    _mm256_cmpeq_epi8(text, bytes(b'-'))
}

/// Writes the place of each mark, and some of no meaning after them. A queue has 64 slots past a batch, and
/// a block ends at most 32 tokens.
#[inline(always)]
unsafe fn list_ends(blocks: *const Block, count: usize, is_dense: bool, mut first: *mut u32) {
    let mut next = *blocks;
    for index in 1..count + 1 {
        // The next block is loaded ahead of this one's stores.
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
                // Volatile, or the compiler gathers the four into a vector, which is slower.
                slot.write_volatile(start + marks.trailing_zeros());
                slot = slot.add(1);
                marks &= marks.wrapping_sub(1);
            }
        }
    }
    // The last group of four is filled up with tokens of no length.
    write(first, [*first.sub(1); 4]);
}

/// Converts four tokens at a time, as if none were odd. Blanks and signs count as zeros.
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
            // For a negative token, this is one less than its size, and so shows a lone `-` or a `-0`.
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

/// The length of each of four tokens with all the blanks before it.
#[inline(always)]
unsafe fn spans(ends: *const u32) -> __m256i {
    _mm256_cvtepu32_epi64(_mm_sub_epi32(read(ends), read(ends.sub(1))))
}

/// The last 16 bytes of tokens 0 and 2, and of 1 and 3, which packing puts in order. Bytes outside a span
/// are 0. That goes wrong for a span of 128 or more, which `with_heads` refuses.
#[inline(always)]
unsafe fn tails(text: *const u8, ends: *const u32) -> (__m256i, __m256i) {
    let distances = both_halves(&[16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    let [first, second, third, fourth] = before(text, ends, 16);
    let own_even = _mm256_cmpgt_epi8(_mm256_shuffle_epi8(spans(ends), bytes(0)), distances);
    let own_odd = _mm256_cmpgt_epi8(_mm256_shuffle_epi8(spans(ends), bytes(8)), distances);
    (and(_mm256_set_m128i(third, first), own_even), and(_mm256_set_m128i(fourth, second), own_odd))
}

/// Likewise, the eight bytes of each before those.
#[inline(always)]
unsafe fn heads(text: *const u8, ends: *const u32) -> __m256i {
    let [first, second, third, fourth] = before(text, ends, 24);
    let spare_bits = _mm256_slli_epi64(_mm256_sub_epi64(longs(25), spans(ends)), 3);
    and(_mm256_set_epi64x(fourth, third, second, first), _mm256_sllv_epi64(longs(-1), spare_bits))
}

/// What starts `back` bytes before each of four ends. The text's margin is longer than that.
#[inline(always)]
unsafe fn before<T>(text: *const u8, ends: *const u32, back: usize) -> [T; 4] {
    let at = |token: usize| read(text.add(*ends.add(token) as usize - back));
    [at(0), at(1), at(2), at(3)]
}

/// Each four bytes as a number.
#[inline(always)]
unsafe fn fours(text: __m256i) -> __m256i {
    let pairs = _mm256_maddubs_epi16(_mm256_subs_epu8(text, bytes(b'0')), shorts(1 << 8 | 10));
    _mm256_madd_epi16(pairs, ints(1 << 16 | 100))
}

/// All ones, or `NO_UNSIGNED`, if the sum may not fit.
#[inline(always)]
unsafe fn with_heads(sizes: __m256i, heads: __m256i, spans: __m256i) -> __m256i {
    // The two fours change places, so that any digit in the first makes the head too large.
    let heads = _mm256_shuffle_epi32(fours(heads), 0b10_11_00_01);
    let is_unfit = or(_mm256_cmpgt_epi64(heads, longs(1843)), _mm256_cmpgt_epi64(spans, longs(25)));
    or(_mm256_add_epi64(sizes, times_e16(heads)), is_unfit)
}

/// The number that the `count` bytes before `end` spell, if they are digits. They are at most 16.
/// It serves a token that the queue has no value for, and needs only SSE2.
#[inline(always)]
pub fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
    let [last, keep] = [&text[end - LIMB..end], &KEEP[8 + count..][..LIMB]];
    // SAFETY: SSE2 is part of x86-64, and both slices have 16 bytes.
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
