//! A way to start a program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// A way to start something built: the command's words, and its variables.
#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Program {
    pub fn at(path: PathBuf) -> Self {
        Self { words: vec![path.into()], variables: Vec::new() }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");
        command.envs(self.variables.iter().cloned());
        command
    }
}
