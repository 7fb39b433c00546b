//! Puts finished problems away, out of the sight of Cargo and of a bare `make test`.

use crate::project::{Project, nearest};
use crate::system::{console, os, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use toml::Value;

pub fn archive(project: &Project, pattern: &str) -> Result<bool> {
    ensure!(!pattern.is_empty(), "name a problem, or a pattern such as 'cf118_*'");
    let (glob, all) = (
        glob::Pattern::new(pattern).with_context(|| format!("{pattern:?} is no pattern"))?,
        project.names()?,
    );
    let names = Vec::from_iter(all.iter().filter(|name| glob.matches(name)));
    ensure!(!names.is_empty(), "no problem matches {pattern:?}{}", nearest(pattern, &all));

    // Nothing moves unless all can.
    let manifest = Value::Table(text::read_clean(&project.root.join("Cargo.toml"))?.parse()?);
    let mut moves: Vec<[PathBuf; 2]> = Vec::new();
    for name in &names {
        ensure!(!is_named(&manifest, "", name), "Cargo.toml names {name}, so it stays; nothing was moved");
        for from in [project.solution(name), project.folder(name)] {
            let to = project.root.join("archive").join(project.shown(&from));
            if to.symlink_metadata().is_ok() {
                bail!("{} exists already; nothing was moved", project.shown(&to));
            }
            moves.extend(from.symlink_metadata().is_ok().then_some([from, to]));
        }
    }
    for [from, to] in moves {
        put_away(&from, &to).with_context(|| format!("cannot move {}", project.shown(&from)))?;
    }
    console::line(format_args!(
        "moved {} to archive/",
        Vec::from_iter(names.into_iter().cloned()).join(", ")
    ));
    Ok(true)
}

fn put_away(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    // A relative link would lead elsewhere from its new place.
    if from.read_link().is_ok_and(|target| target.is_relative()) {
        std::os::unix::fs::symlink(from.canonicalize()?, to)?;
        return Ok(fs::remove_file(from)?);
    }
    Ok(os::rename_to_new(from, to)?)
}

/// Whether a value, found under the keys in `place`, names the problem's program or its files.
fn is_named(value: &Value, place: &str, name: &str) -> bool {
    match value {
        Value::Table(table) => {
            table.iter().any(|(key, value)| is_named(value, &format!("{place}.{key}"), name))
        }
        Value::Array(values) => values.iter().any(|value| is_named(value, place, name)),
        Value::String(text) if [".bin.name", ".package.default-run"].contains(&place) => text == name,
        Value::String(text) => {
            let path = Path::new(text.trim_start_matches("./"));
            path == Path::new(&format!("src/bin/{name}.rs")) || path.starts_with(format!("samples/{name}"))
        }
        _ => false,
    }
}
