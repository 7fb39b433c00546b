//! Fits a polynomial, or one for each remainder of `n`, exactly.

use crate::guess::column::{Column, parts};
use crate::guess::rules::{Rule, budget, sum};
use crate::snippets::fraction::Fraction;

const HIGHEST_DEGREE: usize = 30;

pub fn rules(column: &Column) -> Vec<Rule> {
    let number = |token: &String| {
        parts(token).and_then(|(above, below)| {
            Fraction::from(above.parse::<i128>().ok()?).checked_div(below.parse::<i128>().ok()?.into())
        })
    };
    let Some(values) = column.shown.iter().map(number).collect::<Option<Vec<_>>>() else { return Vec::new() };
    let points = Vec::from_iter((column.first_n..).zip(values));
    let by_remainder = |divisor: i64| {
        let class = |remainder: i64| {
            fit(&Vec::from_iter(points.iter().copied().filter(|(n, _)| n.rem_euclid(divisor) == remainder)))
        };
        let polynomials: Vec<Vec<Fraction>> = (0..divisor).map(class).collect::<Option<_>>()?;
        let formulas: Vec<String> =
            polynomials.iter().map(|polynomial| spell(polynomial)).collect::<Option<_>>()?;
        let arms = Vec::from_iter(
            formulas.iter().enumerate().map(|(remainder, formula)| format!("{remainder} => {formula}")),
        );
        let remainder =
            if column.first_n < 0 { format!("n.rem_euclid({divisor})") } else { format!("n % {divisor}") };
        let text = if divisor == 1 {
            format!("polynomial: {}", formulas[0])
        } else {
            format!("polynomials by {remainder}: {}", arms.join(", "))
        };
        Some(Rule { text, used: polynomials.iter().map(Vec::len).sum() })
    };
    // Any multiple of a divisor that fits would fit too, and be no simpler.
    (1..=budget(points.len()) as i64).find_map(by_remainder).into_iter().collect()
}

/// The coefficients, lowest first, of a polynomial through all the points that takes at most half of them to find.
fn fit(points: &[(i64, Fraction)]) -> Option<Vec<Fraction>> {
    let zero = Fraction::from(0);
    // Newton's form: the first divided difference of each order.
    let (mut differences, mut leading) = (Vec::from_iter(points.iter().map(|(_, value)| *value)), Vec::new());
    while leading.is_empty() || differences.iter().any(|&difference| difference != zero) {
        if 2 * (leading.len() + 1) > points.len() || leading.len() > HIGHEST_DEGREE {
            return None;
        }
        leading.push(differences[0]);
        let width = Fraction::from(points[leading.len()].0 - points[0].0);
        differences = differences
            .windows(2)
            .map(|pair| pair[1].checked_sub(pair[0])?.checked_div(width))
            .collect::<Option<_>>()?;
    }
    let mut coefficients = Vec::new();
    for (&difference, &(n, _)) in leading.iter().zip(points).rev() {
        // Multiplies by (x - n), and adds the difference.
        coefficients.insert(0, difference);
        for index in 1..coefficients.len() {
            coefficients[index - 1] =
                coefficients[index - 1].checked_sub(coefficients[index].checked_mul(n.into())?)?;
        }
    }
    Some(coefficients)
}

/// In integers, over one denominator.
fn spell(coefficients: &[Fraction]) -> Option<String> {
    let widen = |common: Fraction, coefficient: &Fraction| {
        common.checked_mul(coefficient.checked_mul(common)?.denominator().into())
    };
    let denominator = coefficients.iter().try_fold(Fraction::from(1), widen)?;
    let term = |(degree, coefficient): (usize, &Fraction)| {
        let power =
            ["", "n", "n*n"].get(degree).map_or(format!("n.pow({degree})"), |power| power.to_string());
        Some((coefficient.checked_mul(denominator)?.to_string(), power))
    };
    let numerator = sum(coefficients.iter().enumerate().rev().map(term).collect::<Option<Vec<_>>>()?);
    Some(match denominator.numerator() {
        1 => numerator,
        _ if numerator.contains(' ') => format!("({numerator}) / {denominator}"),
        _ => format!("{numerator} / {denominator}"),
    })
}
