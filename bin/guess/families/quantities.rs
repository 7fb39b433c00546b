//! Ratios of small polynomials: in `n` and at most one more quantity, or in `a` and `b`.

use crate::guess::ratio::Degrees;
use crate::guess::{A, B, Bindings, Column, Expr, Grid, K, N, Quotient, Ratio, Rule, Values, counts};
use crate::snippets::exact;

const IN_N: Degrees = Degrees { above: 4, below: 4, has_second: false };
const WITH_K: Degrees = Degrees { above: 3, below: 2, has_second: true };
const HIGHEST_DEGREE_IN_GRID: usize = 8;
/// A ratio is fitted to the first values, where a residue still shows its fraction, and then held to all.
const HEAD: usize = 40;
const FEWEST_KINDS: usize = 4;

/// Those that follow from `n` alone.
fn quantities() -> [Expr; 4] {
    let n = Expr::from(N);
    let of_bits = |text: &str, bits: &str, least: i128, count: fn(i128) -> u32| {
        let code = format!("(n >= {least}).then(|| i128::from({bits}))?");
        n.apply([text, &code], move |n| (n >= least).then(|| count(n).into()))
    };
    [
        n.root().floor(),
        of_bits("floor(log2(n))", "127 - n.leading_zeros()", 1, i128::ilog2),
        of_bits("n.trailing_zeros()", "n.trailing_zeros()", 1, i128::trailing_zeros),
        of_bits("n.count_ones()", "n.count_ones()", 0, i128::count_ones),
    ]
}

/// The `k` that is the whole part of the ratio.
fn own_whole_part(ratio: &Ratio) -> Expr {
    let [above, below] = [&ratio.above, &ratio.below].map(|it| it.formula([N, K], None));
    let pair = above.combine(below, ["", "[$1, $2]"], |above, below| Some([above, below]));
    let code = format!("exact::own_whole_part(|k| Some({}))?", pair.code);
    let value = move |it: Bindings| exact::own_whole_part(|k| pair.at(it.with(K, k)));
    Expr::new(String::new(), code, value)
}

/// The whole parts of the first values, if they are not the values themselves.
fn whole_parts(head: &Column) -> Vec<i128> {
    let fractions = head.fractions();
    let is_telling = fractions.iter().any(|it| it.denominator() > 1);
    fractions.iter().filter(|_| is_telling).map(|it| it.numerator().div_euclid(it.denominator())).collect()
}

pub fn in_column(column: &Column) -> Vec<Rule> {
    let head = column.part(0..column.len().min(HEAD));
    let values =
        Values::new(column.modulus, &head.tokens).filter(|_| counts(&head.tokens).len() >= FEWEST_KINDS);
    let Some(values) = values else { return Vec::new() };
    let quotient = Quotient::of(&column.tokens, column.modulus);
    let fit = |ks: Vec<i128>, degrees: Degrees| {
        Ratio::fit(&Vec::from_iter((head.first..).zip(ks).map(<[i128; 2]>::from)), &values, degrees, quotient)
    };
    let with_k = |ratio: &Ratio, used: usize, meaning: &str, k: Expr| {
        let Rule { text, kind, formula, .. } = ratio.rule([N, K], used);
        Rule {
            text: format!("{text}, where k {meaning}"),
            used: used + 1,
            kind,
            formula: formula.given(K, k),
        }
    };
    let mut rules =
        Vec::from_iter(fit(vec![0; head.len()], IN_N).map(|(ratio, used)| ratio.rule([N, K], used)));
    for k in quantities() {
        let ks = (head.first..head.end()).map_while(|n| k.at(Bindings::default().with(N, n))).collect();
        rules.extend(
            fit(ks, WITH_K).map(|(ratio, used)| with_k(&ratio, used, &format!("= {}", k.text), k.clone())),
        );
    }
    let by_itself = fit(whole_parts(&head), WITH_K);
    rules.extend(
        by_itself.map(|(ratio, used)| with_k(&ratio, used, "is its own whole part", own_whole_part(&ratio))),
    );
    rules.retain(|rule| column.follows(|n| rule.at(n)));
    rules
}

pub fn in_grid(grid: &Grid) -> Option<Rule> {
    // The corner alone fixes a ratio, so it goes first.
    let mut cells = Vec::from_iter(grid.cells());
    cells.sort_by_key(|((a, b), _)| a + b);
    let (points, tokens): (Vec<[i128; 2]>, Vec<String>) =
        cells.into_iter().map(|(place, token)| (<[i128; 2]>::from(place), token.clone())).unzip();
    let degrees = Degrees { above: HIGHEST_DEGREE_IN_GRID.min((grid.side() / 2).checked_sub(1)?), ..WITH_K };
    let quotient = Quotient::of(&tokens, grid.modulus);
    let (ratio, used) = Ratio::fit(&points, &Values::new(grid.modulus, &tokens)?, degrees, quotient)?;
    (2 * used <= points.len()).then(|| ratio.rule([A, B], used))
}
