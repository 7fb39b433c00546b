//! A ratio of two polynomials in two variables: its values, its code, and finding one.

use crate::guess::{Expr, Prime, Printed, Rule, ValueType, Values, Variable, spell};
use crate::snippets::exact;
use crate::snippets::fraction::Fraction;

/// How a quotient of integers is printed.
#[derive(Clone, Copy)]
pub enum Quotient {
    Whole,
    Fraction,
    Residue(u64),
}

impl Quotient {
    pub fn of(tokens: &[String], modulus: Option<u64>) -> Self {
        let exact = if tokens.iter().any(|token| token.contains('/')) { Self::Fraction } else { Self::Whole };
        modulus.map_or(exact, Self::Residue)
    }

    pub fn kind(self) -> ValueType {
        if let Self::Fraction = self { ValueType::Fraction } else { ValueType::Integer }
    }
}

/// A polynomial in the first variable for each power of the second. The highest powers come first.
pub struct Polynomial(pub Vec<Vec<i128>>);

impl Polynomial {
    fn of(terms: &[(Term, i128)]) -> Self {
        let highest =
            |power: fn(&Term) -> usize| terms.iter().map(|(term, _)| power(term)).max().unwrap_or(0);
        let coefficient =
            |powers| terms.iter().find(|(term, _)| term.powers == powers).map_or(0, |(_, it)| *it);
        let row = |j| (0..=highest(|term| term.powers[0])).rev().map(|i| coefficient([i, j])).collect();
        Self((0..=highest(|term| term.powers[1])).rev().map(row).collect())
    }

    fn constant(&self) -> Option<i128> {
        (self.0.len() == 1 && self.0[0].len() == 1).then(|| self.0[0][0])
    }

    pub fn formula(&self, [x, y]: [Variable; 2], modulus: Option<u64>) -> Expr {
        if let Some(constant) = self.constant() {
            return constant.into();
        }
        let rows = spell::listed(self.0.iter().map(|row| format!("&{row:?}")));
        let code = match modulus {
            Some(modulus) => format!("exact::polynomial_modulo(&[{rows}], $1, $2, {modulus})"),
            None if self.0.len() == 1 => format!("exact::polynomial({rows}, $1)?"),
            None => format!("exact::polynomial_in_two(&[{rows}], $1, $2)?"),
        };
        let second = if self.0.len() == 1 { Expr::from(0) } else { y.into() };
        let rows = self.0.clone();
        Expr::from(x).combine(second, [&self.text([x.name, y.name]), &code], move |x, y| {
            let rows = Vec::from_iter(rows.iter().map(Vec::as_slice));
            match modulus {
                Some(modulus) => Some(exact::polynomial_modulo(&rows, x, y, modulus.into())),
                None => exact::polynomial_in_two(&rows, x, y),
            }
        })
    }

    fn text(&self, [x, y]: [&str; 2]) -> String {
        let mut terms = Vec::new();
        for (j, row) in self.0.iter().rev().enumerate() {
            terms.extend(row.iter().rev().enumerate().map(|(i, coefficient)| (i + j, i, coefficient)));
        }
        terms.sort();
        let product = |i: usize, j: usize| format!("{}*{}", spell::power(x, i), spell::power(y, j));
        let term = |&(total, i, factor)| (factor, product(i, total - i).trim_matches('*').to_string());
        spell::sum(terms.iter().rev().map(term))
    }
}

/// A product of powers, above or below the line.
#[derive(Clone, Copy)]
struct Term {
    powers: [usize; 2],
    is_below: bool,
}

/// The highest degrees to look among.
#[derive(Clone, Copy)]
pub struct Degrees {
    pub above: usize,
    pub below: usize,
    pub has_second: bool,
}

