//! Runs a solution under a Heuristic Contest's `tester`, which starts it and talks to it.

use crate::judge::{Finding, Run, Sandbox, Verdict, arbiter};
use crate::project::Role;
use crate::system::{Excess, Limits, Program, os, process};
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// Our hidden command that calls `start_apart`.
pub const START_APART: &str = "start-apart";

/// Becomes the program, with its stderr in a file. The tester's stderr then has only its own score.
pub fn start_apart(stderr: &Path, words: &[OsString]) -> Result<bool> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stderr(File::create(stderr)?);
    Err(os::replace_with(&mut command)).context("cannot run the solution")
}

/// The run has the solution's stderr, and the tester's stdout, which is what `vis` takes.
pub fn judge(tester: &Program, solution: &Program, input: &Path, limits: Limits) -> Result<(Run, Finding)> {
    let sandbox = Sandbox::new()?;
    let tester_said = sandbox.stderr_file().with_file_name("tester");
    let mut command = sandbox.command(tester)?;
    command
        .arg(env::current_exe()?)
        .arg(START_APART)
        .arg(sandbox.stderr_file())
        .arg("--")
        .args(&solution.words);
    command.envs(solution.variables.iter().cloned());
    command.stdin(File::open(input)?).stderr(File::create(&tester_said)?);
    let mut run = sandbox.run(command, limits.within(2 * limits.time))?;

    // We see only the tester. Its processor time has the solution's in it only if it waited for that to end.
    let outcome = &mut run.outcome;
    outcome.limits = limits;
    outcome.time = outcome.used.max(outcome.elapsed.saturating_sub(outcome.used));
    if outcome.time > limits.time + process::CLOCK_MARGIN {
        outcome.excess.get_or_insert(Excess::Time);
    }
    let said = fs::read(tester_said)?;
    let finding =
        if let Some(finding) = Finding::of_run(&run.outcome).filter(|_| run.outcome.excess.is_some()) {
            finding
        } else if run.said("panicked at")? || !run.outcome.status.success() && said.is_empty() {
            Finding::new(Verdict::RuntimeError, "it crashed under the tester")
        } else {
            arbiter::by_score_line(Role::Tester, &said)?
        };
    Ok((run, finding))
}
