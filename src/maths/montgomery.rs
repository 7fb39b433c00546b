//! Arithmetic modulo any odd 64-bit number, with no division.
//!
//! ```
//! let ring = chhapak::montgomery::Montgomery::new(u64::MAX);
//! assert_eq!(ring.mul(ring.residue(1 << 32), ring.residue(1 << 33)), ring.residue(2));
//! ```

/// A residue is held as its product with 2^64, below the modulus. Every method costs O(1).
#[derive(Clone, Copy)]
pub struct Montgomery {
    /// Odd.
    pub modulus: u64,
    /// `1 / modulus`, modulo 2^64.
    inverse: u64,
    /// 2^128, reduced.
    scale: u64,
}

impl Montgomery {
    /// For an odd modulus.
    pub fn new(modulus: u64) -> Self {
        // Each step doubles the number of right bits, from 3.
        let refined =
            |inverse: u64, _| inverse.wrapping_mul(2u64.wrapping_sub(inverse.wrapping_mul(modulus)));
        let scale = ((modulus as u128).wrapping_neg() % modulus as u128) as u64;
        Self { modulus, inverse: (0..5).fold(modulus, refined), scale }
    }

    /// The residue of any number.
    #[inline(always)]
    pub fn residue(self, number: u64) -> u64 {
        self.mul(number, self.scale)
    }

    /// The sum of two residues.
    #[inline(always)]
    pub fn add(self, a: u64, b: u64) -> u64 {
        self.sub(a, self.modulus - b)
    }

    /// The difference of two residues.
    #[inline(always)]
    pub fn sub(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }

    /// The product of two residues.
    #[inline(always)]
    pub fn mul(self, a: u64, b: u64) -> u64 {
        let product = a as u128 * b as u128;
        let multiple = (product as u64).wrapping_mul(self.inverse) as u128 * self.modulus as u128;
        self.sub((product >> 64) as u64, (multiple >> 64) as u64)
    }
}

/// The greatest common divisor, which is 0 for two zeros. O(log).
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    (a, b) = (a >> a.trailing_zeros(), b >> b.trailing_zeros());
    while a != b {
        (a, b) = (a.min(b), a.abs_diff(b) >> a.wrapping_sub(b).trailing_zeros());
    }
    a << twos
}
