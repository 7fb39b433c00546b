//! What each online judge offers, from `judges.toml`.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

pub const DEFAULT: &str = "codeforces";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judge {
    #[serde(default)]
    hosts: Vec<String>,
    /// Its compiler's version.
    pub rustc: Option<String>,
    pub editions: Vec<String>,
    pub flags: Vec<String>,
    /// Flags that change only the speed, and take seconds to compile with.
    #[serde(default)]
    pub slow_flags: Vec<String>,
    /// What it sets with `--cfg`.
    #[serde(default)]
    pub options: Vec<String>,
    pub stack_mb: Option<u64>,
    pub source_bytes: usize,
    #[serde(default)]
    counts_crlf: bool,
    #[serde(default)]
    pub ignores_case: bool,
    /// Whether code that a model wrote must come with the address of a public copy.
    #[serde(default)]
    pub wants_address: bool,
    /// As Cargo.toml spells dependencies.
    #[serde(default)]
    pub crates: BTreeMap<String, toml::Value>,
}

/// All that decides how a solution is pasted and built.
impl Hash for Judge {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.rustc, &self.editions, &self.flags, &self.options, self.source_bytes, self.counts_crlf)
            .hash(state);
        self.crates.iter().for_each(|(name, spec)| (name, spec.to_string()).hash(state));
    }
}

impl Judge {
    /// The bytes that it counts in a source.
    pub fn size_of(&self, source: &str) -> usize {
        let bare_feeds = source.matches('\n').count() - source.matches("\r\n").count();
        source.len() + if self.counts_crlf { bare_feeds } else { 0 }
    }
}

static JUDGES: LazyLock<BTreeMap<String, Judge>> =
    LazyLock::new(|| toml::from_str(include_str!("judges.toml")).expect("judges.toml is well formed"));

pub fn all() -> impl Iterator<Item = &'static Judge> {
    JUDGES.values()
}

pub fn named(name: &str) -> Result<&'static Judge> {
    JUDGES.get(name).ok_or_else(|| {
        let known: Vec<&str> = JUDGES.keys().map(String::as_str).collect();
        anyhow!("expected a judge among {}, found {name:?}", known.join(", "))
    })
}

/// The name of the judge at `host` or at a parent domain of it.
pub fn at_host(host: &str) -> &'static str {
    let is_within = |domain: &String| host == domain || host.ends_with(&format!(".{domain}"));
    JUDGES.iter().find(|(_, judge)| judge.hosts.iter().any(is_within)).map_or("other", |(name, _)| name)
}
