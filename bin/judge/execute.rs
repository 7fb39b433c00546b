//! One run of one program, in an empty folder, with its output in files: no pipe can fill up.

use crate::project::Problem;
use crate::system::{Excess, Limits, Outcome, Program, os, process, text};
use anyhow::{Result, bail};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A run's files, which last as long as it does.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Result<Self> {
        let sandbox = Self(process::scratch()?);
        fs::create_dir(sandbox.working_folder())?;
        Ok(sandbox)
    }

    pub fn working_folder(&self) -> PathBuf {
        self.0.path().join("work")
    }

    pub fn stdout(&self) -> PathBuf {
        self.0.path().join("stdout")
    }

    pub fn stderr_file(&self) -> PathBuf {
        self.0.path().join("stderr")
    }

    /// The end of what the program wrote on stderr.
    pub fn stderr(&self) -> Result<Vec<u8>> {
        Ok(text::last_bytes(&self.stderr_file())?)
    }

    /// The program's command, with no input and with both outputs going to files here.
    pub fn command(&self, program: &Program) -> Result<Command> {
        let mut command = program.command();
        command.current_dir(self.working_folder()).stdin(Stdio::null());
        command.stdout(File::create(self.stdout())?).stderr(File::create(self.stderr_file())?);
        Ok(command)
    }

    /// Runs a command of this sandbox to its end.
    pub fn run(self, command: Command, limits: Limits) -> Result<Run> {
        let outcome = process::start(command, limits)?.wait()?;
        Ok(Run { output: self.stdout(), sandbox: self, outcome })
    }
}

pub struct Run {
    pub sandbox: Sandbox,
    pub outcome: Outcome,
    /// Its stdout or its named output file, which it may have failed to write.
    pub output: PathBuf,
}

impl Run {
    pub fn new(sandbox: Sandbox, mut outcome: Outcome, output: PathBuf) -> Result<Self> {
        let mut run = Self { sandbox, outcome, output };
        if outcome.limits.counts_allocated
            && !outcome.status.success()
            && run.said("memory allocation of ")?
        {
            // What had been touched by then tells the two apart.
            let is_touched = 10 * outcome.peak_memory > 9 * outcome.limits.memory;
            outcome.excess.get_or_insert(if is_touched { Excess::Memory } else { Excess::Allocation });
            run.outcome = outcome;
        }
        Ok(run)
    }

    /// Whether the end of its stderr has these words.
    pub fn said(&self, words: &str) -> Result<bool> {
        Ok(memchr::memmem::find(&self.sandbox.stderr()?, words.as_bytes()).is_some())
    }

    /// An error that blames the helper in this role, unless its run went well.
    pub fn trust(&self, role: &str) -> Result<()> {
        match self.outcome.fault() {
            None => Ok(()),
            Some(fault) => {
                bail!("the {role} failed: {fault}\n{}", text::tail(&self.sandbox.stderr()?).join("\n"))
            }
        }
    }

    pub fn trusted(self, role: &str) -> Result<Self> {
        self.trust(role).map(|()| self)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Streams {
    /// As on the judge: lines have its ending, and named files replace stdin and stdout.
    AsJudged,
    /// The same, but lines end as they do in the file.
    AsSaved,
    /// A trusted program may use the named files or the streams.
    Either,
}

pub fn on_input(
    program: &Program,
    input: &Path,
    problem: &Problem,
    streams: Streams,
    limits: Limits,
) -> Result<Run> {
    let mut run = once(program, input, problem, streams, limits)?;
    // Static arrays past the bound end a program as a stray pointer does. Only a run with no bound tells.
    let may_not_have_loaded = os::death(run.outcome.status) == Some(os::Death::BadAddress);
    if limits.counts_allocated && run.outcome.excess.is_none() && may_not_have_loaded {
        let unbounded = once(program, input, problem, streams, Limits { counts_allocated: false, ..limits })?;
        run.outcome.excess = (unbounded.outcome.status != run.outcome.status).then_some(Excess::Allocation);
    }
    Ok(run)
}

fn once(program: &Program, input: &Path, problem: &Problem, streams: Streams, limits: Limits) -> Result<Run> {
    let settings = &problem.settings;
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.command(program)?;
    let mut input = input.to_path_buf();
    if streams == Streams::AsJudged && problem.judge.crlf_input {
        let converted = sandbox.0.path().join("stdin");
        text::copy_with_crlf(&input, &converted)?;
        input = converted;
    }
    if let Some(name) = &settings.input_file {
        fs::copy(&input, sandbox.working_folder().join(name))?;
    }
    if settings.input_file.is_none() || streams == Streams::Either {
        command.stdin(File::open(input)?);
    }
    let mut outcome = process::start(command, program.held_to(limits))?.wait()?;
    let named = settings.output_file.as_ref().map(|name| sandbox.working_folder().join(name));
    let output =
        named.filter(|path| streams != Streams::Either || path.is_file()).unwrap_or(sandbox.stdout());
    let size = |file: &Path| file.metadata().map_or(0, |file| file.len());
    let errors = if problem.package.counts_stderr { size(&sandbox.stderr_file()) } else { 0 };
    if size(&output) + errors > limits.output {
        outcome.excess.get_or_insert(Excess::Output);
    }
    Run::new(sandbox, outcome, output)
}

pub fn with_arguments(program: &Program, arguments: &[impl AsRef<OsStr>], limits: Limits) -> Result<Run> {
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.command(program)?;
    command.args(arguments);
    sandbox.run(command, limits)
}

/// A generator's run on a line of arguments.
pub fn generate(generator: &Program, problem: &Problem, line: &str) -> Result<Run> {
    let arguments = Vec::from_iter(line.split_whitespace());
    with_arguments(generator, &arguments, problem.helper_limits())?.trusted("generator")
}
