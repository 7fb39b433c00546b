//! Changes a solution that an editor may be saving at the same moment.

use crate::build::Refused;
use crate::project::Project;
use crate::system::{os, process, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

const MOST_TRIES: usize = 10;

pub fn read(project: &Project, name: &str) -> Result<String> {
    let path = project.solution(name);
    let shown = project.shown(&path);
    ensure!(path.exists(), "samples/{name} has no solution: {shown} is missing");
    let bytes = fs::read(&path).with_context(|| text::cannot_read(Path::new(&shown)))?;
    String::from_utf8(bytes)
        .map_err(|_| Refused::because(format!("{shown} is not UTF-8; save it as that")).into())
}

/// Gives the solution the text that `change` makes of it, and returns the old and the new. If it is
/// saved meanwhile, the work starts again from that save.
pub fn update(
    project: &Project,
    name: &str,
    mut change: impl FnMut(&str) -> Result<String>,
) -> Result<[String; 2]> {
    for _ in 0..MOST_TRIES {
        let (old, saved) = (read(project, name)?, project.saved_at(name));
        let (new, path) = (change(&old)?, project.solution(name));
        if new == old {
            return Ok([old, new]);
        }
        if replace(&path, old.as_bytes(), new.as_bytes())
            .with_context(|| format!("cannot write {}", project.shown(&path)))?
        {
            project.note_rewrite(name, saved)?;
            return Ok([old, new]);
        }
    }
    bail!("{} keeps changing; try again", project.shown(&project.solution(name)))
}

/// Writes in place, which keeps links and owner, unless the file no longer holds `old`.
fn replace(path: &Path, old: &[u8], new: &[u8]) -> Result<bool> {
    ensure!(!path.metadata()?.permissions().readonly(), "it is read-only");
    let (mut file, mut now) = (File::options().read(true).write(true).open(path)?, Vec::new());
    os::keep_others_out(&file);
    let _uninterrupted = process::defer_interrupts()?;
    file.read_to_end(&mut now)?;
    if now != old {
        return Ok(false);
    }
    // The file grows first, so that a full disk leaves it as it was.
    if let Err(error) = file.write_all(new.get(old.len()..).unwrap_or_default()) {
        file.set_len(old.len() as u64)?;
        return Err(error.into());
    }
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    file.seek(SeekFrom::Start(same as u64))?;
    file.write_all(&new[same..new.len().min(old.len())])?;
    file.set_len(new.len() as u64)?;
    Ok(true)
}
