//! Writes blocks into solutions, trims them, or only says which are out of date.

use crate::build::{Refused, compile};
use crate::bundle::Library;
use crate::import::scaffold;
use crate::paste::{Document, Fresh, Request, Submission, Trimming, changes, ladder, save, sync};
use crate::project::{Problem, Project};
use crate::system::{cache, console, parallel, typed};
use anyhow::{Context, Result};
use std::fs;
use std::time::SystemTime;

/// Most solutions of a large project need nothing, so that is remembered.
pub fn paste_all(project: &Project) -> Result<bool> {
    // The library serves all solutions, so it may have read a file for an earlier one.
    let started = SystemTime::now();
    for_each(project, &Vec::from_iter(project.solution_names()?), |library, problem| {
        let text = save::read(project, &problem.name)?;
        let record = sync::record(project, &problem.name).with_added_extension("clean");
        let ingredients = (
            &text,
            problem.judge,
            problem.source_bytes(),
            &problem.editions,
            problem.is_interactive,
            cache::own_stamp(),
        );
        let needs_nothing = cache::remember_since(started, &record, ingredients, || {
            let is_clean = faults(library, problem, &text).is_ok_and(|faults| faults.is_empty());
            Ok((is_clean, library.files_read()))
        })?;
        Ok(needs_nothing || paste_into(library, problem, &Request::default(), Trimming::Never)?)
    })
}

pub fn paste(project: &Project, names: &[String], request: &Request, trimming: Trimming) -> Result<bool> {
    for_each(project, names, |library, problem| paste_into(library, problem, request, trimming))
}

/// A trimmed file stays so, unless a block is asked for. A half-written one gets its blocks all the same.
fn paste_into(library: &Library, problem: &Problem, request: &Request, trimming: Trimming) -> Result<bool> {
    let project = library.project;
    let file = problem.file();
    let [old, new] = save::update(project, &problem.name, |old| {
        let was_trimmed = Document::parse(old)?.blocks.iter().any(|it| it.is_trimmed() && !it.is_edited());
        let stays_trimmed = trimming == Trimming::Never && was_trimmed && request.asked.is_empty();
        let trimming = if stays_trimmed { Trimming::Always } else { trimming };
        let new = match settle(library, problem, old, request, trimming) {
            Err(error) if error.downcast_ref().is_some_and(Refused::is_slip) => {
                Fresh::of(library, problem, old, request)?.text
            }
            outcome => outcome?,
        };
        if request.resets && new != old {
            keep_old_file(project, &problem.name, old)?;
        }
        Ok(new)
    })?;
    for block in Document::parse(&new)?.blocks.iter().filter(|block| block.is_edited()) {
        let reset = typed::variable("RESET=1");
        note!("{file}: kept the edited block {}; {reset} brings a fresh one", block.name);
    }
    if new != old {
        say!("{file}: {}", changes::describe(&old, &new)?);
    }
    Ok(true)
}

/// The compiler checks only a text that is new, or that stands in for a new one.
fn settle(
    library: &Library,
    problem: &Problem,
    old: &str,
    request: &Request,
    trimming: Trimming,
) -> Result<String> {
    let approve = |submission: &Submission| match submission.text == old && submission.notes.is_empty() {
        true => Ok(None),
        false => compile::check(library.project, problem, &submission.text).map(Some),
    };
    let submission = sync::settle(library, problem, old, request, trimming, &approve)?;
    submission.notes.iter().for_each(console::note);
    Ok(submission.text)
}

fn keep_old_file(project: &Project, name: &str, text: &str) -> Result<()> {
    let folder = project.root.join("archive/reset");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", project.shown(&folder)))?;
    let mut paths = (1..).map(|number| folder.join(format!("{name}.{number}.rs")));
    let path = paths.find(|path| path.symlink_metadata().is_err()).context("no name is free")?;
    scaffold::write_new(&path, text.as_bytes())?;
    say!("kept the old file as {}", project.shown(&path));
    Ok(())
}

pub fn trim(project: &Project, names: &[String]) -> Result<bool> {
    for_each(project, names, |library, problem| {
        let trimmed = |old: &str| settle(library, problem, old, &Request::default(), Trimming::Always);
        let [old, new] = save::update(project, &problem.name, trimmed)?;
        let news = if new == old { "nothing to trim".into() } else { changes::describe(&old, &new)? };
        say!("{}: {news}; {} bytes", problem.file(), problem.judge.size_of(&new));
        Ok(true)
    })
}

/// Whether every block is a true copy of its source.
pub fn verify(project: &Project, names: &[String]) -> Result<bool> {
    for_each(project, names, |library, problem| {
        let text = save::read(project, &problem.name)?;
        let is_short = !project.pastes() && Document::parse(&text)?.blocks.is_empty();
        let faults = if is_short { Vec::new() } else { faults(library, problem, &text)? };
        faults.iter().for_each(|fault| note!("{}: {fault}", problem.file()));
        Ok(faults.is_empty())
    })
}

fn faults(library: &Library, problem: &Problem, text: &str) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    let fresh = ladder::climb(library, problem, text, &Request::default(), Trimming::Never)?.text;
    if fresh != text {
        let changes = changes::describe(text, &fresh)?;
        faults.push(format!("its blocks are stale; {} would have {changes}", typed::command("paste")));
    }
    for block in Document::parse(text)?.blocks.iter().filter(|block| block.is_edited()) {
        let reset = typed::command("paste RESET=1");
        faults.push(format!(
            "the block {} was edited; run {reset}, or delete its two marker lines to keep it",
            block.name
        ));
    }
    Ok(faults)
}

/// A file that fails is reported, and stops no other.
fn for_each(
    project: &Project,
    names: &[String],
    act: impl Fn(&Library, &Problem) -> Result<bool> + Sync,
) -> Result<bool> {
    let judges = Vec::from_iter(project.judges()?.all());
    let libraries =
        judges.iter().map(|judge| Library::new(project, Some(judge))).collect::<Result<Vec<_>>>()?;
    let attempt = |name: &str| {
        let problem = Problem::load(project, name)?;
        let place = judges.iter().position(|judge| std::ptr::eq(*judge, problem.judge));
        act(&libraries[place.context("its judge is unknown")?], &problem)
    };
    let outcomes = parallel::map(names, |name| {
        let shown = || project.shown(&project.solution(name));
        attempt(name).with_context(shown).inspect_err(console::error).unwrap_or(false)
    });
    Ok(!outcomes.contains(&false))
}
