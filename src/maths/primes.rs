//! Primality, factors and divisors, exact for all 64 bits; and a sieve.
//!
//! ```
//! use chhapak::primes::{divisors, factorize, is_prime};
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(factorize(360), [(2, 3), (3, 2), (5, 1)]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

pub use crate::montgomery::gcd;
pub use crate::sieve::sieve;

use crate::montgomery::Montgomery;
use crate::splitting::some_factor;

const SMALL: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Miller and Rabin's test, on Jim Sinclair's seven bases, which no 64-bit number fools. O(log n).
pub fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL.iter().any(|&prime| n % prime == 0) {
        return SMALL.contains(&n);
    }
    // Nearly every composite fails the first. The others run side by side, which costs far less.
    let ring = Montgomery::new(n);
    passes(ring, [2]) && passes(ring, [325, 9375, 28_178, 450_775, 9_780_504, 1_795_265_022])
}

fn passes<const N: usize>(ring: Montgomery, bases: [u64; N]) -> bool {
    let (one, twos) = (ring.residue(1), (ring.modulus - 1).trailing_zeros());
    let (bases, minus_one, odd) =
        (bases.map(|base| ring.residue(base)), ring.modulus - one, ring.modulus >> twos);
    let mut powers = bases;
    for bit in (0..63 - odd.leading_zeros()).rev() {
        powers = powers.map(|power| ring.mul(power, power));
        if odd >> bit & 1 == 1 {
            powers = std::array::from_fn(|index| ring.mul(powers[index], bases[index]));
        }
    }
    // A base that is a multiple of n says nothing.
    bases.into_iter().zip(powers).all(|(base, power)| {
        let squares = std::iter::successors(Some(power), |&power| Some(ring.mul(power, power)));
        base == 0 || power == one || squares.take(twos as usize).any(|square| square == minus_one)
    })
}

/// Each prime factor with its exponent, in rising order; none for 0 or 1. Expect O(n^(1/4)) at worst.
pub fn factorize(mut n: u64) -> Vec<(u64, u32)> {
    let mut primes = Vec::new();
    for prime in SMALL {
        while n > 0 && n % prime == 0 {
            primes.push(prime);
            n /= prime;
        }
    }
    let mut pending = vec![n];
    while let Some(part) = pending.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let factor = some_factor(part);
            pending.extend([factor, part / factor]);
        }
    }
    primes.sort_unstable();
    let mut factors: Vec<(u64, u32)> = Vec::new();
    for prime in primes {
        match factors.last_mut() {
            Some((last, exponent)) if *last == prime => *exponent += 1,
            _ => factors.push((prime, 1)),
        }
    }
    factors
}

/// Every divisor, in rising order; none for 0. As `factorize`, and O(d log d) for d of them.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut found = vec![1; (n > 0) as usize];
    for (prime, exponent) in factorize(n) {
        for index in 0..found.len() * exponent as usize {
            found.push(found[index] * prime);
        }
    }
    found.sort_unstable();
    found
}
