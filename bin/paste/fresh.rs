//! The one rule for blocks: each unedited block is made afresh, and those that the code lacks are added.

use crate::bundle::load::snippets;
use crate::bundle::{
    Chosen, Demand, Engine, Library, Owner, RETIRED, ROOT, SUFFIX, Selection, VECTOR_IO, Variant, selection,
};
use crate::paste::{
    Block, Document, Form, blocks, editor, macro_shadowing, path_rewrites, printing, privacy,
};
use crate::project::Problem;
use crate::syntax::{self, Import, Mention, Mentions, Path, TYPES, Token, mentions, path_heads};
use anyhow::Result;
use std::collections::BTreeSet;

/// What is wanted besides what the solution names.
#[derive(Clone, Default)]
pub struct Request {
    /// Snippets and crates to add, with all of their modules.
    pub asked: Vec<String>,
    /// Whether edited blocks are to be replaced too.
    pub resets: bool,
    pub variant: Variant,
}

impl Request {
    /// Whether every byte counts.
    fn is_lean(&self) -> bool {
        self.variant.engine != Engine::Vector
    }

    fn replaces(&self, block: &Block) -> bool {
        self.resets || !block.is_edited()
    }
}

/// A solution with fresh, whole blocks.
pub struct Fresh<'a> {
    pub library: &'a Library<'a>,
    pub problem: &'a Problem,
    pub text: String,
    pub selection: Selection,
    /// The old text's blocks whose sources have changed or are gone.
    pub stale: Vec<String>,
    /// Whether the old text was trimmed for just this code and these sources.
    pub was_proved: bool,
}

impl<'a> Fresh<'a> {
    pub fn of(library: &'a Library<'a>, problem: &'a Problem, old: &str, request: &Request) -> Result<Self> {
        syntax::forget_sources();
        let saved = Document::parse(old)?;
        let tokens = syntax::lex_draft(&saved.own)?;
        printing::check(problem, &saved, &tokens)?;
        let (rewritten, selection) = select(library, &saved, &tokens, request)?;
        let origin = blocks::joint_origin(&selection);

        let mut changes = Vec::new();
        for chosen in selection::in_order(&selection) {
            let name = chosen.source.name.as_str();
            if saved.block(name).is_none_or(|block| request.replaces(block)) {
                let code = match request.is_lean() {
                    true => syntax::flatten(&chosen.code)?,
                    false => chosen.code.clone(),
                };
                let block = blocks::whole(&Chosen { code, source: chosen.source.clone() });
                // The user's editor may have indented it anew, which is no reason to write.
                let is_there = !request.is_lean() && saved.has_marker_of(&block);
                if !is_there {
                    changes.push((name, Some(block)));
                }
            }
        }
        let taken = mentions::declared(&tokens, &TYPES);
        let mut stale = Vec::new();
        for block in saved.blocks.iter().filter(|block| request.replaces(block)) {
            let is_retired = RETIRED.contains(&block.name) && !library.has(block.name);
            let is_stale = match (selection.get(block.name), block.form) {
                (None, _) => is_retired,
                (Some(_), Form::First | Form::Trimmed(None)) => true,
                (Some(_), Form::Trimmed(Some(_))) => block.origin != origin,
                (Some(chosen), Form::Whole) => block.origin != blocks::origin(&chosen.source),
            };
            if is_stale {
                stale.push(block.name.to_string());
            }
            // A block with no source here came with the file, and stays.
            let has_source = library.has(library.snippets.module_of(block.name));
            if !selection.contains_key(block.name) && (is_retired || has_source || taken.contains(block.name))
            {
                changes.push((block.name, None));
            }
        }
        let is_as_proved = saved.seals().next().is_some() && !saved.is_unproved(problem) && rewritten == old;
        let was_proved = is_as_proved && stale.is_empty() && request.asked.is_empty() && !request.resets;
        let uncredited = Document::parse(&rewritten)?.with(&changes);
        let mut fresh = Self { library, problem, text: String::new(), selection, stale, was_proved };
        fresh.text = fresh.credited(&uncredited)?;
        Ok(fresh)
    }

    /// The text with its line of credits, and its lines for the editor, brought up to date.
    pub fn credited(&self, text: &str) -> Result<String> {
        let credited = Document::parse(text)?.with_credits(self.library.project, &self.selection);
        editor::arrange(self.library, &credited)
    }
}

