//! Compiles a solution alone, as its judge would.

use crate::build::rustc::{self, Messages};
use crate::build::toolchain::{self, Compiler};
use crate::library::{cargo, names, syntax};
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::program::Program;
use crate::system::{cache, os, process};
use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::process::Command;
use std::{fmt, fs};

/// Warnings that every template earns, and so are shown last.
const RARELY_BUGS: [&str; 5] =
    ["dead_code", "unused_imports", "unused_macros", "non_snake_case", "unused_parens"];

#[derive(Clone, Copy, Hash)]
pub enum Mode<'a> {
    /// The judge's own flags, but for any that are slow to compile with.
    Plain,
    /// All of the judge's flags.
    Final,
    /// With overflow checks.
    Checked,
    /// With overflow checks, debug assertions and backtraces.
    Debug,
    /// On an old compiler.
    Old(&'a Path),
    /// On an old compiler, for Windows.
    Windows(&'a Path),
}

impl Mode<'_> {
    pub fn debug_if(debug: bool) -> Self {
        if debug { Self::Debug } else { Self::Plain }
    }

    fn file_name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Final => "final",
            Self::Checked => "checked",
            Self::Debug => "debug",
            Self::Old(_) => "old",
            Self::Windows(_) => "windows.exe",
        }
    }

    fn flags(self, problem: &Problem) -> Vec<String> {
        let stack = problem.limits().stack;
        let own: Vec<String> = match self {
            Self::Plain | Self::Old(_) => Vec::new(),
            Self::Final => problem.judge.slow_flags.clone(),
            Self::Checked => vec!["-Coverflow-checks".into()],
            Self::Debug => ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"]
                .map(String::from)
                .into(),
            Self::Windows(_) => {
                vec!["--target=x86_64-pc-windows-gnu".into(), format!("-Clink-arg=-Wl,--stack,{stack}")]
            }
        };
        let for_stack = os::stack_flags(stack).filter(|_| !matches!(self, Self::Windows(_)));
        problem.judge.flags.iter().cloned().chain(own).chain(for_stack).collect()
    }
}

/// The judge would refuse this source.
#[derive(Debug)]
pub struct Refused {
    pub summary: String,
    pub messages: Messages,
}

