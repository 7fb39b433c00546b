//! Everything that a change must pass.

use super::{paste, test};
use crate::paste::upkeep::Upkeep;
use crate::project::Project;
use crate::system::{console, process};
use anyhow::{Result, ensure};
use std::process::Command;

const CARGO_STEPS: [&str; 3] =
    ["fmt --check", "clippy --all-targets --all-features -- -D warnings", "test --all-features"];

pub fn check(project: &Project) -> Result<bool> {
    if !paste::verify(project, &Vec::from_iter(project.solution_names()?))? {
        return Ok(false);
    }
    for step in CARGO_STEPS {
        console::note(format_args!("cargo {step}"));
        let mut cargo = Command::new("cargo");
        cargo.args(step.split(' ')).current_dir(&project.root);
        ensure!(process::run_tool(cargo)?.success(), "`cargo {step}` failed");
    }
    Ok(test::test(
        project,
        &project.select(None)?,
        &test::Options { upkeep: Upkeep::Sparing, ..Default::default() },
    ))
}
