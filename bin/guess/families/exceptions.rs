//! A period or a polynomial that holds but for exceptions, whose places and values may have rules of their own.

use crate::guess::families::period::{self, Shape};
use crate::guess::families::polynomial;
use crate::guess::spell::{self, in_k};
use crate::guess::{Column, Expr, K, N, Rule, Search, ValueType, counts, integer, surprise};

const LONGEST_PERIOD: usize = 12;
/// A polynomial is sought in this many stretches at the table's end, each of that length.
const STRETCHES: usize = 3;
const STRETCH: usize = 12;
/// At most one value in this many is an exception, unless there are only two values.
const RARITY: usize = 5;
const LEAST_BITS: f64 = 16.0;
const MOST_LISTED: usize = 20;

struct Base {
    rule: Rule,
    /// Whether each value breaks it.
    breaks: Vec<bool>,
    places: Vec<i128>,
}

impl Base {
    fn of(rule: Rule, column: &Column) -> Self {
        let breaks = Vec::from_iter(column.cells().map(|(n, token)| rule.at(n).as_ref() != Some(token)));
        let places = (column.first..).zip(&breaks).filter(|(_, breaks)| **breaks).map(|(n, _)| n).collect();
        Self { rule, breaks, places }
    }
}

/// Rules that most values follow, each with fewer exceptions than the simpler ones before it.
fn bases(column: &Column) -> Vec<Base> {
    let kind = ValueType::of(&column.tokens);
    let kinds = counts(&column.tokens).len();
    let mut bases = Vec::new();
    let mut most = column.len() / if kinds == 2 { 2 } else { RARITY };
    for length in 1..=LONGEST_PERIOD.min(column.len() / RARITY) {
        let commonest = |start: usize| {
            let class = Vec::from_iter(column.tokens[start..].iter().step_by(length));
            counts(&class).into_iter().map(|(token, count)| (count, *token)).max()
        };
        let (hits, cycle): (Vec<usize>, Vec<&String>) = (0..length).filter_map(commonest).unzip();
        let misses = column.len() - hits.iter().sum::<usize>();
        if misses <= most {
            let rule = period::of_shape(&Column::new(column.first, cycle), Shape { start: 0, length }, kind);
            bases.extend(rule.map(|rule| Base::of(rule, column)));
        }
        most = most.min(misses.saturating_sub(1)).min(column.len() / RARITY);
    }
    if bases.is_empty() && kinds > STRETCH {
        let ends = (STRETCH..=column.len()).rev().step_by(STRETCH).take(STRETCHES);
        let rules = ends.filter_map(|end| polynomial::rule(&column.part(end - STRETCH..end)));
        bases.extend(rules.map(|rule| Base::of(rule, column)).find(|base| base.places.len() <= most));
    }
    // A list of far more exceptions would only spell out the better rule in a roundabout way.
    let fewest = bases.last().map_or(0, |base| base.places.len());
    bases.retain(|base| (1..=2 * fewest).contains(&base.places.len()));
    bases
}

pub fn rules(column: &Column, search: Search) -> Vec<Rule> {
    let bases = if column.is_list { Vec::new() } else { bases(column) };
    let numbered = |base: &Base| [1, 0].map(|start| with_list(column, base, start, search));
    bases.iter().flat_map(numbered).flatten().collect()
}

/// The exceptions are numbered from `start`.
fn with_list(column: &Column, base: &Base, start: i128, search: Search) -> Option<Rule> {
    let list = search(&Column::of_places(start, base.places.iter().copied()))?;
    let next = integer(&list.at(start + base.places.len() as i128)?)?;
    let found_by = (base.places[list.used - 1] - column.first) as usize;
    if next < column.end() || surprise(&base.breaks, found_by + 1) < LEAST_BITS {
        return None;
    }
    let usual = base.rule.clone();
    let tokens = base.places.iter().map(|n| &column.tokens[(n - column.first) as usize]);
    let values = Column { is_list: true, modulus: column.modulus, ..Column::new(start, tokens) };
    let is_constant = counts(&values.tokens).len() == 1;
    let odd = match is_constant {
        true => period::of_shape(&values, Shape { start: 0, length: 1 }, usual.kind)?,
        false => search(&values).filter(|odd| odd.kind == usual.kind)?,
    };
    let there = if is_constant { values.tokens[0].clone() } else { in_k(&odd.text) };
    Some(Rule {
        text: format!(
            "{}; but for exceptions, with k from {start}\n  their n: {}\n  their value: {there}",
            usual.text,
            in_k(&list.text)
        ),
        used: usual.used + list.used + odd.used,
        kind: usual.kind,
        formula: Expr::if_listed(N, list.formula.number(), start, [odd.of(K), usual.formula]),
    })
}

/// For a column with no rule: one that nearly holds, and where it does not.
pub fn nearest(column: &Column) -> Option<String> {
    let base = bases(column).pop().filter(|base| 2 * RARITY * base.places.len() <= column.len())?;
    let shown = |n: &i128| format!("{n} ({})", column.tokens[(n - column.first) as usize]);
    let dots = if base.places.len() > MOST_LISTED { ", ..." } else { "" };
    let places = spell::listed(base.places.iter().take(MOST_LISTED).map(shown));
    Some(format!("{}; but for exceptions, at n = {places}{dots}", base.rule.text))
}
