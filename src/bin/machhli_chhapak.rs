//! Machhli Chhapak: a party game, on no judge. 2 s, 256 MB.
//!
//! P players speak in turn around a circle. Round n has S statements, each said n times over, and
//! the turn carries on between rounds. For each query `S P n p`, print player p's place o in round
//! n's order, how often they speak in it, and how often they say each statement.
//!
//! The earlier rounds take S n(n-1)/2 turns, so o = (p - S n(n-1)/2) mod P. A statement goes
//! n div P times around the circle, and then reaches the first n mod P players once more. That
//! also moves everyone n mod P places forward for the next statement. O(S) per query.
//!
//! Integer division would be most of the work, so a block's divisions are done together, on floats.

use crate::avx2::vectorised;
use crate::block_read::peek_block;
use crate::block_write::write_block;
use crate::stdio::{Input, Output, streams};

const MOST_STATEMENTS: u32 = 1_000_000;
const LARGEST: u32 = 1_000_000_000;
/// How many numbers are read, or written, at a time.
const BLOCK: usize = 2048;
const MOST_QUERIES: usize = 1 + BLOCK / 4;
/// Up to this many statements, a query is answered with no branch on their number.
const FEW: usize = 4;

fn main() {
    let (mut input, mut output) = streams();
    let mut left = input.read_in("t", 1..=usize::MAX);
    let mut block = [0; 4 * MOST_QUERIES];
    let mut rounds = Rounds { places: [0; MOST_QUERIES], laps: [0; MOST_QUERIES], extras: [0; MOST_QUERIES] };
    let mut answers = Answers { numbers: [0; BLOCK], endings: [b' '; BLOCK], count: 0 };
    while left > 0 {
        let queries = read_queries(&mut input, &mut block[..4 * left.min(MOST_QUERIES)]);
        vectorised(
            #[inline(always)]
            || rounds.divide(queries),
        );
        for (index, query) in queries.chunks_exact(4).enumerate().take(MOST_QUERIES) {
            let place = rounds.places[index];
            let counts = counts(query[1], rounds.laps[index], rounds.extras[index], place);
            if query[0] as usize <= FEW {
                answer_few(query[0] as usize, place, counts, &mut answers, &mut output);
            } else {
                answer(query, place, counts, &mut answers, &mut output);
            }
        }
        answers.send(&mut output);
        left -= queries.len() / 4;
    }
    input.warn_of_leftovers();
}

/// Waits for one query, and adds those that have arrived. If one of them is bad, none is added: it
/// is then named in its turn.
fn read_queries<'a>(input: &mut Input, block: &'a mut [u32]) -> &'a [u32] {
    block[0] = input.read_in("S", 1..=MOST_STATEMENTS);
    block[1] = input.read_in("P", 1..=LARGEST);
    block[2] = input.read_in("n", 1..=LARGEST);
    block[3] = input.read_in("p", 0..=block[1] - 1);
    let (count, length) = peek_block(input, 0..=LARGEST, &mut block[4..]);
    let is_good =
        |query: &[u32]| (1..=MOST_STATEMENTS).contains(&query[0]) && query[2] > 0 && query[3] < query[1];
    if !block[4..4 + count].chunks_exact(4).all(is_good) {
        return &block[..4];
    }
    input.advance(length);
    &block[..4 + count]
}

/// For each query: the player's place, and n div P and n mod P.
struct Rounds {
    places: [u32; MOST_QUERIES],
    laps: [u32; MOST_QUERIES],
    extras: [u32; MOST_QUERIES],
}

impl Rounds {
    #[inline(always)]
    fn divide(&mut self, queries: &[u32]) {
        for (index, query) in (0..MOST_QUERIES).zip(queries.chunks_exact(4)) {
            let [statements, players, round, player] = [query[0], query[1], query[2], query[3]];
            let inverse = 1.0 / float(players);
            let (laps, extra) = divide(round, 1, players, inverse);
            // n(n-1)/2 is n div 2 times whichever of n and n-1 is odd.
            let odd = moved_forward(extra, !round & 1, players);
            let (_, per_statement) = divide(odd, round / 2, players, inverse);
            let (_, earlier) = divide(per_statement, statements, players, inverse);
            self.places[index] = moved_forward(player, earlier, players);
            self.laps[index] = laps;
            self.extras[index] = extra;
        }
    }
}

/// Vectors convert only signed integers.
#[inline(always)]
fn float(number: u32) -> f64 {
    number as i32 as f64
}

/// The quotient and remainder of a b over P, if that quotient is below 2^30. The nearest integer to the
/// float is then the quotient or one more.
#[inline(always)]
fn divide(a: u32, b: u32, players: u32, inverse: f64) -> (u32, u32) {
    /// A sum with this is rounded to an integer, which its low bits then hold.
    const ROUNDER: f64 = (1u64 << 52) as f64;
    let guess = (float(a) * float(b) * inverse + ROUNDER).to_bits() as u32;
    let rest = a.wrapping_mul(b).wrapping_sub(guess.wrapping_mul(players));
    (guess - (rest >> 31), rest.min(rest.wrapping_add(players)))
}

#[inline(always)]
fn answer_few(
    statements: usize,
    place: u32,
    counts: impl Iterator<Item = u32>,
    answers: &mut Answers,
    output: &mut Output,
) {
    let slots = answers.room(2 + FEW, output);
    let mut total = 0;
    for (statement, count) in (0..FEW).zip(counts) {
        slots[2 + statement] = count;
        total += if statement < statements { count } else { 0 };
    }
    slots[..2].copy_from_slice(&[place, total]);
    answers.count -= FEW - statements;
    answers.endings[answers.count - 1] = b'\n';
}

fn answer(
    query: &[u32],
    place: u32,
    mut counts: impl Iterator<Item = u32>,
    answers: &mut Answers,
    output: &mut Output,
) {
    let [statements, players, round] = [query[0], query[1], query[2]];
    let turns = statements as u64 * round as u64;
    let total = (turns + (players - 1 - place) as u64) / players as u64;
    match u32::try_from(total) {
        Ok(total) => answers.room(2, output).copy_from_slice(&[place, total]),
        Err(_) => _ = answers.send(output).put(place).put(' ').put(total).put(' '),
    }
    let mut left = statements as usize;
    while left > 0 {
        let slots = answers.room(left.min(BLOCK), output);
        slots.iter_mut().zip(&mut counts).for_each(|(slot, count)| *slot = count);
        left -= slots.len();
    }
    answers.endings[answers.count - 1] = b'\n';
}

/// Numbers that wait to be written as a block, each with the byte that follows it.
struct Answers {
    numbers: [u32; BLOCK],
    endings: [u8; BLOCK],
    count: usize,
}

