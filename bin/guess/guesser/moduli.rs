//! The modulus that a column is under: the one that the user gives, that its values show, or that the
//! reference names.

use crate::judge::residues::MODULI;
use crate::snippets::montgomery::gcd;
use crate::snippets::primes::is_prime;
use anyhow::{Result, ensure};

/// The snippets' `Mod` takes primes below this.
const BOUND: u64 = 1 << 30;
/// A smaller number in a source is seldom a contest's modulus.
const LEAST_NAMED: u64 = 10_000;
/// Values that all stay below a modulus by this factor show nothing of it.
const MARGIN: u64 = 1000;

#[derive(Default)]
pub struct Moduli {
    /// What the user gave: a prime, or 0 for none.
    given: Option<u64>,
    pub named: Vec<u64>,
}

fn is_usable(modulus: u64) -> bool {
    modulus < BOUND && is_prime(modulus)
}

impl Moduli {
    pub fn check(given: Option<u64>) -> Result<()> {
        let modulus = given.unwrap_or(0);
        ensure!(
            modulus == 0 || is_usable(modulus),
            "expected a prime modulus below 2^30, or 0, found {modulus}"
        );
        Ok(())
    }

    pub fn new(given: Option<u64>, source: &str) -> Self {
        Self { given, named: if given.is_some() { Vec::new() } else { named_in(source) } }
    }

    /// Those that a column might be under, before any is known.
    pub fn likely(&self) -> Vec<u64> {
        let mut likely = match self.given {
            Some(given) => vec![given],
            None => [&self.named[..], &MODULI].concat(),
        };
        likely.retain(|&modulus| is_usable(modulus));
        likely.sort();
        likely.dedup();
        likely
    }

    /// Those to seek a rule under, for a column with these values. `shown` is one that a failed rule showed.
    pub fn to_try(&self, values: &[Option<i128>], shown: Option<u64>) -> Vec<Option<u64>> {
        let has_all =
            |modulus: &u64| values.iter().all(|it| it.is_some_and(|it| (0..(*modulus).into()).contains(&it)));
        if let Some(known) = self.given.or(shown) {
            return vec![Some(known).filter(has_all)];
        }
        let is_neared = |modulus: &u64| values.iter().flatten().any(|&it| it > (modulus / MARGIN).into());
        let fitting = self.likely().into_iter().filter(has_all).filter(is_neared);
        [None].into_iter().chain(fitting.map(Some)).collect()
    }

    /// The modulus under which each of a rule's wrong values becomes the right one beside it.
    pub fn mending(&self, misses: &[(i128, i128)]) -> Option<u64> {
        if self.given.is_some() {
            return None;
        }
        let differences = misses.iter().filter_map(|(ours, right)| u64::try_from(ours.abs_diff(*right)).ok());
        let shared = Some(differences.fold(0, gcd)).filter(|&it| it >= LEAST_NAMED && is_usable(it));
        let mends =
            |modulus: &u64| misses.iter().all(|(ours, right)| ours.rem_euclid((*modulus).into()) == *right);
        self.likely().into_iter().chain(shared).find(mends)
    }
}

/// The large primes in a source, and any large number that follows a `%` or is called a modulus.
fn named_in(source: &str) -> Vec<u64> {
    let mut named = Vec::new();
    for line in source.lines() {
        let line = line.to_ascii_lowercase().replace([' ', '\t', '_', '\'', '(', ')'], "");
        let line = ["10**", "10^"].iter().fold(line, |line, power| line.replace(power, "1e"));
        let mut start = 0;
        while let Some(offset) = line[start..].find(|letter: char| letter.is_ascii_digit()) {
            let (before, rest) = line.split_at(start + offset);
            let (number, length) = number_at(rest);
            let is_called_so = before.ends_with('%') || before.contains("mod") && before.ends_with('=');
            named.extend(number.filter(|&it| it >= LEAST_NAMED && (is_called_so || is_prime(it))));
            start += offset + length;
        }
    }
    named
}

/// The number that the text starts with, such as `998244353` or `1e9+7`, and its length.
fn number_at(text: &str) -> (Option<u64>, usize) {
    let digits = |from: usize| {
        let end = from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
        (text[from..end].parse::<u64>().ok(), end)
    };
    let (base, end) = digits(0);
    if !text[end..].starts_with('e') {
        return (base, end);
    }
    let (exponent, end) = digits(end + 1);
    let (addend, end) = if text[end..].starts_with('+') { digits(end + 1) } else { (Some(0), end) };
    let sum = || 10u64.checked_pow(exponent?.try_into().ok()?)?.checked_mul(base?)?.checked_add(addend?);
    (sum(), end)
}
