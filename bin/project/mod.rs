//! The project's folders, and the problems in them.

pub mod best;
pub mod client;
pub mod judges;
pub mod packages;
pub mod problem;
pub mod role;
pub mod runs;
pub mod samples;
pub mod score;
pub mod settings;
pub mod templates;
pub mod terms;

pub use best::{Best, InputHash};
pub use client::{Blank, Client};
pub use judges::{Judge, Judges};
pub use packages::{Constants, FileSet, HelperSource, Package};
pub use problem::Problem;
pub use role::Role;
pub use runs::KeptRun;
pub use samples::Sample;
pub use score::Score;
pub use settings::{Objective, Proposal, Settings};
pub use terms::{Terms, Tolerance};

use crate::system::{cache, folders, os, text};
use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{env, fs};

/// When the user last saved each solution.
pub type Saves = BTreeMap<String, Option<SystemTime>>;

pub struct Project {
    pub root: PathBuf,
    manifest: Mutex<(String, Arc<toml::Table>)>,
    judges: Mutex<Option<(String, &'static Judges)>>,
}

impl Project {
    /// The nearest Cargo project above the working folder, preferring one that holds problems.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot tell the working folder")?;
        let mut packages = here.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
        let holds_problems = |root: &&Path| root.join("src/bin").is_dir() || root.join("samples").is_dir();
        let root = packages.clone().find(holds_problems).or_else(|| packages.next());
        let root = root.context("found no Cargo.toml here or above; `cargo init` starts a project")?;
        Ok(Self::at(root))
    }

    pub fn at(root: &Path) -> Self {
        Self { root: root.into(), manifest: Mutex::default(), judges: Mutex::default() }
    }

    pub fn solutions(&self) -> PathBuf {
        self.root.join("src/bin")
    }

    pub fn samples(&self) -> PathBuf {
        self.root.join("samples")
    }

    pub fn solution(&self, name: &str) -> PathBuf {
        self.solutions().join(format!("{name}.rs"))
    }

    pub fn folder(&self, name: &str) -> PathBuf {
        self.samples().join(name)
    }

    /// Where built programs are kept.
    pub fn cache(&self) -> PathBuf {
        self.root.join("target/chhapak")
    }

    /// A path as the user would type it.
    pub fn shown(&self, path: &Path) -> String {
        os::spell(path.strip_prefix(&self.root).unwrap_or(path))
    }

    pub fn solution_names(&self) -> Result<BTreeSet<String>> {
        folders::rust_files(&self.solutions())
    }

    /// Everything that has a solution or a samples folder.
    pub fn names(&self) -> Result<BTreeSet<String>> {
        let mut names = self.solution_names()?;
        names
            .extend(folders::entries(&self.samples())?.into_iter().filter(|name| self.folder(name).is_dir()));
        Ok(names)
    }

    /// The problems that a name or a pattern such as `cf118_*` stands for, or else all of them.
    pub fn select(&self, asked: Option<&str>) -> Result<Vec<String>> {
        let names = self.names()?;
        let Some(asked) = asked.map(bare_name) else {
            ensure!(!names.is_empty(), "found no problems in {}", self.solutions().display());
            return Ok(names.into_iter().collect());
        };
        if names.contains(asked) {
            return Ok(vec![asked.into()]);
        }
        if !asked.contains(['*', '?', '[']) {
            let advice = self.way_back(asked).unwrap_or_else(|| nearest(asked, &names));
            bail!("no problem is named {asked:?}{advice}");
        }
        let pattern = glob::Pattern::new(asked).with_context(|| format!("{asked:?} is no pattern"))?;
        let matching = Vec::from_iter(names.iter().filter(|name| pattern.matches(name)).cloned());
        ensure!(!matching.is_empty(), "no problem matches {asked:?}{}", nearest(asked, &names));
        Ok(matching)
    }

    /// Where a solution or a samples folder is put away.
    pub fn archived(&self, path: &Path) -> PathBuf {
        self.root.join("archive").join(self.shown(path))
    }

    /// The end of an error message for a problem that was put away.
    fn way_back(&self, name: &str) -> Option<String> {
        let mut moves = Vec::new();
        for (path, home) in [(self.solution(name), "src/bin/"), (self.folder(name), "samples/")] {
            if !name.is_empty() && self.archived(&path).exists() {
                moves.push(format!("{} to {home}", self.shown(&self.archived(&path))));
            }
        }
        (!moves.is_empty()).then(|| format!("; it was archived, so move {}", moves.join(" and ")))
    }

    pub fn saved_last(&self) -> Result<String> {
        let last = self.solution_names()?.into_iter().max_by_key(|name| self.saved_at(name));
        last.context("found no solution in src/bin")
    }

    pub fn saves(&self) -> Result<Saves> {
        Ok(self.solution_names()?.into_iter().map(|name| (name.clone(), self.saved_at(&name))).collect())
    }

    fn written_at(&self, name: &str) -> Option<SystemTime> {
        fs::metadata(self.solution(name)).and_then(|file| file.modified()).ok()
    }

    /// When the user last saved a solution. Our own writing does not count.
    pub fn saved_at(&self, name: &str) -> Option<SystemTime> {
        let (note, written) =
            (fs::read(self.cache().join("rewrites").join(name)).unwrap_or_default(), self.written_at(name));
        let times = serde_json::from_slice::<[Option<SystemTime>; 2]>(&note).ok();
        times.filter(|[rewritten, _]| *rewritten == written).map_or(written, |[_, saved]| saved)
    }

