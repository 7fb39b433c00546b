//! Fits a linear recurrence, over the rationals or modulo a usual prime.
//!
//! Fractions would overflow on the way to "no rule", so even a rational rule is found modulo two
//! primes, put together from those, and then held to two more.

use crate::guess::column::{Column, parts};
use crate::guess::rules::{Rule, budget, sum};
use crate::snippets::field::dot;
use crate::snippets::fraction::Fraction;
use crate::snippets::modular::Mod;
use crate::snippets::recurrence::shortest_recurrence;

const FINDING: [u32; 2] = [1_073_741_789, 1_073_741_783];
const CHECKING: [u32; 2] = [1_073_741_741, 1_073_741_723];

pub fn rules(column: &Column) -> impl Iterator<Item = Rule> {
    [rational(column), modular::<1_000_000_007>(column), modular::<998_244_353>(column)].into_iter().flatten()
}

fn residues<const P: u32>(tokens: &[String]) -> Option<Vec<Mod<P>>> {
    let integer = |text: &str| {
        let size = text
            .bytes()
            .filter(u8::is_ascii_digit)
            .fold(Mod::new(0), |sum, digit| sum * Mod::new(10) + Mod::from(digit - b'0'));
        if text.starts_with('-') { -size } else { size }
    };
    let residue = |token: &String| {
        parts(token)
            .filter(|(_, below)| integer(below).value() > 0)
            .map(|(above, below)| integer(above) / integer(below))
    };
    tokens.iter().map(residue).collect()
}

fn shortest<const P: u32>(tokens: &[String]) -> Option<Vec<Mod<P>>> {
    Some(shortest_recurrence(&residues::<P>(tokens)?))
        .filter(|rule| !rule.is_empty() && 2 * rule.len() <= budget(tokens.len()))
}

fn holds<const P: u32>(rule: &[String], tokens: &[String]) -> Option<bool> {
    let (rule, terms) = (residues::<P>(rule)?, residues::<P>(tokens)?);
    Some((rule.len()..terms.len()).all(|index| dot(&rule, terms[..index].iter().rev()) == terms[index]))
}

fn rational(column: &Column) -> Option<Rule> {
    let values = &column.shown;
    let (first, second) = (shortest::<{ FINDING[0] }>(values)?, shortest::<{ FINDING[1] }>(values)?);
    let [p, q] = FINDING.map(u64::from);
    let coefficient = |(first, second): (&Mod<_>, &Mod<_>)| {
        let laps: Mod<{ FINDING[1] }> = (*second - Mod::from(first.value())) / Mod::new(p);
        Some(
            Fraction::from_residue(u64::from(first.value()) + p * u64::from(laps.value()), p * q)?
                .to_string(),
        )
    };
    let rule: Vec<String> = first.iter().zip(&second).map(coefficient).collect::<Option<_>>()?;
    let is_true = first.len() == second.len()
        && holds::<{ CHECKING[0] }>(&rule, values)?
        && holds::<{ CHECKING[1] }>(&rule, values)?;
    is_true.then(|| spell(column, rule, ""))
}

fn modular<const P: u32>(column: &Column) -> Option<Rule> {
    let is_residue = |token: &String| token.parse().is_ok_and(|number: u32| number < P);
    if !column.printed.iter().all(is_residue) || column.modulus.is_some_and(|modulus| modulus != u64::from(P))
    {
        return None;
    }
    let coefficient = |residue: Mod<P>| {
        Fraction::from_residue(residue.value().into(), P.into())
            .map_or(residue.to_string(), |small| small.to_string())
    };
    Some(spell(
        column,
        shortest::<P>(&column.printed)?.into_iter().map(coefficient).collect(),
        &format!(" modulo {P}"),
    ))
}

fn spell(column: &Column, rule: Vec<String>, modulus: &str) -> Rule {
    let start = Vec::from_iter(
        (column.first_n..).zip(&column.shown[..rule.len()]).map(|(n, value)| format!("a({n}) = {value}")),
    );
    let formula = sum(rule.into_iter().zip((1..).map(|back| format!("a(n-{back})"))));
    Rule {
        text: format!("recurrence{modulus}: a(n) = {formula}, from {}", start.join(", ")),
        used: 2 * start.len(),
    }
}
