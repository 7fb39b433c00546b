//! Drops from blocks all that one solution does not need. Paths propose, the compiler's knowledge of
//! types narrows that, and only a text that is proved the same as the whole one stands.
//!
//! Each try has the dropped pieces blanked out, so that places and lines stay those of the whole.

pub mod repair;
pub mod usage;

use crate::build::ir::probe;
use crate::build::{Messages, Probe, Refused, Rustc, toolchain};
use crate::bundle::resolve::reach;
use crate::bundle::rewrite::cut;
use crate::bundle::{
    ABSENT, Ban, Chosen, Extent, Graph, Id, Links, Outline, Owner, PieceKind, Rules, Runs, Scopes,
};
use crate::paste::trim::usage::Usage;
use crate::paste::{Document, Fresh, Request, Seal, blocks, document, hints};
use crate::syntax::{self, cfg, mentions};
use crate::system::text;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

const MOST_TRIES: usize = 20;

#[derive(Clone, Copy)]
pub enum Layout {
    Kept,
    /// With as little white space as leaves a statement on each line.
    Flat,
    /// The same, and our snippets keep only the spaces that part tokens.
    Packed,
}

/// The text with its unedited blocks trimmed and sealed. `None` if no smaller text can be proved.
pub fn trim(fresh: &Fresh, layout: Layout) -> Result<Option<String>> {
    let document = Document::parse(&fresh.text)?;
    let is_unedited =
        |chosen: &&Chosen| document.block(&chosen.source.name).is_some_and(|it| !it.is_edited());
    let chosen = Vec::from_iter(fresh.selection.values().filter(is_unedited));
    if chosen.is_empty() {
        return Ok(Some(fresh.text.clone()));
    }
    // Their layout may have changed, and places must be those of the outlines.
    let rendered = chosen.iter().map(|chosen| (chosen.source.name.as_str(), Some(blocks::whole(chosen))));
    let whole = fresh.credited(&document.with(&Vec::from_iter(rendered)))?;
    let plain = text::plain(&whole);
    let project = fresh.library.project;
    let mut rustc = Rustc::new(project, fresh.problem, &plain)?;
    let mut probes = probe::both(&rustc, &plain)?;
    if !probes[0].messages.succeeded() {
        let refused = Refused::of(&fresh.problem.file(), probes.swap_remove(0).messages);
        return Err(hints::add(fresh.library, fresh.problem, &plain, refused.into()));
    }
    // Code for `DEBUG=1` that does not compile, or only under another edition, has no program to keep.
    rustc.editions = vec![probes[0].messages.edition.clone()];
    probes.retain(|probe| probe.messages.succeeded() && probe.messages.edition == rustc.editions[0]);

    let outline = |it: &&Chosen| Outline::of(&it.source.name, &it.code, it.source.lends_macros).map(Arc::new);
    let outlines = chosen.iter().map(outline).collect::<Result<Vec<_>>>()?;
    let graph = Graph::new(Scopes::new(outlines.into_iter()));
    let document = Document::parse(&plain)?;
    let outside = outside_links(&graph, &document, &chosen)?;
    let mut trimmer = Trimmer::new(&graph, &document, &chosen, &outside, &rustc)?;
    trimmer.learn(&probes);
    let Some(live) = trimmer.search(&probes)? else { return Ok(None) };

    let mut bodies = Vec::new();
    for (block, Chosen { source, code }) in chosen.iter().enumerate() {
        let is_kept = live[graph.scopes.block(block).start];
        let code = is_kept.then(|| cut::without(code, reach::left_out(&graph, block, &live))).transpose()?;
        let lay_out = |code: String| match layout {
            Layout::Kept => Ok(code),
            Layout::Packed if fresh.library.snippets.is_ours(&source.name) => syntax::pack(&code),
            Layout::Flat | Layout::Packed => syntax::flatten(&code),
        };
        let code = code.map(lay_out).transpose()?;
        // A snippet's heading only describes it, where a crate's holds its licence.
        let has_heading = matches!(layout, Layout::Kept) || source.owner == Owner::Crate;
        let heading = if has_heading { &source.heading[..] } else { "" };
        bodies.push((source.name.as_str(), code.map(|code| blocks::body_under(heading, source, &code))));
    }
    sealed(fresh, &whole, &bodies, &rustc.editions[0]).map(Some)
}

/// The text with these bodies, under markers that record the code that they were proved with.
fn sealed(fresh: &Fresh, whole: &str, bodies: &[(&str, Option<String>)], edition: &str) -> Result<String> {
    let marked = |origin: &str, code: &str| {
        let render = |name: &str, body: &String| blocks::trimmed(name, body, origin, Seal { edition, code });
        let changes = bodies.iter().map(|(name, body)| (*name, body.as_ref().map(|body| render(name, body))));
        fresh.credited(&Document::parse(whole)?.with(&Vec::from_iter(changes)))
    };
    let unknown = blocks::fnv([]);
    let draft = marked(&unknown, &unknown)?;
    let origin = blocks::joint_origin(
        &Fresh::of(fresh.library, fresh.problem, &draft, &Request::default())?.selection,
    );
    marked(&origin, &Document::parse(&draft)?.code_hash(fresh.problem))
}

