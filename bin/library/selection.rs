//! Chooses the whole blocks for a piece of code: the modules that it reaches, and no others.

use crate::library::names::Mentions;
use crate::library::reach::{self, Extent, Rules};
use crate::library::snippets::ROOT;
use crate::library::sources::{Library, Source, Tie};
use crate::library::syntax::{self, Edits};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Demand {
    /// The blocks that the code names or has.
    pub named: BTreeSet<String>,
    /// Those wanted with every module that they have.
    pub asked: BTreeSet<String>,
    /// Names that the code has taken for itself.
    pub taken: BTreeSet<String>,
    pub mentions: Mentions,
}

#[derive(Clone)]
pub struct Chosen {
    pub source: Arc<Source>,
    pub code: String,
}

pub type Selection = BTreeMap<String, Chosen>;

/// The named sources and all that they may need.
pub fn with_needs(
    library: &Library,
    names: &BTreeSet<String>,
    taken: &BTreeSet<String>,
) -> Result<BTreeMap<String, Arc<Source>>> {
    let (mut found, mut pending) = (BTreeMap::new(), Vec::from_iter(names.iter().cloned()));
    while let Some(name) = pending.pop() {
        if !found.contains_key(&name) && !taken.contains(&name) {
            let source = library.source(&name)?;
            pending.extend(source.needs.iter().cloned());
            found.insert(name, source);
        }
    }
    Ok(found)
}

pub fn select(library: &Library, demand: &Demand) -> Result<Selection> {
    let mut demand = demand.clone();
    loop {
        let selection = reached(library, &demand)?;
        let is_called = |call: &String| {
            demand.mentions.contains(call) || selection.values().any(|chosen| chosen.code.contains(call))
        };
        let is_due = |tie: &&Tie| {
            !selection.contains_key(&tie.name)
                && !demand.taken.contains(&tie.name)
                && tie.joins.iter().all(|joined| selection.contains_key(joined))
                && tie.calls.as_ref().is_none_or(|calls| calls.iter().any(is_called))
        };
        let ties = if selection.is_empty() { &[] } else { library.ties() };
        let due = Vec::from_iter(ties.iter().filter(is_due).map(|tie| tie.name.clone()));
        if due.is_empty() {
            return Ok(selection);
        }
        demand.asked.extend(due);
    }
}

fn reached(library: &Library, demand: &Demand) -> Result<Selection> {
    let sources =
        Vec::from_iter(with_needs(library, &(&demand.named | &demand.asked), &demand.taken)?.into_values());
    let extent = |source: &Arc<Source>| match source.name.as_str() {
        ROOT => Extent::Pieces,
        name if source.parts.is_empty() || demand.asked.contains(name) => Extent::All,
        _ => Extent::Modules(source.parts.clone()),
    };
    let extents: Vec<Extent> = sources.iter().map(extent).collect();
    let choose =
        |source: &Arc<Source>, code: String| (source.name.clone(), Chosen { source: source.clone(), code });
    if extents.iter().all(|extent| matches!(extent, Extent::All)) {
        return Ok(sources.iter().map(|source| choose(source, source.code.clone())).collect());
    }
    let outlines = sources.iter().map(|source| source.outline()).collect::<Result<Vec<_>>>()?;
    let is_asked = |name: &String| demand.named.contains(name) || demand.asked.contains(name) || name == ROOT;
    let asked = (0..sources.len()).filter(|&block| is_asked(&sources[block].name)).collect();
    let live = reach::reach(
        &outlines,
        &Rules { mentions: demand.mentions.clone(), extents, asked, ..Rules::default() },
    );
    let mut selection = Selection::new();
    for (block, source) in sources.iter().enumerate().filter(|(block, _)| live.contains(&(*block, 0))) {
        let code = without(&source.code, reach::left_out(block, outlines[block], &live))?;
        selection.extend((source.name != ROOT || code.lines().count() > 1).then(|| choose(source, code)));
    }
    Ok(selection)
}

/// The code with these pieces cut out.
pub fn without(code: &str, pieces: impl Iterator<Item = Range<usize>>) -> Result<String> {
    let mut edits = Edits::default();
    pieces.for_each(|piece| edits.remove(code, piece));
    if edits.is_empty() {
        return Ok(code.into());
    }
    let (code, mut edits) = (edits.apply(code), Edits::default());
    // A list of imports may have lost its last one.
    syntax::walk(&syntax::lex(&code)?, &mut |list, index| {
        let import =
            list[index..].split(|token| token.text == ";").next().filter(|_| list[index].text == "use");
        syntax::walk(import.unwrap_or_default(), &mut |list, index| {
            if list[index].text.ends_with(", }") {
                edits.replace(list[index].range.end - 3..list[index].range.end - 1, "");
            }
        });
    });
    syntax::tidy(&edits.apply(&code))
}

/// Blocks that lend their macros come first.
pub fn in_order(selection: &Selection) -> Vec<&Chosen> {
    let mut ordered = Vec::from_iter(selection.values());
    ordered.sort_by_key(|chosen| !chosen.source.lends_macros);
    ordered
}
