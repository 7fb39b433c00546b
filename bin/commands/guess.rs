//! Runs the reference for each `n`, prints the table, and looks for the rule in each column.

use crate::build::helpers;
use crate::guess::column::Column;
use crate::guess::rules;
use crate::judge::execute::{self, Run, Streams};
use crate::judge::referee::Referee;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::project::samples::samples;
use crate::system::process::{self, Excess, Limits};
use crate::system::program::Program;
use crate::system::{console, text};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::ops::RangeInclusive;
use std::time::Duration;

const MOST_VALUES: i64 = 5000;
const MOST_COLUMNS: usize = 32;
const LONGEST_OUTPUT: u64 = 1 << 16;
/// The least time that the reference gets for one `n`.
const PATIENCE: Duration = Duration::from_secs(2);
const ALONE: &str = "{n}";
const COUNTED: &str = r"1\n{n}";

pub fn guess(
    project: &Project,
    name: &str,
    range: RangeInclusive<i64>,
    template: Option<&str>,
) -> Result<bool> {
    let (first, last) = (*range.start(), *range.end());
    ensure!(
        last.checked_sub(first).is_some_and(|span| (0..MOST_VALUES).contains(&span)),
        "expected 1 to {MOST_VALUES} values of n, found {first} to {last}"
    );
    ensure!(
        template.is_none_or(|template| template.contains(ALONE)),
        "expected {ALONE} in the input, found {:?}",
        template.unwrap_or("")
    );
    let problem = Problem::load(project, name)?;
    let (referee, reference) =
        (Referee::new(project, &problem)?, helpers::required(project, &problem, "reference")?);
    ensure!(!referee.is_interactive(), "{name} is interactive, so it has no output to tabulate");
    referee.vet(&reference, "reference")?;
    let template = template.map_or_else(|| likely_input(&problem, &reference, first), Ok)?;

    let (mut outputs, progress) = (Vec::new(), console::progress((last - first + 1) as u64));
    for n in range {
        progress.set_message(format!("n = {n}"));
        let run = answer(&problem, &reference, template, n)?;
        if let Some(fault) = run.outcome.fault().filter(|_| !outputs.is_empty()) {
            let cause = if run.outcome.excess == Some(Excess::Time) {
                "is too slow".into()
            } else {
                format!("fails ({fault})")
            };
            progress.suspend(|| {
                console::note(format_args!(
                    "the reference {cause} at n = {n}; going on with the values so far"
                ))
            });
            break;
        }
        run.trust("reference").with_context(|| {
            format!("n = {n}, with the input '{template}'; FROM= and INPUT= change those")
        })?;
        outputs.push(String::from_utf8_lossy(&text::slice(&run.output, 0, LONGEST_OUTPUT)?).into_owned());
        progress.inc(1);
    }
    drop(progress);
    report(first, &Vec::from_iter(outputs.iter().map(|output| Vec::from_iter(output.split_whitespace()))))
}

fn answer(problem: &Problem, reference: &Program, template: &str, n: i64) -> Result<Run> {
    let (scratch, time) = (process::scratch()?, PATIENCE.max(problem.limits().time));
    let input = scratch.path().join("input");
    fs::write(
        &input,
        template.replace(r"\n", "\n").replace(ALONE, &n.to_string()).trim_end().to_string() + "\n",
    )?;
    execute::on_input(
        reference,
        &input,
        &problem.settings,
        Streams::Either,
        Limits { time, clock: time, ..problem.helper_limits() },
    )
}

/// `n` comes after a count of queries if it does so in the samples, or if the reference wants more.
fn likely_input(problem: &Problem, reference: &Program, first: i64) -> Result<&'static str> {
    let mut counted = Vec::new();
    for sample in samples(&problem.folder)?.iter().filter(|sample| sample.size() < LONGEST_OUTPUT) {
        let input = sample.input.as_deref().map(text::read_clean).transpose()?.unwrap_or_default();
        let mut tokens = input.split_whitespace();
        counted.push(
            tokens
                .next()
                .and_then(|count| count.parse().ok())
                .is_some_and(|count: usize| count > 0 && count == tokens.count()),
        );
    }
    let is_counted = match &counted[..] {
        [] => answer(problem, reference, ALONE, first.max(1))?.outcome.fault().is_some(),
        counted => !counted.contains(&false),
    };
    Ok(if is_counted { COUNTED } else { ALONE })
}

fn report(first: i64, rows: &[Vec<&str>]) -> Result<bool> {
    let (width, widest) =
        (rows.iter().map(Vec::len).min().unwrap_or(0).min(MOST_COLUMNS), rows.iter().map(Vec::len).max());
    ensure!(widest > Some(0), "the reference prints nothing");
    let columns = Vec::from_iter(
        (0..width).map(|place| Column::new(first, &Vec::from_iter(rows.iter().map(|row| row[place])))),
    );
    let (last, widths) = (
        first + rows.len() as i64 - 1,
        Vec::from_iter(
            columns.iter().map(|column| column.shown.iter().map(String::len).max().unwrap_or(0).min(40)),
        ),
    );
    let margin = first.to_string().len().max(last.to_string().len());
    console::line(format_args!("{:>margin$}  output", "n"));
    for (index, row) in rows.iter().enumerate() {
        let cells =
            columns.iter().zip(&widths).map(|(column, width)| format!("  {:width$}", column.shown[index]));
        let rest = String::from_iter(
            row[width..].iter().take(MOST_COLUMNS - width).map(|token| format!("  {token}")),
        );
        let more = if row.len() > MOST_COLUMNS { "  ..." } else { "" };
        console::line(
            format!("{:>margin$}{}{rest}{more}", first + index as i64, String::from_iter(cells)).trim_end(),
        );
    }
    for (number, column) in (1..).zip(&columns) {
        let label = if widest > Some(1) { format!("column {number}: ") } else { String::new() };
        if let Some(modulus) = column.modulus {
            console::line(format_args!("{label}fractions stand for their residues modulo {modulus}"));
        }
        console::line(match rules::simplest(column) {
            Some(rule) => format!("{label}{} (a guess, checked for n = {first} to {last})", rule.text),
            None => format!("{label}no rule for n = {first} to {last}"),
        });
    }
    if widest > Some(width) {
        console::line(format_args!("no rule was sought past column {width}"));
    }
    Ok(true)
}
