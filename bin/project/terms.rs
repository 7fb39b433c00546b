//! The terms on which an output is held against its answer.

#[derive(Clone, Default)]
pub struct Terms {
    pub ignores_case: bool,
    /// Whether only ASCII letters have a case and a byte-order mark is text, as for Kattis.
    pub is_bytewise: bool,
    /// Whether every blank and line break must be as in the answer.
    pub counts_spacing: bool,
    pub tolerance: Option<Tolerance>,
    /// What an output validator is given after its files.
    pub arguments: Vec<String>,
}

/// A number may be off by the greater of the two.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    /// Whether it also holds between two integers.
    pub covers_integers: bool,
}

impl Tolerance {
    /// As `problem.toml` means it.
    pub fn of(error: f64) -> Self {
        Self { absolute: error, relative: error, covers_integers: false }
    }
}
