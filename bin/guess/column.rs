//! One place in the output, for each `n` in turn.

use crate::guess::residues;

pub struct Column {
    pub first_n: i64,
    pub printed: Vec<String>,
    /// As printed, but with the residues of small fractions as those.
    pub shown: Vec<String>,
    /// The modulus of such residues.
    pub modulus: Option<u64>,
}

impl Column {
    pub fn new(first_n: i64, tokens: &[&str]) -> Self {
        let printed = Vec::from_iter(tokens.iter().map(|token| token.to_string()));
        let (mut shown, found) = (printed.clone(), residues::as_fractions(tokens));
        for (token, fraction) in shown.iter_mut().zip(found.iter().flat_map(|(_, fractions)| fractions)) {
            *token = fraction.map_or(token.clone(), |fraction| fraction.to_string());
        }
        Self { first_n, printed, shown, modulus: found.map(|(modulus, _)| modulus) }
    }
}

/// The numerator and denominator of a number of any length. Leading zeros make a token text.
pub fn parts(token: &str) -> Option<(&str, &str)> {
    let (above, below) = token.split_once('/').unwrap_or((token, "1"));
    let is_natural = |digits: &str| {
        digits.starts_with(|first| first != '0') && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    ((above == "0" || is_natural(above.strip_prefix('-').unwrap_or(above))) && is_natural(below))
        .then_some((above, below))
}
