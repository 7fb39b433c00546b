//! What each piece of some blocks needs of the others, with the macros that it calls written out.

use crate::bundle::resolve::scopes::{Found, Want};
use crate::bundle::{Header, Id, PieceKind, Scopes, TOP};
use crate::syntax::{Mention, Mentions, Path};
use crate::system::Memo;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

/// A solution's bare call of one of these means the standard macro, whatever a library exports.
pub const STANDARD_MACROS: [&str; 22] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "concat",
    "dbg",
    "debug_assert",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "line",
    "matches",
    "panic",
    "print",
    "println",
    "stringify",
    "todo",
    "unreachable",
    "vec",
    "write",
    "writeln",
];
/// How many aliases may lead one to another.
const LONGEST_CHAIN: usize = 4;

#[derive(Clone, Default)]
pub struct Links {
    /// The pieces that its paths lead through and to.
    pub needs: BTreeSet<Id>,
    /// Sets of pieces, each of which it may need whole: an import and a trait's method, say.
    pub guesses: BTreeSet<Vec<Id>>,
    /// The members that have the name of a method that it calls.
    pub callees: Vec<Id>,
    /// The members that it defines, perhaps for a trait.
    pub members: BTreeSet<String>,
    /// Names that it seeks at the top of the file, and that no block has.
    pub missing: BTreeSet<String>,
    /// Whether some of it may come out otherwise on another system.
    pub is_conditional: bool,
}

/// What an `impl` is for, among the types and traits of the blocks.
#[derive(Default)]
pub struct Subjects {
    /// For each path, the pieces that it may mean.
    pub required: Vec<Vec<Id>>,
    /// The pieces that a macro's variable may stand for, or none if it may be a standard type.
    pub alternatives: Vec<Id>,
    pub traits: Vec<Id>,
}

/// The scopes of some blocks, with each answer about them worked out once.
pub struct Graph {
    pub scopes: Scopes,
    links: Vec<OnceLock<Links>>,
    subjects: Vec<OnceLock<Vec<Subjects>>>,
    traits: Vec<OnceLock<Vec<Vec<Id>>>>,
    paths: Memo<Found>,
}

impl Graph {
    pub fn new(scopes: Scopes) -> Self {
        fn empty<T>(scopes: &Scopes) -> Vec<OnceLock<T>> {
            scopes.ids().map(|_| OnceLock::new()).collect()
        }
        let paths = Memo::new();
        Self { links: empty(&scopes), subjects: empty(&scopes), traits: empty(&scopes), paths, scopes }
    }

    pub fn links(&self, id: Id) -> &Links {
        self.links[id].get_or_init(|| {
            let piece = self.scopes.piece(id);
            let module = self.scopes.module_of(id);
            let mut linker = Linker::new(self, module, None);
            match &piece.kind {
                // What a macro's body means depends on where it is called.
                PieceKind::Macro { .. } => {}
                PieceKind::Import(import) => _ = linker.note(self.scopes.follow_import(module, import)),
                _ => linker.add(&piece.mentions),
            }
            linker.finish()
        })
    }

    /// The links of code that stands in this module.
    pub fn links_in(&self, module: Id, mentions: &Mentions) -> Links {
        let mut linker = Linker::new(self, module, None);
        linker.add(mentions);
        linker.finish()
    }

    /// The links of the solution's own code. With no `crate::`, it reaches only the blocks that it
    /// `sees`, and any macro.
    pub fn links_at_top(&self, mentions: &Mentions, sees: &dyn Fn(Id) -> bool) -> Links {
        let mut linker = Linker::new(self, TOP, Some(sees));
        linker.add(mentions);
        linker.finish()
    }

