//! Sends a copy through the user's own client, or else opens the judge's page. We hold no password.

use crate::commands::copy::{self, CheckedCopy};
use crate::import::{Address, address};
use crate::project::{Blank, Client, Problem, Project, settings};
use crate::system::{cache, folders, os, process, terminal, typed};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;
use std::process::Command;

pub fn submit(project: &Project, name: &str, is_forced: bool) -> Result<bool> {
    let copy = copy::copy(project, name)?;
    let problem = Problem::load(project, name)?;
    if let Some(cause) = objection(project, &problem, &copy).filter(|_| !is_forced) {
        bail!(
            "not sent, since {cause}; {} sends it anyway",
            typed::command(&format!("submit P={name} FORCE=1"))
        );
    }
    send(project, &problem, &copy).map(|()| true)
}

/// Why the copy should not go out, unless the user insists.
pub fn objection(project: &Project, problem: &Problem, copy: &CheckedCopy) -> Option<String> {
    if !copy.passed {
        return Some("it fails its samples".into());
    }
    let client = &problem.judge.submit.as_ref()?.program;
    if let Some(sent) = problem.judge.sent_edition().filter(|sent| **sent != copy.edition) {
        let cause = format!("the line for {client} has no {{edition}}, and so sends Rust {sent}");
        return Some(format!("it builds only as Rust {}, but {cause}", copy.edition));
    }
    let was_sent = marks(project, problem, copy).iter().any(|mark| mark.exists());
    was_sent.then(|| format!("this very file was sent before, unless {client} failed"))
}

/// The files that say that a copy was handed to the client. Nothing tells whether the judge took it.
fn marks(project: &Project, problem: &Problem, copy: &CheckedCopy) -> [PathBuf; 2] {
    let folder = project.cache().join("sent").join(&problem.name);
    [cache::key(&copy.text), copy.origin.clone()].map(|key| folder.join(key))
}

/// Sends a copy that has been delivered. The client gets the terminal, where it may ask for a password.
pub fn send(project: &Project, problem: &Problem, copy: &CheckedCopy) -> Result<()> {
    let Some(client) = &problem.judge.submit else { return open_page(url(problem)?) };
    let command = command(project, problem, client, copy)?;
    // Marked first, since Ctrl-C may come while the client waits for the verdict.
    marks(project, problem, copy).iter().try_for_each(|mark| folders::write_whole(mark, b""))?;
    let program = &client.program;
    let status =
        terminal::lend(|| os::run_apart(command))?.with_context(|| format!("cannot run {program}"))?;
    ensure!(
        status.success(),
        "{program} ended with {}; its words above say whether it sent the file",
        os::describe(status)
    );
    Ok(())
}

fn url(problem: &Problem) -> Result<&str> {
    let place = || format!("samples/{}/{}", problem.name, settings::FILE);
    let url =
        problem.settings.url.as_deref().with_context(|| format!("{} has no `url` to submit to", place()))?;
    address::web_page(url.trim()).with_context(place)
}

fn open_page(url: &str) -> Result<()> {
    let opened = process::unsupervised(|| open::that_detached(url))?;
    ensure!(opened.is_ok(), "found no browser to open {url}");
    say!("opened {url}; paste the file there");
    Ok(())
}

fn command(project: &Project, problem: &Problem, client: &Client, copy: &CheckedCopy) -> Result<Command> {
    let settings = &problem.settings;
    let arguments = client.arguments(|blank| {
        Ok(match blank {
            Blank::Url => url(problem)?.into(),
            Blank::File => copy::path(project, &problem.name).display().to_string(),
            Blank::Problem => {
                let address = Address::parse(settings.url.as_deref().unwrap_or(""));
                address.judges_name(&problem.name, settings.name.as_deref().unwrap_or(""))
            }
            Blank::Edition => copy.edition.clone(),
        })
    })?;
    let program = which::which_in(&client.program, std::env::var_os("PATH"), &project.root).ok();
    let program = program.with_context(|| {
        format!("cannot find {:?}, which judges.toml names for {}", client.program, settings.judge)
    })?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&project.root);
    Ok(command)
}