impl Answers {
    /// The places of the next `count` numbers, which is at most a block.
    #[inline(always)]
    fn room(&mut self, count: usize, output: &mut Output) -> &mut [u32] {
        if self.count > BLOCK - count {
            self.send(output);
        }
        self.count += count;
        &mut self.numbers[self.count - count..self.count]
    }

    fn send<'a>(&mut self, output: &'a mut Output) -> &'a mut Output {
        write_block(output, &self.numbers[..self.count], &self.endings);
        self.endings[..self.count].fill(b' ');
        self.count = 0;
        output
    }
}

/// How often the player at `place` says each statement in turn.
fn counts(players: u32, laps: u32, extra: u32, mut place: u32) -> impl Iterator<Item = u32> {
    std::iter::repeat_with(move || {
        let count = laps + (place < extra) as u32;
        place = moved_forward(place, extra, players);
        count
    })
}

/// (place - steps) mod players, for a place below `players`, and steps up to it.
#[inline(always)]
fn moved_forward(place: u32, steps: u32, players: u32) -> u32 {
    let difference = place.wrapping_sub(steps);
    difference.min(difference.wrapping_add(players))
}

// Pasted from chhapak's snippets
// region: avx2 trimmed 982bc7581d0b99b9 798ce991d1561203 2024 b80ece6503aff205
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod avx2 {
mod dispatch {#[inline] pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {#[cfg(target_arch = "x86_64")] if super::is_available() {#[target_feature(enable = "avx2")] unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {work()}
return unsafe { with_avx2(work) };}
work()}}
#[cfg(target_arch = "x86_64")] #[allow(unsafe_op_in_unsafe_fn)] pub(crate) mod lanes {pub use std::arch::x86_64::{*};
use std::mem::transmute;
macro_rules! splat {($name:ident, $lane:ty, $count:literal) => {#[inline(always)] pub fn $name(value: $lane) -> __m256i {unsafe { transmute([value; $count]) }}};}
splat!(bytes, u8, 32);
splat!(shorts, u16, 16);
splat!(ints, u32, 8);
splat!(longs, i64, 4);
#[inline(always)] pub fn both_halves(bytes: &[u8; 16]) -> __m256i {unsafe { transmute([*bytes; 2]) }}
#[inline(always)] pub unsafe fn read<T, U>(place: *const U) -> T {place.cast::<T>().read_unaligned()}
#[inline(always)] pub unsafe fn write<T, U>(place: *mut U, value: T) {place.cast::<T>().write_unaligned(value)}
#[inline(always)] pub unsafe fn blanks(text: __m256i) -> __m256i {_mm256_cmpeq_epi8(_mm256_shuffle_epi8(both_halves(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0"), text), text)}
#[inline(always)] pub unsafe fn non_digits(text: __m256i) -> __m256i {_mm256_cmpgt_epi8(_mm256_sub_epi8(text, bytes(b'0' + 128)), bytes(128 + 9))}
#[inline(always)] pub unsafe fn four_digits(fours: __m256i) -> (__m256i, __m256i) {let hundreds = _mm256_mulhi_epu16(_mm256_srli_epi16(fours, 2), shorts(2622));
let rest = _mm256_sub_epi16(fours, _mm256_mullo_epi16(hundreds, shorts(100)));
(two_digits(hundreds), two_digits(rest))}
#[inline(always)] pub unsafe fn two_digits(pairs: __m256i) -> __m256i {let tens = _mm256_srli_epi16(_mm256_mullo_epi16(pairs, shorts(103)), 10);
let ones = _mm256_add_epi16(_mm256_slli_epi16(pairs, 8), bytes(b'0'));
_mm256_sub_epi16(ones, _mm256_mullo_epi16(tens, shorts((10 << 8) - 1)))}}
pub use dispatch::vectorised;
#[inline] pub fn is_available() -> bool {#[cfg(target_arch = "x86_64")] return is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt");
false}
}
// endregion: avx2

// region: block_read trimmed cbd62d452a1d2c71 798ce991d1561203 2024 b80ece6503aff205
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod block_read {
use crate::stdio::input::{Input};
use crate::stdio::read_buffer::Stream;
use std::ops::RangeInclusive;
pub fn peek_block(input: &mut Input, range: RangeInclusive<u32>, block: &mut [u32]) -> (usize, usize) {peek(&input.buffer.lock(), *range.start(), *range.end(), block)}
#[allow(unused_variables)] fn peek(stream: &Stream, low: u32, high: u32, block: &mut [u32]) -> (usize, usize) {#[cfg(target_arch = "x86_64")] if crate::avx2::is_available() && low <= vector::LARGEST.min(high) {let text = stream.unread_after(vector::BEFORE);
return unsafe { vector::parse(text, low, high, block) };}
(0, 0)}
#[cfg(target_arch = "x86_64")] #[allow(unsafe_op_in_unsafe_fn)] mod vector {use crate::avx2::lanes::*;
pub const BEFORE: usize = 16;
const MOST_TOKENS: usize = 512;
pub const LARGEST: u32 = 4_099_999_999;
#[target_feature(enable = "avx2,bmi1,popcnt")] pub unsafe fn parse(text: &[u8], low: u32, high: u32, block: &mut [u32]) -> (usize, usize) {let (mut ends, mut stored, mut consumed) = ([0; MOST_TOKENS + 40], 0, 0);
let (low, high) = (_mm256_set1_epi32(low as i32), _mm256_set1_epi32(high.min(LARGEST) as i32));
loop {let (text, block, mut done) = (&text[consumed..], &mut block[stored..], 0);
let count = list_ends(&text[BEFORE..], block.len().min(MOST_TOKENS), &mut ends[1..]);
for numbers in block.chunks_exact_mut(8).take(count / 8) {let values = convert(text, &ends[done..done + 9]);
let clamped = _mm256_min_epu32(_mm256_max_epu32(values, low), high);
if _mm256_movemask_epi8(_mm256_cmpeq_epi32(values, clamped)) != -1 {break;}
write(numbers.as_mut_ptr(), values);
done += 8;}
if done == 0 {return (stored, consumed);}
(stored, consumed) = (stored + done, consumed + ends[done] as usize + 1);}}
#[target_feature(enable = "avx2,bmi1,popcnt")] unsafe fn list_ends(text: &[u8], wanted: usize, ends: &mut [u32]) -> usize {let (mut count, mut digit_before) = (0, 0);
for (start, group) in (0..1 << 30).step_by(64).zip(text.chunks_exact(64)) {let (first, second) = (classify(&group[..32]), classify(&group[32..]));
let (digits, blanks) = (first.0 | second.0 << 32, first.1 | second.1 << 32);
if count >= wanted || digits | blanks != u64::MAX {break;}
let mut marks = blanks & (digits << 1 | digit_before);
let found = marks.count_ones() as usize;
for slots in ends[count..count + 35].chunks_exact_mut(7) {for slot in slots {*slot = start + marks.trailing_zeros();
marks &= marks.wrapping_sub(1);}
if marks == 0 {break;}}
(count, digit_before) = (count + found, digits >> 63);}
count}
#[target_feature(enable = "avx2")] unsafe fn classify(bytes: &[u8]) -> (u64, u64) {let bytes = _mm256_loadu_si256(bytes[..32].as_ptr().cast());
let digits = !_mm256_movemask_epi8(non_digits(bytes));
(digits as u32 as u64, _mm256_movemask_epi8(blanks(bytes)) as u32 as u64)}
#[target_feature(enable = "avx2")] unsafe fn convert(text: &[u8], ends: &[u32]) -> __m256i {let stops = &ends[1..9];
let widths = _mm256_min_epu32(_mm256_sub_epi32(read(stops.as_ptr()), read(ends.as_ptr())), _mm256_set1_epi32(16),);
let places = both_halves(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
let mut groups = [widths; 4];
for (index, fours) in groups.iter_mut().enumerate() {let first = text.as_ptr().add(stops[index] as usize).cast();
let bytes = _mm256_loadu2_m128i(text.as_ptr().add(stops[index + 4] as usize).cast(), first);
let digits = _mm256_subs_epu8(bytes, both_halves(b" 000000000000000"));
let width = _mm256_shuffle_epi8(widths, _mm256_set1_epi8(4 * index as i8));
let own = _mm256_and_si256(digits, _mm256_cmpgt_epi8(width, places));
let pairs = _mm256_maddubs_epi16(own, _mm256_set1_epi16(1 << 8 | 10));
*fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));}
for index in [0, 2] {let fours = _mm256_packs_epi32(groups[index], groups[index + 1]);
let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
let capped = _mm256_min_epu32(eights, _mm256_set1_epi64x(-1 << 32 | 41));
groups[index] = _mm256_mullo_epi32(capped, _mm256_set1_epi64x(1 << 32 | 100_000_000));}
_mm256_hadd_epi32(groups[0], groups[2])}}
}
// endregion: block_read

