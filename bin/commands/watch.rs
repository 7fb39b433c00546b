//! Tests a problem again whenever one of its files, or of the library's, is saved.

use super::test::{Options, test};
use crate::paste::upkeep;
use crate::project::Project;
use crate::system::console;
use crate::system::folders::entries;
use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use std::collections::BTreeSet;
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
    let sources = real(&project.root.join("src"));
    let solutions = real(&project.solutions());
    loop {
        // Again each time, since a folder may be new or replaced, and a link may lead elsewhere.
        let mut files = files_of(project, name)?;
        let samples = real(&project.folder(name));
        let mut watch = |files: &[PathBuf]| -> Result<()> {
            let around =
                folders_around(project, files).into_iter().map(|it| (it, RecursiveMode::NonRecursive));
            let trees = [&samples, &sources].map(|tree| (tree.clone(), RecursiveMode::Recursive));
            for (place, mode) in around.chain(trees).filter(|(place, _)| place.is_dir()) {
                watcher.watch(&place, mode).with_context(|| format!("cannot watch {}", place.display()))?;
            }
            Ok(())
        };
        watch(&files)?;
        test(project, &[name.to_string()], options);
        let library = upkeep::files_read(project, name, options.upkeep);
        files.extend(library.iter().filter(|file| file.is_file()).map(|file| real(file)));
        watch(&files)?;
        console::note(format_args!("watching {name}; Ctrl-C stops"));

        let is_our_pasting =
            |path: &Path| path == real(&project.solution(name)) && project.was_rewritten(name);
        let matters = |path: &Path| {
            files.iter().any(|file| file.starts_with(path))
                || (path.starts_with(&samples) || path.starts_with(&sources) && !path.starts_with(&solutions))
                    && is_judged(path)
        };
        while !changes.recv().map(|path| matters(&path) && !is_our_pasting(&path))? {}
        while changes.recv_timeout(SETTLING).is_ok() {}
        console::line("");
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// The solution, its folder and the links in that, each also where it leads.
fn files_of(project: &Project, name: &str) -> Result<Vec<PathBuf>> {
    let folder = project.folder(name);
    let links = entries(&folder)?.into_iter().map(|file| folder.join(file)).filter(|file| file.is_symlink());
    let in_real_folder =
        |file: &Path| real(&file.with_file_name("")).join(file.file_name().unwrap_or_default());
    let files = [project.solution(name), folder.clone()].into_iter().chain(links);
    Ok(files.flat_map(|file| [real(&file), in_real_folder(&file), file]).collect())
}

/// Folders are watched, not files: an editor that saves by renaming replaces the file.
fn folders_around(project: &Project, files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let around = files.iter().flat_map(|file| file.ancestors().skip(1).enumerate());
    around
        .filter(|(steps, place)| *steps == 0 || place.starts_with(&project.root))
        .map(|(_, place)| real(place))
        .collect()
}

/// Leaves out the swap and backup files of editors.
fn is_judged(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let endings = [".in", ".txt", ".out", ".ans", ".toml", ".rs", ".py", ".cpp", ".h", ".hpp"];
    !name.starts_with('.') && (path.is_dir() || endings.iter().any(|ending| name.ends_with(ending)))
}
