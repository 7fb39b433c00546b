//! Brings a crate's code to a later edition with rustc's own fixes, as `cargo fix --edition` does.
//! The fixed code means the same under every edition on the way.

use crate::build::{diagnostics, toolchain};
use crate::project::Project;
use crate::syntax::Edits;
use crate::system::{cache, process};
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::Diagnostic;
use rustfix::{CodeFix, Filter, Suggestion};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::process::Command;

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
/// Fixes that overlap are made in turn.
const MOST_ROUNDS: usize = 6;

const FILE: &str = "pasted.rs";
const DROP_ORDER: &str = "tail_expr_drop_order";
const IF_LET: &str = "if_let_rescope";
/// How the error starts that stands in for code which has no fix.
pub const CHANGED: &str = "a later edition would change what";

/// Each lint that finds a change of meaning, after the edition that brought the change.
pub const CHANGES: [(&str, &str); 7] = [
    ("2021", "array_into_iter"),
    ("2021", "non_fmt_panics"),
    ("2021", "rust_2021_incompatible_closure_captures"),
    ("2024", "boxed_slice_into_iter"),
    ("2024", "dependency_on_unit_never_type_fallback"),
    ("2024", IF_LET),
    ("2024", DROP_ORDER),
];

#[derive(Deserialize, Serialize)]
pub struct Migrated {
    pub code: String,
    /// Whether edition 2024 drops some of its values in another order. Only a `Drop` of the user's can show that.
    pub reorders_drops: bool,
}

/// `externs` gives the flags for the crate's dependencies, and is called only if there is work to do.
pub fn migrate(
    project: &Project,
    code: &str,
    [from, to]: [&str; 2],
    externs: impl FnOnce() -> Result<Vec<String>>,
) -> Result<Migrated> {
    if from >= to {
        return Ok(Migrated { code: code.into(), reorders_drops: false });
    }
    let record = project.cache().join("crates/migrated").join(cache::key((code, from, to)));
    cache::remember(&record, cache::own_stamp(), || {
        let fixer = Fixer { project, externs: externs()? };
        let mut migrated = Migrated { code: code.into(), reorders_drops: false };
        let mut unfixed = Vec::new();
        for step in EDITIONS.array_windows().filter(|[old, new]| from <= *old && *new <= to) {
            unfixed = fixer.step(&mut migrated, step)?;
        }
        migrated.code = with_refusals(&migrated.code, &unfixed);
        Ok((migrated, Vec::new()))
    })
}

struct Fixer<'a> {
    project: &'a Project,
    externs: Vec<String>,
}

impl Fixer<'_> {
    /// Fixes the code, and returns the warnings of changes that have no fix.
    fn step(&self, migrated: &mut Migrated, [old, new]: &[&str; 2]) -> Result<Vec<Diagnostic>> {
        for _ in 0..MOST_ROUNDS {
            let (mut unfixed, fixes) = self.ask(&migrated.code, old, new)?;
            unfixed.retain(|it| {
                CHANGES.iter().any(|(_, lint)| *lint == diagnostics::code(it)) && fix_of(it).is_none()
            });
            migrated.reorders_drops |= !unfixed.is_empty();
            unfixed.retain(|it| {
                is_certain(diagnostics::code(it), it.children.iter().map(|note| &note.message[..]))
            });
            let mut fixed = CodeFix::new(&migrated.code);
            // The places of those that are left must be asked for again.
            let mut is_done = unfixed.is_empty();
            for fix in fixes.iter().rev() {
                is_done &= matches!(
                    fixed.apply(fix),
                    Ok(()) | Err(rustfix::Error::AlreadyReplaced { is_identical: true, .. })
                );
            }
            let fixed = fixed.finish()?;
            is_done |= fixed == migrated.code;
            migrated.code = fixed;
            if is_done {
                return Ok(unfixed);
            }
        }
        bail!("rustc's fixes for edition {new} do not come to an end")
    }

    fn ask(&self, code: &str, old: &str, new: &str) -> Result<(Vec<Diagnostic>, Vec<Suggestion>)> {
        let scratch = process::scratch()?;
        let mut rustc = Command::new(toolchain::usual(self.project)?.path);
        rustc.args(["--crate-type=lib", "--emit=metadata", "--cap-lints=allow"]).args(&self.externs);
        rustc.args([format!("--edition={old}"), format!("--force-warn=rust_{new}_compatibility")]);
        let messages = diagnostics::alone(rustc, FILE, code.as_bytes(), &scratch.path().join("product"))?;
        if let Some(failure) = messages.failure.first() {
            bail!("it does not compile: {}", messages.errors.first().map_or(failure, |it| &it.message));
        }
        // A dependency's macro is fixed with that dependency.
        let mut messages = messages.warnings;
        messages.retain(|message| message.spans.iter().any(|span| span.file_name == FILE));
        let mut fixes = Vec::from_iter(messages.iter().filter_map(fix_of));
        fixes.retain(|fix| {
            let mut edits = fix.solutions.iter().flat_map(|solution| &solution.replacements);
            edits.all(|edit| edit.snippet.file_name == FILE)
        });
        Ok((messages, fixes))
    }
}

fn fix_of(warning: &Diagnostic) -> Option<Suggestion> {
    let warning = serde_json::to_value(warning).and_then(serde_json::from_value).ok()?;
    rustfix::collect_suggestions(&warning, &HashSet::<String>::new(), Filter::MachineApplicableOnly)
}

/// Whether a lint with these notes finds a change that needs no `Drop` of the user's to show. In generic
/// code, the lints on drops take every type for one with a `Drop`.
pub fn is_certain<'a>(lint: &str, notes: impl Iterator<Item = &'a str>) -> bool {
    let owners = notes.filter(|note| note.ends_with("invokes this custom destructor"));
    let (temporaries, others): (Vec<&str>, Vec<&str>) = owners.partition(|note| note.starts_with("`#"));
    match lint {
        DROP_ORDER => !temporaries.is_empty() && !others.is_empty(),
        IF_LET => !others.is_empty(),
        _ => true,
    }
}

/// Code that cannot keep its meaning becomes a compile error, so that it stops only those who paste it.
fn with_refusals(code: &str, warnings: &[Diagnostic]) -> String {
    let mut edits = Edits::default();
    let start_of = |warning: &Diagnostic| Some(diagnostics::places(warning).next()?.byte_start as usize);
    let places = warnings.iter().filter_map(|it| Some((start_of(it)?, diagnostics::code(it))));
    for (place, lint) in BTreeMap::from_iter(places) {
        let line_start = code[..place].rfind('\n').map_or(0, |end| end + 1);
        let line = code[line_start..].lines().next().unwrap_or_default().trim();
        let cause = format!("{CHANGED} `{line:.80}` does (rustc's lint {lint})");
        edits.insert(place, format!("compile_error!({cause:?}) && "));
    }
    edits.apply(code)
}
