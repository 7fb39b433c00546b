//! One place in the output, for each `n` in turn.

use crate::snippets::fraction::Fraction;
use std::collections::BTreeMap;

#[derive(Clone)]
pub struct Column {
    pub first: i128,
    pub tokens: Vec<String>,
    /// Whether it lists places. Each stands for the gap before it too, so fewer of them will do.
    pub is_list: bool,
    /// The prime that its values are taken to be residues of.
    pub modulus: Option<u64>,
}

impl Column {
    pub fn new(first: i128, tokens: impl IntoIterator<Item = impl ToString>) -> Self {
        let tokens = tokens.into_iter().map(|token| token.to_string()).collect();
        Self { first, tokens, is_list: false, modulus: None }
    }

    pub fn of_places(first: i128, places: impl IntoIterator<Item = i128>) -> Self {
        Self { is_list: true, ..Self::new(first, places) }
    }

    pub(crate) fn len(&self) -> usize {
        self.tokens.len()
    }

    /// The first `n` past the table.
    pub fn end(&self) -> i128 {
        self.first + self.len() as i128
    }

    /// How many values may go into finding a rule.
    pub fn budget(&self) -> usize {
        /// A place this far out is hard to hit by chance.
        const FAR: i128 = 128;
        let reaches_far = self.tokens.last().and_then(|last| integer(last)).is_some_and(|last| last >= FAR);
        let fewest_predicted = match (self.is_list, reaches_far) {
            (true, true) => 2,
            (true, false) => 4,
            (false, _) => 8,
        };
        (self.len() / 2).min(self.len().saturating_sub(fewest_predicted))
    }

    pub fn part(&self, places: std::ops::Range<usize>) -> Self {
        Self { first: self.first + places.start as i128, tokens: self.tokens[places].to_vec(), ..*self }
    }

    pub fn integers(&self) -> Option<Vec<i128>> {
        self.tokens.iter().map(|token| integer(token)).collect()
    }

    /// The first values, as far as they are fractions, or residues of small ones.
    pub fn fractions(&self) -> Vec<Fraction> {
        let small = |token: &String| Fraction::from_residue(token.parse().ok()?, self.modulus?);
        let meant = |token: &String| if self.modulus.is_some() { small(token) } else { fraction(token) };
        self.tokens.iter().map_while(meant).collect()
    }

    pub fn follows(&self, value: impl Fn(i128) -> Option<String>) -> bool {
        self.cells().all(|(n, token)| value(n).as_ref() == Some(token))
    }

    pub fn cells(&self) -> impl Iterator<Item = (i128, &String)> {
        (self.first..).zip(&self.tokens)
    }
}

/// How often each value stands among them.
pub fn counts<T: Ord>(values: &[T]) -> BTreeMap<&T, usize> {
    let mut counts = BTreeMap::new();
    values.iter().for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The rarer and the commoner value, where there are just two.
pub fn rare_and_common(tokens: &[String]) -> Option<[&String; 2]> {
    let mut counted = Vec::from_iter(counts(tokens));
    counted.sort_by_key(|(_, count)| *count);
    let [(rare, _), (common, _)] = counted[..] else { return None };
    Some([rare, common])
}

/// In bits, how unlikely the values from `start` on would be if each were drawn from among them all.
pub fn surprise<T: Ord>(values: &[T], start: usize) -> f64 {
    let counts = counts(values);
    values.iter().skip(start).map(|value| (values.len() as f64 / counts[value] as f64).log2()).sum()
}

/// The numerator and denominator of a number of any length. Leading zeros make a token text.
pub fn parts(token: &str) -> Option<(&str, &str)> {
    let (above, below) = token.split_once('/').unwrap_or((token, "1"));
    let is_natural = |digits: &str| {
        digits.starts_with(|first| first != '0') && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_integer = above == "0" || is_natural(above.strip_prefix('-').unwrap_or(above));
    (is_integer && is_natural(below)).then_some((above, below))
}

pub fn integer(token: &str) -> Option<i128> {
    parts(token).and(token.parse().ok())
}

pub fn fraction(token: &str) -> Option<Fraction> {
    let (above, below) = parts(token)?;
    Fraction::from(above.parse::<i128>().ok()?).checked_div(below.parse::<i128>().ok()?.into())
}
