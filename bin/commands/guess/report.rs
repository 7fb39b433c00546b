//! Shows the table, each column's rule, and where that was tried.

use crate::guess::families::exceptions;
use crate::guess::guesser::table::MOST_COLUMNS;
use crate::guess::{Guess, Guesser, Rule, display};
use crate::system::{console, typed};
use std::collections::BTreeSet;

/// Only the first `shown` values of each parameter are drawn.
pub fn print(guesser: &Guesser, guesses: &[Guess], shown: usize) {
    let table = &guesser.table;
    let moduli = if table.is_grid() { Vec::new() } else { show_lines(guesser, guesses, shown) };
    let extent = table.extent();
    for (column, guess) in guesses.iter().enumerate() {
        let label = table.label(column);
        if table.is_grid() {
            display::grid(&table.grid(column, None).corner(shown, shown));
        } else if let Some(modulus) = moduli[column] {
            say!("{label}the fractions in brackets have those residues modulo {modulus}");
        }
        let Some(rule) = &guess.rule else {
            show_lack(guesser, column, guess);
            continue;
        };
        let mut lines = rule.text.lines();
        say!("{label}{} (a guess, checked for {extent})", lines.next().unwrap_or(""));
        lines.for_each(console::line);
        say!("{label}{}", trials(guesser, rule));
    }
}

/// Returns each column's modulus, where its values stand for fractions.
fn show_lines(guesser: &Guesser, guesses: &[Guess], shown: usize) -> Vec<Option<u64>> {
    let table = &guesser.table;
    let annotate = |(column, guess): (usize, &Guess)| {
        let mut moduli =
            if guess.rule.is_some() { Vec::from_iter(guess.modulus) } else { guesser.moduli.likely() };
        if moduli.iter().any(|modulus| guesser.moduli.named.contains(modulus)) {
            moduli.retain(|modulus| guesser.moduli.named.contains(modulus));
        }
        display::annotated(&table.column(column, None).part(0..shown), &moduli)
    };
    let (cells, moduli): (Vec<_>, Vec<_>) = guesses.iter().enumerate().map(annotate).unzip();
    let row = |(index, output): (usize, &String)| {
        let mut row = Vec::from_iter(cells.iter().map(|column| column[index].clone()));
        row.extend(
            output.split_whitespace().skip(row.len()).take(MOST_COLUMNS + 1 - row.len()).map(String::from),
        );
        row.iter_mut().skip(MOST_COLUMNS).for_each(|cell| *cell = "...".into());
        row
    };
    let outputs = table.rows().take(shown).map(|(_, output)| output);
    display::lines("n", table.first, &Vec::from_iter(outputs.enumerate().map(row)));
    moduli
}

fn show_lack(guesser: &Guesser, column: usize, guess: &Guess) {
    let table = &guesser.table;
    let longer = typed::variable(&format!("TO={}", table.end() + table.side as i128 - 1));
    let advice = if guesser.is_at_fault { String::new() } else { format!("; {longer} may show one") };
    say!("{}no rule for {}{advice}", table.label(column), table.extent());
    let nearest = if table.is_grid() { None } else { exceptions::nearest(&table.column(column, None)) };
    for hint in nearest.map(|nearest| format!("nearly {nearest}")).iter().chain(&guess.refuted) {
        say!("  {hint}");
    }
}

/// Where the rule has held outside the table.
fn trials(guesser: &Guesser, rule: &Rule) -> String {
    let table = &guesser.table;
    let mut samples = BTreeSet::new();
    let mut places = BTreeSet::new();
    for fact in guesser.facts().filter(|fact| rule.at_pair(fact.place).is_some()) {
        samples.extend(fact.sample);
        if !table.holds(&fact.place) {
            places.insert((fact.place.into_iter().max(), fact.place));
        }
    }
    let count = |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let beyond = match places.last() {
        Some((_, largest)) => format!(
            "right at {} outside the table, up to {}",
            count(places.len(), "place"),
            table.named(largest)
        ),
        None => "not tried outside the table, where the reference or the rule gave no answer".into(),
    };
    if samples.is_empty() { beyond } else { format!("{beyond}; right on {}", count(samples.len(), "sample")) }
}
