//! A grid in which each entry follows from its neighbours, as binomials and Stirling numbers do.

use crate::guess::algebra::{Ring, Values};
use crate::guess::column::Column;
use crate::guess::grid::Grid;
use crate::guess::places::Search;
use crate::guess::rule::{GridRule, Kind, Rule, shared_kind};
use crate::guess::spell::{self, checked_sum};
use std::rc::Rc;

const NEIGHBOURS: [&str; 4] = ["t(a-1, b)", "t(a, b-1)", "t(a-1, b-1)", ""];
const NEIGHBOURS_IN_CODE: [&str; 4] = ["up?", "left?", "corner?", "1"];

/// Each neighbour, and 1, has a factor that is constant, or else linear in `a` and `b`.
pub fn rule(grid: &Grid, search: Search) -> Option<GridRule> {
    let width = grid.width;
    let mut inner = Vec::from_iter((width..grid.tokens.len()).filter(|index| index % width > 0));
    inner.sort_by_key(|index| (index / width).max(index % width));
    let in_ring = |ring: Ring| {
        let values = Values::new(ring, &grid.tokens)?;
        let fit = |is_linear: bool| {
            let fit = values.fit(inner.len(), |prime, values, index| {
                let cell = inner[index];
                let (a, b) = if is_linear { grid.place(cell) } else { (0, 0) };
                let neighbours = [values[cell - width], values[cell - 1], values[cell - width - 1], 1];
                let times = |factor: i128| neighbours.map(|value| prime.product(value, prime.of(factor)));
                [1, a, b].into_iter().flat_map(times).chain([values[cell]]).collect()
            });
            fit.filter(|fit| fit.denominator == 1 && fit.equations > 0 && 4 * fit.equations <= inner.len())
        };
        Some((ring, fit(false).or_else(|| fit(true))?))
    };
    let (ring, fit) = Ring::all_for(&Column::new(0, &grid.tokens)).find_map(in_ring)?;
    let top = search(&grid.rows().next()?)?;
    let side = search(&grid.transposed().rows().next()?)?;
    shared_kind([&top, &side]).filter(|kind| *kind == Kind::Integer)?;

    let factor = |neighbour: usize| {
        let [constant, of_a, of_b] =
            [0, 1, 2].map(|part| fit.numerators[part * NEIGHBOURS.len() + neighbour]);
        spell::sum([(of_a, "a"), (of_b, "b"), (constant, "")])
    };
    let factors = Vec::from_iter((0..NEIGHBOURS.len()).map(factor));
    let first = grid.first;
    let text = format!(
        "recurrence{}: t(a, b) = {}\n  for a = {first}, with n = b, {}\n  for b = {first}, with n = a, {}",
        ring.suffix(),
        spell::sum_of_multiples(factors.iter().cloned().zip(NEIGHBOURS)),
        top.text,
        side.text
    );
    let (entry, stored, loaded) = match ring {
        Ring::Exact => ("i128", "value".into(), ""),
        Ring::Modulo(modulus) => {
            ("u32", format!("Some(value?.rem_euclid({modulus}) as u32)"), ".map(i128::from)")
        }
    };
    let code = format!(
        "{}{}thread_local!(static TABLE: Triangle<{entry}> = Triangle::default());\n\
         let entry = |a: i128, b: i128, neighbours: [Option<{entry}>; 3]| {{\n    \
             let [up, left, corner] = neighbours.map(|neighbour| neighbour{loaded});\n    \
             let value = match (a, b) {{\n        ({first}, _) => top(b),\n        (_, {first}) => side(a),\n        _ => {},\n    }};\n    \
             {stored}\n}};\n\
         TABLE.with(|table| table.get({first}, (a, b), entry)){loaded}",
        top.function("top", &["n"]),
        side.function("side", &["n"]),
        checked_sum(factors.iter().zip(NEIGHBOURS_IN_CODE))
    );
    // Every cell has been checked, even those too large for the program.
    let table = grid.corner(grid.height(), width);
    let value = Rc::new(move |(a, b)| table.get(a, b).cloned());
    let unknowns = fit.numerators.iter().filter(|&&numerator| numerator != 0).count();
    Some(Rule {
        text,
        used: top.used + side.used + unknowns + NEIGHBOURS.len(),
        kind: Kind::Integer,
        code,
        value,
    })
}
