//! A block's code as a tree of the pieces that can be left out.

use crate::library::names::{self, DECLARING, Mentions};
use crate::library::syntax::{self, Token, at, range_of};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use syn::{ImplItem, Item, TraitItem, UseTree, Visibility};

/// Items that act by being there.
const SELF_ACTING: [&str; 5] = ["used", "no_mangle", "export_name", "link_section", "global_allocator"];

/// What an `impl` is for: the names in its trait and its type, less their bounds.
#[derive(Clone, Default)]
pub struct Header {
    pub of_trait: Option<String>,
    pub words: BTreeSet<String>,
    /// In a macro, the words that may stand for its type.
    pub alternatives: BTreeSet<String>,
}

#[derive(Clone)]
pub enum Role {
    Module,
    /// A struct, enum or union.
    Type,
    Trait,
    /// Any other item with a name.
    Named {
        is_function: bool,
    },
    Macro,
    Impl(Header),
    /// A part of a trait or an `impl`. One without a name is always needed.
    Member {
        is_function: bool,
    },
    /// A call of a macro, with the `impl`s that it may make.
    Expansion(Vec<Header>),
    /// One of several rows in a call that makes only `impl`s.
    Row,
    /// A `use`, or a list in one.
    Imports,
    Import {
        from: String,
        original: String,
        is_public: bool,
    },
    Glob {
        target: String,
        is_public: bool,
    },
    /// Needed whenever its module is.
    Unknown,
    SelfActing,
}

impl Role {
    pub fn headers(&self) -> &[Header] {
        match self {
            Self::Impl(header) => std::slice::from_ref(header),
            Self::Expansion(headers) => headers,
            _ => &[],
        }
    }
}

pub struct Piece {
    pub role: Role,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    /// What it defines, and where it does so.
    pub names: Vec<String>,
    pub name_start: usize,
    /// What it uses, apart from its own pieces.
    pub mentions: Mentions,
}

impl Piece {
    /// The mentions that would mean it.
    pub fn calls(&self) -> impl Iterator<Item = String> {
        self.names.iter().filter(|name| *name != "_").map(|name| match self.role {
            Role::Member { .. } => format!(".{name}"),
            Role::Macro => format!("{name}!"),
            _ => name.clone(),
        })
    }
}

/// The first piece is the block's own module, and a parent comes before its pieces.
pub struct Outline {
    pub pieces: Vec<Piece>,
}

impl Outline {
    pub fn of(name: &str, code: &str) -> Result<Self> {
        let (file, tokens) = (syntax::parse(code)?, syntax::lex(code)?);
        let mut macros = BTreeMap::<&str, Vec<&Token>>::new();
        syntax::walk(&tokens, &mut |list, index| {
            if let (Some(body), "macro_rules") = (list.get(index + 3), list[index].text) {
                macros.entry(at(list, index + 2)).or_default().push(body);
            }
        });
        let mut builder = Builder { code, macros, pieces: Vec::new() };
        let root = builder.add(None, Role::Module, 0..code.len(), 0..0, None)?;
        builder.pieces[root].names.push(name.into());
        builder.items(root, &file.items)?;
        Ok(Self { pieces: builder.pieces })
    }

    /// The module that holds a piece. The block's own holds itself.
    pub fn module_of(&self, index: usize) -> usize {
        let mut around = std::iter::successors(self.pieces[index].parent, |&inner| self.pieces[inner].parent);
        around.find(|&outer| matches!(self.pieces[outer].role, Role::Module)).unwrap_or(index)
    }
}

struct Builder<'a> {
    code: &'a str,
    macros: BTreeMap<&'a str, Vec<&'a Token<'a>>>,
    pieces: Vec<Piece>,
}

