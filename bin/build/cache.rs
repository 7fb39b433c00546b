//! Built files, named by a hash of all that went into them, so that nothing is built twice.

use crate::system::folders::entries;
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub fn key(ingredients: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    ingredients.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The file for these ingredients in `folder`. If it is not there, `build` makes it at the path it is
/// given, in an empty folder, and it replaces the earlier ones. `file_name` ends its name.
pub fn get(
    folder: &Path,
    file_name: &str,
    ingredients: impl Hash,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let path = folder.join(format!("{}-{file_name}", key(ingredients)));
    if !path.exists() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let workshop = tempfile::tempdir_in(folder)?;
        let product = workshop.path().join(file_name);
        build(&product)?;
        for old in
            entries(folder)?.iter().filter(|old| old.split_once('-').is_some_and(|(_, end)| end == file_name))
        {
            let _ = fs::remove_file(folder.join(old));
        }
        fs::rename(product, &path)?;
    }
    Ok(path)
}
