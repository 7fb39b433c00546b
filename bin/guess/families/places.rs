//! For two values, a rule for where the rarer one stands: at the primes, or as a grid's losing positions.

use crate::guess::column::rare_and_common;
use crate::guess::{A, B, Bindings, Column, Expr, Grid, K, N, Rule, Search, ValueType, spell, surprise};
use crate::snippets::primes;

const LEAST_BITS: f64 = 20.0;

/// One value stands where some c n + d is prime.
pub fn prime(column: &Column) -> Option<Rule> {
    let [rare, common] =
        rare_and_common(&column.tokens).filter(|_| surprise(&column.tokens, 0) >= LEAST_BITS)?;
    let forms = (1..=6).flat_map(|c| [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(|d| [c, d]));
    let test = |form: [i128; 2]| {
        let patterns = ["$1 is prime", "crate::primes::is_prime(#1.max(0).try_into().ok()?)"];
        Expr::linear(&form, &[N])
            .apply(patterns, |number| Some(primes::is_prime(number.max(0).try_into().ok()?)))
    };
    let mut choices =
        forms.map(test).flat_map(|test| [(test.clone(), [rare, common]), (test, [common, rare])]);
    let (test, [then, otherwise]) = choices.find(|(test, [then, _])| {
        column.cells().all(|(n, token)| test.at(Bindings::default().with(N, n)) == Some(token == *then))
    })?;
    let kind = ValueType::of(&column.tokens);
    let text = format!("{then} where {}, and else {otherwise}", test.text);
    Some(Rule {
        text,
        used: 4,
        kind,
        formula: Expr::choice(test, [kind.constant(then)?, kind.constant(otherwise)?]),
    })
}

/// The cells of the rarer value are a list, in which each coordinate has a rule.
pub fn positions(grid: &Grid, search: Search) -> Option<Rule> {
    let both = rare_and_common(&grid.tokens)?.map(String::clone);
    let is_symmetric = grid.is_symmetric();
    let rare = grid.cells().filter(|((a, b), token)| **token == both[0] && (!is_symmetric || a <= b));
    let cells = Vec::from_iter(rare.map(|(place, _)| place));
    if !cells.is_sorted_by(|one, next| one.0 < next.0) {
        return None;
    }
    let from = |start: i128| {
        let firsts = search(&Column::of_places(start, cells.iter().map(|cell| cell.0)))?;
        let seconds = search(&Column::of_places(start, cells.iter().map(|cell| cell.1)))?;
        Some((start, firsts, seconds))
    };
    let cost = |(_, firsts, seconds): &(i128, Rule, Rule)| (firsts.used + seconds.used, firsts.text.len());
    let (start, firsts, seconds) = [0, 1].into_iter().filter_map(from).min_by_key(cost)?;
    let kind = ValueType::of(&both);
    let [rare, common] = [kind.constant(&both[0])?, kind.constant(&both[1])?];
    let in_row = Expr::choice(seconds.of(K).number().equals(B), [rare, common.clone()]);
    let formula = Expr::if_listed(A, firsts.formula.number(), start, [in_row, common]);
    let formula = if is_symmetric { formula.sorting([A, B]) } else { formula };
    let mirror = if is_symmetric { " and their mirror images" } else { "" };
    let text = format!(
        "{} at these positions{mirror}, for k from {start}, and else {}\n  a: {}\n  b: {}",
        both[0],
        both[1],
        spell::in_k(&firsts.text),
        spell::in_k(&seconds.text)
    );
    Some(Rule { text, used: firsts.used + seconds.used + 2, kind, formula })
}
