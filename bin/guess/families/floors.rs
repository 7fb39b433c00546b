//! Floors: of αn + β for a quadratic α, and of square roots.
//!
//! Such a table holds few bits, so only the simplest candidates are tried: fewer for a shorter table.

use crate::guess::column::Column;
use crate::guess::rule::{Rule, ValueType, valued};
use crate::guess::spell::{self, bracketed};
use crate::snippets::exact;
use std::sync::LazyLock;

/// Of the about n³/10 tables that lines give, one in 25 may be some candidate's.
fn most_candidates(column: &Column) -> usize {
    column.len().pow(3) / 256
}

/// The whole parts take two values to find, and the rest one for each factor of eight in the rank.
fn cost(rank: usize) -> usize {
    3 + (rank + 1).ilog(8) as usize
}

/// ⌊(p n + q + (r n + s) √radicand) / divisor⌋.
#[derive(Clone, Copy)]
struct Line {
    p: i128,
    q: i128,
    r: i128,
    s: i128,
    radicand: i128,
    divisor: i128,
}

impl Line {
    fn at(self, n: i128) -> Option<i128> {
        let irrational = exact::floor_times_root(exact::polynomial(&[self.r, self.s], n)?, self.radicand)?;
        Some(exact::polynomial(&[self.p, self.q], n)?.checked_add(irrational)?.div_euclid(self.divisor))
    }

    fn slope(self) -> f64 {
        (self.p as f64 + self.r as f64 * (self.radicand as f64).sqrt()) / self.divisor as f64
    }
}

/// Lines up to the whole parts of α and β, the simplest first.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let mut weighed = Vec::new();
    for radicand in (2..=60i128).filter(|number| number.isqrt().pow(2) != *number) {
        for (divisor, p, r) in (1..=6).flat_map(|it| (0..it).flat_map(move |p| [(it, p, 1), (it, p, -1)])) {
            // The discriminant of α's least equation, times that equation's first coefficient.
            let equation = [divisor * divisor, 2 * p * divisor, (p * p - radicand).abs()];
            let common =
                equation.into_iter().fold(0, |it, next| crate::snippets::montgomery::gcd(it, next as u64))
                    as i128;
            let height = 4 * radicand * divisor.pow(4) / common.pow(3);
            // β is a multiple of α, and some halves of 1 / divisor.
            for (shift, halves) in
                (-2..=2i128).flat_map(|shift| (0..2 * divisor).map(move |halves| (shift, halves)))
            {
                let weight = height
                    * (1 + 3 * shift.abs())
                    * if halves == 0 {
                        1
                    } else if halves == divisor {
                        3
                    } else {
                        8
                    };
                let scale = 1 + halves % 2;
                let q = scale * p * shift + halves * scale / 2;
                let line = Line {
                    p: scale * p,
                    q,
                    r: scale * r,
                    s: scale * r * shift,
                    radicand,
                    divisor: scale * divisor,
                };
                weighed.extend((weight <= 4000).then_some((weight, line)));
            }
        }
    }
    weighed.sort_by_key(|(weight, _)| *weight);
    weighed.into_iter().map(|(_, line)| line).collect()
});

pub fn line(column: &Column) -> Option<Rule> {
    let values =
        column.integers().filter(|values| values.iter().all(|value| i32::try_from(*value).is_ok()))?;
    let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
    let least_step = steps().min()?;
    if steps().max()? != least_step + 1 {
        return None;
    }
    let mean_step = (values[values.len() - 1] - values[0]) as f64 / (values.len() - 1) as f64;
    let fitted = |mut line: Line| {
        line.p += (least_step - line.slope().floor() as i128) * line.divisor;
        if (line.slope() - mean_step).abs() * (values.len() - 1) as f64 > 1.01 {
            return None;
        }
        line.q += (values[0] - line.at(column.first)?) * line.divisor;
        (column.first..).zip(&values).all(|(n, &value)| line.at(n) == Some(value)).then_some(line)
    };
    let mut ranked = LINES.iter().take(most_candidates(column)).enumerate();
    let (rank, line) = ranked.find_map(|(rank, &line)| Some((rank, fitted(line)?)))?;
    let Line { p, q, r, s, radicand, divisor } = line;
    let root = format!("sqrt({radicand})");
    let slope = bracketed(&spell::sum([(p, ""), (r, &root)]));
    let numerator = spell::sum([(1, format!("{slope}*n")), (q, String::new()), (s, root)]);
    let code = format!(
        "let rational = exact::polynomial(&[{p}, {q}], n)?;\n\
         let irrational = exact::floor_times_root(exact::polynomial(&[{r}, {s}], n)?, {radicand})?;\n\
         Some(rational.checked_add(irrational)?.div_euclid({divisor}))"
    );
    let text = format!("floor({})", spell::over(&numerator, divisor));
    Some(Rule { text, used: cost(rank), kind: ValueType::Integer, code, value: valued(move |n| line.at(n)) })
}

/// Each c, d and divisor, with the remainder of e by that; the simplest first.
static ROOTS: LazyLock<Vec<(i128, i128, i128, i128)>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for (c, d) in (1..=24i128).flat_map(|c| (-24..=24i128).map(move |d| (c, d))) {
        shapes.extend([(c, d, 1, 0), (c, d, 2, 0), (c, d, 2, 1)]);
    }
    shapes.sort_by_key(|(c, d, divisor, _)| (c + d.abs()) * divisor + d.abs());
    shapes
});

/// ⌊(√(c n + d) + e) / divisor⌋.
pub fn root(column: &Column) -> Option<Rule> {
    let values = column.integers().filter(|values| values.is_sorted() && i32::try_from(values[0]).is_ok())?;
    // Fewer steps could be anything's, and no root here takes more.
    values.last().filter(|&&last| {
        (3..=(24 * column.end().abs()).isqrt() + 5).contains(&last.saturating_sub(values[0]))
    })?;
    let at = |[c, d, e, divisor]: [i128; 4], n: i128| {
        Some((exact::polynomial(&[c, d], n)?.checked_isqrt()? + e).div_euclid(divisor))
    };
    let fitted = |(c, d, divisor, rest): (i128, i128, i128, i128)| {
        let e = rest + (values[0] - at([c, d, rest, divisor], column.first)?) * divisor;
        let shape = [c, d, e, divisor];
        (column.first..).zip(&values).all(|(n, &value)| at(shape, n) == Some(value)).then_some(shape)
    };
    let mut ranked = ROOTS.iter().copied().take(4 * most_candidates(column)).enumerate();
    let (rank, shape) = ranked.find_map(|(rank, shape)| Some((rank, fitted(shape)?)))?;
    let [c, d, e, divisor] = shape;
    let numerator = spell::sum([(1, format!("sqrt({})", spell::polynomial(&[c, d]))), (e, String::new())]);
    let code = format!(
        "let root = exact::floor_times_root(1, exact::polynomial(&[{c}, {d}], n)?)?;\nSome(({}).div_euclid({divisor}))",
        spell::less("root", -e)
    );
    let text = format!("floor({})", spell::over(&numerator, divisor));
    Some(Rule {
        text,
        used: cost(rank),
        kind: ValueType::Integer,
        code,
        value: valued(move |n| at(shape, n)),
    })
}
