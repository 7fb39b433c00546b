//! Compiles a solution alone, as its judge would.

use crate::build::{
    Compiler, Messages, Mode, Refused, Rustc, Target, cargo, diagnostics, threads, toolchain,
};
use crate::project::{Problem, Project};
use crate::syntax;
use crate::syntax::mentions;
use crate::system::{Program, cache, program};
use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::fs;

/// Warnings that every template earns, and so are shown last.
const RARELY_BUGS: [&str; 5] =
    ["dead_code", "unused_imports", "unused_macros", "non_snake_case", "unused_parens"];

const CLOCKS: [&str; 5] = ["Instant", "SystemTime", "UNIX_EPOCH", "_rdtsc", "clock_gettime"];

#[derive(Deserialize, Serialize)]
pub struct Notes {
    /// The compiler's version.
    pub rustc: String,
    /// Whether the judge's own compiler is here, but could not build the crates.
    pub is_fallback: bool,
    reads_clock: bool,
    pub edition: String,
    pub warnings: Vec<String>,
    /// What to tell the user of the crates that it was built with.
    pub remarks: Vec<String>,
}

pub struct Compiled {
    pub program: Program,
    pub notes: Notes,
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
        bail!(Refused::of(&problem.file(), messages));
    }
    Ok(messages.edition)
}

/// Builds `source` as the problem's solution, whatever its size.
pub fn submission(project: &Project, problem: &Problem, source: &[u8], mode: Mode) -> Result<Compiled> {
    let flags = mode.flags(problem);
    let (compiler, editions) = match mode {
        Mode::Foreign(Target { rustc, edition, .. }) => {
            let path = program::locate(rustc);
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
            flags.extend(threads::flags(project, problem.judge, source)?);
        }
        let (messages, too_new) = rustc.build(mode, &flags, source, product)?;
        let read = if problem.judge.crates.is_empty() { Vec::new() } else { cargo::manifest_files(project) };
        // A refusal is kept as a program is, so that it comes at once the next time.
        let refuse = |refused: Refused| {
            fs::write(product, "")?;
            Ok((Err(refused), read.clone()))
        };
        if let Some(file) = rustc.other_file(source, &messages)? {
            let cause = format!("{} needs {file}, but the judge gets no other file", problem.file());
            return refuse(Refused::because(format!("{cause}; put that in a module under src/")));
        }
        if !messages.succeeded() {
            return refuse(Refused::of(&problem.file(), messages).if_lasting()?);
        }
        if !too_new.is_empty() {
            let version = problem.judge.rustc.as_deref().unwrap_or_default();
            let summary = format!("too new for {}'s rustc {version}", problem.settings.judge);
            return refuse(Refused {
                summary,
                messages: Messages { failure: too_new, ..Messages::default() },
            });
        }
        let mut warnings = messages.warnings;
        warnings.sort_by_key(|warning| RARELY_BUGS.contains(&diagnostics::code(warning)));
        let notes = Notes {
            rustc: rustc.compiler.version,
            is_fallback: rustc.is_fallback,
            reads_clock: reads_clock(&String::from_utf8_lossy(source)),
            edition: messages.edition,
            warnings: warnings.into_iter().filter_map(|warning| warning.rendered).collect(),
            remarks: cargo::other_versions(project, &rustc.crates, &problem.settings.judge)?,
        };
        Ok((Ok(notes), read))
    })?;
    let variables = matches!(mode, Mode::Debug).then(|| ("RUST_BACKTRACE".into(), "1".into()));
    let program = Program { variables: Vec::from_iter(variables), ..Program::built(&built) };
    let notes = built.notes?;
    Ok(Compiled { program: Program { reads_clock: notes.reads_clock, ..program }, notes })
}

fn reads_clock(source: &str) -> bool {
    mentions::uses(&mentions::of(&syntax::lex_if(source, &CLOCKS).unwrap_or_default()), &CLOCKS)
}
