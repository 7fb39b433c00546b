//! Checks every snippet alone, and tests every submission, on the old compiler, for Windows and for ARM.

use crate::build::{Mode, Target, compile, rustc};
use crate::bundle::Library;
use crate::commands::{snippet, test};
use crate::judge::{Finding, Referee, Tally, Verdict};
use crate::paste::save;
use crate::project::{Problem, Project};
use crate::system::{Program, console, os, parallel, program};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const MSVC_FLAGS: &str = "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS";
const ARM: &str = "aarch64-unknown-linux-gnu";
const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const QEMU: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];
/// If a thread ends just as its program does, Wine may hang on the system loader's lock, and its
/// server then kills the finished program. Nothing that runs on Windows can raise that signal.
const WINE_RERUNS: usize = 4;

/// A way to build, and the start of the command that runs what comes of it.
struct System {
    target: Target,
    launcher: Program,
}

pub fn portable(project: &Project, old_rustc: &Path, arm_rustc: Option<&Path>) -> Result<bool> {
    let wine = (!os::IS_WINDOWS).then(|| Wine::start(project)).transpose()?;
    let on_windows = || wine.as_ref().map_or(Program::of(&[]), |wine| wine.program(&["wine"]));
    let edition = Some("2021");
    let old = |name, triple| Target { name, rustc: old_rustc.into(), edition, triple, flags: Vec::new() };
    let mut systems = Vec::new();
    match Command::new(old_rustc).arg("-V").output() {
        Ok(version) => {
            console::line(String::from_utf8_lossy(&version.stdout).trim());
            systems.push(System { target: old("old", None), launcher: Program::of(&[]) });
            let gnu =
                System { target: old("windows", Some("x86_64-pc-windows-gnu")), launcher: on_windows() };
            systems.extend(wine.as_ref().map(|_| gnu));
        }
        Err(_) if os::IS_WINDOWS => console::line("the old compiler is skipped: name it with --old-rustc"),
        Err(error) => bail!("cannot run {}: {error}; docs/code.md lists what is needed", old_rustc.display()),
    }
    systems.extend(msvc().map(|target| System { target, launcher: on_windows() }));
    systems.extend(arm(arm_rustc)?);

    let library = Library::new(project, None)?;
    // Those that are only built into the program were checked before it was released.
    let snippets =
        Vec::from_iter(library.snippets.names().into_iter().filter(|it| library.snippets.file(it).is_some()));
    let mut solutions = Vec::new();
    for name in project.solution_names()? {
        match uses_crates(project, &name) {
            true => say!("{name} is skipped: it uses its judge's crates"),
            false => solutions.push(name),
        }
    }

    let mut tally = Tally::default();
    for system in &systems {
        let mode = Mode::Foreign(&system.target);
        // Nothing calls a snippet here, so no code would come of it.
        let flags = [&system.target.flags[..], &["--emit=metadata".into()]].concat();
        let only_checked = Target { flags, ..system.target.clone() };
        let checked = parallel::map(&snippets, |name| {
            let source =
                format!("fn main() {{}}\n{}", snippet::render_all(&library, std::slice::from_ref(name))?);
            let problem = Problem::load(project, &format!("{name}.alone"))?;
            compile::submission(project, &problem, source.as_bytes(), Mode::Foreign(&only_checked))
        });
        for (name, checked) in snippets.iter().zip(checked) {
            tally.add(&format!("{} snippet {name}", system.target.name), checked.map(|_| compiles()));
        }
        let built = parallel::map(&solutions, |name| {
            let problem = Problem::load(project, name)?;
            let compiled =
                compile::submission(project, &problem, save::read(project, name)?.as_bytes(), mode)?;
            Ok((problem, system.launcher.launching(compiled.program)))
        });
        for (name, built) in solutions.iter().zip(built) {
            let label = format!("{} {name}", system.target.name);
            if let Err(error) = built
                .and_then(|(problem, program)| test(project, system, &problem, &program, &label, &mut tally))
            {
                tally.add(&label, Err(error));
            }
        }
    }
    Ok(tally.close())
}