// region: block_write trimmed 2638b2b89dc36216 798ce991d1561203 2024 b80ece6503aff205
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod block_write {
use crate::stdio::{Output, ending::lock, number_queue::NO_ENDING};
const PIECE: usize = 256;
const PIECES_PER_TURN: usize = 16;
pub fn write_block(output: &mut Output, numbers: &[u32], endings: &[u8]) {let count = if endings.is_empty() { numbers.len() } else { numbers.len().min(endings.len()) };
let done = if crate::avx2::is_available() { count / 8 * 8 } else { 0 };
for (index, piece) in numbers[..done].chunks(PIECE).enumerate() {if index % PIECES_PER_TURN == 0 {output.buffer.take_turn();}
let endings = endings.get(index * PIECE..).unwrap_or(&[]);
unsafe { vector::spell(piece, endings, &mut lock(output.buffer.outlet()).page) };}
if done > 0 {output.buffer.take_turn();}
for (index, &number) in numbers.iter().enumerate().skip(done) {output.buffer.integers([(number.into(), NO_ENDING)]);
output.byte(*endings.get(index).unwrap_or(&b'\n'));}}
#[cfg(not(target_arch = "x86_64"))] mod vector {pub unsafe fn spell(_: &[u32], _: &[u8], _: &mut Vec<u8>) {unreachable!("only x86-64 has AVX2")}}
#[cfg(target_arch = "x86_64")] #[allow(unsafe_op_in_unsafe_fn)] mod vector {use crate::avx2::lanes::*;
use std::mem::MaybeUninit;
#[derive(Clone, Copy)] struct Draft {slots: [__m256i; 5], starts: __m256i,}
#[target_feature(enable = "avx2")] pub unsafe fn spell(numbers: &[u32], endings: &[u8], page: &mut Vec<u8>) {let mut drafts = [MaybeUninit::<Draft>::uninit(); super::PIECE / 8];
for (eight, draft) in numbers.chunks_exact(8).zip(&mut drafts) {let eight = read(eight.as_ptr());
let (above_4, above_8) = (quotient::<10_000, 45>(eight), quotient::<100_000_000, 57>(eight));
let slots = padded(eight, above_4, above_8);
draft.write(Draft { slots, starts: starts(eight, above_4, above_8) });}
page.reserve(11 * numbers.len() + 16);
let mut target = page.as_mut_ptr().add(page.len());
for (index, draft) in drafts[..numbers.len() / 8].iter().enumerate() {let draft = draft.assume_init_ref();
let endings = endings.get(8 * index..8 * index + 8);
for (place, slot) in [0, 2, 4, 6, 1, 3, 5, 7].into_iter().enumerate() {let start = read::<[i32; 8], _>(&draft.starts)[place] as isize;
let line = draft.slots.as_ptr().cast::<u8>().offset(16 * slot + 17 + start);
std::ptr::copy_nonoverlapping(line, target, 16);
target = target.offset(-start);
if let Some(endings) = endings {*target.sub(1) = endings[place];}}}
page.set_len(target as usize - page.as_ptr() as usize);}
#[inline] #[target_feature(enable = "avx2")] unsafe fn padded(numbers: __m256i, above_4: __m256i, above_8: __m256i) -> [__m256i; 5] {let dividends = _mm256_blend_epi16(above_4, _mm256_slli_epi32(numbers, 16), 0b1010_1010);
let quotients = _mm256_or_si256(above_8, _mm256_slli_epi32(above_4, 16));
let fours = _mm256_sub_epi16(dividends, _mm256_mullo_epi16(quotients, _mm256_set1_epi16(10_000)));
let (hundreds, rest) = four_digits(fours);
let high = _mm256_or_si256(_mm256_slli_epi32(two_digits(above_8), 16), _mm256_set1_epi32(10));
let low = [_mm256_unpacklo_epi16(hundreds, rest), _mm256_unpackhi_epi16(hundreds, rest)];
let high = [_mm256_unpacklo_epi32(high, high), _mm256_unpackhi_epi32(high, high)];
[ _mm256_unpacklo_epi64(high[0], low[0]), _mm256_unpackhi_epi64(high[0], low[0]), _mm256_unpacklo_epi64(high[1], low[1]), _mm256_unpackhi_epi64(high[1], low[1]), ints(b'\n' as u32), ]}
#[inline] #[target_feature(enable = "avx2")] unsafe fn starts(numbers: __m256i, above_4: __m256i, above_8: __m256i) -> __m256i {let zero = _mm256_setzero_si256();
let (below_4, below_8) = (_mm256_cmpeq_epi32(above_4, zero), _mm256_cmpeq_epi32(above_8, zero));
let lower = _mm256_or_si256(_mm256_and_si256(below_4, numbers), _mm256_and_si256(below_8, above_4));
let (group, skipped) = (_mm256_or_si256(above_8, lower), _mm256_add_epi32(below_4, below_8));
let mut starts = _mm256_sub_epi32(_mm256_set1_epi32(-10), _mm256_slli_epi32(skipped, 2));
for nines in [9, 99, 999] {starts = _mm256_add_epi32(starts, _mm256_cmpgt_epi32(group, _mm256_set1_epi32(nines)));}
starts}
#[inline(always)] unsafe fn quotient<const DIVISOR: i64, const SHIFT: i32>(numbers: __m256i) -> __m256i {let factor = longs((1 << SHIFT) / DIVISOR + 1);
let even = _mm256_mul_epu32(numbers, factor);
let odd = _mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), factor);
let high_words = _mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0b1010_1010);
_mm256_srl_epi32(high_words, _mm_cvtsi32_si128(SHIFT - 32))}}
}
// endregion: block_write

