//! Finds the source behind a name, and prepares it once.

use crate::build::cargo;
use crate::bundle::load::crates::{self, Crate, Crates};
use crate::bundle::load::licences;
use crate::bundle::load::modules::{Loader, Module, Setting};
use crate::bundle::load::snippets::{RENAMED, Snippets, Variant};
use crate::bundle::resolve::links::Graph;
use crate::bundle::resolve::outline::{Outline, PieceKind};
use crate::bundle::resolve::scopes::Scopes;
use crate::bundle::rewrite::migration::{self, Migrated};
use crate::bundle::rewrite::reexports;
use crate::bundle::rewrite::relocate::{self, Surroundings};
use crate::bundle::rewrite::root::{self, BlockNames, ROOT};
use crate::bundle::selection;
use crate::project::Project;
use crate::project::judges::Judge;
use crate::syntax;
use crate::syntax::path_heads;
use crate::system::memo::Memo;
use crate::system::{cache, parallel};
use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::BuildScript;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

/// Options that are never set for a submission.
const NEVER_SET: [&str; 3] = ["test", "doc", "doctest"];
/// The project's feature under which blocks step aside.
const EDITOR: &str = r#"feature="editor""#;
/// The feature that only helpers have.
const DRAWS: &str = r#"feature="draws""#;
/// Options that the judge's compiler sets, by their start.
const SET_BY_COMPILER: [&str; 6] =
    ["target_", "unix", "windows", "debug_assertions", "panic=", "overflow_checks"];

/// The systems of judges and contestants. A published crate's code for any other is left out.
const SYSTEMS: [(&str, &[&str]); 3] = [
    ("target_os=", &["linux", "macos", "windows"]),
    ("target_arch=", &["aarch64", "x86", "x86_64"]),
    ("target_env=", &["", "gnu", "msvc"]),
];

/// All that one block could hold.
#[derive(Deserialize, Serialize)]
pub struct Source {
    pub name: String,
    /// The comments that go with it: a snippet's first line, or a crate's notice.
    pub heading: String,
    pub code: String,
    /// How much of the code is its own. The rest only leads to other blocks, and makes none stale.
    pub own_length: usize,
    /// The modules in it that come along only if they are reached.
    pub parts: BTreeSet<String>,
    /// For a crate, how to name it to a reader.
    pub credit: Option<String>,
    /// The oldest and the newest edition under which it keeps its meaning. Our own snippets suit any.
    pub editions: Option<[String; 2]>,
    /// As `Migrated` has it.
    pub reorders_drops: bool,
    /// Whether later blocks see its macros by their bare names.
    pub lends_macros: bool,
    outline: Arc<Outline>,
    /// All that it was made from.
    files: Vec<PathBuf>,
}

impl Source {
    /// Whether it is part of the user's own library.
    pub fn is_users(&self) -> bool {
        self.credit.is_none() && self.editions.is_some()
    }

    fn exported_macros(&self) -> impl Iterator<Item = String> {
        let exported =
            self.outline.pieces.iter().filter(|it| matches!(it.kind, PieceKind::Macro { is_exported: true }));
        exported.flat_map(|piece| piece.names.clone())
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.outline.pieces.iter().any(|piece| piece.is_module() && piece.names == [name])
    }
}

/// Some sources, and the graph of their blocks in that order.
pub type Sources = (Vec<Arc<Source>>, Arc<Graph>);

