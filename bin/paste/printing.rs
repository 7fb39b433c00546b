//! Keeps all of a file's printing in one order. An import serves only its own module, so once a solution
//! imports our `print!` or `println!`, its other modules and its blocks are given them too.

use crate::build::Refused;
use crate::bundle::Selection;
use crate::paste::Document;
use crate::project::Problem;
use crate::syntax::{self, Edits, Import, Token, at, before, mentions};
use crate::system::{Memo, text};
use anyhow::{Result, bail};

pub const MACROS: [&str; 2] = ["print", "println"];
pub const PATH: &str = "crate::printing::";

/// Whether the user's code imports one of ours, in any module.
pub fn is_buffered(own: &[Token]) -> bool {
    MACROS.iter().any(|name| is_imported(own, name))
}

pub fn is_imported(own: &[Token], name: &str) -> bool {
    let is_ours = |import: Import| match &import.path[..] {
        [.., module, last] => module == "printing" && last == name,
        _ => false,
    };
    let trees = syntax::walk(own).filter_map(|(list, index)| mentions::use_tree(list, index));
    trees.flat_map(mentions::imports).any(is_ours)
}

/// The calls with no path, unless the code has a macro of that name of its own.
pub fn bare_calls<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b Token<'a>> {
    let defined = Vec::from_iter(syntax::macro_definitions(tokens).map(|(name, _)| name));
    let is_bare_call = |&(list, index): &(&[Token], usize)| {
        let is_called =
            MACROS.contains(&list[index].text) && at(list, index + 1) == "!" && at(list, index + 2) != "=";
        is_called && !["::", "$"].contains(&before(list, index, 1)) && !defined.contains(&list[index].text)
    };
    syntax::walk(tokens).filter(is_bare_call).map(|(list, index)| &list[index]).collect()
}

/// Imports the macros that are called into each module that lacks them: a macro may carry a call to any.
pub fn import_everywhere(own: &[Token], edits: &mut Edits) {
    let called = bare_calls(own);
    for module in [own].into_iter().chain(syntax::module_bodies(own).map(|body| &body.inside[..])) {
        let imports = mentions::imports_among(module);
        let is_called = |name: &&str| called.iter().any(|call| call.text == *name);
        let is_lacking = |name: &&str| imports.iter().all(|import| import.name.as_deref() != Some(name));
        // After the last item, it moves no line and parts no item from its comments.
        if let Some(last) = syntax::past_inner_attributes(module).last() {
            for name in MACROS.into_iter().filter(is_called).filter(is_lacking) {
                edits.insert(last.range.end, format!(" #[allow(unused_imports)] use {PATH}{name};"));
            }
        }
    }
}

/// Gives the calls in the user's library and in crates the path to ours.
pub fn lead_blocks(selection: &mut Selection) -> Result<()> {
    static KNOWN: Memo<String> = Memo::new();
    for chosen in selection.values_mut() {
        chosen.code = KNOWN.get(&chosen.code, || {
            let mut edits = Edits::default();
            let tokens = syntax::lex_if(&chosen.code, &["print"])?;
            bare_calls(&tokens).iter().for_each(|call| edits.insert(call.range.start, PATH));
            Ok(edits.apply(&chosen.code))
        })?;
    }
    Ok(())
}

/// Refuses a call whose output the judge would not see.
pub fn check(problem: &Problem, document: &Document, own: &[Token]) -> Result<()> {
    if let (Some(file), Some(call)) = (&problem.settings.output_file, bare_calls(own).first())
        && is_buffered(own)
    {
        let line = text::line_at(document.text, call.range.start);
        let cause = format!("`{}!` writes to stdout, but the judge reads {file}", call.text);
        bail!(Refused::because(format!("{}:{line}: {cause}; write `writeln!(output, …)`", problem.file())));
    }
    Ok(())
}
