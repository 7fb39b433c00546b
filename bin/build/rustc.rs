//! Runs the judge's compiler, with the judge's crates, on versions of one solution.

use crate::build::{Compiler, Messages, Mode, cargo, diagnostics, incremental, msrv, toolchain};
use crate::project::{Problem, Project};
use crate::syntax;
use crate::syntax::path_heads;
use crate::system::process;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

pub struct Rustc<'a> {
    project: &'a Project,
    pub problem: &'a Problem,
    pub compiler: Compiler,
    /// They are tried in this order.
    pub editions: Vec<String>,
    pub is_fallback: bool,
    pub crates: cargo::Wanted,
    externs: Vec<String>,
}

impl<'a> Rustc<'a> {
    pub fn new(project: &'a Project, problem: &'a Problem, source: &str) -> Result<Self> {
        Self::with(project, problem, source.as_bytes(), toolchain::for_judge(project, problem.judge)?)
    }

    pub fn with(
        project: &'a Project,
        problem: &'a Problem,
        source: &[u8],
        mut compiler: Compiler,
    ) -> Result<Self> {
        let crates = offered(project, problem, source)?;
        let mut externs = cargo::rustc_flags(project, &crates, Some(&compiler.path));
        // Cargo may be too new for the judge's compiler, or the crates' own dependencies may be.
        let is_fallback = externs.is_err();
        if is_fallback {
            compiler = toolchain::usual(project)?;
            externs = cargo::rustc_flags(project, &crates, Some(&compiler.path));
        }
        let editions = problem.editions.clone();
        Ok(Self { project, problem, compiler, editions, is_fallback, crates, externs: externs? })
    }

    /// What rustc says, and what the source has that is too new, if that can be told.
    pub fn build(
        &self,
        mode: Mode,
        flags: &[String],
        source: &[u8],
        product: &Path,
    ) -> Result<(Messages, Vec<String>)> {
        let folder = |name: &str| {
            let is_incremental = matches!(mode, Mode::Quick | Mode::Debug);
            is_incremental.then(|| self.project.cache().join("incremental").join(name))
        };
        let compile = || {
            incremental::build(folder(&mode.file_name()), flags, product, |flags, made| {
                self.attempt(flags, source, made)
            })
        };
        if !matches!(mode, Mode::Plain | Mode::Quick | Mode::Final) {
            return Ok((compile()?, Vec::new()));
        }
        let likeliest = &self.editions[0];
        let (messages, mut too_new) = thread::scope(|scope| {
            let search = scope.spawn(|| self.too_new(folder("clippy"), likeliest, source));
            (compile(), search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let messages = messages?;
        if messages.succeeded() && messages.edition != *likeliest {
            too_new = self.too_new(folder("clippy"), &messages.edition, source);
        }
        Ok((messages, too_new?))
    }

    fn too_new(&self, folder: Option<PathBuf>, edition: &str, source: &[u8]) -> Result<Vec<String>> {
        let version = msrv::older_version(self.problem.judge, &self.compiler.version);
        let Some((version, clippy)) = version.zip(msrv::clippy(&self.compiler)) else {
            return Ok(Vec::new());
        };
        // A product is moved out of the folder, so its place must be on the same disk.
        let scratch = process::scratch_in(&self.project.cache())?;
        let search = |flags: &[String], product: &Path| {
            msrv::find(self.command(&clippy, edition, flags), self.problem, version, source, product)
        };
        incremental::build(folder, &self.problem.judge.flags, &scratch.path().join("product"), search)
    }

    fn command(&self, program: &Path, edition: &str, flags: &[String]) -> Command {
        let mut command = Command::new(program);
        command.args(["--crate-name=main", "--edition", edition]).args(flags).args(&self.externs);
        command.args(self.problem.judge.options.iter().map(|option| format!("--cfg={option}")));
        command
    }

    /// Runs rustc under each edition until one serves.
    fn attempt(&self, flags: &[String], source: &[u8], product: &Path) -> Result<Messages> {
        let mut failures = Vec::new();
        for edition in &self.editions {
            let command = self.command(&self.compiler.path, edition, flags);
            let messages = diagnostics::alone(command, &self.problem.file(), source, product)?;
            let messages = Messages { edition: edition.clone(), ..messages };
            if messages.succeeded() {
                return Ok(messages);
            }
            failures.push(messages);
        }
        // The edition with the least to say is the one that the source was written for.
        let length = |messages: &Messages| messages.failure.concat().lines().count();
        Ok(failures.into_iter().min_by_key(length).unwrap_or_default())
    }

    /// What rustc says under these flags, with no optimisation, and the file that it writes.
    pub fn ask(&self, source: &str, flags: &[String]) -> Result<(Messages, Vec<u8>)> {
        let scratch = process::scratch()?;
        let product = scratch.path().join("product");
        let mut flags = [&self.problem.judge.flags, flags].concat();
        flags.retain(|flag| flag != "-O" && !flag.starts_with("-Copt-level"));
        let messages = self.attempt(&flags, source.as_bytes(), &product)?;
        Ok((messages, fs::read(product).unwrap_or_default()))
    }

    /// A file that the source reads as it is compiled, or tries to. `messages` are those of its build.
    pub fn other_file(&self, source: &[u8], messages: &Messages) -> Result<Option<String>> {
        let unread = messages.errors.iter().find(|error| error.message.starts_with("couldn't read"));
        if let Some(error) = unread {
            return Ok(diagnostics::quoted(&error.message).next().map(String::from));
        }
        let source = String::from_utf8_lossy(source);
        let mut words = syntax::words(&source);
        let names_path = source.contains("path =") || source.contains("path=");
        if !names_path && !words.any(|word| word.starts_with("include")) {
            return Ok(None);
        }
        // Each file that was read ends the list as a rule of its own.
        let (_, rules) = self.ask(&source, &["--emit=dep-info".into()])?;
        let rules = String::from_utf8_lossy(&rules).replace("\\ ", " ");
        let mut files = rules.lines().filter_map(|line| line.strip_suffix(':'));
        Ok(files.find(|file| *file != self.problem.file()).map(String::from))
    }

    /// The `cfg` options under which the judge compiles.
    pub fn options(&self) -> Result<Vec<String>> {
        let mut rustc = Command::new(&self.compiler.path);
        rustc.arg("--print=cfg").args(&self.problem.judge.flags);
        let printed = process::ask_tool(rustc)?.map_err(anyhow::Error::msg)?;
        Ok(printed.lines().map(String::from).chain(self.problem.judge.options.iter().cloned()).collect())
    }

    pub fn check(&self, source: &str) -> Result<Messages> {
        Ok(self.ask(source, &["--emit=metadata".into(), "-Cdebug-assertions=off".into()])?.0)
    }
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
