//! Floors: of αn + β for a quadratic α, and of square roots.
//!
//! Such a table holds few bits, so only the simplest candidates are tried: fewer for a shorter table.

use crate::guess::{Bindings, Column, Expr, N, Rule, bracketed, spell};
use crate::snippets::exact;
use crate::snippets::montgomery::gcd;
use std::sync::LazyLock;

const LARGEST_RADICAND: i128 = 60;
const LARGEST_DIVISOR: i128 = 6;
/// A line weighs this many times as much where β has a half, and where it has another fraction.
const HALF_WEIGHT: i128 = 3;
const FRACTION_WEIGHT: i128 = 8;
/// What each α in β adds to a line's weight, as a multiple of it.
const SHIFT_WEIGHT: i128 = 3;
const HEAVIEST_LINE: i128 = 4000;
/// For the coefficients under a root.
const LARGEST_COEFFICIENT: i128 = 24;

/// Of the about n³/10 tables that lines give, one in 25 may be some candidate's.
fn most_candidates(column: &Column) -> usize {
    column.len().pow(3) / 256
}

/// The first candidate whose formula has these values, once the first of them has set its whole part.
/// The whole parts take two values to find, and the rest one for each factor of eight in its rank.
fn first_fitting(
    column: &Column,
    values: &[i128],
    formulas: impl Iterator<Item = Option<Expr>>,
) -> Option<Rule> {
    let fits = |formula: &Expr| (column.first..).zip(values).all(|(n, &value)| at(formula, n) == Some(value));
    let (rank, formula) =
        formulas.enumerate().find_map(|(rank, formula)| Some((rank, formula.filter(fits)?)))?;
    Some(Rule::of_integers(formula.text.clone(), 3 + (rank + 1).ilog(8) as usize, &formula))
}

fn at(formula: &Expr, n: i128) -> Option<i128> {
    formula.at(Bindings::default().with(N, n))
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
    /// The lines with this α, each after its weight. β is a multiple of α, and some halves of 1 / divisor.
    fn with_each_offset(self) -> impl Iterator<Item = (i128, Self)> {
        let Self { p, r, radicand, divisor, .. } = self;
        let offsets = (-2..=2).flat_map(move |shift| (0..2 * divisor).map(move |halves| (shift, halves)));
        offsets.map(move |(shift, halves)| {
            let scale = 1 + halves % 2;
            let q = scale * p * shift + halves * scale / 2;
            let line = Self {
                p: scale * p,
                q,
                r: scale * r,
                s: scale * r * shift,
                radicand,
                divisor: scale * divisor,
            };
            (self.weight(shift, halves), line)
        })
    }

    /// It starts from the discriminant of α's least equation, times that equation's first coefficient.
    fn weight(self, shift: i128, halves: i128) -> i128 {
        let Self { p, radicand, divisor, .. } = self;
        let equation = [divisor * divisor, 2 * p * divisor, (p * p - radicand).abs()];
        let common = i128::from(equation.into_iter().fold(0, |it, next| gcd(it, next as u64)));
        let height = 4 * radicand * divisor.pow(4) / common.pow(3);
        let fraction = match halves {
            0 => 1,
            _ if halves == divisor => HALF_WEIGHT,
            _ => FRACTION_WEIGHT,
        };
        height * (1 + SHIFT_WEIGHT * shift.abs()) * fraction
    }

    fn slope(self) -> f64 {
        (self.p as f64 + self.r as f64 * (self.radicand as f64).sqrt()) / self.divisor as f64
    }

    fn formula(self) -> Expr {
        let Self { p, q, r, s, radicand, divisor } = self;
        let times_root = ["", "exact::floor_times_root($1, $2)?"];
        let irrational = Expr::linear(&[r, s], &[N]).combine(radicand, times_root, exact::floor_times_root);
        let root = format!("sqrt({radicand})");
        let slope = bracketed(&spell::sum([(p, ""), (r, &root)]));
        let by_slope = spell::sum([(1, format!("{slope}*n")), (q, String::new()), (s, root)]);
        Expr::sum([(p, N.into()), (q, 1.into()), (1, irrational)]).shown_as(by_slope).over(divisor).floor()
    }
}

/// Lines up to the whole parts of α and β, the simplest first.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let mut weighed = Vec::new();
    for radicand in (2..=LARGEST_RADICAND).filter(|number| number.isqrt().pow(2) != *number) {
        for divisor in 1..=LARGEST_DIVISOR {
            let slopes =
                (0..divisor).flat_map(|p| [1, -1].map(|r| Line { p, q: 0, r, s: 0, radicand, divisor }));
            weighed.extend(
                slopes.flat_map(Line::with_each_offset).filter(|(weight, _)| *weight <= HEAVIEST_LINE),
            );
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
    let placed = |mut line: Line| {
        line.p += (least_step - line.slope().floor() as i128) * line.divisor;
        if (line.slope() - mean_step).abs() * (values.len() - 1) as f64 > 1.01 {
            return None;
        }
        line.q += (values[0] - at(&line.formula(), column.first)?) * line.divisor;
        Some(line.formula())
    };
    first_fitting(column, &values, LINES.iter().copied().take(most_candidates(column)).map(placed))
}

/// Each c, d, divisor and e below that; the simplest first.
static ROOTS: LazyLock<Vec<[i128; 4]>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for c in 1..=LARGEST_COEFFICIENT {
        let with_d = |d: i128| [[c, d, 1, 0], [c, d, 2, 0], [c, d, 2, 1]];
        shapes.extend((-LARGEST_COEFFICIENT..=LARGEST_COEFFICIENT).flat_map(with_d));
    }
    shapes.sort_by_key(|[c, d, divisor, _]| (c + d.abs()) * divisor + d.abs());
    shapes
});

/// ⌊(√(c n + d) + e) / divisor⌋.
pub fn root(column: &Column) -> Option<Rule> {
    let values = column.integers().filter(|values| values.is_sorted() && i32::try_from(values[0]).is_ok())?;
    // Fewer steps could be anything's, and no root here takes more.
    let rise = values.last()?.saturating_sub(values[0]);
    if !(3..=(LARGEST_COEFFICIENT * column.end().abs()).isqrt() + 5).contains(&rise) {
        return None;
    }
    let placed = |&[c, d, divisor, e]: &[i128; 4]| {
        let [first, last] = [column.first, column.end() - 1].map(|n| (c * n + d).checked_isqrt());
        let start = (first? + e) / divisor;
        // Most candidates fail here, before the cost of a formula.
        let e = Some(e + (values[0] - start) * divisor)
            .filter(|_| last.map(|it| (it + e) / divisor) == Some(start + rise))?;
        Some(Expr::linear(&[c, d], &[N]).root().plus(e).over(divisor).floor())
    };
    first_fitting(column, &values, ROOTS.iter().take(4 * most_candidates(column)).map(placed))
}
