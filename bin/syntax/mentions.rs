//! What a stretch of code names, read from its tokens alone.

use crate::syntax::{self, Token, at, before, cfg};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What a module's block adds to its name where the solution has taken that.
pub const RENAMED: &str = "_lib";

/// The items that cannot share a name with a module.
pub const TYPES: [&str; 6] = ["struct", "enum", "union", "trait", "type", "mod"];
pub const DECLARING: [&str; 9] = ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod"];

/// The commonest words that name nothing. They would be a quarter of all mentions.
const KEYWORDS: [&str; 14] = [
    "fn", "pub", "mut", "let", "impl", "for", "unsafe", "const", "if", "as", "in", "else", "while", "return",
];

/// The words between a path's `::`s.
pub type Path = Vec<String>;
pub type Mentions = BTreeSet<Mention>;

#[derive(Clone, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
pub enum Mention {
    /// A single word counts too, though most are variables.
    Path(Path),
    /// A call of a macro.
    Macro(Path),
    Import(Import),
    /// What only types can find: `x.name()` or `<T>::name`.
    Method(String),
    /// As that, but a macro's variable names it, so any word that the macro is given may.
    GivenMethod,
    /// A function or constant that is defined here, perhaps for a trait that must declare it.
    Member(String),
    /// A macro that is defined here.
    OwnMacro(String),
    /// A `cfg` condition that may come out otherwise on another system.
    OtherSystem,
}

impl Mention {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) | Self::Macro(path) | Self::Import(Import { path, .. }) => Some(path),
            _ => None,
        }
    }
}

/// One leaf of a `use`.
#[derive(Clone, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
pub struct Import {
    pub path: Path,
    /// A glob has none.
    pub name: Option<String>,
}

impl Import {
    /// Whether it names a block or an exported macro, and by the name that the library has for it.
    pub fn is_relay(&self) -> bool {
        let ([first, block], Some(name)) = (&self.path[..], &self.name) else { return false };
        first == "crate" && block.strip_prefix(name).is_some_and(|rest| ["", RENAMED].contains(&rest))
    }
}

pub fn of(tokens: &[Token]) -> Mentions {
    let mut found = Mentions::new();
    collect(tokens, 0, &mut found);
    found
}

/// `depth` counts the modules that the tokens lie in. Their paths are taken as from outside those.
fn collect(tokens: &[Token], depth: usize, found: &mut Mentions) {
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        if cfg::at_token(tokens, index).is_some_and(cfg::depends_on_system) {
            found.insert(Mention::OtherSystem);
        }
        index += if token.is_group() {
            collect(&token.inside, depth + usize::from(syntax::is_module_body(tokens, index)), found);
            1
        } else if let Some(tree) = use_tree(tokens, index) {
            let lifted = |import: Import| Import { path: lift(import.path, depth), ..import };
            found.extend(imports(tree).into_iter().map(lifted).map(Mention::Import));
            1 + tree.len()
        } else if token.is_word() {
            word(tokens, index, depth, found)
        } else {
            found.extend(format_arguments(token.text).map(|name| Mention::Path(vec![name.into()])));
            1
        };
    }
}

/// Notes what starts with the word at `index`, and returns how many tokens that takes.
fn word(tokens: &[Token], index: usize, depth: usize, found: &mut Mentions) -> usize {
    let name = tokens[index].name();
    let previous = before(tokens, index, 1);
    let next = at(tokens, index + 1);
    let mention = match previous {
        "'" => None,
        "$" if name != "crate" => {
            [".", "::"].contains(&before(tokens, index, 2)).then_some(Mention::GivenMethod)
        }
        "." if before(tokens, index, 2) != "." => {
            next.starts_with(['(', ':', '$']).then(|| Mention::Method(name.into()))
        }
        "::" => Some(Mention::Method(name.into())),
        "!" if before(tokens, index, 2) == "macro_rules" => Some(Mention::OwnMacro(name.into())),
        "fn" => Some(Mention::Member(name.into())),
        "const" if next == ":" => Some(Mention::Member(name.into())),
        "mod" | "struct" | "enum" | "trait" => None,
        _ if next != "::" && KEYWORDS.contains(&tokens[index].text) => None,
        _ => return path(&tokens[index..], depth, found),
    };
    found.extend(mention);
    1
}

