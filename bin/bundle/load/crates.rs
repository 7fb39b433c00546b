//! The crates that Cargo would link into a solution, with their features and their blocks' names.

use crate::build::{ScratchPackage, Wanted, cargo};
use crate::project::Project;
use crate::syntax::{self, at};
use crate::system::{cache, text};
use anyhow::{Context, Result};
use cargo_metadata::{BuildScript, DependencyKind, NodeDep, Package, Target};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What the block of a direct dependency adds to its name where that is taken.
pub const SUFFIX: &str = "_crate";

#[derive(Deserialize, Serialize)]
pub struct Crate {
    pub package: Package,
    features: Vec<String>,
    /// The names that its code may use for other crates, each with that one's index.
    pub dependencies: BTreeMap<String, usize>,
}

/// The project's own package comes first.
#[derive(Deserialize, Serialize)]
pub struct Crates(pub Vec<Crate>);

impl Crates {
    pub fn of(project: &Project) -> Result<Self> {
        cache::remember(&project.cache().join("crates.json"), cache::own_stamp(), || {
            let crates = Self::ask_cargo(project)?;
            let read = crates.manifests(project);
            Ok((crates, read))
        })
    }

    /// The files that decide all this.
    pub fn manifests(&self, project: &Project) -> Vec<PathBuf> {
        let manifests = self.0.iter().map(|known| known.package.manifest_path.clone().into());
        manifests.chain(cargo::manifest_files(project)).chain([project.root.join("build.rs")]).collect()
    }

