//! The local judge. Each layer imports only from those before it in docs/code.md.

// clippy.toml names the old compiler for the submissions; the judge needs a current one.
#![allow(clippy::incompatible_msrv)]

pub mod build;
pub mod cli;
mod commands;
pub mod guess;
mod import;
pub mod inquiry;
pub mod judge;
pub mod library;
pub mod paste;
pub mod project;
pub mod snippets;
pub mod system;

// The snippets name one another from the crate's root.
use snippets::*;
