//! The project's dependencies that a judge does not offer, each as the code of one block.

use crate::library::cargo;
use crate::library::modules::{self, Module};
use crate::library::relocate::{self, Surroundings};
use crate::library::syntax::{self, at};
use crate::project::Project;
use crate::project::judges::Judge;
use crate::system::folders::entries;
use crate::system::text;
use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Message, Metadata, Node, Package, PackageId, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

/// Options that the judge's compiler sets, by their start.
const SET_BY_COMPILER: [&str; 6] =
    ["target_", "unix", "windows", "debug_assertions", "panic=", "overflow_checks"];
const NEEDS_NO_NOTICE: [&str; 5] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0", "WTFPL"];
/// A longer licence, such as Apache's, is named and not quoted.
const LONGEST_LICENCE: usize = 2000;

#[derive(Default)]
pub struct Crates {
    wanted: cargo::Wanted,
    graph: Option<Metadata>,
    /// Every crate that could be pasted, by the name of its block.
    blocks: BTreeMap<String, PackageId>,
    /// The names of those that the project itself depends on.
    pub direct: Vec<String>,
    /// What Cargo said on building them, which only a build script calls for.
    built: OnceLock<Vec<Message>>,
}

impl Crates {
    pub fn of(project: &Project, judge: &Judge) -> Result<Self> {
        let wanted = cargo::declared(&cargo::own_package(project)?, |dependency| {
            dependency.kind == DependencyKind::Normal
                && !dependency.optional
                && !judge.crates.contains_key(&dependency.name)
        });
        if wanted.is_empty() {
            return Ok(Self::default());
        }
        let graph = cargo::resolve(project, &wanted)?;
        let resolve = graph.resolve.as_ref().context("cargo resolved nothing")?;
        let root = &resolve[resolve.root.as_ref().context("cargo names no root")?];
        let mut blocks =
            BTreeMap::from_iter(root.deps.iter().map(|direct| (direct.name.clone(), direct.pkg.clone())));
        let direct = blocks.keys().cloned().collect();
        for package in graph.packages.iter().filter(|package| package.id != root.id) {
            if let Some(Target { name, .. }) =
                library_of(package).filter(|_| blocks.values().all(|id| *id != package.id))
            {
                let (name, version) = (name.replace('-', "_"), &package.version);
                let is_taken = blocks.contains_key(&name) || judge.crates.contains_key(package.name.as_str());
                let name =
                    if is_taken { format!("{name}_{}_{}", version.major, version.minor) } else { name };
                blocks.insert(name, package.id.clone());
            }
        }
        Ok(Self { wanted, graph: Some(graph), blocks, direct, built: OnceLock::new() })
    }

    pub fn package(&self, block: &str) -> Option<&Package> {
        Some(&self.graph.as_ref()?[self.blocks.get(block)?])
    }

    fn node(&self, package: &Package) -> Option<&Node> {
        Some(&self.graph.as_ref()?.resolve.as_ref()?[&package.id])
    }

    /// The crates that a package's code may name, each with its block.
    fn dependencies(&self, package: &Package) -> Vec<(&str, &str, &Package)> {
        let all = self.node(package).into_iter().flat_map(|node| &node.deps);
        let normal = all
            .filter(|dependency| dependency.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal));
        let with_block = |dependency: &'_ cargo_metadata::NodeDep| {
            self.blocks.iter().find(|(_, id)| **id == dependency.pkg)
        };
        normal
            .filter_map(|it| {
                with_block(it)
                    .and_then(|(block, _)| Some((it.name.as_str(), block.as_str(), self.package(block)?)))
            })
            .collect()
    }

    /// A crate's source as Cargo would compile it.
    fn source(&self, project: &Project, package: &Package) -> Result<Module> {
        let features = self.node(package).into_iter().flat_map(|node| &node.features);
        let mut set: Vec<String> = features.map(|feature| format!("feature=\"{feature}\"")).collect();
        if package.targets.iter().any(Target::is_custom_build) {
            if self.built.get().is_none() {
                let _ = self.built.set(cargo::build(project, &self.wanted, None)?);
            }
            set.extend(build_options(self.built.get().map_or(&[], Vec::as_slice), package));
        }
        let options = |option: &str| {
            (!SET_BY_COMPILER.iter().any(|start| option.starts_with(start)))
                .then(|| set.iter().any(|known| known == option))
        };
        let file = library_of(package).context("it has no library")?.src_path.as_std_path();
        modules::load(file, &file.with_file_name(""), &options)
    }

    /// The crate's code, moved into the block of that name.
    pub fn load(&self, project: &Project, block: &str, package: &Package) -> Result<Module> {
        let mut surroundings = Surroundings::default();
        for (name, block, dependency) in self.dependencies(package) {
            let block = (!is_procedural(dependency)).then(|| block.to_string());
            if let Some(block) = &block {
                let source = self.source(project, dependency)?;
                let exported = Vec::from_iter(
                    relocate::exported_macros(&syntax::lex(&source.code)?).iter().map(|it| it.1),
                );
                surroundings
                    .macros
                    .extend(exported.into_iter().map(|name| (name.to_string(), block.clone())));
            }
            surroundings.crates.insert(name.into(), block);
        }
        let mut module = self.source(project, package)?;
        module.code = relocate::whole_crate(&module.code, block, package.edition.as_str(), &surroundings)?;
        Ok(module)
    }

    /// The procedural macros that a crate has or passes on, each with the name of its package.
    pub fn procedural_macros(&self, package: &Package) -> Vec<(String, String)> {
        let (mut found, dependencies) =
            (Vec::new(), self.dependencies(package).into_iter().map(|(.., it)| it));
        for provider in dependencies.chain([package]).filter(|provider| is_procedural(provider)) {
            let source =
                library_of(provider).and_then(|target| text::read_clean(target.src_path.as_std_path()).ok());
            let tokens = syntax::lex(source.as_deref().unwrap_or("")).unwrap_or_default();
            for index in 0..tokens.len() {
                let name = match syntax::attribute(&tokens, index) {
                    Some((_, [kind, names])) if kind.text == "proc_macro_derive" => at(&names.inside, 0),
                    Some((_, [kind])) if kind.text.starts_with("proc_macro") => tokens[index..]
                        .windows(2)
                        .find(|pair| pair[0].text == "fn")
                        .map_or("", |pair| pair[1].text),
                    _ => continue,
                };
                found.push((name.to_string(), provider.name.to_string()));
            }
        }
        found
    }
}

