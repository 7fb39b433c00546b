//! What to write instead, for the compile errors that pasting and the judges' crates explain.

use crate::build::{Refused, cargo, diagnostics};
use crate::bundle::Library;
use crate::bundle::load::snippets;
use crate::bundle::rewrite::migration::CHANGED;
use crate::paste::Document;
use crate::project::{Judge, Problem, Project};
use crate::syntax;
use crate::system::typed;
use cargo_metadata::diagnostic::Diagnostic;

/// The error, with its cause or a hint if it is the compiler's refusal of `text` and there is one.
pub fn add(library: &Library, problem: &Problem, text: &str, mut error: anyhow::Error) -> anyhow::Error {
    let (Some(refused), Ok(document)) = (error.downcast_mut::<Refused>(), Document::parse(text)) else {
        return error;
    };
    let errors = &refused.messages.errors;
    let cause = errors.iter().find_map(|error| unpastable(library, &document, error));
    let hint = errors.iter().find_map(|error| {
        let in_block = || document.block_at(diagnostics::call_site(error)?.byte_start as usize);
        mending(library.project, problem, &document, error)
            .or_else(|| in_block().and_then(|_| edited(problem, &document)))
    });
    if let Some(cause) =
        cause.or_else(|| errors.iter().find_map(|error| block_fault(problem, &document, error)))
    {
        refused.summary = cause;
        // Lines of a block mean nothing to the user.
        refused.messages.failure.clear();
    } else if let Some(hint) = hint {
        refused.summary += &format!(": {hint}");
    }
    error
}

/// If the error is in a fresh block, why that cannot be pasted. The user's own slips do not count.
fn block_fault(problem: &Problem, document: &Document, error: &Diagnostic) -> Option<String> {
    // A missing `main` or bracket is reported at the end of the file, and a constant is checked where it stands.
    let is_misplaced =
        ["E0601", "E0080"].contains(&diagnostics::code(error)) || syntax::lex(&document.own).is_err();
    let place = diagnostics::call_site(error).filter(|_| !is_misplaced)?;
    let name = document.block_at(place.byte_start as usize).filter(|block| !block.is_edited())?.name;
    // A clash with one of the user's own names is theirs to mend, once they see it.
    if error.spans.iter().any(|span| document.block_at(span.byte_start as usize).is_none()) {
        return None;
    }
    let advice = edited(problem, document).unwrap_or_else(|| match diagnostics::code(error) {
        "E0432" | "E0433" => {
            typed::command(&format!("paste P={} S={name}", problem.name)) + " brings all of it"
        }
        _ => "change that, or write your own".into(),
    });
    let line = place.text.first().map_or("", |line| line.text.trim());
    let at = if error.message.starts_with(CHANGED) { String::new() } else { format!(", at `{line:.80}`") };
    Some(format!("cannot paste {name} for {}: {}{at}; {advice}", problem.settings.judge, error.message))
}

/// Names the edited blocks, if there are any.
pub fn edited(problem: &Problem, document: &Document) -> Option<String> {
    let names =
        Vec::from_iter(document.blocks.iter().filter(|block| block.is_edited()).map(|block| block.name));
    let (blocks, were) = if names.len() == 1 { ("block", "was") } else { ("blocks", "were") };
    let reset = typed::command(&format!("paste P={} RESET=1", problem.name)) + " brings fresh ones";
    (!names.is_empty()).then(|| format!("the {blocks} {} {were} edited; {reset}", names.join(", ")))
}

/// If the error is about a procedural macro of a pasted crate, why it cannot work.
fn unpastable(library: &Library, document: &Document, error: &Diagnostic) -> Option<String> {
    let starts = ["unresolved import", "cannot find", "failed to resolve"];
    let is_lookup = starts.iter().any(|start| error.message.starts_with(start));
    let pasted = document.blocks.iter().filter(|block| is_lookup && !library.snippets.has(block.name));
    let crates = pasted.filter_map(|block| library.crates().ok().zip(library.crate_of(block.name)));
    let mut macros = crates.flat_map(|(all, one)| all.procedural_macros(one));
    let (name, package) = macros.find(|(name, _)| {
        diagnostics::quoted(&error.message).any(|path| syntax::words(path).last() == Some(name))
    })?;
    let advice = match name.as_str() {
        "fastout" => "Delete it, and write `use crate::printing::{print, println};` at the top of the file.",
        _ => "Write out the code that it makes.",
    };
    Some(format!(
        "`{name}` is a procedural macro of {package}, so it runs only inside the compiler and cannot be pasted. {advice}"
    ))
}

fn mending(project: &Project, problem: &Problem, document: &Document, error: &Diagnostic) -> Option<String> {
    let site = &problem.settings.judge;
    let quoted = Vec::from_iter(diagnostics::quoted(&error.message));
    let is_gone = |word: &str| snippets::RETIRED.contains(&word) && document.block(word).is_none();
    let gone = quoted.iter().flat_map(|path| syntax::words(path)).find(|word| is_gone(word));
    match diagnostics::code(error) {
        "E0432" | "E0433" if gone.is_some() => {
            Some(format!("the snippet {} is gone; CHANGELOG.md says what to write", gone?))
        }
        "E0049" if quoted.iter().any(|name| ["read_from", "write_to"].contains(name)) => {
            Some("`Readable` and `Writable` take no type parameter; CHANGELOG.md says what to write".into())
        }
        "E0277" if error.message.contains("Writable`") => Some(
            "`output` has no way to write this type; write `x.val()` for a modint, or `output.show(x)`"
                .into(),
        ),
        "E0277"
            if ["IntoInput`", "IntoOutput`", "Reopen`"].iter().any(|name| error.message.contains(name)) =>
        {
            Some("`Reader::new` and `Writer::new` do not take this; CHANGELOG.md says what to write".into())
        }
        "E0255" | "E0252" => {
            let name = quoted.first()?;
            let definition = format!("macro_rules! {name} ");
            let is_pasted =
                document.blocks.iter().any(|it| it.name == *name || it.body.contains(&definition));
            is_pasted.then(|| {
                format!("a block puts `{name}` at the top of this file already; delete the `use` of it")
            })
        }
        "E0432" | "E0433" | "E0463" => quoted.iter().find_map(|path| {
            let missing = syntax::words(path).next()?;
            let adding = |judge: &Judge| {
                let (package, spec) = judge.crates.iter().find(|it| cargo::library_name(it.0) == missing)?;
                Some(format!("run `cargo add {}`", cargo::add_arguments(package, spec)))
            };
            if missing == "chhapak" {
                Some(
                    "a solution stands alone; write `crate::` for `chhapak::`, and the snippet is pasted"
                        .into(),
                )
            } else if document.block(missing).is_some() {
                let hint = format!("inside a module, write `crate::{missing}` for `{missing}`");
                (quoted[0] == missing).then_some(hint)
            } else if let Some(advice) = adding(problem.judge) {
                (*path == missing).then(|| format!("{site} offers {missing}; {advice}"))
            } else {
                let advice = project.judges().ok()?.all().find_map(adding)?;
                Some(format!("{site} has no {missing}; {advice}, and it is pasted"))
            }
        }),
        _ => None,
    }
}