fn path(tokens: &[Token], depth: usize, found: &mut Mentions) -> usize {
    let mut steps = vec![tokens[0].name().to_string()];
    let mut length = 1;
    while at(tokens, length) == "::" && tokens.get(length + 1).is_some_and(Token::is_word) {
        steps.push(tokens[length + 1].name().into());
        length += 2;
    }
    let is_call = at(tokens, length) == "!" && tokens.get(length + 1).is_some_and(Token::is_group);
    if is_call && ["write", "writeln"].contains(&tokens[length - 1].text) {
        found.insert(Mention::Method("write_fmt".into()));
    }
    let steps = lift(steps, depth);
    found.insert(if is_call { Mention::Macro(steps) } else { Mention::Path(steps) });
    length
}

fn lift(mut path: Path, depth: usize) -> Path {
    let supers = path.iter().take_while(|step| *step == "super").count();
    path.iter_mut().take(supers.min(depth)).for_each(|step| *step = "self".into());
    path
}

/// A format string may name a constant.
fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    literal.split('{').skip(1).filter_map(|rest| rest.split('}').next()).flat_map(syntax::words)
}

/// What stands between a `use` at `index` and its semicolon.
pub fn use_tree<'a, 'b>(tokens: &'b [Token<'a>], index: usize) -> Option<&'b [Token<'a>]> {
    // `use<…>` is a bound.
    if tokens[index].text != "use" || at(tokens, index + 1) == "<" {
        return None;
    }
    tokens[index + 1..].split(|token| token.text == ";").next()
}

/// The leaves of a `use` tree.
pub fn imports(tree: &[Token]) -> Vec<Import> {
    imports_after(&[], tree)
}

/// The leaves of a branch of a `use` tree.
pub fn imports_after(prefix: &[String], tree: &[Token]) -> Vec<Import> {
    fn add(tree: &[Token], prefix: &[String], found: &mut Vec<Import>) {
        let rename = tree.iter().position(|token| token.text == "as");
        let steps = tree[..rename.unwrap_or(tree.len())].iter().filter(|token| token.is_word());
        let mut path = prefix.to_vec();
        path.extend(steps.map(|step| step.name().to_string()));
        if path.len() > 1 && path.last().is_some_and(|last| last == "self") {
            path.pop();
        }
        match tree.last() {
            Some(list) if list.is_group() => {
                syntax::listed(&list.inside).for_each(|branch| add(branch, &path, found));
            }
            _ if path.is_empty() => {}
            Some(star) if star.text == "*" => found.push(Import { path, name: None }),
            Some(last) if rename.is_some() => found.push(Import { path, name: Some(last.name().into()) }),
            _ => found.push(Import { name: path.last().cloned(), path }),
        }
    }
    let mut found = Vec::new();
    add(tree, prefix, &mut found);
    found
}

/// The leaves of each `use` among these tokens, but not within their brackets.
pub fn imports_among(tokens: &[Token]) -> Vec<Import> {
    (0..tokens.len()).filter_map(|index| use_tree(tokens, index)).flat_map(imports).collect()
}

/// The names of the items of these kinds among the tokens, but not within their brackets.
pub fn declared(tokens: &[Token], kinds: &[&str]) -> BTreeSet<String> {
    let pairs = tokens.windows(2).filter(|pair| kinds.contains(&pair[0].text));
    pairs.map(|pair| pair[1].name().into()).collect()
}

/// Every word that starts or continues a path, a call of a macro or an import.
pub fn steps(mentions: &Mentions) -> impl Iterator<Item = &str> {
    mentions.iter().filter_map(Mention::path).flatten().map(String::as_str)
}

/// Whether the code uses one of these names, even under another. An import alone is no use: templates have many.
pub fn uses(mentions: &Mentions, names: &[&str]) -> bool {
    let has_name = |path: &Path| path.iter().any(|step| names.contains(&step.as_str()));
    mentions.iter().any(|mention| match mention {
        Mention::Import(Import { path, name }) => {
            name.is_some() && name.as_ref() != path.last() && has_name(path)
        }
        _ => mention.path().is_some_and(has_name),
    })
}
