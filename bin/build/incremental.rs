//! A folder in which rustc keeps its work from one build for the next.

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
    match folder.map(IncrementalFolder::claim).transpose()?.flatten() {
        Some(bench) => bench.make(product, |more, made| build(&[flags, &[more]].concat(), made)),
        None => build(flags, product),
    }
}

/// All problems share it, so it takes little room, and a new one finds the template's work done.
struct IncrementalFolder {
    folder: PathBuf,
    _lock: File,
}

impl IncrementalFolder {
    /// None while another build has it.
    fn claim(folder: PathBuf) -> Result<Option<Self>> {
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        if lock.try_lock().is_err() {
            return Ok(None);
        }
        let bench = Self { folder, _lock: lock };
        let _ = fs::remove_dir_all(bench.top());
        fs::create_dir_all(bench.top())?;
        Ok(Some(bench))
    }

    /// Rustc starts anew if its working folder is another, so each build happens here.
    fn top(&self) -> PathBuf {
        self.folder.join("top")
    }

    /// Lets `build` make the product here, with one more flag, and then moves it to its place.
    fn make<T>(&self, product: &Path, build: impl FnOnce(String, &Path) -> Result<T>) -> Result<T> {
        let made = self.top().join(product.file_name().unwrap_or_default());
        let outcome = build(format!("-Cincremental={}", self.folder.join("kept").display()), &made)?;
        for (from, to) in
            [(made.with_extension("pdb"), product.with_extension("pdb")), (made, product.into())]
        {
            from.exists().then(|| fs::rename(from, to)).transpose()?;
        }
        Ok(outcome)
    }
}