/// The text with its paths rewritten, and its blocks, none of which has a name that the user's code needs.
fn select(
    library: &Library,
    saved: &Document,
    tokens: &[Token],
    request: &Request,
) -> Result<(String, Selection)> {
    let renamed = syntax::walk(tokens).filter_map(|(list, index)| list[index].text.strip_suffix(SUFFIX));
    let mut avoided = BTreeSet::from_iter(renamed.filter(|name| !library.snippets.has(name)));
    let declared = mentions::declared(tokens, &TYPES);
    let rivals =
        declared.iter().map(String::as_str).filter(|name| *name != ROOT && library.snippets.has(name));
    avoided.extend(rivals.filter(|name| !was_block(tokens, name)));
    let first = select_avoiding(library, &avoided, saved, tokens, request)?;

    let mut needed = declared.clone();
    let imports = mentions::imports_among(tokens).into_iter().filter(|import| import.path[0] != "crate");
    needed.extend(imports.filter_map(|import| import.name.filter(|name| *name != import.path[0])));
    // Such a path may lead through a glob, which a block of that name would shadow.
    for name in path_heads::crate_names(tokens).into_iter().filter(|name| saved.block(name).is_none()) {
        if library.dependency(name)?.is_none() {
            needed.insert(name.into());
        }
    }
    needed.retain(|name| first.1.get(name).is_some_and(|chosen| chosen.source.owner == Owner::Crate));
    if needed.is_empty() {
        return Ok(first);
    }
    avoided.extend(needed.iter().map(String::as_str));
    select_avoiding(library, &avoided, saved, tokens, request)
}

fn select_avoiding(
    library: &Library,
    avoided: &BTreeSet<&str>,
    saved: &Document,
    tokens: &[Token],
    request: &Request,
) -> Result<(String, Selection)> {
    let adapted = library.adapted(avoided, request.variant)?;
    let library = adapted.as_ref().unwrap_or(library);
    let mut rewrites = path_rewrites::find(library, tokens)?;
    let is_buffered = printing::is_buffered(tokens);
    if is_buffered {
        printing::import_everywhere(tokens, &mut rewrites.edits);
    }
    let mut demand = Demand {
        mentions: mentions::of(tokens),
        named: rewrites.blocks,
        asked: request.asked.iter().map(|name| library.block_name(name)).collect(),
        taken: mentions::declared(tokens, &TYPES),
    };
    demand.taken.extend(snippets::replaced_by(tokens));
    let is_rewritten = !rewrites.edits.is_empty();
    let text = rewrites.edits.apply(saved.text);
    if is_rewritten {
        demand.mentions = mentions::of(&syntax::lex(&Document::parse(&text)?.own)?);
    }
    let words = BTreeSet::from_iter(syntax::words(&saved.own));
    for block in saved.blocks.iter().filter(|block| library.has(block.name)) {
        if !request.replaces(block) {
            demand.named.insert(block.name.into());
            demand.mentions.extend(outward_mentions(block)?);
        } else if !request.is_lean() {
            keep(library, block, &mut demand)?;
        } else if block.name == ROOT || block.name != VECTOR_IO && words.contains(block.name) {
            demand.named.insert(block.name.into());
        }
    }
    let mut selection = selection::select(library, &demand)?;
    if is_buffered {
        printing::lead_blocks(&mut selection)?;
    }
    macro_shadowing::redefine(&mut selection, tokens)?;
    privacy::narrow(&mut selection, tokens)?;
    Ok((text, selection))
}

/// What an edited block names, less the paths that start at one of its own modules.
fn outward_mentions(block: &Block) -> Result<Mentions> {
    let inner = blocks::modules(block.body)?;
    let is_inner = |path: &Path| inner.iter().any(|module| module.len() > 2 && module.last() == path.first());
    let mut found = mentions::of(&syntax::lex_draft(block.body)?);
    found.retain(|mention| !mention.path().is_some_and(is_inner));
    Ok(found)
}

/// Where there is room, a block stays though nothing names it, and a whole one keeps its modules.
fn keep(library: &Library, block: &Block, demand: &mut Demand) -> Result<()> {
    let source = library.source(block.name)?;
    demand.named.insert(block.name.into());
    if block.hash == blocks::origin(&source) && !block.is_trimmed() {
        demand.asked.insert(block.name.into());
    } else if !source.parts.is_empty() && !block.is_trimmed() {
        for path in blocks::modules(block.body)? {
            demand.mentions.insert(Mention::Import(Import { path, name: Some("_".into()) }));
        }
    }
    Ok(())
}

/// Whether the solution's module of this name is a block without its markers, and so stands in for it.
fn was_block(tokens: &[Token], name: &str) -> bool {
    syntax::items(tokens).any(|item| {
        let (attributes, rest) = syntax::split_attributes(item);
        let is_named = matches!(rest, [.., keyword, own, _] if keyword.text == "mod" && own.name() == name);
        is_named && attributes.iter().any(|attribute| attribute.text.contains("rustfmt::skip"))
    })
}
