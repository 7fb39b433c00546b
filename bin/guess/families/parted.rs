//! A grid that a line parts in two, where the line's place in each row has a rule.

use crate::guess::column::Column;
use crate::guess::families::places::{Search, choice};
use crate::guess::families::rows::MOST_EXCEPTIONS;
use crate::guess::grid::Grid;
use crate::guess::ratio::Names;
use crate::guess::rule::{GridRule, Rule};
use crate::guess::spell::indented;
use std::rc::Rc;

/// Where a row of two runs changes.
struct Change {
    row: i128,
    /// The last place of its first run.
    place: i128,
    sides: [String; 2],
}

fn change(row: i128, cells: &Column) -> Option<Change> {
    let runs = Vec::from_iter(cells.tokens.chunk_by(String::eq));
    let [left, right] = runs[..] else { return None };
    Some(Change {
        row,
        place: cells.first + left.len() as i128 - 1,
        sides: [left[0].clone(), right[0].clone()],
    })
}

/// Of a symmetric grid, only the half above the diagonal is parted, and the diagonal has its own rule.
pub fn rule(grid: &Grid, [name, along]: Names, search: Search) -> Option<GridRule> {
    let is_symmetric = grid.is_symmetric();
    let half = |(index, row): (usize, Column)| {
        row.part(if is_symmetric { index + 1 } else { 0 }.min(row.len())..row.len())
    };
    let rows = Vec::from_iter((grid.first..).zip(grid.rows().enumerate().map(half)));
    let changes = Vec::from_iter(rows.iter().filter_map(|(row, cells)| change(*row, cells)));
    let runs = changes.chunk_by(|one, next| one.row + 1 == next.row && one.sides == next.sides);
    let run = runs.max_by_key(|run| run.len())?;
    let line = search(&Column::of_places(run[0].row, run.iter().map(|change| change.place)))?;
    let sides = run[0].sides.clone();
    let (kind, choice) = choice(&format!("{along} <= line({name})?"), &sides)?;
    let mut text = format!("{} where {along} is at most a line, and else {}", sides[0], sides[1]);
    let mut code = line.function("line", &["n"]);
    let mut used = line.used + sides.len();
    if is_symmetric {
        text += &format!(", for {name} < {along} and its mirror image");
        code += &format!("let ({name}, {along}) = ({name}.min({along}), {name}.max({along}));\n");
    }
    text += &format!("\n  the line, with n = {name}: {}", line.text);
    let parted = move |row: i128, n: i128| Some(sides[usize::from(n > line.integer_at(row)?)].clone());

    // Each of these comes before the line: the diagonal, and any first rows that the line does not part.
    let mut own_rule = |condition: String, cells: &Column| {
        let rule = search(cells).filter(|rule| rule.kind == kind)?;
        text += &format!("\n  where {condition}, with n = {along}: {}", rule.text);
        code += &format!(
            "if {condition} {{\n{}    return own({along});\n}}\n",
            indented(&rule.function("own", &["n"]))
        );
        used += rule.used;
        Some(rule)
    };
    let diagonal = grid.column(grid.first, grid.cells().filter(|((a, b), _)| a == b).map(|(_, token)| token));
    let diagonal = if is_symmetric { Some(own_rule(format!("{name} == {along}"), &diagonal)?) } else { None };
    let mut odd_rows = Vec::new();
    for (row, cells) in rows.iter().take(MOST_EXCEPTIONS) {
        if !cells.follows(|n| parted(*row, n)) {
            odd_rows.push((*row, own_rule(format!("{name} == {row}"), cells)?));
        }
    }
    let value = move |(row, n): (i128, i128)| {
        let (row, n) = if is_symmetric { (row.min(n), row.max(n)) } else { (row, n) };
        let odd_row = odd_rows.iter().find(|(odd, _)| *odd == row).map(|(_, rule)| rule);
        diagonal.as_ref().filter(|_| row == n).or(odd_row).map_or_else(|| parted(row, n), |own| own.at(n))
    };
    grid.follows(&value).then(|| Rule { text, used, kind, code: code + &choice, value: Rc::new(value) })
}
