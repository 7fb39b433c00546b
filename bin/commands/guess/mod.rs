//! Tabulates the reference, looks for the rule in each column, and writes the rules as a program.

mod approval;
mod report;

use crate::guess::{Guesser, InputTemplate, Moduli, Oracle, Pace, Plan, Rule, program};
use crate::project::{Problem, Project};
use crate::system::{console, folders, typed};
use anyhow::{Result, ensure};
use std::fs;

const MOST_VALUES: i128 = 5000;
const LONGEST_SIDE: i128 = 100;
const USUAL_LAST: i64 = 40;

#[derive(clap::Args)]
pub struct GuessOptions {
    /// The first n
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    from: i64,
    /// The last n. Without it, the table starts with about 40 values and grows while there is no rule
    #[arg(long, allow_negative_numbers = true)]
    to: Option<i64>,
    /// The reference's input, with {n}, or {a} and {b}, for the numbers and \n for a line break
    #[arg(long, allow_hyphen_values = true)]
    input: Option<String>,
    /// The prime that the answers are taken modulo, or 0 for none
    #[arg(long = "mod")]
    modulus: Option<u64>,
}

pub fn guess(project: &Project, name: &str, options: &GuessOptions) -> Result<bool> {
    let template = options.input.as_deref().map(InputTemplate::new).transpose()?;
    let side = side(options, template.as_ref())?;
    Moduli::check(options.modulus)?;
    let path = project.root.join(format!("target/guess/{name}.rs"));
    let _ = fs::remove_file(&path);

    let problem = Problem::load(project, name)?;
    let first = options.from.into();
    let oracle = Oracle::new(project, &problem, template, first)?;
    say!("the input is '{}'", oracle.template.typed);
    let moduli = Moduli::new(options.modulus, &oracle.source);
    let mut guesser = Guesser::new(&oracle, oracle.template.parameters, first, moduli);
    tabulate(&mut guesser, side, &oracle.template)?;
    let shown = guesser.table.side;
    let width = guesser.table.width()?;
    guesser.samples = oracle.queries(width)?;
    let guesses = guesser.settle(width, options.to.is_none() && shown == side)?;
    let rules: Option<Vec<&Rule>> = guesses.iter().map(|guess| guess.rule.as_ref()).collect();
    let raggedness = guesser.table.raggedness(width);
    let rules = rules.filter(|_| raggedness.is_none());
    rules.iter().try_for_each(|rules| guesser.reach_down(rules))?;

    report::print(&guesser, &guesses, shown);
    if let Some(cause) = raggedness {
        say!("no rule was sought past column {width}: {cause}");
    }
    let Some(rules) = rules else { return Ok(true) };
    if let Some(modulus) = guesser.modulus_in_doubt(&guesses) {
        let [with, without] = [modulus, 0].map(|it| typed::variable(&format!("MOD={it}")));
        say!(
            "no program was written: the reference names {modulus}, which no value reaches; give {with}, or {without} for none"
        );
        return Ok(true);
    }
    let layout = guesser.table.rows().next().map_or("", |(_, output)| output);
    let checked = guesser.table.extent();
    let plan = Plan {
        query: &oracle.query,
        is_counted: oracle.is_counted(),
        least: guesser.least,
        layout,
        checked: &checked,
    };
    let Some(source) = program::write(&plan, &rules) else {
        console::line("no program was written, since a parameter is only part of a token");
        return Ok(true);
    };
    let text = approval::approved(project, &problem, &oracle, &guesser, &source)?;
    folders::write_whole(&path, text.as_bytes())?;
    say!("wrote {}, and ran it on the table", project.shown(&path));
    Ok(true)
}

/// How many values each parameter takes in the first table.
fn side(options: &GuessOptions, template: Option<&InputTemplate>) -> Result<usize> {
    let GuessOptions { from, to, .. } = *options;
    let to = to.unwrap_or(if from > USUAL_LAST { from.saturating_add(USUAL_LAST - 1) } else { USUAL_LAST });
    let is_grid = template.is_some_and(|template| template.parameters.len() == 2);
    let (most, named) = if is_grid { (LONGEST_SIDE, "a and b") } else { (MOST_VALUES, "n") };
    let side = i128::from(to) - i128::from(from) + 1;
    ensure!((1..=most).contains(&side), "expected 1 to {most} values of {named}, found {from} to {to}");
    Ok(side as usize)
}

/// A reference that fails ends the table there. It is an error only if that leaves none.
fn tabulate(guesser: &mut Guesser, side: usize, template: &InputTemplate) -> Result<()> {
    let Some((place, fault)) = guesser.tabulate(side, Pace::Patient)? else { return Ok(()) };
    let here = guesser.table.named(&place);
    if guesser.table.side == 0 {
        let variables = ["FROM=", "INPUT="].map(typed::variable).join(" and ");
        let place = format!("{here}, with the input '{}'; {variables} change those", template.typed);
        return Err(fault.error.context(place));
    }
    note!("the reference {} at {here}; going on with the values so far", fault.cause);
    Ok(())
}
