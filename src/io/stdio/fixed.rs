//! Floats with a fixed number of decimals.

use super::number_queue::{NO_ENDING, Style};
use super::{Output, Writable, numerals::POWERS, writable::end};

/// A float and its number of decimals, spelt as `{:.*}` does. Fastest up to 16 decimals.
#[derive(Clone, Copy)]
pub struct Fixed(pub f64, pub usize);

impl Writable for Fixed {
    fn write_to(&self, output: &mut Output) {
        self.write_ended(output, NO_ENDING);
    }

    #[inline]
    fn write_ended(&self, output: &mut Output, ending: u8) {
        let Self(value, decimals) = *self;
        // The value is `mantissa / 2^shift`, so 128-bit integers can scale and round it exactly.
        let bits = value.to_bits();
        let mantissa = bits & ((1 << 52) - 1) | 1 << 52;
        let shift = 1075 - (bits >> 52 & 0x7ff) as i32;
        if decimals > 16 || !(1..128).contains(&shift) {
            return end(output.show(format_args!("{value:.decimals$}")), ending);
        }
        let scale = POWERS[decimals];
        let scaled = mantissa as u128 * scale as u128;
        let half_to_even = (1 << (shift - 1)) - 1 + (scaled >> shift & 1);
        let rounded = (scaled + half_to_even) >> shift;
        let whole = mantissa >> shift.min(63);
        let fraction = (rounded - whole as u128 * scale as u128) as u64;
        let carries = fraction == scale;
        let point = if decimals > 0 { b'.' } else { ending };
        output.buffer.numbers([(whole + carries as u64, Style::new(value < 0.0, 1, point))]);
        if decimals > 0 {
            output
                .buffer
                .numbers([(if carries { 0 } else { fraction }, Style::new(false, decimals, ending))]);
        }
    }
}
