//! What a folder holds, and putting a file there.

use crate::system::text;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;

/// The names in a folder, less hidden ones. A missing folder is empty.
pub fn entries(folder: &Path) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder).with_context(|| text::cannot_read(folder))? {
            names.extend(entry?.file_name().into_string().ok().filter(|name| !name.starts_with('.')));
        }
    }
    Ok(names)
}

/// The names of a folder's `.rs` files, without the ending.
pub fn rust_files(folder: &Path) -> Result<BTreeSet<String>> {
    Ok(entries(folder)?.iter().filter_map(|name| name.strip_suffix(".rs")).map(String::from).collect())
}

/// Writes a file, and any folders around it. On an error, the file is as it was.
pub fn write_whole(path: &Path, content: &[u8]) -> Result<()> {
    let folder = path.with_file_name("");
    let write = || {
        fs::create_dir_all(&folder)?;
        let mut draft = tempfile::Builder::new().make_in(&folder, |path| fs::File::create_new(path))?;
        draft.as_file_mut().write_all(content)?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