impl Degrees {
    /// The simplest first.
    fn terms(self) -> Vec<Term> {
        let mut terms = Vec::new();
        for total in 0..=self.above {
            for is_below in [false, true].into_iter().filter(|&is_below| !is_below || total <= self.below) {
                let seconds = 0..=if self.has_second { total } else { 0 };
                terms.extend(seconds.map(|j| Term { powers: [total - j, j], is_below }));
            }
        }
        terms
    }
}

pub struct Ratio {
    pub above: Polynomial,
    pub below: Polynomial,
    pub quotient: Quotient,
}

impl Ratio {
    /// The simplest that has these values at these points, and how many of them it took to find.
    /// It may be 0/0 at some.
    pub fn fit(
        points: &[[i128; 2]],
        values: &Values,
        degrees: Degrees,
        quotient: Quotient,
    ) -> Option<(Self, usize)> {
        const ROWS_PER_TERM: usize = 3;
        // The value times the denominator, less the numerator, is 0. So some term depends on simpler ones.
        let row = |terms: &[Term], prime: Prime, values: &[u64], index: usize| {
            let [x, y] = points[index].map(|it| prime.of(it));
            let entry = |&Term { powers: [i, j], is_below }: &Term| {
                let factor = if is_below { values[index] } else { prime.negative(1) };
                prime.times_power(prime.times_power(factor, x, i), y, j)
            };
            terms.iter().map(entry).collect()
        };
        let all = degrees.terms();
        let count = points.len().min(ROWS_PER_TERM * all.len());
        let last = values.first_dependent(count, |prime, values, index| row(&all, prime, values, index))?;
        let terms = all.get(..=last).filter(|terms| terms.len() < count)?;
        let fit = values.fit(points.len(), |prime, values, index| row(terms, prime, values, index))?;

        let coefficients = fit.numerators.iter().copied().chain([-fit.denominator]);
        let terms = Vec::from_iter(terms.iter().copied().zip(coefficients).filter(|(_, it)| *it != 0));
        let highest = terms.iter().filter(|(term, _)| term.is_below);
        let sign = highest.max_by_key(|(Term { powers: [i, j], .. }, _)| (i + j, *i))?.1.signum();
        let side = |is_below: bool| {
            let kept = terms.iter().filter(|(term, _)| term.is_below == is_below);
            Polynomial::of(&Vec::from_iter(kept.map(|&(term, it)| (term, sign * it))))
        };
        Some((Self { above: side(false), below: side(true), quotient }, last.max(fit.equations)))
    }

    fn modulus(&self) -> Option<u64> {
        if let Quotient::Residue(modulus) = self.quotient { Some(modulus) } else { None }
    }

    pub fn formula(&self, variables: [Variable; 2]) -> Printed {
        let [above, below] = [&self.above, &self.below].map(|it| it.formula(variables, self.modulus()));
        let shown = match self.below.constant() {
            Some(1) => "$1",
            Some(_) => "#1 / $2",
            None => "#1 / ($2)",
        };
        let code = match self.quotient {
            Quotient::Whole | Quotient::Residue(_) if self.below.constant() == Some(1) => "$1",
            Quotient::Whole => "exact::whole_quotient($1, $2)?",
            Quotient::Fraction => "Fraction::new($1, 1).checked_div(Fraction::new($2, 1))?",
            Quotient::Residue(modulus) => &format!("exact::quotient_modulo($1, $2, {modulus})?"),
        };
        let modulus = self.modulus();
        above.combine(below, [shown, code], move |above, below| match modulus {
            Some(modulus) => Some(exact::quotient_modulo(above, below, modulus.into())?.to_string()),
            None => Some(Fraction::from(above).checked_div(below.into())?.to_string()),
        })
    }

    /// Its text is the formula after its family's name.
    pub fn rule(&self, variables: [Variable; 2], used: usize) -> Rule {
        let family = if self.below.constant().is_some() { "polynomial" } else { "ratio" };
        let formula = self.formula(variables);
        let text = format!("{family}{}: {}", spell::modulo(self.modulus()), formula.text);
        Rule { text, used, kind: self.quotient.kind(), formula }
    }
}
