//! What a call of a macro may define, read from its arguments and from the macros that it leads to.

use crate::syntax::{self, DECLARING, Import, Mention, Mentions, Path, Token, at, before, mentions};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Items that act by being there.
const SELF_ACTING: [&str; 5] = ["used", "no_mangle", "export_name", "link_section", "global_allocator"];
/// The standard types that a macro is often given.
const STANDARD_TYPES: [&str; 21] = [
    "bool", "char", "str", "f32", "f64", "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32",
    "i64", "i128", "isize", "String", "Vec", "Option", "Box",
];

/// The bodies of a block's macros, by name.
pub type Macros<'a> = BTreeMap<&'a str, Vec<&'a Token<'a>>>;

/// What an `impl` is for: the paths in its trait and its type, less their bounds.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Header {
    pub of_trait: Option<Path>,
    pub paths: BTreeSet<Path>,
    /// In a macro, the paths that may stand for a variable in it.
    pub alternatives: BTreeSet<Path>,
}

impl Header {
    /// Reads the tokens between `impl` and its body.
    pub fn of(tokens: &[Token]) -> Self {
        let end = tokens.iter().position(|token| token.text == "where").unwrap_or(tokens.len());
        let depths = angle_depths(&tokens[..end]);
        let has_generics = at(tokens, 0) == "<";
        let start =
            depths.iter().position(|&depth| depth == 0).filter(|_| has_generics).map_or(0, |last| last + 1);
        let is_parameter = |name: &String| {
            (1..start).any(|index| {
                tokens[index].text == name && ["<", ",", "const"].contains(&tokens[index - 1].text)
            })
        };
        let mut paths = paths_in(&tokens[start..end]);
        paths.retain(|path| !is_parameter(&path[0]) && path[0] != "for");
        let keyword = (start..end).find(|&index| tokens[index].text == "for" && depths[index] == 0);
        let of_trait = keyword.map(|keyword| {
            let steps = tokens[start..keyword].iter().take_while(|token| token.text != "<");
            steps.filter(|token| token.is_word()).map(|token| token.name().to_string()).collect()
        });
        Self { of_trait, paths, alternatives: BTreeSet::new() }
    }

    pub fn trait_name(&self) -> Option<&str> {
        self.of_trait.as_ref()?.last().map(String::as_str)
    }

    /// Whether a variable in it may stand for a standard type.
    pub fn may_be_standard(&self) -> bool {
        self.alternatives.iter().any(|path| STANDARD_TYPES.contains(&path[path.len() - 1].as_str()))
    }
}

/// How many `<` are open after each token.
fn angle_depths(tokens: &[Token]) -> Vec<i32> {
    let step = |depth: &mut i32, index: usize| {
        let closes = tokens[index].text == ">" && before(tokens, index, 1) != "-";
        *depth += i32::from(tokens[index].text == "<") - i32::from(closes);
        Some(*depth)
    };
    (0..tokens.len()).scan(0, step).collect()
}

/// The words of an `impl`'s header that stand within no `<…>`.
pub fn outermost<'a>(header: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    header.iter().zip(angle_depths(header)).filter(|(_, depth)| *depth == 0).map(|(token, _)| token.text)
}

fn paths_in(tokens: &[Token]) -> BTreeSet<Path> {
    let path = |mention: Mention| if let Mention::Path(path) = mention { Some(path) } else { None };
    mentions::of(tokens).into_iter().filter_map(path).collect()
}

/// The `impl`s within the brackets of some tokens, but for those of types that are declared there too.
/// Their paths are spelt as from outside, in each way that the imports among `mentions` allow.
pub fn inner_impls(tokens: &[Token], mentions: &Mentions) -> Vec<Header> {
    let mut headers = Vec::new();
    let mut local = BTreeSet::new();
    for (list, index) in syntax::walk(tokens) {
        let previous = before(list, index, 1);
        let starts_item =
            index == 0 || previous.starts_with(['{', '[']) || [";", "unsafe"].contains(&previous);
        if list[index].text == "impl" && starts_item {
            let rest = &list[index + 1..];
            headers.extend(rest.iter().position(Token::ends_item).map(|body| Header::of(&rest[..body])));
        } else if ["struct", "enum", "union", "trait"].contains(&list[index].text) {
            local.insert(at(list, index + 1));
        }
    }
    headers.retain(|header| header.paths.iter().all(|path| !local.contains(path[0].as_str())));
    for header in &mut headers {
        for mention in mentions {
            let Mention::Import(Import { path: start, name }) = mention else { continue };
            let spell = |path: &Path| match name {
                Some(name) => (*name == path[0]).then(|| [start, &path[1..]].concat()),
                None => Some([&start[..], path].concat()),
            };
            let spellings = Vec::from_iter(header.paths.iter().filter_map(spell));
            header.paths.extend(spellings);
        }
    }
    headers
}

