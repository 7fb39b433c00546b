//! Tabulates the reference, looks for the rule in each column, and writes the rules as a program.

use crate::build::compile::{self, Mode};
use crate::guess::column::{Column, integer};
use crate::guess::grid::Grid;
use crate::guess::input::Template;
use crate::guess::program::{self, Plan};
use crate::guess::rule::Written;
use crate::guess::{display, search};
use crate::judge::tabulate::{MOST_COLUMNS, Oracle, Table};
use crate::library::sources::Library;
use crate::paste::survey::{Survey, Wishes};
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::{console, folders, parallel};
use anyhow::{Result, ensure};
use std::fs;
use std::ops::RangeInclusive;

const MOST_VALUES: i128 = 5000;
const LONGEST_SIDE: i128 = 100;
/// A program may give up on a value of this many digits, since a step on the way may be larger.
const DIGITS_AT_RISK: usize = 33;

pub fn guess(project: &Project, name: &str, range: RangeInclusive<i64>, typed: Option<&str>) -> Result<bool> {
    let (first, last) = (i128::from(*range.start()), i128::from(*range.end()));
    let template = typed.map(Template::new).transpose()?;
    let is_grid = template.as_ref().is_some_and(|template| template.parameters.len() == 2);
    let (most, named) = if is_grid { (LONGEST_SIDE, "a and b") } else { (MOST_VALUES, "n") };
    ensure!(
        (0..most).contains(&(last - first)),
        "expected 1 to {most} values of {named}, found {first} to {last}"
    );
    let path = project.root.join(format!("target/guess/{name}.rs"));
    let _ = fs::remove_file(&path);

    let problem = Problem::load(project, name)?;
    let oracle = Oracle::new(project, &problem)?;
    let template = template.map_or_else(|| oracle.likely_input(first), Ok)?;
    console::line(format_args!("the input is '{}'", template.typed));
    let table = oracle.tabulate(&template, first..=last)?;
    let width = table.width()?;
    let (query, is_counted) = oracle.query(&template, &table)?;
    let checked = table.extent();
    let plan = Plan { query: &query, is_counted, first, layout: &table.outputs[0], checked: &checked };
    let source = if is_grid {
        let grids = Vec::from_iter((0..width).map(|place| Grid {
            first,
            width: table.side,
            tokens: table.tokens(place),
        }));
        let rules = parallel::map(&grids, |grid| search::in_grid(grid).map(|rule| rule.written()));
        let rules = report(&table, rules, |place| display::grid(&grids[place]));
        rules.map(|rules| program::write(&plan, &rules))
    } else {
        let columns = Vec::from_iter((0..width).map(|place| Column::new(first, table.tokens(place))));
        let moduli = show_lines(&table, &columns);
        let rules = parallel::map(&columns, |column| search::in_column(column).map(|rule| rule.written()));
        let rules = report(&table, rules, |place| {
            moduli[place].inspect(|modulus| {
                console::line(format_args!(
                    "{}the fractions in brackets have those residues modulo {modulus}",
                    table.label(place)
                ))
            });
        });
        rules.map(|rules| program::write(&plan, &rules))
    };
    match source {
        None => {}
        Some(None) => console::line("no program was written, since a parameter is only part of a token"),
        Some(Some(source)) => {
            let text = approved(project, &oracle, &plan, &table, &source)?;
            folders::write_whole(&path, text.as_bytes())?;
            console::line(format_args!("wrote {}, and ran it on the table", project.shown(&path)));
        }
    }
    Ok(true)
}

/// Returns each column's modulus, where its values stand for fractions.
fn show_lines(table: &Table, columns: &[Column]) -> Vec<Option<u64>> {
    let (cells, moduli): (Vec<_>, Vec<_>) = columns.iter().map(display::annotated).unzip();
    let row = |(index, output): (usize, &String)| {
        let mut row = Vec::from_iter(cells.iter().map(|column| column[index].clone()));
        row.extend(
            output.split_whitespace().skip(row.len()).take(MOST_COLUMNS + 1 - row.len()).map(String::from),
        );
        row.iter_mut().skip(MOST_COLUMNS).for_each(|cell| *cell = "...".into());
        row
    };
    display::lines("n", table.first, &Vec::from_iter(table.outputs.iter().enumerate().map(row)));
    moduli
}

/// Prints each column's rule after what `introduce` says of it. Returns them if they cover the output.
fn report(table: &Table, rules: Vec<Option<Written>>, introduce: impl Fn(usize)) -> Option<Vec<Written>> {
    let extent = table.extent();
    for (place, rule) in rules.iter().enumerate() {
        introduce(place);
        let label = table.label(place);
        let Some(rule) = rule else {
            console::line(format_args!("{label}no rule for {extent}; {}", table.outlook()));
            continue;
        };
        let mut lines = rule.text.lines();
        console::line(format_args!("{label}{} (a guess, checked for {extent})", lines.next().unwrap_or("")));
        lines.for_each(console::line);
    }
    if let Some(cause) = table.raggedness(rules.len()) {
        console::line(format_args!("no rule was sought past column {}: {cause}", rules.len()));
        return None;
    }
    rules.into_iter().collect()
}

/// The source with its blocks, once it has printed what the reference did.
fn approved(project: &Project, oracle: &Oracle, plan: &Plan, table: &Table, source: &str) -> Result<String> {
    let problem = &Problem { name: format!("{}.guess", oracle.problem.name), ..oracle.problem.clone() };
    let library = Library::new(project, Some(problem.judge))?;
    let text = Survey::of(&library, problem, source, &Wishes::default())?.whole()?;
    drop(library);
    let program = compile::submission(project, problem, text.as_bytes(), Mode::Checked)?.program;

    let is_safe = |token: &str| {
        token.split('/').all(|part| {
            part.len() < DIGITS_AT_RISK || integer(&part[..1]).is_none() && !part.starts_with('-')
        })
    };
    let mut cases = Vec::from_iter(table.places.iter().zip(&table.outputs));
    let all = cases.len();
    cases.retain(|(_, output)| output.split_whitespace().all(is_safe));
    let count = if plan.is_counted { format!("{}\n", cases.len()) } else { String::new() };
    let queries = String::from_iter(cases.iter().map(|(place, _)| plan.query.filled(place)));
    let printed = oracle.output_of(&program, &(count + &queries))?;
    let expected = cases.iter().flat_map(|(_, output)| output.split_whitespace());
    ensure!(
        printed.split_whitespace().eq(expected),
        "the rule's program differs from the table, so it was not written"
    );
    if cases.len() < all {
        console::line(format_args!(
            "{} values are near or past 128 bits, where the program ends with an error",
            all - cases.len()
        ));
    }
    Ok(text)
}
