//! The root of the user's library. Its modules are blocks beside the solution's own items, so all that
//! they seek at their root is led to the block `lib`, where no name of the solution is in scope.

use crate::bundle::load::modules;
use crate::syntax::{self, Edits, TYPES, Token, at, before, mentions, path_heads};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::Item;

/// The block that holds what `src/lib.rs` has besides its modules.
pub const ROOT: &str = "lib";

/// The name of each module's block.
pub type BlockNames = BTreeMap<String, String>;

/// A module's code, in which a path from the root goes straight to a block, or else through `lib`.
pub fn lead(code: &str, blocks: &BlockNames) -> Result<String> {
    let mut edits = Edits::default();
    lead_paths(&syntax::lex(code)?, 0, blocks, &mut edits);
    Ok(edits.apply(code))
}

/// `depth` counts the modules between the tokens and their block.
fn lead_paths(tokens: &[Token], depth: usize, blocks: &BlockNames, edits: &mut Edits) {
    let mut supers = 0;
    for (index, token) in tokens.iter().enumerate() {
        lead_paths(&token.inside, depth + usize::from(syntax::is_module_body(tokens, index)), blocks, edits);
        supers = match token.text {
            "super" => supers + 1,
            "::" => supers,
            _ => 0,
        };
        let is_root = token.text == "crate" || token.text == "super" && supers == depth + 1;
        let Some(step) = tokens.get(index + 2).filter(|_| is_root && at(tokens, index + 1) == "::") else {
            continue;
        };
        let is_module = at(tokens, index + 3) == "::" && at(tokens, index + 4) != "<";
        let is_visibility = index == 1 && before(tokens, index, 1) == "in";
        match blocks.get(step.name()) {
            None if leads_to_blocks(step, blocks) => {}
            Some(block) if block == step.name() && (is_module || is_visibility) => {}
            Some(block) if is_module || is_visibility => edits.replace(step.range.clone(), block),
            // An exported macro is at the top of the file.
            _ if at(tokens, index + 3) == "!" && at(tokens, index + 4) != "=" => {}
            _ => edits.insert(step.range.start, format!("{ROOT}::")),
        }
    }
}

/// Whether it is a group of imports that each go into a module whose block has its name.
fn leads_to_blocks(group: &Token, blocks: &BlockNames) -> bool {
    let is_direct = |branch: &[Token]| {
        branch.first().is_none_or(|first| blocks.get(first.name()).is_some_and(|block| block == first.name()))
            && (branch.is_empty() || at(branch, 1) == "::")
    };
    group.text.starts_with('{') && group.inside.split(|token| token.text == ",").all(is_direct)
}

/// An import of the module alone, and not of a function or a macro of its name.
fn relay(module: &str, block: &str) -> String {
    let alias = if module == block { String::new() } else { format!(" as r#{module}") };
    format!("pub(crate) use crate::r#{block}::{{self{alias}}};").replace("r#", raw_prefix(module))
}

fn raw_prefix(name: &str) -> &'static str {
    if name == "gen" || syn::parse_str::<syn::Ident>(name).is_err() { "r#" } else { "" }
}

/// The imports by which `lib` has the library's modules and exported macros, as the real root does.
pub fn relays(root: &str, blocks: &BlockNames, macros: &BTreeSet<String>) -> Result<String> {
    let tokens = syntax::lex(root)?;
    let declared = mentions::declared(&tokens, &TYPES);
    let modules = modules::declarations(&tokens, Path::new(""), Path::new(""));
    let is_at_top = |name: &str| modules.iter().any(|module| module.name == name && !module.is_nested);
    let bound = &path_heads::bound(&tokens) | &declared;
    let mut imports = Vec::new();
    for (module, block) in blocks.iter().filter(|(name, _)| is_at_top(name) || !bound.contains(*name)) {
        if module != block || !macros.contains(module) {
            imports.push(relay(module, block));
        }
    }
    let unshadowed = macros.iter().filter(|name| blocks.get(*name).is_none_or(|block| block == *name));
    imports.extend(unshadowed.map(|name| format!("pub(crate) use crate::{}{name};", raw_prefix(name))));
    Ok(imports.join("\n"))
}

/// What `lib.rs` has besides the modules, with its private parts open to them.
pub fn items(code: &str, blocks: &BlockNames) -> Result<String> {
    let code = &lead(code, blocks)?;
    let file = syntax::parse(code)?;
    let tokens = syntax::lex(code)?;
    let globs = Vec::from_iter(mentions::imports_among(&tokens).into_iter().filter(|it| it.name.is_none()));
    let mut opener = Opener { tokens: &tokens, edits: Edits::default() };
    file.items.iter().for_each(|item| opener.open_item(item));
    let mut edits = opener.edits;
    file.attrs.iter().for_each(|attribute| edits.remove(code, syntax::range_of(attribute)));
    for module in modules::declarations(&tokens, Path::new(""), Path::new("")) {
        let shelf = module.file.iter().next().unwrap_or_default();
        let is_opened = globs.iter().any(|glob| glob.path.last().is_some_and(|last| shelf == last.as_str()));
        match blocks.get(module.name) {
            Some(block) if module.is_nested && !is_opened => {
                edits.replace(syntax::span(module.tokens), relay(module.name, block))
            }
            _ => edits.remove(code, syntax::span(module.tokens)),
        }
    }
    syntax::tidy(&edits.apply(code))
}

struct Opener<'a> {
    tokens: &'a [Token<'a>],
    edits: Edits,
}

impl Opener<'_> {
    fn open(&mut self, node: &impl syn::spanned::Spanned) {
        let tokens = syntax::split_attributes(syntax::within(self.tokens, &syntax::range_of(node))).1;
        if let Some(first) = tokens.first().filter(|first| first.text != "pub") {
            self.edits.insert(first.range.start, "pub(crate) ");
        }
    }

    fn open_item(&mut self, item: &Item) {
        match item {
            Item::Impl(block) if block.trait_.is_none() => {
                let is_call = |member: &&syn::ImplItem| matches!(member, syn::ImplItem::Macro(_));
                block.items.iter().filter(|member| !is_call(member)).for_each(|member| self.open(member));
            }
            Item::Struct(structure) => {
                self.open(item);
                structure.fields.iter().for_each(|field| self.open(field));
            }
            Item::Mod(module) if module.content.is_none() => {}
            Item::Impl(_)
            | Item::Macro(_)
            | Item::ForeignMod(_)
            | Item::ExternCrate(_)
            | Item::Verbatim(_) => {}
            _ => self.open(item),
        }
    }
}