impl Builder<'_> {
    /// Adds a piece that uses the names in `own`, which is all of it or its head.
    fn add(
        &mut self,
        parent: Option<usize>,
        role: Role,
        range: Range<usize>,
        own: Range<usize>,
        name: Option<&syn::Ident>,
    ) -> Result<usize> {
        let mut text = self.code[own.clone()].to_string();
        let place = name.map(|name| name.span().byte_range());
        if let Some(place) = place.clone().filter(|place| own.contains(&place.start)) {
            text.replace_range(place.start - own.start..place.end - own.start, "_");
        }
        let (mentions, name_start) =
            (names::mentions(&syntax::lex(&text)?), place.map_or(range.start, |place| place.start));
        let names = Vec::from_iter(name.map(|name| name.to_string().trim_start_matches("r#").to_string()));
        self.pieces.push(Piece { role, range, parent, names, name_start, mentions });
        Ok(self.pieces.len() - 1)
    }

    fn items(&mut self, module: usize, items: &[Item]) -> Result<()> {
        items.iter().try_for_each(|item| self.item(Some(module), item))
    }

    fn item(&mut self, parent: Option<usize>, item: &Item) -> Result<()> {
        let range = range_of(item);
        let head = |brace: &syn::token::Brace| range.start..brace.span.open().byte_range().start;
        let named = |is_function: bool| Role::Named { is_function };
        let (role, name) = match item {
            Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                let module = self.add(parent, Role::Module, range.clone(), 0..0, Some(ident))?;
                return self.items(module, items);
            }
            Item::Use(import) => {
                let (whole, is_public) = (
                    self.add(parent, Role::Imports, range, 0..0, None)?,
                    !matches!(import.vis, Visibility::Inherited),
                );
                return self.import(whole, &import.tree, &[], is_public);
            }
            Item::Trait(item) => {
                let owner =
                    self.add(parent, Role::Trait, range.clone(), head(&item.brace_token), Some(&item.ident))?;
                return item.items.iter().try_for_each(|member| match member {
                    TraitItem::Fn(function) => {
                        self.member(owner, range_of(member), Some(&function.sig.ident), true)
                    }
                    TraitItem::Const(constant) => {
                        self.member(owner, range_of(member), Some(&constant.ident), false)
                    }
                    _ => self.member(owner, range_of(member), None, false),
                });
            }
            Item::Impl(item) => {
                let start = item.impl_token.span.byte_range().start;
                let header = header(&syntax::lex(&self.code[start..head(&item.brace_token).end])?[1..]);
                let owner =
                    self.add(parent, Role::Impl(header), range.clone(), head(&item.brace_token), None)?;
                return item.items.iter().try_for_each(|member| match member {
                    ImplItem::Fn(function) => {
                        self.member(owner, range_of(member), Some(&function.sig.ident), true)
                    }
                    ImplItem::Const(constant) => {
                        self.member(owner, range_of(member), Some(&constant.ident), false)
                    }
                    _ => self.member(owner, range_of(member), None, false),
                });
            }
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => (Role::Macro, Some(name)),
            Item::Macro(_) => return self.expansion(parent, range),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => (Role::Type, Some(ident)),
            Item::Fn(function) => (named(true), Some(&function.sig.ident)),
            Item::Const(constant) if constant.ident == "_" => (Role::Unknown, None),
            Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => (named(false), Some(ident)),
            _ => (Role::Unknown, None),
        };
        let acts = !matches!(role, Role::Macro) && is_self_acting(&syntax::lex(&self.code[range.clone()])?);
        self.add(parent, if acts { Role::SelfActing } else { role }, range.clone(), range, name).map(drop)
    }

    fn member(
        &mut self,
        owner: usize,
        range: Range<usize>,
        name: Option<&syn::Ident>,
        is_function: bool,
    ) -> Result<()> {
        self.add(Some(owner), Role::Member { is_function }, range.clone(), range, name).map(drop)
    }

    fn import(&mut self, parent: usize, tree: &UseTree, path: &[String], is_public: bool) -> Result<()> {
        let (range, mut path, mut end) = (syntax::with_comma(self.code, range_of(tree)), path.to_vec(), tree);
        while let UseTree::Path(step) = end {
            path.push(step.ident.to_string());
            end = &step.tree;
        }
        let last = path.last().cloned().unwrap_or_default();
        let plain = |name: &syn::Ident| {
            if name == "self" { last.clone() } else { name.to_string().replace("r#", "") }
        };
        let (role, bound) = match end {
            UseTree::Name(syn::UseName { ident: name @ bound })
            | UseTree::Rename(syn::UseRename { ident: name, rename: bound, .. }) => {
                path.push(plain(name));
                (Role::Import { from: last.clone(), original: plain(name), is_public }, Some(plain(bound)))
            }
            UseTree::Group(list) => {
                let inner = self.add(Some(parent), Role::Imports, range, 0..0, None)?;
                return list.items.iter().try_for_each(|branch| self.import(inner, branch, &path, is_public));
            }
            _ => (Role::Glob { target: last, is_public }, None),
        };
        let steps = path.iter().flat_map(|step| [step.clone(), format!("{step}::"), format!("{step}!")]);
        let mentions = steps.chain(path.windows(2).map(|pair| pair.join("::"))).collect();
        let name_start = range_of(end).start;
        self.pieces.push(Piece {
            role,
            range,
            parent: Some(parent),
            names: Vec::from_iter(bound),
            name_start,
            mentions,
        });
        Ok(())
    }

    /// Reads what a call may define from its arguments and from the macros that it leads to.
    fn expansion(&mut self, parent: Option<usize>, range: Range<usize>) -> Result<()> {
        let call = syntax::lex(&self.code[range.clone()])?;
        let mut bodies: Vec<&Token> = Vec::from_iter(call.iter().rev().find(|token| token.is_group()));
        let given =
            BTreeSet::from_iter(bodies.iter().flat_map(|body| names::words(body.text)).map(String::from));
        let (mut pending, mut seen) = (Vec::from_iter(names::mentions(&call)), BTreeSet::new());
        let mut macros = Vec::new();
        while let Some(word) = pending.pop() {
            for &body in word
                .strip_suffix('!')
                .and_then(|name| self.macros.get(name))
                .into_iter()
                .flatten()
                .filter(|body| seen.insert(body.range.start))
            {
                pending.extend(names::mentions(&body.inside));
                bodies.push(body);
                macros.extend([word.clone(), word.replace('!', "")]);
            }
        }
        let (mut headers, mut names) = (Vec::new(), Vec::new());
        bodies.iter().for_each(|body| definitions(&body.inside, &given, &mut headers, &mut names));
        let role = match () {
            () if bodies.iter().any(|body| is_self_acting(&body.inside)) => Role::SelfActing,
            () if headers.is_empty() && names.is_empty() || seen.is_empty() && !given.contains("static") => {
                Role::Unknown
            }
            () => Role::Expansion(headers),
        };
        let rows = Vec::from_iter(bodies.iter().take(1).flat_map(|body| {
            body.inside.split_inclusive(|token| token.text == ";" || token.text.starts_with('{'))
        }));
        let has_rows = matches!(role, Role::Expansion(_)) && names.is_empty() && rows.len() > 1;
        let own = if has_rows { range.start..range.start + bodies[0].range.start } else { range.clone() };
        let index = self.add(parent, role, range.clone(), own, None)?;
        for row in rows.iter().filter(|_| has_rows) {
            let place = range.start + row[0].range.start..range.start + row[row.len() - 1].range.end;
            self.add(Some(index), Role::Row, place.clone(), place, None)?;
        }
        self.pieces[index].names = names;
        self.pieces[index].mentions.extend(macros);
        self.pieces[index].mentions.extend(
            given.iter().flat_map(|word| [format!("{word}::"), format!(".{word}"), format!("{word}!")]),
        );
        Ok(())
    }
}

