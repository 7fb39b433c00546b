//! The words that start a path and may name a crate, with what stands around each.

use crate::syntax::{TYPES, Token, at, before, mentions};
use std::collections::BTreeSet;
use std::ops::Range;

/// Paths that start with these lead to no dependency.
const BUILT_IN: [&str; 23] = [
    "std", "core", "crate", "self", "super", "clippy", "rustfmt", "bool", "char", "str", "f32", "f64", "u8",
    "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128",
];
/// After these a `::` starts a path, where after another word it continues one.
const KEYWORDS: [&str; 17] = [
    "use", "impl", "for", "as", "in", "dyn", "mut", "const", "where", "return", "if", "else", "match",
    "while", "let", "break", "pub",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeadKind {
    /// `::name`, which nothing local can shadow.
    Rooted,
    /// In a `use`.
    Import,
    /// The path of a macro.
    Macro,
    /// In an expression or a type.
    Plain,
    /// `extern crate name`.
    Extern,
}

pub struct Head<'a> {
    pub name: &'a str,
    /// With any `::` before it.
    pub range: Range<usize>,
    pub kind: HeadKind,
    /// Whether an item or an import around it has that name, and so wins over a crate.
    pub is_shadowed: bool,
    /// Whether the items at the top of the code are in scope.
    pub sees_top: bool,
    /// Whether it is all of an import, as in `use name;`.
    pub is_whole_import: bool,
}

impl Head<'_> {
    pub fn may_be_crate(&self) -> bool {
        !self.is_shadowed && !BUILT_IN.contains(&self.name) && self.name.starts_with(char::is_lowercase)
    }
}

#[derive(Clone, Default)]
struct Scope {
    bound: BTreeSet<String>,
    is_apart: bool,
    in_import: bool,
}

pub fn find<'a>(tokens: &[Token<'a>]) -> Vec<Head<'a>> {
    let mut found = Vec::new();
    visit(tokens, &Scope::default().with(tokens), &mut found);
    found
}

/// The names that may be crates'.
pub fn crate_names<'a>(tokens: &[Token<'a>]) -> BTreeSet<&'a str> {
    find(tokens).iter().filter(|head| head.may_be_crate()).map(|head| head.name).collect()
}

/// The names that these tokens give to types, modules and imports, as in `mod a` and `use b::a`.
pub fn bound(tokens: &[Token]) -> BTreeSet<String> {
    // `use a::a;` brings a crate's function or macro, which shadows no crate.
    let imports = mentions::imports_among(tokens).into_iter();
    let imported = imports.filter_map(|import| import.name.filter(|name| *name != import.path[0]));
    mentions::declared(tokens, &TYPES).into_iter().chain(imported).collect()
}

impl Scope {
    fn with(&self, tokens: &[Token]) -> Self {
        Self { bound: &self.bound | &bound(tokens), ..self.clone() }
    }

    fn of_module(&self, tokens: &[Token]) -> Self {
        let globs = mentions::imports_among(tokens).into_iter().filter(|import| import.name.is_none());
        let sees_outer = globs.into_iter().any(|glob| glob.path == ["super"]);
        let apart = Self { is_apart: true, ..Self::default() };
        if sees_outer { self.with(tokens) } else { apart.with(tokens) }
    }
}

fn visit<'a>(tokens: &[Token<'a>], scope: &Scope, found: &mut Vec<Head<'a>>) {
    let mut in_import = scope.in_import;
    for (index, token) in tokens.iter().enumerate() {
        let previous = before(tokens, index, 1);
        let starts_import = mentions::use_tree(tokens, index).is_some();
        in_import = scope.in_import || starts_import || in_import && token.text != ";";
        if token.is_word() {
            found.extend(head(tokens, index, scope, in_import));
        } else if !token.text.starts_with('{') {
            visit(&token.inside, scope, found);
        } else if before(tokens, index, 2) == "mod" {
            visit(&token.inside, &scope.of_module(&token.inside), found);
        } else if previous != "::" {
            visit(&token.inside, &Scope { in_import, ..scope.with(&token.inside) }, found);
        }
    }
}

fn head<'a>(tokens: &[Token<'a>], index: usize, scope: &Scope, in_import: bool) -> Option<Head<'a>> {
    let token = &tokens[index];
    let previous = before(tokens, index, 1);
    let next = at(tokens, index + 1);
    let is_path = next == "::" && at(tokens, index + 2) != "<";
    let kind = match previous {
        _ if KEYWORDS.contains(&token.text) => return None,
        "crate" if before(tokens, index, 2) == "extern" => HeadKind::Extern,
        "::" if starts_path(tokens, index - 1) => HeadKind::Rooted,
        "$" if token.text == "crate" && is_path => HeadKind::Plain,
        "::" | "$" => return None,
        "as" if in_import => return None,
        "." if before(tokens, index, 2) != "." => return None,
        _ if in_import => HeadKind::Import,
        _ if !is_path => return None,
        _ if at(tokens, index + 3) == "!" => HeadKind::Macro,
        _ => HeadKind::Plain,
    };
    let start = tokens[index - usize::from(kind == HeadKind::Rooted)].range.start;
    let can_be_shadowed = !matches!(kind, HeadKind::Rooted | HeadKind::Extern);
    Some(Head {
        name: token.text,
        range: start..token.range.end,
        kind,
        is_shadowed: can_be_shadowed && scope.bound.contains(token.name()),
        sees_top: !scope.is_apart,
        is_whole_import: in_import && !["::", "as"].contains(&next),
    })
}

/// Whether the `::` at `index` has no path before it.
fn starts_path(tokens: &[Token], index: usize) -> bool {
    let Some(earlier) = tokens.get(index.wrapping_sub(1)) else { return true };
    let closes_generics = earlier.text == ">" && !["-", "="].contains(&before(tokens, index, 2));
    let is_step = earlier.is_word() && !KEYWORDS.contains(&earlier.text);
    !is_step && !closes_generics
}
