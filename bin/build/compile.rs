//! Compiles a solution alone, as its judge would.

use crate::build::diagnostics::{self, Messages};
use crate::build::rustc::Rustc;
use crate::build::toolchain::{self, Compiler};
use crate::build::{cargo, stacks};
use crate::project::Project;
use crate::project::problem::Problem;
use crate::syntax;
use crate::syntax::path_heads;
use crate::system::program::{Program, locate};
use crate::system::{cache, os};
use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::{fmt, fs};

/// Warnings that every template earns, and so are shown last.
const RARELY_BUGS: [&str; 5] =
    ["dead_code", "unused_imports", "unused_macros", "non_snake_case", "unused_parens"];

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

    fn flags(self, problem: &Problem) -> Vec<String> {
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

/// The judge would refuse this source.
#[derive(Debug, Deserialize, Serialize)]
pub struct Refused {
    pub summary: String,
    pub messages: Messages,
}

impl Refused {
    pub fn because(summary: String) -> Self {
        Self { summary, messages: Messages::default() }
    }

    pub fn of(problem: &Problem, mut messages: Messages) -> Self {
        messages.warnings.clear();
        Self { summary: format!("{} does not compile", problem.file()), messages }
    }

    /// Whether it is only the compiler's errors in the user's own code.
    pub fn is_slip(&self) -> bool {
        !self.messages.errors.is_empty() && !self.messages.failure.is_empty()
    }

    /// Parts a refusal that the same source would get again from any other error, such as a full disk.
    pub fn sift<T>(outcome: Result<T>) -> Result<Result<T, Self>> {
        let error = match outcome {
            Ok(value) => return Ok(Ok(value)),
            Err(error) => error,
        };
        let refused: Self = error.downcast()?;
        let Messages { errors, failure, .. } = &refused.messages;
        if !failure.is_empty() && errors.iter().all(|error| error.spans.is_empty()) {
            bail!(refused);
        }
        Ok(Err(refused))
    }
}

/// The summary, then as many whole errors as fit on a screen.
impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n{}", self.summary, screenful(&self.messages.failure, "error"))
    }
}

impl std::error::Error for Refused {}

/// The first messages, each whole, and how many more there are.
pub fn screenful(messages: &[String], kind: &str) -> String {
    const MOST_LINES: usize = 40;
    let mut text = String::new();
    for (message, left) in messages.iter().zip((1..=messages.len()).rev()) {
        if !text.is_empty() && text.lines().count() + message.lines().count() > MOST_LINES {
            return format!("{text}and {left} more {kind}{}", if left == 1 { "" } else { "s" });
        }
        text += message;
    }
    text
}

#[derive(Deserialize, Serialize)]
pub struct Notes {
    /// The compiler's version.
    pub rustc: String,
    /// Whether the judge's own compiler is here, but could not build the crates.
    pub is_fallback: bool,
    /// Whether it was searched for what the judge's older compiler lacks.
    pub is_searched: bool,
    pub edition: String,
    pub warnings: Vec<String>,
    /// What to tell the user of the crates that it was built with.
    pub remarks: Vec<String>,
}

pub struct Compiled {
    pub program: Program,
    pub notes: Notes,
}

/// The judge's crates that the source names, if the project has them too.
pub fn offered(project: &Project, problem: &Problem, source: &[u8]) -> Result<cargo::Wanted> {
    let mut wanted = problem.judge.crates.clone();
    if wanted.is_empty() {
        return Ok(wanted);
    }
    let code = String::from_utf8_lossy(source);
    let named =
        path_heads::crate_names(&syntax::lex(code.trim_start_matches('\u{feff}')).unwrap_or_default());
    let is_declared = |package: &str| {
        let is_renamed =
            |value: &toml::Value| value.get("package").and_then(toml::Value::as_str) == Some(package);
        project.dependencies().any(|(key, value)| key == package || is_renamed(&value))
    };
    wanted.retain(|package, _| named.contains(cargo::library_name(package).as_str()) && is_declared(package));
    Ok(wanted)
}

