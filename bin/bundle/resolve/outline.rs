//! A block's code as a tree of the pieces that can be left out.

use crate::bundle::Header;
use crate::bundle::resolve::expansions::{self, Expansion, Macros};
use crate::syntax::{self, Import, Mention, Mentions, Token, at, cfg, mentions, range_of};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use syn::{ImplItem, Item, TraitItem};

#[derive(Debug, Deserialize, Serialize)]
pub enum PieceKind {
    Module {
        lends_macros: bool,
    },
    /// A struct, enum or union.
    Type,
    Alias,
    Trait,
    /// A function, constant or static.
    Value,
    Macro {
        is_exported: bool,
    },
    Impl(Header),
    /// A part of a trait or an `impl`. One without a name is always needed.
    Member,
    /// A call of a macro, with the `impl`s that it may make.
    Expansion(Vec<Header>),
    /// One of several rows in a call that makes only `impl`s.
    Row,
    /// A `use`, or a list in one.
    Imports,
    Import(Import),
    /// Needed whenever its module is.
    Unknown,
    SelfActing,
}

/// When a piece's code can run.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Runs {
    /// It is no function, or one that the compiler may run itself.
    Unseen,
    /// It is a function, so machine code of its name shows that it may run.
    AsFunction,
    /// It is made by a macro, so only its lines show that.
    ByLines,
}

#[derive(Deserialize, Serialize)]
pub struct Piece {
    pub kind: PieceKind,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    /// What it defines, and where it does so.
    pub names: Vec<String>,
    pub name_start: usize,
    pub is_private: bool,
    pub runs: Runs,
    /// The conditions of its own `cfg` attributes that depend on the system.
    pub conditions: Vec<String>,
    /// What it uses, apart from its own pieces.
    pub mentions: Mentions,
    /// For a function, what it uses outside its body.
    pub signature: Option<Mentions>,
    /// The `impl`s in its body that are for types from outside it.
    pub inner_impls: Vec<Header>,
}

impl Piece {
    pub fn headers(&self) -> &[Header] {
        match &self.kind {
            PieceKind::Impl(header) => std::slice::from_ref(header),
            PieceKind::Expansion(headers) => headers,
            _ => &[],
        }
    }

    pub fn is_module(&self) -> bool {
        matches!(self.kind, PieceKind::Module { .. })
    }

    /// A piece with no tokens.
    pub fn bare(kind: PieceKind, parent: Option<usize>, range: Range<usize>) -> Self {
        Self {
            kind,
            name_start: range.start,
            range,
            parent,
            names: Vec::new(),
            is_private: false,
            runs: Runs::Unseen,
            conditions: Vec::new(),
            mentions: Mentions::new(),
            signature: None,
            inner_impls: Vec::new(),
        }
    }
}

/// The first piece is the block's own module, and a parent comes before its pieces.
#[derive(Deserialize, Serialize)]
pub struct Outline {
    pub pieces: Vec<Piece>,
}

impl Outline {
    pub fn of(name: &str, code: &str, lends_macros: bool) -> Result<Self> {
        let tokens = syntax::lex(code)?;
        let file = syntax::parse(code)?;
        let mut macros = Macros::new();
        for (name, rules) in syntax::macro_definitions(&tokens) {
            macros.entry(name).or_default().push(rules);
        }
        let mut root = Piece::bare(PieceKind::Module { lends_macros }, None, 0..code.len());
        root.names.push(name.into());
        let mut builder = Builder { code, tokens: &tokens, macros, pieces: vec![root] };
        file.items.iter().for_each(|item| builder.item(0, item));
        Ok(Self { pieces: builder.pieces })
    }
}

struct Builder<'a> {
    code: &'a str,
    tokens: &'a [Token<'a>],
    macros: Macros<'a>,
    pieces: Vec<Piece>,
}

