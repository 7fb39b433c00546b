//! Writes blocks into solutions, or only says which are out of date.

use crate::library::snippets::Snippets;
use crate::paste::blocks::{self, Pasted};
use crate::project::Project;
use crate::system::console;
use anyhow::{Context, Result};
use std::fs;
use std::io::Write;
use std::path::Path;

pub fn paste(project: &Project, names: &[String], asked: &[String]) -> Result<bool> {
    for_each(project, names, asked, |path, pasted| {
        let shown = project.shown(path);
        if !(pasted.added.is_empty() && pasted.refreshed.is_empty()) {
            replace(path, &pasted.source)?;
        }
        for (verb, blocks) in [("added", &pasted.added), ("refreshed", &pasted.refreshed)] {
            if !blocks.is_empty() {
                console::line(format_args!("{shown}: {verb} {}", blocks.join(", ")));
            }
        }
        for name in &pasted.edited {
            console::note(format_args!(
                "{shown}: kept the edited block {name}; delete it to get a fresh one"
            ));
        }
        Ok(true)
    })
}

/// Whether every block is a true copy of its snippet.
pub fn verify(project: &Project, names: &[String]) -> Result<bool> {
    for_each(project, names, &[], |path, pasted| {
        let faults = [
            (&pasted.refreshed, "is stale; run `make paste`"),
            (&pasted.added, "is missing; run `make paste`"),
            (
                &pasted.edited,
                "was edited; delete it and run `make paste`, or delete its two marker lines to keep it",
            ),
        ];
        for (name, fault) in
            faults.iter().flat_map(|(blocks, fault)| blocks.iter().map(move |name| (name, fault)))
        {
            console::note(format_args!("{}: the block {name} {fault}", project.shown(path)));
        }
        Ok(faults.iter().all(|(blocks, _)| blocks.is_empty()))
    })
}

/// A file that fails is reported, and stops no other.
fn for_each(
    project: &Project,
    names: &[String],
    asked: &[String],
    act: impl Fn(&Path, Pasted) -> Result<bool>,
) -> Result<bool> {
    let (snippets, mut all_well) = (Snippets::of(project)?, true);
    for path in names.iter().map(|name| project.solution(name)) {
        let attempt = || act(&path, blocks::paste(&snippets, &fs::read_to_string(&path)?, asked)?);
        all_well &=
            attempt().with_context(|| project.shown(&path)).inspect_err(console::error).unwrap_or(false);
    }
    Ok(all_well)
}

/// Replaces a file in one step, so that a full disk or a Ctrl-C cannot leave half a solution.
fn replace(path: &Path, content: &str) -> Result<()> {
    let path = path.canonicalize()?;
    let mut draft = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
    draft.write_all(content.as_bytes())?;
    draft.as_file().set_permissions(path.metadata()?.permissions())?;
    draft.persist(path)?;
    Ok(())
}