    /// Notes that we are about to make the solution with this text.
    pub fn note_template(&self, name: &str, text: &str) -> Result<()> {
        folders::write_whole(&self.cache().join("templates").join(name), cache::key(text).as_bytes())
    }

    /// Whether the solution is still as we made it, or not yet whole.
    pub fn is_untouched(&self, name: &str) -> bool {
        let made = fs::read_to_string(self.cache().join("templates").join(name));
        let text = fs::read_to_string(self.solution(name)).unwrap_or_default();
        text.is_empty() || made.is_ok_and(|made| made == cache::key(text.as_str()))
    }

    /// Notes that the solution, which the user `saved`, was written by us just now.
    pub fn note_rewrite(&self, name: &str, saved: Option<SystemTime>) -> Result<()> {
        let folder = self.cache().join("rewrites");
        fs::create_dir_all(&folder)?;
        Ok(fs::write(folder.join(name), serde_json::to_vec(&[self.written_at(name), saved])?)?)
    }

    /// Cargo.toml as it is now. What is wrong with a broken one is for Cargo to say.
    pub fn manifest(&self) -> Arc<toml::Table> {
        let path = self.root.join("Cargo.toml");
        let stamp = cache::stamp([&path]);
        let mut known = self.manifest.lock();
        if known.0 != stamp {
            *known = (stamp, Arc::new(read_manifest(&path).unwrap_or_default()));
        }
        known.1.clone()
    }

    /// The judges as they are now. Each version of the project's file is kept for good, since
    /// problems borrow from it.
    pub fn judges(&self) -> Result<&'static Judges> {
        let path = self.root.join(judges::FILE);
        if !path.exists() {
            return Ok(&judges::BUILT_IN);
        }
        let stamp = cache::stamp([&path]);
        let mut known = self.judges.lock();
        if let Some((_, judges)) = known.as_ref().filter(|(read_at, _)| *read_at == stamp) {
            return Ok(judges);
        }
        let judges = Box::leak(Box::new(Judges::load(&path).context(judges::FILE)?));
        Ok(known.insert((stamp, judges)).1)
    }

    /// False for one who never wants blocks in a file, unless they ask for them.
    pub fn pastes(&self) -> bool {
        let manifest = self.manifest();
        let setting = || manifest.get("package")?.get("metadata")?.get("chhapak")?.get("paste")?.as_bool();
        setting().unwrap_or(true)
    }

    pub fn has_editor_feature(&self) -> bool {
        self.manifest().get("features").is_some_and(|features| features.get("editor").is_some())
    }

    /// Each key and value in Cargo.toml's tables of dependencies for programs.
    pub fn dependencies(&self) -> impl Iterator<Item = (String, toml::Value)> {
        let manifest = self.manifest();
        let systems = manifest.get("target").and_then(toml::Value::as_table).into_iter().flatten();
        let tables =
            systems.map(|(_, system)| system.get("dependencies")).chain([manifest.get("dependencies")]);
        Vec::from_iter(tables.flatten().filter_map(toml::Value::as_table).flat_map(toml::Table::clone))
            .into_iter()
    }

    /// A text under `[package]`, or else under that of the nearest workspace.
    fn package_text(&self, key: &str) -> Option<String> {
        let text = |table: &toml::Value| table.get(key)?.as_str().map(String::from);
        let manifest = self.manifest();
        let own = manifest.get("package")?;
        text(own).or_else(|| {
            own.get(key)?;
            let mut manifests = self.root.ancestors().filter_map(|it| read_manifest(&it.join("Cargo.toml")));
            text(manifests.find_map(|mut manifest| manifest.remove("workspace"))?.get("package")?)
        })
    }

    /// Where Cargo.toml says that the project is published.
    pub fn repository(&self) -> Option<String> {
        self.package_text("repository").map(|url| text::visible(url.trim())).filter(|url| !url.is_empty())
    }

    pub fn edition(&self) -> String {
        self.package_text("edition").unwrap_or("2015".into())
    }
}

/// A problem's name, from the path that tab completion gives for its solution or its folder.
pub fn bare_name(typed: &str) -> &str {
    let parts = Vec::from_iter(typed.split(['/', '\\']).filter(|part| !["", "."].contains(part)));
    match parts[..] {
        ["src", "bin", file] | [file] if file.ends_with(".rs") => file.trim_end_matches(".rs"),
        ["samples", name] => name,
        _ => typed,
    }
}

fn read_manifest(path: &Path) -> Option<toml::Table> {
    text::read_clean(path).ok()?.parse().ok()
}

/// The end of an error message that suggests up to three names.
pub fn nearest(asked: &str, names: &BTreeSet<String>) -> String {
    let unlikeness = |name: &&str| {
        let likeness = strsim::jaro_winkler(&asked.to_lowercase(), &name.to_lowercase());
        (!name.contains(asked), (-1000.0 * likeness) as i32)
    };
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    names.sort_by_cached_key(unlikeness);
    names.truncate(3);
    if names.is_empty() { String::new() } else { format!("; the nearest are {}", names.join(", ")) }
}
