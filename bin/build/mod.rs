//! Turns solutions and helpers into programs, and keeps them.

pub mod cargo;
pub mod compile;
pub mod diagnostics;
pub mod incremental;
pub mod ir;
pub mod msrv;
pub mod rustc;
pub mod stacks;
pub mod toolchain;
