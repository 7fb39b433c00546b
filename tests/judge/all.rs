//! The local judge, end to end: each test drives the real Makefile in a project of its own.
#![allow(clippy::incompatible_msrv)]

mod apart;
mod archiving;
mod beside_std;
mod beyond;
mod comparing;
mod conditions;
mod contest;
mod crates;
mod editing;
mod explaining;
mod finding;
mod guessing;
mod habits;
mod handles;
mod harness;
mod helpers;
mod interaction;
mod judges;
mod layouts;
mod libraries;
mod listening;
mod makefile;
mod manual;
mod meaning;
mod packages;
mod pasting;
mod porting;
mod release;
mod round;
mod running;
mod scoring;
mod shipped;
mod starting;
mod streams;
mod stressing;
mod submitting;
mod trimming;
mod validators;
mod verdicts;
mod watching;
mod windows;

#[allow(dead_code, unexpected_cfgs)]
#[path = "../../src/maths"]
mod snippets {
    pub mod random;
}

use snippets::*;

/// For the harness: the program to run, and that a project needs the real compiler only if it says so.
const JUDGE: &str = env!("CARGO_BIN_EXE_chhapak");
const IS_MEASURED: bool = false;
