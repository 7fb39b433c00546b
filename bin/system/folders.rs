//! What a folder holds.

use crate::system::text;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs;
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
