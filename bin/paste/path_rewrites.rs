//! Leads to a crate's block the paths that Cargo takes but a single file cannot: `extern crate`,
//! `::name`, and a crate's name within a module. Text is only inserted, so all that the user wrote stays.

use crate::bundle::rewrite::relocate::{self, MACROS};
use crate::bundle::{Library, SUFFIX};
use crate::syntax::{self, Edits, HeadKind, Token, path_heads};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

const SWITCHED_OFF: &str = "#[cfg(any())] ";

#[derive(Default)]
pub struct PathRewrites {
    pub edits: Edits,
    /// The blocks of the crates that the code names.
    pub blocks: BTreeSet<String>,
}

/// `tokens` are those of the user's own code.
pub fn find(library: &Library, tokens: &[Token]) -> Result<PathRewrites> {
    let mut rewrites = PathRewrites::default();
    let mut aliases = BTreeMap::new();
    for item in relocate::externs(tokens) {
        let Some(block) = library.dependency(item.name)? else { continue };
        let conditions = item.conditions.replace(SWITCHED_OFF, "");
        let mut imports = String::new();
        if item.alias != item.name {
            imports += &format!("{conditions}use crate::{block} as {}; ", item.alias);
            aliases.insert(item.alias, item.alias.to_string());
        }
        if item.lends_macros && library.source(&block)?.has_module(MACROS) {
            let glob = format!("#[allow(unused)] {conditions}use crate::{block}::{MACROS}::*;");
            lend_to_modules(tokens, &glob, &mut rewrites.edits);
            imports += &format!("{glob} ");
        }
        if conditions == item.conditions {
            rewrites.edits.insert(item.range.start, imports + SWITCHED_OFF);
        }
        rewrites.blocks.insert(block);
    }
    for head in
        path_heads::find(tokens).iter().filter(|head| head.may_be_crate() && head.kind != HeadKind::Extern)
    {
        let renamed = || library.dependency(head.name.strip_suffix(SUFFIX).unwrap_or_default());
        let block = match library.dependency(head.name)? {
            Some(block) => Some(block),
            None => renamed()?.filter(|block| block == head.name),
        };
        rewrites.blocks.extend(block.clone());
        let Some(target) = block.or(aliases.get(head.name).cloned()) else { continue };
        match head.kind {
            HeadKind::Rooted => rewrites.edits.insert(head.range.start, "crate"),
            _ if !head.sees_top => rewrites.edits.insert(head.range.start, "crate::"),
            _ => {}
        }
        if let Some(suffix) = target.strip_prefix(head.name).filter(|suffix| !suffix.is_empty()) {
            let alias = if head.is_whole_import { format!(" as {}", head.name) } else { String::new() };
            rewrites.edits.insert(head.range.end, format!("{suffix}{alias}"));
        }
    }
    Ok(rewrites)
}

/// `#[macro_use]` reaches every module, and a glob only its own.
fn lend_to_modules(tokens: &[Token], glob: &str, edits: &mut Edits) {
    for body in syntax::module_bodies(tokens) {
        if !body.inside.iter().any(|token| token.text == MACROS) {
            edits.insert(relocate::first_item(&body.inside, body.range.start + 1), format!(" {glob}"));
        }
    }
}
