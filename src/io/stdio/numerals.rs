//! Converts digits, eight at a time in an ordinary register.
//!
//! It looks back from a token's end, so the text must have 48 bytes before the token.

use super::*;

/// Times a byte, this repeats it eight times.
const EACH: u64 = u64::MAX / 255;
/// How many digits of a long number are converted in one step.
pub const LIMB: usize = 16;

/// The powers of ten that fit 64 bits, and then ones.
pub const POWERS: [u64; 32] = {
    let mut powers = [1; 32];
    let mut index = 1;
    while index < 20 {
        powers[index] = powers[index - 1] * 10;
        index += 1;
    }
    powers
};

/// The 24 bytes from `count` on are a mask for the last `count` of 24.
pub static KEEP: [u8; 56] = {
    let mut keep = [255; 56];
    let mut index = 0;
    while index < 24 {
        keep[index] = 0;
        index += 1;
    }
    keep
};

/// The eight bytes from `start` on.
#[inline]
pub fn word(text: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(text[start..start + 8].try_into().unwrap())
}

/// The number that the `count` bytes before `end` spell, if they are digits that lie within one to three
/// `words`, and it fits.
#[inline(always)]
pub fn digits(text: &[u8], end: usize, count: usize, words: usize) -> Option<u64> {
    /// Twenty digits may not fit if the first four pass this.
    const LARGEST_HEAD: u64 = 1843;
    let tail = &text[end - 24..end];
    let mut strays = 0;
    let mut eight = |start: usize| {
        let ones = (word(tail, start) ^ (b'0' as u64 * EACH)) & word(&KEEP, count % 32 + start);
        // A byte over 9 gets its top bit set.
        strays |= ones | ones.wrapping_add(118 * EACH);
        let twos = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        fours.wrapping_mul(10_000 << 32 | 1) >> 32
    };
    let mut size = eight(16);
    if words > 1 {
        size += eight(8) * POWERS[8];
    }
    if words > 2 {
        size = size.wrapping_add(Some(eight(0)).filter(|&head| head <= LARGEST_HEAD)? * POWERS[16]);
    }
    (strays & (128 * EACH) == 0 && count.wrapping_sub(1) < 24).then_some(size)
}

/// As `digits`, for up to a limb of them.
#[inline(always)]
fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
    #[cfg(all(target_arch = "x86_64", not(chhapak_portable)))]
    return crate::vector_io::read::limb(text, end, count);
    digits(text, end, count, 2)
}

/// Up to 38 digits, which cannot overflow an `i128`, after a `-` if that is allowed. O(1).
#[inline]
pub fn integer(text: &[u8], token: Range<usize>, is_signed: bool) -> Option<i128> {
    let is_negative = is_signed & (text[token.start] == b'-');
    let count = token.len() - is_negative as usize;
    let limb = |after: usize, count| Some(limb(text, token.end - after, count)? as i128);
    let unit = POWERS[LIMB] as i128;
    let size = match count {
        1..=16 => limb(0, count)?,
        17..=32 => limb(16, count - 16)? * unit + limb(0, LIMB)?,
        33..=38 => limb(32, count - 32)? * (unit * unit) + limb(16, LIMB)? * unit + limb(0, LIMB)?,
        _ => return None,
    };
    // A branch on the sign would be mispredicted half of the time.
    let sign = -(is_negative as i128);
    Some((size ^ sign) - sign)
}

/// An optional `-` and up to 15 digits, with a point among them. Those digits and the power of ten
/// are exact floats, so one division rounds as `str::parse` does. O(1).
#[inline]
pub fn float(text: &[u8], token: Range<usize>) -> Option<f64> {
    /// A bit that each digit has, and a point lacks.
    const DIGIT_BITS: u128 = u128::MAX / 255 * 16;
    let is_negative = text[token.start] == b'-';
    let count = token.len() - is_negative as usize;
    let last = u128::from_le_bytes(text[token.end - LIMB..token.end].try_into().unwrap());
    let decimals = (!last & DIGIT_BITS).leading_zeros() as usize / 8;
    let point = token.end - decimals - 1;
    if !(2..=LIMB).contains(&count) || decimals >= count || text[point] != b'.' {
        return None;
    }
    let whole = limb(text, point, count - decimals - 1)?;
    let digits = whole * POWERS[decimals] + limb(text, token.end, decimals)?;
    let size = digits as i64 as f64 / POWERS[decimals] as i64 as f64;
    Some(f64::from_bits(size.to_bits() | (is_negative as u64) << 63))
}
