//! Picks the simplest rule that has earned some trust.

use crate::guess::column::Column;
use crate::guess::{polynomial, recurrence};

const FEWEST_PREDICTED: usize = 8;

/// A rule that fits to the end of the table.
pub struct Rule {
    pub text: String,
    /// How many values it took to find. It predicted the others.
    pub used: usize,
}

/// How many of so many values may go into finding a rule.
pub fn budget(values: usize) -> usize {
    (values / 2).min(values.saturating_sub(FEWEST_PREDICTED))
}

pub fn simplest(column: &Column) -> Option<Rule> {
    let rules = period(column).into_iter().chain(polynomial::rules(column)).chain(recurrence::rules(column));
    rules.filter(|rule| rule.used <= budget(column.shown.len())).min_by_key(|rule| rule.used)
}

fn period(Column { first_n, shown: values, .. }: &Column) -> Option<Rule> {
    let start_for = |length: usize| {
        (0..values.len() - length)
            .rfind(|&index| values[index] != values[index + length])
            .map_or(0, |last| last + 1)
    };
    let (start, length) = (1..=budget(values.len()))
        .map(|length| (start_for(length), length))
        .min_by_key(|(start, length)| start + length)?;
    let (before, cycle) = (values[..start].join(", "), values[start..start + length].join(", "));
    let text = match start {
        0 => format!("period {length}: {cycle}"),
        _ => format!("period {length} from n = {}: {cycle}; before that: {before}", first_n + start as i64),
    };
    Some(Rule { text, used: start + length })
}

/// A sum as one would type it, from each term's coefficient and its other factor.
pub fn sum(terms: impl IntoIterator<Item = (String, String)>) -> String {
    let mut text = String::new();
    for (coefficient, factor) in terms.into_iter().filter(|(coefficient, _)| coefficient != "0") {
        let size = coefficient.trim_start_matches('-');
        text += match (size.len() < coefficient.len(), text.is_empty()) {
            (false, true) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (true, false) => " - ",
        };
        text += &match (size, factor.as_str()) {
            (size, "") | ("1", size) => size.to_string(),
            _ => format!("{size}*{factor}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}
