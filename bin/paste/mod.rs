//! Writes library code into solutions, as blocks, and keeps those up to date and small.

pub mod blocks;
pub mod hints;
pub mod probe;
pub mod refresh;
pub mod save;
pub mod trim;
pub mod upkeep;
