//! Looks for the rule behind a sequence.

pub mod column;
pub mod polynomial;
pub mod recurrence;
pub mod residues;
pub mod rules;
