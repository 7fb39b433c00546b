//! Builds a solution, after whatever pasting, growing back or trimming it takes.

use crate::build::compile::{self, Compiled, Examiner, Mode, Refused};
use crate::library::sources::Library;
use crate::paste::blocks::Document;
use crate::paste::refresh::{self, State, Survey};
use crate::paste::{hints, save, trim};
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::{cache, console};
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;

pub fn build(project: &Project, problem: &Problem, mode: Mode) -> Result<Compiled> {
    let (mut stale, shown) = (Vec::new(), project.shown(&problem.solution));
    let completed = rewrite(project, problem, |old| {
        // Most runs find nothing to do, and should not pay to find that out again.
        let record = project.cache().join("surveys").join(&problem.name);
        let ingredients = (old, &problem.settings.judge, cache::stamp(std::env::current_exe()));
        let new: Option<String>;
        (new, stale) = cache::remember(&record, ingredients, || {
            let library = Library::new(project, Some(problem.judge))?;
            let (new, stale) = complete(&library, problem, old)?;
            Ok(((Some(new).filter(|new| new != old), stale), library.files_read()))
        })?;
        Ok(new.unwrap_or(old.into()))
    });
    // A half-written snippet is in nobody's way, if the file compiles as it is.
    let mut text = completed.or_else(|error| {
        let text = save::read(project, &problem.name)?;
        compile::submission(project, problem, text.as_bytes(), mode).map_or(Err(error), |_| Ok(text))
    })?;
    let mut compiled = compile::submission(project, problem, text.as_bytes(), mode);
    if compiled.as_ref().is_err_and(|error| error.is::<Refused>())
        && (text.contains(" trimmed ") || !stale.is_empty())
    {
        let library = Library::new(project, Some(problem.judge))?;
        let grown = rewrite(project, problem, |old| grown_back(&library, problem, old))?;
        if grown != text {
            (compiled, stale) = (compile::submission(project, problem, grown.as_bytes(), mode), Vec::new());
            text = grown;
        }
    }
    if !stale.is_empty() {
        let (blocks, are) = if stale.len() == 1 { ("block", "is") } else { ("blocks", "are") };
        console::note(format_args!(
            "{shown}: the {blocks} {} {are} stale; `make paste P={}` refreshes",
            stale.join(", "),
            problem.name
        ));
    }
    let compiled = compiled.map_err(|error| with_hint(project, problem, &text, error))?;
    compiled.notes.remarks.iter().for_each(console::note);
    check_size(project, problem, &text).map(|()| compiled)
}

/// Writes what `change` makes of the solution, says so, and returns it.
pub fn rewrite(
    project: &Project,
    problem: &Problem,
    change: impl FnMut(&str) -> Result<String>,
) -> Result<String> {
    let [old, new] = save::update(project, &problem.name, change)?;
    if new != old {
        console::note(format_args!(
            "{}: {}",
            project.shown(&problem.solution),
            refresh::describe(&old, &new)?
        ));
    }
    Ok(new)
}

/// The text with what it lacks, and trimmed if it is too long; and the names of its stale blocks.
fn complete(library: &Library, problem: &Problem, old: &str) -> Result<(String, Vec<String>)> {
    let shown = || library.project.shown(&problem.solution);
    let survey = Survey::of(library, old, &[]).with_context(shown)?;
    let mut text = old.to_string();
    if [State::Missing, State::Short].iter().any(|state| !survey.with_state(*state).is_empty()) {
        let new = survey.updated(problem, false)?;
        text = if has_more(&new, old)? { new } else { text };
    }
    if problem.judge.size_of(&text) > problem.judge.source_bytes {
        text = match trimmed(library, problem, &text) {
            Err(error) if error.is::<Refused>() => text,
            outcome => outcome.with_context(shown)?,
        };
    }
    let survey = if text == old { survey } else { Survey::of(library, &text, &[])? };
    let stale = survey.with_state(State::Stale).into_iter().map(String::from).collect();
    Ok((text.clone(), stale))
}

