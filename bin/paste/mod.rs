//! Writes library code into solutions, as blocks.

pub mod blocks;
