//! The ways in which a solution is built, and the flags of each.

use crate::project::Problem;
use crate::system::os;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

const DEBUG_FLAGS: [&str; 3] = ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];

#[derive(Clone, Copy, Hash)]
pub enum Mode<'a> {
    /// The judge's own flags, but for any that are slow to compile with.
    Plain,
    /// As `Plain`, but built on the last build's work. That is quicker, and the program may be slower.
    Quick,
    /// All of the judge's flags.
    Final,
    /// With overflow checks.
    Checked,
    /// With overflow checks, debug assertions and backtraces.
    Debug,
    /// On another compiler, or for another system.
    Foreign(&'a Target),
}

#[derive(Clone, Hash)]
pub struct Target {
    pub name: &'static str,
    pub rustc: PathBuf,
    /// An old compiler has only this one.
    pub edition: Option<&'static str>,
    /// The system's triple, unless it is ours.
    pub triple: Option<&'static str>,
    pub flags: Vec<String>,
}

impl Mode<'_> {
    pub fn or_debug(self, debug: bool) -> Self {
        if debug { Self::Debug } else { self }
    }

    fn triple(self) -> Option<&'static str> {
        if let Self::Foreign(target) = self { target.triple } else { None }
    }

    pub fn file_name(self) -> String {
        let name = match self {
            Self::Plain => "plain",
            Self::Quick => "quick",
            Self::Final => "final",
            Self::Checked => "checked",
            Self::Debug => "debug",
            Self::Foreign(target) => target.name,
        };
        let is_for_windows = self.triple().is_some_and(|triple| triple.contains("windows"));
        format!("{name}{}", if is_for_windows { ".exe" } else { EXE_SUFFIX })
    }

    pub fn flags(self, problem: &Problem) -> Vec<String> {
        let stack = problem.limits().stack;
        let mut flags = problem.judge.flags.clone();
        match self {
            Self::Plain => {}
            Self::Quick => flags.push("-Cstrip=debuginfo".into()),
            Self::Final => flags.extend(problem.judge.slow_flags.clone()),
            Self::Checked => flags.push("-Coverflow-checks".into()),
            Self::Debug => flags.extend(DEBUG_FLAGS.map(String::from)),
            Self::Foreign(target) => flags.extend(target.flags.clone()),
        }
        if let Some(triple) = self.triple() {
            flags.retain(|flag| flag != "-Ctarget-cpu=native");
            flags.push(format!("--target={triple}"));
        }
        flags.extend(match self.triple() {
            Some(triple) => {
                triple.contains("windows").then(|| os::windows_stack_flag(triple.ends_with("msvc"), stack))
            }
            None => os::stack_flags(stack),
        });
        flags
    }
}
