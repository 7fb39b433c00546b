//! Sends a copy through the user's own client, or else opens the judge's page. We hold no password.

use crate::commands::copy::{self, CheckedCopy};
use crate::import::{Address, address};
use crate::project::{Blank, Client, Problem, Project, settings};
use crate::system::{cache, folders, os, process, terminal, typed};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};

/// Kattis's client prints this, and then fails if the verdict is not AC.
const RECEIPT: &[u8] = b"Submission received";

pub fn submit(project: &Project, name: &str, is_forced: bool) -> Result<bool> {
    let copy = copy::copy(project, name)?;
    send(project, &Problem::load(project, name)?, &copy, is_forced).map(|()| true)
}

/// Sends a copy that has been delivered.
pub fn send(project: &Project, problem: &Problem, copy: &CheckedCopy, is_forced: bool) -> Result<()> {
    let forcing = typed::command(&format!("submit P={} FORCE=1", problem.name));
    ensure!(copy.passed || is_forced, "not sent, since it fails its samples; {forcing} sends it anyway");
    let Some(client) = &problem.judge.submit else { return open_page(url(problem)?) };
    let folder = project.cache().join("sent").join(&problem.name);
    let marks = [cache::key(&copy.text), copy.origin.clone()].map(|key| folder.join(key));
    let was_sent = marks.iter().any(|mark| mark.exists());
    ensure!(
        !was_sent || is_forced,
        "not sent, since this very file was sent before; {forcing} sends it again"
    );

    let command = command(project, problem, client, copy)?;
    // Marked first, since Ctrl-C may come while the client waits for the verdict.
    marks.iter().try_for_each(|mark| folders::write_whole(mark, b""))?;
    let ending = terminal::lend(|| run(command))?;
    let is_sent = ending.as_ref().is_ok_and(|(status, has_receipt)| status.success() || *has_receipt);
    if !is_sent && !was_sent {
        marks.iter().for_each(|mark| _ = fs::remove_file(mark));
    }
    let program = &client.program;
    match ending.with_context(|| format!("cannot run {program}"))? {
        (status, _) if status.success() => Ok(()),
        (status, _) if is_sent => bail!("{program} sent the file, and then gave {}", os::describe(status)),
        (status, _) => bail!("{program} failed with {}; submit the copy by hand", os::describe(status)),
    }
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
    // Python would hold back what goes into a pipe.
    command.args(arguments).current_dir(&project.root).env("PYTHONUNBUFFERED", "1");
    Ok(command)
}

/// Runs it on our terminal, where it may ask for a password. Tells whether it printed a receipt.
fn run(mut command: Command) -> Result<(ExitStatus, bool)> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut from_client = child.stdout.take().context("it has no output")?;
    let mut printed = Vec::new();
    let mut buffer = [0; 4096];
    while let Ok(count @ 1..) = from_client.read(&mut buffer) {
        printed.extend_from_slice(&buffer[..count]);
        let _ = io::stdout().write_all(&buffer[..count]).and_then(|()| io::stdout().flush());
    }
    Ok((child.wait()?, memchr::memmem::find(&printed, RECEIPT).is_some()))
}
