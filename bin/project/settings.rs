//! `problem.toml`.

use crate::project::{Terms, Tolerance, judges};
use crate::system::{folders, text};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::Path;

pub const FILE: &str = "problem.toml";

#[derive(Clone, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    pub url: Option<String>,
    pub judge: String,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub output_limit_mb: Option<u64>,
    /// Where the problem allows another size than its judge.
    pub source_bytes: Option<usize>,
    pub any_answer: Option<bool>,
    pub tolerance: Option<f64>,
    pub ignore_case: Option<bool>,
    pub interactive: Option<bool>,
    /// How often the solution may be run on one test.
    pub passes: Option<u64>,
    pub objective: Option<Objective>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bench: Vec<String>,
}

/// Which way a score is better.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Max,
    Min,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            url: None,
            judge: judges::DEFAULT.into(),
            time_limit_ms: 2000,
            memory_limit_mb: 256,
            output_limit_mb: None,
            source_bytes: None,
            any_answer: None,
            tolerance: None,
            ignore_case: None,
            interactive: None,
            passes: None,
            objective: None,
            input_file: None,
            output_file: None,
            bench: Vec::new(),
        }
    }
}

impl Settings {
    /// These, with whatever the file sets, if there is one. An error names the line or the key.
    pub fn overridden(self, path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(self);
        }
        let source = text::read_clean(path)?;
        text::parse_toml::<Self>(&source)?.validate()?;
        let mut keys = toml::Table::try_from(self)?;
        keys.extend(source.parse::<toml::Table>()?);
        Ok(keys.try_into()?)
    }

    /// The text of a new file. A key that nobody has chosen is a comment, so a package can still set it.
    pub fn spelt(&self, is_chosen: impl Fn(&str) -> bool) -> Result<String> {
        let spell = |line: &str| {
            let key = line.split(' ').next().unwrap_or(line);
            format!("{}{line}\n", if is_chosen(key) { "" } else { "# " })
        };
        Ok(toml::to_string(self)?.lines().map(spell).collect())
    }

    /// Those terms, with what is set here.
    pub fn applied_to(&self, terms: Terms) -> Terms {
        Terms {
            ignores_case: self.ignore_case.unwrap_or(terms.ignores_case),
            tolerance: self.tolerance.map(Tolerance::of).or(terms.tolerance),
            ..terms
        }
    }

    pub fn validate(&self) -> Result<()> {
        for (key, value, most) in [
            ("time_limit_ms", self.time_limit_ms, 86_400_000),
            ("memory_limit_mb", self.memory_limit_mb, 1_048_576),
            ("output_limit_mb", self.output_limit_mb.unwrap_or(1), 1_048_576),
            ("passes", self.passes.unwrap_or(1), 1000),
        ] {
            ensure!((1..=most).contains(&value), "expected {key} in 1..={most}, found {value}");
        }
        if let Some(value) = self.tolerance {
            ensure!((0.0..1.0).contains(&value), "expected a tolerance below 1, such as 1e-6, found {value}");
        }
        for (key, file) in [("input_file", &self.input_file), ("output_file", &self.output_file)] {
            if let Some(file) = file {
                ensure!(is_plain_file_name(file), "expected a plain file name as {key}, found {file:?}");
            }
        }
        Ok(())
    }
}

/// A change to the settings under which an output would pass. The greater is tried first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Proposal {
    AnyAnswer,
    IgnoreCase,
    Tolerance(f64),
}

impl Proposal {
    pub fn applied_to(self, terms: Terms) -> Terms {
        match self {
            Self::AnyAnswer => terms,
            Self::IgnoreCase => Terms { ignores_case: true, ..terms },
            Self::Tolerance(error) => Terms { tolerance: Some(Tolerance::of(error)), ..terms },
        }
    }

    fn key_and_value(self) -> (&'static str, String) {
        match self {
            Self::AnyAnswer => ("any_answer", "true".into()),
            Self::IgnoreCase => ("ignore_case", "true".into()),
            Self::Tolerance(tolerance) => ("tolerance", format!("{tolerance:e}")),
        }
    }

    /// Sets it in the file, and keeps all else there.
    pub fn write(self, path: &Path) -> Result<()> {
        let mut source = if path.exists() { text::read_clean(path)? } else { String::new() };
        let (key, value) = self.key_and_value();
        let place = toml::de::DeTable::parse(&source)?.get_ref().get(key).map(|old| old.span());
        match place {
            Some(place) => source.replace_range(place, &value),
            None => source += &format!("{self}\n"),
        }
        folders::write_whole(&dunce::canonicalize(path).unwrap_or(path.into()), source.as_bytes())
    }
}

impl fmt::Display for Proposal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (key, value) = self.key_and_value();
        write!(formatter, "{key} = {value}")
    }
}

fn is_plain_file_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-+ ".contains(letter);
    (1..=100).contains(&name.len())
        && !name.starts_with('.')
        && name.chars().all(is_plain)
        && !is_device(name)
}

/// Windows takes these for devices, whatever the ending.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    )
}
