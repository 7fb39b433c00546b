//! Solves for a rule's unknown coefficients.
//!
//! Fractions would overflow on the way to "no rule", so even an exact rule is found modulo a large
//! prime, read back as fractions, and then held to a second prime.

use crate::guess::column::parts;
use crate::snippets::fraction::Fraction;
use crate::snippets::{exact, recurrence};
use std::ops::{Add, Div, Mul, Sub};

const FINDING: Prime = Prime((1 << 61) - 1);
const CHECKING: Prime = Prime((1 << 62) - 57);

#[derive(Clone, Copy)]
pub struct Prime(u64);

impl Prime {
    pub fn new(modulus: u64) -> Self {
        Self(modulus)
    }

    pub fn of(self, number: i128) -> u64 {
        number.rem_euclid(self.0.into()) as u64
    }

    pub fn product(self, a: u64, b: u64) -> u64 {
        (u128::from(a) * u128::from(b) % u128::from(self.0)) as u64
    }

    pub fn negative(self, a: u64) -> u64 {
        (self.0 - a) % self.0
    }

    /// `factor` times a small power.
    pub fn times_power(self, factor: u64, base: u64, exponent: usize) -> u64 {
        (0..exponent).fold(factor, |product, _| self.product(product, base))
    }

    fn quotient(self, a: u64, b: u64) -> u64 {
        exact::quotient_modulo(a.into(), b.into(), self.0.into()).unwrap_or(0) as u64
    }

    pub fn residue(self, number: i128) -> Residue {
        Residue(self.of(number), self)
    }

    fn dot(self, first: &[u64], second: &[u64]) -> u64 {
        first.iter().zip(second).fold(0, |sum, (&a, &b)| (sum + self.product(a, b)) % self.0)
    }

    /// The residues of integers and fractions of any length.
    pub fn residues(self, tokens: &[String]) -> Option<Vec<u64>> {
        let integer = |text: &str| {
            let digits = text.bytes().filter(u8::is_ascii_digit);
            let size =
                digits.fold(0, |sum, digit| (self.product(sum, 10) + u64::from(digit - b'0')) % self.0);
            if text.starts_with('-') { self.negative(size) } else { size }
        };
        let residue = |token: &String| {
            let (above, below) = parts(token)?;
            (integer(below) > 0).then(|| self.quotient(integer(above), integer(below)))
        };
        tokens.iter().map(residue).collect()
    }
}

/// A number that carries its prime, so that the snippets can work modulo one that is chosen as we run.
#[derive(Clone, Copy)]
pub struct Residue(pub u64, Prime);

impl Residue {
    fn combined(self, other: Self, operation: fn(Prime, u64, u64) -> u64) -> Self {
        let prime = Prime(self.1.0.min(other.1.0));
        Self(operation(prime, self.0, other.0), prime)
    }
}

/// For 0 and 1, which take the prime of whatever they meet.
impl From<u64> for Residue {
    fn from(number: u64) -> Self {
        Self(number, CHECKING)
    }
}

impl PartialEq for Residue {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $operation:expr;)*) => {$(
        impl $trait for Residue {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.combined(other, $operation)
            }
        }
    )*};
}
operators! {
    Add add |prime, a, b| (a + b) % prime.0;
    Sub sub |prime, a, b| (a + prime.negative(b)) % prime.0;
    Mul mul Prime::product;
    Div div Prime::quotient;
}

/// A table's values, as residues for its modulus, or for both large primes.
pub struct Values(Vec<(Prime, Vec<u64>)>);

/// Coefficients, each over the one denominator.
pub struct Fit {
    pub numerators: Vec<i128>,
    pub denominator: i128,
    /// How many of the first equations it took to fix them.
    pub equations: usize,
}

impl Values {
    pub fn new(modulus: Option<u64>, tokens: &[String]) -> Option<Self> {
        let primes = modulus.map_or(vec![FINDING, CHECKING], |modulus| vec![Prime(modulus)]);
        let under = |prime: Prime| Some((prime, prime.residues(tokens)?));
        primes.into_iter().map(under).collect::<Option<_>>().map(Self)
    }

