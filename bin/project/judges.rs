//! What each online judge offers, from `judges.toml`.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const DEFAULT: &str = "codeforces";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judge {
    #[serde(default)]
    hosts: Vec<String>,
    pub editions: Vec<String>,
    pub flags: Vec<String>,
    pub stack_mb: Option<u64>,
    pub source_bytes: usize,
    /// As `cargo add` takes them: a package's name, and maybe `@version`.
    #[serde(default)]
    pub crates: Vec<String>,
}

static JUDGES: LazyLock<BTreeMap<String, Judge>> =
    LazyLock::new(|| toml::from_str(include_str!("judges.toml")).expect("judges.toml is well formed"));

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