    fn ask_cargo(project: &Project) -> Result<Self> {
        let own = cargo::own_package(project)?;
        let workshop = ScratchPackage::like(project, &own)?;
        let graph = workshop.resolve()?;
        let features = workshop.features()?;
        let resolve = graph.resolve.as_ref().context("cargo resolved nothing")?;
        let features_of =
            |package: &Package| features.get(&(package.name.to_string(), package.version.to_string()));
        let is_linked = |dependency: &&NodeDep| {
            let package = &graph[&dependency.pkg];
            dependency.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal)
                && (features_of(package).is_some() || is_procedural(package))
        };
        let mut ids = vec![resolve.root.as_ref().context("cargo names no root")?];
        let mut all = Vec::new();
        while let Some(&id) = ids.get(all.len()) {
            let mut dependencies = BTreeMap::new();
            for dependency in resolve[id].deps.iter().filter(is_linked) {
                let index = ids.iter().position(|known| **known == dependency.pkg).unwrap_or(ids.len());
                if index == ids.len() {
                    ids.push(&dependency.pkg);
                }
                dependencies.insert(dependency.name.clone(), index);
            }
            let package = graph[id].clone();
            let features = features_of(&package).cloned().unwrap_or_default();
            all.push(Crate { package, features, dependencies });
        }
        all[0].package = own;
        Ok(Self(all))
    }

    pub fn own(&self) -> &Crate {
        &self.0[0]
    }

    /// A name for each crate's block, by its index, that no other has and that is not taken.
    pub fn block_names(&self, is_taken: impl Fn(&str) -> bool) -> BTreeMap<usize, String> {
        let mut names = BTreeMap::<usize, String>::new();
        let direct = self.own().dependencies.iter().map(|(name, &index)| (index, Some(name)));
        for (index, direct_name) in direct.chain((1..self.0.len()).map(|index| (index, None))) {
            let Package { version, .. } = &self.0[index].package;
            let own_name = library_of(&self.0[index].package).map(|target| target.name.replace('-', "_"));
            let name = direct_name.cloned().or(own_name).unwrap_or_default();
            let second = match direct_name {
                Some(_) => format!("{name}{SUFFIX}"),
                None => format!("{name}_{}_{}", version.major, version.minor),
            };
            let numbered = (version.patch..).map(|number| format!("{second}_{number}"));
            let mut choices = [name, second.clone()].into_iter().chain(numbered);
            let free = choices.find(|name| !is_taken(name) && names.values().all(|other| other != name));
            names.entry(index).or_insert(free.unwrap_or_default());
        }
        names
    }

    /// What the build script of the crate at this index tells Cargo, if it has one.
    pub fn build_script(&self, project: &Project, index: usize) -> Result<Option<BuildScript>> {
        let package = &self.0[index].package;
        if !package.targets.iter().any(Target::is_custom_build) {
            return Ok(None);
        }
        let path = project.root.display().to_string();
        let itself = Wanted::from([(package.name.to_string(), toml::toml! { path = path }.into())]);
        let workshop = match index {
            0 => ScratchPackage::needing(project, &itself)?,
            _ => ScratchPackage::like(project, &self.own().package)?,
        };
        workshop.build_script(package)
    }

    /// Checks the dependencies of the crate at this index, and returns the flags that hand them to rustc.
    pub fn externs(&self, project: &Project, index: usize) -> Result<Vec<String>> {
        let Crate { package, dependencies, .. } = &self.0[index];
        if dependencies.is_empty() {
            return Ok(Vec::new());
        }
        let messages = ScratchPackage::like(project, &self.own().package)?.check(package)?;
        let named = dependencies.iter().map(|(name, &other)| (name, &self.0[other].package.id));
        Ok(cargo::extern_flags(&messages, named))
    }

    /// The procedural macros that a crate has or passes on, each with the name of its package.
    pub fn procedural_macros(&self, owner: &Crate) -> Vec<(String, String)> {
        let mut found = Vec::new();
        let dependencies = owner.dependencies.values().map(|&index| &self.0[index].package);
        for provider in dependencies.chain([&owner.package]).filter(|provider| is_procedural(provider)) {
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

impl Crate {
    /// Whether its code lies in a folder of the user's.
    pub fn is_local(&self) -> bool {
        self.package.source.is_none()
    }

    /// Whether Cargo sets this option, such as `feature="std"`.
    pub fn sets(&self, option: &str, script: Option<&BuildScript>) -> bool {
        self.features.iter().any(|feature| option == format!("feature=\"{feature}\""))
            || script.is_some_and(|script| script.cfgs.iter().any(|set| set == option))
    }

    /// The value that Cargo gives a variable for the compiler.
    pub fn variable(&self, name: &str, script: Option<&BuildScript>) -> Option<String> {
        let Package { version, .. } = &self.package;
        let optional = |text: &Option<String>| text.clone().unwrap_or_default();
        Some(match name {
            "CARGO_PKG_NAME" => self.package.name.to_string(),
            "CARGO_CRATE_NAME" => library_of(&self.package)?.name.replace('-', "_"),
            "CARGO_PKG_VERSION" => version.to_string(),
            "CARGO_PKG_VERSION_MAJOR" => version.major.to_string(),
            "CARGO_PKG_VERSION_MINOR" => version.minor.to_string(),
            "CARGO_PKG_VERSION_PATCH" => version.patch.to_string(),
            "CARGO_PKG_VERSION_PRE" => version.pre.to_string(),
            "CARGO_PKG_AUTHORS" => self.package.authors.join(":"),
            "CARGO_PKG_DESCRIPTION" => optional(&self.package.description),
            "CARGO_PKG_HOMEPAGE" => optional(&self.package.homepage),
            "CARGO_PKG_LICENSE" => optional(&self.package.license),
            "CARGO_PKG_REPOSITORY" => optional(&self.package.repository),
            "CARGO_MANIFEST_DIR" => self.package.manifest_path.parent()?.to_string(),
            "OUT_DIR" => script?.out_dir.to_string(),
            _ => script?.env.iter().find(|(key, _)| key == name)?.1.clone(),
        })
    }
}

pub fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

pub fn is_procedural(package: &Package) -> bool {
    library_of(package).is_some_and(Target::is_proc_macro)
}
