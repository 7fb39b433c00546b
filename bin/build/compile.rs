//! Compiles a solution alone, as its judge would.

use crate::build::{cache, crates};
use crate::library::snippets::Snippets;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::program::Program;
use crate::system::{os, process, text};
use anyhow::{Context, Result, bail};
use std::cell::LazyCell;
use std::path::Path;
use std::process::Command;
use std::{fmt, fs};

#[derive(Clone, Copy, Hash)]
pub enum Mode<'a> {
    /// The judge's own flags.
    Plain,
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
            Self::Checked => "checked",
            Self::Debug => "debug",
            Self::Old(_) => "old",
            Self::Windows(_) => "windows.exe",
        }
    }

    fn rustc(self, stack: u64) -> Command {
        let mut rustc = Command::new(match self {
            Self::Old(compiler) | Self::Windows(compiler) => compiler,
            _ => Path::new("rustc"),
        });
        match self {
            Self::Plain | Self::Old(_) => &mut rustc,
            Self::Checked => rustc.arg("-Coverflow-checks"),
            Self::Debug => {
                rustc.args(["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"])
            }
            Self::Windows(_) => {
                rustc.arg("--target=x86_64-pc-windows-gnu").arg(format!("-Clink-arg=-Wl,--stack,{stack}"))
            }
        };
        rustc.args(os::stack_flags(stack).filter(|_| !matches!(self, Self::Windows(_))));
        rustc
    }
}

/// The judge would refuse this source. The first line says why, and the rest is the compiler's.
#[derive(Debug)]
pub struct Refused(String);

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

pub fn solution(project: &Project, problem: &Problem, mode: Mode) -> Result<Program> {
    let shown = project.shown(&problem.solution);
    if !problem.solution.exists() {
        bail!("samples/{} has no solution: {shown} is missing", problem.name);
    }
    let source = fs::read(&problem.solution).with_context(|| text::cannot_read(Path::new(&shown)))?;
    submission(project, problem, &source, mode)
}

/// Builds `source` as the problem's solution.
pub fn submission(project: &Project, problem: &Problem, source: &[u8], mode: Mode) -> Result<Program> {
    let (judge, shown) = (problem.judge, project.shown(&problem.solution));
    if source.len() > judge.source_bytes {
        let (length, name, most) = (source.len(), &problem.settings.judge, judge.source_bytes);
        bail!(Refused(format!("{shown} has {length} bytes, over {name}'s source size limit of {most}")));
    }
    let code = String::from_utf8_lossy(source);
    let words = LazyCell::new(|| crates::words(&code));
    let offers: Vec<&String> =
        judge.crates.iter().filter(|offer| words.contains(crates::library(offer).as_str())).collect();
    let manifest = (!offers.is_empty()).then(|| crates::manifest_state(project));
    let editions =
        if matches!(mode, Mode::Old(_) | Mode::Windows(_)) { &["2021".into()] } else { &judge.editions[..] };
    let stack = problem.limits().stack;

    let folder = project.cache().join("solutions").join(&problem.name);
    let ingredients = (source, mode, editions, &judge.flags, &offers, manifest, stack);
    let path = cache::get(&folder, mode.file_name(), ingredients, |product| {
        let mut wanted = if offers.is_empty() { crates::Wanted::new() } else { crates::declared(project)? };
        wanted.retain(|name, _| offers.iter().any(|offer| crates::package(offer) == name));
        let crate_flags = crates::build(project, &wanted)?;
        let mut complaints = Vec::new();
        for edition in editions {
            let mut rustc = mode.rustc(stack);
            rustc.args(["--crate-name", "main", "--edition", edition]).args(&judge.flags).args(&crate_flags);
            match alone(rustc, &shown, source, product)? {
                Ok(()) => return Ok(()),
                Err(errors) => complaints.push(errors),
            }
        }
        // The edition with the least to say is the one that the source was written for.
        let errors = complaints.into_iter().min_by_key(|errors| errors.lines().count()).unwrap_or_default();
        let hint = hint(project, problem, &errors).map_or(String::new(), |hint| format!(": {hint}"));
        bail!(Refused(format!("{shown} does not compile{hint}\n{errors}")))
    })?;
    let variables = matches!(mode, Mode::Debug).then(|| ("RUST_BACKTRACE", "1".into()));
    Ok(Program { variables: variables.into_iter().collect(), ..Program::at(path) })
}

/// Runs rustc on a copy of `source`, with no other file in reach. Returns its errors, less warnings.
pub fn alone(mut rustc: Command, shown: &str, source: &[u8], product: &Path) -> Result<Result<(), String>> {
    let folder = product.with_file_name("source");
    let copy = folder.join(shown);
    fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
    fs::write(copy, source)?;
    rustc.current_dir(folder).arg(shown).arg("-o").arg(product);
    Ok(process::ask_tool(rustc)?.map(drop).map_err(|output| {
        output.split_inclusive("\n\n").filter(|message| !message.starts_with("warning")).collect()
    }))
}

/// What to do about a crate or snippet that the compiler could not find.
fn hint(project: &Project, problem: &Problem, errors: &str) -> Option<String> {
    let (name, site) = (&problem.name, &problem.settings.judge);
    let unresolved = errors.lines().filter(|line| {
        ["error[E0432]", "error[E0433]", "error[E0463]"].iter().any(|code| line.starts_with(code))
    });
    let snippets = Snippets::of(project).ok()?;
    unresolved.flat_map(|line| line.split('`').skip(1).step_by(2)).find_map(|path| {
        let missing = path.trim_start_matches("crate::").split("::").next()?;
        if let Some(offer) = problem.judge.crates.iter().find(|offer| crates::library(offer) == missing) {
            let features = if missing == "proconio" { " --features derive" } else { "" };
            [missing, "proconio::fastout", "proconio::derive_readable"].contains(&path).then(|| format!("{site} offers {missing}; run `cargo add {offer}{features}`"))
        } else if missing == "proconio" {
            Some(format!("{site} has no proconio; write `use crate::input::` for `use proconio::`, and run `make paste P={name} S=input`"))
        } else {
            snippets.names.contains(missing).then(|| format!("run `make paste P={name} S={missing}`"))
        }
    })
}
