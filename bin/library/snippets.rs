//! The snippets at hand: the project's `src/<name>.rs` files, over those built into the program.

use crate::library::rust_source;
use crate::project::{Project, nearest};
use crate::system::folders::{entries, rust_files};
use crate::system::text;
use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::path::PathBuf;

static BUILT_IN: [Dir; 3] = [
    include_dir!("$CARGO_MANIFEST_DIR/src/io"),
    include_dir!("$CARGO_MANIFEST_DIR/src/maths"),
    include_dir!("$CARGO_MANIFEST_DIR/src/shared_io"),
];

enum Origin {
    BuiltIn(&'static str),
    File(PathBuf),
}

pub struct Snippets {
    origins: BTreeMap<String, Origin>,
    pub names: BTreeSet<String>,
}

impl Snippets {
    pub fn of(project: &Project) -> Result<Self> {
        let mut origins = BTreeMap::new();
        for file in BUILT_IN.iter().flat_map(Dir::files) {
            let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
            origins.extend(file.contents_utf8().map(|source| (name.into(), Origin::BuiltIn(source))));
        }
        let top = project.root.join("src");
        let shelves = entries(&top)?.into_iter().filter(|name| name != "bin").map(|name| top.join(name));
        let shelves =
            shelves.filter(|path| !path.join("mod.rs").exists() && !path.with_extension("rs").exists());
        for folder in shelves.chain([top.clone()]) {
            for name in rust_files(&folder)? {
                origins.insert(name.clone(), Origin::File(folder.join(name + ".rs")));
            }
        }
        let is_identifier = |name: &str| {
            !name.starts_with(char::is_numeric)
                && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        origins.retain(|name, _| is_identifier(name) && name != "lib" && name != "main");
        Ok(Self { names: origins.keys().cloned().collect(), origins })
    }

    pub fn source(&self, name: &str) -> Result<String> {
        let unknown = || format!("no snippet is named {name:?}{}", nearest(name, &self.names));
        match self.origins.get(name).with_context(unknown)? {
            Origin::BuiltIn(source) => Ok(source.to_string()),
            Origin::File(path) => text::read_clean(path),
        }
    }

    /// The snippets that `source` reaches through one of `roots`.
    pub fn used_by(&self, source: &str, roots: &[&str]) -> Result<BTreeSet<String>> {
        Ok(&rust_source::modules_used(source, roots)? & &self.names)
    }

    /// The code to paste for each of the named snippets, and for all that they need.
    pub fn with_needs(&self, names: impl IntoIterator<Item = String>) -> Result<BTreeMap<String, String>> {
        let (mut found, mut pending) = (BTreeMap::new(), Vec::from_iter(names));
        while let Some(name) = pending.pop() {
            if let Entry::Vacant(entry) = found.entry(name.clone()) {
                let code = rust_source::for_pasting(&self.source(&name)?)
                    .with_context(|| format!("src/{name}.rs"))?;
                pending.extend(self.used_by(entry.insert(code), &["crate", "super"])?);
            }
            if pending.is_empty() {
                // A snippet with nothing public only ties others together, and comes where they all are.
                for name in self.names.iter().filter(|name| !found.contains_key(*name)) {
                    let source = self.source(name)?;
                    if !source.contains("pub ") {
                        let tied = self.used_by(&source, &["crate"]).unwrap_or_default();
                        pending.extend(
                            (tied.len() > 1 && tied.iter().all(|name| found.contains_key(name)))
                                .then(|| name.clone()),
                        );
                    }
                }
            }
        }
        Ok(found)
    }
}
