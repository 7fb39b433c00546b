//! A folder in which rustc keeps its work from one build for the next. All problems share it, so it
//! takes little room, and a new one finds the template's work done.

use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Lets `build` make the product under these flags: on the work in `folder`, if one is given and free.
pub fn build<T>(
    folder: Option<PathBuf>,
    flags: &[String],
    product: &Path,
    build: impl FnOnce(&[String], &Path) -> Result<T>,
) -> Result<T> {
    let Some(folder) = folder else { return build(flags, product) };
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join("lock"))?;
    if lock.try_lock().is_err() {
        return build(flags, product);
    }
    // Rustc starts anew if its working folder is another, so each build happens here.
    let top = folder.join("top");
    let _ = fs::remove_dir_all(&top);
    fs::create_dir_all(&top)?;
    let made = top.join(product.file_name().unwrap_or_default());
    let incremental = format!("-Cincremental={}", folder.join("kept").display());
    let outcome = build(&[flags, &[incremental]].concat(), &made)?;
    for (from, to) in [(made.with_extension("pdb"), product.with_extension("pdb")), (made, product.into())] {
        from.exists().then(|| fs::rename(from, to)).transpose()?;
    }
    Ok(outcome)
}
