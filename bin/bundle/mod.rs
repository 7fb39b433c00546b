//! The code that a solution may name, made ready to paste: snippets, the user's library and crates.

pub mod library;
pub mod load;
pub mod resolve;
pub mod rewrite;
pub mod selection;
