//! Turns solutions and helpers into programs, and keeps them.

pub mod cache;
pub mod compile;
pub mod crates;
pub mod helpers;
