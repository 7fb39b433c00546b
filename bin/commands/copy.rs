//! The last step before submitting: trims a copy, tests it, and puts it on the clipboard.

use crate::build::{Mode, Notes, Refused, msrv};
use crate::bundle::{Library, Snippets};
use crate::commands::history;
use crate::commands::test::{self, Options, Tested};
use crate::judge::Tally;
use crate::paste::{Built, Document, Request, Submission, Trimming, editions, save, sync};
use crate::project::{Problem, Project};
use crate::system::{cache, clipboard, console, folders, parallel, process};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A tested text to submit.
#[derive(Clone, Deserialize, Serialize)]
pub struct CheckedCopy {
    pub text: String,
    pub edition: String,
    pub passed: bool,
    /// Stands for the solution that it was made of, so it is the same for a whole and a trimmed copy.
    pub origin: String,
    notes: Vec<String>,
}

pub fn copy(project: &Project, name: &str) -> Result<CheckedCopy> {
    clipboard::clear();
    let copy = CheckedCopy::trimmed(project, name)?;
    copy.deliver(project, &Problem::load(project, name)?)?;
    Ok(copy)
}

pub fn path(project: &Project, name: &str) -> PathBuf {
    project.root.join(format!("target/submit/{name}.rs"))
}

impl CheckedCopy {
    /// Trims the solution, and tests that.
    pub fn trimmed(project: &Project, name: &str) -> Result<Self> {
        let problem = Problem::load(project, name)?;
        let (built, origin, notes) = parallel::on_deep_stack(|| prepare(project, &problem))?;
        // A panic names the lines of this text.
        let file = process::scratch_file(&built.submission.text)?;
        let problem = Problem { solution: file.to_path_buf(), ..problem };
        let mut tally = Tally::default();
        let tested = test::judge(project, problem, built, &Options::default(), &mut tally);
        tally.close();
        let whole = Self::whole(project, &tested);
        Ok(Self { origin, notes: [notes, whole.notes].concat(), ..whole })
    }

    /// The text that was tested, as it is.
    pub fn whole(project: &Project, tested: &Tested) -> Self {
        Self {
            text: tested.built.submission.text.clone(),
            edition: tested.built.compiled.notes.edition.clone(),
            passed: tested.passed,
            origin: cache::key(save::read(project, &tested.problem.name).unwrap_or_default()),
            notes: remarks(project, tested),
        }
    }

    /// Writes it and puts it on the clipboard. The last line says where it is.
    pub fn deliver(&self, project: &Project, problem: &Problem) -> Result<()> {
        let path = path(project, &problem.name);
        folders::write_whole(&path, self.text.as_bytes())?;
        let place = match clipboard::put(self.text.trim_start_matches('\u{feff}')) {
            Ok(()) => "on the clipboard".into(),
            Err(cause) => format!("{cause}, so submit this file"),
        };
        let warning = rule_warning(project, problem, &self.text)?;
        self.notes.iter().chain(&warning).for_each(console::note_once);
        history::settings_warning(problem, &self.text).inspect(|warning| console::note(warning));
        let judge = problem.judge;
        let size = format!("{} of {} bytes", judge.size_of(&self.text), problem.source_bytes());
        let choice =
            if judge.editions.len() > 1 { format!("; select Rust {}", self.edition) } else { String::new() };
        let failing = if self.passed { "" } else { "; but it FAILS its samples" };
        say!("{}: {size}; {place}{choice}{failing}", project.shown(&path));
        Ok(())
    }
}

/// The trimmed text with its program, its origin, and what to say of it.
fn prepare(project: &Project, problem: &Problem) -> Result<(Built, String, Vec<String>)> {
    let library = Library::new(project, Some(problem.judge))?;
    let saved = save::read(project, &problem.name)?;
    let approve = |it: &Submission| Ok(Some(it.compile(project, problem, Mode::Final)?.notes.edition));
    let settle =
        |text: &str| sync::settle(&library, problem, text, &Request::default(), Trimming::Always, &approve);
    // An error must name the line that the user sees.
    let unshifted = Document::parse(&saved).with_context(|| problem.file())?.with_blocks_last();
    let outcome =
        settle(&saved).map_err(|error| unshifted.and_then(|text| settle(&text).err()).unwrap_or(error));
    let submission = Refused::sift(outcome).with_context(|| problem.file())??;
    let compiled = submission.compile(project, problem, Mode::Final)?;
    sync::check_size(problem, &submission.text)?;
    let mut notes = submission.notes.clone();
    notes.extend(editions::own_warning(&library, problem, &submission.text, &compiled.notes.edition)?);
    Ok((Built { submission, compiled }, cache::key(saved), notes))
}

/// How its build may differ from the judge's, or from Cargo's.
fn remarks(project: &Project, Tested { problem, built, .. }: &Tested) -> Vec<String> {
    let notes = &built.compiled.notes;
    let own_edition = project.edition();
    let edition_note = (notes.edition != own_edition).then(|| {
        let site = &problem.settings.judge;
        format!("note: built under edition {} for {site}, where Cargo would use {own_edition}", notes.edition)
    });
    notes.remarks.iter().cloned().chain(compiler_note(problem, notes)).chain(edition_note).collect()
}

/// Where the judge's rules on other people's code bite.
fn rule_warning(project: &Project, problem: &Problem, text: &str) -> Result<Option<String>> {
    let site = &problem.settings.judge;
    let snippets = Snippets::of(project)?;
    let blocks = Document::parse(text)?.blocks;
    let has_our_snippets = blocks.iter().any(|block| snippets.is_ours(block.name));
    let has_crates = blocks.iter().any(|block| !snippets.has(snippets.module_of(block.name)));
    if problem.judge.forbids_others_code && (has_our_snippets || has_crates) {
        let forbidden = "code from AI or from other people, such as these blocks";
        return Ok(Some(format!("warning: {site}'s public contests forbid {forbidden}")));
    }
    Ok((problem.judge.wants_address && has_our_snippets && project.repository().is_none()).then(|| {
        format!("warning: language models wrote our snippets, and {site} wants the address of a public copy; set `repository` in Cargo.toml to yours")
    }))
}

/// For a file that the judge's older compiler has not seen.
fn compiler_note(problem: &Problem, Notes { rustc, is_fallback, .. }: &Notes) -> Option<String> {
    let theirs = msrv::older_version(problem.judge, rustc)?;
    let advice = match is_fallback {
        true => format!("{theirs} cannot build the crates at the versions in Cargo.lock"),
        false => format!("`rustup toolchain install {theirs}` mends that"),
    };
    let unchecked = "so new syntax, prelude names and trait impls were not checked";
    Some(format!(
        "note: built with rustc {rustc}, newer than {}'s {theirs}, {unchecked}; {advice}",
        problem.settings.judge
    ))
}
