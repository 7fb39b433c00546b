//! Finds the pieces of some blocks that a solution may need, by following names. It errs towards
//! keeping; what the compiler knows comes in as bans.

use crate::library::names::Mentions;
use crate::library::outline::{Header, Outline, Piece, Role};
use std::collections::{BTreeSet, HashMap, HashSet};

/// A block's index, and a piece's index in its outline.
pub type Id = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Ban {
    /// No machine code came of it, but code of which none came either may still name it.
    NeverRun,
    Unused,
}

/// How much of a block comes along once any of it does.
#[derive(Clone)]
pub enum Extent {
    All,
    /// All but its imports and those of these modules that are not reached.
    Modules(BTreeSet<String>),
    Pieces,
}

#[derive(Default)]
pub struct Rules {
    /// What the code outside the blocks uses.
    pub mentions: Mentions,
    /// What code for other systems uses, which the compiler has not seen: outside, and by piece.
    pub hidden: Mentions,
    pub hidden_in: HashMap<Id, Mentions>,
    pub bans: HashMap<Id, Ban>,
    /// The functions of which machine code came.
    pub run: HashSet<Id>,
    pub extents: Vec<Extent>,
    /// Blocks that are wanted whatever is mentioned.
    pub asked: Vec<usize>,
    pub forced: Vec<Id>,
    /// Whether a call of a macro keeps its rows about types that nothing else uses.
    pub keeps_rows: bool,
}

pub fn reach(outlines: &[&Outline], rules: &Rules) -> HashSet<Id> {
    let ids: Vec<Id> = outlines
        .iter()
        .enumerate()
        .flat_map(|(block, outline)| (0..outline.pieces.len()).map(move |index| (block, index)))
        .collect();
    let mut search = Search {
        outlines,
        rules,
        defined: HashMap::new(),
        members: HashMap::new(),
        live: HashSet::new(),
        mentioned: rules.mentions.iter().map(String::as_str).collect(),
        unchecked: rules.mentions.iter().map(String::as_str).collect(),
        hidden: rules.hidden.iter().map(String::as_str).collect(),
        opened: HashSet::new(),
        globbed: HashSet::new(),
    };
    for &id in &ids {
        let piece = search.piece(id);
        match (&piece.role, piece.parent) {
            (Role::Member { .. }, Some(owner)) => search.members.entry((id.0, owner)).or_default().push(id),
            (Role::Import { .. }, _) => {}
            _ => piece.names.iter().for_each(|name| search.defined.entry(name).or_default().push(id)),
        }
    }
    rules.asked.iter().for_each(|&block| search.keep((block, 0)));
    rules.forced.iter().for_each(|&id| search.keep(id));
    loop {
        let before = search.progress();
        for &id in &ids {
            search.open(id);
            if search.live.contains(&id) || search.is_allowed(id) && search.is_wanted(id) {
                search.keep(id);
            }
        }
        if search.progress() == before {
            return search.live;
        }
    }
}

struct Search<'a> {
    outlines: &'a [&'a Outline],
    rules: &'a Rules,
    defined: HashMap<&'a str, Vec<Id>>,
    members: HashMap<Id, Vec<Id>>,
    live: HashSet<Id>,
    mentioned: HashSet<&'a str>,
    /// Mentioned by code of which no machine code came, or only some.
    unchecked: HashSet<&'a str>,
    hidden: HashSet<&'a str>,
    /// The modules on the paths of glob imports, and those at their ends.
    opened: HashSet<&'a str>,
    globbed: HashSet<&'a str>,
}

