//! Exact fractions of 128-bit integers, and the small fraction behind a residue.
//!
//! ```
//! use chhapak::fraction::Fraction;
//! assert_eq!(Fraction::new(1, 2) + Fraction::new(5, 6), Fraction::new(4, 3));
//! assert_eq!(Fraction::from_residue(333_333_337, 1_000_000_007).unwrap().to_string(), "4/3");
//! ```

use crate::failure::fail;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::{cmp::Ordering, fmt};

/// Always in lowest terms. Arithmetic and comparison cost O(log), as a gcd does. An overflow or a
/// division by zero ends the program with the place of the call and exit code 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Fraction(i128, i128);

/// Positive, for a positive `b`.
fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a.rem_euclid(b)) }
}

impl Fraction {
    /// `numerator / denominator`. O(log).
    #[track_caller]
    pub fn new(numerator: i128, denominator: i128) -> Self {
        Self(numerator, 1) / Self(denominator, 1)
    }

    /// It has the fraction's sign. O(1).
    pub fn numerator(self) -> i128 {
        self.0
    }

    /// Always positive. O(1).
    pub fn denominator(self) -> i128 {
        self.1
    }

    /// The `p/q` with that residue and the least `|p| q`, if that is at most a thousandth of the
    /// modulus. About 2% of all residues near 10^9 have one by chance. O(log modulus).
    pub fn from_residue(residue: u64, modulus: u64) -> Option<Self> {
        // Euclid's algorithm passes every candidate: each remainder is some multiple of the residue.
        let (mut earlier, mut later) = ((modulus as i128, 0), (residue.checked_rem(modulus)? as i128, 1i128));
        let mut best = later;
        while later.0 > 0 {
            best = std::cmp::min_by_key(best, later, |(p, q)| p * q.abs());
            let quotient = earlier.0 / later.0;
            (earlier, later) = (later, (earlier.0 - quotient * later.0, earlier.1 - quotient * later.1));
        }
        let (p, q) = (best.0 * best.1.signum(), best.1.abs());
        (p.abs() * q <= modulus as i128 / 1000 && gcd(p, q) == 1).then_some(Self(p, q))
    }

    /// The sum, or `None` if 128 bits cannot hold it over the common denominator. O(log).
    pub fn checked_add(self, other: Self) -> Option<Self> {
        let shared = gcd(self.1, other.1);
        let sum = self.0.checked_mul(other.1 / shared)?.checked_add(other.0.checked_mul(self.1 / shared)?)?;
        let common = gcd(sum, shared);
        Some(Self(sum / common, (self.1 / shared).checked_mul(other.1 / common)?))
    }

    /// The difference, or `None` as for `checked_add`. O(log).
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.checked_add(Self(other.0.checked_neg()?, other.1))
    }

    /// The product, or `None` if it overflows. O(log).
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        let (first, second) = (gcd(self.0, other.1), gcd(other.0, self.1));
        Some(Self(
            (self.0 / first).checked_mul(other.0 / second)?,
            (self.1 / second).checked_mul(other.1 / first)?,
        ))
    }

    /// The quotient, or `None` if it overflows or `other` is zero. O(log).
    pub fn checked_div(self, other: Self) -> Option<Self> {
        let size = other.0.checked_abs().filter(|&size| size > 0)?;
        self.checked_mul(Self(other.1 * other.0.signum(), size))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $assign_trait:ident $assign:ident $checked:ident $sign:tt;)*) => {$(
        impl $trait for Fraction {
            type Output = Self;
            #[track_caller]
            fn $method(self, other: Self) -> Self {
                let cause = if other.0 == 0 { "divides by zero" } else { "overflows a Fraction" };
                match self.$checked(other) {
                    Some(value) => value,
                    None => fail(format_args!("({self}) {} ({other}) {cause}", stringify!($sign))),
                }
            }
        }
        impl $assign_trait for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: Self) {
                *self = *self $sign other;
            }
        }
    )*};
}
operators! {
    Add add AddAssign add_assign checked_add +;
    Sub sub SubAssign sub_assign checked_sub -;
    Mul mul MulAssign mul_assign checked_mul *;
    Div div DivAssign div_assign checked_div /;
}

macro_rules! conversions {
    ($($type:ident)*) => {$(
        impl From<$type> for Fraction {
            fn from(number: $type) -> Self {
                Self(number as i128, 1)
            }
        }
    )*};
}
conversions!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

impl Neg for Fraction {
    type Output = Self;
    #[track_caller]
    fn neg(self) -> Self {
        Self(0, 1) - self
    }
}

/// Compares the whole parts, then the rests upside down, so that nothing can overflow.
impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let (rest, other_rest) = (self.0.rem_euclid(self.1), other.0.rem_euclid(other.1));
        self.0.div_euclid(self.1).cmp(&other.0.div_euclid(other.1)).then_with(|| match (rest, other_rest) {
            (0, _) | (_, 0) => rest.cmp(&other_rest),
            _ => Self(other.1, other_rest).cmp(&Self(self.1, rest)),
        })
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&if self.1 == 1 { self.0.to_string() } else { format!("{}/{}", self.0, self.1) })
    }
}
