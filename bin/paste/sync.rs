//! Has the compiler approve a solution's fresh text, remembers that, and writes it where a command does.

use crate::build::{Compiled, Mode, Refused, compile, diagnostics, toolchain};
use crate::bundle::{Library, RETIRED};
use crate::paste::ladder::{self, Step};
use crate::paste::{Document, Request, Trimming, changes, editions, hints, save};
use crate::project::{Problem, Project};
use crate::system::{cache, console, parallel, typed};
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A solution's text, as it is tested and submitted.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    pub text: String,
    /// The edition that its trimmed blocks were proved under. The whole ones may not compile under it.
    pub edition: Option<String>,
    /// What to tell the user of it.
    pub notes: Vec<String>,
    /// The saved file's blocks whose sources have changed.
    stale: Vec<String>,
}

impl Submission {
    fn of(text: String, notes: Vec<String>) -> Result<Self> {
        let edition = Document::parse(&text)?.seals().next().map(|seal| seal.edition.into());
        Ok(Self { text, edition, notes, stale: Vec::new() })
    }

    pub fn compile(&self, project: &Project, problem: &Problem, mode: Mode) -> Result<Compiled> {
        let editions = self.edition.clone().map_or(problem.editions.clone(), |edition| vec![edition]);
        let problem = &Problem { editions, ..problem.clone() };
        let compile = |text: &str| compile::submission(project, problem, text.as_bytes(), mode);
        // The lines of blocks must stay true where the user can see them: in the saved file, and in an error.
        let saved = || save::read(project, &problem.name);
        if matches!(mode, Mode::Quick | Mode::Debug) && Document::parse(&saved()?)?.blocks.is_empty() {
            return compile(&Document::parse(&self.text)?.padded()).or_else(|_| compile(&self.text));
        }
        compile(&self.text)
    }
}

/// Compiles a text, and returns the edition that served, if that was needed.
pub type Approve<'a> = &'a dyn Fn(&Submission) -> Result<Option<String>>;

/// The fresh text. If that does not compile and the old one does, the old one.
pub fn settle(
    library: &Library,
    problem: &Problem,
    old: &str,
    request: &Request,
    trimming: Trimming,
    approve: Approve,
) -> Result<Submission> {
    let saved = Document::parse(old)?;
    let keep_old = |cause: &str| {
        let note = format!("{}: kept its stale blocks, since {cause}", problem.file());
        let kept = Submission::of(old.into(), vec![note]).ok()?;
        approve(&kept).is_ok().then_some(kept)
    };
    // A retired block works only with its companions, so an edit to one keeps them all.
    let is_pinned =
        !request.resets && saved.blocks.iter().any(|it| RETIRED.contains(&it.name) && it.is_edited());
    if let Some(kept) = is_pinned.then(|| keep_old("one of them was edited")).flatten() {
        return Ok(kept);
    }
    let attempt = || {
        let Step { fresh, text, notes } = ladder::climb(library, problem, old, request, trimming)?;
        let submission = Submission { stale: fresh.stale.clone(), ..Submission::of(text, notes)? };
        let edition =
            approve(&submission).map_err(|error| hints::add(library, problem, &submission.text, error))?;
        edition.map(|edition| editions::check_blocks(&fresh, &submission.text, &edition)).transpose()?;
        Ok(submission)
    };
    attempt().or_else(|error: anyhow::Error| {
        let first = error.downcast_ref::<Refused>().and_then(|refused| refused.messages.errors.first());
        let may_stand = !saved.blocks.is_empty() && !request.resets && request.asked.is_empty();
        let cause = first.filter(|_| may_stand).map(|first| {
            let line = diagnostics::call_site(first).and_then(|place| place.text.first());
            let line = line.map_or("", |line| line.text.trim());
            format!(
                "fresh ones do not compile ({}, at `{line:.80}`); CHANGELOG.md may say why",
                first.message
            )
        });
        cause.and_then(|cause| keep_old(&cause)).ok_or(error)
    })
}

/// What a command does to the file in `src/bin/`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Writing {
    #[default]
    Never,
    Always,
    /// A test of every problem does not rewrite them all for a change in the library.
    UnlessStale,
}

pub struct Built {
    pub submission: Submission,
    pub compiled: Compiled,
}

/// Builds the solution to run it, with no wait for a trim and no write.
pub fn program(project: &Project, problem: &Problem, mode: Mode) -> Result<Compiled> {
    Ok(build(project, problem, mode, Writing::Never)?.compiled)
}

