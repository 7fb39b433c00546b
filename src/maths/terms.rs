//! Sequences and triangles that a recurrence defines, in tables that grow as far as they are asked.
//!
//! ```
//! use chhapak::terms::Terms;
//! // (n + 1) a(n) = (4n - 2) a(n - 1), from a(0) = 1
//! let catalan = Terms::exact(0, &["1"], &[&[1, 1], &[4, -2]]);
//! assert_eq!(catalan.get(10).unwrap().numerator(), 16_796);
//! ```

use crate::{exact::polynomial, fraction::Fraction, modular::Mod, recurrence::nth_term};
use std::{cell::RefCell, mem::size_of};

/// No table grows past this many bytes.
const MOST_BYTES: usize = 1 << 27;
/// No term is worked out step by step past this one.
const MOST_STEPS: usize = 100_000_000;
/// Past this term, a rule with constant coefficients leaps.
const NEAR: usize = 1 << 16;

/// The terms of p0(n) a(n) = p1(n) a(n - 1) + p2(n) a(n - 2) + …, for polynomials p.
pub struct Terms<T> {
    first: i128,
    /// Each polynomial's coefficients, the highest first.
    rule: Vec<Vec<i128>>,
    known: RefCell<Vec<T>>,
}

impl<T: Copy> Terms<T> {
    fn new(first: i128, start: Vec<T>, rule: &[&[i128]]) -> Self {
        Self { first, rule: rule.iter().map(|factor| factor.to_vec()).collect(), known: start.into() }
    }

    /// `step` gets `n` and the terms before it.
    fn walk(&self, index: usize, step: impl Fn(i128, &[T]) -> Option<T>) -> Option<T> {
        let mut known = self.known.borrow_mut();
        while known.len() <= index.min(MOST_BYTES / 2 / size_of::<T>()) {
            let term = step(self.first + known.len() as i128, &known)?;
            known.push(term);
        }
        if index < known.len() || index > MOST_STEPS {
            return known.get(index).copied();
        }
        let mut last = known[known.len() - self.rule.len()..].to_vec();
        for place in known.len()..=index {
            last[0] = step(self.first + place as i128, &last)?;
            last.rotate_left(1);
        }
        last.pop()
    }

    fn index(&self, n: i128) -> Option<usize> {
        usize::try_from(n.checked_sub(self.first)?).ok()
    }

    /// The factor of each earlier term, if none depends on `n`.
    fn constant_rule<F: From<i128> + std::ops::Div<Output = F>>(&self) -> Option<Vec<F>> {
        let ratio = |factor: &Vec<i128>| F::from(factor[0]) / F::from(self.rule[0][0]);
        self.rule.iter().all(|factor| factor.len() == 1).then(|| self.rule[1..].iter().map(ratio).collect())
    }
}

impl Terms<Fraction> {
    /// `start` has the terms from `first` on, as `5` or `2/3`. Panics if one is no such number.
    pub fn exact(first: i128, start: &[&str], rule: &[&[i128]]) -> Self {
        let number = |text: &&str| {
            let (above, below) = text.split_once('/').unwrap_or((text, "1"));
            Fraction::new(above.parse().expect("a numerator"), below.parse().expect("a denominator"))
        };
        Self::new(first, start.iter().map(number).collect(), rule)
    }

    /// Term `n`, or `None` if it does not fit or lies too far. O(n) for all calls together; for
    /// constant coefficients O(log n), where an overflow may also end the program as `Fraction` does.
    pub fn get(&self, n: i128) -> Option<Fraction> {
        let index = self.index(n)?;
        let near = self.walk(index.min(NEAR), |n, before| self.step(n, before))?;
        match self.constant_rule() {
            _ if index <= NEAR => Some(near),
            Some(rule) => Some(nth_term(&rule, &self.known.borrow(), index as u64)),
            None => self.walk(index, |n, before| self.step(n, before)),
        }
    }

    fn step(&self, n: i128, before: &[Fraction]) -> Option<Fraction> {
        let lead = Fraction::from(polynomial(&self.rule[0], n)?);
        let mut sum = Fraction::from(0);
        for (factor, &term) in self.rule[1..].iter().zip(before.iter().rev()) {
            let ratio = Fraction::from(polynomial(factor, n)?).checked_div(lead)?;
            sum = sum.checked_add(ratio.checked_mul(term)?)?;
        }
        Some(sum)
    }
}

/// Each term is kept as a numerator and a denominator, so that only an answer costs an inversion.
impl<const P: u32> Terms<[Mod<P>; 2]> {
    /// `start` has the terms from `first` on.
    pub fn modular(first: i128, start: &[u32], rule: &[&[i128]]) -> Self {
        Self::new(first, start.iter().map(|&term| [term.into(), Mod::new(1)]).collect(), rule)
    }

    /// Term `n`, or `None` if it lies too far or takes a division by zero. O(n) for all calls
    /// together; for constant coefficients O(log n).
    pub fn get(&self, n: i128) -> Option<Mod<P>> {
        let index = self.index(n)?;
        if let Some(rule) = self.constant_rule().filter(|_| index > NEAR) {
            let start: Vec<Mod<P>> = self.known.borrow()[..rule.len()].iter().map(|term| term[0]).collect();
            return Some(nth_term(&rule, &start, index as u64));
        }
        let [above, below] = self.walk(index, |n, before| Some(self.step(n, before)))?;
        (below.value() > 0).then(|| above / below)
    }

    fn step(&self, n: i128, before: &[[Mod<P>; 2]]) -> [Mod<P>; 2] {
        let n = Mod::from(n as i64);
        let at =
            |factor: &[i128]| factor.iter().fold(Mod::new(0), |sum, &next| sum * n + Mod::from(next as i64));
        let mut above = Mod::new(0);
        let mut below = Mod::new(1);
        for (factor, term) in self.rule[1..].iter().zip(before.iter().rev()) {
            above = above * term[1] + at(factor) * term[0] * below;
            below *= term[1];
        }
        [above, below * at(&self.rule[0])]
    }
}

/// A table in which each entry follows from its neighbours, as in Pascal's triangle.
#[derive(Default)]
pub struct Triangle<T>(RefCell<Vec<Vec<Option<T>>>>);

impl<T: Copy> Triangle<T> {
    /// The entry at `(a, b)`, both from `first` on, or `None` if the table would pass 128 MiB.
    /// `entry` gets a place and the entries at (a - 1, b), (a, b - 1) and (a - 1, b - 1). It must be
    /// the same in every call. O(a b) for all calls together.
    pub fn get(
        &self,
        first: i128,
        (a, b): (i128, i128),
        entry: impl Fn(i128, i128, [Option<T>; 3]) -> Option<T>,
    ) -> Option<T> {
        let last_row = usize::try_from(a - first).ok()?;
        let last_column = usize::try_from(b - first).ok()?;
        let mut rows = self.0.borrow_mut();
        let height = rows.len().max(last_row + 1);
        let width = rows.first().map_or(0, Vec::len).max(last_column + 1);
        if height.checked_mul(width + 8)? > MOST_BYTES / size_of::<Option<T>>() {
            return None;
        }
        rows.resize(height, Vec::new());
        // No row is longer than the one above it.
        for row in rows.partition_point(|row| row.len() > last_column)..=last_row {
            for column in rows[row].len()..=last_column {
                let back = |up: usize, left: usize| rows[row.checked_sub(up)?][column.checked_sub(left)?];
                let value =
                    entry(first + row as i128, first + column as i128, [back(1, 0), back(0, 1), back(1, 1)]);
                rows[row].push(value);
            }
        }
        rows[last_row][last_column]
    }
}
