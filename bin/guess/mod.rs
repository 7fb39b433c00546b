//! Looks for the rule behind a table of one or two parameters, and writes it as a program.

pub mod algebra;
pub mod column;
pub mod display;
pub mod expression;
pub mod families;
pub mod grid;
pub mod guesser;
pub mod input;
pub mod program;
pub mod ratio;
pub mod rule;
pub mod search;
pub mod spell;