pub fn is_self_acting(tokens: &[Token]) -> bool {
    let mut attributes = syntax::walk(tokens).filter_map(|(list, index)| syntax::attribute(list, index));
    attributes.any(|(_, body)| {
        let name =
            if at(body, 0) == "unsafe" && body.len() > 1 { at(&body[1].inside, 0) } else { at(body, 0) };
        SELF_ACTING.contains(&name)
    })
}

#[derive(Default)]
pub struct Expansion {
    pub headers: Vec<Header>,
    /// The items, macros and members of traits that it may define.
    pub names: BTreeSet<String>,
    /// Those that serve the module of the call.
    pub imports: BTreeSet<Import>,
    /// The paths among its arguments.
    pub given: BTreeSet<Path>,
    pub acts: bool,
    /// Whether the block has the macro, so that its body could be read.
    pub is_known: bool,
    /// The variables that name the types and traits that it defines.
    own_variables: BTreeSet<String>,
}

impl Expansion {
    pub fn of(call: &[Token], macros: &Macros) -> Self {
        let arguments = call.iter().rfind(|token| token.is_group());
        let given = arguments.map(|list| paths_in(&list.inside)).unwrap_or_default();
        let mut bodies = Vec::from_iter(arguments);
        let mut pending = Vec::from_iter(mentions::of(call));
        let mut seen = BTreeSet::new();
        while let Some(mention) = pending.pop() {
            let Mention::Macro(path) = mention else { continue };
            for &body in macros.get(path[path.len() - 1].as_str()).into_iter().flatten() {
                if seen.insert(body.range.start) {
                    pending.extend(mentions::of(&body.inside));
                    bodies.push(body);
                }
            }
        }
        let acts = bodies.iter().any(|body| is_self_acting(&body.inside));
        let mut expansion = Self { given, acts, is_known: !seen.is_empty(), ..Self::default() };
        bodies.iter().for_each(|body| expansion.read(&body.inside));
        if !expansion.is_known {
            expansion.add_given_names();
        }
        expansion
    }

    /// Notes the items among these tokens, but not those within a function or an `impl`.
    fn read(&mut self, tokens: &[Token]) {
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let rest = &tokens[index + 1..];
            // After one of these, a keyword is part of a type, or the name of a variable.
            let is_keyword = !["<", ",", "*", ":", "'", "$", "&"].contains(&before(tokens, index, 1));
            let length = rest.iter().position(Token::ends_item).unwrap_or(rest.len());
            match token.text {
                "impl" if is_keyword => self.add_header(&rest[..length]),
                "use" if is_keyword && at(rest, 0) != "<" => {
                    let tree = mentions::use_tree(tokens, index).unwrap_or_default();
                    self.imports.extend(mentions::imports(tree));
                }
                "macro_rules" => self.add_name(rest.get(1..).unwrap_or_default()),
                keyword if is_keyword && DECLARING.contains(&keyword) => {
                    let modifiers =
                        rest.iter().take_while(|it| ["fn", "mut", "ref", "unsafe"].contains(&it.text));
                    self.add_name(&rest[modifiers.count()..]);
                    if mentions::TYPES.contains(&keyword) && at(rest, 0) == "$" {
                        self.own_variables.insert(at(rest, 1).into());
                    }
                    // A module's items and a trait's methods may be what is wanted.
                    if let (Some(body), "mod" | "trait") = (rest.get(length), keyword) {
                        let outer = std::mem::take(&mut self.imports);
                        self.read(&body.inside);
                        self.imports = outer;
                    }
                }
                _ => {
                    self.read(&token.inside);
                    index += 1;
                    continue;
                }
            }
            index += length + 2;
        }
    }

    fn add_header(&mut self, tokens: &[Token]) {
        let mut header = Header::of(tokens);
        let dollars = syntax::walk(tokens).filter(|&(list, index)| list[index].text == "$");
        let names = dollars.map(|(list, index)| at(list, index + 1));
        let variables = Vec::from_iter(names.filter(|name| *name != "crate"));
        // An `impl` for what the call itself defines is no reason to keep the call.
        if variables.iter().any(|name| self.own_variables.contains(*name)) {
            return;
        }
        if !variables.is_empty() {
            header.alternatives = self.given.clone();
        }
        self.headers.push(header);
    }

    /// Notes the name that starts the tokens. A variable may stand for any word that was given.
    fn add_name(&mut self, tokens: &[Token]) {
        match tokens.first() {
            Some(sign) if sign.text == "$" => self.add_given_names(),
            Some(name) if name.is_word() && name.text != "_" => _ = self.names.insert(name.name().into()),
            _ => {}
        }
    }

    fn add_given_names(&mut self) {
        let words = self.given.iter().filter(|path| path.len() == 1).map(|path| &path[0]);
        self.names.extend(words.filter(|word| !STANDARD_TYPES.contains(&word.as_str())).cloned());
    }
}
