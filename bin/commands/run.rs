//! Runs one solution, or one of its helpers, on our own stdin and stdout, with its judge's stack and no other limit.

use crate::build::Mode;
use crate::helpers;
use crate::judge::Sandbox;
use crate::paste::sync;
use crate::project::{Problem, Project, Role};
use crate::system::{os, process};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io;

pub fn run(project: &Project, name: &str, mode: Mode, helper: Option<Role>, arguments: &str) -> Result<bool> {
    let problem = Problem::load(project, name)?;
    let program = match helper {
        Some(role) => helpers::required(project, &problem, role)?,
        None => sync::program(project, &problem, mode)?.program,
    };
    let (mut command, role) = (program.command(), helper.map_or("solution", Role::name));
    command.args(
        if helper == Some(Role::Generator) && arguments.is_empty() { "1 5" } else { arguments }
            .split_whitespace(),
    );
    os::confine(&mut command, os::Bounds { stack: problem.limits().stack, file: None, allocation: None });
    let (input_file, output_file) = (&problem.settings.input_file, &problem.settings.output_file);
    if input_file.is_none() && output_file.is_none() || helper.is_some_and(|role| role != Role::Reference) {
        let _nothing_left = process::shut_down();
        return Err(os::replace_with(&mut command)).context(format!("cannot run the {role}"));
    }

    // The streams stand in for the named files, in a folder where no file of the user's is at risk.
    let sandbox = Sandbox::new()?;
    let folder = sandbox.working_folder();
    if let Some(file) = input_file {
        io::copy(&mut io::stdin(), &mut File::create(folder.join(file))?)?;
        // A reference may use the streams instead.
        helper.map(|_| File::open(folder.join(file)).map(|input| command.stdin(input))).transpose()?;
    }
    let status = command.current_dir(&folder).status()?;
    if let Some(file) = output_file.as_ref().filter(|file| helper.is_none() || folder.join(file).exists()) {
        let output = File::open(folder.join(file)).with_context(|| format!("the solution wrote no {file}"));
        io::copy(&mut output?, &mut io::stdout())?;
    }
    ensure!(status.success(), "the {role} failed: {}", os::describe(status));
    Ok(true)
}
