//! Finds the pieces of some blocks that a solution may need. What a path leads to stays. Of methods,
//! imports of traits and `impl`s, which only types could decide, all stay that might serve. What the
//! compiler knows comes in as bans.

use crate::bundle::resolve::links::Subjects;
use crate::bundle::{ABSENT, Graph, Id, Links, PieceKind, TOP};
use std::collections::{BTreeSet, HashMap, HashSet};

#[derive(Clone, Copy, PartialEq)]
pub enum Ban {
    /// No machine code came of it, but code of which none came either may still call it.
    NeverRun,
    Unused,
}

/// How much of a block comes along once any of it does.
#[derive(Clone, Copy)]
pub enum Extent<'a> {
    All,
    /// All but its imports and those of these modules that are not reached.
    Modules(&'a BTreeSet<String>),
    Pieces,
    /// The solution has something else of its name.
    Nothing,
}

#[derive(Clone, Default)]
pub struct Rules<'a> {
    /// For each block.
    pub extents: Vec<Extent<'a>>,
    /// The blocks of crates. By the orphan rule, their `impl`s matter only once a path leads into them.
    pub crates: BTreeSet<usize>,
    /// What the code outside the blocks uses.
    pub outside: Vec<&'a Links>,
    /// Pieces that are wanted whatever that is.
    pub forced: BTreeSet<Id>,
    pub bans: HashMap<Id, Ban>,
    /// The functions of which machine code came.
    pub run: HashSet<Id>,
    /// Whether a call of a macro keeps its rows about types that nothing else uses.
    pub keeps_rows: bool,
    /// Whether only the signatures of those functions count.
    pub skips_bodies: bool,
    /// Whether types that no block has, such as those of an edited one, count as in use.
    pub uses_absent: bool,
}

/// Whether each piece is needed.
pub fn reach(graph: &Graph, rules: &Rules) -> Vec<bool> {
    let mut live = vec![false; graph.scopes.ids().len()];
    live[TOP] = true;
    live[ABSENT] = rules.uses_absent;
    let mut search = Search {
        graph,
        rules,
        pending: Vec::new(),
        called: vec![false; live.len()],
        called_unseen: vec![false; live.len()],
        defined: vec![false; live.len()],
        implemented: vec![false; live.len()],
        live,
    };
    rules.outside.iter().for_each(|links| search.follow(links, false));
    search.pending.extend(&rules.forced);
    loop {
        while let Some(id) = search.pending.pop() {
            search.keep(id);
        }
        let wanted = graph.scopes.ids().filter(|&id| search.may_keep(id) && search.is_wanted(id));
        search.pending = wanted.collect();
        if search.pending.is_empty() {
            return search.live;
        }
    }
}

struct Search<'a> {
    graph: &'a Graph,
    rules: &'a Rules<'a>,
    live: Vec<bool>,
    pending: Vec<Id>,
    called: Vec<bool>,
    /// Whether each member is called by code of which no machine code came, or only some.
    called_unseen: Vec<bool>,
    /// Whether a macro or outside code defines a member of that name, perhaps for a trait.
    defined: Vec<bool>,
    /// Whether that code also names the member's trait. No ban holds it back then.
    implemented: Vec<bool>,
}

