//! The judge's files import each other in no circle, and none of its types' names has two meanings.

use crate::harness::repository;
use chhapak_judge::syntax::{self, mentions};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

type Module = Vec<String>;

/// Each layer imports only from those before it.
const LAYERS: &str =
    "snippets system syntax project build bundle helpers paste judge guess import commands cli";

fn sources() -> BTreeMap<Module, String> {
    let top = repository().join("bin");
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&top) {
        let path = entry.unwrap().into_path();
        let steps = path.strip_prefix(&top).unwrap().with_extension("");
        let module =
            Vec::from_iter(steps.iter().filter(|it| *it != "mod").map(|it| it.display().to_string()));
        if path.extension().is_some_and(|it| it == "rs") && LAYERS.split(' ').any(|it| it == module[0]) {
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
    sources
}

/// The file that defines what a path names, past any `pub use`.
fn home(sources: &BTreeMap<Module, String>, path: &[String]) -> Option<Module> {
    let length = (1..=path.len()).rfind(|&length| sources.contains_key(&path[..length]))?;
    let (module, rest) = path.split_at(length);
    let imports = mentions::imports_among(&syntax::lex(&sources[module]).unwrap());
    let offered = imports.iter().find(|it| it.name.as_ref() == rest.first() && it.path[0] != "crate");
    match offered.map(|it| [module, &it.path].concat()) {
        Some(deeper) if sources.contains_key(&deeper[..=length]) => home(sources, &deeper),
        _ => Some(module.into()),
    }
}

#[test]
fn imports_go_down_the_layers_and_make_no_circle() {
    let sources = sources();
    let rank = |module: &Module| LAYERS.split(' ').position(|it| it == module[0]);
    let mut imports = BTreeMap::new();
    for (module, source) in &sources {
        let mentions = mentions::of(&syntax::lex(source).unwrap());
        let paths = mentions.iter().filter_map(|it| it.path()).filter(|path| path[0] == "crate");
        let mut used = BTreeSet::from_iter(paths.filter_map(|path| home(&sources, &path[1..])));
        used.retain(|other| !module.starts_with(other) && !other.starts_with(module));
        assert_eq!(used.iter().find(|other| rank(other) > rank(module)), None, "{module:?}");
        imports.insert(module.clone(), used);
    }
    assert!(imports.values().flatten().count() > sources.len());
    while let Some(leaf) = imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it))) {
        imports.remove(&leaf.0.clone());
    }
    assert_eq!(imports, BTreeMap::new());
}

#[test]
fn a_public_types_name_has_one_meaning() {
    let mut homes = BTreeMap::new();
    for (module, source) in sources() {
        for [first, kind, name] in syntax::lex(&source).unwrap().array_windows() {
            if first.text == "pub" && ["struct", "enum", "trait", "type"].contains(&kind.text) {
                assert_eq!(homes.insert(name.text.to_string(), module.clone()), None, "{}", name.text);
            }
        }
    }
    assert!(homes.contains_key("Verdict"));
}
