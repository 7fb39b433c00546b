//! Formulas as one would type them.

use std::fmt::Display;

pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

pub fn indented(code: &str) -> String {
    code.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") }).collect()
}

/// A sum, from each term's coefficient and its other factor.
pub fn sum(terms: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    let mut text = String::new();
    for (coefficient, factor) in terms {
        let coefficient = coefficient.to_string();
        let size = coefficient.trim_start_matches('-');
        text += match (size.len() < coefficient.len(), text.is_empty()) {
            _ if size == "0" => continue,
            (false, true) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (true, false) => " - ",
        };
        text += &match (size, factor.to_string().as_str()) {
            (size, "" | "1") | ("1", size) => size.to_string(),
            (size, factor) => format!("{size}*{factor}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// The sum of the terms, each of which may be a sum, times its factor.
pub fn sum_of_multiples(terms: impl IntoIterator<Item = (String, impl Display)>) -> String {
    sum(terms.into_iter().map(|(multiple, factor)| (bracketed(&multiple), factor)))
}

pub fn bracketed(formula: &str) -> String {
    if formula.contains(' ') { format!("({formula})") } else { formula.into() }
}

pub fn power(variable: &str, degree: usize) -> String {
    match degree {
        0 => String::new(),
        1 => variable.into(),
        2 => format!("{variable}*{variable}"),
        _ => format!("{variable}.pow({degree})"),
    }
}

/// In `n`, from the coefficients with the highest first.
pub fn polynomial(coefficients: &[i128]) -> String {
    sum(coefficients.iter().zip((0..coefficients.len()).rev().map(|degree| power("n", degree))))
}

/// What follows the name of a family.
pub fn modulo(modulus: Option<u64>) -> String {
    modulus.map_or(String::new(), |modulus| format!(" modulo {modulus}"))
}

/// A rule's words, in `k` for `n`.
pub fn in_k(text: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    let runs = letters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    runs.flat_map(|run| if run == ['n'] { &['k'] } else { run }).collect()
}

/// `a(1) = 1, a(2) = 1`.
pub fn start(first: i128, tokens: &[String]) -> String {
    listed((first..).zip(tokens).map(|(n, token)| format!("a({n}) = {token}")))
}
