//! Lets blocks step aside for the real sources when Cargo, and so an editor, reads a solution.
//!
//! A block may hold only part of its source, and none of the docs. Under the feature `editor`, the
//! template's `use chhapak::*;` names the library's modules, and Cargo names the crates.

use crate::bundle::Library;
use crate::bundle::resolve::expansions;
use crate::bundle::rewrite::relocate::MACROS;
use crate::paste::blocks::{ASIDE, STAND_IN};
use crate::paste::{Block, Document};
use crate::syntax::{self, Edits, TYPES, Token, at, mentions};
use anyhow::Result;

pub const GLOB: &str = "use chhapak::*;";

/// The text in which each block has, or has not, the lines that make it step aside.
pub fn arrange(library: &Library, text: &str) -> Result<String> {
    let document = Document::parse(text)?;
    let is_wanted = document.own.contains(GLOB) && library.project.has_editor_feature();
    if !is_wanted && document.blocks.iter().all(|block| block.preface.is_empty()) {
        return Ok(text.into());
    }
    let tokens = syntax::lex_draft(&document.own)?;
    // An edited block stands in for its source, and the others must fit with it.
    let steps_aside = is_wanted && !extends_others(&tokens) && !document.blocks.iter().any(Block::is_edited);
    let mut edits = Edits::default();
    for block in &document.blocks {
        let has_source = library.has(library.snippets.module_of(block.name));
        let lines = if steps_aside && has_source { preface(library, block.name) } else { String::new() };
        edits.replace(block.preface.clone(), document.with_own_newlines(&lines));
    }
    Ok(edits.apply(text))
}

/// The user's paths may have been led to `crate::<block>`.
fn preface(library: &Library, block: &str) -> String {
    let stand_in = library.dependency_name(block).map(|name| format!("{STAND_IN}::{name} as {block};\n"));
    format!("{}{ASIDE}\n", stand_in.unwrap_or_default())
}

/// Whether the code has what only one crate allows: an `impl` in which nothing is its own, or a
/// crate's macros from the crate's block.
pub fn extends_others(tokens: &[Token]) -> bool {
    let mut own = mentions::declared(tokens, &TYPES);
    let keywords = syntax::walk(tokens)
        .filter(|&(list, index)| ["struct", "enum", "union", "trait"].contains(&list[index].text));
    own.extend(keywords.map(|(list, index)| at(list, index + 1).into()));
    syntax::walk(tokens).any(|(list, index)| {
        let starts_item = index == 0 || list[index - 1].ends_item() || list[index - 1].text.starts_with('[');
        if list[index].text != "impl" || !starts_item {
            return list[index].text == MACROS;
        }
        let rest = &list[index + 1..];
        let body = rest.iter().position(Token::ends_item).unwrap_or(rest.len());
        !expansions::outermost(&rest[..body]).any(|word| own.contains(word))
    })
}
