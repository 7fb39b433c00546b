//! Everything that a change must pass.

use crate::commands::{paste, test};
use crate::paste::Writing;
use crate::project::Project;
use crate::system::{os, parallel, process};
use anyhow::{Result, ensure};
use std::process::Command;

/// The judge's own package, in a clone. Under these flags, its tests run the program that make has built.
const JUDGE_MANIFEST: &str = "bin/Cargo.toml";
const JUDGE_FLAGS: &str = "--manifest-path bin/Cargo.toml --target-dir target --profile judge";

pub fn check(project: &Project) -> Result<bool> {
    if !paste::verify(project, &Vec::from_iter(project.solution_names()?))? {
        return Ok(false);
    }
    for step in cargo_steps(project) {
        note!("cargo {step}");
        let mut cargo = Command::new("cargo");
        cargo.args(step.split_whitespace()).current_dir(&project.root);
        ensure!(process::run_tool(cargo)?.success(), "`cargo {step}` failed");
    }
    let options = test::Options { writing: Writing::UnlessStale, ..Default::default() };
    Ok(test::test(project, &project.select(None)?, &options))
}

/// Most tests drive make and a shell, so Windows has only the snippets'.
fn cargo_steps(project: &Project) -> Vec<String> {
    let has_judge = project.root.join(JUDGE_MANIFEST).is_file();
    // The feature `judge` would build the judge a second time.
    let features = if has_judge { "--features draws" } else { "--all-features" };
    let linted = if os::IS_WINDOWS { "--lib --bins" } else { "--all-targets" };
    let tested = if os::IS_WINDOWS { "--bins --test snippets" } else { "" };
    // Under the tests' profile, Clippy leaves them its macros and build scripts.
    let mut steps =
        vec!["fmt --check".into(), format!("clippy --profile test {features} {linted} -- -D warnings")];
    if has_judge {
        steps.push(format!("fmt --check --manifest-path {JUDGE_MANIFEST}"));
        steps.push(format!("clippy {JUDGE_FLAGS} {linted} -- -D warnings"));
    }
    steps.push(format!("test {features} {tested}"));
    if has_judge && !os::IS_WINDOWS {
        // Many of these wait for a timer.
        let threads = parallel::cores() + 1;
        steps.push(format!("test {JUDGE_FLAGS} -- --test-threads {threads}"));
    }
    steps
}
