//! Results kept under a hash of all that went into them, so that no work is done twice.

use crate::system::{folders, os, process};
use anyhow::{Context, Result};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

pub fn key(ingredients: impl Hash) -> String {
    let mut hasher = xxhash_rust::xxh64::Xxh64::new(0);
    ingredients.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Changes whenever one of the files does, or a folder's list of names.
pub fn stamp(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    key(Vec::from_iter(paths.into_iter().map(|path| os::version(path.as_ref()))))
}

/// Changes whenever this program does.
pub fn own_stamp() -> String {
    stamp(std::env::current_exe())
}

#[derive(Deserialize, Serialize)]
struct Record<T> {
    key: String,
    read: Vec<PathBuf>,
    stamp: String,
    value: T,
}

/// The value kept at `path`, while the ingredients and the files that `work` says it read are as
/// they were. Otherwise `work` is done again.
pub fn remember<T: Serialize + DeserializeOwned>(
    path: &Path,
    ingredients: impl Hash,
    work: impl FnOnce() -> Result<(T, Vec<PathBuf>)>,
) -> Result<T> {
    remember_since(SystemTime::now(), path, ingredients, work)
}

/// As `remember`, for work that may use what was read at any time from `started` on.
pub fn remember_since<T: Serialize + DeserializeOwned>(
    started: SystemTime,
    path: &Path,
    ingredients: impl Hash,
    work: impl FnOnce() -> Result<(T, Vec<PathBuf>)>,
) -> Result<T> {
    let key = key(ingredients);
    if let Some(record) =
        load::<T>(path).filter(|record| record.key == key && record.stamp == stamp(&record.read))
    {
        return Ok(record.value);
    }
    let (value, read) = work()?;
    // A file that was saved during the work may have been read as it was before.
    let stamp = if any_saved_since(started, &read) { String::new() } else { stamp(&read) };
    let record = Record { key, stamp, read, value };
    store(path, &record)?;
    Ok(record.value)
}

fn any_saved_since(started: SystemTime, files: &[PathBuf]) -> bool {
    let during = started..=SystemTime::now();
    let mut times = files.iter().flat_map(|file| file.metadata()?.modified());
    times.any(|time| during.contains(&time))
}

fn load<T: DeserializeOwned>(path: &Path) -> Option<Record<T>> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn store(path: &Path, record: &Record<impl Serialize>) -> Result<()> {
    folders::write_whole(path, &serde_json::to_vec(record)?)
}

/// Keeps another value at `path`, for other ingredients but the same files.
pub fn amend(path: &Path, ingredients: impl Hash, value: impl Serialize) -> Result<()> {
    let Some(Record { read, stamp, .. }) = load::<IgnoredAny>(path) else { return Ok(()) };
    store(path, &Record { key: key(ingredients), read, stamp, value })
}

/// The files on which the value at `path` rests.
pub fn files_read(path: &Path) -> Vec<PathBuf> {
    load::<IgnoredAny>(path).map_or(Vec::new(), |record| record.read)
}

/// A built file, which no other run removes while `hold` lives.
pub struct Cached<T> {
    pub path: PathBuf,
    pub hold: Arc<File>,
    pub notes: T,
}

/// The file for these ingredients in `folder`; `file_name` ends its name. If it is not there,
/// `build` makes it at the path it is given, in an empty folder, and returns as for `remember`.
pub fn get<T: Serialize + DeserializeOwned>(
    folder: &Path,
    file_name: &str,
    ingredients: impl Hash,
    build: impl FnOnce(&Path) -> Result<(T, Vec<PathBuf>)>,
) -> Result<Cached<T>> {
    let hold = |path: &Path| File::open(path).and_then(|file| file.lock_shared().map(|()| Arc::new(file)));
    let path = folder.join(format!("{}-{file_name}", key(ingredients)));
    let mut held = hold(&path).ok().filter(|_| path.exists());
    if held.is_none() {
        let _ = fs::remove_file(record_of(&path));
    }
    let notes = remember(&record_of(&path), (), || {
        let workshop = process::scratch_in(folder)?;
        let product = workshop.path().join(file_name);
        let outcome = build(&product)?;
        held = Some(hold(&product)?);
        remove_unused(folder, file_name)?;
        // Backtraces on Windows need this file, under the name that the linker gave it.
        let symbols = product.with_extension("pdb");
        let _ = fs::rename(&symbols, folder.join(symbols.file_name().unwrap_or_default()));
        // Windows cannot replace a program that is running. It was built of the same, so it serves.
        fs::rename(product, &path).or_else(|error| if path.is_file() { Ok(()) } else { Err(error) })?;
        Ok(outcome)
    })?;
    Ok(Cached { path, hold: held.context("a built file has vanished")?, notes })
}

/// The folder for these ingredients in `home`. If it is not there, `fill` fills it, and it replaces
/// those of the same name.
pub fn folder(
    home: &Path,
    name: &str,
    ingredients: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let path = home.join(format!("{}-{name}", key(ingredients)));
    if !path.is_dir() {
        let draft = process::scratch_in(home)?;
        fill(draft.path())?;
        for old in versions(home, name)?.into_iter().filter(|old| *old != path) {
            let _ = fs::remove_dir_all(old);
        }
        // If another run got there first, its folder is as good as ours.
        fs::rename(draft.path(), &path).or_else(|error| if path.is_dir() { Ok(()) } else { Err(error) })?;
    }
    Ok(path)
}

/// What is kept under that name, for any ingredients.
fn versions(folder: &Path, name: &str) -> Result<Vec<PathBuf>> {
    let has_name = |entry: &&String| entry.split_once('-').is_some_and(|(_, end)| end == name);
    Ok(folders::entries(folder)?.iter().filter(has_name).map(|entry| folder.join(entry)).collect())
}

fn record_of(built: &Path) -> PathBuf {
    built.with_added_extension("json")
}

fn remove_unused(folder: &Path, file_name: &str) -> Result<()> {
    for old in versions(folder, file_name)? {
        if let Ok(file) = File::open(&old)
            && file.try_lock().is_ok()
        {
            let _ = [fs::remove_file(record_of(&old)), fs::remove_file(old)];
        }
    }
    Ok(())
}