impl Refused {
    pub fn because(summary: String) -> Self {
        Self { summary, messages: Messages::default() }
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
    let (mut text, mut left) = (String::new(), messages.len());
    for message in messages {
        if !text.is_empty() && text.lines().count() + message.lines().count() > MOST_LINES {
            return format!("{text}and {left} more {kind}{}", if left == 1 { "" } else { "s" });
        }
        (text, left) = (text + message, left - 1);
    }
    text
}

#[derive(Deserialize, Serialize)]
pub struct Notes {
    /// The compiler's version.
    pub rustc: String,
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
    let (code, mut wanted) = (String::from_utf8_lossy(source), problem.judge.crates.clone());
    if wanted.is_empty() {
        return Ok(wanted);
    }
    let mentions = names::mentions(&syntax::lex(&code).unwrap_or_default());
    let is_named = |name: String| {
        mentions.contains(&format!("{name}::")) || code.contains(&format!("extern crate {name}"))
    };
    wanted.retain(|package, _| is_named(cargo::library_name(package)));
    if !wanted.is_empty() {
        let declared = cargo::own_package(project)?.dependencies;
        wanted.retain(|package, _| declared.iter().any(|dependency| dependency.name == *package));
    }
    Ok(wanted)
}

/// Runs rustc under each of the judge's editions until one serves.
fn attempt(
    problem: &Problem,
    rustc: &Path,
    editions: &[String],
    flags: &[String],
    source: &[u8],
    product: &Path,
) -> Result<Messages> {
    let mut failures = Vec::new();
    for edition in editions {
        let mut command = Command::new(rustc);
        command.args(["--crate-name=main", "--edition", edition]).args(flags);
        command.args(problem.judge.options.iter().map(|option| format!("--cfg={option}")));
        match rustc::alone(command, &format!("src/bin/{}.rs", problem.name), source, product)? {
            messages if messages.succeeded() => return Ok(messages),
            messages => failures.push(messages),
        }
    }
    // The edition with the least to say is the one that the source was written for.
    Ok(failures
        .into_iter()
        .min_by_key(|messages| messages.failure.concat().lines().count())
        .unwrap_or_default())
}

/// Builds `source` as the problem's solution, whatever its size.
pub fn submission(project: &Project, problem: &Problem, source: &[u8], mode: Mode) -> Result<Compiled> {
    let (judge, flags) = (problem.judge, mode.flags(problem));
    let (mut compiler, editions) = match mode {
        Mode::Old(path) | Mode::Windows(path) => {
            let path = toolchain::locate(path);
            (Compiler { files: vec![path.clone()], path, version: String::new() }, &["2021".into()][..])
        }
        _ => (toolchain::for_judge(project, judge)?, &judge.editions[..]),
    };
    let folder = project.cache().join("solutions").join(&problem.name);
    let ingredients =
        (source, editions, &flags, &problem.settings.judge, &judge.options, cache::stamp(&compiler.files));
    let built = cache::get(&folder, mode.file_name(), cache::key(ingredients), |product| {
        let wanted = offered(project, problem, source)?;
        // Cargo may be too new for the judge's compiler, or the crates' own dependencies may be.
        let externs = cargo::rustc_flags(project, &wanted, Some(&compiler.path)).or_else(|_| {
            compiler = toolchain::usual(project)?;
            cargo::rustc_flags(project, &wanted, Some(&compiler.path))
        })?;
        let messages =
            attempt(problem, &compiler.path, editions, &[&flags[..], &externs].concat(), source, product)?;
        if !messages.succeeded() {
            bail!(Refused {
                summary: format!("{} does not compile", project.shown(&problem.solution)),
                messages
            });
        }
        let mut warnings = messages.warnings;
        warnings.sort_by_key(|warning| RARELY_BUGS.contains(&rustc::code(warning)));
        let warnings = warnings.into_iter().filter_map(|warning| warning.rendered).collect();
        let remarks = cargo::other_versions(project, &wanted, &problem.settings.judge)?;
        let read = if wanted.is_empty() { Vec::new() } else { cargo::manifest_files(project).into() };
        Ok((Notes { rustc: compiler.version.clone(), warnings, remarks }, read))
    })?;
    let variables = matches!(mode, Mode::Debug).then(|| ("RUST_BACKTRACE", "1".into()));
    Ok(Compiled {
        program: Program { variables: Vec::from_iter(variables), ..Program::built(&built) },
        notes: built.notes,
    })
}

/// Asks the compiler about versions of one solution, with no program built.
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    rustc: Compiler,
    externs: Vec<String>,
}

impl<'a> Examiner<'a> {
    pub fn new(project: &Project, problem: &'a Problem, source: &str) -> Result<Self> {
        let rustc = toolchain::usual(project)?;
        let externs =
            cargo::rustc_flags(project, &offered(project, problem, source.as_bytes())?, Some(&rustc.path))?;
        Ok(Self { problem, rustc, externs })
    }

    /// What rustc says under these flags, and the file that it writes.
    pub fn ask(&self, source: &str, flags: &[&str]) -> Result<(Messages, Vec<u8>)> {
        let (scratch, editions) = (process::scratch()?, &self.problem.judge.editions);
        let (product, flags) = (scratch.path().join("product"), flags.iter().map(|flag| flag.to_string()));
        let flags = Vec::from_iter(flags.chain(self.externs.iter().cloned()));
        let messages =
            attempt(self.problem, &self.rustc.path, editions, &flags, source.as_bytes(), &product)?;
        Ok((messages, fs::read(product).unwrap_or_default()))
    }

    /// The `cfg` options under which it compiles.
    pub fn options(&self) -> Result<Vec<String>> {
        let mut rustc = Command::new(&self.rustc.path);
        rustc.args(["--print=cfg", "-O"]);
        let printed = process::ask_tool(rustc)?.map_err(anyhow::Error::msg)?;
        Ok(printed.lines().map(String::from).chain(self.problem.judge.options.iter().cloned()).collect())
    }

    pub fn check(&self, source: &str) -> Result<Messages> {
        Ok(self.ask(source, &["--emit=metadata", "-Copt-level=1"])?.0)
    }
}
