//! A polynomial of any degree, or one for each remainder of `n`.

use crate::guess::algebra::over_one;
use crate::guess::column::fraction;
use crate::guess::ratio::Polynomial;
use crate::guess::{Column, Expr, K, N, Quotient, Ratio, Rule, block, spell};
use crate::snippets::fraction::Fraction;

const HIGHEST_DEGREE: usize = 30;
const MOST_CLASSES: usize = 200;

/// Of the values as they are printed, or else of the small fractions that residues stand for.
pub fn rule(column: &Column) -> Option<Rule> {
    let printed: Vec<Fraction> = column.tokens.iter().map(|it| fraction(it)).collect::<Option<_>>()?;
    let meant = || Some(column.fractions()).filter(|meant| meant.len() == column.len() && *meant != printed);
    by_remainder(column, &printed).or_else(|| by_remainder(column, &meant()?))
}

fn by_remainder(column: &Column, values: &[Fraction]) -> Option<Rule> {
    let quotient = Quotient::of(&column.tokens, column.modulus);
    let with_divisor = |divisor: usize| {
        let class = |remainder: usize| {
            let skipped = (remainder as i128 - column.first).rem_euclid(divisor as i128) as usize;
            let points = (column.first..).zip(values.iter().copied()).skip(skipped).step_by(divisor);
            let (coefficients, denominator) = over_one(&fit(&Vec::from_iter(points))?)?;
            Some(Ratio {
                above: Polynomial(vec![coefficients]),
                below: Polynomial(vec![vec![denominator]]),
                quotient,
            })
        };
        (0..divisor).map(class).collect::<Option<Vec<_>>>()
    };
    // Any multiple of a divisor that fits would fit too, and be no simpler.
    let classes = (1..=column.budget().min(MOST_CLASSES)).find_map(with_divisor)?;
    let used = classes.iter().map(|class| class.above.0[0].len()).sum();
    if let [only] = &classes[..] {
        return Some(only.rule([N, K], used));
    }
    let formulas = Vec::from_iter(classes.iter().map(|class| class.formula([N, K])));
    let remainder = Expr::from(N).modulo(classes.len() as i128);
    let by =
        if column.first < 0 { format!("n.rem_euclid({})", classes.len()) } else { remainder.text.clone() };
    let arms = spell::listed(
        formulas.iter().enumerate().map(|(rest, formula)| format!("{rest} => {}", formula.text)),
    );
    let text = format!("polynomials{} by {by}: {arms}", spell::modulo(column.modulus));
    let arms = formulas.iter().enumerate().map(|(rest, formula)| format!("{rest} => {},\n", formula.code));
    let code = format!("match {} {}", remainder.code, block(&String::from_iter(arms), "_ => return None,"));
    let formula = Expr::new(String::new(), code, move |it| formulas[remainder.at(it)? as usize].at(it));
    Some(Rule { text, used, kind: quotient.kind(), formula })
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
