//! Finds the source behind a name, and has it prepared once.

mod prepare;

use crate::build::cargo;
use crate::bundle::load::crates::Crates;
use crate::bundle::rewrite::cut;
use crate::bundle::rewrite::root::BlockNames;
use crate::bundle::{Crate, Graph, Module, ROOT, Scopes, Snippets, Source, Variant};
use crate::project::{Judge, Project};
use crate::syntax::{self, RENAMED};
use crate::system::{Memo, cache, parallel};
use anyhow::{Context, Result, anyhow};
use cargo_metadata::BuildScript;
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// Some sources, and the graph of their blocks in that order.
pub type Sources = (Vec<Arc<Source>>, Arc<Graph>);

/// The crates, and the name of each one's block by its index.
type NamedCrates = (Crates, BTreeMap<usize, String>);

pub struct Library<'a> {
    pub project: &'a Project,
    pub snippets: Snippets,
    /// Crates that it does not offer are pasted. With no judge, none is.
    judge: Option<&'a Judge>,
    /// The names that no block may have.
    taken: BTreeSet<String>,
    variant: Variant,
    crates: OnceLock<Result<NamedCrates, String>>,
    scripts: Memo<Option<BuildScript>>,
    modules: Memo<Arc<Module>>,
    sources: Memo<Arc<Source>>,
    graphs: Memo<Sources>,
    cuts: Memo<String>,
    files: Arc<Mutex<Vec<PathBuf>>>,
}

impl<'a> Library<'a> {
    pub fn new(project: &'a Project, judge: Option<&'a Judge>) -> Result<Self> {
        Ok(Self {
            project,
            snippets: Snippets::of(project)?,
            judge,
            taken: BTreeSet::new(),
            variant: Variant::default(),
            crates: OnceLock::new(),
            scripts: Memo::new(),
            modules: Memo::new(),
            sources: Memo::new(),
            graphs: Memo::new(),
            cuts: Memo::new(),
            files: Arc::default(),
        })
    }

    /// The same library, in which no block has one of these names, and our snippets are of that variant.
    /// None if this one is so.
    pub fn adapted(&self, taken: &BTreeSet<&str>, variant: Variant) -> Result<Option<Self>> {
        if taken.is_empty() && variant == self.variant {
            return Ok(None);
        }
        let mut library = Self::new(self.project, self.judge)?;
        library.taken = taken.iter().map(|name| name.to_string()).collect();
        library.variant = variant;
        library.files = self.files.clone();
        Ok(Some(library))
    }

    /// Cargo is asked only when it has to be.
    fn named_crates(&self) -> Result<&(Crates, BTreeMap<usize, String>)> {
        let ask = || {
            let crates = Crates::of(self.project)?;
            self.note(crates.manifests(self.project));
            let mut names = crates.block_names(|name| self.snippets.has(name) || self.taken.contains(name));
            // What another crate needs of the judge's crates is pasted too, under another name.
            for (name, index) in &crates.own().dependencies {
                let version = &crates.0[*index].package.version;
                if self.is_offered(&crates.0[*index]) {
                    names.insert(*index, format!("{name}_{}_{}", version.major, version.minor));
                }
            }
            Ok((crates, names))
        };
        let outcome = self.crates.get_or_init(|| ask().map_err(|error: anyhow::Error| format!("{error:#}")));
        outcome.as_ref().map_err(|error| anyhow!("{error}"))
    }

    pub fn crates(&self) -> Result<&Crates> {
        Ok(&self.named_crates()?.0)
    }

    fn is_offered(&self, known: &Crate) -> bool {
        self.judge.is_none_or(|judge| judge.crates.contains_key(known.package.name.as_str()))
    }

    /// The index of the crate whose block has this name.
    fn crate_index(&self, block: &str) -> Option<usize> {
        let (_, names) = self.judge.and_then(|_| self.named_crates().ok())?;
        names.iter().find(|(_, name)| *name == block).map(|(index, _)| *index)
    }

    pub fn crate_of(&self, block: &str) -> Option<&Crate> {
        let index = self.crate_index(block)?;
        Some(&self.crates().ok()?.0[index])
    }

    /// The block of the dependency that the project's code calls `name`, if that is to be pasted.
    pub fn dependency(&self, name: &str) -> Result<Option<String>> {
        if !self.may_be_pasted(name) {
            return Ok(None);
        }
        let (crates, names) = self.named_crates()?;
        let index = crates.own().dependencies.get(name).filter(|&&index| !self.is_offered(&crates.0[index]));
        Ok(index.map(|index| names[index].clone()))
    }

    /// What the project's code calls the crate of this block, if it is one of its dependencies.
    pub fn dependency_name(&self, block: &str) -> Option<&String> {
        let index = (!self.snippets.has(block)).then(|| self.crate_index(block))??;
        let mut dependencies = self.crates().ok()?.own().dependencies.iter();
        dependencies.find(|(_, known)| **known == index).map(|(name, _)| name)
    }

    /// A library's name is its package's, give or take an affix, unless it is from a folder or git.
    fn may_be_pasted(&self, name: &str) -> bool {
        let Some(judge) = self.judge.filter(|_| !name.is_empty()) else { return false };
        let may_be = |(key, value): (String, toml::Value)| {
            let spelt = key.replace('-', "_");
            let is_like =
                format!("_{spelt}_").contains(&format!("_{name}_")) || spelt.replace('_', "") == name;
            let is_elsewhere = ["path", "git", "workspace"].iter().any(|place| value.get(place).is_some());
            let is_ours = key == env!("CARGO_PKG_NAME");
            !judge.crates.contains_key(&key) && !is_ours && (is_like || is_elsewhere)
        };
        self.project.dependencies().any(may_be)
    }

