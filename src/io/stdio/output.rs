//! `Output`: writes values and text.
//!
//! A method costs O(bytes written).

use super::*;

/// Up to this length, text is copied with no call.
const SHORT: usize = 16;
const E19: u64 = POWERS[19];

/// Writes values, as `format!` would spell them. All handles on a stream keep one order.
pub struct Output {
    /// The stream underneath, for code that writes many values at once.
    pub buffer: WriteBuffer,
}

impl Output {
    /// Writes a number, `char` or string; or a tuple, slice or vector, parted by spaces.
    #[inline(always)]
    pub fn put(&mut self, value: impl Writable) -> &mut Self {
        value.write_to(self);
        self
    }

    /// As `put`, then ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) -> &mut Self {
        value.write_ended(self, b'\n');
        self
    }

    /// Writes bytes as they are, where `put` would write them as numbers.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        match bytes.len() {
            0..=SHORT => self.buffer.append(bytes, SHORT, copy),
            _ => self.buffer.long_text(bytes),
        }
        self
    }

    /// Writes one byte as it is.
    #[inline(always)]
    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.buffer.append([byte], 1, |text, space| space[0] = text[0]);
        self
    }

    /// Writes any `Display` value, with nothing after it.
    pub fn show(&mut self, value: impl Display) -> &mut Self {
        _ = write!(self, "{value}");
        self
    }

    /// Serves `write!` and `writeln!`, with no import.
    pub fn write_fmt(&mut self, arguments: Arguments) -> io::Result<()> {
        Write::write_fmt(self, arguments)
    }

    /// Sends everything written so far. Costs a system call.
    pub fn flush(&mut self) {
        flush_one(&self.buffer.outlet);
        #[cfg(chhapak_unbuffered)]
        let _ = io::stdout().flush();
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flush();
        Ok(())
    }
}

/// These are no methods of `Output`, where they could clash with yours.
impl WriteBuffer {
    #[inline(never)]
    fn long_text(&mut self, text: &[u8]) {
        self.append(text, text.len(), copy);
    }

    #[inline]
    pub(super) fn wide_number(&mut self, size: u128, is_negative: bool, ending: u8) {
        if let Ok(narrow) = size.try_into() {
            return self.numbers([(narrow, Style::new(is_negative, 1, ending))]);
        }
        if size >> 64 >= E19 as u128 {
            return self.huge_number(size, is_negative, ending);
        }
        let (high, low) = split(size);
        self.numbers([(high, Style::new(is_negative, 1, NO_ENDING)), (low, Style::new(false, 19, ending))]);
    }

    /// Its last digit goes apart, so that the rest has two limbs.
    #[cold]
    fn huge_number(&mut self, size: u128, is_negative: bool, ending: u8) {
        self.wide_number(size / 10, is_negative, NO_ENDING);
        self.wide_number(size % 10, false, ending);
    }
}

/// The quotient and the remainder by 10^19, if both fit. This is Möller and Granlund's division by a reciprocal.
#[inline(always)]
fn split(size: u128) -> (u64, u64) {
    const RECIPROCAL: u64 = (u128::MAX / E19 as u128) as u64;
    let product = (size >> 64) * RECIPROCAL as u128 + size;
    let guess = ((product >> 64) as u64).wrapping_add(1);
    let rest = (size as u64).wrapping_sub(guess.wrapping_mul(E19));
    let excess = (rest > product as u64) as u64;
    let rest = rest.wrapping_add(excess * E19);
    let lack = (rest >= E19) as u64;
    (guess.wrapping_sub(excess) + lack, rest - lack * E19)
}

/// Copies to the start of `space`. Up to 16 bytes go by a few moves that may overlap, which costs less than a call to `memcpy`.
#[inline(always)]
pub fn copy(bytes: &[u8], space: &mut [u8]) {
    let length = bytes.len();
    let target = space[..length].as_mut_ptr();
    // SAFETY: each move lies within the first `length` bytes of both.
    let copy = |start, count| unsafe {
        target.add(start).copy_from_nonoverlapping(bytes.as_ptr().add(start), count)
    };
    if length > SHORT {
        copy(0, length);
    } else if length >= 4 {
        let step = length / 8 * 4;
        copy(0, 4);
        copy(step, 4);
        copy(length - 4 - step, 4);
        copy(length - 4, 4);
    } else if length > 0 {
        copy(0, 1);
        copy(length / 2, 1);
        copy(length - 1, 1);
    }
}
