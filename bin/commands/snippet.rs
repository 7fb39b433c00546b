//! Prints blocks for a template, or as an editor's snippets.

use crate::library::snippets::Snippets;
use crate::paste::blocks;
use crate::project::Project;
use anyhow::{Result, ensure};
use serde_json::{Map, json};
use std::io::{self, Write};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Rust,
    Vscode,
}

pub fn snippet(project: &Project, names: &[String], format: Format) -> Result<bool> {
    let snippets = Snippets::of(project)?;
    ensure!(!names.is_empty(), "name one or more of {}", Vec::from_iter(snippets.names).join(", "));
    let text = match format {
        Format::Rust => blocks::render_all(&snippets, names)?,
        Format::Vscode => vscode(&snippets, names)?,
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(true),
    }
}

/// An entry for each name, and one for all together, since two entries may bring the same block.
fn vscode(snippets: &Snippets, names: &[String]) -> Result<String> {
    let mut entries = Map::new();
    for group in names.chunks(1).chain([names]) {
        let escaped = blocks::render_all(snippets, group)?.replace('\\', "\\\\").replace('$', "\\$");
        let (prefix, body) = (group.join("_"), Vec::from_iter(escaped.trim_start().lines()));
        let description = format!("chhapak: {}, with all that is needed", group.join(" and "));
        entries.insert(
            prefix.clone(),
            json!({ "scope": "rust", "prefix": prefix, "body": body, "description": description }),
        );
    }
    Ok(serde_json::to_string_pretty(&entries)? + "\n")
}
