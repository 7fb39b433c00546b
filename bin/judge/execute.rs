//! One run of one program, in an empty folder, with its output in files: no pipe can fill up.

use crate::project::settings::Settings;
use crate::system::process::{self, Limits, Outcome};
use crate::system::program::Program;
use crate::system::text;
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

    /// The end of what the program wrote on stderr.
    pub fn stderr(&self) -> Result<Vec<u8>> {
        Ok(text::last_bytes(&self.0.path().join("stderr"))?)
    }

    /// The program's command, with no input and with both outputs going to files here.
    pub fn command(&self, program: &Program) -> Result<Command> {
        let mut command = program.command();
        command.current_dir(self.working_folder()).stdin(Stdio::null());
        command.stdout(File::create(self.stdout())?).stderr(File::create(self.0.path().join("stderr"))?);
        Ok(command)
    }
}

pub struct Run {
    pub sandbox: Sandbox,
    pub outcome: Outcome,
    /// Its stdout or its named output file, which it may have failed to write.
    pub output: PathBuf,
}

impl Run {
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
    /// Named files replace stdin and stdout, as on the judge.
    AsJudged,
    /// A trusted program may use the named files or the streams.
    Either,
}

pub fn on_input(
    program: &Program,
    input: &Path,
    settings: &Settings,
    streams: Streams,
    limits: Limits,
) -> Result<Run> {
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.command(program)?;
    if let Some(name) = &settings.input_file {
        fs::copy(input, sandbox.working_folder().join(name))?;
    }
    if settings.input_file.is_none() || streams == Streams::Either {
        command.stdin(File::open(input)?);
    }
    let outcome = process::start(command, limits)?.wait()?;
    let named = settings.output_file.as_ref().map(|name| sandbox.working_folder().join(name));
    let output =
        named.filter(|path| streams == Streams::AsJudged || path.is_file()).unwrap_or(sandbox.stdout());
    Ok(Run { sandbox, outcome, output })
}

pub fn with_arguments(program: &Program, arguments: &[impl AsRef<OsStr>], limits: Limits) -> Result<Run> {
    let sandbox = Sandbox::new()?;
    let mut command = sandbox.command(program)?;
    command.args(arguments);
    let outcome = process::start(command, limits)?.wait()?;
    Ok(Run { output: sandbox.stdout(), sandbox, outcome })
}
