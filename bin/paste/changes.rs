//! Tells the user what became of a solution's blocks.

use crate::paste::{Document, printing};
use crate::syntax;
use anyhow::Result;
use std::collections::BTreeMap;

/// In a few words: `added a, b; refreshed c`.
pub fn describe(before: &str, after: &str) -> Result<String> {
    let before = Document::parse(before)?;
    let after = Document::parse(after)?;
    let mut changes = BTreeMap::<&str, Vec<&str>>::new();
    for new in &after.blocks {
        let verb = match before.block(new.name) {
            None => "added",
            Some(old) if old.is_edited() && old.body != new.body => "reset",
            Some(old) if old.is_trimmed() && !new.is_trimmed() => "made whole",
            Some(old) if new.is_trimmed() && !old.is_trimmed() => "trimmed",
            Some(old) if old.hash == new.hash => continue,
            Some(old) if old.origin != new.origin => "refreshed",
            Some(old) if new.body.len() > old.body.len() => "grew",
            Some(_) => "trimmed",
        };
        changes.entry(verb).or_default().push(new.name);
    }
    for old in before.blocks.iter().filter(|old| after.block(old.name).is_none()) {
        changes.entry("dropped").or_default().push(old.name);
    }
    let mut clauses =
        Vec::from_iter(changes.iter().map(|(verb, names)| format!("{verb} {}", names.join(", "))));
    let own_words = |document: &Document| syntax::tidy(&document.own).ok();
    let imports = |document: &Document| document.own.matches(printing::PATH).count();
    if imports(&before) != imports(&after) {
        clauses.push("gave each module our printing".into());
    } else if own_words(&before) != own_words(&after) {
        clauses.push("led your paths to the pasted crates".into());
    }
    Ok(if clauses.is_empty() { "renewed its markers".into() } else { clauses.join("; ") })
}