fn is_self_acting(tokens: &[Token]) -> bool {
    let mut found = false;
    syntax::walk(tokens, &mut |list, index| {
        let attribute = syntax::attribute(list, index).map(|(_, body)| names::mentions(body));
        found |= attribute.is_some_and(|words| SELF_ACTING.iter().any(|word| words.contains(*word)));
    });
    found
}

/// Reads the tokens between `impl` and its body.
fn header(tokens: &[Token]) -> Header {
    let (mut depth, mut header, mut last) = (0, Header::default(), None);
    let mut in_generics = at(tokens, 0) == "<";
    for (index, token) in tokens.iter().enumerate().take_while(|(_, token)| token.text != "where") {
        let is_variable = at(tokens, index.wrapping_sub(1)) == "$";
        depth += i32::from(token.text == "<")
            - i32::from(token.text == ">" && at(tokens, index.wrapping_sub(1)) != "-");
        match token.text {
            _ if in_generics => in_generics = depth > 0,
            "for" if depth == 0 => header.of_trait = last.take().or(Some(String::new())),
            text if is_variable || text.contains('$') => _ = header.alternatives.insert(String::new()),
            text => {
                header.words.extend(names::words(text).map(String::from));
                last = (depth == 0 && token.is_word()).then(|| text.to_string()).or(last);
            }
        }
    }
    header
}

/// The `impl`s and the items in a macro's tokens. A variable may stand for any word that was `given`.
fn definitions(
    tokens: &[Token],
    given: &BTreeSet<String>,
    headers: &mut Vec<Header>,
    names: &mut Vec<String>,
) {
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let rest = &tokens[index + 1..];
        // After one of these, a `const` or a `fn` is part of a type.
        let is_in_type = ["<", ",", "*", ":", "'"].contains(&at(tokens, index.wrapping_sub(1)));
        let is_declaring = (DECLARING.contains(&token.text) || token.text == "use") && !is_in_type;
        if at(tokens, index.wrapping_sub(1)) == "$" && !token.is_group()
            || !(is_declaring || token.text == "impl")
        {
            definitions(&token.inside, given, headers, names);
            index += 1;
            continue;
        }
        let length = rest
            .iter()
            .position(|token| token.text == ";" || token.text.starts_with('{'))
            .unwrap_or(rest.len());
        if token.text == "impl" {
            let mut header = header(&rest[..length]);
            if !header.alternatives.is_empty() {
                header.alternatives = given.clone();
            }
            headers.push(header);
        } else {
            // A module's items, a trait's methods and an import's names may all be what is wanted.
            let is_open = ["mod", "trait", "use"].contains(&token.text);
            let name = rest.iter().filter(|token| !["fn", "mut", "ref", "unsafe"].contains(&token.text));
            for part in name.take(if is_open { length + 1 } else { 1 }) {
                names.extend(names::words(part.text).map(String::from));
                names.extend(given.iter().filter(|_| part.text.contains('$')).cloned());
            }
        }
        index += length + 2;
    }
}
