//! Everything that a change must pass.

use super::{paste, test};
use crate::paste::sync::Writing;
use crate::project::Project;
use crate::system::{console, os, process};
use anyhow::{Result, ensure};
use std::process::Command;

/// The judge's own tests drive make and a shell, so Windows has only the others.
const WINDOWS_STEPS: [&str; 3] = [
    "fmt --check",
    "clippy --lib --bins --all-features -- -D warnings",
    "test --all-features --bins --test snippets",
];
/// Under the tests' profile, Clippy leaves them its macros and build scripts.
const CARGO_STEPS: [&str; 3] = [
    "fmt --check",
    "clippy --profile test --all-targets --all-features -- -D warnings",
    "test --all-features",
];

pub fn check(project: &Project) -> Result<bool> {
    if !paste::verify(project, &Vec::from_iter(project.solution_names()?))? {
        return Ok(false);
    }
    for step in if os::IS_WINDOWS { WINDOWS_STEPS } else { CARGO_STEPS } {
        console::note(format_args!("cargo {step}"));
        let mut cargo = Command::new("cargo");
        cargo.args(step.split(' ')).current_dir(&project.root);
        ensure!(process::run_tool(cargo)?.success(), "`cargo {step}` failed");
    }
    Ok(test::test(
        project,
        &project.select(None)?,
        &test::Options { writing: Writing::UnlessStale, ..Default::default() },
    ))
}
