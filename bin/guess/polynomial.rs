//! A polynomial, or one for each remainder of `n`; and one in two parameters.

use crate::guess::algebra::{Fit, Prime, Ring, Values, over_one};
use crate::guess::column::{Column, parts};
use crate::guess::grid::Grid;
use crate::guess::residues;
use crate::guess::rule::{GridRule, Kind, Rule};
use crate::guess::spell::{self, listed};
use crate::snippets::exact;
use crate::snippets::fraction::Fraction;
use std::rc::Rc;

const HIGHEST_DEGREE: usize = 30;
const HIGHEST_DEGREE_IN_BOTH: usize = 8;

/// How a quotient of integers is printed.
#[derive(Clone, Copy)]
enum Quotient {
    Whole,
    Fraction,
    Residue(u64),
}

impl Quotient {
    fn of(tokens: &[String]) -> Self {
        if tokens.iter().any(|token| token.contains('/')) { Self::Fraction } else { Self::Whole }
    }

    fn kind(self) -> Kind {
        if let Self::Fraction = self { Kind::Fraction } else { Kind::Integer }
    }

    fn code(self, numerator: &str, denominator: i128) -> String {
        match self {
            Self::Whole if denominator == 1 => numerator.into(),
            Self::Whole => format!("exact::whole_quotient({numerator}?, {denominator})"),
            Self::Fraction => format!("Some(Fraction::new({numerator}?, {denominator}))"),
            Self::Residue(modulus) => {
                format!(
                    "Some((Mod::<{modulus}>::from({numerator}?) / Mod::from({denominator}i128)).value().into())"
                )
            }
        }
    }

    fn value(self, numerator: i128, denominator: i128) -> Option<String> {
        let fraction = Fraction::from(numerator).checked_div(denominator.into())?.to_string();
        let Self::Residue(modulus) = self else { return Some(fraction) };
        Some(Prime::new(modulus).residues(&[fraction])?[0].to_string())
    }
}

pub fn of_printed(column: &Column) -> Option<Rule> {
    let number = |token: &String| {
        let (above, below) = parts(token)?;
        Fraction::from(above.parse::<i128>().ok()?).checked_div(below.parse::<i128>().ok()?.into())
    };
    let values: Vec<Fraction> = column.tokens.iter().map(number).collect::<Option<_>>()?;
    by_remainder(column, &values, Quotient::of(&column.tokens))
}

/// Of the small fractions that residues stand for.
pub fn of_fractions(column: &Column) -> Option<Rule> {
    let (modulus, fractions) = residues::as_fractions(&column.tokens)?;
    by_remainder(column, &fractions.into_iter().collect::<Option<Vec<_>>>()?, Quotient::Residue(modulus))
}

fn by_remainder(column: &Column, values: &[Fraction], quotient: Quotient) -> Option<Rule> {
    let with_divisor = |divisor: usize| {
        let class = |remainder: usize| {
            let skipped = (remainder as i128 - column.first).rem_euclid(divisor as i128) as usize;
            let points = (column.first..).zip(values.iter().copied()).skip(skipped).step_by(divisor);
            over_one(&fit(&Vec::from_iter(points))?)
        };
        (0..divisor).map(class).collect::<Option<Vec<_>>>()
    };
    // Any multiple of a divisor that fits would fit too, and be no simpler.
    let classes = (1..=column.budget()).find_map(with_divisor)?;
    let divisor = classes.len();
    let formula = |(coefficients, denominator): &(Vec<i128>, i128)| {
        spell::over(&spell::polynomial(coefficients), *denominator)
    };
    let call = |(coefficients, denominator): &(Vec<i128>, i128)| {
        quotient.code(&format!("exact::polynomial(&{coefficients:?}, n)"), *denominator)
    };
    let suffix = if let Quotient::Residue(modulus) = quotient {
        Ring::Modulo(modulus).suffix()
    } else {
        String::new()
    };
    let mut text = format!("polynomial{suffix}: {}", formula(&classes[0]));
    let mut code = call(&classes[0]);
    if divisor > 1 {
        let remainder =
            if column.first < 0 { format!("n.rem_euclid({divisor})") } else { format!("n % {divisor}") };
        let arms = classes.iter().enumerate().map(|(rest, class)| format!("{rest} => {}", formula(class)));
        text = format!("polynomials{suffix} by {remainder}: {}", listed(arms));
        let arms = classes
            .iter()
            .enumerate()
            .skip(1)
            .map(|(rest, class)| format!("    {rest} => {},\n", call(class)));
        code = format!("match n.rem_euclid({divisor}) {{\n{}    _ => {code},\n}}", String::from_iter(arms));
    }
    let used = classes.iter().map(|(coefficients, _)| coefficients.len()).sum();
    let value = move |n: i128| {
        let (coefficients, denominator) = &classes[n.rem_euclid(divisor as i128) as usize];
        quotient.value(exact::polynomial(coefficients, n)?, *denominator)
    };
    Some(Rule { text, used, kind: quotient.kind(), code, value: Rc::new(value) })
}

