//! Trims and tests a copy while the user reads the verdicts. Another process does it, so a save can
//! stop it at any step.

use crate::commands::copy::CheckedCopy;
use crate::project::Project;
use crate::system::{folders, os, process};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, io, thread};
use tempfile::TempDir;

pub struct Ahead {
    worker: Child,
    folder: TempDir,
}

impl Ahead {
    pub fn start(project: &Project, name: &str) -> Result<Self> {
        let folder = process::scratch()?;
        let mut command = Command::new(env::current_exe()?);
        command.args(["ahead", "--", name]).arg(result(&folder)).current_dir(&project.root);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        os::isolate(&mut command);
        Ok(Self { worker: command.spawn()?, folder })
    }

    /// The copy, if it is ready and passed. One that failed is not worth more than the whole file.
    pub fn copy(&self) -> Option<CheckedCopy> {
        let copy: CheckedCopy = serde_json::from_slice(&fs::read(result(&self.folder)).ok()?).ok()?;
        copy.passed.then_some(copy)
    }

    pub fn stop(&mut self) {
        drop(self.worker.stdin.take());
    }

    pub fn finish(&mut self) -> Option<CheckedCopy> {
        // `wait` would close its input, which stops it.
        let _input = self.worker.stdin.take();
        self.worker.wait().ok().and_then(|_| self.copy())
    }
}

/// Returns once all of its work has ended.
impl Drop for Ahead {
    fn drop(&mut self) {
        self.stop();
        let _ = self.worker.wait();
    }
}

fn result(folder: &TempDir) -> PathBuf {
    folder.path().join("copy.json")
}

/// The worker's side. It clears up and ends as soon as its input is closed.
pub fn work(project: &Project, name: &str, result: &Path) -> Result<bool> {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::interrupt()
    });
    let copy = CheckedCopy::trimmed(project, name)?;
    folders::write_whole(result, &serde_json::to_vec(&copy)?).map(|()| true)
}
