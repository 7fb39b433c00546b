//! Makes code work from inside a block: the names of crates lead to their blocks, and a crate's own
//! paths, macros and attributes no longer take it for the root.

use crate::syntax::{self, Edits, Head, HeadKind, Token, at, before, mentions, path_heads};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The module for a crate's exported macros. At the root they would clash with the solution's imports.
pub const MACROS: &str = "exported_macros";
/// The module that names a block's dependencies. The others import it by a glob, which a local item
/// shadows just as it would a crate.
const DEPENDENCIES: &str = "pasted_crates";
const NOT_PASTED: [&str; 10] = [
    "no_std",
    "feature",
    "recursion_limit",
    "crate_type",
    "crate_name",
    "doc",
    "warn",
    "deny",
    "forbid",
    "no_implicit_prelude",
];
const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

#[derive(Clone, Default)]
pub struct Surroundings {
    /// The block of each crate that the code may name. A procedural macro's has none.
    pub crates: BTreeMap<String, Option<String>>,
    /// Whether the judge has edition 2024, and so a compiler that takes that edition's spellings.
    pub has_2024: bool,
    /// The macros that each of those blocks exports.
    pub macros: BTreeMap<String, Vec<String>>,
}

/// For the snippet `name`, which keeps its place under the root.
pub fn snippet(code: &str, name: &str, surroundings: &Surroundings) -> Result<String> {
    if surroundings.crates.is_empty() {
        return Ok(code.into());
    }
    Mover::new(code, name, None, surroundings).finish()
}

/// For a whole crate, which becomes the block `name`.
pub fn whole_crate(code: &str, name: &str, edition: &str, surroundings: &Surroundings) -> Result<String> {
    syntax::tidy(&gather_macros(&Mover::new(code, name, Some(edition), surroundings).finish()?)?)
}

/// Whether an attribute only allows lints that the whole block does.
fn is_allowed_already(attribute: &[Token]) -> bool {
    let is_warning =
        |lint: &[Token]| ["clippy", "dead_code"].contains(&at(lint, 0)) || at(lint, 0).starts_with("unused");
    matches!(attribute, [name, lints] if name.text == "allow" && syntax::listed(&lints.inside).all(is_warning))
}

/// An `extern crate` item.
pub struct Extern<'a> {
    /// From its first attribute to its semicolon.
    pub range: Range<usize>,
    pub name: &'a str,
    pub alias: &'a str,
    pub lends_macros: bool,
    /// Its `cfg` attributes.
    pub conditions: String,
    pub is_public: bool,
}

pub fn externs<'a>(tokens: &[Token<'a>]) -> Vec<Extern<'a>> {
    let mut found = Vec::new();
    for item in syntax::items(syntax::past_inner_attributes(tokens)) {
        let (attributes, rest) = syntax::split_attributes(item);
        let keyword = rest.windows(2).position(|pair| [pair[0].text, pair[1].text] == ["extern", "crate"]);
        let Some(keyword) = keyword.filter(|keyword| keyword + 3 < rest.len()) else {
            found.extend(item.iter().flat_map(|token| externs(&token.inside)));
            continue;
        };
        let named = |name: &'static str| attributes.iter().filter(move |body| at(&body.inside, 0) == name);
        found.push(Extern {
            range: syntax::span(item),
            name: rest[keyword + 2].text,
            alias: rest[rest.len() - 2].text,
            lends_macros: named("macro_use").next().is_some(),
            conditions: named("cfg").map(|body| format!("#{} ", body.text)).collect(),
            is_public: keyword > 0,
        });
    }
    found
}

/// A macro marked `#[macro_export]`.
pub struct Exported<'a, 'b> {
    pub name: &'a str,
    /// From its attributes to its body.
    tokens: &'b [Token<'a>],
    /// Its other attributes, and the conditions of the modules around it.
    attributes: String,
    calls_siblings: bool,
    /// If another macro makes it, the path to that one's module, where it is taken to be called.
    maker: Option<String>,
}

