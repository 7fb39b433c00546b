//! The numbers that `recurrence`, `matrix` and `binomials` work on.
//!
//! ```
//! fn half<T: chhapak::field::Field>() -> T {
//!     T::from(1) / T::from(2)
//! }
//! assert_eq!(half::<chhapak::modular::Mod<7>>().value(), 4);
//! ```

use std::ops::{Add, Div, Mul, Sub};

/// Exact numbers with all four operations: `Mod`, `Fraction`, or ac-library-rs's modints with a
/// prime modulus. Costs elsewhere count each operation as O(1).
pub trait Field:
    Copy
    + PartialEq
    + From<u64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
}

impl<T> Field for T where
    T: Copy + PartialEq + From<u64> + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T>
{
}

/// The sum of the products of the pairs. O(n).
#[inline]
pub fn dot<'a, T: Field + 'a>(first: &[T], second: impl IntoIterator<Item = &'a T>) -> T {
    first.iter().zip(second).fold(T::from(0), |sum, (&a, &b)| sum + a * b)
}

/// Adds `factor` times each of `row` to its place in `target`. O(n).
#[inline]
pub fn add_multiple<T: Field>(target: &mut [T], factor: T, row: &[T]) {
    if factor != T::from(0) {
        target.iter_mut().zip(row).for_each(|(sum, &value)| *sum = *sum + factor * value);
    }
}
