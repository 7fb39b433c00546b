//! Turns solutions and helpers into programs, and keeps them.

pub mod compile;
pub mod helpers;
pub mod rustc;
pub mod toolchain;
