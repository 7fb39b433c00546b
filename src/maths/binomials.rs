//! Factorials, their inverses and binomial coefficients, from one table.
//!
//! ```
//! let table = chhapak::binomials::Binomials::<chhapak::modular::Mod<998_244_353>>::new(100);
//! assert_eq!([table.choose(5, 2), table.choose(5, -1), table.choose(2, 5)].map(|ways| ways.value()), [10, 0, 0]);
//! ```

use crate::failure::fail;
use crate::field::Field;

/// The table. A number past its end ends the program with the place of the call and exit code 1.
pub struct Binomials<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
}

impl<T: Field> Binomials<T> {
    /// For `0..=largest`, which must be below any modulus, and at most 33 for `Fraction`. O(largest).
    #[track_caller]
    pub fn new(largest: usize) -> Self {
        let mut factorials = vec![T::from(1); largest + 1];
        for n in 1..=largest {
            factorials[n] = factorials[n - 1] * T::from(n as u64);
        }
        if factorials[largest] == T::from(0) {
            fail(format_args!("{largest}! has no inverse: the table must end below the modulus"));
        }
        let mut inverses = vec![T::from(1) / factorials[largest]; largest + 1];
        for n in (1..=largest).rev() {
            inverses[n - 1] = inverses[n] * T::from(n as u64);
        }
        Self { factorials, inverses }
    }

    /// `n!`. O(1).
    #[track_caller]
    pub fn factorial(&self, n: usize) -> T {
        self.factorials[self.checked(n)]
    }

    /// `1 / n!`. O(1).
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> T {
        self.inverses[self.checked(n)]
    }

    /// The ways to choose `k` of `n`, for any integer types: 0 unless `0 <= k <= n`. O(1).
    #[track_caller]
    pub fn choose(&self, n: impl TryInto<usize>, k: impl TryInto<usize>) -> T {
        match (n.try_into(), k.try_into()) {
            (Ok(n), Ok(k)) if k <= n => self.factorial(n) * self.inverses[k] * self.inverses[n - k],
            _ => T::from(0),
        }
    }

    #[track_caller]
    fn checked(&self, n: usize) -> usize {
        if n >= self.factorials.len() {
            fail(format_args!("the table of factorials ends at {}, before {n}", self.factorials.len() - 1));
        }
        n
    }
}
