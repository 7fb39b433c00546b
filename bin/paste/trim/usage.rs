//! What of a file's code became machine code, and so may run, read from the IR's debug information.

use crate::build::{DebugInfo, Probe};
use crate::bundle::{Graph, Id, PieceKind, Runs};
use crate::syntax::{self, mentions};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

#[derive(Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct Function {
    pub name: String,
    line: usize,
    /// The lines of its statements, some of which a call of a macro may have given it.
    lines: BTreeSet<usize>,
    /// Its name, its trait and the types that it is for.
    words: BTreeSet<String>,
}

#[derive(Default)]
pub struct Usage {
    pub functions: BTreeSet<Function>,
    /// The standard library's methods that they call, but for those of traits' `impl`s.
    pub standard_methods: BTreeSet<String>,
}

impl Usage {
    /// Adds the functions of `file` that can run. That is the name under which the text was compiled.
    pub fn add(&mut self, Probe { ir, canon, .. }: &Probe, file: &str) {
        let debug_info = DebugInfo::parse(ir, file);
        for text in ir.split("\n}\n") {
            let Some((comments, body)) = text.rsplit_once("\ndefine ") else { continue };
            if canon.as_ref().is_some_and(|canon| !canon.has_met(body)) {
                continue;
            }
            let Some((name, line)) = debug_info.function(body) else { continue };
            let path =
                comments.lines().rev().find(|line| !line.starts_with("; Function Attrs")).unwrap_or("");
            self.functions.insert(Function {
                name: syntax::words(name).next().unwrap_or("").into(),
                line,
                lines: body.lines().skip(1).filter_map(|instruction| debug_info.line(instruction)).collect(),
                words: last_words(path).map(String::from).collect(),
            });
            let callees =
                body.lines().filter_map(|it| it.strip_prefix("; call ").or(it.strip_prefix("; invoke ")));
            self.standard_methods.extend(callees.filter_map(standard_method));
        }
    }

    /// The pieces of which machine code came, given the lines of each.
    pub fn pieces(&self, graph: &Graph, lines_of: &dyn Fn(Id) -> RangeInclusive<usize>) -> BTreeSet<Id> {
        let scopes = &graph.scopes;
        let of_kind = |runs: Runs| Vec::from_iter(scopes.ids().filter(|&id| scopes.piece(id).runs == runs));
        let written = of_kind(Runs::AsFunction);
        let calls = of_kind(Runs::ByLines);
        let macros = Vec::from_iter(
            scopes.ids().filter(|&id| matches!(scopes.piece(id).kind, PieceKind::Macro { .. })),
        );
        let rows_of = |call: Id| {
            Vec::from_iter(scopes.children(call).iter().copied().filter(|row| calls.contains(row)))
        };
        let mut found = BTreeSet::new();
        for function in &self.functions {
            let is_around = |id: &&Id| lines_of(**id).contains(&function.line);
            found.extend(
                written.iter().filter(is_around).filter(|&&id| scopes.piece(id).names[0] == function.name),
            );
            let lends_lines =
                |id: &&Id| is_around(id) || function.lines.range(lines_of(**id)).next().is_some();
            let lenders = Vec::from_iter(calls.iter().filter(lends_lines));
            let makers = if lenders.is_empty() { &macros[..] } else { &[] };
            for maker in makers.iter().filter(is_around) {
                // Another macro may have called the maker, and given it the statements.
                let authors = Vec::from_iter(macros.iter().filter(lends_lines));
                let calls_all =
                    |&id: &Id| authors.iter().all(|author| graph.links(id).needs.contains(author));
                let mut callers = Vec::from_iter(calls.iter().copied().filter(calls_all));
                if callers.is_empty() {
                    callers.extend(calls.iter().filter(|&&id| graph.links(id).needs.contains(maker)));
                }
                let parts = |call| Some(rows_of(call)).filter(|it| !it.is_empty()).unwrap_or(vec![call]);
                found.extend(likeliest(
                    graph,
                    function,
                    *maker,
                    callers.into_iter().flat_map(parts).collect(),
                ));
            }
            found.extend(lenders);
        }
        let rows = found.iter().filter(|&&id| matches!(scopes.piece(id).kind, PieceKind::Row));
        found.extend(Vec::from_iter(rows.filter_map(|&row| scopes.parent(row))));
        found
    }
}

/// A function that a macro made has only the macro's lines. Of the macro's calls, it came of the
/// shortest that shares the most words with it, besides the macro's own; if none shares any, of any.
fn likeliest(graph: &Graph, function: &Function, maker: Id, calls: Vec<Id>) -> Vec<Id> {
    let common = BTreeSet::from_iter(mentions::steps(&graph.scopes.piece(maker).mentions));
    let likeness = |id: Id| {
        let given = BTreeSet::from_iter(mentions::steps(&graph.scopes.piece(id).mentions));
        let shared = given.difference(&common).filter(|word| function.words.contains(**word)).count();
        (shared > 0).then_some((shared, Reverse(given.len())))
    };
    let best = calls.iter().filter_map(|&id| likeness(id)).max();
    calls.into_iter().filter(|&id| likeness(id) == best).collect()
}

/// The last word of each path in the text.
pub fn last_words(text: &str) -> impl Iterator<Item = &str> {
    let paths = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    paths.filter_map(|path| path.rsplit("::").next()).filter(|word| !word.is_empty())
}

/// The method in a path such as `core::num::<impl u64>::isqrt`.
pub fn standard_method(callee: &str) -> Option<String> {
    let is_own = callee.trim_start_matches('<').starts_with("main::");
    let is_of_trait = callee.contains(" as ") || callee.contains(" for ");
    let plain = if callee.ends_with('>') { callee.rsplit_once("::<")?.0 } else { callee };
    plain.rsplit("::").next().filter(|_| !is_own && !is_of_trait).map(String::from)
}
