//! The reference's input, with places for the parameters.

use anyhow::{Result, bail};

/// As the user types it: `{n}`, or `{a}` and `{b}`, stand for numbers, and `\n` for a line break.
#[derive(Clone)]
pub struct InputTemplate {
    pub typed: String,
    pub parameters: &'static [&'static str],
}

/// What may come before the queries: their number.
const ONE_QUERY: &str = r"1\n";

impl InputTemplate {
    pub fn new(typed: &str) -> Result<Self> {
        let mut names = typed.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let is_name =
            |name: &&str| !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphabetic());
        if let Some(name) = names.find(|name| is_name(name) && !["n", "a", "b"].contains(name)) {
            bail!("expected at most two parameters, as {{n}} or as {{a}} and {{b}}, found {{{name}}}");
        }
        let parameters: &[&str] = match ["{n}", "{a}", "{b}"].map(|place| typed.contains(place)) {
            [true, false, false] => &["n"],
            [false, true, true] => &["a", "b"],
            _ => bail!("expected {{n}} in the input, or else {{a}} and {{b}}, found {typed:?}"),
        };
        Ok(Self { typed: typed.replace('\n', r"\n"), parameters })
    }

    /// The same after a count of 1.
    pub fn counted(&self) -> Self {
        Self { typed: format!("{ONE_QUERY}{}", self.typed), ..*self }
    }

    /// What follows a first line of `1`, which may be a count of queries.
    pub fn after_count(&self) -> Option<Self> {
        Some(Self { typed: self.typed.strip_prefix(ONE_QUERY)?.into(), ..*self })
    }

    pub fn text(&self) -> String {
        self.typed.replace(r"\n", "\n")
    }

    /// The parameters, if these are the tokens of one query.
    pub fn read(&self, tokens: &[&str]) -> Option<[i128; 2]> {
        let mut values = [0; 2];
        for (expected, token) in self.text().split_whitespace().zip(tokens) {
            if let Some(index) = self.parameters.iter().position(|name| expected == format!("{{{name}}}")) {
                values[index] = token.parse::<i64>().ok()?.into();
            }
        }
        self.filled(&values).split_whitespace().eq(tokens.iter().copied()).then_some(values)
    }

    pub fn filled(&self, values: &[i128]) -> String {
        let fill = |text: String, (name, value): (&&str, &i128)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        self.parameters.iter().zip(values).fold(self.text(), fill).trim_end().to_string() + "\n"
    }
}