impl<'a> Search<'a> {
    fn piece(&self, (block, index): Id) -> &'a Piece {
        &self.outlines[block].pieces[index]
    }

    fn parent(&self, id: Id) -> Option<Id> {
        self.piece(id).parent.map(|parent| (id.0, parent))
    }

    fn module_of(&self, id: Id) -> Id {
        (id.0, self.outlines[id.0].module_of(id.1))
    }

    fn progress(&self) -> [usize; 3] {
        [self.live.len(), self.hidden.len(), self.opened.len() + self.globbed.len()]
    }

    fn keep(&mut self, id: Id) {
        let piece = self.piece(id);
        let mentions = piece.mentions.iter().map(String::as_str);
        // What the compiler has seen run needs nothing more, unless it is run with other types.
        if self.is_hidden(id) {
            let has_run = self.rules.run.contains(&id);
            let further = Vec::from_iter(mentions.clone().filter(|name| {
                !has_run || self.definitions(name).any(|(_, role)| matches!(role, Role::Trait))
            }));
            self.hidden.extend(further);
        }
        if self.live.insert(id) {
            self.mentioned.extend(mentions.clone());
            self.unchecked.extend(mentions.filter(|_| !self.rules.run.contains(&id)));
            self.hidden.extend(self.rules.hidden_in.get(&id).into_iter().flatten().map(String::as_str));
            self.parent(id).into_iter().for_each(|parent| self.keep(parent));
        }
    }

    fn open(&mut self, id: Id) {
        if let Role::Glob { is_public, target } = &self.piece(id).role
            && self.may_import(id, *is_public)
        {
            self.globbed.insert(target);
            self.opened.extend(self.piece(id).mentions.iter().map(String::as_str));
        }
    }

    /// Whether code that the compiler has not seen may need it.
    fn is_hidden(&self, id: Id) -> bool {
        let is_named = |name: &String| self.hidden.contains(name.as_str());
        let subjects = self.piece(id).role.headers().iter().flat_map(|header| {
            header.words.iter().chain(header.alternatives.iter().filter(|name| self.is_type(name)))
        });
        let owner = self
            .parent(id)
            .filter(|&owner| self.piece(owner).role.headers().iter().any(|header| header.of_trait.is_some()));
        !self.hidden.is_empty()
            && (owner.is_none() && self.piece(id).calls().any(|call| is_named(&call))
                || subjects.filter(|word| self.is_subject(word)).any(is_named)
                || owner.is_some_and(|owner| self.is_hidden(owner)))
    }

    fn is_allowed(&self, id: Id) -> bool {
        match self.rules.bans.get(&id) {
            None => true,
            Some(Ban::NeverRun)
                if self.piece(id).calls().any(|call| self.unchecked.contains(call.as_str())) =>
            {
                true
            }
            Some(_) => self.is_hidden(id),
        }
    }

    fn is_visible(&self, module: Id) -> bool {
        let name = self.piece(module).names[0].as_str();
        self.live.contains(&module)
            || self.opened.contains(name) && self.parent(module).is_none_or(|outer| self.is_visible(outer))
    }

    fn may_import(&self, id: Id, is_public: bool) -> bool {
        let module = self.module_of(id);
        self.live.contains(&module) || is_public && self.is_visible(module)
    }

    fn definitions(&self, name: &str) -> impl Iterator<Item = (Id, &'a Role)> {
        self.defined.get(name).into_iter().flatten().map(|&id| (id, &self.piece(id).role))
    }

    fn subjects(&self, name: &str) -> impl Iterator<Item = Id> {
        self.definitions(name).filter(|(_, role)| matches!(role, Role::Type | Role::Trait)).map(|(id, _)| id)
    }

    /// Whether it is a type or a trait of the blocks' own.
    fn is_subject(&self, name: &str) -> bool {
        self.subjects(name).next().is_some()
    }

    fn is_type(&self, name: &str) -> bool {
        self.definitions(name).any(|(_, role)| matches!(role, Role::Type))
    }

    fn is_live(&self, name: &str) -> bool {
        self.subjects(name).any(|id| self.live.contains(&id))
    }

    /// An `impl` matters only if all that it is for does.
    fn applies(&self, id: Id, header: &Header) -> bool {
        let own = |words: &'_ BTreeSet<String>| {
            Vec::from_iter(words.iter().filter(|word| self.is_subject(word)).map(|word| self.is_live(word)))
        };
        let (required, alternatives) = (own(&header.words), own(&header.alternatives));
        let has_own_trait = header.of_trait.as_ref().is_some_and(|name| self.is_subject(name));
        match (required.is_empty(), alternatives.is_empty()) {
            (true, true) => self.live.contains(&self.module_of(id)),
            _ => {
                !required.contains(&false)
                    && (has_own_trait || !required.is_empty() || alternatives.contains(&true))
            }
        }
    }

    /// A trait is used by calling its methods, with no mention of its name.
    fn is_called(&self, trait_id: Id) -> bool {
        let names = self.members.get(&trait_id).into_iter().flatten().flat_map(|&id| &self.piece(id).names);
        names.into_iter().any(|name| self.mentioned.contains(format!(".{name}").as_str()))
    }

    /// Whether a module of a whole block only passes on the items of others, and no glob looks into it.
    /// Then a word in the library's own code is no call for them.
    fn is_front(&self, module: Id) -> bool {
        let mut own = self.outlines[module.0].pieces.iter().filter(|piece| piece.parent == Some(module.1));
        matches!(self.rules.extents[module.0], Extent::Modules(_))
            && ![self.piece(module).names[0].as_str(), "super"].iter().any(|name| {
                self.globbed.contains(name) || self.rules.mentions.contains(&format!("{name}::*"))
            })
            && own.all(|piece| matches!(piece.role, Role::Module | Role::Imports))
    }

    fn comes_along(&self, id: Id) -> bool {
        let piece = self.piece(id);
        self.parent(id).is_some_and(|parent| self.live.contains(&parent))
            && match (&self.rules.extents[id.0], &piece.role) {
                (Extent::All, _) => true,
                (Extent::Modules(parts), Role::Module) => !parts.contains(&piece.names[0]),
                (Extent::Modules(_), role) => {
                    !matches!(role, Role::Imports | Role::Import { .. } | Role::Glob { .. })
                }
                (Extent::Pieces, _) => false,
            }
    }

    fn is_wanted(&self, id: Id) -> bool {
        let (piece, module) = (self.piece(id), self.module_of(id));
        let is_named = piece.calls().any(|call| self.mentioned.contains(call.as_str()));
        let is_in_use = self.live.contains(&module);
        if self.comes_along(id) {
            return true;
        }
        match &piece.role {
            Role::Module => {
                self.mentioned.contains(format!("{}::", piece.names[0]).as_str())
                    && self.parent(id).is_none_or(|outer| self.is_visible(outer))
            }
            Role::Type | Role::Named { .. } => is_named && self.is_visible(module),
            Role::Trait => (is_named || self.is_called(id)) && self.is_visible(module),
            Role::Macro => is_named,
            Role::Impl(header) => header.of_trait.is_some() && self.applies(id, header),
            Role::Member { .. } => {
                self.parent(id).is_some_and(|owner| self.is_member_wanted(piece, owner, is_named))
            }
            Role::Expansion(headers) => {
                is_named && self.is_visible(module) || headers.iter().any(|header| self.applies(id, header))
            }
            Role::Row => {
                let is_idle = |name: &String| self.is_type(name) && !self.is_live(name);
                self.parent(id).is_some_and(|call| self.live.contains(&call))
                    && (self.rules.keeps_rows || !piece.mentions.iter().any(is_idle))
            }
            Role::Imports => false,
            Role::Import { from, is_public: true, .. } if self.is_front(module) => {
                // Whoever has a module has the short paths to its items too.
                let has_module = self
                    .definitions(from)
                    .any(|(id, role)| matches!(role, Role::Module) && self.live.contains(&id));
                let mut steps = [self.piece(module).names[0].as_str(), "super"]
                    .into_iter()
                    .map(|step| format!("{step}::{}", piece.names[0]));
                let is_asked = self.rules.mentions.contains(&piece.names[0])
                    || steps.any(|step| self.mentioned.contains(step.as_str()));
                self.is_visible(module) && (has_module || is_asked)
            }
            Role::Import { original, is_public, .. } => {
                let mut definitions = self.definitions(original).peekable();
                let may_be_trait =
                    definitions.peek().is_none() && original.starts_with(char::is_uppercase) && is_in_use;
                let is_called =
                    definitions.any(|(id, role)| matches!(role, Role::Trait) && self.is_called(id));
                self.may_import(id, *is_public) && (is_named || may_be_trait || is_called)
            }
            Role::Glob { target, is_public } => {
                let modules =
                    Vec::from_iter(self.definitions(target).filter(|(_, role)| matches!(role, Role::Module)));
                let is_useful =
                    modules.iter().any(|(id, _)| self.live.contains(id)) || modules.is_empty() && is_in_use;
                self.may_import(id, *is_public) && is_useful
            }
            Role::Unknown => is_in_use,
            Role::SelfActing => true,
        }
    }

    fn is_member_wanted(&self, member: &Piece, owner: Id, is_named: bool) -> bool {
        let is_wanted = is_named || member.names.is_empty();
        match &self.piece(owner).role {
            Role::Impl(header @ Header { of_trait: None, .. }) => is_wanted && self.applies(owner, header),
            Role::Impl(Header { of_trait: Some(name), .. }) => {
                // It stays as long as its trait has it: without it, a default might run instead.
                let declared = self.subjects(name).flat_map(|id| self.members.get(&id)).flatten();
                let mut declared = declared.filter(|&&id| self.piece(id).names == member.names).peekable();
                self.live.contains(&owner)
                    && (member.names.is_empty()
                        || declared.peek().is_none()
                        || declared.any(|id| self.live.contains(id)))
            }
            _ => is_wanted && self.live.contains(&owner),
        }
    }
}

/// The bytes of the outermost pieces of one block that are not `live`.
pub fn left_out<'a>(
    block: usize,
    outline: &'a Outline,
    live: &'a HashSet<Id>,
) -> impl Iterator<Item = std::ops::Range<usize>> {
    let is_outermost = move |&(index, piece): &(usize, &Piece)| {
        !live.contains(&(block, index)) && piece.parent.is_none_or(|parent| live.contains(&(block, parent)))
    };
    outline.pieces.iter().enumerate().filter(is_outermost).map(|(_, piece)| piece.range.clone())
}