impl<'a> Builder<'a> {
    fn tokens_of(&self, node: &impl syn::spanned::Spanned) -> &'a [Token<'a>] {
        syntax::within(self.tokens, &range_of(node))
    }

    /// Adds a piece of these tokens, of which the first `own` are not in pieces within it.
    fn add(
        &mut self,
        parent: usize,
        kind: PieceKind,
        tokens: &[Token],
        own: usize,
        name: Option<&syn::Ident>,
    ) -> usize {
        let (attributes, rest) = syntax::split_attributes(&tokens[..own]);
        let mut piece = Piece::bare(kind, Some(parent), syntax::span(tokens));
        piece.is_private = at(rest, 0) != "pub";
        piece.mentions = mentions::of(rest);
        if matches!(piece.kind, PieceKind::Value | PieceKind::Member | PieceKind::Unknown) {
            piece.inner_impls = expansions::inner_impls(rest, &piece.mentions);
        }
        for attribute in attributes {
            match &attribute.inside[..] {
                [keyword, list] if keyword.text == "cfg" && cfg::depends_on_system(&list.inside) => {
                    piece.conditions.push(self.code[syntax::span(&list.inside)].into());
                }
                body => piece.mentions.extend(mentions::of(body)),
            }
        }
        if let Some(name) = name {
            let plain = name.to_string().replace("r#", "");
            piece.mentions.remove(&Mention::Member(plain.clone()));
            piece.mentions.remove(&Mention::OwnMacro(plain.clone()));
            piece.name_start = name.span().byte_range().start;
            piece.names.push(plain);
        }
        self.pieces.push(piece);
        self.pieces.len() - 1
    }

    fn function(&mut self, parent: usize, kind: PieceKind, tokens: &[Token], signature: &syn::Signature) {
        let index = self.add(parent, kind, tokens, tokens.len(), Some(&signature.ident));
        let head = mentions::of(&tokens[..tokens.len() - 1]);
        let piece = &mut self.pieces[index];
        piece.signature = Some(&head & &piece.mentions);
        piece.runs = if signature.constness.is_some() { Runs::Unseen } else { Runs::AsFunction };
    }

    fn item(&mut self, parent: usize, item: &Item) {
        let tokens = self.tokens_of(item);
        let head = tokens.len() - 1;
        let has_attribute =
            |name: &str| syntax::split_attributes(tokens).0.iter().any(|it| at(&it.inside, 0) == name);
        let value =
            || if expansions::is_self_acting(tokens) { PieceKind::SelfActing } else { PieceKind::Value };
        let (kind, name) = match item {
            Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                let kind = PieceKind::Module { lends_macros: has_attribute("macro_use") };
                let module = self.add(parent, kind, tokens, head, Some(ident));
                self.inner_conditions(module, &tokens[head].inside);
                return items.iter().for_each(|item| self.item(module, item));
            }
            Item::Use(_) => {
                let keyword = tokens.iter().position(|token| token.text == "use").unwrap_or(0);
                let whole = self.add(parent, PieceKind::Imports, tokens, keyword, None);
                return self.import(whole, &tokens[keyword + 1..head], &[]);
            }
            Item::Trait(item) => {
                let owner = self.add(parent, PieceKind::Trait, tokens, head, Some(&item.ident));
                return item.items.iter().for_each(|member| self.trait_member(owner, member));
            }
            Item::Impl(item) => {
                let keyword = tokens.iter().position(|token| token.text == "impl").unwrap_or(0);
                let header = Header::of(&tokens[keyword + 1..head]);
                let is_inherent = header.of_trait.is_none();
                let owner = self.add(parent, PieceKind::Impl(header), tokens, head, None);
                return item.items.iter().for_each(|member| self.impl_member(owner, member, is_inherent));
            }
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                (PieceKind::Macro { is_exported: has_attribute("macro_export") }, Some(name))
            }
            Item::Macro(_) => return self.expansion(parent, tokens),
            Item::Const(constant) if constant.ident == "_" => (PieceKind::Unknown, None),
            Item::Fn(function) => return self.function(parent, value(), tokens, &function.sig),
            Item::Const(constant) => (value(), Some(&constant.ident)),
            Item::Static(variable) => (value(), Some(&variable.ident)),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => (PieceKind::Type, Some(ident)),
            Item::Type(alias) => (PieceKind::Alias, Some(&alias.ident)),
            _ => (PieceKind::Unknown, None),
        };
        self.add(parent, kind, tokens, tokens.len(), name);
    }

    fn inner_conditions(&mut self, module: usize, body: &[Token]) {
        let attributes = &body[..body.len() - syntax::past_inner_attributes(body).len()];
        let conditions = attributes.iter().filter(|token| at(&token.inside, 0) == "cfg");
        let lists = conditions.filter_map(|attribute| cfg::at_token(&attribute.inside, 0));
        self.pieces[module].conditions.extend(lists.map(|list| self.code[syntax::span(list)].to_string()));
    }

    fn trait_member(&mut self, owner: usize, member: &TraitItem) {
        let tokens = self.tokens_of(member);
        match member {
            TraitItem::Fn(function) => self.function(owner, PieceKind::Member, tokens, &function.sig),
            TraitItem::Const(constant) => _ = self.member(owner, tokens, Some(&constant.ident)),
            _ => _ = self.member(owner, tokens, None),
        }
    }

    fn member(&mut self, owner: usize, tokens: &[Token], name: Option<&syn::Ident>) -> usize {
        self.add(owner, PieceKind::Member, tokens, tokens.len(), name)
    }

    fn impl_member(&mut self, owner: usize, member: &ImplItem, is_inherent: bool) {
        let tokens = self.tokens_of(member);
        match member {
            ImplItem::Fn(function) => self.function(owner, PieceKind::Member, tokens, &function.sig),
            ImplItem::Const(constant) => _ = self.member(owner, tokens, Some(&constant.ident)),
            ImplItem::Macro(_) => {
                let Expansion { names, given, .. } = Expansion::of(tokens, &self.macros);
                let index = self.member(owner, tokens, None);
                let piece = &mut self.pieces[index];
                piece.mentions.extend(given.iter().flat_map(as_any_name));
                piece.runs = Runs::ByLines;
                piece.names.extend(names.into_iter().filter(|_| is_inherent));
            }
            _ => _ = self.member(owner, tokens, None),
        }
    }

    /// Adds a branch of a `use`, which follows the tokens in `prefix`.
    fn import(&mut self, parent: usize, branch: &[Token], prefix: &[String]) {
        let range = syntax::with_comma(self.code, syntax::span(branch));
        let is_private = self.pieces[parent].is_private;
        let last = &branch[branch.len() - 1];
        if last.is_group() {
            self.pieces.push(Piece { is_private, ..Piece::bare(PieceKind::Imports, Some(parent), range) });
            let list = self.pieces.len() - 1;
            let steps = branch.iter().filter(|token| token.is_word()).map(|token| token.name().to_string());
            let prefix = Vec::from_iter(prefix.iter().cloned().chain(steps));
            return syntax::listed(&last.inside).for_each(|inner| self.import(list, inner, &prefix));
        }
        for import in mentions::imports_after(prefix, branch) {
            let mut piece = import_piece(import, parent, range.clone());
            piece.is_private = is_private;
            piece.name_start = last.range.start;
            self.pieces.push(piece);
        }
    }

    fn expansion(&mut self, parent: usize, call: &[Token]) {
        let Expansion { headers, names, imports, given, acts, is_known, .. } =
            Expansion::of(call, &self.macros);
        let is_opaque = !is_known && !call.iter().any(|token| token.text == "thread_local");
        let makes_only_impls = names.is_empty() && imports.is_empty() && !headers.is_empty();
        let kind = match () {
            () if acts => PieceKind::SelfActing,
            () if headers.is_empty() && (is_opaque || names.is_empty() && imports.is_empty()) => {
                PieceKind::Unknown
            }
            () => PieceKind::Expansion(headers),
        };
        let list = call.iter().rposition(Token::is_group).unwrap_or(0);
        // A last row with no semicolon cannot go, nor can one before it: the macro may take them as separators.
        let rows = Vec::from_iter(syntax::items(&call[list].inside));
        let has_rows = makes_only_impls
            && !acts
            && rows.len() > 1
            && call[list].inside.last().is_some_and(Token::ends_item);
        let index = self.add(parent, kind, call, if has_rows { list } else { call.len() }, None);
        let piece = &mut self.pieces[index];
        if has_rows {
            let steps = syntax::split_attributes(&call[..list]).1.iter().filter(|token| token.is_word());
            piece.mentions.insert(Mention::Macro(steps.map(|token| token.name().to_string()).collect()));
        } else {
            // Code in braces is taken for whole items, whose own tokens say what they name.
            let loose =
                given.iter().filter(|_| call[list].inside.iter().all(|token| !token.text.starts_with('{')));
            piece.mentions.extend(loose.flat_map(as_any_name));
        }
        piece.is_private = false;
        piece.runs = if makes_only_impls { Runs::ByLines } else { Runs::Unseen };
        piece.names.extend(names);
        let start = piece.range.start;
        self.pieces.extend(imports.into_iter().map(|import| import_piece(import, index, start..start)));
        for row in rows.into_iter().filter(|_| has_rows) {
            let row = self.add(index, PieceKind::Row, row, row.len(), None);
            self.pieces[row].runs = Runs::ByLines;
        }
    }
}

pub fn import_piece(import: Import, parent: usize, range: Range<usize>) -> Piece {
    let mut piece = Piece::bare(PieceKind::Import(import.clone()), Some(parent), range);
    piece.names.extend(import.name);
    piece
}

/// A macro may make a method, a module or another macro of a word that it is given.
fn as_any_name(path: &mentions::Path) -> [Mention; 3] {
    let last = &path[path.len() - 1];
    let import = Import { path: path.clone(), name: Some("_".into()) };
    [Mention::Method(last.clone()), Mention::Macro(path.clone()), Mention::Import(import)]
}