/// As Codeforces builds. On another system that takes a linker and libraries, which Cargo's variable names.
fn msvc() -> Option<Target> {
    let flags = env::var(MSVC_FLAGS).ok().or(os::IS_WINDOWS.then(String::new));
    if flags.is_none() {
        say!("MSVC is skipped: {MSVC_FLAGS} is not set; docs/code.md says how");
    }
    let flags = flags?.split_whitespace().map(String::from).collect();
    let triple = Some("x86_64-pc-windows-msvc");
    Some(Target { name: "msvc", rustc: "rustc".into(), edition: None, triple, flags })
}

fn has_target(rustc: &Path, triple: &str) -> bool {
    let printed = Command::new(rustc).args(["--print=target-libdir", "--target", triple]).output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}

/// Under qemu, where all that it needs is installed. With a compiler named, that is a must.
fn arm(named: Option<&Path>) -> Result<Option<System>> {
    let rustc = named.unwrap_or(Path::new("rustc"));
    let tool = [QEMU[0], ARM_LINKER].into_iter().find(|tool| !program::locate(Path::new(tool)).is_file());
    let library = (!has_target(rustc, ARM)).then(|| format!("the target {ARM} of {}", rustc.display()));
    if let Some(missing) = tool.map(String::from).or(library) {
        ensure!(named.is_none(), "cannot test for ARM: {missing} is missing");
        say!("ARM is skipped: {missing} is missing");
        return Ok(None);
    }
    let flags = vec![format!("-Clinker={ARM_LINKER}")];
    let target = Target { name: "arm", rustc: rustc.into(), edition: None, triple: Some(ARM), flags };
    Ok(Some(System { target, launcher: Program::of(&QEMU) }))
}

fn compiles() -> Finding {
    Finding::new(Verdict::Accepted, "compiles")
}

fn uses_crates(project: &Project, name: &str) -> bool {
    let offered =
        || rustc::offered(project, &Problem::load(project, name)?, save::read(project, name)?.as_bytes());
    offered().is_ok_and(|crates| !crates.is_empty())
}

fn test(
    project: &Project,
    system: &System,
    problem: &Problem,
    solution: &Program,
    label: &str,
    tally: &mut Tally,
) -> Result<()> {
    let samples = problem.samples()?;
    if samples.is_empty() {
        tally.add(label, Ok(compiles()));
        return Ok(());
    }
    // A launcher's own time and memory are not the solution's.
    let mut referee = Referee::new(project, problem)?;
    referee.limits = problem.helper_limits();
    referee.reruns =
        if system.target.triple.is_some_and(|it| it.contains("windows")) { WINE_RERUNS } else { 0 };
    test::run_samples(problem, label, &samples, tally, |sample| referee.judge_sample(solution, sample));
    Ok(())
}

/// A Wine server which ends when this is dropped. Its Windows is `WINEPREFIX`, or one under `target/`.
struct Wine(std::path::PathBuf);

impl Wine {
    /// Started apart from the supervisor, which would end the server as a stray after every run.
    fn start(project: &Project) -> Result<Self> {
        let wine = Self(env::var_os("WINEPREFIX").map_or(project.cache().join("wine"), Into::into));
        fs::create_dir_all(&wine.0)?;
        wine.run(&["wineserver", "-p60"])?;
        ensure!(wine.run(&["wine", "wineboot"])?, "wineboot failed");
        Ok(wine)
    }

    fn program(&self, words: &[&str]) -> Program {
        let variables = vec![
            ("WINEDEBUG".into(), "-all".into()),
            ("WINEDLLOVERRIDES".into(), "mscoree,mshtml,winemenubuilder.exe=".into()),
            ("WINEPREFIX".into(), self.0.clone().into()),
        ];
        Program { variables, ..Program::of(words) }
    }

    fn run(&self, words: &[&str]) -> Result<bool> {
        let mut command = self.program(words).command();
        let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        let cannot = || format!("cannot run {}; docs/code.md lists what is needed", words[0]);
        Ok(status.with_context(cannot)?.success())
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // The user's own Windows may be in use.
        if env::var_os("WINEPREFIX").is_none() {
            let _ = self.run(&["wineserver", "-k"]);
        }
    }
}
