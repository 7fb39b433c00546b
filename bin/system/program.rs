//! A way to start a program.

use crate::system::Limits;
use crate::system::cache::Cached;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// A way to start something built: the command's words, and its variables.
#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub variables: Vec<(String, OsString)>,
    /// Keeps a built file from being removed by another run.
    pub hold: Option<Arc<File>>,
    pub reads_clock: bool,
}

impl Program {
    pub fn at(path: PathBuf) -> Self {
        Self { words: vec![path.into()], ..Self::default() }
    }

    pub fn of(words: &[&str]) -> Self {
        Self { words: words.iter().map(Into::into).collect(), ..Self::default() }
    }

    /// The other program, as started by this one.
    pub fn launching(&self, other: Self) -> Self {
        Self { words: [&self.words[..], &other.words].concat(), hold: other.hold, ..self.clone() }
    }

    pub fn built<T>(built: &Cached<T>) -> Self {
        Self { hold: Some(built.hold.clone()), ..Self::at(built.path.clone()) }
    }

    /// One that reads the clock may run on a timer. So it is held to the clock, however busy the machine is.
    pub fn held_to(&self, limits: Limits) -> Limits {
        if self.reads_clock { Limits { clock: limits.time, counts_waiting: true, ..limits } } else { limits }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("RUST_BACKTRACE", "0").env_remove("RUST_MIN_STACK");
        command.envs(self.variables.iter().cloned());
        command
    }
}

/// The file that a command's name stands for, or else the name itself.
pub fn locate(name: &Path) -> PathBuf {
    which::which(name).unwrap_or(name.into())
}
