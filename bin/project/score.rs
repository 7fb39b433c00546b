//! A score. Whole ones stay exact, however large.

use crate::project::Objective;
use anyhow::{Context, Result};
use serde::Serialize;
use std::fmt;
use std::ops::Add;
use std::str::FromStr;

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Score {
    Whole(i128),
    Real(f64),
}

impl Default for Score {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Score {
    pub const ZERO: Self = Self::Whole(0);

    pub fn real(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }

    pub fn is_zero(self) -> bool {
        self.real() == 0.0
    }

    pub fn beats(self, other: Self, objective: Objective) -> bool {
        match (objective, self, other) {
            (Objective::Min, ..) => other.beats(self, Objective::Max),
            (Objective::Max, Self::Whole(ours), Self::Whole(theirs)) => ours > theirs,
            (Objective::Max, ..) => self.real() > other.real(),
        }
    }

    /// 1 for a score as good as the other, and more for a better one. None at zero, or across it.
    pub fn ratio_to(self, other: Self, objective: Objective) -> Option<f64> {
        let ratio = match (objective == Objective::Max) == (other.real() >= 0.0) {
            true => self.real() / other.real(),
            false => other.real() / self.real(),
        };
        (ratio.is_finite() && ratio > 0.0).then_some(ratio)
    }

    pub fn share_of(self, best: Self, objective: Objective) -> f64 {
        self.ratio_to(best, objective).unwrap_or_else(|| if best.beats(self, objective) { 0.0 } else { 1.0 })
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let whole = match (self, other) {
            (Self::Whole(first), Self::Whole(second)) => first.checked_add(second),
            _ => None,
        };
        whole.map_or(Self::Real(self.real() + other.real()), Self::Whole)
    }
}

impl FromStr for Score {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let real = || text.parse().ok().filter(|real: &f64| real.is_finite()).map(Self::Real);
        let score = text.parse().map(Self::Whole).ok().or_else(real);
        score.with_context(|| format!("expected a score, found {text:.40?}"))
    }
}

/// The alternate form leaves out the noise that a sum gathers in its last digits.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match *self {
            Self::Whole(whole) => whole.to_string(),
            Self::Real(real) if formatter.alternate() => {
                format!("{real:.12e}").parse().unwrap_or(real).to_string()
            }
            Self::Real(real) => real.to_string(),
        };
        formatter.pad(&text)
    }
}
