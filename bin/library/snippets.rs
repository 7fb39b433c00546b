//! The snippets at hand: the project's `src/<name>.rs` files, over those built into the program.

use crate::library::rust_source;
use crate::project::{Project, nearest};
use crate::system::folders::rust_files;
use crate::system::text;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::path::PathBuf;

macro_rules! built_in {
    ($($name:ident)*) => {
        &[$((stringify!($name), include_str!(concat!("../../src/", stringify!($name), ".rs")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in!(
    at_exit avx2 block_divide block_read block_write debug digits input integer_reader integer_writer
    modular printing random read_buffer reader write_buffer writer
);

pub struct Snippets {
    folder: PathBuf,
    pub names: BTreeSet<String>,
}

impl Snippets {
    pub fn of(project: &Project) -> Result<Self> {
        let folder = project.root.join("src");
        let mut names = rust_files(&folder)?;
        let is_identifier = |name: &str| {
            !name.starts_with(char::is_numeric)
                && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        names.retain(|name| is_identifier(name) && name != "lib" && name != "main");
        names.extend(BUILT_IN.iter().map(|(name, _)| name.to_string()));
        Ok(Self { folder, names })
    }

    pub fn source(&self, name: &str) -> Result<String> {
        let path = self.folder.join(format!("{name}.rs"));
        if self.names.contains(name) && path.is_file() {
            return text::read_clean(&path);
        }
        let built_in = BUILT_IN.iter().find(|(known, _)| *known == name);
        let (_, source) = built_in
            .with_context(|| format!("no snippet is named {name:?}{}", nearest(name, &self.names)))?;
        Ok(source.to_string())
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
        }
        Ok(found)
    }
}
