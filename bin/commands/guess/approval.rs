//! Gives a guessed program its blocks, builds it, and holds it to all that is known.

use crate::build::{Mode, compile};
use crate::bundle::{Library, Snippets};
use crate::guess::{Fact, Guesser, Oracle, Pace, integer};
use crate::paste::{Document, Fresh, Request};
use crate::project::{Problem, Project};
use crate::system::{console, text};
use anyhow::{Result, ensure};
use std::time::Duration;

/// A program may give up on a value of this many digits, since a step on the way may be larger.
const DIGITS_AT_RISK: usize = 33;
const TIME_BEYOND: Duration = Duration::from_millis(500);

/// The source with its blocks, once it has printed what the reference did.
pub fn approved(
    project: &Project,
    problem: &Problem,
    oracle: &Oracle,
    guesser: &Guesser,
    source: &str,
) -> Result<String> {
    let progress = console::progress(1).with_message("building the rule's program");
    progress.tick();
    let problem = &Problem { name: format!("{}.guess", problem.name), ..problem.clone() };
    let text = with_blocks(project, problem, source)?;
    let program = compile::submission(project, problem, text.as_bytes(), Mode::Checked)?.program;
    drop(progress);

    let (mut inside, mut beyond): (Vec<Fact>, Vec<Fact>) =
        guesser.facts().partition(|it| guesser.table.holds(&it.place));
    let all = inside.len();
    inside.retain(|fact| fact.output.split_whitespace().all(is_safe));
    // Beyond the table it may refuse a place, so the likeliest for that come last.
    beyond.sort_by_key(|fact| fact.place.into_iter().max());
    let run_on = |facts: &[Fact], pace| {
        let run = oracle.run_on(&program, &Vec::from_iter(facts.iter().map(|fact| fact.place)), pace)?;
        let values = Vec::from_iter(text::read_clean(&run.output)?.split_whitespace().map(String::from));
        anyhow::Ok((run, values))
    };

    let (run, values) = run_on(&inside, Pace::Patient)?;
    run.trust("rule's program")?;
    ensure!(
        values.len() == cells(&inside).count(),
        "the rule's program differs from the table, so it was not written"
    );
    hold_to(guesser, &inside, &values)?;

    let (run, mut values) = run_on(&beyond, Pace::Brisk(TIME_BEYOND))?;
    if run.outcome.excess.is_some() {
        // It may have been stopped within a value.
        values.pop();
    }
    hold_to(guesser, &beyond, &values)?;

    if inside.len() < all {
        let count = all - inside.len();
        say!("{count} values are near or past 128 bits, where the program ends with an error");
    }
    Ok(text)
}

/// Each fact with each of its columns, in the order of the program's output.
fn cells<'a>(facts: &'a [Fact]) -> impl Iterator<Item = (&'a Fact<'a>, usize)> {
    facts.iter().flat_map(|fact| (0..fact.output.split_whitespace().count()).map(move |it| (fact, it)))
}

/// An error at the first of the values that is wrong.
fn hold_to(guesser: &Guesser, facts: &[Fact], values: &[String]) -> Result<()> {
    for ((fact, column), value) in cells(facts).zip(values) {
        ensure!(
            fact.agrees(column, value),
            "no program was written: it gives {value} at {}, where the answer is {:.80}",
            guesser.table.named(&fact.place),
            fact.output.trim()
        );
    }
    Ok(())
}

fn is_safe(token: &str) -> bool {
    token.split('/').all(|part| {
        part.len() < DIGITS_AT_RISK || part.get(..1).and_then(integer).is_none() && !part.starts_with('-')
    })
}

/// The program needs our snippets. Where a module of the user's has taken the name of one, ours stays in
/// the file as plain code, which no later paste replaces.
fn with_blocks(project: &Project, problem: &Problem, source: &str) -> Result<String> {
    let mut library = Library::new(project, Some(problem.judge))?;
    let theirs = std::mem::replace(&mut library.snippets, Snippets::built_in(project));
    let pasted = Fresh::of(&library, problem, source, &Request::default())?.text;
    let mut text = pasted.clone();
    for block in Document::parse(&pasted)?.blocks.iter().rev().filter(|block| !theirs.is_ours(block.name)) {
        text.replace_range(block.place.clone(), block.body);
    }
    Ok(text)
}
