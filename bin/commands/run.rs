//! Runs one solution on our own stdin and stdout, with its judge's stack and no other limit.

use crate::build::compile::Mode;
use crate::judge::execute::Sandbox;
use crate::paste::upkeep;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::{os, process};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io;

pub fn run(project: &Project, name: &str, mode: Mode) -> Result<bool> {
    let problem = Problem::load(project, name)?;
    let mut command = upkeep::build(project, &problem, mode)?.program.command();
    os::confine(&mut command, problem.limits().stack, None);
    let (input_file, output_file) = (&problem.settings.input_file, &problem.settings.output_file);
    if input_file.is_none() && output_file.is_none() {
        let _nothing_left = process::shut_down();
        return Err(os::replace_with(&mut command)).context("cannot run the solution");
    }

    // The streams stand in for the named files, in a folder where no file of the user's is at risk.
    let sandbox = Sandbox::new()?;
    let folder = sandbox.working_folder();
    if let Some(file) = input_file {
        io::copy(&mut io::stdin(), &mut File::create(folder.join(file))?)?;
    }
    let status = command.current_dir(&folder).status()?;
    if let Some(file) = output_file {
        let output = File::open(folder.join(file)).with_context(|| format!("the solution wrote no {file}"));
        io::copy(&mut output?, &mut io::stdout())?;
    }
    ensure!(status.success(), "the solution failed: {}", os::describe(status));
    Ok(true)
}