/// What the user's own code uses, and each block that stays as it is.
fn outside_links(graph: &Graph, document: &Document, chosen: &[&Chosen]) -> Result<Vec<Links>> {
    let fixed = document.blocks.iter().filter(|block| chosen.iter().all(|it| it.source.name != block.name));
    let codes = fixed.map(|block| block.body).chain([document.own.as_str()]);
    codes.map(|code| Ok(graph.links_at_top(&mentions::of(&syntax::lex(code)?), &|_| true))).collect()
}

struct Trimmer<'a> {
    graph: &'a Graph,
    rustc: &'a Rustc<'a>,
    text: &'a str,
    /// Each block's bytes in the text, and where its code starts.
    places: Vec<(Range<usize>, usize)>,
    rules: Rules<'a>,
    /// The pieces that only another system compiles.
    hidden: BTreeSet<Id>,
    /// The pieces that an error brought back, which are never banned again.
    repaired: BTreeSet<Id>,
    /// The methods that the judge's compiler may lack, so that it would call a trait's instead.
    recent_methods: BTreeSet<String>,
}

impl<'a> Trimmer<'a> {
    fn new(
        graph: &'a Graph,
        document: &Document<'a>,
        chosen: &[&Chosen],
        outside: &'a [Links],
        rustc: &'a Rustc<'a>,
    ) -> Result<Self> {
        let text = document.text;
        let place = |chosen: &&Chosen| {
            let place = document.block(&chosen.source.name)?.place.clone();
            let start = place.start + text[place.clone()].rfind(&format!("{}\n}}", chosen.code))?;
            Some((place, start))
        };
        let places =
            chosen.iter().map(place).collect::<Option<_>>().context("a block is not as it was pasted")?;
        let scopes = &graph.scopes;
        let options = rustc.options()?;
        let is_set = |option: &str| Some(options.iter().any(|set| set == option));
        let mut hidden = BTreeSet::new();
        for id in scopes.ids() {
            let is_ruled_out = scopes.piece(id).conditions.iter().any(|it| cfg::is_false(it, &is_set));
            if is_ruled_out || scopes.parent(id).is_some_and(|parent| hidden.contains(&parent)) {
                hidden.insert(id);
            }
        }
        // What such a glob brings in may be used there, though no build here does.
        let is_glob =
            |id: &&Id| matches!(&scopes.piece(**id).kind, PieceKind::Import(import) if import.name.is_none());
        let globbed = hidden.iter().filter(is_glob).flat_map(|&id| &graph.links(id).needs);
        let globbed = Vec::from_iter(globbed.filter(|&&id| id > ABSENT && scopes.piece(id).is_module()));
        hidden.extend(globbed.into_iter().flat_map(|&module| scopes.children(module)));
        let is_self_acting = |id: &Id| matches!(scopes.piece(*id).kind, PieceKind::SelfActing);
        let rules = Rules {
            extents: vec![Extent::Pieces; chosen.len()],
            crates: (0..chosen.len()).filter(|&block| chosen[block].source.owner == Owner::Crate).collect(),
            outside: outside.iter().collect(),
            forced: scopes.ids().filter(is_self_acting).collect(),
            uses_absent: true,
            ..Rules::default()
        };
        Ok(Self {
            graph,
            rustc,
            text,
            places,
            rules,
            hidden,
            repaired: BTreeSet::new(),
            recent_methods: Default::default(),
        })
    }

    /// Where in the text a piece's places count from.
    fn start_of(&self, id: Id) -> Option<usize> {
        Some(self.places[self.graph.scopes.block_of(id)?].1)
    }

    fn ban(&mut self, id: Id, ban: Ban) {
        if !self.hidden.contains(&id) && !self.repaired.contains(&id) {
            self.rules.bans.insert(id, ban);
        }
    }