    fn note(&self, files: Vec<PathBuf>) {
        self.files.lock().extend(files);
    }

    /// Every file and folder on which the answers so far rest.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let loaded = self.files.lock().clone();
        let all = [self.snippets.places.clone(), cargo::manifest_files(self.project), loaded].concat();
        Vec::from_iter(BTreeSet::from_iter(all))
    }

    /// The name of the block for each of the library's modules.
    fn blocks(&self) -> BlockNames {
        let with_block = |module: String| {
            let suffix = if self.taken.contains(&module) { RENAMED } else { "" };
            (module.clone(), module + suffix)
        };
        self.snippets.names().into_iter().map(with_block).collect()
    }

    /// Whether it is the name of a snippet's block.
    fn is_snippet(&self, name: &str) -> bool {
        let module = self.snippets.module_of(name);
        self.snippets.has(module) && (module != name) == self.taken.contains(module)
    }

    /// Whether there is a source of that name.
    pub fn has(&self, name: &str) -> bool {
        self.is_snippet(name) || name.starts_with(char::is_lowercase) && self.crate_index(name).is_some()
    }

    /// The name of the block for a snippet or a package.
    pub fn block_name(&self, name: &str) -> String {
        let block = cargo::library_name(name);
        if block != name && self.has(&block) { block } else { name.into() }
    }

    /// Prepares the crates that could be pasted. One that cannot is refused when it is named.
    pub fn read_crates(&self) -> Result<()> {
        for name in self.crates()?.own().dependencies.keys() {
            if let Some(block) = self.dependency(name)? {
                let _ = self.source(&block);
            }
        }
        Ok(())
    }

    /// The wanted sources, and every snippet that is not half-written.
    pub fn graph(&self, wanted: &BTreeSet<String>) -> Result<Sources> {
        wanted.iter().try_for_each(|name| self.source(name).map(drop))?;
        let crates = BTreeSet::from_iter(wanted.iter().filter(|name| !self.is_snippet(name)).cloned());
        self.graphs.get(crates.clone(), || {
            let names = Vec::from_iter(self.blocks().into_values().chain([ROOT.into()]).chain(crates));
            let sources =
                Vec::from_iter(parallel::map(&names, |name| self.source(name)).into_iter().flatten());
            let scopes = Scopes::new(sources.iter().map(|source| source.outline.clone()));
            Ok((sources, Arc::new(Graph::new(scopes))))
        })
    }

    /// The source's code without these pieces. Most solutions of a project leave out the same ones.
    pub fn cut(&self, source: &Source, pieces: Vec<Range<usize>>) -> Result<String> {
        self.cuts.get((&source.name, &pieces), || cut::without(&source.code, pieces.iter().cloned()))
    }

    /// Preparing a large crate takes seconds, so the result is kept until one of its files changes.
    pub fn source(&self, name: &str) -> Result<Arc<Source>> {
        self.sources.get(name, || {
            let module = self.snippets.module_of(name);
            let index = (!self.snippets.has(module)).then(|| self.crate_index(name)).flatten();
            let file = self.snippets.file(module);
            let is_built_in = index.is_none() && file.is_none() && self.snippets.is_ours(module);
            let surroundings = (!is_built_in).then_some((&self.project.root, file, self.judge));
            let variant = self.snippets.is_ours(module).then_some(self.variant);
            let key = cache::key((name, self.judge.is_none(), &self.taken, variant, surroundings));
            let record = self.project.cache().join("sources").join(key);
            let names = (!is_built_in).then(|| self.snippets.names());
            let macros = if name == ROOT { self.exported_macros() } else { BTreeSet::new() };
            let lends_macros = self.snippets.lend_macros.contains(module);
            let prepare = || {
                let refusal = || format!("cannot paste the crate {name}");
                let source = match index {
                    Some(index) => self.load_crate(name, index).with_context(refusal)?,
                    None => self.load_snippet(name, &macros)?,
                };
                let files = [source.files.clone(), self.manifests()].concat();
                Ok((source, if is_built_in { Vec::new() } else { files }))
            };
            let ingredients = (cache::own_stamp(), names, lends_macros, &macros);
            let source: Source = cache::remember(&record, ingredients, prepare)?;
            self.note(source.files.clone());
            Ok(Arc::new(source))
        })
    }

    /// Those of every snippet that is not half-written.
    fn exported_macros(&self) -> BTreeSet<String> {
        let sources = self.blocks().into_values().flat_map(|block| self.source(&block));
        sources.flat_map(|source| Vec::from_iter(source.exported_macros())).collect()
    }

    fn manifests(&self) -> Vec<PathBuf> {
        let known = self.crates.get().and_then(|outcome| outcome.as_ref().ok());
        let own =
            || [&cargo::manifest_files(self.project)[..], &[self.project.root.join("build.rs")]].concat();
        known.map_or_else(own, |(crates, _)| crates.manifests(self.project))
    }
}

impl Drop for Library<'_> {
    fn drop(&mut self) {
        syntax::forget_sources();
    }
}