    /// Coefficients that satisfy `count` equations. Each gives the unknowns' factors, and last the
    /// wanted sum. An unknown that none of them fixes is 0.
    pub fn fit(&self, count: usize, equation: impl Fn(Prime, &[u64], usize) -> Vec<u64>) -> Option<Fit> {
        let (prime, values) = &self.0[0];
        let (solution, equations) = solve(*prime, (0..count).map(|index| equation(*prime, values, index)))?;
        let small = solution.iter().map(|&residue| Fraction::from_residue(residue, prime.0));
        let (numerators, denominator) = match small.collect::<Option<Vec<_>>>().as_deref().and_then(over_one)
        {
            Some((numerators, denominator)) if self.0.len() > 1 || is_small(&numerators) => {
                (numerators, denominator)
            }
            _ => (solution.iter().map(|&residue| residue.into()).collect(), 1),
        };
        let holds = |(prime, values): &(Prime, Vec<u64>)| {
            let factors = Vec::from_iter(numerators.iter().chain(&[-denominator]).map(|&it| prime.of(it)));
            (0..count).all(|index| prime.dot(&factors, &equation(*prime, values, index)) == 0)
        };
        self.0.iter().all(holds).then_some(Fit { numerators, denominator, equations })
    }

    /// The first column of these rows that is a sum of multiples of those before it.
    pub fn first_dependent(
        &self,
        count: usize,
        row: impl Fn(Prime, &[u64], usize) -> Vec<u64>,
    ) -> Option<usize> {
        let (prime, values) = &self.0[0];
        let mut pivots = Vec::new();
        for index in 0..count {
            let mut row = row(*prime, values, index);
            let width = row.len();
            let column = eliminate(*prime, &mut row, &pivots);
            pivots.extend(column.map(|column| (column, row)));
            if pivots.len() == width {
                return None;
            }
        }
        (0..).find(|column| pivots.iter().all(|(fixed, _)| fixed != column))
    }

    /// The order of the shortest linear recurrence.
    pub fn linear_order(&self) -> usize {
        let (prime, terms) = &self.0[0];
        recurrence::shortest_recurrence(&Vec::from_iter(terms.iter().map(|&term| Residue(term, *prime))))
            .len()
    }
}

fn is_small(numbers: &[i128]) -> bool {
    numbers.iter().all(|number| i32::try_from(*number).is_ok())
}

/// The numerators over the least common denominator, and that.
pub fn over_one(fractions: &[Fraction]) -> Option<(Vec<i128>, i128)> {
    let widen = |common: Fraction, fraction: &Fraction| {
        common.checked_mul(fraction.checked_mul(common)?.denominator().into())
    };
    let common = fractions.iter().try_fold(Fraction::from(1), widen)?;
    let numerator = |fraction: &Fraction| Some(fraction.checked_mul(common)?.numerator());
    Some((fractions.iter().map(numerator).collect::<Option<_>>()?, common.numerator()))
}

/// Clears the row's entries in the pivots' columns, and returns its first column that is left.
fn eliminate(prime: Prime, row: &mut [u64], pivots: &[(usize, Vec<u64>)]) -> Option<usize> {
    for (column, pivot) in pivots {
        let factor = prime.negative(row[*column]);
        for (entry, &other) in row.iter_mut().zip(pivot).filter(|_| factor > 0) {
            *entry = (prime.product(*entry, pivot[*column]) + prime.product(factor, other)) % prime.0;
        }
    }
    row.iter().position(|&entry| entry > 0)
}

/// Gaussian elimination, one equation at a time, so that a wrong guess fails early. It stops once
/// all is fixed and one more has held. Also returns how many it took to fix the solution.
fn solve(prime: Prime, equations: impl Iterator<Item = Vec<u64>>) -> Option<(Vec<u64>, usize)> {
    let mut pivots: Vec<(usize, Vec<u64>)> = Vec::new();
    let mut needed = 0;
    let mut unknowns = 0;
    for (index, mut row) in equations.enumerate() {
        unknowns = row.len() - 1;
        match eliminate(prime, &mut row, &pivots) {
            Some(column) if column == unknowns => return None,
            Some(column) => {
                pivots.push((column, row));
                needed = index + 1;
            }
            None if pivots.len() == unknowns => break,
            None => {}
        }
    }
    let mut solution = vec![0; unknowns];
    for (column, pivot) in pivots.iter().rev() {
        let rest = (pivot[unknowns] + prime.negative(prime.dot(pivot, &solution))) % prime.0;
        solution[*column] = prime.quotient(rest, pivot[*column]);
    }
    Some((solution, needed))
}
