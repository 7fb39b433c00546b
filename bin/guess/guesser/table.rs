//! All that the reference has printed, and the table within that.

use crate::guess::{Column, Grid, spell};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

pub const MOST_COLUMNS: usize = 32;

/// `a` and `b`, or `n` and 0.
pub type Place = [i128; 2];

pub struct Table {
    pub parameters: &'static [&'static str],
    pub first: i128,
    /// How many values each parameter takes in the table.
    pub side: usize,
    pub known: BTreeMap<Place, String>,
}

impl Table {
    pub fn is_grid(&self) -> bool {
        self.parameters.len() == 2
    }

    /// The first value past the table.
    pub fn end(&self) -> i128 {
        self.first + self.side as i128
    }

    /// The places whose greatest parameter is `last`.
    pub fn edge(&self, last: i128) -> Vec<Place> {
        if !self.is_grid() {
            return vec![[last, 0]];
        }
        (self.first..last).flat_map(|it| [[it, last], [last, it]]).chain([[last, last]]).collect()
    }

    pub fn values<'a>(&self, place: &'a Place) -> &'a [i128] {
        &place[..self.parameters.len()]
    }

    pub fn holds(&self, place: &Place) -> bool {
        self.values(place).iter().all(|value| (self.first..self.end()).contains(value))
    }

    /// In a grid, `b` changes first.
    pub fn rows(&self) -> impl Iterator<Item = (&Place, &String)> {
        self.known.iter().filter(|(place, _)| self.holds(place))
    }

    /// `n = 5`, or `a = 1, b = 2`.
    pub fn named(&self, place: &Place) -> String {
        spell::listed(self.parameters.iter().zip(place).map(|(name, value)| format!("{name} = {value}")))
    }

    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.rows().map(|(_, output)| output.split_whitespace().count())
    }

    /// How many columns every output has.
    pub fn width(&self) -> Result<usize> {
        ensure!(self.counts().any(|count| count > 0), "the reference prints nothing");
        Ok(self.counts().min().unwrap_or(0).min(MOST_COLUMNS))
    }

    /// Why the columns past `width` were left out, if any output has them.
    pub fn raggedness(&self, width: usize) -> Option<String> {
        let (longer, _) = self.known.iter().find(|(_, output)| output.split_whitespace().count() > width)?;
        Some(match self.rows().zip(self.counts()).find(|(_, count)| *count == width) {
            None => "that is the most".into(),
            Some(_) if !self.holds(longer) => format!("the reference prints more for {}", self.named(longer)),
            Some(((place, _), 0)) => format!("the reference prints nothing for {}", self.named(place)),
            Some(((place, _), _)) => format!("the reference prints no more for {}", self.named(place)),
        })
    }

    fn tokens(&self, column: usize) -> Vec<String> {
        self.rows().filter_map(|(_, output)| Some(output.split_whitespace().nth(column)?.into())).collect()
    }

    pub fn column(&self, column: usize, modulus: Option<u64>) -> Column {
        Column { modulus, ..Column::new(self.first, self.tokens(column)) }
    }

    pub fn grid(&self, column: usize, modulus: Option<u64>) -> Grid {
        Grid { first: self.first, width: self.side, tokens: self.tokens(column), modulus }
    }

    pub fn label(&self, column: usize) -> String {
        if self.counts().any(|count| count > 1) { format!("column {}: ", column + 1) } else { String::new() }
    }

    pub fn extent(&self) -> String {
        format!("{} = {} to {}", self.parameters.join(", "), self.first, self.end() - 1)
    }
}
