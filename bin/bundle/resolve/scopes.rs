//! Follows paths through the modules, imports and globs of some blocks, as the compiler would. Where
//! it cannot tell which of several items is meant, it gives them all.

use crate::bundle::resolve::outline::{self, Piece};
use crate::bundle::{Outline, PieceKind, ROOT};
use crate::syntax::Import;
use fnv::FnvHashMap;
use std::ops::Range;
use std::sync::Arc;

/// A piece's number among those of all the blocks.
pub type Id = usize;

/// The top of the file, which holds the blocks.
pub const TOP: Id = 0;
/// Stands for whatever a path from the top leads to that is in none of the blocks.
pub const ABSENT: Id = 1;

/// What a name may stand for where it is used.
#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Want {
    /// A step before a `::`.
    Scope,
    /// The end of a path in an expression or a type.
    Item,
    Macro,
    /// The end of an import.
    Anything,
}

/// Where a path leads.
#[derive(Clone, Default)]
pub struct Found {
    pub targets: Vec<Id>,
    /// The modules and imports on the way.
    pub trail: Vec<Id>,
    /// Ways to globs from outside the blocks, which may bring any name.
    pub guesses: Vec<Vec<Id>>,
    /// Steps past a type, which only types can follow.
    pub members: Vec<String>,
    /// Names sought at the top in vain.
    pub missing: Vec<String>,
}

pub struct Scopes {
    outlines: Vec<Arc<Outline>>,
    /// Each piece's outline, and the number of that one's first piece.
    owners: Vec<(usize, Id)>,
    children: Vec<Vec<Id>>,
    /// The items and imports of each module by name, and its globs.
    named: Vec<FnvHashMap<String, Vec<Id>>>,
    globs: Vec<Vec<Id>>,
    /// Each macro by name, with the module in all of which it may be called by that.
    macros: FnvHashMap<String, Vec<(Id, Id)>>,
    /// The members of all `impl`s and traits, by name.
    pub members: FnvHashMap<String, Vec<Id>>,
    /// Where each import leads.
    imported: Vec<Vec<Id>>,
}

impl Scopes {
    pub fn new(blocks: impl Iterator<Item = Arc<Outline>>) -> Self {
        let opening = Import { path: vec!["self".into(), ROOT.into()], name: None };
        let top = vec![
            Piece::bare(PieceKind::Module { lends_macros: false }, None, 0..0),
            Piece::bare(PieceKind::Type, Some(TOP), 0..0),
            outline::import_piece(opening, TOP, 0..0),
        ];
        let outlines = Vec::from_iter([Arc::new(Outline { pieces: top })].into_iter().chain(blocks));
        let mut owners = Vec::new();
        for (index, outline) in outlines.iter().enumerate() {
            owners.resize(owners.len() + outline.pieces.len(), (index, owners.len()));
        }
        let lists = vec![Vec::new(); owners.len()];
        let mut scopes = Self {
            outlines,
            children: lists.clone(),
            named: vec![FnvHashMap::default(); owners.len()],
            globs: lists.clone(),
            macros: FnvHashMap::default(),
            members: FnvHashMap::default(),
            imported: lists,
            owners,
        };
        scopes.ids().skip(1).for_each(|id| scopes.enter(id));
        scopes.follow_imports();
        scopes
    }

    fn enter(&mut self, id: Id) {
        let parent = self.parent(id).unwrap_or(TOP);
        let module = self.module_of(id);
        let names = self.piece(id).names.clone();
        let (homes, may_be_macro) = match &self.piece(id).kind {
            PieceKind::Import(Import { name: None, .. }) => {
                self.globs[module].push(id);
                (Vec::new(), false)
            }
            PieceKind::Member => (Vec::new(), false),
            PieceKind::Macro { is_exported } => (Vec::from_iter(is_exported.then_some(TOP)), true),
            PieceKind::Expansion(_) | PieceKind::Unknown => (vec![module], true),
            _ => (vec![module], false),
        };
        let lends = |id: &Id| matches!(self.piece(*id).kind, PieceKind::Module { lends_macros: true });
        let reach = self.modules_from(module).find(|outer| !lends(outer)).unwrap_or(TOP);
        self.children[parent].push(id);
        for name in names {
            homes.iter().for_each(|&home| self.named[home].entry(name.clone()).or_default().push(id));
            if may_be_macro {
                self.macros.entry(name).or_default().push((id, reach));
            } else if matches!(self.piece(id).kind, PieceKind::Member) {
                self.members.entry(name).or_default().push(id);
            }
        }
    }

