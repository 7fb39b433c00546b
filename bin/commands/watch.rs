//! Tests a problem again whenever one of its files, or of the library's, is saved; or follows the
//! saves from one solution to the next.

use crate::commands::test::{self, Options, Tested};
use crate::paste::sync;
use crate::project::{Project, Saves, judges};
use crate::system::{cache, console, folders};
use anyhow::{Context, Result};
use notify::{Config, PollWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

/// One save is often several events; this much quiet ends it.
pub const SETTLING: Duration = Duration::from_millis(20);

const POLL_EVERY: Duration = Duration::from_millis(150);

pub fn watch(project: &Project, name: Option<String>, options: &Options) -> Result<bool> {
    let (sender, changes) = mpsc::channel();
    let mut watch = Watch::new(project, name.is_none(), move |path| _ = sender.send(path))?;
    watch.current = name.or(project.saved_last().ok());
    loop {
        watch.test(options)?;
        note!("{}; Ctrl-C stops", watch.status());
        loop {
            let mut paths = vec![changes.recv()?];
            while let Ok(path) = changes.recv_timeout(SETTLING) {
                paths.push(path);
            }
            if watch.is_due(&paths)? {
                break;
            }
        }
        console::line("");
    }
}

pub struct Watch<'a> {
    project: &'a Project,
    /// The problem to test.
    pub current: Option<String>,
    /// Whether a save of another solution turns it to that one.
    follows: bool,
    watcher: Box<dyn Watcher>,
    /// The files that the last test rested on.
    files: Vec<PathBuf>,
    /// Each solution's last save that has been seen.
    saves: Saves,
}

impl<'a> Watch<'a> {
    /// `tell` gets each path that changes, on another thread.
    pub fn new(project: &'a Project, follows: bool, tell: impl Fn(PathBuf) + Send + 'static) -> Result<Self> {
        let handle = move |event: notify::Result<notify::Event>| {
            let paths = event.ok().filter(|event| !event.kind.is_access()).map(|event| event.paths);
            paths.into_iter().flatten().for_each(&tell);
        };
        let watcher: Box<dyn Watcher> = match is_on_windows_drive(&project.root) {
            true => Box::new(PollWatcher::new(handle, Config::default().with_poll_interval(POLL_EVERY))?),
            false => Box::new(notify::recommended_watcher(handle)?),
        };
        let mut watch =
            Self { project, current: None, follows, watcher, files: Vec::new(), saves: Saves::new() };
        watch.newly_saved()?;
        Ok(watch)
    }

    pub fn status(&self) -> String {
        self.current.as_ref().map_or("waiting for a save".into(), |name| format!("watching {name}"))
    }

    /// Tests the problem, if there is one yet, and watches the files that it rests on.
    pub fn test(&mut self, options: &Options) -> Result<Option<Tested>> {
        let project = self.project;
        let name = self.current.clone();
        // Again each time, since a folder may be new or replaced, and a link may lead elsewhere.
        self.files = name.as_ref().map_or(Ok(vec![project.solutions()]), |name| files_of(project, name))?;
        self.files.push(real(&project.root).join(judges::FILE));
        self.add()?;
        let Some(name) = name else { return Ok(None) };
        let tested = test::test_one(project, &name, options);
        let library = cache::files_read(&sync::record(project, &name));
        self.files.extend(library.iter().filter(|file| file.is_file()).map(|file| real(file)));
        self.add()?;
        Ok(tested)
    }

    fn add(&mut self) -> Result<()> {
        let project = self.project;
        let around =
            folders_around(project, &self.files).into_iter().map(|it| (it, RecursiveMode::NonRecursive));
        let trees = self.current.iter().map(|name| project.folder(name)).chain([project.root.join("src")]);
        let trees = trees.map(|tree| (real(&tree), RecursiveMode::Recursive));
        for (place, mode) in around.chain(trees).filter(|(place, _)| place.is_dir()) {
            self.watcher.watch(&place, mode).with_context(|| format!("cannot watch {}", place.display()))?;
        }
        Ok(())
    }

    /// Whether these changes call for a test. It turns to the solution that was saved, if it follows.
    pub fn is_due(&mut self, paths: &[PathBuf]) -> Result<bool> {
        let has_changed = paths.iter().any(|path| self.matters(path));
        let Some(saved) = (if self.follows { self.newly_saved()? } else { None }) else {
            return Ok(has_changed);
        };
        self.current = Some(saved);
        Ok(true)
    }

    pub fn matters(&self, path: &Path) -> bool {
        let project = self.project;
        let files = &self.files;
        let Some(name) = &self.current else {
            return files.iter().any(|file| file.starts_with(path)) && path.is_dir();
        };
        let is_in_library = path.starts_with(real(&project.root.join("src")))
            && !path.starts_with(real(&project.solutions()));
        let is_part = (is_in_library || path.starts_with(real(&project.folder(name)))) && is_judged(path);
        is_part || files.iter().any(|file| file.starts_with(path))
    }

    /// The last of the solutions that the user has saved since the last look. One that we have only
    /// just made from the template is no save.
    fn newly_saved(&mut self) -> Result<Option<String>> {
        let project = self.project;
        let earlier = std::mem::replace(&mut self.saves, project.saves()?);
        let is_new = |(name, time): &(&String, &Option<SystemTime>)| {
            earlier.get(*name) != Some(time) && !project.is_untouched(name)
        };
        Ok(self.saves.iter().filter(is_new).max_by_key(|(_, time)| **time).map(|(name, _)| name.clone()))
    }
}

/// Under WSL, a save by a Windows editor sends no event there.
fn is_on_windows_drive(folder: &Path) -> bool {
    std::env::var_os("WSL_DISTRO_NAME").is_some() && real(folder).iter().any(|step| step == "mnt")
}

fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or(path.into())
}

/// The solution, its folder and the links in that, each also where it leads.
fn files_of(project: &Project, name: &str) -> Result<Vec<PathBuf>> {
    let folder = project.folder(name);
    let links =
        folders::entries(&folder)?.into_iter().map(|file| folder.join(file)).filter(|file| file.is_symlink());
    let in_real_folder =
        |file: &Path| real(&file.with_file_name("")).join(file.file_name().unwrap_or_default());
    let files = [project.solution(name), folder.clone()].into_iter().chain(links);
    Ok(files.flat_map(|file| [real(&file), in_real_folder(&file), file]).collect())
}

/// Folders are watched, not files: an editor that saves by renaming replaces the file.
fn folders_around(project: &Project, files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let around = files.iter().flat_map(|file| file.ancestors().skip(1).enumerate());
    let near = around.filter(|(steps, place)| *steps == 0 || place.starts_with(&project.root));
    near.map(|(_, place)| real(place)).collect()
}

/// Leaves out the swap and backup files of editors.
fn is_judged(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let endings = [
        ".in", ".txt", ".out", ".ans", ".a", ".toml", ".yaml", ".xml", ".rs", ".py", ".cpp", ".cc", ".h",
        ".hpp",
    ];
    !name.starts_with('.') && (path.is_dir() || endings.iter().any(|ending| name.ends_with(ending)))
}