pub fn exported_macros<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<Exported<'a, 'b>> {
    let mut found = Vec::new();
    for item in syntax::items(syntax::past_inner_attributes(tokens)) {
        let (attributes, rest) = syntax::split_attributes(item);
        let export = attributes.iter().find(|body| at(&body.inside, 0) == "macro_export");
        let spelt = |is_kept: &dyn Fn(&str) -> bool| {
            let kept = attributes.iter().filter(|body| is_kept(at(&body.inside, 0)));
            String::from_iter(kept.map(|body| format!("#{}\n", body.text)))
        };
        match (rest, export) {
            ([keyword, _, name, ..], Some(export)) if keyword.text == "macro_rules" => found.push(Exported {
                name: name.text,
                tokens: item,
                attributes: spelt(&|name| name != "macro_export"),
                calls_siblings: export.inside.len() > 1,
                maker: None,
            }),
            ([keyword, _, _, rules], None) if keyword.text == "macro_rules" => {
                let made = rules.inside.iter().flat_map(|rule| exported_macros(&rule.inside));
                let conditions = spelt(&|name| name == "cfg");
                let by_maker =
                    |it| Exported { attributes: conditions.clone(), maker: Some(String::new()), ..it };
                found.extend(made.map(by_maker));
            }
            ([.., keyword, module, body], _) if keyword.text == "mod" => {
                let inner = body.inside.len() - syntax::past_inner_attributes(&body.inside).len();
                let own = body.inside[..inner].iter().filter(|token| at(&token.inside, 0) == "cfg");
                let conditions = spelt(&|name| name == "cfg")
                    + &String::from_iter(own.map(|it| format!("#{}\n", it.text)));
                let under = |inner: Exported<'a, 'b>| Exported {
                    attributes: conditions.clone() + &inner.attributes,
                    maker: inner.maker.map(|path| format!("{}::{path}", module.text)),
                    ..inner
                };
                found.extend(exported_macros(&body.inside).into_iter().map(under));
            }
            _ => {}
        }
    }
    found
}

/// Where the items start, after any inner attributes. The tokens themselves start at `start`.
pub fn first_item(tokens: &[Token], start: usize) -> usize {
    let attributes = tokens.len() - syntax::past_inner_attributes(tokens).len();
    tokens[..attributes].last().map_or(start, |last| last.range.end)
}

fn gather_macros(code: &str) -> Result<String> {
    let tokens = syntax::lex(code)?;
    let mut edits = Edits::default();
    let mut gathered = String::new();
    for Exported { name, tokens, attributes, maker, .. } in exported_macros(&tokens) {
        let definition = &code[syntax::span(syntax::split_attributes(tokens).1)];
        if let Some(path) = maker {
            edits.replace(syntax::span(tokens), format!("{definition}\npub(crate) use {name};"));
            if !path.is_empty() {
                gathered += &format!("{attributes}pub(crate) use super::{path}{name};\n");
            }
            continue;
        }
        gathered += &format!("{attributes}{definition}\n{attributes}pub(crate) use {name};\n");
        edits.remove(code, syntax::span(tokens));
    }
    if !gathered.is_empty() {
        let module = format!("\n#[macro_use]\npub(crate) mod {MACROS} {{\n{gathered}}}\n");
        edits.insert(first_item(&tokens, 0), format!("{module}pub(crate) use self::{MACROS}::*;\n"));
    }
    Ok(edits.apply(code))
}

/// Where in a block some tokens stand.
#[derive(Clone, Copy, Default)]
pub struct Nesting {
    /// How many modules lie between them and the block.
    pub depth: usize,
    pub in_macro: bool,
}

impl Nesting {
    /// What follows `pub` for an item here that only its block may see.
    pub fn block_scope(self, block: &str) -> String {
        match (self.depth, self.in_macro) {
            (0, false) => "(self)".into(),
            (1, false) => "(super)".into(),
            _ => format!("(in crate::{block})"),
        }
    }
}

struct Mover<'a> {
    code: &'a str,
    block: &'a str,
    /// A crate's edition. A snippet has none.
    edition: Option<&'a str>,
    has_2024: bool,
    /// The path to each crate that the code may name. A procedural macro's has none.
    paths: BTreeMap<String, Option<String>>,
    exported: &'a BTreeMap<String, Vec<String>>,
    /// The block of each macro that `#[macro_use] extern crate` brings.
    lent: BTreeMap<String, String>,
    /// The crates that the module of dependencies must name.
    globbed: BTreeSet<String>,
    edits: Edits,
}

