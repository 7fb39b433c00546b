//! Finds the source behind a name, and prepares it once.

use crate::library::cargo;
use crate::library::crates::{self, Crates};
use crate::library::names::{self, Requests};
use crate::library::outline::Outline;
use crate::library::relocate::{self, Surroundings};
use crate::library::snippets::{ROOT, Snippets};
use crate::library::syntax::{self, at};
use crate::project::Project;
use crate::project::judges::Judge;
use anyhow::{Context, Result, anyhow, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

/// All that one block could hold.
pub struct Source {
    pub name: String,
    /// The comments that go with it: a snippet's first line, or a crate's notice.
    pub heading: String,
    pub code: String,
    /// The modules in it that come along only if they are reached.
    pub parts: BTreeSet<String>,
    /// The blocks that any of it names.
    pub needs: BTreeSet<String>,
    /// For a crate, how to name it to a reader.
    pub credit: Option<String>,
    /// Whether later blocks see its macros by their bare names.
    pub lends_macros: bool,
    files: Vec<PathBuf>,
    outline: OnceLock<Outline>,
}

impl Source {
    pub fn outline(&self) -> Result<&Outline> {
        if self.outline.get().is_none() {
            let _ = self.outline.set(Outline::of(&self.name, &self.code).with_context(|| self.name.clone())?);
        }
        self.outline.get().context("an outline was just made")
    }
}

/// A snippet with nothing public, whose `impl`s join others or add to one.
pub struct Tie {
    pub name: String,
    pub joins: BTreeSet<String>,
    /// If it only adds methods, their names as calls.
    pub calls: Option<Vec<String>>,
}

pub struct Library<'a> {
    pub project: &'a Project,
    pub snippets: Snippets,
    /// Crates that it does not offer are pasted. With no judge, none is.
    judge: Option<&'a Judge>,
    crates: OnceLock<Result<Crates, String>>,
    ties: OnceLock<Vec<Tie>>,
    own_options: OnceLock<Vec<String>>,
    loaded: Mutex<BTreeMap<String, Arc<Source>>>,
}

impl<'a> Library<'a> {
    pub fn new(project: &'a Project, judge: Option<&'a Judge>) -> Result<Self> {
        let (crates, ties, own_options, loaded) = Default::default();
        Ok(Self { project, snippets: Snippets::of(project)?, judge, crates, ties, own_options, loaded })
    }

    /// Cargo is asked only when a name may be a crate's.
    pub fn crates(&self) -> Result<&Crates> {
        let ask = || self.judge.map_or(Ok(Crates::default()), |judge| Crates::of(self.project, judge));
        self.crates
            .get_or_init(|| ask().map_err(|error| format!("{error:#}")))
            .as_ref()
            .map_err(|error| anyhow!("{error}"))
    }

