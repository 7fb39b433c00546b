//! A period, perhaps after a start, and one that climbs by a constant.

use crate::guess::{Column, Expr, K, N, Rule, ValueType, spell, surprise};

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
    let before = column.part(0..start);
    let from = before.end();
    let cycle = &column.tokens[start..start + length];
    let repeated = match cycle {
        [only] => kind.constant(only)?,
        _ => kind.lookup(cycle, Expr::from(N).plus(-from).modulo(length as i128))?,
    };
    let text = match start {
        0 => format!("period {length}: {}", spell::listed(cycle)),
        _ => format!(
            "period {length} from n = {from}: {}; before that: {}",
            spell::listed(cycle),
            spell::listed(&before.tokens)
        ),
    };
    Some(Rule { text, used: start + length, kind, formula: kind.after(&before, repeated)? })
}

/// The steps between the values have a period.
pub fn climbing(column: &Column) -> Option<Rule> {
    let values = column.integers()?;
    let steps: Vec<i128> =
        values.windows(2).map(|pair| pair[1].checked_sub(pair[0])).collect::<Option<_>>()?;
    let Shape { start, length } = shape(&steps, column.budget().checked_sub(1)?)?;
    let climb =
        values[start + length].checked_sub(values[start]).filter(|&climb| climb != 0 && length > 1)?;
    let from = column.first + start as i128;
    let known = &column.tokens[..start + length];
    let mut text =
        format!("period {length}, climbing by {climb}, from n = {from}: {}", spell::listed(&known[start..]));
    if start > 0 {
        text += &format!("; before that: {}", spell::listed(&known[..start]));
    }
    let laps =
        Expr::from(N).plus(-from).apply(["", "#1.max(0)"], |past| Some(past.max(0))).over(length as i128);
    let base =
        ValueType::Integer.lookup(known, Expr::linear(&[1, -(length as i128), -column.first], &[N, K]))?;
    let formula = Expr::sum([(1, base.number()), (climb, K.into())]).given(K, laps);
    Some(Rule::of_integers(text, start + length + 1, &formula))
}
