//! Shows the table: a line for each `n`, or a grid.

use crate::guess::{Column, Grid, counts, spell};
use crate::judge::residues;
use crate::system::{console, text};
use anstyle::AnsiColor::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use anstyle::{AnsiColor, Style};

const WIDEST_CELL: usize = 40;
/// For the values from the commonest on: a sign, which serves where there is no colour, and a colour.
const MARKS: [(char, Option<AnsiColor>); 8] = [
    ('.', None),
    ('#', Some(Red)),
    ('o', Some(Green)),
    ('+', Some(Yellow)),
    ('x', Some(Blue)),
    ('*', Some(Magenta)),
    ('%', Some(Cyan)),
    ('@', Some(White)),
];

/// The values as printed, each with the small fraction that it may stand for; and the modulus of those.
pub fn annotated(column: &Column, moduli: &[u64]) -> (Vec<String>, Option<u64>) {
    let mut cells = column.tokens.clone();
    let Some((modulus, fractions)) = residues::as_fractions(&column.tokens, moduli) else {
        return (cells, None);
    };
    for (cell, fraction) in cells.iter_mut().zip(fractions) {
        if let Some(fraction) = fraction.filter(|fraction| fraction.to_string() != *cell) {
            *cell += &format!(" ({fraction})");
        }
    }
    (cells, Some(modulus))
}

/// Rows of cells, which need not be as many in each, after their numbers from `first` on.
pub fn lines(heading: &str, first: i128, rows: &[Vec<String>]) {
    let margin = margin(first, rows.len());
    let width_at =
        |place: usize| rows.iter().filter_map(|row| row.get(place)).map(String::len).max().unwrap_or(0);
    let widths = Vec::from_iter(
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(|it| width_at(it).min(WIDEST_CELL)),
    );
    say!("{heading:>margin$}  output");
    for (n, row) in (first..).zip(rows) {
        let cells =
            String::from_iter(row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}")));
        console::line(format!("{n:>margin$}{cells}").trim_end());
    }
}

/// The width of the longest of `count` numbers from `first` on.
fn margin(first: i128, count: usize) -> usize {
    first.to_string().len().max((first + count as i128 - 1).to_string().len())
}

pub fn grid(grid: &Grid) {
    let mut values = Vec::from_iter(counts(&grid.tokens));
    values.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    if values.len() > MARKS.len() {
        return numbers(grid);
    }
    let are_short = values.iter().all(|(value, _)| value.len() == 1);
    let mark = |token: &String| {
        let (sign, colour) = MARKS[values.iter().position(|(value, _)| *value == token).unwrap_or(0)];
        let sign = if are_short { text::visible(token) } else { sign.into() };
        let style = colour.map_or(Style::new(), |colour| Black.on(colour));
        format!("{style}{sign} {style:#}")
    };
    let margin = margin(grid.first, grid.height()).max(3);
    let labels = (grid.first..).take(grid.width).step_by(5).map(|b| format!("{b:<10}"));
    console::line(format!("{:>margin$} {}", r"a\b", String::from_iter(labels)).trim_end());
    for (a, row) in (grid.first..).zip(grid.tokens.chunks(grid.width)) {
        console::print(format!("{a:>margin$} {}", String::from_iter(row.iter().map(mark))).trim_end());
    }
    if !are_short {
        let legend = values.iter().map(|(value, _)| format!("{}is {}", mark(value), text::visible(value)));
        console::print(spell::listed(legend));
    }
}

fn numbers(grid: &Grid) {
    let heading = Vec::from_iter((grid.first..).take(grid.width).map(|b| b.to_string()));
    let rows = || [&heading[..]].into_iter().chain(grid.tokens.chunks(grid.width));
    let width_at = |place: usize| rows().map(|row| row[place].len()).max().unwrap_or(0).min(WIDEST_CELL);
    let widths = Vec::from_iter((0..grid.width).map(width_at));
    let margin = margin(grid.first, grid.height()).max(3);
    let labels = [r"a\b".to_string()].into_iter().chain((grid.first..).map(|a| a.to_string()));
    for (label, row) in labels.zip(rows()) {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!(" {cell:>width$}"));
        say!("{label:>margin$}{}", String::from_iter(cells));
    }
}
