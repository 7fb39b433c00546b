//! Chooses the whole blocks for a piece of code: the modules that it reaches, and no others.

use crate::bundle::resolve::reach;
use crate::bundle::{Extent, Graph, Id, Library, Owner, PieceKind, ROOT, Rules, Source};
use crate::syntax::{Import, Mention, Mentions};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Demand {
    /// What the code uses.
    pub mentions: Mentions,
    /// The blocks that it has, or names with no `crate::`.
    pub named: BTreeSet<String>,
    /// Those wanted with every module that they have.
    pub asked: BTreeSet<String>,
    /// Names that the code has taken for itself.
    pub taken: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Chosen {
    pub source: Arc<Source>,
    pub code: String,
}

pub type Selection = BTreeMap<String, Chosen>;

/// Any snippet may have an `impl` that matters, so all are looked at. A crate is read once named.
pub fn select(library: &Library, demand: &Demand) -> Result<Selection> {
    let mut wanted = &demand.named | &demand.asked;
    // Under Cargo, the template's `use chhapak::*;` brings in all that the library's root has.
    let opens_root =
        demand.mentions.contains(&Mention::Import(Import { path: vec!["chhapak".into()], name: None }));
    loop {
        let (sources, graph) = library.graph(&wanted)?;
        let is_named =
            |source: &Source| demand.named.contains(&source.name) || demand.asked.contains(&source.name);
        let is_seen = |source: &Source| is_named(source) || source.name == ROOT && opens_root;
        let sees = |id: Id| graph.scopes.block_of(id).is_none_or(|block| is_seen(&sources[block]));
        let links = graph.links_at_top(&demand.mentions, &sees);
        let named = (0..sources.len()).filter(|&block| is_named(&sources[block]));
        let mut rules = Rules {
            extents: sources.iter().map(|source| extent(source, demand)).collect(),
            crates: (0..sources.len()).filter(|&block| sources[block].owner == Owner::Crate).collect(),
            outside: vec![&links],
            keeps_rows: true,
            forced: named.map(|block| graph.scopes.block(block).start).collect(),
            ..Rules::default()
        };
        let mut live = reach::reach(&graph, &rules);
        let idle = idle_actors(&sources, &graph, &live);
        if !idle.is_empty() {
            rules.forced.extend(idle);
            live = reach::reach(&graph, &rules);
        }
        let pieces = graph.scopes.ids().filter(|&id| live[id]);
        let mut unread = BTreeSet::from_iter(pieces.flat_map(|id| &graph.links(id).missing).cloned());
        for name in links.missing.iter().filter(|name| !demand.taken.contains(*name)) {
            if library.snippets.has(name) || library.dependency(name)?.is_some() {
                unread.insert(name.clone());
            }
        }
        let is_stood_in_for = |name: &String| library.snippets.has(name) && demand.taken.contains(name);
        unread.retain(|name| !wanted.contains(name) && !is_stood_in_for(name) && library.has(name));
        if unread.is_empty() {
            reach::add_free_imports(&graph, &rules.extents, &mut live);
            return chosen(library, &sources, &graph, &live);
        }
        wanted.extend(unread);
    }
}

/// Cargo links the user's library whole, so its items that act by being there do, once any of it is used.
fn idle_actors(sources: &[Arc<Source>], graph: &Graph, live: &[bool]) -> Vec<Id> {
    let scopes = &graph.scopes;
    let blocks = || sources.iter().enumerate().map(|(index, source)| (scopes.block(index), source));
    if !blocks().any(|(pieces, source)| source.owner != Owner::Crate && live[pieces.start]) {
        return Vec::new();
    }
    let pieces = blocks().filter(|(_, source)| source.owner == Owner::Library).flat_map(|(pieces, _)| pieces);
    pieces.filter(|&id| !live[id] && matches!(scopes.piece(id).kind, PieceKind::SelfActing)).collect()
}

fn extent<'a>(source: &'a Source, demand: &Demand) -> Extent<'a> {
    match source.name.as_str() {
        name if source.owner != Owner::Crate && demand.taken.contains(name) => Extent::Nothing,
        ROOT => Extent::Pieces,
        name if source.parts.is_empty() || demand.asked.contains(name) => Extent::All,
        _ => Extent::Modules(&source.parts),
    }
}

fn chosen(library: &Library, sources: &[Arc<Source>], graph: &Graph, live: &[bool]) -> Result<Selection> {
    let mut selection = Selection::new();
    for (block, source) in sources.iter().enumerate() {
        let pieces = &live[graph.scopes.block(block)];
        let is_empty_root = source.name == ROOT && !pieces[1..].contains(&true);
        if pieces[0] && !is_empty_root {
            let code = library.cut(source, reach::left_out(graph, block, live).collect())?;
            selection.insert(source.name.clone(), Chosen { source: source.clone(), code });
        }
    }
    Ok(selection)
}

/// Blocks that lend their macros come first.
pub fn in_order(selection: &Selection) -> Vec<&Chosen> {
    let mut ordered = Vec::from_iter(selection.values());
    ordered.sort_by_key(|chosen| !chosen.source.lends_macros);
    ordered
}
