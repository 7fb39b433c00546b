//! Which of the dropped pieces a compile error asks for.
//!
//! A wrong choice costs only bytes or time, since the proof has the last word.

use crate::build::diagnostics;
use crate::bundle::{Id, PieceKind, Scopes};
use crate::syntax::{self, mentions};
use cargo_metadata::diagnostic::Diagnostic;
use std::collections::BTreeSet;

type Fits<'a> = &'a dyn Fn(Id) -> bool;

/// Of the `banned` pieces, those that have the name that the error seeks; or else the `impl`s of its
/// trait for its type; or else those of its trait; or else those for its type. If there are none of
/// these either, the `unreached` pieces that have the name, or else the calls of macros on its type;
/// and last each `const _` that names its type, or else all of them, since macros there may make `impl`s.
pub fn wanted(scopes: &Scopes, error: &Diagnostic, banned: &[Id], unreached: &[Id]) -> Vec<Id> {
    let words = |text| BTreeSet::from_iter(diagnostics::quoted(text).flat_map(syntax::words));
    let names =
        Vec::from_iter(diagnostics::quoted(&error.message).filter_map(|path| syntax::words(path).last()));
    let traits = words(error.rendered.as_deref().unwrap_or(""));
    let types = Some(words(&error.message)).filter(|types| !types.is_empty()).unwrap_or(traits.clone());

    let lacks_impl = diagnostics::code(error) == "E0277";
    let bound = diagnostics::quoted(&error.message).next().unwrap_or("");
    let subject = bound.split(": ").next().and_then(|path| syntax::words(path).last());

    let is_named = |id: Id| scopes.piece(id).names.iter().any(|name| names.contains(&name.as_str()));
    let has_name = |id: Id| {
        is_named(id) || scopes.children(id).iter().any(|&member| is_named(member) && is_impl(scopes, id))
    };
    let has_trait = |id: Id| trait_names(scopes, id).any(|name| traits.contains(name));
    let has_type = |id: Id| type_words(scopes, id).iter().any(|word| types.contains(word));
    let may_hold_impl = |id: Id| matches!(scopes.piece(id).kind, PieceKind::Unknown) && lacks_impl;
    let names_subject =
        |id: Id| mentions::steps(&scopes.piece(id).mentions).any(|word| subject == Some(word));
    let steps: [(&[Id], Fits); 8] = [
        (banned, &has_name),
        (banned, &|id| has_trait(id) && has_type(id)),
        (banned, &has_trait),
        (banned, &has_type),
        (unreached, &is_named),
        (unreached, &|id| {
            matches!(scopes.piece(id).kind, PieceKind::Expansion(_) | PieceKind::Row) && has_type(id)
        }),
        (unreached, &|id| may_hold_impl(id) && names_subject(id)),
        (unreached, &may_hold_impl),
    ];
    let found =
        steps.iter().map(|(pieces, fits)| Vec::from_iter(pieces.iter().copied().filter(|&id| fits(id))));
    found.into_iter().find(|pieces| !pieces.is_empty()).unwrap_or_default()
}

/// Whether it is about a type that could not be inferred, which mostly comes of another error.
pub fn may_follow(error: &Diagnostic) -> bool {
    ["E0282", "E0283", "E0689"].contains(&diagnostics::code(error))
}

fn is_impl(scopes: &Scopes, id: Id) -> bool {
    matches!(scopes.piece(id).kind, PieceKind::Impl(_))
}

/// A row makes the `impl`s of its call.
fn trait_names(scopes: &Scopes, id: Id) -> impl Iterator<Item = &str> {
    let is_row = matches!(scopes.piece(id).kind, PieceKind::Row);
    let owner = scopes.parent(id).filter(|_| is_row).unwrap_or(id);
    scopes.piece(owner).headers().iter().filter_map(|header| header.trait_name())
}

fn type_words(scopes: &Scopes, id: Id) -> Vec<&str> {
    let piece = scopes.piece(id);
    if let PieceKind::Row = piece.kind {
        return mentions::steps(&piece.mentions).collect();
    }
    let paths = piece.headers().iter().flat_map(|header| {
        header.paths.iter().chain(&header.alternatives).filter(|&path| Some(path) != header.of_trait.as_ref())
    });
    paths.map(|path| path[path.len() - 1].as_str()).collect()
}
