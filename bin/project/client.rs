//! The user's own program for submitting, as `submit` in `judges.toml` gives it.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    Url,
    File,
    Problem,
    Edition,
}

const BLANKS: [(&str, Blank); 4] =
    [("url", Blank::Url), ("file", Blank::File), ("problem", Blank::Problem), ("edition", Blank::Edition)];

#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Client {
    pub program: String,
    arguments: Vec<String>,
}

impl TryFrom<Vec<String>> for Client {
    type Error = anyhow::Error;

    fn try_from(mut words: Vec<String>) -> Result<Self> {
        ensure!(words.first().is_some_and(|first| !first.is_empty()), "expected a program and its arguments");
        let client = Self { program: words.remove(0), arguments: words };
        client.arguments(|_| Ok(String::new()))?;
        Ok(client)
    }
}

impl Client {
    pub fn names_edition(&self) -> bool {
        self.arguments.iter().any(|argument| argument.contains("{edition}"))
    }

    /// Its arguments, with their blanks filled. What fills one is never read again, so it stays text.
    pub fn arguments(&self, value: impl Fn(Blank) -> Result<String>) -> Result<Vec<String>> {
        self.arguments.iter().map(|argument| fill(argument, &value)).collect()
    }
}

fn fill(argument: &str, value: impl Fn(Blank) -> Result<String>) -> Result<String> {
    let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    let mut parts = argument.split('{');
    let mut filled = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let Some((name, rest)) = part.split_once('}').filter(|(name, _)| is_name(name)) else {
            filled = format!("{filled}{{{part}");
            continue;
        };
        let Some((_, blank)) = BLANKS.iter().find(|(known, _)| *known == name) else {
            bail!("expected {{url}}, {{file}}, {{problem}} or {{edition}}, found {{{name}}}");
        };
        filled = format!("{filled}{}{rest}", value(*blank)?);
    }
    Ok(filled)
}
