//! Problems as their authors publish them. Each reader yields settings, helpers and tests, and only reads.

mod heuristic;
mod kattis;
mod kattis_tests;
mod keys;
mod library_checker;
mod polygon;
mod yaml;

use crate::project::{Project, Role, Sample, Settings, Terms};
use crate::system::{os, text};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

type Lister = Box<dyn Fn() -> Result<Vec<Sample>> + Send + Sync>;

/// A plain folder has the default one.
#[derive(Default)]
pub struct Package {
    pub settings: Settings,
    pub terms: Option<Terms>,
    pub helpers: Vec<(Role, HelperSource)>,
    /// Its files that are named as the user's own helpers would be.
    pub lookalikes: Vec<PathBuf>,
    /// Where the headers of a C++ helper may lie.
    pub headers: Vec<PathBuf>,
    /// The least time and memory that its validator is promised.
    pub helper_time: Duration,
    pub helper_memory: u64,
    /// Whether stderr counts towards the output limit.
    pub counts_stderr: bool,
    /// Whether a solution may write no file.
    pub forbids_files: bool,
    /// Lists its tests, which only a run needs.
    pub tests: Option<Lister>,
}

/// What a helper is made from.
#[derive(Clone)]
pub enum HelperSource {
    File(PathBuf),
    /// A source in C++, and the standard that it is for.
    Cpp(PathBuf, String),
    /// A program that is built already.
    Program(PathBuf),
    FileSet(FileSet),
    /// A Cargo package, which has a program of the role's name.
    Cargo(FileSet),
}

/// Files that are built together, from a copy.
#[derive(Clone, Hash)]
pub struct FileSet {
    /// Its folder, as the user would type it.
    pub shown: String,
    /// Each file's path in the copy, and where it lies.
    pub files: BTreeMap<PathBuf, PathBuf>,
    pub constants: Constants,
}

/// What stands for each `{{name}}`.
#[derive(Clone, Default, Hash)]
pub struct Constants(BTreeMap<String, String>);

impl Constants {
    pub fn filled_in(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, value)| text.replace(&format!("{{{{{name}}}}}"), value))
    }
}

impl Package {
    pub fn read(project: &Project, name: &str) -> Result<Self> {
        let folder = project.folder(name);
        let root = Root::at(&folder, project.shown(&folder));
        let readers = [kattis::read, polygon::read, library_checker::read, heuristic::read];
        let package = readers.into_iter().find_map(|read| read(&root).transpose());
        Ok(package.transpose()?.unwrap_or_default())
    }

    /// Whether it is a Heuristic Contest's.
    pub fn has_tools(&self) -> bool {
        self.supplies(Role::Visualizer).or(self.supplies(Role::Tester)).is_some()
    }

    pub fn supplies(&self, role: Role) -> Option<&HelperSource> {
        self.helpers.iter().find(|(supplied, _)| *supplied == role).map(|(_, source)| source)
    }
}

/// A package's folder. Every path that a reader hands on has passed `file`.
#[derive(Clone)]
struct Root {
    folder: PathBuf,
    /// The folder, with any link to it followed.
    real: PathBuf,
    shown: String,
}

impl Root {
    fn at(folder: &Path, shown: String) -> Self {
        Self { folder: folder.into(), real: dunce::canonicalize(folder).unwrap_or(folder.into()), shown }
    }

    fn has(&self, path: impl AsRef<Path>) -> bool {
        self.folder.join(path).exists()
    }

    fn shown(&self, path: impl AsRef<Path>) -> String {
        let path = path.as_ref();
        format!("{}/{}", self.shown, os::spell(path.strip_prefix(&self.folder).unwrap_or(path)))
    }

    /// The whole path of what the package names, which must be there, and inside it.
    fn file(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let path = path.as_ref();
        let outside = || format!("{} leads outside the package", self.shown(path));
        let is_downward = |step: Component| matches!(step, Component::Normal(_) | Component::CurDir);
        ensure!(path.components().all(is_downward), outside());
        let whole = self.folder.join(path);
        let real = dunce::canonicalize(&whole).ok().with_context(|| self.shown(path) + " is missing")?;
        ensure!(real.starts_with(&self.real), outside());
        Ok(whole)
    }

    /// As `file`, for a path that was found in the folder.
    fn found(&self, path: &Path) -> Result<PathBuf> {
        self.file(path.strip_prefix(&self.folder)?)
    }

    fn text(&self, path: impl AsRef<Path>) -> Result<String> {
        text::read_clean(&self.file(path)?)
    }

    /// Every file at or under a path.
    fn files(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in crate::project::samples::tree(&self.file(&path)?) {
            let entry = entry.with_context(|| format!("cannot read {}", self.shown(&path)))?;
            let file = self.found(entry.path())?;
            if entry.file_type().is_file() {
                files.push(file);
            }
        }
        Ok(files)
    }

    /// Those files, as they lie from the folder `base` on.
    fn bundle(&self, base: &Path, files: Vec<PathBuf>, constants: Constants) -> Result<FileSet> {
        let place = |file: PathBuf| Ok((file.strip_prefix(base)?.to_path_buf(), file));
        let files = files.into_iter().map(place).collect::<Result<_>>()?;
        Ok(FileSet { shown: self.shown(base).trim_end_matches('/').into(), files, constants })
    }

    /// The samples, if all their files are inside.
    fn vetted(&self, samples: Vec<Sample>) -> Result<Vec<Sample>> {
        for file in samples.iter().flat_map(|sample| sample.input.iter().chain(&sample.answer)) {
            self.found(file)?;
        }
        Ok(samples)
    }
}

fn milliseconds(seconds: f64) -> Result<u64> {
    let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
    let time = time.with_context(|| format!("expected a time limit in seconds, found {seconds}"))?;
    Ok((time.as_secs_f64() * 1000.0).round() as u64)
}