/// The options that a package's build script sets.
fn build_options(messages: &[Message], package: &Package) -> Vec<String> {
    let of_package = |message: &Message| match message {
        Message::BuildScriptExecuted(script) if script.package_id == package.id => script.cfgs.clone(),
        _ => Vec::new(),
    };
    messages.iter().flat_map(of_package).collect()
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

pub fn is_procedural(package: &Package) -> bool {
    library_of(package).is_some_and(Target::is_proc_macro)
}

/// Its name, version, licence and repository.
pub fn credit(package: &Package) -> String {
    let details =
        Vec::from_iter([&package.license, &package.repository].into_iter().flatten().map(String::as_str));
    let details = if details.is_empty() { String::new() } else { format!(" ({})", details.join(", ")) };
    text::visible(format!("{} {}{details}", package.name, package.version))
}

/// What its licence wants kept with every copy: the shortest licence that it offers, and any NOTICE.
pub fn notice(package: &Package) -> Result<String> {
    let licence = package.license.clone().unwrap_or_default();
    let wants_all = licence.contains(" AND ");
    if !wants_all && licence.split([' ', '/']).any(|choice| NEEDS_NO_NOTICE.contains(&choice)) {
        return Ok(String::new());
    }
    let folder = package.manifest_path.with_file_name("").into_std_path_buf();
    let read = |start: &str| -> Result<Vec<String>> {
        let names = entries(&folder)?.into_iter().filter(|name| name.to_uppercase().starts_with(start));
        Ok(names.filter_map(|name| text::read_clean(&folder.join(name)).ok()).collect())
    };
    let mut texts =
        Some(read("LICEN")?).filter(|texts| !texts.is_empty()).map_or_else(|| read("COPYING"), Ok)?;
    texts.sort_by_key(String::len);
    texts.truncate(if wants_all { texts.len() } else { 1 });
    for text in texts.iter_mut().filter(|text| text.len() > LONGEST_LICENCE) {
        let is_holder = |line: &&str| line.trim().starts_with("Copyright") && !line.contains(['[', '{', '<']);
        let holders = String::from_iter(text.split_inclusive('\n').filter(is_holder));
        *text = format!("{holders}Used under {licence}, and changed only to fit into one file.");
    }
    texts.extend(read("NOTICE")?);
    let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.map(|line| format!("// {}\n", text::visible(line))).collect())
}

/// The options of the project's own library: its default features, and what its build script sets.
pub fn own_options(project: &Project) -> Result<Vec<String>> {
    let package = cargo::own_package(project)?;
    let (mut features, mut pending) = (BTreeSet::new(), vec!["default"]);
    while let Some(feature) = pending.pop() {
        let implied = package.features.get(feature).filter(|_| features.insert(feature));
        pending.extend(implied.into_iter().flatten().map(String::as_str));
    }
    let mut options: Vec<String> = features.iter().map(|feature| format!("feature=\"{feature}\"")).collect();
    if package.targets.iter().any(Target::is_custom_build) {
        let path = project.root.display().to_string();
        let itself = cargo::Wanted::from([(package.name.to_string(), toml::toml! { path = path }.into())]);
        options.extend(build_options(&cargo::build(project, &itself, None)?, &package));
    }
    Ok(options)
}
