//! Likely causes of a failure, where it has the marks of one.

use crate::judge::compare::{self, Difference};
use crate::judge::{Comparison, Finding, Verdict, residues};
use crate::paste::Document;
use crate::project::{Problem, Proposal, Terms, settings};
use crate::syntax::{self, Mentions, mentions};
use crate::system::text;
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::time::Duration;

const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3];

/// The finding for an output that differs from the answer, with its hints.
pub fn wrong_answer(
    problem: &Problem,
    terms: &Terms,
    difference: Difference,
    output: &Path,
    answer: &Path,
) -> Result<Finding> {
    let proposal = setting(terms, &difference, output, answer)?;
    let advise = |proposal| {
        format!("if the statement allows it, `{proposal}` in {} would accept this", settings::FILE)
    };
    let cause = proposal.map(advise).or(buffering(problem, &difference));
    let cause = cause.or(another_answer(problem, &difference, output, answer)?);
    let hints = Vec::from_iter(cause.into_iter().chain(fractions(&difference)));
    let finding = Finding {
        may_be_overflow: may_be_overflow(&difference),
        wrong_line: (!difference.tokens[0].is_empty()).then_some(difference.lines[0]),
        proposal,
        ..Finding::new(Verdict::WrongAnswer, difference.summary)
    };
    Ok(finding.with("expected", difference.expected).with("output", difference.found).with("hint", hints))
}

/// Whether the two numbers are large, or differ in sign, as after an overflow.
fn may_be_overflow(difference: &Difference) -> bool {
    let numbers = difference.tokens.each_ref().map(|token| str::from_utf8(token).ok()?.parse::<i128>().ok());
    let [Some(found), Some(expected)] = numbers else { return false };
    found.unsigned_abs().max(expected.unsigned_abs()) >= 1 << 20 || (found < 0) != (expected < 0)
}

/// For an answer that looks built rather than computed: the same items in another order, as many items
/// after a "yes" or their count, or as many where other cases have -1.
fn another_answer(
    problem: &Problem,
    difference: &Difference,
    output: &Path,
    answer: &Path,
) -> Result<Option<String>> {
    const SEARCHED: u64 = 1 << 16;
    let found = String::from_utf8_lossy(&text::slice(output, 0, SEARCHED)?).into_owned();
    let expected = String::from_utf8_lossy(&text::slice(answer, 0, SEARCHED)?).into_owned();
    let [found_line, expected_line] = difference.lines.map(|line| line as usize - 1);
    let items = |text: &str, line: usize| {
        let mut items =
            Vec::from_iter(text.lines().nth(line).unwrap_or("").split_whitespace().map(String::from));
        items.sort();
        items
    };
    let wanted = items(&expected, expected_line);
    let given = items(&found, found_line);
    let before = expected_line.checked_sub(1).map(|line| items(&expected, line).join(" ").to_lowercase());
    let is_answer =
        |word: &str| ["yes", "no", "possible", "impossible"].contains(&word.to_lowercase().as_str());
    let follows_yes =
        matches!(before.as_deref(), Some("yes" | "possible")) && !wanted.iter().any(|it| is_answer(it));
    let is_counted = before == Some(wanted.len().to_string());
    let is_list =
        wanted.len() > 1 && (wanted == given || is_counted || expected.lines().any(|line| line == "-1"));
    let is_built = wanted.len() == given.len() && (follows_yes || is_list);
    Ok(is_built.then(|| {
        format!("if more than one answer is right, judge it by a samples/{}/checker.rs", problem.name)
    }))
}

/// The small fractions that two residues stand for.
fn fractions(difference: &Difference) -> Option<String> {
    let [found, expected] = difference.tokens.each_ref().map(|token| str::from_utf8(token).unwrap_or(""));
    let (modulus, fractions) = residues::as_fractions(&[expected, found], &residues::MODULI)?;
    let [expected, found] =
        [0, 1].map(|index| fractions[index].map_or("no small fraction".into(), |small| small.to_string()));
    Some(format!("as fractions modulo {modulus}: expected {expected}, found {found}"))
}

/// A setting under which the output would pass.
fn setting(terms: &Terms, difference: &Difference, output: &Path, answer: &Path) -> Result<Option<Proposal>> {
    let [found, expected] = &difference.tokens;
    // A tolerance that is set already is the statement's.
    let tolerances = if terms.tolerance.is_none() { &TOLERANCES[..] } else { &[] };
    for proposal in
        [Proposal::IgnoreCase].into_iter().chain(tolerances.iter().copied().map(Proposal::Tolerance))
    {
        let looser = proposal.applied_to(terms.clone());
        if compare::matches(found, expected, &looser, true)
            && !matches!(compare::compare(output, answer, &looser)?, Comparison::Different(_))
        {
            return Ok(Some(proposal));
        }
    }
    Ok(None)
}

/// Output that a buffer of the solution's own lost.
fn buffering(problem: &Problem, difference: &Difference) -> Option<String> {
    let code = OwnCode::of(problem);
    let is_lost =
        difference.tokens[0].is_empty() && code.uses(&["exit"]) && code.uses(&["BufWriter", "fastout"]);
    is_lost.then(|| {
        "the output stops short, and `process::exit` loses what is buffered: flush first, or return".into()
    })
}

/// The user's own part of a solution.
pub struct OwnCode {
    text: String,
    mentions: Mentions,
}

impl OwnCode {
    pub fn of(problem: &Problem) -> Self {
        let text = fs::read_to_string(&problem.solution).unwrap_or_default();
        let text = Document::parse(&text).map(|document| document.own).unwrap_or_default();
        let mentions = mentions::of(&syntax::lex(&text).unwrap_or_default());
        Self { text, mentions }
    }

    pub fn has_debug(&self) -> bool {
        self.text.contains("debug!")
    }

    pub fn uses(&self, words: &[&str]) -> bool {
        mentions::steps(&self.mentions).any(|step| words.contains(&step))
    }
}

/// For any verdict: much output, and much time, through the standard `println!`, which writes each line at once.
pub fn slow_printing(problem: &Problem, time: Duration, output: &Path) -> Option<String> {
    const SLOW: Duration = Duration::from_millis(50);
    const LARGE: u64 = 100_000;
    if time < SLOW || output.metadata().ok()?.len() < LARGE {
        return None;
    }
    let code = OwnCode::of(problem);
    let is_unbuffered =
        code.uses(&["println"]) && !code.uses(&["printing", "fastout", "stdio", "Writer", "BufWriter"]);
    let advice = "`use crate::printing::{print, println};` is many times as fast";
    is_unbuffered.then(|| format!("the standard `println!` makes a system call for each line; {advice}"))
}
