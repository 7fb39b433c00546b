//! A rule for each row of a grid, and one for all rows where their periods grow with the row.

use crate::guess::column::Column;
use crate::guess::families::period;
use crate::guess::families::places::Search;
use crate::guess::grid::Grid;
use crate::guess::ratio::Names;
use crate::guess::rule::{GridRule, Rule};
use crate::guess::spell::{self, indented, listed};
use std::rc::Rc;

const MOST_CLASSES: usize = 6;
/// How many of the first rows may have rules of their own.
pub const MOST_EXCEPTIONS: usize = 3;
/// How many values at the end of a cycle may break its rule.
const LONGEST_TAIL: usize = 3;

/// The rows that a pattern matches, and their rule.
struct Arm {
    pattern: String,
    label: String,
    matches: Box<dyn Fn(i128) -> bool>,
    rule: GridRule,
}

/// Tries the rows, and then the columns. A family gets the parameter that picks a row, and then the other.
pub fn rule(
    grid: &Grid,
    search: Search,
    family: fn(&Grid, Names, Search) -> Option<GridRule>,
) -> Option<GridRule> {
    family(grid, ["a", "b"], search).or_else(|| {
        let rule = family(&grid.transposed(), ["b", "a"], search)?;
        let value = rule.value.clone();
        Some(Rule { value: Rc::new(move |(a, b)| value((b, a))), ..rule })
    })
}

/// It holds only for the rows of the table.
pub fn one_by_one(grid: &Grid, names: Names, search: Search) -> Option<GridRule> {
    let arms =
        (grid.first..).zip(grid.rows()).map(|(row, column)| Some(own_arm(row, search(&column)?, names)));
    joined(arms.collect::<Option<_>>()?, names)
}

/// In each class of rows, either all are the same, or the period grows by a constant from row to row.
pub fn by_classes(grid: &Grid, names: Names, search: Search) -> Option<GridRule> {
    let rows = Vec::from_iter((grid.first..).zip(grid.rows()));
    let with = |divisor: usize, exceptions: usize| {
        let mut arms = Vec::new();
        for offset in 0..divisor {
            let class = Vec::from_iter(rows.iter().skip(exceptions + offset).step_by(divisor));
            let rest = class.get(3)?.0.rem_euclid(divisor as i128);
            let rule = match class.iter().all(|(_, row)| row.tokens == class[0].1.tokens) {
                true => along_row(search(&class[0].1)?),
                false => [grid.first, 0, 1]
                    .into_iter()
                    .find_map(|origin| growing(&class, origin, names[0], search))?,
            };
            let label = if divisor == 1 {
                format!("any {}", names[0])
            } else {
                format!("{} % {divisor} = {rest}", names[0])
            };
            let pattern = format!("_ if {}.rem_euclid({divisor}) == {rest}", names[0]);
            arms.push(Arm {
                pattern,
                label,
                matches: Box::new(move |row| row.rem_euclid(divisor as i128) == rest),
                rule,
            });
        }
        for (row, column) in rows[..exceptions].iter().rev() {
            arms.insert(0, own_arm(*row, search(column)?, names));
        }
        joined(arms, names)
    };
    (1..=MOST_CLASSES)
        .find_map(|divisor| (0..=MOST_EXCEPTIONS).find_map(|exceptions| with(divisor, exceptions)))
}

fn along_row(rule: Rule) -> GridRule {
    let Rule { text, used, kind, code, value } = rule;
    Rule { text, used, kind, code, value: Rc::new(move |(_, n)| value(n)) }
}

fn own_arm(row: i128, rule: Rule, [name, _]: Names) -> Arm {
    Arm {
        pattern: row.to_string(),
        label: format!("{name} = {row}"),
        matches: Box::new(move |it| it == row),
        rule: along_row(rule),
    }
}

fn joined(arms: Vec<Arm>, [name, along]: Names) -> Option<GridRule> {
    let kind = arms.first()?.rule.kind;
    if arms.iter().any(|arm| arm.rule.kind != kind) {
        return None;
    }
    let lines = arms.iter().map(|arm| format!("\n  {}: {}", arm.label, arm.rule.text));
    let blocks = arms.iter().map(|arm| format!("{} => {{\n{}}}\n", arm.pattern, indented(&arm.rule.code)));
    Some(Rule {
        text: format!("a rule for each {name}, with n = {along}{}", String::from_iter(lines)),
        used: arms.iter().map(|arm| arm.rule.used + 1).sum(),
        kind,
        code: format!(
            "let n = {along};\nmatch {name} {{\n{}    _ => None,\n}}",
            indented(&String::from_iter(blocks))
        ),
        value: Rc::new(move |(row, n)| arms.iter().find(|arm| (arm.matches)(row))?.rule.at((row, n))),
    })
}

/// Each row's cycle, from `origin` on, follows one rule but for the same few values at its end.
fn growing(class: &[&(i128, Column)], origin: i128, name: &str, search: Search) -> Option<GridRule> {
    let length_of = |row: &Column| {
        period::shape(&row.tokens, row.budget()).filter(|it| it.start == 0).map(|it| it.length)
    };
    let [(first_row, short), (second_row, long)] = [class[0], class[1]];
    let first_row = *first_row;
    let base = length_of(short)? as i128;
    let growth = Some(length_of(long)? as i128 - base).filter(|&growth| growth > 0)?;
    let spacing = second_row - first_row;
    let length = move |row: i128| base + (row - first_row) / spacing * growth;
    let (last_row, last) = class[class.len() - 1];
    let first = last.first;
    (0..=LONGEST_TAIL.min(base as usize)).find_map(|count| {
        let shown = usize::try_from(origin + length(*last_row) - count as i128 - first).ok()?;
        let head = search(&last.part(0..last.len().min(shown)))?;
        let in_short = |place: i128| short.tokens[(origin + place - first).rem_euclid(base) as usize].clone();
        let tail = Vec::from_iter((base - count as i128..base).map(in_short));
        let formula = spell::over(&spell::sum([(growth, name), (base * spacing - growth * first_row, "")]), spacing);
        let formula = if growth == spacing { spell::less(name, first_row - base) } else { formula };
        let mut text = format!("period {formula} from n = {origin}, and within it {}", head.text);
        let mut code = format!("let length: i128 = {formula};\nlet place = ({}).checked_rem_euclid(length)?;\n", spell::less("n", origin));
        if count > 0 {
            text += &format!("; but it ends with {}", listed(&tail));
            let array = head.kind.array(&tail)?;
            code += &format!("if place >= length - {count} {{\n    return Some({array}[(place + {count} - length) as usize]);\n}}\n");
        }
        code += &format!("let n = {};\n{}", spell::less("place", -origin), head.code);
        let kind = head.kind;
        let used = head.used + count + 2;
        let value = move |(row, n): (i128, i128)| {
            let place = (n - origin).checked_rem_euclid(length(row))?;
            match usize::try_from(place + count as i128 - length(row)) {
                Ok(index) => tail.get(index).cloned(),
                Err(_) => head.at(place + origin),
            }
        };
        let rule = Rule { text, used, kind, code, value: Rc::new(value) };
        let fits = |(row, column): &&(i128, Column)| column.follows(|n| rule.at((*row, n)));
        class.iter().all(fits).then_some(rule)
    })
}
