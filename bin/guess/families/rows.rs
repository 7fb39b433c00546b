//! A rule for each row of a grid, and one for all rows where their periods grow with the row.

use crate::guess::families::period;
use crate::guess::{A, B, Bindings, Column, Expr, Grid, K, N, Rule, Search, ValueType, Variable, spell};

const MOST_CLASSES: usize = 6;
/// How many of the first rows may have rules of their own.
pub const MOST_EXCEPTIONS: usize = 3;
/// How many values at the end of a cycle may break its rule.
const LONGEST_TAIL: usize = 3;

/// The parameter that picks a row, and then the other.
pub type Axes = [Variable; 2];

/// The rows that pass a test, and their rule in `n`.
type Arm = (Expr<bool>, Rule);

/// Tries the rows, and then the columns.
pub fn rule(grid: &Grid, search: Search, family: fn(&Grid, Axes, Search) -> Option<Rule>) -> Option<Rule> {
    family(grid, [A, B], search).or_else(|| family(&grid.transposed(), [B, A], search))
}

/// It holds only for the rows of the table.
pub fn one_by_one(grid: &Grid, axes: Axes, search: Search) -> Option<Rule> {
    let arm = |(row, cells): (i128, Column)| Some((Expr::from(axes[0]).equals(row), search(&cells)?));
    joined((grid.first..).zip(grid.rows()).map(arm).collect::<Option<_>>()?, axes)
}

/// In each class of rows, either all are the same, or the period grows by a constant from row to row.
pub fn by_classes(grid: &Grid, axes: Axes, search: Search) -> Option<Rule> {
    let rows = Vec::from_iter((grid.first..).zip(grid.rows()));
    let across = Expr::from(axes[0]);
    let with = |divisor: usize, exceptions: usize| {
        let mut arms = Vec::new();
        for offset in 0..divisor {
            let class = Vec::from_iter(rows.iter().skip(exceptions + offset).step_by(divisor));
            let test = across.modulo(divisor as i128).equals(class.get(3)?.0.rem_euclid(divisor as i128));
            let rule = match class.iter().all(|(_, row)| row.tokens == class[0].1.tokens) {
                true => search(&class[0].1)?,
                false => {
                    [grid.first, 0, 1].into_iter().find_map(|it| growing(&class, it, axes[0], search))?
                }
            };
            arms.push((
                if divisor == 1 { test.shown_as(format!("any {}", across.text)) } else { test },
                rule,
            ));
        }
        for (row, cells) in rows[..exceptions].iter().rev() {
            arms.insert(0, (across.equals(*row), search(cells)?));
        }
        joined(arms, axes)
    };
    (1..=MOST_CLASSES)
        .find_map(|divisor| (0..=MOST_EXCEPTIONS).find_map(|exceptions| with(divisor, exceptions)))
}

fn joined(arms: Vec<Arm>, [across, along]: Axes) -> Option<Rule> {
    let lines =
        String::from_iter(arms.iter().map(|(test, rule)| format!("\n  {}: {}", test.text, rule.text)));
    Some(Rule {
        text: format!("a rule for each {}, with n = {}{lines}", across.name, along.name),
        used: arms.iter().map(|(_, rule)| rule.used + 1).sum(),
        kind: ValueType::shared_by(arms.iter().map(|(_, rule)| rule))?,
        formula: Expr::cases(arms.into_iter().map(|(test, rule)| (test, rule.formula)).collect(), None)
            .given(N, along),
    })
}

/// Each row's cycle, from `origin` on, follows one rule but for the same few values at its end.
fn growing(class: &[&(i128, Column)], origin: i128, across: Variable, search: Search) -> Option<Rule> {
    let length_of = |row: &Column| {
        period::shape(&row.tokens, row.budget()).filter(|it| it.start == 0).map(|it| it.length as i128)
    };
    let [(first_row, short), (second_row, long)] = [class[0], class[1]];
    let base = length_of(short)?;
    let growth = Some(length_of(long)? - base).filter(|&growth| growth > 0)?;
    let spacing = second_row - first_row;
    let length = match growth == spacing {
        true => Expr::from(across).plus(base - first_row),
        false => Expr::linear(&[growth, base * spacing - growth * first_row], &[across]).over(spacing),
    };
    let in_row = |row: i128| Bindings::default().with(across, row);
    let (last_row, last) = class[class.len() - 1];
    (0..=base.min(LONGEST_TAIL as i128)).find_map(|count| {
        let shown = usize::try_from(origin + length.at(in_row(*last_row))? - count - last.first).ok()?;
        let head = search(&last.part(0..last.len().min(shown)))?;
        let in_short =
            |place: i128| short.tokens[(origin + place - last.first).rem_euclid(base) as usize].clone();
        let tail = Vec::from_iter((base - count..base).map(in_short));
        let mut text = format!("period {} from n = {origin}, and within it {}", length.text, head.text);
        let mut within = head.of(Expr::from(K).plus(origin));
        if count > 0 {
            text += &format!("; but it ends with {}", spell::listed(&tail));
            let in_tail = Expr::from(K).plus(count).minus(length.clone());
            within = Expr::choice(in_tail.at_most(-1), [within, head.kind.lookup(&tail, in_tail)?]);
        }
        let formula = within.given(K, Expr::from(N).plus(-origin).modulo(length.clone()));
        let fits = class.iter().all(|(row, cells)| cells.follows(|n| formula.at(in_row(*row).with(N, n))));
        fits.then_some(Rule { text, used: head.used + tail.len() + 2, kind: head.kind, formula })
    })
}
