//! Puts finished problems away, out of the sight of Cargo and of a bare `make test`.

use crate::project::Project;
use crate::system::{os, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use toml::Value;
use walkdir::WalkDir;

pub fn archive(project: &Project, pattern: &str) -> Result<bool> {
    ensure!(!pattern.is_empty(), "name a problem, or a pattern such as 'cf118_*'");
    let names = project.select(Some(pattern))?;

    // Nothing moves unless all can.
    let manifest = Value::Table(text::read_clean(&project.root.join("Cargo.toml"))?.parse()?);
    let mut moves: Vec<[PathBuf; 2]> = Vec::new();
    for name in &names {
        ensure!(!is_named(&manifest, "", name), "Cargo.toml names {name}, so it stays; nothing was moved");
        for from in [project.solution(name), project.folder(name)] {
            let to = project.archived(&from);
            if to.symlink_metadata().is_ok() {
                bail!("{} exists already; nothing was moved", project.shown(&to));
            }
            if from.symlink_metadata().is_ok() {
                moves.push([from, to]);
            }
        }
    }
    for (done, [from, to]) in moves.iter().enumerate() {
        if let Err(error) = put_away(from, to) {
            moves[..done].iter().try_for_each(|[from, to]| put_away(to, from))?;
            return Err(error.context(format!("cannot move {}, so nothing was moved", project.shown(from))));
        }
    }
    say!("moved {} to archive/", names.join(", "));
    Ok(true)
}

fn put_away(from: &Path, to: &Path) -> Result<()> {
    let folder = to.with_file_name("");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    // A relative link would lead elsewhere from its new place.
    if from.read_link().is_ok_and(|target| target.is_relative()) {
        os::link(&dunce::canonicalize(from)?, to)?;
        return Ok(fs::remove_file(from)?);
    }
    match os::rename_to_new(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => move_by_copy(from, to),
        outcome => Ok(outcome?),
    }
}

/// The copy gets its name only once it is whole, and the original goes only after that.
fn move_by_copy(from: &Path, to: &Path) -> Result<()> {
    let draft = tempfile::tempdir_in(to.with_file_name(""))?;
    let copy = draft.path().join("copy");
    for entry in WalkDir::new(from).follow_root_links(false) {
        let entry = entry?;
        let place: PathBuf = copy.join(entry.path().strip_prefix(from)?).components().collect();
        match entry.file_type() {
            kind if kind.is_dir() => fs::create_dir(place)?,
            kind if kind.is_symlink() => os::link(&entry.path().read_link()?, &place)?,
            _ => _ = fs::copy(entry.path(), place)?,
        }
    }
    os::rename_to_new(&copy, to)?;
    Ok(if from.is_dir() { fs::remove_dir_all(from) } else { fs::remove_file(from) }?)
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
