//! Prints blocks for a template, or as an editor's snippets.

use crate::bundle::{Demand, Library, selection};
use crate::paste::{Document, blocks};
use crate::project::{Project, judges};
use anyhow::{Result, ensure};
use serde_json::{Map, json};
use std::io::{self, Write};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Rust,
    Vscode,
}

pub fn snippet(project: &Project, names: &[String], format: Format) -> Result<bool> {
    let library = Library::new(project, Some(project.judges()?.named(judges::DEFAULT)?))?;
    ensure!(!names.is_empty(), "name one or more of {}", Vec::from_iter(library.snippets.names()).join(", "));
    let text = match format {
        Format::Rust => render_all(&library, names)?,
        Format::Vscode => vscode(&library, names)?,
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(true),
    }
}

/// The named blocks and all that they need, each after an empty line.
pub fn render_all(library: &Library, names: &[String]) -> Result<String> {
    let asked = names.iter().map(|name| library.block_name(name)).collect();
    let selection = selection::select(library, &Demand { asked, ..Demand::default() })?;
    let blocks = selection::in_order(&selection).into_iter().map(blocks::whole);
    let text = String::from_iter(blocks.map(|block| format!("\n{block}")));
    Ok(Document::parse(&text)?.with_credits(library.project, &selection))
}

/// An entry for each name, and one for all together, since two entries may bring the same block.
fn vscode(library: &Library, names: &[String]) -> Result<String> {
    let mut entries = Map::new();
    for group in names.chunks(1).chain([names]) {
        let escaped = render_all(library, group)?.replace('\\', "\\\\").replace('$', "\\$");
        let (prefix, body) = (group.join("_"), Vec::from_iter(escaped.trim_start().lines()));
        let description = format!("chhapak: {}, with all that is needed", group.join(" and "));
        entries.insert(
            prefix.clone(),
            json!({ "scope": "rust", "prefix": prefix, "body": body, "description": description }),
        );
    }
    Ok(serde_json::to_string_pretty(&entries)? + "\n")
}
