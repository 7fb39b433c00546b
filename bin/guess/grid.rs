//! One place in the output, for each `a` and `b`.

use crate::guess::Column;

pub struct Grid {
    /// Where both parameters start.
    pub first: i128,
    pub width: usize,
    /// Row by row. A row has one `a`.
    pub tokens: Vec<String>,
    /// The prime that its values are taken to be residues of.
    pub modulus: Option<u64>,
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
        self.tokens.chunks(self.width).map(|row| self.column(self.first, row))
    }

    /// Some of its values, in a line.
    pub fn column<'a>(&self, first: i128, tokens: impl IntoIterator<Item = &'a String>) -> Column {
        Column { modulus: self.modulus, ..Column::new(first, tokens) }
    }

    pub fn is_symmetric(&self) -> bool {
        self.cells().all(|((a, b), token)| self.get(b, a).is_none_or(|other| other == token))
    }

    pub fn follows(&self, value: impl Fn((i128, i128)) -> Option<String>) -> bool {
        self.cells().all(|(place, token)| value(place).as_ref() == Some(token))
    }

    pub fn transposed(&self) -> Self {
        let columns = (0..self.width).flat_map(|column| self.tokens.iter().skip(column).step_by(self.width));
        Self { width: self.height(), tokens: columns.cloned().collect(), ..*self }
    }

    pub fn corner(&self, height: usize, width: usize) -> Self {
        let rows = self.tokens.chunks(self.width).take(height);
        Self { width, tokens: rows.flat_map(|row| &row[..width]).cloned().collect(), ..*self }
    }
}
