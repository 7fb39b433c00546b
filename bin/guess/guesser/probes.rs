//! The places outside the table at which a rule is tried.

use crate::guess::Place;
use crate::guess::guesser::table::Table;

/// Past this, a plain reference's floats and casts go wrong with no sign of it.
const FARTHEST: i128 = 1_000_000_000;
const MOST_NEXT_VALUES: i128 = 640;
const NEAR_CELLS: i128 = 60;
const PER_SIZE: i128 = 4;
const CELLS_PER_SIDE: i128 = 12;

/// Numbers below `bound` that look random, and are the same in every run.
fn scattered(index: i128, bound: i128) -> i128 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (index as u64 + 1).wrapping_mul(GOLDEN);
    i128::from((mixed ^ mixed >> 32).wrapping_mul(GOLDEN) >> 16) % bound
}

/// Every value to four times the table's length; or a grid's next edge, and cells up to twice its side.
pub fn near(table: &Table) -> Vec<Place> {
    let (end, side) = (table.end(), table.side as i128);
    if !table.is_grid() {
        return (end..end + MOST_NEXT_VALUES.min(3 * side)).map(|n| [n, 0]).collect();
    }
    let mut places = table.edge(end);
    for index in 0..NEAR_CELLS {
        let larger = end + index * side / NEAR_CELLS;
        let other = table.first + scattered(index, larger - table.first + 1);
        places.push(if index % 2 == 0 { [larger, other] } else { [other, larger] });
    }
    places
}

/// A few places at each doubling of the size. In a grid, some have one small parameter.
pub fn far(table: &Table) -> Vec<Place> {
    let sizes = std::iter::successors(Some(2 * table.end().max(table.side as i128)), |size| Some(2 * size));
    let mut places = Vec::new();
    for size in sizes.take_while(|&size| size < FARTHEST) {
        for turn in 0..PER_SIZE {
            let large = |salt: i128| size + scattered(size + 2 * turn + salt, size.min(FARTHEST - size));
            let small = table.first + scattered(size + turn, table.side as i128);
            places.push(match turn {
                _ if !table.is_grid() => [large(0), 0],
                0 => [small, large(0)],
                1 => [large(0), small],
                _ => [large(0), large(1)],
            });
        }
    }
    places
}

/// Places at which that parameter has this value, and any other runs up from its `least`.
pub fn with_value(table: &Table, parameter: usize, value: i128, least: Place) -> Vec<Place> {
    if !table.is_grid() {
        return vec![[value, 0]];
    }
    let others = least[1 - parameter]..table.end().min(table.first + CELLS_PER_SIDE);
    others.map(|other| if parameter == 0 { [value, other] } else { [other, value] }).collect()
}
