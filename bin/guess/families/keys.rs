//! A grid whose value depends on one number alone, such as a + b.

use crate::guess::{A, B, Bindings, Expr, Grid, Rule, Search, ValueType};
use crate::snippets::montgomery::gcd;
use std::collections::BTreeMap;

fn keys() -> [Expr; 11] {
    const GCD: &str = "crate::montgomery::gcd($1.unsigned_abs() as u64, $2.unsigned_abs() as u64).into()";
    let a = Expr::from(A);
    [
        A.into(),
        B.into(),
        a.combine(B, ["$1 + $2"; 2], i128::checked_add),
        a.minus(B).apply(["|$1|", "#1.abs()"], i128::checked_abs),
        a.combine(B, ["$1 xor $2", "$1 ^ $2"], |a, b| Some(a ^ b)),
        a.combine(B, ["min($1, $2)", "$1.min($2)"], |a, b| Some(a.min(b))),
        a.combine(B, ["max($1, $2)", "$1.max($2)"], |a, b| Some(a.max(b))),
        a.combine(B, ["gcd($1, $2)", GCD], |a, b| {
            Some(gcd(a.unsigned_abs() as u64, b.unsigned_abs() as u64).into())
        }),
        a.combine(B, ["$1*$2"; 2], i128::checked_mul),
        a.combine(B, ["$1 and $2", "$1 & $2"], |a, b| Some(a & b)),
        a.combine(B, ["$1 or $2", "$1 | $2"], |a, b| Some(a | b)),
    ]
}

/// The rule for the longest run of keys from `least` on, if cells with the same key agree.
fn along(grid: &Grid, key: &Expr, least: i128, search: Search) -> Option<Rule> {
    let mut by_key = BTreeMap::new();
    for ((a, b), token) in grid.cells() {
        let key = key.at(Bindings::default().with(A, a).with(B, b))?;
        if key >= least && *by_key.entry(key).or_insert(token) != token {
            return None;
        }
    }
    let sorted = Vec::from_iter(by_key);
    let run = sorted.chunk_by(|one, next| one.0 + 1 == next.0).max_by_key(|run| run.len())?;
    search(&grid.column(run[0].0, run.iter().map(|(_, token)| *token)))
}

pub fn rules(grid: &Grid, search: Search) -> impl Iterator<Item = Rule> {
    let on_key = move |key: Expr| {
        let inner = along(grid, &key, i128::MIN, search)?;
        let text = format!("with n = {}, {}", key.text, inner.text);
        Some(Rule { text, used: inner.used + 1, kind: inner.kind, formula: inner.of(key) })
    };
    keys().into_iter().filter_map(on_key).chain(on_difference(grid, search))
}

/// A rule runs one way only, so each side of the diagonal has its own.
fn on_difference(grid: &Grid, search: Search) -> Option<Rule> {
    let [down, up] = [Expr::from(A).minus(B), Expr::from(B).minus(A)];
    let below = along(grid, &down, 0, search)?;
    let above = along(grid, &up, 1, search)?;
    Some(Rule {
        text: format!(
            "by a - b\n  with n = a - b from 0 on, {}\n  with n = b - a from 1 on, {}",
            below.text, above.text
        ),
        used: below.used + above.used + 1,
        kind: ValueType::shared_by([&below, &above])?,
        formula: Expr::choice(Expr::from(B).at_most(A), [below.of(down), above.of(up)]),
    })
}
