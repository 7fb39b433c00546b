//! Spells a batch of queued numbers.
//!
//! Spelling hundreds of numbers in one go is what makes writing fast: a `put` is then two stores and
//! an increment. `vector_io` does it with AVX2, where it can.

use super::*;

/// The most numbers in a batch.
pub const NUMBERS: usize = 256;
pub const NO_ENDING: u8 = 0;

/// 2^128 over each power of ten, rounded up.
static RECIPROCALS: [u128; 32] = {
    let mut table = [0; 32];
    let mut index = 1;
    while index < 20 {
        table[index] = u128::MAX / POWERS[index] as u128 + 1;
        index += 1;
    }
    table
};

/// The spellings of 0 to 999, each with a spare byte.
static THREES: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut n = 0;
    while n < 1000 {
        table[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, 0];
        n += 1;
    }
    table
};

/// How a number is spelt, and where.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Style {
    /// The byte after it.
    pub ending: u8,
    /// 1 if it is negative, and 2 for each digit past the first that zeros must fill, up to 19 digits.
    pub form: u8,
    /// The text up to here comes before it.
    pub text_end: u16,
}

impl Style {
    #[inline]
    pub fn new(is_negative: bool, width: usize, ending: u8) -> Self {
        Self { ending, form: 2 * (width as u8 - 1) + is_negative as u8, text_end: 0 }
    }
}

/// Magnitudes with their styles, and the text among them, from `text_start` on.
pub struct Batch<'a> {
    pub numbers: &'a [u64],
    pub styles: &'a [Style],
    pub text: &'a [u8],
    pub text_start: usize,
}

impl Batch<'_> {
    /// Takes the text that comes before a number.
    #[inline(always)]
    pub fn text_before(&mut self, index: usize) -> &[u8] {
        let end = self.styles[index].text_end as usize;
        &self.text[mem::replace(&mut self.text_start, end)..end]
    }

    /// Appends all of it to `page`. O(its length).
    pub(super) fn spell(mut self, page: &mut Vec<u8>) {
        #[cfg(all(target_arch = "x86_64", not(chhapak_portable)))]
        if self.numbers.len() >= 4 && crate::avx2::is_available() {
            // SAFETY: the processor has the features, and only `stdio` queues styles.
            let done = unsafe { crate::vector_io::write::spell(&mut self, page) };
            self.numbers = &self.numbers[done..];
            self.styles = &self.styles[done..];
        }
        self.spell_plainly(page);
        page.extend_from_slice(&self.text[self.text_start..]);
    }

    /// A number becomes a binary fraction, from which each product with 1000 lifts the next three digits.
    #[cfg(not(chhapak_small))]
    fn spell_plainly(&mut self, page: &mut Vec<u8>) {
        /// The most that one number touches.
        const ROOM: usize = 40;
        // The digits are counted in a pass of their own, since each store below waits for the count before it.
        let (mut counts, mut most) = ([0; NUMBERS], 0);
        for (index, &number) in self.numbers.iter().enumerate() {
            counts[index] = length_of(number).max(self.styles[index].form / 2 + 1);
            most = most.max(counts[index]);
        }
        let mut end = page.len();
        page.resize(end + self.text.len() - self.text_start + 22 * self.numbers.len() + ROOM, 0);
        let bytes = &mut page[..];
        for (index, &number) in self.numbers.iter().enumerate() {
            let Style { ending, form, text_end } = self.styles[index];
            if text_end as usize != self.text_start {
                let text = self.text_before(index);
                bytes[end..end + text.len()].copy_from_slice(text);
                end += text.len();
            }
            let space = &mut bytes[end..end + ROOM];
            let signs = form as usize % 2;
            space[0] = b'-';
            // A twentieth digit is always 1.
            space[signs] = b'1';
            let is_long = counts[index] == 20;
            let rest = number - POWERS[19] * is_long as u64;
            let (start, count) = (signs + is_long as usize, (counts[index] - is_long as u8) as usize % 32);
            let mut fraction = (RECIPROCALS[count].wrapping_mul(rest as u128) >> 64) as u64 + 1;
            for group in 0..7 {
                let product = fraction as u128 * 1000;
                space[start + 3 * group..][..4].copy_from_slice(&THREES[(product >> 64) as usize]);
                fraction = product as u64;
                // The whole batch takes one way here, so that no branch depends on a number's length.
                if group == 3 && most <= 12 {
                    break;
                }
            }
            space[start + count] = ending;
            end += start + count + (ending != NO_ENDING) as usize;
        }
        page.truncate(end);
    }
}

/// How many digits a number has, or none for 0. 1233 / 4096 is just under the logarithm of 2.
fn length_of(number: u64) -> u8 {
    let guess = ((64 - number.leading_zeros()) * 1233) >> 12;
    guess as u8 + (number >= POWERS[guess as usize]) as u8
}
