//! The shipped solutions, against their games, their references and awkward input.

mod games;
mod input;
mod references;

use assert_cmd::Command;
use std::time::Duration;

const PROBLEMS: [&str; 4] = ["game_of_chance", "machhli_chhapak", "many_aplusb", "weird_game"];

/// Cargo's build, which has overflow checks.
fn solution(problem: &str) -> std::process::Command {
    std::process::Command::new(assert_cmd::cargo::cargo_bin(problem))
}

/// Stdout, stderr and the exit code.
fn run(program: std::process::Command, input: impl AsRef<[u8]>) -> (String, String, Option<i32>) {
    let output = Command::from(program)
        .write_stdin(input.as_ref())
        .timeout(Duration::from_secs(600))
        .output()
        .unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
        output.status.code(),
    )
}

/// The output of a run that must go well.
fn answers(program: std::process::Command, input: impl AsRef<[u8]>) -> String {
    let (stdout, stderr, code) = run(program, input);
    assert_eq!(code, Some(0), "{stderr}");
    stdout
}

/// Shows the first line that differs, not megabytes of output.
fn assert_same_lines(found: &str, expected: &str) {
    let difference =
        (1..).zip(found.lines().zip(expected.lines())).find(|(_, (found, expected))| found != expected);
    assert_eq!(difference, None);
    assert_eq!(found.len(), expected.len());
}
