//! Keeps the solution's macros out of the blocks. A `macro_rules!` holds for all the text after it, so
//! the blocks define that name again, as what it means under Cargo.

use crate::bundle::Selection;
use crate::bundle::resolve::links::STANDARD_MACROS;
use crate::bundle::rewrite::relocate;
use crate::syntax::{self, Edits, Token, before, mentions};
use anyhow::Result;
use std::collections::BTreeSet;

/// What a call by the bare name means where no import has that name.
#[derive(Clone, Copy)]
enum Meaning {
    Standard,
    /// A definition in the text before it, which comes after the solution's and so wins.
    Defined,
    /// What a glob brings.
    Globbed,
}

fn defined<'a>(tokens: &[Token<'a>]) -> BTreeSet<&'a str> {
    syntax::macro_definitions(tokens).map(|(name, _)| name).filter(|name| *name != "$").collect()
}

fn calls(tokens: &[Token], name: &str) -> bool {
    let mut uses = syntax::walk(tokens).filter(|&(list, index)| list[index].text == name);
    uses.any(|(list, index)| syntax::is_macro_call(list, index) && before(list, index, 1) != "::")
}

/// A macro may carry a call into any block, so all get the definition once one has a call.
pub fn redefine(selection: &mut Selection, own: &[Token]) -> Result<()> {
    for name in defined(own) {
        let mut is_called = false;
        let mut definers = BTreeSet::new();
        let mut is_lent = false;
        for (block, chosen) in selection.iter() {
            let tokens = syntax::lex_if(&chosen.code, &[name])?;
            is_called |= calls(&tokens, name);
            if defined(&tokens).contains(name) {
                definers.insert(block.clone());
                is_lent |= chosen.source.lends_macros;
            }
        }
        if !is_called {
            continue;
        }
        for (block, chosen) in selection.iter_mut() {
            let meaning = if is_lent || definers.contains(block) {
                Meaning::Defined
            } else if definers.is_empty() || STANDARD_MACROS.contains(&name) {
                Meaning::Standard
            } else {
                Meaning::Globbed
            };
            let mut shadowing = Shadowing { name, meaning, edits: Edits::default() };
            shadowing.add(&syntax::lex(&chosen.code)?, 0, true);
            chosen.code = syntax::tidy(&shadowing.edits.apply(&chosen.code))?;
        }
    }
    Ok(())
}

struct Shadowing<'a> {
    name: &'a str,
    meaning: Meaning,
    edits: Edits,
}

impl Shadowing<'_> {
    /// Rust lets a definition win over an import only where both stand in one scope.
    fn add(&mut self, scope: &[Token], start: usize, is_module: bool) {
        let name = self.name;
        let imports = mentions::imports_among(scope);
        let import =
            imports.iter().find(|import| import.name.as_deref() == Some(name) && import.path.len() > 1);
        let target = match (import, self.meaning) {
            (Some(_), _) if is_module => Some(format!("self::{name}")),
            (Some(import), _) => Some(import.path.join("::")),
            (None, Meaning::Standard) if is_module => Some(format!("::std::{name}")),
            (None, Meaning::Globbed) if is_module => Some(format!("self::{name}")),
            _ => None,
        };
        if let Some(target) = target {
            let definition =
                format!("macro_rules! {name} {{ ($($all:tt)*) => {{ {target}! {{ $($all)* }} }}; }}");
            self.edits.insert(relocate::first_item(scope, start), format!("\n{definition}\n"));
        }
        for (index, token) in scope.iter().enumerate() {
            let is_macro = before(scope, index, 1) == "!" || before(scope, index, 2) == "!";
            if token.is_group() && !is_macro {
                self.add(&token.inside, token.range.start + 1, syntax::is_module_body(scope, index));
            }
        }
    }
}