/// A command that writes the file makes it fit.
pub fn build(project: &Project, problem: &Problem, mode: Mode, writing: Writing) -> Result<Built> {
    let trimming = if writing == Writing::Never { Trimming::Never } else { Trimming::IfTooLong };
    let file = problem.file();
    let mut submission = Submission::default();
    let [old, new] = save::update(project, &problem.name, |old| {
        let writes = writing != Writing::Never && project.pastes();
        let outcome = remembered(project, problem, old, mode, trimming)?;
        let is_users_text = outcome.as_ref().is_ok_and(|it| writes || it.text == old);
        // An error or a panic must name the line that the user sees.
        let unshifted = if is_users_text { None } else { Document::parse(old)?.with_blocks_last() };
        submission =
            unshifted.map_or(Ok(outcome), |text| remembered(project, problem, &text, mode, trimming))??;
        let is_spared = writing == Writing::UnlessStale && !submission.stale.is_empty();
        if is_spared && writes && stands_alone(project, problem, old)? {
            let advice = typed::command(&format!("test P={}", problem.name));
            submission.notes.push(format!(
                "{file}: has stale blocks ({}); {advice} refreshes them",
                submission.stale.join(", ")
            ));
            return Ok(old.into());
        }
        Ok(if writes { submission.text.clone() } else { old.into() })
    })?;
    if new != old {
        note!("{file}: {}", changes::describe(&old, &new)?);
        submission.stale.clear();
        let ingredients = ingredients(project, problem, &new, mode, trimming)?;
        cache::amend(&record(project, &problem.name), ingredients, Ok::<_, Refused>(&submission))?;
    } else if writing != Writing::Never && !project.pastes() && submission.text != old {
        let copy = typed::command(&format!("copy P={}", problem.name));
        let note = format!("{file}: is not the file to submit, since paste = false; {copy} gives that");
        submission.notes.push(note);
    }
    let compiled = submission.compile(project, problem, mode)?;
    submission.notes.iter().chain(&compiled.notes.remarks).for_each(console::note);
    match check_size(problem, &submission.text) {
        Err(error) if trimming == Trimming::Never => {
            let summary = error.to_string();
            let first = summary.lines().next().unwrap_or("");
            note!("note: {first}; {} trims it", typed::command("copy"));
        }
        outcome => outcome?,
    }
    Ok(Built { submission, compiled })
}

/// Whether the text could be submitted as it is.
fn stands_alone(project: &Project, problem: &Problem, text: &str) -> Result<bool> {
    if check_size(problem, text).is_err() || Document::parse(text)?.is_unproved(problem) {
        return Ok(false);
    }
    let record = record(project, &problem.name).with_added_extension("alone");
    cache::remember(&record, (text, problem.judge), || {
        Ok((compile::check(project, problem, text).is_ok(), Vec::new()))
    })
}

/// Most runs find nothing to do, and should not pay to find that out again.
fn remembered(
    project: &Project,
    problem: &Problem,
    text: &str,
    mode: Mode,
    trimming: Trimming,
) -> Result<Result<Submission, Refused>> {
    let approve =
        |submission: &Submission| Ok(Some(submission.compile(project, problem, mode)?.notes.edition));
    let work = || {
        let library = Library::new(project, Some(problem.judge))?;
        let outcome = settle(&library, problem, text, &Request::default(), trimming, &approve);
        Ok((Refused::sift(outcome).with_context(|| problem.file())?, library.files_read()))
    };
    let ingredients = ingredients(project, problem, text, mode, trimming)?;
    cache::remember(&record(project, &problem.name), ingredients, || parallel::on_deep_stack(work))
}

fn ingredients(
    project: &Project,
    problem: &Problem,
    text: &str,
    mode: Mode,
    trimming: Trimming,
) -> Result<String> {
    let compiler = cache::stamp(toolchain::for_judge(project, problem.judge)?.files);
    let terms = (problem.judge, &problem.editions, &problem.settings.output_file, problem.is_interactive);
    let is_debug = matches!(mode, Mode::Debug);
    Ok(cache::key((
        text,
        terms,
        problem.source_bytes(),
        is_debug,
        trimming,
        compiler,
        cache::own_stamp(),
        typed::command(""),
    )))
}

pub fn record(project: &Project, name: &str) -> PathBuf {
    project.cache().join("pasted").join(name)
}

pub fn check_size(problem: &Problem, text: &str) -> Result<()> {
    let judge = problem.judge;
    let size = judge.size_of(text);
    if problem.fits(text) {
        return Ok(());
    }
    let blocks = Document::parse(text)?.blocks;
    let mut sizes =
        Vec::from_iter(blocks.iter().map(|block| (judge.size_of(&text[block.place.clone()]), block.name)));
    sizes.push((size - sizes.iter().map(|(size, _)| size).sum::<usize>(), "your own code"));
    sizes.sort_by(|a, b| b.cmp(a));
    let list = String::from_iter(sizes.iter().map(|(size, name)| format!("\n{size:>7}  {name}")));
    let limit = format!("{}'s source size limit of {}", problem.settings.judge, problem.source_bytes());
    bail!(Refused::because(format!("{} has {size} bytes, over {limit}{list}", problem.file())))
}
