//! A grid whose value depends on one number alone, such as a + b.

use crate::guess::families::places::Search;
use crate::guess::grid::Grid;
use crate::guess::rule::{GridRule, Rule, shared_kind};
use crate::snippets::montgomery::gcd;
use std::collections::BTreeMap;
use std::rc::Rc;

struct Key {
    name: &'static str,
    code: &'static str,
    of: fn(i128, i128) -> i128,
}

const KEYS: [Key; 11] = [
    Key { name: "a", code: "a", of: |a, _| a },
    Key { name: "b", code: "b", of: |_, b| b },
    Key { name: "a + b", code: "a + b", of: |a, b| a + b },
    Key { name: "|a - b|", code: "(a - b).abs()", of: |a, b| (a - b).abs() },
    Key { name: "a xor b", code: "a ^ b", of: |a, b| a ^ b },
    Key { name: "min(a, b)", code: "a.min(b)", of: i128::min },
    Key { name: "max(a, b)", code: "a.max(b)", of: i128::max },
    Key {
        name: "gcd(a, b)",
        code: "crate::montgomery::gcd(a.unsigned_abs() as u64, b.unsigned_abs() as u64).into()",
        of: |a, b| gcd(a.unsigned_abs() as u64, b.unsigned_abs() as u64).into(),
    },
    Key { name: "a*b", code: "a * b", of: |a, b| a * b },
    Key { name: "a and b", code: "a & b", of: |a, b| a & b },
    Key { name: "a or b", code: "a | b", of: |a, b| a | b },
];

/// The rule for the longest run of keys, if cells with the same key agree.
fn along<'a>(grid: &Grid, cells: impl Iterator<Item = (i128, &'a String)>, search: Search) -> Option<Rule> {
    let mut by_key = BTreeMap::new();
    for (key, token) in cells {
        if *by_key.entry(key).or_insert(token) != token {
            return None;
        }
    }
    let sorted = Vec::from_iter(by_key);
    let run = sorted.chunk_by(|one, next| one.0 + 1 == next.0).max_by_key(|run| run.len())?;
    search(&grid.column(run[0].0, run.iter().map(|(_, token)| *token)))
}

pub fn rules(grid: &Grid, search: Search) -> impl Iterator<Item = GridRule> {
    let on_key = move |&Key { name, code, of }: &Key| {
        let inner = along(grid, grid.cells().map(|((a, b), token)| (of(a, b), token)), search)?;
        Some(Rule {
            text: format!("with n = {name}, {}", inner.text),
            used: inner.used + 1,
            kind: inner.kind,
            code: format!("let n: i128 = {code};\n{}", inner.code),
            value: Rc::new(move |(a, b)| inner.at(of(a, b))),
        })
    };
    KEYS.iter().filter_map(on_key).chain(on_difference(grid, search))
}

/// A rule runs one way only, so each side of the diagonal has its own.
fn on_difference(grid: &Grid, search: Search) -> Option<GridRule> {
    let below =
        along(grid, grid.cells().filter(|((a, b), _)| a >= b).map(|((a, b), token)| (a - b, token)), search)?;
    let above =
        along(grid, grid.cells().filter(|((a, b), _)| a < b).map(|((a, b), token)| (b - a, token)), search)?;
    let functions = below.function("below", &["n"]) + &above.function("above", &["n"]);
    Some(Rule {
        text: format!(
            "by a - b\n  with n = a - b from 0 on, {}\n  with n = b - a from 1 on, {}",
            below.text, above.text
        ),
        used: below.used + above.used + 1,
        kind: shared_kind([&below, &above])?,
        code: format!("{functions}if a >= b {{ below(a - b) }} else {{ above(b - a) }}"),
        value: Rc::new(move |(a, b)| if a >= b { below.at(a - b) } else { above.at(b - a) }),
    })
}
