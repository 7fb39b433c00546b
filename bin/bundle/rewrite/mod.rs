//! Makes loaded code mean inside a block what it means under Cargo.

pub mod cut;
pub mod migration;
pub mod reexports;
pub mod relocate;
pub mod root;