    /// Every file and folder on which the answers so far rest.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let loaded = self
            .loaded
            .lock()
            .map(|loaded| Vec::from_iter(loaded.values().flat_map(|source| source.files.clone())));
        [&self.snippets.places[..], &cargo::manifest_files(self.project), &loaded.unwrap_or_default()]
            .concat()
    }

    /// Whether there is a source of that name.
    pub fn has(&self, name: &str) -> bool {
        self.snippets.has(name) || self.crates().is_ok_and(|crates| crates.package(name).is_some())
    }

    /// The name of the block for a snippet or a package.
    pub fn block_name(&self, name: &str) -> String {
        Some(cargo::library_name(name))
            .filter(|block| block != name && self.has(block))
            .unwrap_or(name.into())
    }

    /// The blocks that would serve these requests.
    pub fn resolve(&self, requests: &Requests) -> Result<BTreeSet<String>> {
        let (mut found, unknown): (BTreeSet<_>, BTreeSet<_>) =
            requests.from_root.iter().cloned().partition(|name| self.snippets.has(name));
        let unknown = Vec::from_iter(
            unknown.into_iter().filter(|name| !["*", "self", "super"].contains(&name.as_str())),
        );
        for name in requests.macros.iter().chain(&unknown) {
            found.extend(self.with_macro(name));
        }
        let root = self.snippets.text(ROOT).unwrap_or_default();
        if unknown.iter().any(|name| root.contains('*') || names::words(&root).any(|word| word == name)) {
            found.insert(ROOT.into());
        }
        let maybe_crates =
            requests.outside.iter().chain(unknown.iter().filter(|name| name.starts_with(char::is_lowercase)));
        for name in maybe_crates.filter(|name| self.may_be_pasted_crate(name)) {
            found.extend(self.crates()?.direct.iter().find(|direct| *direct == name).cloned());
        }
        Ok(found)
    }

    /// A library's name is its package's, give or take an affix, or else a dependency has a path.
    fn may_be_pasted_crate(&self, name: &str) -> bool {
        let Some(judge) = self.judge else { return false };
        let manifest = std::fs::read_to_string(self.project.root.join("Cargo.toml"))
            .unwrap_or_default()
            .replace('-', "_");
        let is_like =
            |word: &str| format!("_{word}_").contains(&format!("_{name}_")) || word.replace('_', "") == name;
        let is_named =
            names::words(&manifest).any(is_like) || manifest.contains("path") || manifest.contains("git");
        is_named && judge.crates.keys().all(|offer| cargo::library_name(offer) != name)
    }

    /// The snippet that gives a macro of that name to the whole crate.
    fn with_macro(&self, name: &str) -> Option<String> {
        let may_have = |snippet: &String| {
            let text = self.snippets.text(snippet).unwrap_or_default();
            text.contains(&format!("macro_rules! {name}"))
                || snippet != ROOT
                    && text.lines().any(|line| line.contains("mod ") && line.trim_end().ends_with(';'))
        };
        self.snippets.names().into_iter().chain([ROOT.into()]).filter(may_have).find(|snippet| {
            let code = self
                .snippets
                .load(snippet, &|option| self.option(option))
                .map(|module| module.code)
                .unwrap_or_default();
            let tokens = syntax::lex(&code).unwrap_or_default();
            relocate::exported_macros(&tokens).iter().any(|(_, exported)| *exported == name)
                || self.snippets.lend_macros.contains(snippet)
                    && code.contains(&format!("macro_rules! {name} "))
        })
    }

    pub fn ties(&self) -> &[Tie] {
        let tie = |name: String| {
            let text = self.snippets.text(&name).ok().filter(|text| text.contains("impl"))?;
            let is_public = |line: &str| line.starts_with("pub ") || line.starts_with("#[macro_export");
            let tokens = syntax::lex(Some(&text).filter(|text| !text.lines().any(is_public))?).ok()?;
            let items = tokens.split(|token| token.text.starts_with('{') || token.text == ";");
            let heads = Vec::from_iter(items.filter(|item| item.iter().any(|token| token.text == "impl")));
            let joins = self.resolve(&names::requests(&tokens, &["crate", "super"])).ok()?;
            let mut calls = Vec::new();
            syntax::walk(&tokens, &mut |list, index| {
                calls.extend((list[index].text == "fn").then(|| format!(".{}", at(list, index + 1))))
            });
            let adds_methods = heads.iter().all(|head| head.iter().all(|token| token.text != "for"));
            let is_tie =
                !heads.is_empty() && !joins.is_empty() && tokens.iter().all(|token| token.text != "pub");
            is_tie.then(|| Tie { name, joins, calls: adds_methods.then_some(calls) })
        };
        self.ties.get_or_init(|| self.snippets.names().into_iter().filter_map(tie).collect())
    }

    /// A snippet is built as Cargo would build it, but for what the judge's compiler decides.
    fn option(&self, option: &str) -> Option<bool> {
        if ["test", "doc", "doctest"].contains(&option) {
            return Some(false);
        }
        let is_feature = option.starts_with("feature=");
        if !is_feature && !self.project.root.join("build.rs").exists() {
            return None;
        }
        let is_set = self
            .own_options
            .get_or_init(|| crates::own_options(self.project).unwrap_or_default())
            .iter()
            .any(|set| set == option);
        (is_set || is_feature).then_some(is_set)
    }

    pub fn source(&self, name: &str) -> Result<Arc<Source>> {
        if let Some(source) = self.loaded.lock().ok().and_then(|loaded| loaded.get(name).cloned()) {
            return Ok(source);
        }
        let is_crate = !self.snippets.has(name) && self.has(name);
        let source = Arc::new(if is_crate { self.load_crate(name)? } else { self.load_snippet(name)? });
        self.loaded.lock().map_err(|_| anyhow!("a thread failed"))?.insert(name.into(), source.clone());
        Ok(source)
    }

    fn load_snippet(&self, name: &str) -> Result<Source> {
        let module = self.snippets.load(name, &|option| self.option(option))?;
        let tokens = syntax::lex(&module.code)?;
        let mut requests = names::requests(&tokens, &["crate"]);
        // From within a module of its own, `super::` leads only to itself.
        let mut own = BTreeSet::new();
        syntax::walk(&tokens, &mut |list, index| {
            own.extend((index == 0).then(|| names::declared(list, &names::DECLARING)).into_iter().flatten())
        });
        let is_known = |first: &String| self.snippets.has(first) || first.starts_with(char::is_uppercase);
        requests
            .from_root
            .extend((&names::requests(&tokens, &["super"]).from_root - &own).into_iter().filter(is_known));
        if name == ROOT {
            requests
                .from_root
                .extend(names::words(&module.code).filter(|word| self.snippets.has(word)).map(String::from));
        }
        let mut needs = self.resolve(&requests)?;
        needs.remove(name);
        let pasted = needs
            .iter()
            .filter(|need| !self.snippets.has(need))
            .map(|block| (block.clone(), Some(block.clone())));
        let code = relocate::snippet(
            &module.code,
            &Surroundings { crates: pasted.collect(), ..Surroundings::default() },
        )?;
        let text = self.snippets.text(name)?;
        let first_line = text
            .lines()
            .next()
            .filter(|line| line.starts_with("//") && !line.starts_with("///") && name != ROOT);
        Ok(Source {
            name: name.into(),
            heading: first_line.map_or(String::new(), |line| format!("{}\n", line.trim_end())),
            lends_macros: self.snippets.lend_macros.contains(name) && code.contains("macro_rules!"),
            code,
            parts: module.parts,
            needs,
            credit: None,
            files: module.files,
            outline: OnceLock::new(),
        })
    }

    fn load_crate(&self, name: &str) -> Result<Source> {
        let (crates, cannot) = (self.crates()?, || format!("cannot paste the crate {name}"));
        let package = crates.package(name).with_context(cannot)?;
        if crates::is_procedural(package) {
            bail!(
                "{}: its macros are procedural, and run only inside the compiler; write out the code that they make",
                cannot()
            );
        }
        let module = crates.load(self.project, name, package).with_context(cannot)?;
        let mut needs = names::requests(&syntax::lex(&module.code)?, &["crate"]).from_root;
        needs.retain(|need| need != name && crates.package(need).is_some());
        Ok(Source {
            name: name.into(),
            heading: crates::notice(package)?,
            code: module.code,
            parts: module.parts,
            needs,
            credit: Some(crates::credit(package)),
            lends_macros: false,
            files: [module.files, vec![package.manifest_path.clone().into()]].concat(),
            outline: OnceLock::new(),
        })
    }
}

impl Drop for Library<'_> {
    fn drop(&mut self) {
        syntax::forget_sources();
    }
}
