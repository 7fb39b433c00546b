//! A grid that a line parts in two, where the line's place in each row has a rule.

use crate::guess::families::rows::{Axes, MOST_EXCEPTIONS};
use crate::guess::{Bindings, Column, Expr, Grid, Printed, Rule, Search, ValueType};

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
pub fn rule(grid: &Grid, [across, along]: Axes, search: Search) -> Option<Rule> {
    let is_symmetric = grid.is_symmetric();
    let half = |(index, row): (usize, Column)| {
        row.part(if is_symmetric { index + 1 } else { 0 }.min(row.len())..row.len())
    };
    let rows = Vec::from_iter((grid.first..).zip(grid.rows().enumerate().map(half)));
    let changes = Vec::from_iter(rows.iter().filter_map(|(row, cells)| change(*row, cells)));
    let runs = changes.chunk_by(|one, next| one.row + 1 == next.row && one.sides == next.sides);
    let run = runs.max_by_key(|run| run.len())?;
    let line = search(&Column::of_places(run[0].row, run.iter().map(|change| change.place)))?;
    let sides = &run[0].sides;
    let kind = ValueType::of(sides);
    let is_before_line = Expr::from(along).at_most(line.of(across).number());
    let parted = Expr::choice(is_before_line, [kind.constant(&sides[0])?, kind.constant(&sides[1])?]);
    let mut text = format!("{} where {} is at most a line, and else {}", sides[0], along.name, sides[1]);
    if is_symmetric {
        text += &format!(", for {} < {} and its mirror image", across.name, along.name);
    }
    text += &format!("\n  the line, with n = {}: {}", across.name, line.text);

    // Each of these comes before the line: the diagonal, and any first rows that the line does not part.
    let at = |formula: &Printed, (row, n)| formula.at(Bindings::default().with(across, row).with(along, n));
    let diagonal = grid.column(grid.first, grid.cells().filter(|((a, b), _)| a == b).map(|(_, token)| token));
    let odd_rows =
        rows.iter().take(MOST_EXCEPTIONS).filter(|(row, cells)| !cells.follows(|n| at(&parted, (*row, n))));
    let odd_lines = is_symmetric.then_some((Expr::from(along), &diagonal)).into_iter();
    let mut used = line.used + sides.len();
    let mut arms = Vec::new();
    for (place, cells) in odd_lines.chain(odd_rows.map(|(row, cells)| (Expr::from(*row), cells))) {
        let rule = search(cells).filter(|rule| rule.kind == kind)?;
        let test = Expr::from(across).equals(place);
        text += &format!("\n  where {}, with n = {}: {}", test.code, along.name, rule.text);
        used += rule.used;
        arms.push((test, rule.of(along)));
    }
    let formula = Expr::cases(arms, Some(parted));
    let formula = if is_symmetric { formula.sorting([across, along]) } else { formula };
    grid.follows(|place| at(&formula, place)).then_some(Rule { text, used, kind, formula })
}
