//! Tests a problem again whenever one of its files is saved.

use super::test::{Options, test};
use crate::project::Project;
use crate::system::console;
use crate::system::folders::entries;
use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// One save is often several events; this much quiet ends it.
const SETTLING: Duration = Duration::from_millis(40);

pub fn watch(project: &Project, name: &str, options: &Options) -> Result<bool> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let paths = event.ok().filter(|event| !event.kind.is_access()).map(|event| event.paths);
        paths.into_iter().flatten().for_each(|path| _ = sender.send(path));
    })?;
    let (solution, folder) = (project.solution(name), project.folder(name));
    loop {
        // Again each time, since a folder may be new or replaced, and a link may lead elsewhere.
        let real = |path: &PathBuf| path.canonicalize().unwrap_or(path.clone());
        let (mut files, samples) =
            (vec![solution.clone(), real(&solution), folder.clone(), real(&folder)], real(&folder));
        files.extend(
            entries(&folder)?
                .iter()
                .map(|file| folder.join(file))
                .filter(|file| file.is_symlink())
                .map(|link| real(&link)),
        );
        // Folders are watched, not files: an editor that saves by renaming replaces the file.
        let around = files.iter().flat_map(|file| file.ancestors().skip(1).enumerate());
        let mut places = Vec::from_iter(
            around
                .filter(|(steps, place)| *steps == 0 || place.starts_with(&project.root))
                .map(|(_, place)| real(&place.into())),
        );
        places.sort();
        places.dedup();
        let modes = places
            .iter()
            .map(|place| (place, RecursiveMode::NonRecursive))
            .chain([(&samples, RecursiveMode::Recursive)]);
        for (place, mode) in modes.filter(|(place, _)| place.is_dir()) {
            watcher.watch(place, mode).with_context(|| format!("cannot watch {}", place.display()))?;
        }
        test(project, &[name.to_string()], options);
        console::note(format_args!("watching {name}; Ctrl-C stops"));

        // Our own pasting is no save.
        let is_ours = |path: &Path| path == real(&solution) && project.was_rewritten(name);
        let is_known = |path: &Path| {
            files.iter().any(|file| {
                file.starts_with(path)
                    || real(&file.with_file_name("")).join(file.file_name().unwrap_or_default()) == path
            })
        };
        while !changes.recv().map(|path| {
            !is_ours(&path) && (is_known(&path) || path.starts_with(&samples) && is_judged(&path))
        })? {}
        while changes.recv_timeout(SETTLING).is_ok() {}
        console::line("");
    }
}

/// Leaves out the swap and backup files of editors.
fn is_judged(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let endings = [".in", ".txt", ".out", ".ans", ".toml", ".rs", ".py", ".cpp", ".h", ".hpp"];
    !name.starts_with('.') && (path.is_dir() || endings.iter().any(|ending| name.ends_with(ending)))
}
