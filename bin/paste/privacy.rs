//! Ends `pub(crate)` at the edge of the user's library. Its modules stand beside the solution, so such
//! an item could win over the method or the name that Cargo would give the solution.

use crate::build::{Refused, Rustc, diagnostics};
use crate::bundle::{Nesting, Owner, Selection};
use crate::paste::Document;
use crate::project::{Problem, Project};
use crate::syntax::{self, DECLARING, Edits, Token, at, before, mentions};
use crate::system::text;
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The note by which the compiler tells where the solution reaches a hidden item.
const MARK: &str = "hidden from solutions";
const MODIFIERS: [&str; 4] = ["unsafe", "async", "mut", "extern"];

type Words<'a> = BTreeSet<&'a str>;

/// An item, a member or a field that all of the library may see, and nothing else.
struct Inner {
    /// Where its `pub` starts.
    start: usize,
    /// The brackets after that.
    scope: Range<usize>,
    place: Nesting,
    /// The words by which code may use it.
    names: Vec<String>,
    is_import: bool,
}

impl Inner {
    fn is_among(&self, words: &Words) -> bool {
        self.names.iter().any(|name| words.contains(name.as_str()))
    }
}

fn words_of<'a>(tokens: &[Token<'a>]) -> Words<'a> {
    let leaves = syntax::walk(tokens).map(|(list, index)| &list[index]).filter(|token| !token.is_group());
    leaves.flat_map(|token| syntax::words(token.text)).collect()
}

/// Those in a block's code that have one of the solution's words for a name.
fn contested(code: &str, solution: &Words) -> Result<Vec<Inner>> {
    let mut found = Vec::new();
    find(&syntax::lex_if(code, &["(crate)", "(super)"])?, Nesting::default(), "", &mut found);
    // An import is the only way to give a macro a path.
    let is_macro = |name: &String| code.contains(&format!("macro_rules! {name} "));
    found.retain(|inner| inner.is_among(solution) && !(inner.is_import && inner.names.iter().any(is_macro)));
    Ok(found)
}

/// `tuple` names the struct whose fields the tokens are, if those have no names.
fn find(tokens: &[Token], place: Nesting, tuple: &str, found: &mut Vec<Inner>) {
    for (index, token) in tokens.iter().enumerate() {
        let is_wide = token.text == "(crate)" || token.text == "(super)" && place.depth == 0;
        if is_wide && before(tokens, index, 1) == "pub" {
            let position = tokens[..index].iter().filter(|token| token.text == ",").count();
            let names = match tuple {
                "" => names_of(&tokens[index + 1..]),
                _ => vec![tuple.into(), position.to_string()],
            };
            let start = tokens[index - 1].range.start;
            let is_import = at(tokens, index + 1) == "use";
            found.push(Inner { start, scope: token.range.clone(), place, names, is_import });
        }
        // What a macro makes may stand in another block.
        if before(tokens, index, 3) != "macro_rules" {
            let depth = place.depth + usize::from(syntax::is_module_body(tokens, index));
            let in_macro = place.in_macro || before(tokens, index, 1) == "!";
            find(&token.inside, Nesting { depth, in_macro }, tuple_at(tokens, index), found);
        }
    }
}

fn tuple_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    if !tokens[index].text.starts_with('(') {
        return "";
    }
    let mut head = (0..index).rev().take_while(|&earlier| !tokens[earlier].ends_item());
    head.find(|&earlier| tokens[earlier].text == "struct").map_or("", |keyword| at(tokens, keyword + 1))
}

/// `item` starts after its visibility. A trait is used by its members' names too.
fn names_of(item: &[Token]) -> Vec<String> {
    if let Some(tree) = item.first().and_then(|_| mentions::use_tree(item, 0)) {
        let imports = mentions::imports(tree).into_iter().filter(|import| !import.is_relay());
        return imports.filter_map(|import| import.name).collect();
    }
    let is_name = |token: &Token| {
        token.is_word() && !DECLARING.contains(&token.text) && !MODIFIERS.contains(&token.text)
    };
    let Some(name) = item.iter().position(is_name) else { return Vec::new() };
    let body = item.iter().find(|token| token.ends_item()).filter(|_| before(item, name, 1) == "trait");
    let members = body.into_iter().flat_map(|body| mentions::declared(&body.inside, &DECLARING));
    members.chain([item[name].name().into()]).collect()
}

