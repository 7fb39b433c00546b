//! The code that a solution may name, made ready to paste.

pub mod rust_source;
pub mod snippets;
