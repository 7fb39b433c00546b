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

pub use algebra::{Fit, Prime, Values};
pub use column::{Column, counts, integer, surprise};
pub use expression::{A, B, Bindings, Expr, K, N, Printed, Variable, block};
pub use grid::Grid;
pub use guesser::moduli::Moduli;
pub use guesser::oracle::Oracle;
pub use guesser::table::Place;
pub use guesser::{Fact, Guess, Guesser, Pace};
pub use input::InputTemplate;
pub use program::Plan;
pub use ratio::{Quotient, Ratio};
pub use rule::{Rule, Search, ValueType};
pub use spell::{bracketed, indented};