    /// Keeps what the whole file can run, and bans what it cannot or does not use.
    fn learn(&mut self, whole: &[Probe]) {
        let mut usage = Usage::default();
        whole.iter().for_each(|probe| usage.add(probe, &self.rustc.problem.file()));
        let scopes = &self.graph.scopes;
        let breaks = Vec::from_iter(self.text.match_indices('\n').map(|(place, _)| place));
        let line = |place: usize| 1 + breaks.partition_point(|&end| end < place);
        let lines_of = |id: Id| {
            let start = self.start_of(id).unwrap_or(0);
            let range = &scopes.piece(id).range;
            line(start + range.start)..=line(start + range.end)
        };
        let lines = Vec::from_iter(scopes.ids().map(lines_of));
        let run = usage.pieces(self.graph, &|id| lines[id].clone());
        let run_names = BTreeSet::from_iter(usage.functions.iter().map(|function| &function.name));
        for id in scopes.ids().filter(|id| !run.contains(id)) {
            if is_idle(scopes, id, &run, &run_names) {
                self.ban(id, Ban::NeverRun);
            }
        }
        self.rules.run = run.into_iter().filter(|&id| scopes.piece(id).runs == Runs::AsFunction).collect();
        self.rules.forced.extend(&self.rules.run);
        self.ban_unused(&Vec::from_iter(whole.iter().map(|probe| &probe.messages)));

        let theirs = self.rustc.problem.judge.rustc.as_deref().map(toolchain::release);
        if theirs.is_none_or(|theirs| theirs < self.rustc.compiler.release()) {
            self.recent_methods = usage.standard_methods;
        }
    }

    /// Bans the pieces that each of these builds calls unused.
    fn ban_unused(&mut self, builds: &[&Messages]) {
        let lints = Vec::from_iter(builds.iter().map(|messages| probe::unused(messages)));
        for id in self.graph.scopes.ids() {
            let piece = self.graph.scopes.piece(id);
            let Some(name) = self.start_of(id).map(|start| start + piece.name_start) else { continue };
            let can_be_unused = matches!(
                piece.kind,
                PieceKind::Value | PieceKind::Member | PieceKind::Macro { .. } | PieceKind::Import(_)
            );
            let is_unused = |places: &Vec<Range<usize>>| places.iter().any(|place| place.contains(&name));
            let is_written_out = piece.runs != Runs::ByLines && !piece.range.is_empty();
            if can_be_unused && is_written_out && lints.iter().all(is_unused) {
                self.ban(id, Ban::Unused);
            }
        }
    }

    /// What the rules reach, and all that may be needed by code that no build here can speak for.
    fn reach(&self) -> Vec<bool> {
        let mut rules = self.rules.clone();
        loop {
            let live = reach::reach(self.graph, &rules);
            let needed = self.reach_unseen(&live);
            let more = Vec::from_iter(self.graph.scopes.ids().filter(|&id| needed[id] && !live[id]));
            if more.is_empty() {
                return live;
            }
            rules.forced.extend(more);
        }
    }

    /// What another system or an older compiler may need, with no ban at all.
    fn reach_unseen(&self, live: &[bool]) -> Vec<bool> {
        let scopes = &self.graph.scopes;
        let pieces = scopes.ids().filter(|&id| live[id]);
        let is_unseen = |id: &Id| self.hidden.contains(id) || self.graph.links(*id).is_conditional;
        let unseen = BTreeSet::from_iter(pieces.clone().filter(is_unseen));
        let all_links = pieces.map(|id| self.graph.links(id)).chain(self.rules.outside.iter().copied());
        // Where a method of ours is ruled out, a trait's is called instead, as for one that `std` lacks.
        let has_condition = |id: &Id| {
            std::iter::successors(Some(*id), |&inner| scopes.parent(inner))
                .any(|id| !scopes.piece(id).conditions.is_empty())
        };
        let members =
            scopes.ids().filter(|&id| live[id] && matches!(scopes.piece(id).kind, PieceKind::Member));
        let unsure =
            BTreeSet::from_iter(members.filter(has_condition).flat_map(|id| &scopes.piece(id).names));
        let is_recent = |id: Id| {
            let is_method = |name: &String| self.recent_methods.contains(name) || unsure.contains(name);
            matches!(scopes.piece(id).kind, PieceKind::Member) && scopes.piece(id).names.iter().any(is_method)
        };
        let stand_ins =
            all_links.flat_map(|links| &links.guesses).filter(|way| is_recent(way[way.len() - 1]));
        let rules = Rules {
            outside: self.rules.outside.iter().copied().filter(|links| links.is_conditional).collect(),
            forced: stand_ins.flatten().chain(&unseen).copied().collect(),
            run: self.rules.run.iter().copied().filter(|id| !unseen.contains(id)).collect(),
            bans: Default::default(),
            skips_bodies: true,
            ..self.rules.clone()
        };
        reach::reach(self.graph, &rules)
    }

    fn blanked(&self, live: &[bool]) -> String {
        let mut dropped = Vec::new();
        for (block, (place, start)) in self.places.iter().enumerate() {
            match live[self.graph.scopes.block(block).start] {
                true => dropped.extend(
                    reach::left_out(self.graph, block, live).map(|it| start + it.start..start + it.end),
                ),
                false => dropped.push(place.clone()),
            }
        }
        document::blanked(self.text, dropped)
    }

