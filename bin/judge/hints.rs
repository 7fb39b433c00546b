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
/// No statement shows a longer answer.
const LONGEST_SAMPLE: u64 = 4096;

/// The finding for an output that differs from the answer, with its hints.
pub fn wrong_answer(
    problem: &Problem,
    terms: &Terms,
    difference: Difference,
    output: &Path,
    answer: &Path,
) -> Result<Finding> {
    let mut proposal = setting(terms, &difference, output, answer)?;
    let advise = |proposal| {
        format!("if the statement allows it, `{proposal}` in {} would accept this", settings::FILE)
    };
    let mut cause = proposal.map(advise).or(buffering(problem, &difference));
    if cause.is_none()
        && answer.metadata()?.len() <= LONGEST_SAMPLE
        && may_be_another_answer(&difference, output, answer)?
    {
        proposal = Some(Proposal::AnyAnswer);
        cause = Some(format!(
            "if several answers are right, set `{}` in {}, or write samples/{}/checker.rs",
            Proposal::AnyAnswer,
            settings::FILE,
            problem.name
        ));
    }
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

/// Whether the line that differs has the shape of the answer's. One number looks computed rather than
/// chosen, unless it follows a "yes", or the lines only stand in another order.
fn may_be_another_answer(difference: &Difference, output: &Path, answer: &Path) -> Result<bool> {
    let read =
        |path| text::slice(path, 0, 2 * LONGEST_SAMPLE).map(|it| String::from_utf8_lossy(&it).to_lowercase());
    let texts = [read(output)?, read(answer)?];
    let [mut found, mut expected] =
        texts.each_ref().map(|it| Vec::from_iter(it.trim_end().lines().map(str::trim)));
    let [given, wanted] = difference.lines.map(|line| line as usize - 1);
    let follows_yes = matches!(expected.get(wanted.wrapping_sub(1)), Some(&("yes" | "possible")));
    let [given, wanted] = [found.get(given), expected.get(wanted)].map(|line| shape(line.unwrap_or(&"")));
    found.sort_unstable();
    expected.sort_unstable();
    let is_ruling =
        |token: &Vec<u8>| ["yes", "no", "-1"].iter().any(|it| token.eq_ignore_ascii_case(it.as_bytes()));
    let has_choice = wanted != [None] || follows_yes || found == expected;
    Ok(given == wanted && !wanted.is_empty() && has_choice && !difference.tokens.iter().any(is_ruling))
}

/// An entry for each token of a line. Only a lone word or string of bits has its length there.
fn shape(line: &str) -> Vec<Option<usize>> {
    let is_bits = |token: &str| token.len() > 2 && token.bytes().all(|byte| b"01".contains(&byte));
    let length = |token: &str| (token.parse::<f64>().is_err() || is_bits(token)).then_some(token.len());
    let lengths = Vec::from_iter(line.split_whitespace().map(length));
    if lengths.len() > 1 { vec![None; lengths.len()] } else { lengths }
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
        mentions::uses(&self.mentions, words)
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
    let is_ours = mentions::steps(&code.mentions).any(|step| step == "printing");
    let is_unbuffered =
        code.uses(&["println"]) && !is_ours && !code.uses(&["fastout", "streams", "Writer", "BufWriter"]);
    let advice = "`use crate::printing::{print, println};` is many times as fast";
    is_unbuffered.then(|| format!("the standard `println!` makes a system call for each line; {advice}"))
}
