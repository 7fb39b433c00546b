//! Matrices over a field: products, powers and linear systems.
//!
//! ```
//! use chhapak::{fraction::Fraction, matrix::Matrix};
//! // The expected tosses to two heads in a row: x = 1 + (x + y) / 2 and y = 1 + x / 2.
//! let equations = Matrix::from_fn(2, 2, |row, column| Fraction::from([[1, -1], [-1, 2]][row][column]));
//! let solution = equations.solve(&[2.into(), 2.into()]).unwrap();
//! assert_eq!((solution.values[0], solution.free.len()), (6.into(), 0));
//! ```

use crate::field::{Field, add_multiple, dot};
use crate::modular_product::modular_product;
use std::ops::{Index, IndexMut, Mul};

/// `matrix[row][column]` is an entry, and `&a * &b` a product, in O(rows · inner · columns).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    rows: Vec<Vec<T>>,
    columns: usize,
}

/// Every solution of a system is `values` plus some multiple of each of `free`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<T> {
    /// One solution.
    pub values: Vec<T>,
    /// Independent vectors that the matrix takes to zero: none if the solution is the only one.
    pub free: Vec<Vec<T>>,
}

impl<T: Field> Matrix<T> {
    /// The matrix with `entry(row, column)` in each place, row by row. O(rows · columns).
    pub fn from_fn(rows: usize, columns: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        Self {
            rows: (0..rows).map(|row| (0..columns).map(|column| entry(row, column)).collect()).collect(),
            columns,
        }
    }

    /// All zeros. O(rows · columns).
    pub fn zero(rows: usize, columns: usize) -> Self {
        Self::from_fn(rows, columns, |_, _| T::from(0))
    }

    /// Ones on the diagonal. O(n^2).
    pub fn identity(size: usize) -> Self {
        Self::from_fn(size, size, |row, column| T::from((row == column) as u64))
    }

    /// The product with a column. Panics unless that has an entry for each column. O(rows · columns).
    #[track_caller]
    pub fn apply(&self, vector: &[T]) -> Vec<T> {
        assert_eq!(self.columns, vector.len(), "the vector needs an entry for each column");
        self.rows.iter().map(|row| dot(row, vector)).collect()
    }

    /// `self` to a power. Panics unless it is square. O(n^3 log exponent).
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        assert_eq!(self.rows.len(), self.columns, "only a square matrix has powers");
        let mut power = Self::identity(self.columns);
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = &power * &power;
            if exponent >> bit & 1 == 1 {
                power = self * &power;
            }
        }
        power
    }

    /// Every `x` with `self.apply(x) == targets`, or `None` if there is none. Panics unless each row
    /// has a target. O(rows · columns · min(rows, columns)).
    #[track_caller]
    pub fn solve(&self, targets: &[T]) -> Option<Solution<T>> {
        assert_eq!(self.rows.len(), targets.len(), "each row needs a target");
        let (zero, width) = (T::from(0), self.columns);
        let mut left: Vec<_> =
            self.rows.iter().zip(targets).map(|(row, &target)| [row, &[target][..]].concat()).collect();
        // Each row that was set aside, after the column where it starts, with 1.
        let (mut pivots, mut free_columns) = (Vec::new(), Vec::new());
        for column in 0..width {
            match left.iter().position(|row| row[column] != zero) {
                None => free_columns.push(column),
                Some(index) => {
                    let mut pivot = left.swap_remove(index);
                    let scale = T::from(1) / pivot[column];
                    pivot.iter_mut().for_each(|entry| *entry = *entry * scale);
                    for row in &mut left {
                        let factor = zero - row[column];
                        add_multiple(&mut row[column..], factor, &pivot[column..]);
                    }
                    pivots.push((column, pivot));
                }
            }
        }
        if left.iter().any(|row| row[width] != zero) {
            return None;
        }
        // With one free unknown set, or the targets' column, each pivot's row gives its own unknown.
        let substituted = |set: usize, value: T| {
            let mut unknowns = vec![zero; width + 1];
            unknowns[set] = value;
            for &(column, ref row) in pivots.iter().rev().filter(|(column, _)| *column < set) {
                unknowns[column] = zero - dot(&row[column..=set], &unknowns[column..]);
            }
            unknowns.truncate(width);
            unknowns
        };
        let free = free_columns.into_iter().map(|column| substituted(column, T::from(1))).collect();
        Some(Solution { values: substituted(width, zero - T::from(1)), free })
    }
}

impl<T: Field> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        assert_eq!(
            self.columns,
            other.rows.len(),
            "the second matrix needs a row for each column of the first"
        );
        if let Some(rows) = modular_product(&self.rows, &other.rows) {
            return Matrix { rows, columns: other.columns };
        }
        let mut product = Matrix::zero(self.rows.len(), other.columns);
        for (sum, factors) in product.rows.iter_mut().zip(&self.rows) {
            factors.iter().zip(&other.rows).for_each(|(&factor, row)| add_multiple(sum, factor, row));
        }
        product
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.rows[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows[row]
    }
}