/// The coefficients, highest first, of a polynomial through all the points that takes at most half of them to find.
fn fit(points: &[(i128, Fraction)]) -> Option<Vec<Fraction>> {
    let zero = Fraction::from(0);
    // Newton's form takes the first difference of each order.
    let mut differences = Vec::from_iter(points.iter().map(|(_, value)| *value));
    let mut leading = Vec::new();
    while leading.is_empty() || differences.iter().any(|&difference| difference != zero) {
        if 2 * (leading.len() + 1) > points.len() || leading.len() > HIGHEST_DEGREE {
            return None;
        }
        leading.push(differences[0]);
        differences =
            differences.windows(2).map(|pair| pair[1].checked_sub(pair[0])).collect::<Option<_>>()?;
    }
    let mut coefficients: Vec<Fraction> = Vec::new();
    for (order, &difference) in leading.iter().enumerate().rev() {
        // Multiplies by (x - n) / width, and adds the difference.
        let n = Fraction::from(points[order].0);
        let width = Fraction::from(points[order + 1].0 - points[0].0);
        coefficients = coefficients.iter().map(|it| it.checked_div(width)).collect::<Option<_>>()?;
        coefficients.push(difference);
        for index in (1..coefficients.len()).rev() {
            coefficients[index] = coefficients[index].checked_sub(coefficients[index - 1].checked_mul(n)?)?;
        }
    }
    Some(coefficients)
}

pub fn in_both(grid: &Grid) -> Option<GridRule> {
    let values = Values::new(Ring::Exact, &grid.tokens)?;
    // The corner alone fixes a polynomial, so it goes first.
    let mut order = Vec::from_iter(0..grid.tokens.len());
    order.sort_by_key(|&index| index / grid.width + index % grid.width);
    (1..=HIGHEST_DEGREE_IN_BOTH).take_while(|degree| 2 * (degree + 1) <= grid.side()).find_map(|degree| {
        let powers =
            Vec::from_iter((0..=degree).rev().flat_map(|total| (0..=total).map(move |j| (total - j, j))));
        let fit = values.fit(order.len(), |prime, values, index| {
            let (a, b) = grid.place(order[index]);
            let term = |&(i, j): &(usize, usize)| {
                prime.product(prime.power(prime.of(a), i as u64), prime.power(prime.of(b), j as u64))
            };
            powers.iter().map(term).chain([values[order[index]]]).collect()
        })?;
        Some(rule_in_both(powers, fit, Quotient::of(&grid.tokens)))
    })
}

fn rule_in_both(powers: Vec<(usize, usize)>, fit: Fit, quotient: Quotient) -> GridRule {
    let Fit { numerators, denominator, .. } = fit;
    let product = |&(i, j): &(usize, usize)| {
        format!("{}*{}", spell::power("a", i), spell::power("b", j)).trim_matches('*').to_string()
    };
    let formula = spell::sum(numerators.iter().zip(powers.iter().map(product)));
    // For each power of a, the highest first, the polynomial in b that goes with it.
    let degree = powers[0].0;
    let coefficient =
        |wanted| powers.iter().position(|power| *power == wanted).map_or(0, |index| numerators[index]);
    let in_b = |i: usize| Vec::from_iter((0..=degree - i).rev().map(|j| coefficient((i, j))));
    let rows = Vec::from_iter((0..=degree).rev().map(in_b));
    let factors = String::from_iter(rows.iter().map(|row| format!("    exact::polynomial(&{row:?}, b)?,\n")));
    let code = format!(
        "let factors = [\n{factors}];\n{}",
        quotient.code("exact::polynomial(&factors, a)", denominator)
    );
    let value = move |(a, b): (i128, i128)| {
        let factors: Vec<i128> = rows.iter().map(|row| exact::polynomial(row, b)).collect::<Option<_>>()?;
        quotient.value(exact::polynomial(&factors, a)?, denominator)
    };
    let text = format!("polynomial: {}", spell::over(&formula, denominator));
    Rule { text, used: powers.len(), kind: quotient.kind(), code, value: Rc::new(value) }
}
