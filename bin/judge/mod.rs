//! Runs a program on an input, and gives the verdict.

pub mod clues;
pub mod compare;
pub mod execute;
pub mod interact;
pub mod referee;
pub mod report;
pub mod shrink;
pub mod tabulate;
pub mod turns;
pub mod verdict;
