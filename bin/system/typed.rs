//! Spells a command as this user types it: for make, for Cargo's alias, or for the installed program.

use std::env;

/// The variables whose flags take no value.
const SWITCHES: [&str; 3] = ["DEBUG", "FORCE", "RESET"];

/// What comes before a command, unless it is make. The Makefile always sets `ARG_P`.
fn program() -> Option<&'static str> {
    let is_alias = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    env::var_os("ARG_P").is_none().then_some(if is_alias { "cargo chhapak" } else { "chhapak" })
}

/// From make's words, such as `paste P=x RESET=1`; with backticks around it.
pub fn command(words: &str) -> String {
    match program() {
        None => format!("`make {words}`"),
        Some(program) => format!("`{program} {}`", Vec::from_iter(words.split(' ').map(as_flag)).join(" ")),
    }
}

/// From make's word, such as `TO=80` or `FROM=`.
pub fn variable(word: &str) -> String {
    if program().is_some() { as_flag(word) } else { word.into() }
}

fn as_flag(word: &str) -> String {
    match word.split_once('=') {
        None => word.into(),
        Some(("P", problem)) => problem.into(),
        Some((name, value)) if value.is_empty() || SWITCHES.contains(&name) => {
            format!("--{}", name.to_lowercase())
        }
        Some((name, value)) => format!("--{} {value}", name.to_lowercase()),
    }
}
