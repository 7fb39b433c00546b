//! Picks the simplest rule that has earned some trust.
//!
//! A rule must fit the whole table and predict at least half of it. It must also not owe its win to
//! the table's end: where a rule as simple fits the first three quarters and then fails, none is claimed.

use crate::guess::families::*;
use crate::guess::{Column, Grid, Rule, spell, surprise};

/// How many of the first values may break the rule.
const MOST_EXCEPTIONS: usize = 3;
const LEAST_BITS: f64 = 15.0;

pub fn in_column(column: &Column) -> Option<Rule> {
    let rule = simplest(column)?;
    let early = simplest(&column.part(0..column.len() * 3 / 4));
    let fails_late =
        |early: &Rule| column.cells().any(|(n, token)| early.at(n).is_some_and(|value| value != *token));
    early.is_none_or(|early| early.used > rule.used || !fails_late(&early)).then_some(rule)
}

fn simplest(column: &Column) -> Option<Rule> {
    let mut best = period::plain(column);
    for skipped in 0..=MOST_EXCEPTIONS.min(column.len()) {
        let most = best.as_ref().map_or(column.budget(), |best| best.used - 1).saturating_sub(skipped);
        let rest = column.part(skipped..column.len());
        let rule =
            without_exceptions(&rest, most).and_then(|rule| with_exceptions(rule, &column.part(0..skipped)));
        best = rule.or(best);
    }
    best
}

/// The simplest rule but a period that takes at most `most` values to find.
fn without_exceptions(column: &Column, mut most: usize) -> Option<Rule> {
    let families: [fn(&Column, usize) -> Vec<Rule>; 10] = [
        |column, _| Vec::from_iter(polynomial::rule(column)),
        |column, _| reduced(period::climbing(column), column),
        |column, most| Vec::from_iter(recurrence::simplest(column, most)),
        |column, _| reduced(floors::line(column), column),
        |column, _| reduced(floors::root(column), column),
        |column, _| quantities::in_column(column),
        |column, _| Vec::from_iter(places::prime(column)),
        |column, _| exceptions::rules(column, in_column),
        |column, _| reduced(halves::linear(column), column),
        |column, _| Vec::from_iter(halves::by_cases(column)),
    ];
    // A list of places has its surprise in the gaps, which its owner weighs.
    let is_telling = |rule: &Rule| column.is_list || surprise(&column.tokens, rule.used) >= LEAST_BITS;
    let mut best = None;
    for family in families {
        // Only a constant takes fewer than two values, and that is a period.
        if most < 2 {
            break;
        }
        for rule in family(column, most) {
            if rule.used <= most && is_telling(&rule) {
                most = rule.used - 1;
                best = Some(rule);
            }
        }
    }
    best
}

/// A rule that works on whole integers, under the column's modulus.
fn reduced(rule: Option<Rule>, column: &Column) -> Vec<Rule> {
    let (Some(rule), Some(modulus)) = (&rule, column.modulus) else { return Vec::from_iter(rule) };
    let text = format!("{}; all{}", rule.text, spell::modulo(column.modulus));
    vec![Rule::of_integers(text, rule.used, &rule.formula.number().modulo(i128::from(modulus)))]
}

fn with_exceptions(rule: Rule, start: &Column) -> Option<Rule> {
    if start.tokens.is_empty() {
        return Some(rule);
    }
    let text = format!("{}; but {}", rule.text, spell::start(start.first, &start.tokens));
    Some(Rule { text, used: rule.used + start.len(), formula: rule.kind.after(start, rule.formula)?, ..rule })
}

pub fn in_grid(grid: &Grid) -> Option<Rule> {
    let general = for_all_rows(grid);
    let corner = grid.corner(grid.height() * 3 / 4, grid.width * 3 / 4);
    // A rule for each row can take in one odd cell, so it stands only where the corner has no better.
    let early = (corner.width > 0 && general.is_none()).then(|| for_all_rows(&corner)).flatten();
    general.or_else(|| early.is_none().then(|| rows::rule(grid, in_column, rows::one_by_one))?)
}

fn for_all_rows(grid: &Grid) -> Option<Rule> {
    let closed = keys::rules(grid, in_column)
        .chain(quantities::in_grid(grid))
        .chain(pascal::binomial(grid))
        .chain(places::positions(grid, in_column));
    let simplest =
        closed.filter(|rule| grid.follows(|(a, b)| rule.at_pair([a, b]))).min_by_key(|rule| rule.used);
    simplest
        .or_else(|| pascal::rule(grid, in_column))
        .or_else(|| rows::rule(grid, in_column, parted::rule))
        .or_else(|| rows::rule(grid, in_column, rows::by_classes))
}
