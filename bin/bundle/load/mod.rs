//! Reads snippets, modules and crates, each into one text.

pub mod crates;
pub mod includes;
pub mod licences;
pub mod modules;
pub mod options;
pub mod snippets;
