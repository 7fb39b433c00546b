//! A queue of the tokens that have arrived.
//!
//! Finding and converting hundreds of tokens in one go is what makes reading fast: a `read` is then
//! a load, a test and an increment. `vector_io` does both with AVX2, where it can.

use super::*;

/// How many bytes a text has before the first that was read, and after the last.
pub const MARGIN: usize = 64;
/// The length of a queue's lists.
pub const SLOTS: usize = 512;
/// Listing stops after the 64 bytes that bring this many tokens, so the last slots stay empty.
pub const BATCH: usize = SLOTS - 64;
/// What the two lists of values hold for a token that is converted only when it is read, and after the last.
pub const NO_SIGNED: i64 = i64::MIN;
pub const NO_UNSIGNED: u64 = u64::MAX;

/// Space, tab, line feed, vertical tab, form feed and carriage return part the tokens. O(1).
#[inline]
pub fn is_blank(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Whole tokens of a text. Token `i` ends at `ends[i + 1]`, after any blanks that follow `ends[i]`.
#[repr(C, align(64))]
pub struct Queue {
    pub signed: [i64; SLOTS],
    pub unsigned: [u64; SLOTS],
    pub ends: [u32; SLOTS],
    pub count: usize,
    pub text: Arc<Vec<u8>>,
    /// For how many more batches the values are found, since words and numbers often alternate.
    pub credit: u8,
}

impl Queue {
    pub fn empty() -> Self {
        let (signed, unsigned) = ([NO_SIGNED; SLOTS], [NO_UNSIGNED; SLOTS]);
        Self { signed, unsigned, ends: [0; SLOTS], count: 0, text: Arc::default(), credit: 0 }
    }

    /// Lists the first `wanted` or so of the tokens whose blank lies in `range`. O(their bytes).
    pub(super) fn list(&mut self, range: Range<usize>, wanted: usize, wants_values: bool) {
        if self.credit == 1 {
            self.signed.fill(NO_SIGNED);
            self.unsigned.fill(NO_UNSIGNED);
        }
        self.credit = if wants_values { 16 } else { self.credit.saturating_sub(1) };
        self.ends[0] = range.start as u32 - 1;
        self.list_ends(range, wanted.min(BATCH));
        self.signed[self.count] = NO_SIGNED;
        self.unsigned[self.count] = NO_UNSIGNED;
    }

    #[cfg(not(chhapak_small))]
    fn list_ends(&mut self, range: Range<usize>, wanted: usize) {
        #[cfg(all(target_arch = "x86_64", not(chhapak_portable)))]
        if crate::avx2::is_available() {
            // SAFETY: the processor has the features, and a stream's cursor lies past the margin.
            return unsafe { crate::vector_io::read::list(self, range, wanted) };
        }
        let text = &self.text[..];
        let (mut start, mut count, mut solid_before) = (range.start, 0, 0);
        while start < range.end && count < wanted {
            let solid = !blanks(&text[start..start + 64]);
            let mut marks = !solid & (solid << 1 | solid_before);
            let mut slot = count + 1;
            count += marks.count_ones() as usize;
            // Writing a few ends too many costs less than a branch on each.
            while marks != 0 {
                for end in &mut self.ends[slot..slot + 4] {
                    *end = start as u32 + marks.trailing_zeros();
                    marks &= marks.wrapping_sub(1);
                }
                slot += 4;
            }
            solid_before = solid >> 63;
            start += 64;
        }
        self.count = count;
        if self.credit > 0 {
            self.convert();
        }
    }

    /// Finds the value of each token of up to 24 digits.
    fn convert(&mut self) {
        let text = &self.text[..];
        let count = self.count.min(SLOTS - 1);
        // One width serves the whole batch, so that no branch depends on a number's length.
        let mut lengths = 0;
        for index in 0..count {
            lengths |= self.ends[index + 1] - self.ends[index] - 2;
        }
        let words = (lengths as usize / 8 + 1).min(3);
        for index in 0..count {
            // SAFETY: the token is listed.
            let Range { start, end } = unsafe { place(text, &self.ends, index) };
            let sign = -((text[start] == b'-') as i64);
            let (mut signed, mut unsigned) = (NO_SIGNED, NO_UNSIGNED);
            if let Some(size) = digits(text, end, end - start - -sign as usize, words) {
                unsigned = size | sign as u64;
                signed = if size as i64 >= 0 { (size as i64 ^ sign) - sign } else { NO_SIGNED };
            }
            (self.signed[index], self.unsigned[index]) = (signed, unsigned);
        }
    }

    /// A token's value, from one of the two lists. O(1).
    #[inline(always)]
    pub fn value(&self, index: usize, is_signed: bool) -> Option<i128> {
        match is_signed {
            true if self.signed[index] != NO_SIGNED => Some(self.signed[index] as i128),
            false if self.unsigned[index] != NO_UNSIGNED => Some(self.unsigned[index] as i128),
            _ => None,
        }
    }
}

/// The bytes of a token, which must be listed in `ends`. O(the blanks before it).
#[inline(always)]
pub(super) unsafe fn place(text: &[u8], ends: &[u32], index: usize) -> Range<usize> {
    // SAFETY: a listed token lies within the text, and has a byte that is not blank.
    unsafe {
        let mut start = *ends.get_unchecked(index) as usize + 1;
        while is_blank(*text.get_unchecked(start)) {
            start += 1;
        }
        start..*ends.get_unchecked(index + 1) as usize
    }
}

/// A bit for each of 64 bytes, set if it is blank. The first loop becomes vector code on any processor.
#[inline(always)]
fn blanks(text: &[u8]) -> u64 {
    /// A product with this gathers the low bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for index in 0..64 {
        flags[index] = ((text[index] == b' ') | (text[index].wrapping_sub(b'\t') < 5)) as u8;
    }
    let mut bits = 0;
    for byte in 0..8 {
        bits |= word(&flags, 8 * byte).wrapping_mul(GATHER) >> 56 << (8 * byte);
    }
    bits
}
