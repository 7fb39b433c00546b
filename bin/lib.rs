//! The local judge. Each layer imports only from those before it in docs/code.md.

// clippy.toml names the old compiler for the submissions; the judge needs a current one.
#![allow(clippy::incompatible_msrv)]

#[macro_use]
pub mod system;

pub mod build;
pub mod bundle;
pub mod cli;
pub mod commands;
pub mod guess;
pub mod helpers;
pub mod import;
pub mod judge;
pub mod paste;
pub mod project;
pub mod snippets;
pub mod syntax;

// The snippets name one another from the crate's root.
use snippets::*;
