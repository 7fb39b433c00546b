//! Finds a factor of an odd composite number: by elliptic curves, or else by Pollard's rho.
//!
//! ```
//! assert!([12_251, 85_751].contains(&chhapak::splitting::some_factor(1_050_535_501)));
//! ```

use crate::montgomery::{Montgomery, gcd};

/// Below this, rho is as quick.
const LEAST_FOR_CURVES: u64 = 1 << 42;

/// A factor other than 1 and `n`, which must be odd and composite. Expect O(n^(1/4)) at worst.
pub fn some_factor(n: u64) -> u64 {
    let (ring, root) = (Montgomery::new(n), (n as f64).sqrt().round() as u64);
    // A curve finds a square only whole.
    let square = (root.checked_mul(root) == Some(n)).then_some(root);
    let curves = (6..if n < LEAST_FOR_CURVES { 6 } else { 70 }).map(|seed| by_curve(ring, seed));
    let mut found = square.into_iter().chain(curves).chain((1..).map(|step| by_rho(ring, step)));
    found.find(|&factor| 1 < factor && factor < n).unwrap_or(n)
}

/// Walks `x -> x^2 + step` until it meets itself modulo some factor, as Brent does.
fn by_rho(ring: Montgomery, step: u64) -> u64 {
    let (mut hare, mut tortoise, mut product, mut factor) = (step, 0, 1, 1);
    for count in 1u64.. {
        hare = ring.add(ring.mul(hare, hare), step % ring.modulus);
        // A product of zero would lose the factors that it holds so far.
        let next = ring.mul(product, ring.sub(hare, tortoise));
        if next == 0 || count % 128 == 0 {
            factor = gcd(if next == 0 { product } else { next }, ring.modulus);
        }
        if next == 0 || factor > 1 {
            break;
        }
        (product, tortoise) = (next, if count & (count - 1) == 0 { hare } else { tortoise });
    }
    // Then the last difference alone may be the factor.
    if factor == 1 { gcd(ring.sub(hare, tortoise), ring.modulus) } else { factor }
}

/// `x / z` on a Montgomery curve.
type Point = (u64, u64);

/// Lenstra's method on Suyama's curve for `seed`. It finds a prime modulo which the curve's order has
/// factors up to 125, and at most one more, up to about 5000.
fn by_curve(ring: Montgomery, seed: u64) -> u64 {
    // Together, the least common multiple of 1..=125.
    const SMOOTH: [u64; 3] = [12_342_171_665_815_992_000, 433_601_713_048_867_373, 9_823_972_789_433_423];
    const STRIDE: usize = 210;
    let (mul, square) = (|a, b| ring.mul(a, b), |a| ring.mul(a, a));
    let sum_and_difference = |(x, z): Point| (ring.add(x, z), ring.sub(x, z));
    let (u, v) = (seed * seed - 5, 4 * seed);
    let fraction = |first: u64, cubed: u64| mul(ring.residue(first), ring.residue(cubed.pow(3)));
    // (A + 2) / 4, for the curve's parameter A.
    let (above, below) = (fraction(3 * u + v, u - v), ring.sub(0, fraction(16 * v, u)));
    let double = |point: Point| {
        let (sum, difference) = sum_and_difference(point);
        let (sum, difference) = (square(sum), square(difference));
        let (gap, scaled) = (ring.sub(sum, difference), mul(difference, below));
        (mul(sum, scaled), mul(gap, ring.add(scaled, mul(gap, above))))
    };
    // The sum of two points takes their difference too.
    let add = |first: Point, second: Point, apart: Point| {
        let (first, second) = (sum_and_difference(first), sum_and_difference(second));
        let (sum, difference) = sum_and_difference((mul(first.1, second.0), mul(first.0, second.1)));
        (mul(apart.1, square(sum)), mul(apart.0, square(difference)))
    };
    let times = |point: Point, factor: u64| {
        let (mut low, mut high) = (point, double(point));
        for bit in (0..63 - factor.leading_zeros()).rev() {
            let (is_set, between) = (factor >> bit & 1 == 1, add(low, high, point));
            let doubled = double(if is_set { high } else { low });
            (low, high) = if is_set { (between, doubled) } else { (doubled, between) };
        }
        low
    };
    let point = SMOOTH.into_iter().fold((fraction(1, u), fraction(1, v)), times);
    if let factor @ 2.. = gcd(point.1, ring.modulus) {
        return factor;
    }

    // A prime is a multiple of the stride, give or take a small step; there the two points meet.
    let (twice, mut steps) = (double(point), Vec::with_capacity(STRIDE / 4));
    let (mut before, mut step) = (point, point);
    for odd in (1..STRIDE / 2).step_by(2) {
        steps.extend((odd % 3 > 0 && odd % 5 > 0 && odd % 7 > 0).then_some(step));
        (before, step) = (step, add(step, twice, before));
    }
    let (stride, mut products) = (double(step), [1, 1]);
    let (mut near, mut far) = (stride, double(stride));
    for _ in 0..24 {
        for &(x, z) in &steps {
            products = [products[1], mul(products[0], ring.sub(mul(near.0, z), mul(near.1, x)))];
        }
        (near, far) = (far, add(far, stride, near));
    }
    gcd(mul(products[0], products[1]), ring.modulus)
}