impl<'a> Mover<'a> {
    fn new(code: &'a str, block: &'a str, edition: Option<&'a str>, surroundings: &'a Surroundings) -> Self {
        let to_block = |block: &Option<String>| block.as_ref().map(|block| format!("crate::{block}"));
        let paths = surroundings.crates.iter().map(|(name, block)| (name.clone(), to_block(block))).collect();
        Self {
            code,
            block,
            edition,
            has_2024: surroundings.has_2024,
            paths,
            exported: &surroundings.macros,
            lent: BTreeMap::new(),
            globbed: BTreeSet::new(),
            edits: Edits::default(),
        }
    }

    fn finish(mut self) -> Result<String> {
        let tokens = syntax::lex(self.code)?;
        externs(&tokens).iter().for_each(|item| self.extern_crate(item));
        path_heads::find(&tokens).iter().for_each(|head| self.head(head));
        let own = Vec::from_iter(exported_macros(&tokens));
        for item in syntax::items(&tokens) {
            self.visit(item, &own, Nesting::default());
        }
        let code = std::mem::take(&mut self.edits).apply(self.code);
        if !self.globbed.is_empty() {
            self.import_dependencies(&syntax::lex(&code)?);
        }
        Ok(self.edits.apply(&code))
    }

    fn extern_crate(&mut self, item: &Extern) {
        let path = match item.name {
            "self" => Some(format!("crate::{}", self.block)),
            // All that `alloc` has, `std` has too.
            name if STANDARD_CRATES.contains(&name) => Some("::std".into()),
            name => match self.paths.get(name) {
                Some(path) => path.clone(),
                None => return,
            },
        };
        let Some(path) = path else { return self.edits.remove(self.code, item.range.clone()) };
        if item.lends_macros {
            let block = path.trim_start_matches("crate::");
            let macros = self.exported.get(block).into_iter().flatten();
            self.lent.extend(macros.map(|name| (name.clone(), block.into())));
        }
        if ["std", "core"].contains(&item.alias) && self.edition != Some("2015") {
            return self.edits.remove(self.code, item.range.clone());
        }
        let visibility = if item.is_public { "pub(crate) " } else { "" };
        let import = format!("{}{visibility}use {path} as {};", item.conditions, item.alias);
        self.edits.replace(item.range.clone(), import);
        self.paths.insert(item.alias.into(), Some(path));
    }

    /// Where Rust would let no glob import stand for a crate, a path goes straight to the block.
    fn head(&mut self, head: &Head) {
        let name = head.name;
        let own = format!("crate::{}", self.block);
        let is_from_root =
            self.edition == Some("2015") && matches!(head.kind, HeadKind::Rooted | HeadKind::Import);
        let moved = match (name, self.paths.get(name).cloned().flatten()) {
            _ if head.kind == HeadKind::Extern => return,
            ("crate", _) if self.edition.is_some() => own,
            ("crate" | "self" | "super" | "std" | "core", _) => return,
            _ if is_from_root => format!("{own}::{name}"),
            (_, Some(_)) if head.kind == HeadKind::Plain => {
                self.globbed.insert(name.into());
                return;
            }
            (_, Some(path)) if !head.is_shadowed && head.is_whole_import => format!("{path} as {name}"),
            (_, Some(path)) if !head.is_shadowed => path,
            _ => return,
        };
        self.edits.replace(head.range.clone(), moved);
    }

    fn import_dependencies(&mut self, tokens: &[Token]) {
        let glob = format!("\nuse crate::{}::{DEPENDENCIES}::*;\n", self.block);
        let import =
            |name: &String| Some(format!("pub(crate) use {} as {name};\n", self.paths[name].as_ref()?));
        let imports = String::from_iter(self.globbed.iter().filter_map(import));
        self.edits
            .insert(first_item(tokens, 0), format!("\npub(crate) mod {DEPENDENCIES} {{\n{imports}}}{glob}"));
        for body in syntax::module_bodies(tokens) {
            let is_pattern =
                body.inside.iter().any(|token| at(&token.inside, 2) == ":" && at(&token.inside, 0) == "$");
            if !is_pattern {
                self.edits.insert(first_item(&body.inside, body.range.start + 1), glob.trim_end());
            }
        }
    }

