//! Reads a snippet or a crate, and rewrites it as the code of a block.

use crate::bundle::load::modules::Setting;
use crate::bundle::load::options::{self, Author};
use crate::bundle::load::{crates, licences};
use crate::bundle::rewrite::migration::{self, Migrated};
use crate::bundle::rewrite::relocate::{self, Surroundings};
use crate::bundle::rewrite::{reexports, root};
use crate::bundle::{Crate, Library, Loader, Module, Outline, Owner, ROOT, Source};
use crate::syntax;
use crate::syntax::path_heads;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

impl Library<'_> {
    /// Reads with the options and variables that Cargo would give the crate at this index.
    fn load(&self, index: usize, read: impl FnOnce(&mut Loader) -> Result<Module>) -> Result<Module> {
        let has_script = index > 0 || self.project.root.join("build.rs").exists();
        let script = match has_script {
            true => self.scripts.get(index, || self.crates()?.build_script(self.project, index))?,
            false => None,
        };
        let known = || self.crates().ok().map(|crates| &crates.0[index]);
        let author = || match index {
            0 => Author::Project(self.variant),
            _ if known().is_some_and(|known| !known.is_local()) => Author::Stranger,
            _ => Author::User,
        };
        let is_set = |option: &str| known().is_some_and(|known| known.sets(option, script.as_ref()));
        let options = |option: &str| options::is_set(option, author(), self.judge, has_script, &is_set);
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

    /// For the root, `macros` are those that the other modules export.
    pub(super) fn load_snippet(&self, name: &str, macros: &BTreeSet<String>) -> Result<Source> {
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
        let owner = if self.snippets.is_ours(name) { Owner::Snippet } else { Owner::Library };
        Ok(Source {
            name: name.into(),
            owner,
            heading: heading.map_or(String::new(), |line| format!("{}\n", line.trim_end())),
            outline: Arc::new(Outline::of(name, &code, lends_macros).with_context(|| name.to_string())?),
            editions: (owner == Owner::Library).then(|| [(); 2].map(|()| self.project.edition())),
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

    pub(super) fn load_crate(&self, name: &str, index: usize) -> Result<Source> {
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
            owner: Owner::Crate,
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