/// Hides from the solution each such item that it may name, unless another block may name it too.
pub fn narrow(selection: &mut Selection, own: &[Token]) -> Result<()> {
    let solution = words_of(own);
    let users = selection.iter().filter(|(_, chosen)| chosen.source.owner == Owner::Library);
    let codes = BTreeMap::from_iter(users.map(|(name, chosen)| (name.clone(), chosen.code.clone())));
    let words =
        BTreeMap::from_iter(codes.iter().map(|(name, code)| (&name[..], syntax::words(code).collect())));
    for (name, chosen) in selection.iter_mut().filter(|(name, _)| codes.contains_key(*name)) {
        let mut edits = Edits::default();
        let others = neighbours_words(name, &words);
        for inner in contested(&chosen.code, &solution)?.into_iter().filter(|it| !it.is_among(&others)) {
            edits.replace(inner.scope, inner.place.block_scope(name));
        }
        chosen.code = edits.apply(&chosen.code);
    }
    Ok(())
}

/// The words of the other blocks that may meet this one's items: those that it names, whose types it
/// may extend, and all that lead to any of these.
fn neighbours_words<'a>(block: &'a str, words: &BTreeMap<&'a str, Words<'a>>) -> Words<'a> {
    let mut near = Words::from_iter(words.keys().copied().filter(|other| words[block].contains(other)));
    near.insert(block);
    while let Some((next, _)) =
        words.iter().find(|(name, own)| !near.contains(*name) && !own.is_disjoint(&near))
    {
        near.insert(next);
    }
    near.remove(block);
    near.iter().flat_map(|other| &words[other]).copied().collect()
}

/// Refuses a solution that reaches one of those that could not be hidden. Only the compiler can tell.
pub fn check(project: &Project, problem: &Problem, selection: &Selection, text: &str) -> Result<()> {
    if !selection.values().any(|chosen| chosen.source.owner == Owner::Library) {
        return Ok(());
    }
    let text = &text::plain(text);
    let document = Document::parse(text)?;
    let solution = words_of(&syntax::lex_draft(&document.own)?);
    let mut edits = Edits::default();
    for block in document.blocks.iter().filter(|block| !block.is_edited()) {
        if selection.get(block.name).is_some_and(|chosen| chosen.source.owner == Owner::Library) {
            let Some(braces) = syntax::lex(block.body)?.pop().map(|last| last.range) else { continue };
            let code = braces.start + 1..braces.end - 1;
            let start = block.preface.end + code.start;
            for inner in contested(&block.body[code], &solution)?.into_iter().filter(|it| !it.is_import) {
                edits.insert(start + inner.start, format!("#[deprecated = {MARK:?}] "));
            }
        }
    }
    let marked = edits.apply(text);
    if marked == *text {
        return Ok(());
    }
    let flags = ["--emit=metadata", "--force-warn=deprecated"].map(String::from);
    let (messages, _) = Rustc::new(project, problem, text)?.ask(&marked, &flags)?;
    let marked = Document::parse(&marked)?;
    for warning in messages.warnings.iter().filter(|warning| warning.message.ends_with(MARK)) {
        let Some(place) = diagnostics::call_site(warning) else { continue };
        if marked.block_at(place.byte_start as usize).is_none() {
            let item = diagnostics::quoted(&warning.message).next().unwrap_or_default();
            let cause = format!(
                "this would use `{item}`, which Cargo hides from a solution; make it `pub`, or rename it"
            );
            bail!(Refused::because(format!("{}:{}: {cause}", problem.file(), place.line_start)));
        }
    }
    Ok(())
}
