//! Finds code that may mean something else under the edition that the file is built with.

use crate::build::compile::Examiner;
use crate::build::rustc;
use crate::library::syntax;
use crate::paste::document::{self, Document};
use crate::paste::survey::Survey;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// Each lint that finds a change of meaning, after the edition that brought the change.
const LINTS: [(&str, &str); 7] = [
    ("2021", "array_into_iter"),
    ("2021", "non_fmt_panics"),
    ("2021", "rust_2021_incompatible_closure_captures"),
    ("2024", "boxed_slice_into_iter"),
    ("2024", "dependency_on_unit_never_type_fallback"),
    ("2024", "if_let_rescope"),
    ("2024", "tail_expr_drop_order"),
];
/// Pasted paths need this edition, and our snippets the next.
const OLDEST: &str = "2018";

/// A warning for each edition other than `built` in whose code the lints find something. `text` is
/// the surveyed solution or a later state of it, and `shown` its name.
pub fn warnings(survey: &Survey, text: &str, built: &str, shown: &str) -> Result<Vec<String>> {
    let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let document = Document::parse(text)?;
    let own_edition = survey.library.project.edition();
    // `None` stands for the user's own code.
    let mut parts = BTreeMap::<&str, Vec<Option<&str>>>::new();
    parts.entry(&own_edition).or_default().extend((own_edition.as_str() > OLDEST).then_some(None));
    for block in &document.blocks {
        if let Some(edition) = survey.selection.get(block.name).and_then(|it| it.source.edition.as_deref()) {
            parts.entry(edition.max(OLDEST)).or_default().push(Some(block.name));
        }
    }
    let mut warnings = Vec::new();
    for (written, parts) in
        parts.into_iter().filter(|(written, parts)| *written != built && !parts.is_empty())
    {
        let older = written.min(built);
        let newer = written.max(built);
        let lints = LINTS.iter().filter(|(edition, _)| older < *edition && *edition <= newer).map(|it| it.1);
        let mut flags = Vec::from_iter(lints.clone().map(|lint| format!("--force-warn={lint}")));
        flags.push("--emit=metadata".into());
        let mut examiner = Examiner::new(survey.library.project, survey.problem, text)?;
        examiner.editions = vec![older.into()];
        let source =
            if older == built || parts.contains(&None) { text.clone() } else { only(&document, &parts) };
        let (messages, _) = examiner.ask(&source, &flags)?;
        let found =
            messages.warnings.iter().filter(|warning| lints.clone().any(|lint| lint == rustc::code(warning)));
        let mut places = found.filter_map(|warning| {
            let place = rustc::call_site(warning)?;
            let part = document.block_at(place.byte_start as usize).map(|block| block.name);
            parts.contains(&part).then_some((
                part.unwrap_or("your code"),
                place.line_start,
                rustc::code(warning),
            ))
        });
        if let Some((part, line, lint)) = places.next() {
            let more = match places.count() {
                0 => String::new(),
                count => format!(", and {count} more"),
            };
            warnings.push(format!(
                "warning: {shown}:{line}: {part} is for edition {written}, and {built} may change what this line does (rustc's lint {lint}{more})"
            ));
        } else if !messages.succeeded() {
            let names = Vec::from_iter(parts.iter().map(|part| part.unwrap_or("your code")));
            warnings.push(format!(
                "warning: {shown}: cannot check whether {}, for edition {written}, means the same under {built}",
                names.join(" and ")
            ));
        }
    }
    Ok(warnings)
}

/// A program of these blocks and those that they name, each in its place.
fn only(document: &Document, names: &[Option<&str>]) -> String {
    let mut kept = BTreeSet::new();
    let mut pending = Vec::from_iter(names.iter().flatten().copied());
    while let Some(name) = pending.pop() {
        if let Some(block) = document.block(name).filter(|block| kept.insert(block.name)) {
            pending.extend(block.body.split("crate::").skip(1).filter_map(|path| syntax::words(path).next()));
        }
    }
    let mut others = Vec::new();
    let mut start = 0;
    for block in document.blocks.iter().filter(|block| kept.contains(block.name)) {
        others.push(start..block.place.start);
        start = block.place.end;
    }
    others.push(start..document.text.len());
    document::blanked(document.text, others) + "\nfn main() {}"
}