    /// A macro may insist on the attributes that it is given, so those stay.
    fn visit(&mut self, tokens: &[Token], own: &[Exported], place: Nesting) {
        for (index, token) in tokens.iter().enumerate() {
            if self.edition.is_some() && token.text == "(crate)" && before(tokens, index, 1) == "pub" {
                self.narrow(token, own, place);
            }
            // The macro may start a path with it.
            if place.in_macro && self.paths.contains_key(token.text) && at(tokens, index + 1) != "::" {
                self.globbed.insert(token.text.into());
            }
            if let Some((range, body)) = syntax::attribute(tokens, index)
                && self.edition.is_some()
                && !place.in_macro
                && (NOT_PASTED.contains(&at(body, 0)) || is_allowed_already(body))
            {
                self.edits.remove(self.code, range);
            }
            if token.text == "gen" && self.edition.is_some_and(|edition| edition < "2024") {
                self.edits.replace(token.range.clone(), "r#gen");
            }
            if self.has_2024 && token.text == "extern" && syntax::before(tokens, index, 1) != "unsafe" {
                let body = index + 1 + usize::from(at(tokens, index + 1).starts_with('"'));
                if at(tokens, body).starts_with('{') {
                    self.edits.insert(token.range.start, "unsafe ");
                }
            }
            if let Some(tree) = mentions::use_tree(tokens, index) {
                self.import(tokens, index, tree, own);
            }
            let is_call = at(tokens, index + 1) == "!" && tokens.get(index + 2).is_some_and(Token::is_group);
            if is_call && !["::", "$"].contains(&before(tokens, index, 1)) {
                self.bare_call(token, own);
            }
            let is_macro = before(tokens, index, 1) == "!" || before(tokens, index, 2) == "!";
            let depth = place.depth + usize::from(syntax::is_module_body(tokens, index));
            self.visit(&token.inside, own, Nesting { depth, in_macro: place.in_macro || is_macro });
        }
    }

    /// `pub(crate)` ends at the edge of the block. In an exported macro it speaks of the caller's crate.
    fn narrow(&mut self, scope: &Token, own: &[Exported], place: Nesting) {
        if !own.iter().any(|exported| syntax::span(exported.tokens).contains(&scope.range.start)) {
            self.edits.replace(scope.range.clone(), place.block_scope(self.block));
        }
    }

    /// By path, a macro is found wherever the code that calls it ends up.
    fn bare_call(&mut self, name: &Token, own: &[Exported]) {
        let is_sibling = own.iter().any(|exported| exported.name == name.text);
        let in_caller = |caller: &Exported| syntax::span(caller.tokens).contains(&name.range.start);
        let is_redefined = || self.code.contains(&format!("macro_rules! {} ", name.text));
        let block = match self.lent.get(name.text) {
            _ if is_sibling && own.iter().any(|it| it.calls_siblings && in_caller(it)) => self.block,
            Some(block) if !is_redefined() => block,
            _ => return,
        };
        self.edits.insert(name.range.start, format!("crate::{block}::"));
    }

    /// Mends the `use` at `index`.
    fn import(&mut self, tokens: &[Token], index: usize, tree: &[Token], own: &[Exported]) {
        let leaves = mentions::imports(tree);
        let Some(first) = leaves.first() else { return };
        if self.paths.get(&first.path[0]) == Some(&None) && self.edition.is_some() {
            let start = tokens[..index].iter().rposition(Token::ends_item).map_or(0, |last| last + 1);
            let end = tokens.len().min(index + tree.len() + 2);
            let item = syntax::past_inner_attributes(&tokens[start..end]);
            return self.edits.remove(self.code, syntax::span(item));
        }
        if let [name, _, list] = tree
            && self.paths.get(name.text).is_some_and(|path| *path != Some(format!("crate::{}", name.text)))
            && let Some([own]) = syntax::listed(&list.inside).find(|leaf| leaf[0].text == "self")
        {
            self.edits.insert(own.range.end, format!(" as {}", name.text));
        }
        // A block and its macros are visible only within the file, and cannot be made more so.
        let is_private = |leaf: &mentions::Import| {
            let last = &leaf.path[leaf.path.len() - 1];
            let is_macro = own.iter().any(|exported| exported.name == last)
                || self.exported.values().flatten().any(|name| name == last);
            leaf.name.is_some() && (is_macro || self.paths.contains_key(last))
        };
        if before(tokens, index, 1) == "pub" && leaves.iter().any(is_private) {
            self.edits.insert(tokens[index - 1].range.end, "(crate)");
        }
    }
}
