//! What a failed run left behind, as the details of its finding.

use crate::judge::{Finding, Run};
use crate::project::Problem;
use crate::system::{MB, os, text};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// With the end of stderr, and the solution's lines that panicked.
pub fn with_stderr(mut finding: Finding, problem: &Problem, run: &Run) -> Result<Finding> {
    let stderr = run.sandbox.stderr()?;
    if run.said("has overflowed its stack")? {
        finding.summary += &stack_clause(run.outcome.limits.stack);
    }
    let backtrace = memchr::memmem::rfind(&stderr, b"stack backtrace:").unwrap_or(stderr.len());
    let stderr_lines = text::tail(stderr[..backtrace].trim_ascii());
    Ok(finding.with("stderr", stderr_lines).with("panicked", panicking_lines(problem, &stderr)))
}

/// The solution's own lines that a panic's message and backtrace name, innermost first.
fn panicking_lines(problem: &Problem, stderr: &[u8]) -> Vec<String> {
    let stderr = String::from_utf8_lossy(stderr).replace('\\', "/");
    let file = problem.file() + ":";
    let Some((_, panic)) = stderr.rsplit_once("panicked at ") else { return Vec::new() };
    let source = fs::read_to_string(&problem.solution).unwrap_or_default();
    let numbers = panic.split(&file).skip(1).filter_map(|rest| rest.split(':').next()?.parse::<usize>().ok());
    let shown = |at: usize| Some(format!("{file}{at}: {}", source.lines().nth(at.checked_sub(1)?)?.trim()));
    let mut lines = Vec::from_iter(numbers.filter_map(shown));
    lines.dedup();
    lines.truncate(3);
    lines
}

fn stack_clause(stack: u64) -> String {
    let Some(most) = os::stack_shortfall(stack) else { return ": the stack overflowed".into() };
    let [most, stack] = [most / MB, stack / MB];
    format!(": the stack overflowed, but `ulimit -s` allows only {most} of the judge's {stack} MB here")
}

pub fn with_whole_files(
    mut finding: Finding,
    input: &Path,
    answer: Option<&Path>,
    run: &Run,
) -> Result<Finding> {
    let stderr = run.sandbox.stderr_file();
    let said = if finding.lines("dialogue").is_empty() { "output" } else { "dialogue" };
    let files =
        [("input", Some(input)), ("expected", answer), (said, Some(&run.output)), ("stderr", Some(&stderr))];
    finding.details.retain(|(label, _)| files.iter().all(|(replaced, _)| label != replaced));
    for (label, file) in files {
        let lines = file.filter(|file| file.is_file()).map(text::whole).transpose()?;
        finding = finding.with(label, lines.unwrap_or_default());
    }
    Ok(finding)
}
