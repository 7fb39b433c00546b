//! A period, perhaps after a start, and one that climbs by a constant.

use crate::guess::column::{Column, surprise};
use crate::guess::rule::{Rule, ValueType, valued};
use crate::guess::spell::{checked_sum, less, listed};
use std::rc::Rc;

/// Rare exceptions are taken to have ended once the table is this many times as long as they reach.
const SETTLED: usize = 5;

/// The values before the cycle, and its length.
#[derive(Clone, Copy)]
pub struct Shape {
    pub start: usize,
    pub length: usize,
}

/// The shortest shape within the budget that chance does not explain.
pub fn shape<T: Ord>(values: &[T], budget: usize) -> Option<Shape> {
    let with_length = |length: usize| {
        let last_change = (0..values.len() - length).rfind(|&index| values[index] != values[index + length]);
        Shape { start: last_change.map_or(0, |last| last + 1), length }
    };
    if budget == 0 {
        return None;
    }
    let mut shape = with_length(1);
    for length in 2..=budget {
        if length < shape.start + shape.length {
            shape = std::cmp::min_by_key(shape, with_length(length), |shape| shape.start + shape.length);
        }
    }
    let used = shape.start + shape.length;
    if has_rare_exceptions(values, shape) && values.len() < SETTLED * shape.start {
        return None;
    }
    // A table of mostly one value often ends in a long run of it.
    let least_bits = if shape.start == 0 { 8.0 } else { 16.0 };
    (used <= budget && (3 * used <= values.len() || surprise(values, used) >= least_bits)).then_some(shape)
}

/// Whether a long start follows the cycle but for a few values. More of those may come, ever farther apart.
fn has_rare_exceptions<T: Ord>(values: &[T], Shape { start, length }: Shape) -> bool {
    const LONG: usize = 16;
    const RARITY: usize = 8;
    let in_cycle = |index: usize| values.get(index + (start - index).next_multiple_of(length));
    start >= LONG
        && RARITY * (0..start).filter(|&index| in_cycle(index) != Some(&values[index])).count() <= start
}

pub fn plain(column: &Column) -> Option<Rule> {
    of_shape(column, shape(&column.tokens, column.budget())?, ValueType::of(&column.tokens))
}

/// The rule that repeats the column's first values in that way.
pub fn of_shape(column: &Column, Shape { start, length }: Shape, kind: ValueType) -> Option<Rule> {
    let first = column.first;
    let from = first + start as i128;
    let before = column.tokens[..start].to_vec();
    let cycle = column.tokens[start..start + length].to_vec();
    let mut text = format!("period {length}: {}", listed(&cycle));
    let mut code = match length {
        1 => format!("Some({})", kind.literal(&cycle[0])?),
        _ => format!(
            "let cycle = {};\nSome(cycle[({}).rem_euclid({length}) as usize])",
            kind.array(&cycle)?,
            less("n", from)
        ),
    };
    if start > 0 {
        text =
            format!("period {length} from n = {from}: {}; before that: {}", listed(&cycle), listed(&before));
        let index = less("n", first);
        code = format!(
            "if n < {from} {{\n    return {}.get(usize::try_from({index}).ok()?).copied();\n}}\n{code}",
            kind.array(&before)?
        );
    }
    let value = move |n: i128| match n < from && start > 0 {
        true => before.get(usize::try_from(n - first).ok()?).cloned(),
        false => Some(cycle[(n - from).rem_euclid(length as i128) as usize].clone()),
    };
    Some(Rule { text, used: start + length, kind, code, value: Rc::new(value) })
}

/// The steps between the values have a period.
pub fn climbing(column: &Column) -> Option<Rule> {
    let values = column.integers()?;
    let steps: Vec<i128> =
        values.windows(2).map(|pair| pair[1].checked_sub(pair[0])).collect::<Option<_>>()?;
    let Shape { start, length } = shape(&steps, column.budget().checked_sub(1)?)?;
    let climb =
        values[start + length].checked_sub(values[start]).filter(|&climb| climb != 0 && length > 1)?;
    let first = column.first;
    let from = first + start as i128;
    let known = values[..start + length].to_vec();
    let mut text =
        format!("period {length}, climbing by {climb}, from n = {from}: {}", listed(&known[start..]));
    if start > 0 {
        text += &format!("; before that: {}", listed(&known[..start]));
    }
    let code = format!(
        "let start = [{}];\nlet laps = ({}).max(0) / {length};\nlet base = *start.get(usize::try_from({} - laps * {length}).ok()?)?;\n{}",
        listed(&known),
        less("n", from),
        less("n", first),
        checked_sum([("1", "base".to_string()), ("laps", climb.to_string())])
    );
    let value = move |n: i128| {
        let laps = (n - from).max(0) / length as i128;
        known
            .get(usize::try_from(n - first - laps * length as i128).ok()?)?
            .checked_add(laps.checked_mul(climb)?)
    };
    Some(Rule { text, used: start + length + 1, kind: ValueType::Integer, code, value: valued(value) })
}