/// Whether some block is new, or has something new.
fn has_more(new: &str, old: &str) -> Result<bool> {
    let (new, old) = (Document::parse(new)?, Document::parse(old)?);
    Ok(new
        .blocks
        .iter()
        .any(|block| old.block(block.name).is_none_or(|earlier| block.has_more_than(earlier))))
}

/// The text with every block that is ours to write fresh and trimmed.
pub fn trimmed(library: &Library, problem: &Problem, text: &str) -> Result<String> {
    let survey = Survey::of(library, text, &[])?;
    let (all, examiner) = (survey.unedited(), Examiner::new(library.project, problem, text)?);
    match trimmed_from_whole(&survey, &examiner, problem, &all) {
        // An edited block may rest on how the stale ones were.
        Err(error) if !survey.with_state(State::Edited).is_empty() => {
            let is_fresh =
                |name: &String| survey.document.block(name).is_some() && survey.states[name] != State::Stale;
            let fresh = all.into_iter().filter(is_fresh).collect();
            let (new, _) = trim::trim(&survey, &examiner, &survey.with_whole(&fresh), &fresh)?;
            if examiner.check(&new)?.succeeded() { survey.credited(&new) } else { Err(error) }
        }
        outcome => outcome,
    }
}

fn trimmed_from_whole(
    survey: &Survey,
    examiner: &Examiner,
    problem: &Problem,
    names: &BTreeSet<String>,
) -> Result<String> {
    let whole = survey.with_whole(&survey.unedited());
    let (text, messages) = trim::trim(survey, examiner, &whole, names)?;
    if !messages.succeeded() {
        let summary = format!("{} does not compile", survey.library.project.shown(&problem.solution));
        return Err(with_hint(survey.library.project, problem, &whole, Refused { summary, messages }.into()));
    }
    survey.credited(&text)
}

/// The text with what it lacks, if whole and fresh blocks would compile. If they would not, their
/// errors are truer than those of trimmed ones.
fn grown_back(library: &Library, problem: &Problem, old: &str) -> Result<String> {
    let (survey, examiner) = (Survey::of(library, old, &[])?, Examiner::new(library.project, problem, old)?);
    let trimmed = survey.staying_trimmed()?;
    let new = trimmed_from_whole(&survey, &examiner, problem, &trimmed)?;
    let compiles = !trimmed.is_empty() || examiner.check(&new)?.succeeded();
    Ok(if compiles && has_more(&new, old)? { new } else { old.into() })
}

pub fn with_hint(
    project: &Project,
    problem: &Problem,
    text: &str,
    mut error: anyhow::Error,
) -> anyhow::Error {
    if let (Some(refused), Ok(library)) =
        (error.downcast_mut::<Refused>(), Library::new(project, Some(problem.judge)))
        && let Some(hint) = hints::hint(&library, problem, text, &refused.messages.errors)
    {
        refused.summary += &format!(": {hint}");
    }
    error
}

pub fn check_size(project: &Project, problem: &Problem, text: &str) -> Result<()> {
    let (judge, site, shown) = (problem.judge, &problem.settings.judge, project.shown(&problem.solution));
    let (size, most) = (judge.size_of(text), judge.source_bytes);
    if size <= most {
        return Ok(());
    }
    let document = Document::parse(text)?;
    let mut sizes = Vec::from_iter(
        document.blocks.iter().map(|block| (judge.size_of(&text[block.place.clone()]), block.name)),
    );
    sizes.push((judge.size_of(&document.own), "your own code"));
    sizes.sort_by(|a, b| b.cmp(a));
    let list = String::from_iter(sizes.iter().map(|(size, name)| format!("\n{size:>7}  {name}")));
    bail!(Refused::because(format!(
        "{shown} has {size} bytes, over {site}'s source size limit of {most}{list}"
    )))
}