/// Whose code is being read.
#[derive(Clone, Copy)]
enum Owner {
    Project,
    /// A crate in a folder of the user's.
    User,
    Stranger,
}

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
                let package = &crates.0[*index].package;
                if self.is_offered(&crates.0[*index]) {
                    names.insert(
                        *index,
                        format!("{name}_{}_{}", package.version.major, package.version.minor),
                    );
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
        self.crates()
            .ok()?
            .own()
            .dependencies
            .iter()
            .find(|(_, known)| **known == index)
            .map(|(name, _)| name)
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
        self.files.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).extend(files);
    }

    /// Every file and folder on which the answers so far rest.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let loaded = self.files.lock().map(|files| files.clone()).unwrap_or_default();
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
        self.cuts.get((&source.name, &pieces), || selection::without(&source.code, pieces.iter().cloned()))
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
            let source: Source =
                cache::remember(&record, (cache::own_stamp(), names, lends_macros, &macros), || {
                    let source = match index {
                        Some(index) => self
                            .load_crate(name, index)
                            .with_context(|| format!("cannot paste the crate {name}"))?,
                        None => self.load_snippet(name, &macros)?,
                    };
                    let files = if is_built_in {
                        Vec::new()
                    } else {
                        [source.files.clone(), self.manifests()].concat()
                    };
                    Ok((source, files))
                })?;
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

    /// Reads with the options and variables that Cargo would give the crate at this index.
    fn load(&self, index: usize, read: impl FnOnce(&mut Loader) -> Result<Module>) -> Result<Module> {
        let has_script = index > 0 || self.project.root.join("build.rs").exists();
        let script = match has_script {
            true => self.scripts.get(index, || self.crates()?.build_script(self.project, index))?,
            false => None,
        };
        let known = || self.crates().ok().map(|crates| &crates.0[index]);
        let owner = || match index {
            0 => Owner::Project,
            _ if known().is_some_and(|known| !known.is_local()) => Owner::Stranger,
            _ => Owner::User,
        };
        let is_set = |option: &str| known().is_some_and(|known| known.sets(option, script.as_ref()));
        let options = |option: &str| self.settle(option, owner(), has_script, &is_set);
        let variables = |name: &str| known()?.variable(name, script.as_ref());
        let mut files = Vec::new();
        let module = read(&mut Loader {
            setting: Setting { options: &options, variables: &variables },
            files: &mut files,
            built_in: &[],
        });
        let scripts = has_script.then(known).flatten().into_iter().flat_map(|known| &known.package.targets);
        files.extend(scripts.filter(|it| it.is_custom_build()).map(|script| script.src_path.clone().into()));
        self.note(files.clone());
        Ok(Module { files, ..module? })
    }

    /// Whether a `cfg` option is set, unless that is left to the judge's compiler.
    fn settle(
        &self,
        option: &str,
        owner: Owner,
        has_script: bool,
        cargo_sets: &dyn Fn(&str) -> bool,
    ) -> Option<bool> {
        let is_feature = option.starts_with("feature=");
        let is_the_judges = SET_BY_COMPILER.iter().any(|start| option.starts_with(start))
            || self.judge.is_some_and(|judge| judge.options.iter().any(|set| set == option));
        match owner {
            Owner::Project if option == DRAWS => Some(self.judge.is_none()),
            Owner::Project if self.variant.sets(option).is_some() => self.variant.sets(option),
            Owner::Project if option == EDITOR => Some(false),
            Owner::Stranger if is_for_rare_system(option) => Some(false),
            _ if NEVER_SET.contains(&option) => Some(false),
            _ if is_the_judges || !is_feature && !has_script => None,
            _ if cargo_sets(option) => Some(true),
            // The user's own code may have options for other judges, or for a build at home.
            Owner::Project | Owner::User if !is_feature => None,
            _ => Some(false),
        }
    }

    /// For the root, `macros` are those that the other modules export.
    fn load_snippet(&self, name: &str, macros: &BTreeSet<String>) -> Result<Source> {
        let module = self.snippets.module_of(name);
        let Module { code: saved, parts, mut files } =
            self.load(0, |loader| self.snippets.load(module, loader))?;
        files.extend(self.snippets.file(module).map(PathBuf::from));
        let blocks = self.blocks();
        let code = if name == ROOT { root::items(&saved, &blocks)? } else { root::lead(&saved, &blocks)? };
        let tokens = syntax::lex(&saved)?;
        let mut surroundings = Surroundings::default();
        for head in path_heads::crate_names(&tokens) {
            if let Some(block) = self.dependency(head)? {
                surroundings.crates.insert(head.into(), Some(block));
            }
        }
        let mut code = relocate::snippet(&code, name, &surroundings)?;
        let own_length = code.len();
        if name == ROOT {
            let own = relocate::exported_macros(&tokens).into_iter().map(|it| it.name.to_string());
            let relays = root::relays(&saved, &blocks, &own.chain(macros.clone()).collect())?;
            code = format!("{code}\n{relays}").trim_start().into();
        }
        let text = self.snippets.text(module)?;
        let is_heading = |line: &&str| line.starts_with("//") && !line.starts_with("///") && name != ROOT;
        let heading = text.lines().next().filter(is_heading);
        let lends_macros = self.snippets.lend_macros.contains(module) && code.contains("macro_rules!");
        Ok(Source {
            name: name.into(),
            heading: heading.map_or(String::new(), |line| format!("{}\n", line.trim_end())),
            outline: Arc::new(Outline::of(name, &code, lends_macros).with_context(|| name.to_string())?),
            editions: (!self.snippets.is_ours(name)).then(|| [(); 2].map(|()| self.project.edition())),
            reorders_drops: false,
            lends_macros,
            code,
            own_length,
            parts,
            files,
            credit: None,
        })
    }

    /// A crate's code as Cargo would compile it.
    fn crate_module(&self, index: usize) -> Result<Arc<Module>> {
        self.modules.get(index, || {
            let target = crates::library_of(&self.crates()?.0[index].package).context("it has no library")?;
            let file = target.src_path.as_std_path();
            self.load(index, |loader| loader.load(file, &file.with_file_name(""))).map(Arc::new)
        })
    }

    fn load_crate(&self, name: &str, index: usize) -> Result<Source> {
        let (crates, names) = self.named_crates()?;
        let Crate { package, dependencies, .. } = &crates.0[index];
        ensure!(
            !crates::is_procedural(package),
            "its macros are procedural, and run only inside the compiler; write out the code that they make"
        );
        let edition = package.edition.as_str();
        let newest = self.judge.and_then(|judge| judge.editions.iter().max()).map_or(edition, String::as_str);
        let mut others = Vec::new();
        let mut surroundings = Surroundings { has_2024: newest >= "2024", ..Surroundings::default() };
        let module = self.crate_module(index)?;
        let mut files = module.files.clone();
        for (used_name, &other) in dependencies {
            let block = (!crates::is_procedural(&crates.0[other].package)).then(|| names[&other].clone());
            if let Some(block) = &block {
                let module = self.crate_module(other)?;
                files.extend(module.files.iter().cloned());
                let tokens = syntax::lex_if(&module.code, &["macro_export"])?;
                let exported = relocate::exported_macros(&tokens).into_iter().map(|it| it.name.to_string());
                surroundings.macros.insert(block.clone(), exported.collect());
                others.push(module.clone());
            }
            surroundings.crates.insert(used_name.clone(), block);
        }
        let others = Vec::from_iter(others.iter().map(|other| other.code.as_str()));
        let code = reexports::write_out(&module.code, &others)?;
        let externs = || crates.externs(self.project, index);
        let Migrated { code, reorders_drops } =
            migration::migrate(self.project, &code, [edition, newest], externs)?;
        let code = relocate::whole_crate(&code, name, edition, &surroundings)?;
        Ok(Source {
            name: name.into(),
            heading: licences::notice(package)?,
            outline: Arc::new(Outline::of(name, &code, false)?),
            own_length: code.len(),
            code,
            parts: module.parts.clone(),
            files,
            credit: Some(licences::credit(package)),
            editions: Some([edition.into(), edition.max(newest).into()]),
            reorders_drops,
            lends_macros: false,
        })
    }
}

fn is_for_rare_system(option: &str) -> bool {
    SYSTEMS
        .iter()
        .any(|(key, usual)| option.strip_prefix(key).is_some_and(|it| !usual.contains(&it.trim_matches('"'))))
}

impl Drop for Library<'_> {
    fn drop(&mut self) {
        syntax::forget_sources();
    }
}