    /// An import may lead through others, so this goes on until none finds more.
    fn follow_imports(&mut self) {
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for id in self.ids() {
                let PieceKind::Import(import) = &self.piece(id).kind else { continue };
                let mut targets = self.follow_import(self.module_of(id), import).targets;
                targets.extend(&self.imported[id]);
                targets.sort_unstable();
                targets.dedup();
                has_grown |= targets.len() > self.imported[id].len();
                self.imported[id] = targets;
            }
        }
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.owners.len()
    }

    pub fn piece(&self, id: Id) -> &Piece {
        let (outline, first) = self.owners[id];
        &self.outlines[outline].pieces[id - first]
    }

    /// The pieces of the block at this index. The first is its own module.
    pub fn block(&self, index: usize) -> Range<Id> {
        let start = self.owners.partition_point(|(outline, _)| *outline <= index);
        start..start + self.outlines[index + 1].pieces.len()
    }

    /// The index of a piece's block, unless it is one of the top's own.
    pub fn block_of(&self, id: Id) -> Option<usize> {
        self.owners[id].0.checked_sub(1)
    }

    pub fn parent(&self, id: Id) -> Option<Id> {
        let within_block = self.piece(id).parent.map(|parent| self.owners[id].1 + parent);
        within_block.or((id != TOP).then_some(TOP))
    }

    pub fn children(&self, id: Id) -> &[Id] {
        &self.children[id]
    }

    /// The module that holds a piece.
    pub fn module_of(&self, id: Id) -> Id {
        let mut around = std::iter::successors(self.parent(id), |&inner| self.parent(inner));
        around.find(|&outer| self.piece(outer).is_module()).unwrap_or(TOP)
    }

    /// A module, and those around it.
    fn modules_from(&self, module: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(module), |&inner| (inner != TOP).then(|| self.module_of(inner)))
    }

    pub fn follow_import(&self, module: Id, import: &Import) -> Found {
        self.follow(module, &import.path, if import.name.is_some() { Want::Anything } else { Want::Scope })
    }

    /// Where a path leads that is written in this module.
    pub fn follow(&self, module: Id, path: &[String], want: Want) -> Found {
        let mut found = self.follow_from(vec![module], path, want);
        if let ([name], Want::Macro | Want::Anything) = (path, want) {
            let in_reach = |(_, reach): &&(Id, Id)| self.modules_from(module).any(|outer| outer == *reach);
            found.targets.extend(self.macros.get(name).into_iter().flatten().filter(in_reach).map(|it| it.0));
        }
        found
    }

    /// Where further steps lead from these modules or types.
    pub fn follow_from(&self, starts: Vec<Id>, steps: &[String], want: Want) -> Found {
        let mut found = Found { targets: starts, ..Found::default() };
        for (index, step) in steps.iter().enumerate() {
            let want = if index + 1 == steps.len() { want } else { Want::Scope };
            let mut scopes = std::mem::take(&mut found.targets);
            scopes.sort_unstable();
            scopes.dedup();
            if scopes.iter().all(|&scope| !self.piece(scope).is_module()) || scopes.len() > 1 {
                found.members.push(step.clone());
            }
            let mut seen = Vec::new();
            for scope in scopes {
                match step.as_str() {
                    _ if !self.piece(scope).is_module() => found.targets.push(scope),
                    "crate" => found.targets.push(TOP),
                    "self" => found.targets.push(scope),
                    "super" => found.targets.push(self.module_of(scope)),
                    name => {
                        found.trail.push(scope);
                        let is_found = self.look_up(scope, scope, name, want, &mut seen, &mut found);
                        if scope == TOP && index > 0 && !is_found {
                            found.targets.push(ABSENT);
                            found.missing.push(name.into());
                        }
                    }
                }
            }
        }
        found
    }

    fn fits(&self, id: Id, want: Want) -> bool {
        match (&self.piece(id).kind, want) {
            (_, Want::Anything)
            | (PieceKind::Expansion(_) | PieceKind::Unknown | PieceKind::SelfActing, _) => true,
            (PieceKind::Macro { .. }, want) => want == Want::Macro,
            (_, Want::Macro) => id == ABSENT,
            (PieceKind::Module { .. }, want) => want == Want::Scope,
            (PieceKind::Value, want) => want == Want::Item,
            _ => true,
        }
    }

    /// Whether a glob in the module `asker` brings this item or import of `module`.
    fn is_visible(&self, id: Id, module: Id, asker: Id) -> bool {
        let piece = self.piece(id);
        // The top has no need of the root's way back to it.
        let is_relay = matches!(&piece.kind, PieceKind::Import(import) if import.is_relay());
        if asker == TOP && module != TOP && is_relay {
            return false;
        }
        !piece.is_private || module == TOP || self.modules_from(asker).any(|outer| outer == module)
    }

    /// Adds all that has this name in the module, and tells whether anything has.
    fn look_up(
        &self,
        module: Id,
        asker: Id,
        name: &str,
        want: Want,
        seen: &mut Vec<Id>,
        found: &mut Found,
    ) -> bool {
        // From within, more is visible than through a glob.
        if module != asker && seen.contains(&module) {
            return false;
        }
        seen.push(module);
        let mut is_found = false;
        let is_visible = |id: &&Id| self.is_visible(**id, module, asker);
        for &id in self.named[module].get(name).into_iter().flatten().filter(is_visible) {
            let is_import = matches!(self.piece(id).kind, PieceKind::Import(_));
            let targets = if is_import { &self.imported[id][..] } else { &[id] };
            let fitting = Vec::from_iter(targets.iter().filter(|&&target| self.fits(target, want)));
            if targets.is_empty() || !fitting.is_empty() {
                found.trail.push(id);
                found.targets.extend(fitting);
                is_found = true;
            }
        }
        for &glob in self.globs[module].iter().filter(is_visible) {
            let modules =
                Vec::from_iter(self.imported[glob].iter().filter(|&&id| self.piece(id).is_module()));
            if modules.is_empty() && module != TOP {
                found.guesses.push(vec![glob]);
            }
            for &inner in modules.into_iter().filter(|&&inner| inner != module) {
                let known = found.guesses.len();
                if self.look_up(inner, module, name, want, seen, found) {
                    found.trail.push(glob);
                    is_found = true;
                }
                found.guesses[known..].iter_mut().for_each(|way| way.push(glob));
            }
        }
        is_found
    }

    /// The way to each trait whose methods the module may call, with the trait last. The way to an
    /// import from outside the blocks, which may be a trait, ends with that import.
    pub fn traits_in(&self, module: Id) -> Vec<Vec<Id>> {
        let mut ways = Vec::new();
        self.add_traits(module, module, &[], &mut Vec::new(), &mut ways);
        ways
    }

    fn add_traits(&self, module: Id, asker: Id, way: &[Id], seen: &mut Vec<Id>, ways: &mut Vec<Vec<Id>>) {
        if seen.contains(&module) {
            return;
        }
        seen.push(module);
        let is_visible = |id: &&Id| self.is_visible(**id, module, asker);
        let mut named = Vec::from_iter(self.named[module].values().flatten().filter(is_visible));
        named.sort_unstable();
        named.dedup();
        for &id in named {
            match &self.piece(id).kind {
                PieceKind::Import(import) if self.imported[id].iter().all(|&target| target == ABSENT) => {
                    let capitalised = import.path.last().filter(|name| name.starts_with(char::is_uppercase));
                    ways.extend(capitalised.map(|_| [way, &[id]].concat()));
                }
                PieceKind::Import(_) => {
                    let traits = self.imported[id].iter().filter(|&&target| self.may_be_trait(target));
                    ways.extend(traits.map(|&target| [way, &[id, target]].concat()));
                }
                _ if self.may_be_trait(id) => ways.push([way, &[id]].concat()),
                _ => {}
            }
        }
        for &glob in self.globs[module].iter().filter(is_visible) {
            for &inner in self.imported[glob].iter().filter(|&&id| self.piece(id).is_module()) {
                self.add_traits(inner, module, &[way, &[glob]].concat(), seen, ways);
            }
        }
    }

    pub fn may_be_trait(&self, id: Id) -> bool {
        matches!(self.piece(id).kind, PieceKind::Trait | PieceKind::Expansion(_))
    }
}
