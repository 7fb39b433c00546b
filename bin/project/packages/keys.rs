//! Holds a package's keys and files against `keys.toml`, so that none is skipped in silence.

use crate::system::console;
use anyhow::{Result, bail};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeyTable {
    honoured: Vec<String>,
    harmless: Vec<String>,
    unapplied: BTreeMap<String, String>,
    pub refused: BTreeMap<String, String>,
}

pub static TABLES: LazyLock<BTreeMap<String, KeyTable>> =
    LazyLock::new(|| toml::from_str(include_str!("keys.toml")).expect("it is well formed"));

/// `keys` are paths such as `limits.memory`, found in a file of this kind in the folder `shown`.
pub fn vet(shown: &str, kind: &str, keys: impl IntoIterator<Item = String>) -> Result<()> {
    let KeyTable { honoured, harmless, unapplied, refused } = &TABLES[kind];
    for key in keys {
        let is_reached = key.rsplit_once('.').is_none_or(|(outer, _)| honoured.iter().any(|it| it == outer));
        if let Some(cause) = refused.get(&key) {
            bail!("{key}: {cause}");
        } else if let Some(cause) = unapplied.get(&key) {
            console::note_once(format_args!("note: {shown}: {key} is not applied: {cause}"));
        } else if is_reached && !honoured.contains(&key) && !harmless.contains(&key) {
            console::note_once(format_args!(
                "note: {shown}: we know no key {key} in {kind}, so it is not applied"
            ));
        }
    }
    Ok(())
}