    /// The pieces of a text that is proved the same as the whole, if one is found.
    fn search(&mut self, whole: &[Probe]) -> Result<Option<Vec<bool>>> {
        // The proof costs more than a check, so it waits until one try has compiled.
        let mut has_compiled = false;
        for _ in 0..MOST_TRIES {
            let live = self.reach();
            let text = self.blanked(&live);
            let errors = if has_compiled || whole.len() == 1 {
                let probes = probe::both(self.rustc, &text)?;
                let builds = probes.into_iter().zip(whole);
                let unequal = Vec::from_iter(
                    builds.filter(|(probe, whole)| probe.canon.is_none() || probe.canon != whole.canon),
                );
                if unequal.is_empty() {
                    return Ok(Some(live));
                }
                unequal.into_iter().flat_map(|(probe, _)| probe.messages.errors).collect()
            } else {
                let messages = probe::check(self.rustc, &text)?;
                if messages.succeeded() {
                    self.ban_unused(&[&messages]);
                    has_compiled = true;
                    continue;
                }
                messages.errors
            };
            if !self.repair(&errors, &live) && !self.retreat() {
                break;
            }
        }
        Ok(None)
    }

    /// Brings back what the errors ask for. False if they ask for nothing.
    fn repair(&mut self, errors: &[cargo_metadata::diagnostic::Diagnostic], live: &[bool]) -> bool {
        let scopes = &self.graph.scopes;
        let dropped = scopes.ids().filter(|&id| !live[id] && !self.rules.forced.contains(&id));
        let (banned, unreached): (Vec<Id>, Vec<Id>) =
            dropped.partition(|id| self.rules.bans.contains_key(id));
        // Two blocks may use the same names, and an error is about one that is there.
        let is_near = |id: &Id| scopes.block_of(*id).is_some_and(|block| live[scopes.block(block).start]);
        let near = |pieces: &[Id]| Vec::from_iter(pieces.iter().copied().filter(is_near));
        let wanted_for = |error| match repair::wanted(scopes, error, &near(&banned), &near(&unreached)) {
            none if none.is_empty() => repair::wanted(scopes, error, &banned, &unreached),
            found => found,
        };
        let (sequels, causes): (Vec<_>, Vec<_>) = errors.iter().partition(|error| repair::may_follow(error));
        let mut wanted = BTreeSet::from_iter(causes.into_iter().flat_map(wanted_for));
        if wanted.is_empty() {
            wanted.extend(sequels.into_iter().flat_map(wanted_for));
        }
        for &id in &wanted {
            if self.rules.bans.remove(&id).is_none() {
                self.rules.forced.insert(id);
            }
        }
        self.repaired.extend(&wanted);
        !wanted.is_empty()
    }

    /// Gives up one more way to cut: a macro's rows, then what never runs, and last what is unused.
    /// False if none was left.
    fn retreat(&mut self) -> bool {
        let rules = &mut self.rules;
        let had_a_way = !rules.keeps_rows || !rules.bans.is_empty();
        if !rules.keeps_rows {
            rules.keeps_rows = true;
        } else if rules.bans.values().any(|ban| *ban == Ban::NeverRun) {
            rules.bans.retain(|_, ban| *ban != Ban::NeverRun);
        } else {
            self.repaired.extend(rules.bans.drain().map(|(id, _)| id));
        }
        had_a_way
    }
}

/// Whether a piece of which no machine code came is of a kind that then does nothing.
fn is_idle(scopes: &Scopes, id: Id, run: &BTreeSet<Id>, run_names: &BTreeSet<&String>) -> bool {
    let piece = scopes.piece(id);
    let Some(parent) = scopes.parent(id) else { return false };
    let members = || scopes.children(id).iter().map(|&member| scopes.piece(member));
    if piece.headers().iter().any(|header| header.trait_name() == Some("Drop")) {
        return false;
    }
    match (&piece.kind, &scopes.piece(parent).kind) {
        (PieceKind::Member, PieceKind::Trait) => {
            piece.runs == Runs::AsFunction && !run_names.contains(&piece.names[0])
        }
        (PieceKind::Member, PieceKind::Impl(header)) => {
            header.of_trait.is_none() && piece.runs != Runs::Unseen
        }
        (PieceKind::Impl(_), _) => {
            let has_constant =
                members().any(|member| member.runs == Runs::Unseen && !member.names.is_empty());
            let has_function = members().any(|member| member.runs != Runs::Unseen);
            has_function && !has_constant && !scopes.children(id).iter().any(|member| run.contains(member))
        }
        (PieceKind::Expansion(_), _) => piece.runs == Runs::ByLines,
        // Rows that hold no statements leave no lines.
        (PieceKind::Row, _) => scopes.children(parent).iter().any(|row| run.contains(row)),
        _ => false,
    }
}
