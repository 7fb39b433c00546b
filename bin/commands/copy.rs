//! The last step before submitting: trims a copy, tests it, and puts it on the clipboard.

use super::test::{Options, judge_samples};
use crate::build::compile::{self, Mode, Refused};
use crate::build::toolchain::release;
use crate::judge::report::Tally;
use crate::library::snippets;
use crate::library::sources::Library;
use crate::paste::blocks::Document;
use crate::paste::refresh::Survey;
use crate::paste::{save, upkeep};
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::{clipboard, console};
use anyhow::{Context, Result};
use std::fs;

pub fn copy(project: &Project, name: &str) -> Result<bool> {
    let mut problem = Problem::load(project, name)?;
    let text = shortest_text(project, &problem)?;
    let compiled = compile::submission(project, &problem, text.as_bytes(), Mode::Final);
    let compiled = compiled.map_err(|error| upkeep::with_hint(project, &problem, &text, error))?;
    upkeep::check_size(project, &problem, &text)?;

    let folder = project.root.join("target/submit");
    problem.solution = folder.join(format!("{name}.rs"));
    let shown = project.shown(&problem.solution);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&problem.solution, &text))
        .with_context(|| format!("cannot write {shown}"))?;
    let mut tally = Tally::default();
    judge_samples(project, &problem, &compiled, &Options::default(), &mut tally);
    let passed = tally.close();

    let (judge, site, used) = (problem.judge, &problem.settings.judge, &compiled.notes.rustc);
    compiled.notes.remarks.iter().for_each(console::note);
    if let Some(theirs) = judge.rustc.as_ref().filter(|theirs| release(theirs) < release(used)) {
        console::note(format_args!(
            "note: built with rustc {used}, newer than {site}'s {theirs}; `rustup toolchain install {theirs}` mends that"
        ));
    }
    if judge.wants_address
        && project.repository().is_none()
        && Document::parse(&text)?.blocks.iter().any(|block| snippets::is_ours(block.name))
    {
        console::note(format_args!(
            "warning: language models wrote our snippets, and {site} wants the address of a public copy; set `repository` in Cargo.toml to yours"
        ));
    }
    let place = if clipboard::put(text.trim_start_matches('\u{feff}')) {
        "on the clipboard"
    } else {
        "found no clipboard, so submit this file"
    };
    console::line(format_args!("{shown}: {} of {} bytes; {place}", judge.size_of(&text), judge.source_bytes));
    Ok(passed)
}

/// The library ends here, or its memory would show in the samples' peaks.
fn shortest_text(project: &Project, problem: &Problem) -> Result<String> {
    let (library, saved) = (Library::new(project, Some(problem.judge))?, save::read(project, &problem.name)?);
    match upkeep::trimmed(&library, problem, &saved) {
        // A whole file that works is worth more than none.
        Err(error) if !error.is::<Refused>() => {
            console::note(format_args!("not trimmed: {error:#}"));
            Survey::of(&library, &saved, &[])?.updated(problem, false)
        }
        outcome => outcome,
    }
}
