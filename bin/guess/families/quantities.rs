//! Ratios of small polynomials: in `n` and at most one more quantity, or in `a` and `b`.

use crate::guess::algebra::Values;
use crate::guess::column::{Column, counts};
use crate::guess::grid::Grid;
use crate::guess::ratio::{Degrees, Names, Quotient, Ratio};
use crate::guess::rule::{GridRule, Rule};
use crate::snippets::exact;
use std::rc::Rc;

const NAMES: Names = ["n", "k"];
const IN_N: Degrees = Degrees { above: 4, below: 4, has_second: false };
const WITH_K: Degrees = Degrees { above: 3, below: 2, has_second: true };
const HIGHEST_DEGREE_IN_GRID: usize = 8;
/// A ratio is fitted to the first values, where a residue still shows its fraction, and then held to all.
const HEAD: usize = 40;
const FEWEST_KINDS: usize = 4;

#[derive(Clone, Copy)]
enum Quantity {
    Nothing,
    OfN { name: &'static str, code: &'static str, of: fn(i128) -> Option<i128> },
    OwnWholePart,
}

const QUANTITIES: [Quantity; 6] = [
    Quantity::Nothing,
    Quantity::OfN { name: "floor(sqrt(n))", code: "exact::floor_times_root(1, n)", of: i128::checked_isqrt },
    Quantity::OfN {
        name: "floor(log2(n))",
        code: "(n > 0).then(|| i128::from(127 - n.leading_zeros()))",
        of: |n| n.checked_ilog2().map(Into::into),
    },
    Quantity::OfN {
        name: "n.trailing_zeros()",
        code: "(n > 0).then(|| i128::from(n.trailing_zeros()))",
        of: |n| (n > 0).then(|| n.trailing_zeros().into()),
    },
    Quantity::OfN {
        name: "n.count_ones()",
        code: "(n >= 0).then(|| i128::from(n.count_ones()))",
        of: |n| (n >= 0).then(|| n.count_ones().into()),
    },
    Quantity::OwnWholePart,
];

impl Quantity {
    /// Its values for the first rows, as far as the table shows them.
    fn shown_by(self, head: &Column) -> Vec<i128> {
        match self {
            Self::Nothing => vec![0; head.len()],
            Self::OfN { of, .. } => (head.first..head.end()).map_while(of).collect(),
            Self::OwnWholePart => {
                let fractions = head.fractions();
                let is_telling = fractions.iter().any(|it| it.denominator() > 1);
                fractions
                    .iter()
                    .filter(|_| is_telling)
                    .map(|it| it.numerator().div_euclid(it.denominator()))
                    .collect()
            }
        }
    }

    fn at(self, n: i128, ratio: &Ratio) -> Option<i128> {
        match self {
            Self::Nothing => Some(0),
            Self::OfN { of, .. } => of(n),
            Self::OwnWholePart => {
                exact::own_whole_part(|k| Some([ratio.above.at(n, k, None)?, ratio.below.at(n, k, None)?]))
            }
        }
    }

    /// The words that follow the ratio, and the code that comes before it.
    fn written(self, ratio: &Ratio) -> (String, String) {
        match self {
            Self::Nothing => Default::default(),
            Self::OfN { name, code, .. } => (format!(", where k = {name}"), format!("let k = {code}?;\n")),
            Self::OwnWholePart => {
                let [above, below] = [&ratio.above, &ratio.below].map(|it| it.code(NAMES, None));
                let code = format!(
                    "let ratio = |k: i128| Some([{above}, {below}]);\nlet k = exact::own_whole_part(ratio)?;\n"
                );
                (", where k is its own whole part".into(), code)
            }
        }
    }
}

pub fn in_column(column: &Column) -> Vec<Rule> {
    let head = column.part(0..column.len().min(HEAD));
    let values =
        Values::new(column.modulus, &head.tokens).filter(|_| counts(&head.tokens).len() >= FEWEST_KINDS);
    let Some(values) = values else { return Vec::new() };
    let with = |quantity: Quantity| {
        let points = Vec::from_iter((head.first..).zip(quantity.shown_by(&head)).map(<[i128; 2]>::from));
        let degrees = if let Quantity::Nothing = quantity { IN_N } else { WITH_K };
        let quotient = Quotient::of(&column.tokens, column.modulus);
        let (ratio, used) = Ratio::fit(&points, &values, degrees, quotient)?;
        let (meaning, definition) = quantity.written(&ratio);
        let rule = Rule {
            text: ratio.text(NAMES) + &meaning,
            used: used + usize::from(degrees.has_second),
            kind: quotient.kind(),
            code: definition + &ratio.code(NAMES),
            value: Rc::new(move |n| ratio.value(n, quantity.at(n, &ratio)?)),
        };
        column.follows(|n| rule.at(n)).then_some(rule)
    };
    QUANTITIES.into_iter().filter_map(with).collect()
}

pub fn in_grid(grid: &Grid) -> Option<GridRule> {
    const NAMES: Names = ["a", "b"];
    // The corner alone fixes a ratio, so it goes first.
    let mut cells = Vec::from_iter(grid.cells());
    cells.sort_by_key(|((a, b), _)| a + b);
    let (points, tokens): (Vec<[i128; 2]>, Vec<String>) =
        cells.into_iter().map(|(place, token)| (<[i128; 2]>::from(place), token.clone())).unzip();
    let degrees = Degrees { above: HIGHEST_DEGREE_IN_GRID.min((grid.side() / 2).checked_sub(1)?), ..WITH_K };
    let quotient = Quotient::of(&tokens, grid.modulus);
    let (ratio, used) = Ratio::fit(&points, &Values::new(grid.modulus, &tokens)?, degrees, quotient)?;
    Some(Rule {
        text: ratio.text(NAMES),
        used,
        kind: quotient.kind(),
        code: ratio.code(NAMES),
        value: Rc::new(move |(a, b)| ratio.value(a, b)),
    })
    .filter(|_| 2 * used <= points.len())
}
