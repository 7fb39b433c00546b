//! Builds every snippet alone, and tests every submission, on the old compiler and for Windows.

use super::snippet::render_all;
use super::test::run_samples;
use crate::build::compile::{self, Mode};
use crate::judge::referee::Referee;
use crate::judge::report::Tally;
use crate::judge::verdict::{Finding, Verdict};
use crate::library::sources::Library;
use crate::paste::save;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::project::samples::samples;
use crate::system::program::Program;
use crate::system::{console, parallel};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn portable(project: &Project, old_rustc: &Path) -> Result<bool> {
    let version = Command::new(old_rustc).arg("-V").output();
    let version = version
        .with_context(|| format!("cannot run {}; docs/code.md lists what is needed", old_rustc.display()))?;
    console::line(String::from_utf8_lossy(&version.stdout).trim());
    let wine = Wine::start(project)?;
    let (library, mut tally) = (Library::new(project, None)?, Tally::default());
    let (snippet_names, mut solution_names) = (Vec::from_iter(library.snippets.names()), Vec::new());
    for name in project.solution_names()? {
        match uses_crates(project, &name) {
            true => console::line(format_args!("{name} is skipped: it uses its judge's crates")),
            false => solution_names.push(name),
        }
    }

    for (system, mode) in [("old", Mode::Old(old_rustc)), ("windows", Mode::Windows(old_rustc))] {
        let built = parallel::map(&snippet_names, |name| {
            let source = format!("fn main() {{}}\n{}", render_all(&library, std::slice::from_ref(name))?);
            compile::submission(
                project,
                &Problem::load(project, &format!("{name}.alone"))?,
                source.as_bytes(),
                mode,
            )
        });
        for (name, built) in snippet_names.iter().zip(built) {
            tally.add(&format!("{system} snippet {name}"), built.map(|_| compiles()));
        }
        for name in &solution_names {
            let label = format!("{system} {name}");
            if let Err(error) = test(project, name, mode, &wine, &label, &mut tally) {
                tally.add(&label, Err(error));
            }
        }
    }
    Ok(tally.close())
}

fn compiles() -> Finding {
    Finding::new(Verdict::Accepted, "compiles")
}

fn uses_crates(project: &Project, name: &str) -> bool {
    let offered =
        || compile::offered(project, &Problem::load(project, name)?, save::read(project, name)?.as_bytes());
    offered().is_ok_and(|crates| !crates.is_empty())
}

fn test(
    project: &Project,
    name: &str,
    mode: Mode,
    wine: &Wine,
    label: &str,
    tally: &mut Tally,
) -> Result<()> {
    let problem = Problem::load(project, name)?;
    let mut solution =
        compile::submission(project, &problem, save::read(project, name)?.as_bytes(), mode)?.program;
    let samples = samples(&problem.folder)?;
    if samples.is_empty() {
        tally.add(label, Ok(compiles()));
        return Ok(());
    }
    if let Mode::Windows(_) = mode {
        solution = Program {
            hold: solution.hold,
            ..wine.program(&[&["wine".into()], &solution.words[..]].concat())
        };
    }
    // Wine's own time and memory are not the solution's.
    let mut referee = Referee::new(project, &problem)?;
    referee.limits = problem.helper_limits();
    run_samples(&referee, &solution, label, &samples, tally)
}

/// A Wine server with a Windows of its own under `target/`, which ends when this is dropped.
struct Wine(std::path::PathBuf);

impl Wine {
    /// Started apart from the supervisor, which would end the server as a stray after every run.
    fn start(project: &Project) -> Result<Self> {
        let wine = Self(project.cache().join("wine"));
        fs::create_dir_all(&wine.0)?;
        wine.run(&["wineserver", "-p60"])?;
        ensure!(wine.run(&["wine", "wineboot"])?, "wineboot failed");
        Ok(wine)
    }

    fn program(&self, words: &[std::ffi::OsString]) -> Program {
        let quiet = [
            ("WINEDEBUG", "-all".into()),
            ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=".into()),
        ];
        Program {
            words: words.to_vec(),
            variables: [&quiet[..], &[("WINEPREFIX", self.0.clone().into())]].concat(),
            hold: None,
        }
    }

    fn run(&self, words: &[&str]) -> Result<bool> {
        let mut command = self.program(&Vec::from_iter(words.iter().map(Into::into))).command();
        let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        Ok(status
            .with_context(|| format!("cannot run {}; docs/code.md lists what is needed", words[0]))?
            .success())
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.run(&["wineserver", "-k"]);
    }
}
