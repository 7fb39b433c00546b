//! Keeps all of a file's printing in one order. An import serves only its own module, so once a solution
//! imports our `print!` or `println!`, its other modules and its blocks are given them too.

use crate::build::Refused;
use crate::bundle::Selection;
use crate::paste::Document;
use crate::project::Problem;
use crate::syntax::{self, Edits, Import, Token, at, before, mentions};
use crate::system::Memo;
use anyhow::{Result, bail};

pub const MACROS: [&str; 2] = ["print", "println"];
pub const PATH: &str = "crate::printing::";

/// Whether the user's code imports one of ours, in any module.
pub fn is_buffered(own: &[Token]) -> bool {
    MACROS.iter().any(|name| is_imported(own, name))
}

pub fn is_imported(own: &[Token], name: &str) -> bool {
    let is_ours = |import: &Import| match &import.path[..] {
        [.., module, last] => module == "printing" && last == name,
        _ => false,
    };
    let mut found = false;
    syntax::walk(own, &mut |list, index| {
        found |=
            mentions::use_tree(list, index).is_some_and(|tree| mentions::imports(tree).iter().any(is_ours));
    });
    found
}

/// The calls with no path, unless the code has a macro of that name of its own.
pub fn bare_calls<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<&'b Token<'a>> {
    let (mut calls, mut defined) = (Vec::new(), Vec::new());
    syntax::walk(tokens, &mut |list, index| match before(list, index, 1) {
        _ if !MACROS.contains(&list[index].text) => {}
        "!" if before(list, index, 2) == "macro_rules" => defined.push(list[index].text),
        "::" | "$" => {}
        _ if at(list, index + 1) == "!" && at(list, index + 2) != "=" => calls.push(&list[index]),
        _ => {}
    });
    calls.retain(|call| !defined.contains(&call.text));
    calls
}

/// Imports the macros that are called into each module that lacks them: a macro may carry a call to any.
pub fn import_everywhere(own: &[Token], edits: &mut Edits) {
    let called = bare_calls(own);
    let mut import = |module: &[Token]| {
        let imports = mentions::imports_among(module);
        let is_called = |name: &&str| called.iter().any(|call| call.text == *name);
        let is_lacking = |name: &&str| imports.iter().all(|import| import.name.as_deref() != Some(name));
        // After the last item, it moves no line and parts no item from its comments.
        if let Some(last) = syntax::past_inner_attributes(module).last() {
            for name in MACROS.into_iter().filter(is_called).filter(is_lacking) {
                edits.insert(last.range.end, format!(" #[allow(unused_imports)] use {PATH}{name};"));
            }
        }
    };
    import(own);
    syntax::walk(own, &mut |list, index| {
        if syntax::is_module_body(list, index) {
            import(&list[index].inside);
        }
    });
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
        let line = 1 + document.text[..call.range.start].matches('\n').count();
        let cause = format!("`{}!` writes to stdout, but the judge reads {file}", call.text);
        bail!(Refused::because(format!("{}:{line}: {cause}; write `writeln!(output, …)`", problem.file())));
    }
    Ok(())
}
