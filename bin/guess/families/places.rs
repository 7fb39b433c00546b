//! For two values, a rule for where the rarer one stands: at the primes, or as a grid's losing positions.

use crate::guess::column::{Column, rare_and_common, surprise};
use crate::guess::grid::Grid;
use crate::guess::rule::{GridRule, Rule, ValueType};
use crate::guess::spell;
use crate::snippets::{exact, primes};
use std::rc::Rc;

/// The search for a column's rule, which is handed in since it also calls us.
pub type Search = fn(&Column) -> Option<Rule>;

const LEAST_BITS: f64 = 20.0;

/// Code for the choice between the two values.
pub fn choice(condition: &str, [rare, common]: &[String; 2]) -> Option<(ValueType, String)> {
    let kind = ValueType::of(&[rare.clone(), common.clone()]);
    Some((
        kind,
        format!("Some(if {condition} {{ {} }} else {{ {} }})", kind.literal(rare)?, kind.literal(common)?),
    ))
}

/// One value stands where some c n + d is prime.
pub fn prime(column: &Column) -> Option<Rule> {
    let [rare, common] =
        rare_and_common(&column.tokens).filter(|_| surprise(&column.tokens, 0) >= LEAST_BITS)?;
    let forms = (1..=6).flat_map(|c| [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(|d| [c, d]));
    let mut choices = forms.flat_map(|form| [(form, [rare, common]), (form, [common, rare])]);
    let is_prime = |form: [i128; 2], n: i128| {
        Some(primes::is_prime(exact::polynomial(&form, n)?.max(0).try_into().ok()?))
    };
    let (form, both) = choices
        .find(|(form, both)| column.cells().all(|(n, token)| is_prime(*form, n) == Some(token == both[0])))?;
    let both = both.map(String::clone);
    let (kind, choice) = choice("crate::primes::is_prime(number)", &both)?;
    let code = format!("let number = exact::polynomial(&{form:?}, n)?.max(0).try_into().ok()?;\n{choice}");
    let text = format!("{} where {} is prime, and else {}", both[0], spell::polynomial(&form), both[1]);
    let value = move |n| Some(both[usize::from(!is_prime(form, n)?)].clone());
    Some(Rule { text, used: 4, kind, code, value: Rc::new(value) })
}

/// The cells of the rarer value are a list, in which each coordinate has a rule.
pub fn positions(grid: &Grid, search: Search) -> Option<GridRule> {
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
    let (kind, choice) = choice("first(k) == Some(a) && second(k) == Some(b)", &both)?;
    let sorting = if is_symmetric { "let (a, b) = (a.min(b), a.max(b));\n" } else { "" };
    let functions = firsts.function("first", &["n"]) + &seconds.function("second", &["n"]);
    let code = format!("{functions}{sorting}let k = exact::first_reaching(a, {start}, first);\n{choice}");
    let mirror = if is_symmetric { " and their mirror images" } else { "" };
    let text = format!(
        "{} at these positions{mirror}, for k from {start}, and else {}\n  a: {}\n  b: {}",
        both[0],
        both[1],
        spell::in_k(&firsts.text),
        spell::in_k(&seconds.text)
    );
    let used = firsts.used + seconds.used + 2;
    let value = move |(a, b): (i128, i128)| {
        let (a, b) = if is_symmetric { (a.min(b), a.max(b)) } else { (a, b) };
        let k = exact::first_reaching(a, start, |k| firsts.integer_at(k));
        Some(both[usize::from(firsts.integer_at(k)? != a || seconds.integer_at(k)? != b)].clone())
    };
    Some(Rule { text, used, kind, code, value: Rc::new(value) })
}
