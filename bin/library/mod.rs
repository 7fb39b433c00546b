//! The code that a solution may name, made ready to paste: snippets, the user's library and crates.

pub mod cargo;
pub mod conditions;
pub mod crates;
pub mod modules;
pub mod names;
pub mod outline;
pub mod reach;
pub mod relocate;
pub mod selection;
pub mod snippets;
pub mod sources;
pub mod syntax;
