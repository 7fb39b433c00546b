//! Forbids a solution's threads, or keeps their stacks out of its allocated memory, as its judge does.

use crate::build::{diagnostics, toolchain};
use crate::project::{Judge, Project};
use crate::syntax;
use crate::system::{cache, os};
use anyhow::{Result, ensure};
use std::process::Command;

const SOURCE: &[u8] = include_bytes!("programs/threads.rs");

/// The flags that link `programs/threads.rs` into the solution, if it needs that.
pub fn flags(project: &Project, judge: &Judge, solution: &[u8]) -> Result<Vec<String>> {
    let solution = String::from_utf8_lossy(solution);
    let may_start_threads = syntax::words(&solution).any(|word| word.starts_with("spawn"));
    if !(os::BOUNDS_ALLOCATION && (judge.counts_allocated || judge.forbids_threads) && may_start_threads) {
        return Ok(Vec::new());
    }
    let object = cache::get(&project.cache().join("threads"), "threads.o", SOURCE, |product| {
        let mut command = Command::new(toolchain::usual(project)?.path);
        command.args(["--edition=2024", "--crate-type=lib", "--emit=obj", "-O", "-Cpanic=abort"]);
        let messages = diagnostics::alone(command, "threads.rs", SOURCE, product)?;
        ensure!(messages.succeeded(), "{}", messages.failure.concat());
        Ok(((), Vec::new()))
    })?;
    let refusal = if judge.forbids_threads { ",--wrap=pthread_create" } else { "" };
    let arguments =
        [object.path.display().to_string(), format!("-Wl,--wrap=pthread_attr_setstacksize{refusal}")];
    Ok(arguments.map(|argument| format!("-Clink-arg={argument}")).into())
}
