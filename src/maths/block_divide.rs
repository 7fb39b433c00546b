//! Many divisions modulo a prime for the price of one inversion: with AVX2, 32 at a time.
//!
//! ```
//! let mut values = [1, 6];
//! chhapak::block_divide::divide_block::<7>(&mut values, &[2, 3]);
//! assert_eq!(values, [4, 2]);
//! ```

use crate::{avx2::vectorised, modular::Mod};

/// Independent chains of products, which hide a multiplication's latency.
const LANES: usize = 32;

/// Replaces each value with `value / divisor` in `0..P`; both may be any `u32`. O(n + log P).
/// Fails as `Mod::divide_all` does.
#[track_caller]
pub fn divide_block<const P: u32>(values: &mut [u32], divisors: &[u32]) {
    assert_eq!(values.len(), divisors.len(), "each value needs one divisor");
    // Each product divides by the radix, which cancels if the way back starts from one radix more.
    let times_radix = |number: u32| Mod::<P>::new((number as u64) << if P == 2 { 0 } else { 32 }).value();
    let products = sweep::<P, LANES, false>(values, divisors, [1; LANES]);
    // What fills no row, and then the lanes' products, are divided in the same way, in one lane.
    let (rest, mut inverses) = (values.len() / LANES * LANES, [times_radix(1); LANES]);
    let product = sweep::<P, 1, false>(&mut values[rest..], &divisors[rest..], [1]);
    let [product] = sweep::<P, 1, false>(&mut inverses, &products, product);
    let inverse = Mod::<P>::new(product.into()).inverse().value();
    let inverse = sweep::<P, 1, true>(&mut inverses, &products, [times_radix(inverse)]);
    sweep::<P, 1, true>(&mut values[rest..], &divisors[rest..], inverse);
    sweep::<P, LANES, true>(values, divisors, inverses);
}

/// In whole rows of `N`, multiplies each value by its lane's factor, then the factor by the value's
/// divisor. Returns the factors.
fn sweep<const P: u32, const N: usize, const BACK: bool>(
    values: &mut [u32],
    divisors: &[u32],
    factors: [u32; N],
) -> [u32; N] {
    vectorised(
        #[inline(always)]
        || {
            let (mut factors, rows) = (factors, values.len() / N);
            for step in 0..rows {
                let start = N * if BACK { rows - 1 - step } else { step };
                // A copy cannot overlap the values, so the row becomes vector code.
                let divisors: [u32; N] = divisors[start..][..N].try_into().unwrap();
                for (lane, value) in values[start..][..N].iter_mut().enumerate() {
                    *value = multiply::<P>(*value, factors[lane]);
                    factors[lane] = multiply::<P>(divisors[lane], factors[lane]);
                }
            }
            factors
        },
    )
}

/// Montgomery's product `a * b / radix` in `0..P`, for `b` below `P`. The radix is 2^32, or 1 modulo 2.
#[inline(always)]
fn multiply<const P: u32>(a: u32, b: u32) -> u32 {
    if P == 2 {
        return a & b;
    }
    let high = |a: u32, b: u32| ((a as u64 * b as u64) >> 32) as u32;
    // The power is 1 / P modulo 2^32, by Euler's theorem.
    let multiple = b.wrapping_mul(P.wrapping_pow((1 << 31) - 1)).wrapping_mul(a);
    let signed = high(a, b).wrapping_sub(high(multiple, P));
    signed.min(signed.wrapping_add(P))
}