    /// One for each `impl` that the piece is, holds or may make.
    pub fn subjects(&self, id: Id) -> &[Subjects] {
        let module = self.scopes.module_of(id);
        let of_header = |header: &Header| {
            let of_path = |path: &Path| self.types_meant(module, path, LONGEST_CHAIN);
            let required = Vec::from_iter(header.paths.iter().flat_map(of_path));
            let mut alternatives = Vec::from_iter(header.alternatives.iter().flat_map(of_path).flatten());
            let is_trait = |id: &Id| matches!(self.scopes.piece(*id).kind, PieceKind::Trait);
            // Only a trait of the blocks' own can be for a standard type.
            let has_own_trait = required.iter().flatten().any(is_trait);
            if header.may_be_standard() && has_own_trait {
                alternatives.clear();
            } else if !alternatives.iter().all(is_trait) {
                alternatives.retain(|id| !is_trait(id));
            }
            let traits = header.of_trait.iter().filter(|path| !path.is_empty()).flat_map(of_path);
            Subjects { required, alternatives, traits: traits.flatten().collect() }
        };
        self.subjects[id].get_or_init(|| {
            let piece = self.scopes.piece(id);
            piece.headers().iter().chain(&piece.inner_impls).map(of_header).collect()
        })
    }

    /// The types and traits that a path may mean; for an alias, those of each path in it.
    fn types_meant(&self, module: Id, path: &[String], aliases_left: usize) -> Vec<Vec<Id>> {
        let mut targets = self.scopes.follow(module, path, Want::Item).targets;
        let kind = |id: Id| &self.scopes.piece(id).kind;
        if let ([alias], 1..) = (&targets[..], aliases_left)
            && matches!(kind(*alias), PieceKind::Alias)
        {
            let of_mention = |mention: &Mention| match mention {
                Mention::Path(path) if self.scopes.piece(*alias).names != *path => {
                    self.types_meant(self.scopes.module_of(*alias), path, aliases_left - 1)
                }
                _ => Vec::new(),
            };
            return self.scopes.piece(*alias).mentions.iter().flat_map(of_mention).collect();
        }
        let is_type =
            |id: &Id| matches!(kind(*id), PieceKind::Type | PieceKind::Trait | PieceKind::Expansion(_));
        if targets.iter().any(|&id| matches!(kind(id), PieceKind::Alias)) {
            return Vec::new();
        }
        targets.retain(is_type);
        Vec::from_iter((!targets.is_empty()).then_some(targets))
    }

    fn traits_in(&self, module: Id) -> &[Vec<Id>] {
        self.traits[module].get_or_init(|| self.scopes.traits_in(module))
    }
}

struct Linker<'a> {
    graph: &'a Graph,
    module: Id,
    sees: Option<&'a dyn Fn(Id) -> bool>,
    /// Where the imports within the code lead, by their names.
    imports: BTreeMap<&'a str, BTreeSet<Id>>,
    /// The modules that its globs open.
    globbed: BTreeSet<Id>,
    /// The macros that it defines.
    own_macros: Vec<&'a str>,
    expanded: BTreeSet<Id>,
    /// Its single words, and whether some macro that it calls makes a method of such a one.
    words: Vec<&'a String>,
    makes_methods: bool,
    methods: BTreeSet<String>,
    links: Links,
}

impl<'a> Linker<'a> {
    fn new(graph: &'a Graph, module: Id, sees: Option<&'a dyn Fn(Id) -> bool>) -> Self {
        Self {
            graph,
            module,
            sees,
            imports: BTreeMap::new(),
            globbed: BTreeSet::new(),
            own_macros: Vec::new(),
            expanded: BTreeSet::new(),
            words: Vec::new(),
            makes_methods: false,
            methods: BTreeSet::new(),
            links: Links::default(),
        }
    }

    fn add(&mut self, mentions: &'a Mentions) {
        // Twice, since one import may lead through another that stands after it.
        for mention in mentions.iter().chain(mentions) {
            match mention {
                Mention::Import(import) => {
                    let targets = self.follow(&import.path, Want::Anything);
                    let is_module = |id: &Id| self.graph.scopes.piece(*id).is_module();
                    match &import.name {
                        Some(name) => self.imports.entry(name).or_default().extend(targets),
                        None => self.globbed.extend(targets.into_iter().filter(is_module)),
                    }
                }
                Mention::OwnMacro(name) => self.own_macros.push(name),
                _ => {}
            }
        }
        for mention in mentions {
            match mention {
                Mention::Path(path) => {
                    self.words.extend(path.first().filter(|_| path.len() == 1));
                    self.follow(path, Want::Item);
                }
                Mention::GivenMethod => self.makes_methods = true,
                Mention::Macro(path) => self.call(path),
                Mention::Method(name) => _ = self.methods.insert(name.clone()),
                Mention::Member(name) => _ = self.links.members.insert(name.clone()),
                Mention::Import(_) | Mention::OwnMacro(_) => {}
                Mention::OtherSystem => self.links.is_conditional = true,
            }
        }
    }