// region: stdio trimmed b22d0ae9752ade8d 798ce991d1561203 2024 b80ece6503aff205
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod stdio {
mod arrived {use super::read_buffer::{END, Stream};
use super::{Input, ending, token_queue::is_blank};
use std::sync::Arc;
impl Input {pub fn warn_of_leftovers(&mut self) {let mut stream = self.buffer.lock();
let gap = stream.run(0, is_blank);
stream.consume(gap);
if let length @ 1.. = stream.run(0, |byte| !is_blank(byte)) {ending::warn(&format!("warning: {}", stream.mismatch(&END, length)));}}
pub fn advance(&mut self, count: usize) -> &[u8] {let mut stream = self.buffer.lock();
let (text, start) = (stream.text.clone(), stream.cursor);
stream.consume(count);
let end = stream.cursor;
drop(stream);
let queue = &mut Arc::get_mut(&mut self.buffer.lane).expect("it is parked").queue;
queue.text = text;
&queue.text[start..end]}}
impl Stream {pub fn unread_after(&self, earlier: usize) -> &[u8] {&self.text[self.cursor - earlier..self.cursor + self.unread().len()]}
pub fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {known + self.unread().iter().skip(known).take_while(|&&byte| belong(byte)).count()}}}
mod checked {use super::{Input, Integer};
use std::{ops::RangeInclusive};
impl Input {#[inline(always)] pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {self.integer(name, *range.start(), *range.end()).unwrap_or_else(|error| self.buffer.fail(error))}
#[inline(always)] pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {self.buffer.next_integer(name, low, high)}}}
mod direct {use super::number_queue::{Style};
use super::{outlet::Shared, write_buffer::WriteBuffer};
impl WriteBuffer {pub fn outlet(&self) -> &Shared {&self.outlet}
pub fn take_turn(&mut self) {self.renew(&[], &[]);}
#[inline(always)] pub fn integers<const N: usize>(&mut self, integers: [(i128, u8); N]) {assert!(N <= 2);
self.numbers(integers.map(|(n, ending)| (n.unsigned_abs() as u64, Style::new(n < 0, 1, ending))));}}}
pub mod ending {use super::*;
macro_rules! declare {($edition_2024:expr, $abi:literal $functions:tt) => { unsafe extern $abi $functions };
(_, $abi:literal $functions:tt) => { extern $abi $functions };}
declare! { _, "C" {pub fn atexit(hook: extern "C" fn()) -> i32;
fn _exit(code: i32) -> !;}}
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())}
#[cfg(unix)] pub(super) fn descriptor(number: i32) -> mem::ManuallyDrop<std::fs::File> {mem::ManuallyDrop::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(number) })}
pub fn warn(message: &str) {flush_all();
eprintln!("{message}");}
#[cold] pub fn fail(message: &str, exit_code: i32) -> ! {warn(message);
std::process::exit(exit_code)}
pub fn stop(code: i32) -> ! {unsafe { _exit(code) }}
#[cfg(windows)] mod windows {use std::sync::atomic::{AtomicU32, Ordering::*};
const PROCESS_ENDS: u32 = 0;
const PROCESS_STARTS: u32 = 1;
const THREAD_STARTS: u32 = 2;
macro_rules! hook {($edition_2024:expr, $hook:item) => {#[unsafe(link_section = ".CRT$XLC")] $hook};
(_, $hook:item) => {#[link_section = ".CRT$XLC"] $hook};}
hook!(_, #[used] static HOOK: extern "system" fn(usize, u32, usize) = on_event;);
declare! { _, "system" {fn FlsAlloc(on_end: extern "system" fn(usize)) -> u32;
fn FlsSetValue(slot: u32, value: usize) -> i32;
fn GetModuleHandleA(name: *const u8) -> usize;
fn GetProcAddress(module: usize, name: *const u8) -> Option<extern "system" fn() -> u8>;}}
extern "system" fn on_event(_: usize, event: u32, _: usize) {static SLOT: AtomicU32 = AtomicU32::new(0);
match event {PROCESS_ENDS => return super::flush_all(), PROCESS_STARTS => SLOT.store(unsafe { FlsAlloc(on_thread_end) }, Relaxed), THREAD_STARTS => {}
_ => return,}
unsafe { FlsSetValue(SLOT.load(Relaxed), 1) };}
extern "system" fn on_thread_end(_: usize) {let (module, function) = ("ntdll\0".as_ptr(), "RtlDllShutdownInProgress\0".as_ptr());
let is_exiting = unsafe { GetProcAddress(GetModuleHandleA(module), function) };
if is_exiting.map_or(false, |is_exiting| is_exiting() != 0) {super::flush_all();}}}}
pub mod input {use super::{read_buffer::Lane, *};
const SHOWN: usize = 44;
pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}
impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}
pub struct Input {pub buffer: ReadBuffer,}
impl ReadBuffer {#[inline(always)] pub(super) fn token<T>(&mut self, longest: usize, convert: impl FnOnce(&[u8], Range<usize>) -> Option<T>,) -> Option<T> {let mut index = self.lane.next();
if index >= self.lane.queue.count {self.queue_more(longest, false)?;
index = 0;}
let Lane { queue, head } = &*self.lane;
let token = unsafe { place(&queue.text, &queue.ends, index) };
let value = convert(&queue.text, token)?;
head.store(index + 1, Relaxed);
Some(value)}
#[inline(always)] pub fn next_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {let lane = &*self.lane;
let index = lane.next();
match lane.queue.value(index, is_signed::<T>()).map(T::try_from) {Some(Ok(value)) if low <= value && value <= high => {lane.head.store(index + 1, Relaxed);
Ok(value)}
_ => self.unqueued_integer(name, low, high),}}
#[cold] #[inline(never)] fn unqueued_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {if self.lane.next() >= self.lane.queue.count || self.lane.queue.credit == 0 {self.queue_more(LONG_RUN, true);}
self.any_integer(name, low, high)}
#[inline(always)] pub fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {let value = self.token(LONG_RUN, |text, token| {let quick = integer(text, token.clone(), is_signed::<T>());
let value = quick.map_or_else(|| parse(&text[token]), |value| value.try_into().ok());
value.filter(|&value| low <= value && value <= high)});
value.ok_or_else(move || self.refusal(&format_args!("{name} in {low}..={high}")))}
#[cold] fn refusal(&mut self, expected: &dyn Display) -> String {let mut stream = self.lock();
let length = stream.token(SHOWN + 1);
stream.mismatch(expected, length)}
#[cold] pub fn fail(&self, message: String) -> ! {fail(&message, self.exit_code)}}
impl Stream {pub fn mismatch(&self, expected: &dyn Display, length: usize) -> String {let shown = self.unread()[..length.min(SHOWN)].escape_ascii();
let more = if length > SHOWN { "..." } else { "" };
let token = format!("\"{shown}{more}\"");
let found = self.stop.as_ref().filter(|_| length == 0).unwrap_or(&token);
format!("line {}: expected {expected}, found {found}", self.line())}}
pub fn parse<T: FromStr>(token: &[u8]) -> Option<T> {T::from_str(std::str::from_utf8(token).ok()?).ok()}
fn is_signed<T: Integer>() -> bool {T::try_from(-1).is_ok()}}
pub mod number_queue {use super::*;
pub const NUMBERS: usize = 256;
pub const NO_ENDING: u8 = 0;
static RECIPROCALS: [u128; 32] = {let mut table = [0; 32];
let mut index = 1;
while index < 20 {table[index] = u128::MAX / POWERS[index] as u128 + 1;
index += 1;}
table};
static THREES: [[u8; 4]; 1000] = {let mut table = [[0; 4]; 1000];
let mut n = 0;
while n < 1000 {table[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, 0];
n += 1;}
table};
#[derive(Clone, Copy)] #[repr(C)] pub struct Style {pub ending: u8, pub form: u8, pub text_end: u16,}
impl Style {#[inline] pub fn new(is_negative: bool, width: usize, ending: u8) -> Self {Self { ending, form: 2 * (width as u8 - 1) + is_negative as u8, text_end: 0 }}}
pub struct Batch<'a> {pub numbers: &'a [u64], pub styles: &'a [Style], pub text: &'a [u8], pub text_start: usize,}
impl Batch<'_> {#[inline(always)] pub fn text_before(&mut self, index: usize) -> &[u8] {let end = self.styles[index].text_end as usize;
&self.text[mem::replace(&mut self.text_start, end)..end]}
pub(super) fn spell(mut self, page: &mut Vec<u8>) {self.spell_plainly(page);
page.extend_from_slice(&self.text[self.text_start..]);}
fn spell_plainly(&mut self, page: &mut Vec<u8>) {const ROOM: usize = 40;
let (mut counts, mut most) = ([0; NUMBERS], 0);
for (index, &number) in self.numbers.iter().enumerate() {counts[index] = length_of(number).max(self.styles[index].form / 2 + 1);
most = most.max(counts[index]);}
let mut end = page.len();
page.resize(end + self.text.len() - self.text_start + 22 * self.numbers.len() + ROOM, 0);
let bytes = &mut page[..];
for (index, &number) in self.numbers.iter().enumerate() {let Style { ending, form, text_end } = self.styles[index];
if text_end as usize != self.text_start {let text = self.text_before(index);
bytes[end..end + text.len()].copy_from_slice(text);
end += text.len();}
let space = &mut bytes[end..end + ROOM];
let signs = form as usize % 2;
space[0] = b'-';
space[signs] = b'1';
let is_long = counts[index] == 20;
let rest = number - POWERS[19] * is_long as u64;
let (start, count) = (signs + is_long as usize, (counts[index] - is_long as u8) as usize % 32);
let mut fraction = (RECIPROCALS[count].wrapping_mul(rest as u128) >> 64) as u64 + 1;
for group in 0..7 {let product = fraction as u128 * 1000;
space[start + 3 * group..][..4].copy_from_slice(&THREES[(product >> 64) as usize]);
fraction = product as u64;
if group == 3 && most <= 12 {break;}}
space[start + count] = ending;
end += start + count + (ending != NO_ENDING) as usize;}
page.truncate(end);}}
fn length_of(number: u64) -> u8 {let guess = ((64 - number.leading_zeros()) * 1233) >> 12;
guess as u8 + (number >= POWERS[guess as usize]) as u8}}
pub mod numerals {use super::*;
const EACH: u64 = u64::MAX / 255;
pub const LIMB: usize = 16;
pub const POWERS: [u64; 32] = {let mut powers = [1; 32];
let mut index = 1;
while index < 20 {powers[index] = powers[index - 1] * 10;
index += 1;}
powers};
pub static KEEP: [u8; 56] = {let mut keep = [255; 56];
let mut index = 0;
while index < 24 {keep[index] = 0;
index += 1;}
keep};
#[inline] pub fn word(text: &[u8], start: usize) -> u64 {u64::from_le_bytes(text[start..start + 8].try_into().unwrap())}
#[inline(always)] pub fn digits(text: &[u8], end: usize, count: usize, words: usize) -> Option<u64> {const LARGEST_HEAD: u64 = 1843;
let tail = &text[end - 24..end];
let mut strays = 0;
let mut eight = |start: usize| {let ones = (word(tail, start) ^ (b'0' as u64 * EACH)) & word(&KEEP, count % 32 + start);
strays |= ones | ones.wrapping_add(118 * EACH);
let twos = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
fours.wrapping_mul(10_000 << 32 | 1) >> 32};
let mut size = eight(16);
if words > 1 {size += eight(8) * POWERS[8];}
if words > 2 {size = size.wrapping_add(Some(eight(0)).filter(|&head| head <= LARGEST_HEAD)? * POWERS[16]);}
(strays & (128 * EACH) == 0 && count.wrapping_sub(1) < 24).then_some(size)}
#[inline(always)] fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {digits(text, end, count, 2)}
#[inline] pub fn integer(text: &[u8], token: Range<usize>, is_signed: bool) -> Option<i128> {let is_negative = is_signed & (text[token.start] == b'-');
let count = token.len() - is_negative as usize;
let limb = |after: usize, count| Some(limb(text, token.end - after, count)? as i128);
let unit = POWERS[LIMB] as i128;
let size = match count {1..=16 => limb(0, count)?, 17..=32 => limb(16, count - 16)? * unit + limb(0, LIMB)?, 33..=38 => limb(32, count - 32)? * (unit * unit) + limb(16, LIMB)? * unit + limb(0, LIMB)?, _ => return None,};
let sign = -(is_negative as i128);
Some((size ^ sign) - sign)}}
pub mod outlet {use super::{write_buffer::Lane, *};
pub const PAGE: usize = 1 << 17;
pub type Shared = Arc<Mutex<Outlet>>;
pub static OUTLETS: Mutex<Vec<Weak<Mutex<Outlet>>>> = Mutex::new(Vec::new());
pub static WAITING: AtomicUsize = AtomicUsize::new(0);
static FAILURE: AtomicI32 = AtomicI32::new(-1);
#[derive(Default)] pub struct Outlet {sink: Option<Box<dyn Write + Send>>, is_stdout: bool, is_unflushed: bool, pub page: Vec<u8>, pub(super) lanes: Vec<Arc<Lane>>,}
impl Outlet {pub fn of(sink: Option<Box<dyn Write + Send>>) -> Shared {let outlet = Self { sink, page: Vec::with_capacity(2 * PAGE), ..Self::default() };
let outlet = Arc::new(Mutex::new(outlet));
let mut outlets = lock(&OUTLETS);
if outlets.is_empty() {unsafe { atexit(flush_all) };}
outlets.push(Arc::downgrade(&outlet));
outlet}
pub fn stdout() -> Shared {static STDOUT: Mutex<Option<Shared>> = Mutex::new(None);
let open = || {let outlet = Self::of(Some(stdout()));
lock(&outlet).is_stdout = true;
outlet};
lock(&STDOUT).get_or_insert_with(open).clone()}
#[inline(never)] pub(super) fn collect(&mut self) {for lane in &self.lanes {lane.move_to(&mut self.page);}}
#[inline(never)] pub(super) fn send(&mut self, unit: usize) {let length = self.page.len() / unit * unit;
if let (Some(sink), 1..) = (&mut self.sink, length) {let outcome = sink.write_all(&self.page[..length]);
self.is_unflushed = !self.is_stdout || self.page[length - 1] != b'\n';
self.page.drain(..length);
self.check(outcome);}}
fn flush_sink(&mut self) {if let (Some(sink), true) = (&mut self.sink, mem::take(&mut self.is_unflushed)) {let outcome = sink.flush();
self.check(outcome);}}
fn check(&mut self, outcome: io::Result<()>) {if let Err(error) = outcome {let is_failure = !self.is_stdout || error.kind() != ErrorKind::BrokenPipe;
if is_failure {eprintln!("cannot write the output: {error}");}
FAILURE.fetch_max(is_failure as i32, Relaxed);
self.sink = None;}}}
pub(super) fn flush_one(outlet: &Shared) {drain(outlet);
end_if_failed();}
pub(super) fn end_if_failed() {if FAILURE.load(Relaxed) >= 0 {flush_all();}}
pub extern "C" fn flush_all() {let mut index = 0;
while let Some(outlet) = { lock(&OUTLETS).get(index).map(Weak::upgrade) } {outlet.iter().for_each(drain);
index += 1;}
if let code @ 0.. = FAILURE.load(Relaxed) {stop(code);}}
fn drain(outlet: &Shared) {let outlet = &mut *lock(outlet);
outlet.collect();
outlet.send(1);
outlet.flush_sink();}
fn stdout() -> Box<dyn Write + Send> {#[cfg(unix)] return Box::new(&**Box::leak(Box::new(descriptor(1))));
Box::new(io::stdout())}}
pub mod output {use super::*;
const SHORT: usize = 16;
pub struct Output {pub buffer: WriteBuffer,}
impl Output {#[inline(always)] pub fn put(&mut self, value: impl Writable) -> &mut Self {value.write_to(self);
self}
#[inline(always)] pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {match bytes.len() {0..=SHORT => self.buffer.append(bytes, SHORT, copy), _ => self.buffer.long_text(bytes),}
self}
#[inline(always)] pub fn byte(&mut self, byte: u8) -> &mut Self {self.buffer.append([byte], 1, |text, space| space[0] = text[0]);
self}}
impl WriteBuffer {#[inline(never)] fn long_text(&mut self, text: &[u8]) {self.append(text, text.len(), copy);}}
#[inline(always)] pub fn copy(bytes: &[u8], space: &mut [u8]) {let length = bytes.len();
let target = space[..length].as_mut_ptr();
let copy = |start, count| unsafe {target.add(start).copy_from_nonoverlapping(bytes.as_ptr().add(start), count)};
if length > SHORT {copy(0, length);} else if length >= 4 {let step = length / 8 * 4;
copy(0, 4);
copy(step, 4);
copy(length - 4 - step, 4);
copy(length - 4, 4);} else if length > 0 {copy(0, 1);
copy(length / 2, 1);
copy(length - 1, 1);}}}
pub mod read_buffer {use super::*;
const READ_SIZE: usize = 1 << 17;
pub const LONG_RUN: usize = 1 << 20;
pub const END: &str = "the end of input";
const PARKED: usize = SLOTS - 1;
pub struct Lane {pub queue: Queue, pub head: AtomicUsize,}
impl Lane {#[inline(always)] pub fn next(&self) -> usize {let index = self.head.load(Relaxed);
if index <= PARKED { index } else { unsafe { std::hint::unreachable_unchecked() } }}}
pub struct Stream {pub source: Box<dyn Read + Send>, pub may_wait: bool, pub(super) text: Arc<Vec<u8>>, pub(super) cursor: usize, end: usize, line: usize, pub stop: Option<String>, turn: Option<Arc<Lane>>, wanted: usize,}
impl Stream {pub fn of(source: Box<dyn Read + Send>) -> Arc<Mutex<Self>> {Arc::new(Mutex::new(Self {source, may_wait: true, text: vec![0; 2 * MARGIN].into(), cursor: MARGIN, end: MARGIN, line: 0, stop: None, turn: None, wanted: 1,}))}
pub fn stdin() -> Arc<Mutex<Self>> {static STDIN: Mutex<Option<Arc<Mutex<Stream>>>> = Mutex::new(None);
let open = || {let stream = Self::of(Box::new(io::stdin()));
#[cfg(target_os = "linux")] if io::Seek::stream_position(&mut &*descriptor(0)).is_ok() {lock(&stream).may_wait = false;}
stream};
lock(&STDIN).get_or_insert_with(open).clone()}
pub fn unread(&self) -> &[u8] {&self.text[self.cursor..self.end]}
pub fn consume(&mut self, count: usize) {self.cursor += count.min(self.end - self.cursor);}
#[inline(never)] pub fn line(&self) -> usize {let mut line = self.line;
for piece in self.text[MARGIN..self.cursor].chunks(224) {line += piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8) as usize;}
line}
fn refill(&mut self) {self.line = self.line();
let text = Arc::make_mut(&mut self.text);
text.copy_within(self.cursor - 1..self.end, MARGIN - 1);
self.end -= self.cursor - MARGIN;
self.cursor = MARGIN;
text.resize(self.end + READ_SIZE + 2 * MARGIN, 0);
WAITING.fetch_add(self.may_wait as usize, Relaxed);
if self.may_wait {flush_all();}
let arrived = self.source.read(&mut text[self.end..][..READ_SIZE]);
WAITING.fetch_sub(self.may_wait as usize, Relaxed);
match arrived {Ok(0) => self.stop = Some(END.into()), Ok(count) => self.end += count.min(READ_SIZE), Err(error) if error.kind() == ErrorKind::Interrupted => {}
Err(error) => (self.end, self.stop) = (MARGIN, Some(format!("{}", error.kind()))),}
match text[MARGIN..self.end] {_ if self.line > 0 || self.stop.is_some() => {}
[] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => return self.refill(), [0xef, 0xbb, 0xbf, ..] => {text.copy_within(MARGIN + 3..self.end, MARGIN);
self.end -= 3;}
[0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {(self.end, self.stop) = (MARGIN, Some("UTF-16 text (save it as UTF-8)".into()));}
_ => {}}
text[self.end..][..2 * MARGIN].fill(0);
text[self.end] = if self.stop.is_some() { b' ' } else { 0 };
self.line = self.line.max(1);}
pub fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {let mut length = 0;
while length < longest {match self.unread().get(length) {Some(&byte) if belong(byte) => length += 1, None if self.stop.is_none() => self.refill(), _ => break,}}
length.min(self.unread().len())}
pub fn gap(&mut self) -> usize {loop {match self.span(LONG_RUN, is_blank) {LONG_RUN => self.consume(LONG_RUN), length => return length,}}}
#[inline(never)] pub fn token(&mut self, longest: usize) -> usize {let gap = self.gap();
self.consume(gap);
self.span(longest, |byte| !is_blank(byte))}}
pub struct ReadBuffer {pub(super) lane: Arc<Lane>, pub stream: Arc<Mutex<Stream>>, pub exit_code: i32,}
impl ReadBuffer {pub fn on(stream: Arc<Mutex<Stream>>) -> Self {Self { lane: Arc::new(Lane { queue: Queue::empty(), head: PARKED.into() }), stream, exit_code: 1 }}
pub fn lock(&mut self) -> MutexGuard<'_, Stream> {park(&self.stream, &mut self.lane)}
#[cold] #[inline(never)] pub fn queue_more(&mut self, longest: usize, wants_values: bool) -> Option<()> {let mut stream = park(&self.stream, &mut self.lane);
if !(1..longest).contains(&stream.token(longest)) {return None;}
let Lane { queue, head } = Arc::get_mut(&mut self.lane)?;
queue.text = stream.text.clone();
queue.list(stream.cursor..stream.end + 1, stream.wanted, wants_values);
*head.get_mut() = 0;
stream.turn = Some(self.lane.clone());
Some(())}}
#[inline(never)] fn park<'a>(stream: &'a Mutex<Stream>, own: &mut Arc<Lane>) -> MutexGuard<'a, Stream> {let mut stream = lock(stream);
if let Some(lane) = stream.turn.take() {let head = lane.head.swap(PARKED, Relaxed);
stream.cursor = stream.end.min(lane.queue.ends[head] as usize + 1);
stream.wanted = 1 + 2 * head;}
refuse_race(own);
if Arc::ptr_eq(&own.queue.text, &stream.text) {Arc::get_mut(own).expect("it is parked").queue.text = Arc::default();}
stream}
fn refuse_race(lane: &Arc<Lane>) {if Arc::strong_count(lane) == 1 && lane.head.load(Acquire) != PARKED {warn("two threads read the input at the same time; let them take turns");
stop(1);}}
impl Drop for ReadBuffer {fn drop(&mut self) {refuse_race(&self.lane);}}}
pub mod token_queue {use super::*;
pub const MARGIN: usize = 64;
pub const SLOTS: usize = 512;
pub const BATCH: usize = SLOTS - 64;
pub const NO_SIGNED: i64 = i64::MIN;
pub const NO_UNSIGNED: u64 = u64::MAX;
#[inline] pub fn is_blank(byte: u8) -> bool {byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')}
#[repr(C, align(64))] pub struct Queue {pub signed: [i64; SLOTS], pub unsigned: [u64; SLOTS], pub ends: [u32; SLOTS], pub count: usize, pub text: Arc<Vec<u8>>, pub credit: u8,}
impl Queue {pub fn empty() -> Self {let (signed, unsigned) = ([NO_SIGNED; SLOTS], [NO_UNSIGNED; SLOTS]);
Self { signed, unsigned, ends: [0; SLOTS], count: 0, text: Arc::default(), credit: 0 }}
pub(super) fn list(&mut self, range: Range<usize>, wanted: usize, wants_values: bool) {if self.credit == 1 {self.signed.fill(NO_SIGNED);
self.unsigned.fill(NO_UNSIGNED);}
self.credit = if wants_values { 16 } else { self.credit.saturating_sub(1) };
self.ends[0] = range.start as u32 - 1;
self.list_ends(range, wanted.min(BATCH));
self.signed[self.count] = NO_SIGNED;
self.unsigned[self.count] = NO_UNSIGNED;}
fn list_ends(&mut self, range: Range<usize>, wanted: usize) {let text = &self.text[..];
let (mut start, mut count, mut solid_before) = (range.start, 0, 0);
while start < range.end && count < wanted {let solid = !blanks(&text[start..start + 64]);
let mut marks = !solid & (solid << 1 | solid_before);
let mut slot = count + 1;
count += marks.count_ones() as usize;
while marks != 0 {for end in &mut self.ends[slot..slot + 4] {*end = start as u32 + marks.trailing_zeros();
marks &= marks.wrapping_sub(1);}
slot += 4;}
solid_before = solid >> 63;
start += 64;}
self.count = count;
if self.credit > 0 {self.convert();}}
fn convert(&mut self) {let text = &self.text[..];
let count = self.count.min(SLOTS - 1);
let mut lengths = 0;
for index in 0..count {lengths |= self.ends[index + 1] - self.ends[index] - 2;}
let words = (lengths as usize / 8 + 1).min(3);
for index in 0..count {let Range { start, end } = unsafe { place(text, &self.ends, index) };
let sign = -((text[start] == b'-') as i64);
let (mut signed, mut unsigned) = (NO_SIGNED, NO_UNSIGNED);
if let Some(size) = digits(text, end, end - start - -sign as usize, words) {unsigned = size | sign as u64;
signed = if size as i64 >= 0 { (size as i64 ^ sign) - sign } else { NO_SIGNED };}
(self.signed[index], self.unsigned[index]) = (signed, unsigned);}}
#[inline(always)] pub fn value(&self, index: usize, is_signed: bool) -> Option<i128> {match is_signed {true if self.signed[index] != NO_SIGNED => Some(self.signed[index] as i128), false if self.unsigned[index] != NO_UNSIGNED => Some(self.unsigned[index] as i128), _ => None,}}}
#[inline(always)] pub(super) unsafe fn place(text: &[u8], ends: &[u32], index: usize) -> Range<usize> {unsafe {let mut start = *ends.get_unchecked(index) as usize + 1;
while is_blank(*text.get_unchecked(start)) {start += 1;}
start..*ends.get_unchecked(index + 1) as usize}}
#[inline(always)] fn blanks(text: &[u8]) -> u64 {const GATHER: u64 = 0x0102_0408_1020_4080;
let mut flags = [0; 64];
for index in 0..64 {flags[index] = ((text[index] == b' ') | (text[index].wrapping_sub(b'\t') < 5)) as u8;}
let mut bits = 0;
for byte in 0..8 {bits |= word(&flags, 8 * byte).wrapping_mul(GATHER) >> 56 << (8 * byte);}
bits}}
mod writable {use super::*;
pub trait Writable {fn write_to(&self, output: &mut Output);
#[inline(always)] fn write_ended(&self, output: &mut Output, ending: u8) {self.write_to(output);
end(output, ending);}}
fn write_spaced(items: &[impl Writable], output: &mut Output, ending: u8) {match items {[most @ .., last] => {most.iter().for_each(|item| item.write_ended(output, b' '));
last.write_ended(output, ending);}
[] => end(output, ending),}}
#[inline(always)] pub fn end(output: &mut Output, ending: u8) {if ending != NO_ENDING {output.byte(ending);}}
macro_rules! writable {([$($generics:tt)*] $type:ty: |$value:ident, $output:ident, $ending:ident| $body:expr) => {impl<$($generics)*> Writable for $type {#[inline(always)] fn write_to(&self, output: &mut Output) {self.write_ended(output, NO_ENDING);}
#[inline(always)] fn write_ended(&self, $output: &mut Output, $ending: u8) {let $value = self;
$body;}}};}
macro_rules! write_integers {($($type:ident)*) => {$(writable!([] $type: |n, out, ending| {out.buffer.numbers([(n.abs_diff(0) as u64, Style::new(*n < Self::default(), 1, ending))])});)*};}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
writable!([] char: |letter, out, ending| {end(if letter.is_ascii() { out.byte(*letter as u8) } else { out.put(&*letter.encode_utf8(&mut [0; 4])) }, ending)});
writable!([] str: |text, out, ending| end(out.bytes(text.as_bytes()), ending));
writable!([T: Writable + ?Sized] &T: |value, out, ending| T::write_ended(value, out, ending));
writable!([T: Writable] [T]: |items, out, ending| write_spaced(items, out, ending));}
pub mod write_buffer {use super::*;
pub const TEXT: usize = 1 << 14;
const BYTE: usize = 1 << 16;
pub static BEFORE_TURN: Mutex<fn()> = Mutex::new(|| {});
#[repr(C, align(64))] pub(super) struct Lane {numbers: UnsafeCell<[u64; NUMBERS]>, styles: UnsafeCell<[Style; NUMBERS]>, text: UnsafeCell<[u8; TEXT]>, filled: AtomicUsize, collected: AtomicUsize, limit: AtomicUsize,}
unsafe impl Sync for Lane {}
impl Lane {pub fn move_to(&self, page: &mut Vec<u8>) {self.limit.store(0, Relaxed);
let end = self.filled.load(Acquire);
let start = self.collected.load(Relaxed);
self.collected.store(end, Relaxed);
let batch = unsafe {Batch {numbers: &slice::from_raw_parts(self.numbers.get().cast(), end % BYTE)[start % BYTE..], styles: &slice::from_raw_parts(self.styles.get().cast(), end % BYTE)[start % BYTE..], text: slice::from_raw_parts(self.text.get().cast(), end / BYTE), text_start: start / BYTE,}};
batch.spell(page);}
#[inline(always)] unsafe fn push(&self, mark: usize, numbers: &[(u64, Style)]) {for (place, &(size, style)) in (mark % BYTE..).zip(numbers) {unsafe {*self.numbers.get().cast::<u64>().add(place) = size;
*self.styles.get().cast::<Style>().add(place) = Style { text_end: (mark / BYTE) as u16, ..style };}}
self.filled.store(mark + numbers.len(), Release);}}
pub struct WriteBuffer {lane: Arc<Lane>, pub(super) outlet: Shared,}
impl WriteBuffer {pub fn on(outlet: Shared) -> Self {Self { lane: Arc::new(unsafe { mem::zeroed() }), outlet }}
#[inline(always)] pub(super) fn numbers<const N: usize>(&mut self, numbers: [(u64, Style); N]) {let mark = self.lane.filled.load(Relaxed);
if mark % BYTE + N > self.lane.limit.load(Relaxed) {return self.renew(&{ numbers }, &[]);}
unsafe { self.lane.push(mark, &numbers) };}
#[inline(always)] pub(super) fn append(&mut self, text: impl AsRef<[u8]>, room: usize, copy: fn(&[u8], &mut [u8])) {let lane = &*self.lane;
let mark = lane.filled.load(Relaxed);
if mark / BYTE + room > lane.limit.load(Relaxed) * (TEXT / NUMBERS) {return self.renew(&[], { text }.as_ref());}
let text = text.as_ref();
copy(text, unsafe { slice::from_raw_parts_mut(lane.text.get().cast::<u8>().add(mark / BYTE), room) });
lane.filled.store(mark + text.len() * BYTE, Release);}
#[cold] #[inline(never)] pub(super) fn renew(&mut self, numbers: &[(u64, Style)], text: &[u8]) {let before_turn = *lock(&BEFORE_TURN);
before_turn();
let mut outlet = lock(&self.outlet);
outlet.collect();
outlet.send(PAGE);
for piece in text.chunks(PAGE) {outlet.page.extend_from_slice(piece);
outlet.send(PAGE);}
outlet.lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));
outlet.lanes.push(self.lane.clone());
self.lane.collected.store(0, Relaxed);
self.lane.limit.store(NUMBERS, Relaxed);
unsafe { self.lane.push(0, numbers) };
drop(outlet);
if WAITING.load(Relaxed) > 0 {flush_one(&self.outlet);}
end_if_failed();}}
impl Drop for WriteBuffer {fn drop(&mut self) {flush_one(&self.outlet);
lock(&self.outlet).lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));}}}
pub use input::{Input, Integer};
pub use output::Output;
pub use writable::Writable;
use std::fmt::{Arguments, Display};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::{cell::UnsafeCell, mem, ops::Range, slice, str::FromStr};
use {ending::*, number_queue::*, numerals::*, outlet::*, read_buffer::*, token_queue::*, write_buffer::*};
pub fn streams() -> (Input, Output) {(Input { buffer: ReadBuffer::on(Stream::stdin()) }, Output { buffer: WriteBuffer::on(Outlet::stdout()) })}
}
// endregion: stdio
