//! The judge's tests, in folders that mirror `bin/`. Those on `harness` drive the real Makefile in a project
//! of their own. `shipped` is for our solutions, snippets, templates and manual.
#![allow(clippy::incompatible_msrv)]

mod harness;
mod layout;
mod round;

mod build {
    pub mod cargo_layouts;
    pub mod judges_flags;
    pub mod proof;
}

mod bundle {
    pub mod as_under_cargo;
    pub mod crates;
    pub mod expansions;
    pub mod libraries;
    pub mod modules;
    pub mod name_clashes;
    pub mod reach;
    pub mod relocate;
}

mod commands {
    pub mod archive;
    pub mod contest;
    pub mod history;
    pub mod makefile;
    pub mod portable;
    pub mod score;
    pub mod stress;
    pub mod submit;
    pub mod watch;
}

mod guess {
    pub mod beyond_table;
    pub mod guesser;
    pub mod noise;
    pub mod rules;
}

mod helpers {
    pub mod languages;
    pub mod validators;
}

mod import {
    pub mod listening;
    pub mod new_problem;
}

mod judge {
    pub mod comparing;
    pub mod explaining;
    pub mod interaction;
    pub mod limits;
    pub mod matchup;
    pub mod shrink;
    pub mod tester;
    pub mod verdicts;
}

mod paste {
    pub mod beside_std;
    pub mod blocks;
    pub mod editor;
    pub mod markers;
    pub mod stepping_aside;
    pub mod trimming;
    pub mod usage;
}

mod project {
    pub mod judges;
    pub mod packages;
    pub mod samples;
    pub mod stored_formats;
}

mod shipped {
    pub mod handles;
    pub mod manual;
    pub mod solutions;
    pub mod streams;
    pub mod templates;
}

mod syntax {
    pub mod cfg;
    pub mod mentions;
    pub mod path_heads;
    pub mod tokens;
}

mod system {
    pub mod windows;
}

#[allow(dead_code, unexpected_cfgs)]
#[path = "../../src/maths"]
mod snippets {
    pub mod random;
}

use snippets::*;

/// For the harness: the program to run, and that a project needs the real compiler only if it says so.
const JUDGE: &str = env!("CARGO_BIN_EXE_chhapak");
const IS_MEASURED: bool = false;
