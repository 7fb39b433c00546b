//! Tests a problem again whenever one of its files is saved.

use super::test::test;
use crate::build::compile::Mode;
use crate::project::Project;
use crate::system::console;
use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// One save is often several events; this much quiet ends it.
const SETTLING: Duration = Duration::from_millis(40);

pub fn watch(project: &Project, name: &str, mode: Mode) -> Result<bool> {
    let (sender, saves) = mpsc::channel();
    let (solution, folder, samples) = (project.solution(name), project.folder(name), project.samples());
    // Folders are watched, not files: an editor that saves by renaming replaces the file.
    let places = [project.root.clone(), project.solutions(), samples.clone(), folder.clone()];
    let matters = move |path: &Path| {
        path == solution
            || path == folder
            || path == samples
            || path.parent() == Some(&folder) && is_judged(path)
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| matters(path))) {
            let _ = sender.send(());
        }
    })?;
    loop {
        // Again each time, since a folder may be new or replaced.
        for place in places.iter().filter(|place| place.is_dir()) {
            let watched = watcher.watch(place, RecursiveMode::NonRecursive);
            watched.with_context(|| format!("cannot watch {}", place.display()))?;
        }
        test(project, &[name.to_string()], mode);
        console::note(format_args!("watching {name}; Ctrl-C stops"));
        saves.recv()?;
        while saves.recv_timeout(SETTLING).is_ok() {}
        console::line("");
    }
}

/// Leaves out the swap and backup files of editors.
fn is_judged(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let endings = [".in", ".out", ".ans", ".toml", ".rs", ".py", ".cpp", ".h", ".hpp"];
    !name.starts_with('.') && endings.iter().any(|ending| name.ends_with(ending))
}
