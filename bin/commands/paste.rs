//! Writes blocks into solutions, trims them, or only says which are out of date.

use crate::library::sources::Library;
use crate::paste::refresh::{self, State, Survey};
use crate::paste::{save, upkeep};
use crate::project::problem::Problem;
use crate::project::{Project, judges};
use crate::system::{console, parallel};
use anyhow::{Context, Result};

pub fn paste(project: &Project, names: &[String], asked: &[String]) -> Result<bool> {
    for_each(project, names, |library, problem, shown| {
        let mut was_current = false;
        let [old, new] = save::update(project, &problem.name, |old| {
            let survey = Survey::of(library, old, asked)?;
            was_current = survey.states.values().all(|state| !matches!(state, State::Edited | State::Stale));
            survey.updated(problem, true)
        })?;
        if new != old {
            console::line(format_args!("{shown}: {}", refresh::describe(&old, &new)?));
        }
        if was_current {
            return Ok(true);
        }
        let survey = Survey::of(library, &new, &[])?;
        for name in survey.with_state(State::Edited) {
            console::note(format_args!(
                "{shown}: kept the edited block {name}; delete it to get a fresh one"
            ));
        }
        if let held @ [_, ..] = &survey.with_state(State::Stale)[..] {
            console::note(format_args!(
                "{shown}: left {} stale, since fresh ones would not compile here",
                held.join(", ")
            ));
        }
        Ok(true)
    })
}

pub fn trim(project: &Project, names: &[String]) -> Result<bool> {
    for_each(project, names, |library, problem, shown| {
        let [old, new] = save::update(project, &problem.name, |old| upkeep::trimmed(library, problem, old))?;
        let news = if new == old { "nothing to trim".into() } else { refresh::describe(&old, &new)? };
        console::line(format_args!("{shown}: {news}; {} bytes", problem.judge.size_of(&new)));
        Ok(true)
    })
}

/// Whether every block is a true copy of its source.
pub fn verify(project: &Project, names: &[String]) -> Result<bool> {
    for_each(project, names, |library, problem, shown| {
        let text = save::read(project, &problem.name)?;
        let survey = Survey::of(library, &text, &[])?;
        let faults = [
            (State::Stale, "is stale; run `make paste`"),
            (State::Missing, "is missing; run `make paste`"),
            (
                State::Edited,
                "was edited; delete it and run `make paste`, or delete its two marker lines to keep it",
            ),
        ];
        let found =
            Vec::from_iter(faults.iter().flat_map(|(state, fault)| {
                survey.with_state(*state).into_iter().map(move |name| (name, fault))
            }));
        for (name, fault) in &found {
            console::note(format_args!("{shown}: the block {name} {fault}"));
        }
        Ok(found.is_empty())
    })
}

/// A file that fails is reported, and stops no other.
fn for_each(
    project: &Project,
    names: &[String],
    act: impl Fn(&Library, &Problem, &str) -> Result<bool> + Sync,
) -> Result<bool> {
    let libraries = judges::all()
        .map(|judge| Ok((judge, Library::new(project, Some(judge))?)))
        .collect::<Result<Vec<_>>>()?;
    let outcomes = parallel::map(names, |name| {
        let shown = project.shown(&project.solution(name));
        let attempt = || {
            let problem = Problem::load(project, name)?;
            let (_, library) = libraries
                .iter()
                .find(|(judge, _)| std::ptr::eq(*judge, problem.judge))
                .context("its judge is unknown")?;
            act(library, &problem, &shown)
        };
        attempt().with_context(|| shown.clone()).inspect_err(console::error).unwrap_or(false)
    });
    Ok(!outcomes.contains(&false))
}