/// Builds all of the judge's crates that the project has.
pub fn build_offered(project: &Project, problem: &Problem) -> Result<()> {
    let names = problem.judge.crates.keys().map(|package| format!("use {};", cargo::library_name(package)));
    Rustc::new(project, problem, &String::from_iter(names)).map(drop)
}

/// Only looks for errors. Returns the edition that serves.
pub fn check(project: &Project, problem: &Problem, source: &str) -> Result<String> {
    let messages = Rustc::new(project, problem, source)?.check(source)?;
    if !messages.succeeded() {
        bail!(Refused::of(problem, messages));
    }
    Ok(messages.edition)
}

/// Builds `source` as the problem's solution, whatever its size.
pub fn submission(project: &Project, problem: &Problem, source: &[u8], mode: Mode) -> Result<Compiled> {
    let flags = mode.flags(problem);
    let (compiler, editions) = match mode {
        Mode::Foreign(Target { rustc, edition, .. }) => {
            let path = locate(rustc);
            let editions = edition.map_or(problem.editions.clone(), |edition| vec![edition.into()]);
            (Compiler { files: vec![path.clone()], path, version: String::new() }, editions)
        }
        _ => (toolchain::for_judge(project, problem.judge)?, problem.editions.clone()),
    };
    let folder = project.cache().join("solutions").join(&problem.name);
    let ingredients =
        (source, &editions, &flags, problem.judge, cache::stamp(&compiler.files), cache::own_stamp());
    let built = cache::get(&folder, &mode.file_name(), cache::key(ingredients), |product| {
        let mut rustc = Rustc::with(project, problem, source, compiler)?;
        rustc.editions = editions;
        let mut flags = flags.clone();
        if !matches!(mode, Mode::Foreign(_)) {
            flags.extend(stacks::flags(project, problem.judge, source)?);
        }
        let (messages, too_new) = rustc.build(project, mode, &flags, source, product)?;
        if let Some(file) = rustc.other_file(source, &messages)? {
            fs::write(product, "")?;
            let cause = format!("{} needs {file}, but the judge gets no other file", problem.file());
            return Ok((
                Err(Refused::because(format!("{cause}; put that in a module under src/"))),
                Vec::new(),
            ));
        }
        let read = if problem.judge.crates.is_empty() { Vec::new() } else { cargo::manifest_files(project) };
        if !messages.succeeded() {
            // A refusal is kept as a program is, so that it comes at once the next time.
            fs::write(product, "")?;
            return Ok((Refused::sift(Err(Refused::of(problem, messages).into()))?, read));
        }
        if let Some(failure) = too_new.clone().filter(|found| !found.is_empty()) {
            let version = problem.judge.rustc.as_deref().unwrap_or_default();
            let summary = format!("too new for {}'s rustc {version}", problem.settings.judge);
            return Ok((
                Err(Refused { summary, messages: Messages { failure, ..Messages::default() } }),
                read,
            ));
        }
        let mut warnings = messages.warnings;
        warnings.sort_by_key(|warning| RARELY_BUGS.contains(&diagnostics::code(warning)));
        let notes = Notes {
            rustc: rustc.compiler.version,
            is_fallback: rustc.is_fallback,
            is_searched: too_new.is_some(),
            edition: messages.edition,
            warnings: warnings.into_iter().filter_map(|warning| warning.rendered).collect(),
            remarks: cargo::other_versions(project, &rustc.crates, &problem.settings.judge)?,
        };
        Ok((Ok(notes), read))
    })?;
    let variables = matches!(mode, Mode::Debug).then(|| ("RUST_BACKTRACE", "1".into()));
    let program = Program { variables: Vec::from_iter(variables), ..Program::built(&built) };
    Ok(Compiled { program, notes: built.notes? })
}