    fn call(&mut self, path: &[String]) {
        let definition = Mention::OwnMacro(path[path.len() - 1].clone());
        for target in self.follow(path, Want::Macro) {
            let piece = self.graph.scopes.piece(target);
            let has_body =
                matches!(piece.kind, PieceKind::Macro { .. }) || piece.mentions.contains(&definition);
            if has_body && self.expanded.insert(target) {
                let sees = self.sees.take();
                self.add(&piece.mentions);
                self.sees = sees;
            }
        }
    }

    /// Notes all that the path needs, and returns where it leads.
    fn follow(&mut self, path: &[String], want: Want) -> Vec<Id> {
        let scopes = &self.graph.scopes;
        let head = &path[0];
        let imported = self.imports.get(head.as_str());
        let is_bound = imported.is_some() || self.own_macros.contains(&head.as_str());
        let starts = |ids: &BTreeSet<Id>| Vec::from_iter(ids.iter().copied());
        let mut through_imports =
            Vec::from_iter(imported.map(|ids| scopes.follow_from(starts(ids), &path[1..], want)));
        if !self.globbed.is_empty() && !["crate", "self", "super"].contains(&head.as_str()) {
            through_imports.push(scopes.follow_from(starts(&self.globbed), path, want));
        }
        let mut targets = Vec::new();
        for found in through_imports {
            targets.extend(self.note(Found { members: Vec::from(&path[1..]), ..found }));
        }
        let follow = || Ok(scopes.follow(self.module, path, want));
        let found = self.graph.paths.get((self.module, path, want), follow).unwrap_or_default();
        let is_seen = match self.sees {
            None => true,
            Some(_) if ["crate", "self", "super"].contains(&head.as_str()) => true,
            Some(_) if want == Want::Macro && path.len() == 1 => {
                !is_bound && !STANDARD_MACROS.contains(&head.as_str())
            }
            Some(sees) => {
                let first = scopes.follow(TOP, &path[..1], if path.len() == 1 { want } else { Want::Scope });
                first.trail.iter().all(|&id| sees(id))
            }
        };
        let unseen = || Found { members: Vec::from(&path[1..]), ..Found::default() };
        targets.extend(self.note(if is_seen { found } else { unseen() }));
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    fn note(&mut self, found: Found) -> Vec<Id> {
        self.links.needs.extend(found.trail.iter().chain(&found.targets));
        self.links.guesses.extend(found.guesses);
        self.methods.extend(found.members);
        self.links.missing.extend(found.missing);
        found.targets
    }

    /// Adds the traits in scope that may have the methods that are called.
    fn finish(mut self) -> Links {
        let scopes = &self.graph.scopes;
        if self.makes_methods {
            self.methods.extend(self.words.iter().copied().cloned());
        }
        if self.methods.is_empty() {
            return self.links;
        }
        self.links.callees.extend(self.methods.iter().filter_map(|name| scopes.members.get(name)).flatten());
        let mut ways = Vec::from_iter(self.graph.traits_in(self.module));
        ways.retain(|way| self.sees.is_none_or(|sees| way.iter().take(2).all(|&id| sees(id))));
        ways.extend(self.globbed.iter().flat_map(|&module| self.graph.traits_in(module)));
        let is_called = |id: &Id| scopes.piece(*id).names.iter().any(|name| self.methods.contains(name));
        for way in ways {
            let last = way[way.len() - 1];
            match scopes.piece(last).kind {
                PieceKind::Trait => {
                    let called = scopes.children(last).iter().copied().filter(is_called);
                    self.links.guesses.extend(called.map(|member| [way, &[member][..]].concat()));
                }
                PieceKind::Expansion(_) if !is_called(&last) => {}
                _ => _ = self.links.guesses.insert(way.clone()),
            }
        }
        self.links
    }
}
