//! Finds code that would mean something else under the edition that the file is built with. An older
//! crate is migrated before it is pasted, so this is about newer ones and the user's own code.

use crate::build::{Refused, Rustc, diagnostics};
use crate::bundle::rewrite::migration::{self, CHANGES};
use crate::bundle::{Library, Owner};
use crate::paste::{Document, Fresh, Request, document};
use crate::project::Problem;
use crate::syntax::{self, at, mentions};
use crate::system::{cache, text};
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::Diagnostic;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Pasted paths need this edition, and our snippets the next.
const OLDEST: &str = "2018";

/// A line that the lints say would change.
#[derive(Deserialize, Serialize)]
struct Change {
    /// The user's own code has none.
    block: Option<String>,
    line: usize,
    code: String,
    lint: String,
}

/// Refuses a block that would change under `built`. `text` is the fresh solution, with whole blocks.
pub fn check_blocks(fresh: &Fresh, text: &str, built: &str) -> Result<()> {
    let text = &text::plain(text);
    let document = Document::parse(text)?;
    let mut others = BTreeMap::<&str, Vec<&str>>::new();
    for block in document.blocks.iter().filter(|block| !block.is_edited()) {
        let editions = fresh.selection.get(block.name).and_then(|it| it.source.editions.as_ref());
        if let Some([oldest, newest]) = editions {
            others.entry(built.clamp(oldest, newest).max(OLDEST)).or_default().push(block.name);
        }
    }
    others.remove(built);
    let site = &fresh.problem.settings.judge;
    let mut sources =
        document.blocks.iter().filter_map(|block| Some(&fresh.selection.get(block.name)?.source));
    if let Some(source) = sources.find(|source| source.reorders_drops && built >= "2024")
        && let Some(line) = users_drop(fresh, &document)?
    {
        bail!(Refused::because(format!(
            "cannot paste {} for {site}: edition 2024 drops its values in another order, which the `Drop` on line {line} could show; call a method in its place",
            source.name
        )));
    }
    for (written, names) in others {
        let source = if built < written { text.clone() } else { only(&document, &names)? };
        // The answer rests on the blocks alone, and every save of a short file asks for it.
        let hashes = Vec::from_iter(document.blocks.iter().map(|block| block.hash));
        let ingredients = (hashes, built, users_drop(fresh, &document)?.is_some(), cache::own_stamp());
        let record =
            fresh.library.project.cache().join("editions").join(format!("{}.{written}", fresh.problem.name));
        let found: Vec<Change> = cache::remember(&record, ingredients, || {
            Ok((changes(fresh, &source, [written, built])?, Vec::new()))
        })?;
        for Change { block, code, lint, .. } in found {
            let Some(block) = block.filter(|block| names.contains(&block.as_str())) else { continue };
            bail!(Refused::because(format!(
                "cannot paste {block} for {site}: it is for edition {written}, and {built} would change what `{code:.80}` does (rustc's lint {lint})"
            )));
        }
    }
    Ok(())
}

/// The line of an `impl Drop` in the solution or the user's library.
fn users_drop(fresh: &Fresh, document: &Document) -> Result<Option<usize>> {
    let is_users = |place: usize| {
        let chosen = document.block_at(place).and_then(|block| fresh.selection.get(block.name));
        chosen.is_none_or(|chosen| chosen.source.owner == Owner::Library)
    };
    let tokens = syntax::lex_draft(document.text)?;
    let impls = syntax::walk(&tokens)
        .filter(|&(list, index)| list[index].text == "Drop" && at(list, index + 1) == "for");
    let first = impls.map(|(list, index)| list[index].range.start).find(|&place| is_users(place));
    Ok(first.map(|place| text::line_at(document.text, place)))
}

/// The user's own code is theirs to keep, since it is tested as it will be judged.
pub fn own_warning(library: &Library, problem: &Problem, text: &str, built: &str) -> Result<Option<String>> {
    let written = library.project.edition();
    if written == built || written.as_str() <= OLDEST {
        return Ok(None);
    }
    let fresh = &Fresh::of(library, problem, text, &Request::default())?;
    let first =
        changes(fresh, &text::plain(text), [&written, built])?.into_iter().find(|it| it.block.is_none());
    Ok(first.map(|Change { line, lint, .. }| {
        let file = fresh.problem.file();
        format!("warning: {file}:{line}: your code is for edition {written}, and {built} may change what this line does (rustc's lint {lint})")
    }))
}

fn changes(fresh: &Fresh, source: &str, mut editions: [&str; 2]) -> Result<Vec<Change>> {
    editions.sort_unstable();
    let [older, newer] = editions;
    let between = CHANGES.iter().filter(|(edition, _)| older < *edition && *edition <= newer);
    let lints = Vec::from_iter(between.map(|(_, lint)| *lint));
    let mut flags = Vec::from_iter(lints.iter().map(|lint| format!("--force-warn={lint}")));
    flags.push("--emit=metadata".into());
    let mut rustc = Rustc::new(fresh.library.project, fresh.problem, source)?;
    rustc.editions = vec![older.into()];
    let (messages, _) = rustc.ask(source, &flags)?;
    let document = Document::parse(source)?;
    let has_drop = users_drop(fresh, &document)?.is_some();
    let matters = |warning: &&Diagnostic| {
        let notes = warning.children.iter().map(|note| note.message.as_str());
        has_drop || migration::is_certain(diagnostics::code(warning), notes)
    };
    let found = messages.warnings.iter().filter(|it| lints.contains(&diagnostics::code(it)));
    let changes = found.filter(matters).filter_map(|warning| {
        let place = diagnostics::call_site(warning)?;
        Some(Change {
            block: document.block_at(place.byte_start as usize).map(|block| block.name.into()),
            line: place.line_start,
            code: place.text.first()?.text.trim().into(),
            lint: diagnostics::code(warning).into(),
        })
    });
    Ok(changes.collect())
}

/// A program of these blocks and those that they name, each in its place.
fn only(document: &Document, names: &[&str]) -> Result<String> {
    let mut kept = BTreeSet::new();
    let mut pending = Vec::from_iter(names.iter().map(|name| name.to_string()));
    while let Some(name) = pending.pop() {
        if let Some(block) = document.block(&name).filter(|block| kept.insert(block.name)) {
            pending.extend(mentions::steps(&mentions::of(&syntax::lex(block.body)?)).map(String::from));
        }
    }
    let mut others = Vec::new();
    let mut start = 0;
    for block in document.blocks.iter().filter(|block| kept.contains(block.name)) {
        others.push(start..block.place.start);
        start = block.place.end;
    }
    others.push(start..document.text.len());
    Ok(document::blanked(document.text, others) + "\nfn main() {}")
}
