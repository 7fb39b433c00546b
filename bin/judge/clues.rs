//! Likely causes of a wrong answer, where it has the marks of one.

use crate::guess::residues;
use crate::judge::compare::{self, Comparison, Difference};
use crate::library::{mentions, syntax};
use crate::paste::document::Document;
use crate::project::problem::Problem;
use crate::project::settings::{self, Settings};
use anyhow::Result;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;

const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3];

pub fn clues(
    problem: &Problem,
    difference: &Difference,
    output: &Path,
    answer: &Path,
) -> Result<Vec<String>> {
    let found = [
        setting(problem, difference, output, answer)?,
        buffering(problem, difference, output, answer)?,
        fractions(difference),
    ];
    Ok(found.into_iter().flatten().collect())
}

/// Whether the two numbers are large, or differ in sign, as after an overflow.
pub fn may_be_overflow(difference: &Difference) -> bool {
    let numbers = difference.tokens.each_ref().map(|token| str::from_utf8(token).ok()?.parse::<i128>().ok());
    let [Some(found), Some(expected)] = numbers else { return false };
    found.unsigned_abs().max(expected.unsigned_abs()) >= 1 << 20 || (found < 0) != (expected < 0)
}

/// The small fractions that two residues stand for.
fn fractions(difference: &Difference) -> Option<String> {
    let [found, expected] = difference.tokens.each_ref().map(|token| str::from_utf8(token).unwrap_or(""));
    let (modulus, fractions) = residues::as_fractions(&[expected, found])?;
    let [expected, found] =
        [0, 1].map(|index| fractions[index].map_or("no small fraction".into(), |small| small.to_string()));
    Some(format!("as fractions modulo {modulus}: expected {expected}, found {found}"))
}

/// A setting under which the output would pass.
fn setting(
    problem: &Problem,
    difference: &Difference,
    output: &Path,
    answer: &Path,
) -> Result<Option<String>> {
    let (own, [found, expected]) = (&problem.settings, &difference.tokens);
    let caseless = ("ignore_case = true".to_string(), Settings { ignore_case: Some(true), ..own.clone() });
    let looser = |tolerance: f64| {
        (format!("tolerance = {tolerance:e}"), Settings { tolerance: Some(tolerance), ..own.clone() })
    };
    // A tolerance that is set already is the statement's.
    for (line, settings) in
        [caseless].into_iter().chain(TOLERANCES.map(looser).into_iter().filter(|_| own.tolerance.is_none()))
    {
        if compare::matches(found, expected, &settings, true)
            && !matches!(compare::compare(output, answer, &settings)?, Comparison::Different(_))
        {
            return Ok(Some(format!(
                "if the statement allows it, `{line}` in {} would accept this",
                settings::FILE
            )));
        }
    }
    Ok(None)
}

/// Output that a buffer of the solution's own lost, or held back.
fn buffering(
    problem: &Problem,
    difference: &Difference,
    output: &Path,
    answer: &Path,
) -> Result<Option<String>> {
    let text = fs::read_to_string(&problem.solution).unwrap_or_default();
    let own = Document::parse(&text).map(|document| document.own).unwrap_or_default();
    let mentions = mentions::of(&syntax::lex(&own).unwrap_or_default());
    syntax::forget_sources();
    let uses = |words: &[&str]| mentions::steps(&mentions).any(|step| words.contains(&step));
    if difference.tokens[0].is_empty()
        && uses(&["exit"])
        && uses(&["stdio", "BufWriter", "fastout", "create"])
    {
        return Ok(Some(
            "the output stops short, and `process::exit` loses what is buffered: flush first, or return"
                .into(),
        ));
    }
    let is_mixed = uses(&["println", "print"])
        && !uses(&["printing", "fastout"])
        && uses(&["stdio", "Writer", "BufWriter"]);
    Ok((is_mixed && byte_counts(output)? == byte_counts(answer)?)
        .then(|| "all is there, but out of order: the standard `println!` goes around the buffer, so use one or the other".into()))
}

/// How often each byte stands in a file, blanks apart.
fn byte_counts(path: &Path) -> Result<Vec<u64>> {
    let mut counts = vec![0; 256];
    for byte in BufReader::new(File::open(path)?).bytes() {
        counts[usize::from(byte?)] += 1;
    }
    Ok(counts.split_off(usize::from(b'!')))
}
