//! Writes library code into solutions, as blocks, and keeps those up to date and small.

pub mod blocks;
pub mod detours;
pub mod document;
pub mod editions;
pub mod editor;
pub mod fresh;
pub mod hints;
mod ir;
pub mod ladder;
pub mod printing;
mod privacy;
pub mod probe;
pub mod proof;
pub mod repair;
pub mod save;
mod shields;
mod std_streams;
pub mod sync;
mod trim;
pub mod usage;
