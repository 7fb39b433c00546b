//! Solves for a rule's unknown coefficients.
//!
//! Fractions would overflow on the way to "no rule", so even an exact rule is found modulo a large
//! prime, read back as fractions, and then held to a second prime.

use crate::guess::column::{Column, parts};
use crate::guess::residues::MODULI;
use crate::snippets::fraction::Fraction;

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

    pub fn power(self, base: u64, exponent: u64) -> u64 {
        (0..u64::BITS - exponent.leading_zeros()).rfold(1, |power, bit| {
            let square = self.product(power, power);
            if exponent >> bit & 1 == 1 { self.product(square, base) } else { square }
        })
    }

    fn quotient(self, a: u64, b: u64) -> u64 {
        if b == 1 { a } else { self.product(a, self.power(b, self.0 - 2)) }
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

/// The numbers that a rule is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Ring {
    Exact,
    Modulo(u64),
}

impl Ring {
    /// Those in which the column could have been worked out.
    pub fn all_for(column: &Column) -> impl Iterator<Item = Self> {
        let moduli = MODULI.into_iter().filter(|&modulus| column.may_be_modulo(modulus));
        [Self::Exact].into_iter().chain(moduli.map(Self::Modulo))
    }

    /// What follows the name of a family.
    pub fn suffix(self) -> String {
        if let Self::Modulo(modulus) = self { format!(" modulo {modulus}") } else { String::new() }
    }
}

/// A table's values, as residues for each prime that its ring is worked in.
pub struct Values(Vec<(Prime, Vec<u64>)>);

/// Coefficients, each over the one denominator.
pub struct Fit {
    pub numerators: Vec<i128>,
    pub denominator: i128,
    /// How many of the first equations it took to fix them.
    pub equations: usize,
}

impl Values {
    pub fn new(ring: Ring, tokens: &[String]) -> Option<Self> {
        let primes =
            if let Ring::Modulo(modulus) = ring { vec![Prime(modulus)] } else { vec![FINDING, CHECKING] };
        primes
            .into_iter()
            .map(|prime| Some((prime, prime.residues(tokens)?)))
            .collect::<Option<_>>()
            .map(Self)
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

    /// The order of the shortest linear recurrence, by Berlekamp and Massey.
    pub fn linear_order(&self) -> usize {
        let (prime, terms) = &self.0[0];
        let backwards = Vec::from_iter(terms.iter().rev().copied());
        let mut rule = vec![1];
        let mut earlier = vec![1];
        let mut earlier_inverse = 1;
        let mut shift = 0;
        for index in 0..terms.len() {
            shift += 1;
            let error = prime.dot(&rule, &backwards[terms.len() - 1 - index..]);
            if error == 0 {
                continue;
            }
            let outgrown = (shift + earlier.len() > rule.len()).then(|| rule.clone());
            rule.resize(rule.len().max(shift + earlier.len()), 0);
            let factor = prime.negative(prime.product(error, earlier_inverse));
            for (coefficient, &other) in rule[shift..].iter_mut().zip(&earlier) {
                *coefficient = (*coefficient + prime.product(factor, other)) % prime.0;
            }
            if let Some(outgrown) = outgrown {
                earlier = outgrown;
                earlier_inverse = prime.quotient(1, error);
                shift = 0;
            }
        }
        rule.len() - 1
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

/// Gaussian elimination, one equation at a time, so that a wrong guess fails early. It stops once
/// all is fixed and one more has held. Also returns how many it took to fix the solution.
fn solve(prime: Prime, equations: impl Iterator<Item = Vec<u64>>) -> Option<(Vec<u64>, usize)> {
    let mut pivots: Vec<(usize, Vec<u64>)> = Vec::new();
    let mut needed = 0;
    let mut unknowns = 0;
    for (index, mut row) in equations.enumerate() {
        unknowns = row.len() - 1;
        for (column, pivot) in &pivots {
            let factor = prime.negative(row[*column]);
            for (entry, &other) in row.iter_mut().zip(pivot).filter(|_| factor > 0) {
                *entry = (prime.product(*entry, pivot[*column]) + prime.product(factor, other)) % prime.0;
            }
        }
        match row.iter().position(|&entry| entry > 0) {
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
