//! `SET`: the variables that a solution gets, with a run for each combination of their values.

use anyhow::{Result, ensure};

const MOST_RUNS: usize = 1000;

/// Each name with one of its values. The last name's changes first.
pub fn combinations(set: &str) -> Result<Vec<Vec<(&str, &str)>>> {
    let mut combinations = vec![Vec::new()];
    for word in set.split_whitespace() {
        let (name, values) = word.split_once('=').unwrap_or((word, ""));
        let is_name = name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let are_values = !values.split(',').any(str::is_empty) && !values.contains(char::is_control);
        ensure!(is_name && are_values, "SET: expected NAME=value or NAME=a,b, found {word:.60?}");
        ensure!(combinations[0].iter().all(|(known, _)| *known != name), "SET: {name} is given twice");
        ensure!(
            combinations.len() * values.split(',').count() <= MOST_RUNS,
            "SET: expected at most {MOST_RUNS} runs"
        );
        let with = |earlier: &[_], value| [earlier, &[(name, value)]].concat();
        combinations =
            combinations.iter().flat_map(|it| values.split(',').map(|value| with(it, value))).collect();
    }
    Ok(combinations)
}
