//! One place in the output, for each `a` and `b`.

use crate::guess::column::Column;

pub struct Grid {
    /// Where both parameters start.
    pub first: i128,
    pub width: usize,
    /// Row by row. A row has one `a`.
    pub tokens: Vec<String>,
}

impl Grid {
    pub fn height(&self) -> usize {
        self.tokens.len() / self.width
    }

    /// The shorter of its sides.
    pub fn side(&self) -> usize {
        self.width.min(self.height())
    }

    pub fn place(&self, index: usize) -> (i128, i128) {
        (self.first + (index / self.width) as i128, self.first + (index % self.width) as i128)
    }

    pub fn get(&self, a: i128, b: i128) -> Option<&String> {
        let row = self.tokens.chunks(self.width).nth(usize::try_from(a - self.first).ok()?)?;
        row.get(usize::try_from(b - self.first).ok()?)
    }

    pub fn cells(&self) -> impl Iterator<Item = ((i128, i128), &String)> {
        self.tokens.iter().enumerate().map(|(index, token)| (self.place(index), token))
    }

    pub fn rows(&self) -> impl Iterator<Item = Column> {
        self.tokens.chunks(self.width).map(|row| Column::new(self.first, row))
    }

    pub fn transposed(&self) -> Self {
        let columns = (0..self.width).flat_map(|column| self.tokens.iter().skip(column).step_by(self.width));
        Self { first: self.first, width: self.height(), tokens: columns.cloned().collect() }
    }

    pub fn corner(&self, height: usize, width: usize) -> Self {
        let rows = self.tokens.chunks(self.width).take(height);
        Self { first: self.first, width, tokens: rows.flat_map(|row| &row[..width]).cloned().collect() }
    }
}