impl<'a> Search<'a> {
    fn extent(&self, id: Id) -> Extent<'a> {
        self.graph.scopes.block_of(id).map_or(Extent::Pieces, |block| self.rules.extents[block])
    }

    fn may_keep(&self, id: Id) -> bool {
        let is_forced = || self.rules.forced.contains(&id) || self.implemented[id];
        let is_unused = || self.rules.bans.get(&id) == Some(&Ban::Unused) && !is_forced();
        !self.live[id] && id != ABSENT && !matches!(self.extent(id), Extent::Nothing) && !is_unused()
    }

    fn keep(&mut self, id: Id) {
        if !self.may_keep(id) {
            return;
        }
        let scopes = &self.graph.scopes;
        self.live[id] = true;
        self.pending.extend(scopes.parent(id));
        let has_run = self.rules.run.contains(&id);
        match &scopes.piece(id).signature {
            Some(signature) if has_run && self.rules.skips_bodies => {
                self.pending.extend(self.graph.links_in(scopes.module_of(id), signature).needs);
            }
            _ => self.follow(self.graph.links(id), has_run),
        }
    }

    fn follow(&mut self, links: &Links, has_run: bool) {
        for &callee in &links.callees {
            self.called[callee] = true;
            self.called_unseen[callee] |= !has_run;
        }
        // An `impl` that a macro writes cannot lose a member, so neither can its trait.
        let scopes = &self.graph.scopes;
        for &member in links.members.iter().filter_map(|name| scopes.members.get(name)).flatten() {
            self.defined[member] = true;
            self.implemented[member] |= scopes.parent(member).is_some_and(|it| links.needs.contains(&it));
        }
        self.pending.extend(&links.needs);
        let is_allowed = |id: &Id| match self.rules.bans.get(id) {
            Some(Ban::NeverRun) => !has_run,
            ban => ban.is_none(),
        };
        self.pending.extend(links.guesses.iter().filter(|way| way.iter().all(is_allowed)).flatten());
    }

    fn is_wanted(&self, id: Id) -> bool {
        let scopes = &self.graph.scopes;
        let piece = scopes.piece(id);
        let parent = scopes.parent(id).unwrap_or(TOP);
        let is_banned = self.rules.bans.contains_key(&id);
        let is_unnamed_crate =
            |block: usize| self.rules.crates.contains(&block) && !self.live[scopes.block(block).start];
        match piece.kind {
            _ if scopes.block_of(id).is_some_and(is_unnamed_crate) => false,
            _ if parent != TOP && self.live[parent] && self.comes_along(id) => true,
            _ if !piece.inner_impls.is_empty() && self.holds_live_impl(id) => true,
            PieceKind::Impl(ref header) => header.of_trait.is_some() && !is_banned && self.applies(id),
            PieceKind::Expansion(_) => !is_banned && self.applies(id),
            PieceKind::Member => self.is_member_wanted(id, parent),
            PieceKind::Row => {
                self.live[parent] && !is_banned && (self.rules.keeps_rows || !self.names_idle_type(id))
            }
            PieceKind::Unknown => self.live[parent],
            PieceKind::SelfActing => {
                scopes.block_of(id).is_some_and(|block| self.live[scopes.block(block).start])
            }
            _ => false,
        }
    }

    fn comes_along(&self, id: Id) -> bool {
        let piece = self.graph.scopes.piece(id);
        match (self.extent(id), &piece.kind) {
            (Extent::All, _) => true,
            (Extent::Modules(parts), PieceKind::Module { .. }) => !parts.contains(&piece.names[0]),
            // An import comes only if it brings no further module.
            (Extent::Modules(_), PieceKind::Import(_) | PieceKind::Imports) => false,
            (Extent::Modules(_), _) => true,
            (Extent::Pieces | Extent::Nothing, _) => false,
        }
    }

    fn names_idle_type(&self, id: Id) -> bool {
        let is_idle =
            |&need: &Id| matches!(self.graph.scopes.piece(need).kind, PieceKind::Type) && !self.live[need];
        self.graph.links(id).needs.iter().any(is_idle)
    }

    /// An `impl` matters only if every type and trait of the blocks that it is for does.
    fn applies(&self, id: Id) -> bool {
        let any_live = |ids: &Vec<Id>| ids.iter().any(|&id| self.live[id]);
        self.graph.subjects(id).iter().any(|Subjects { required, alternatives, .. }| {
            let has_subject = !required.is_empty() || !alternatives.is_empty();
            (has_subject || self.live[self.graph.scopes.module_of(id)])
                && required.iter().all(any_live)
                && (alternatives.is_empty() || any_live(alternatives))
        })
    }

    fn holds_live_impl(&self, id: Id) -> bool {
        let any_live = |ids: &Vec<Id>| ids.iter().any(|&id| self.live[id]);
        let matters = |it: &Subjects| !it.required.is_empty() && it.required.iter().all(any_live);
        self.graph.subjects(id).iter().any(matters)
    }

    fn is_member_wanted(&self, id: Id, owner: Id) -> bool {
        let scopes = &self.graph.scopes;
        let names = &scopes.piece(id).names;
        let is_called = match self.rules.bans.get(&id) {
            None => self.called[id],
            Some(Ban::NeverRun) => self.called_unseen[id],
            Some(Ban::Unused) => false,
        };
        match &scopes.piece(owner).kind {
            _ if names.is_empty() => self.live[owner],
            PieceKind::Impl(header) if header.of_trait.is_none() => is_called && self.applies(owner),
            _ if !self.live[owner] => false,
            // It stays as long as its trait has it: without it, a default might run instead.
            PieceKind::Impl(_) => {
                let members = self.graph.subjects(owner)[0].traits.iter().flat_map(|&it| scopes.children(it));
                let declared = Vec::from_iter(members.filter(|&&it| scopes.piece(it).names == *names));
                declared.is_empty() || declared.into_iter().any(|&it| self.live[it])
            }
            _ => is_called || self.defined[id],
        }
    }
}

/// Adds the imports of live modules that bring nothing further, so that more code compiles as it is.
pub fn add_free_imports(graph: &Graph, extents: &[Extent], live: &mut [bool]) {
    let scopes = &graph.scopes;
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for id in scopes.ids() {
            let is_whole =
                scopes.block_of(id).is_some_and(|block| matches!(extents[block], Extent::Modules(_)));
            let is_idle = matches!(scopes.piece(id).kind, PieceKind::Import(_))
                && !live[id]
                && live[scopes.module_of(id)];
            if is_whole && is_idle && graph.links(id).needs.iter().all(|&need| live[need]) {
                std::iter::successors(Some(id), |&inner| scopes.parent(inner)).for_each(|id| live[id] = true);
                has_grown = true;
            }
        }
    }
}

/// The bytes of the outermost pieces of one block that are not `live`.
pub fn left_out<'a>(
    graph: &'a Graph,
    block: usize,
    live: &'a [bool],
) -> impl Iterator<Item = std::ops::Range<usize>> {
    let scopes = &graph.scopes;
    let outermost =
        scopes.block(block).filter(|&id| !live[id] && scopes.parent(id).is_none_or(|it| live[it]));
    outermost.map(|id| scopes.piece(id).range.clone()).filter(|range| !range.is_empty())
}
