//! Makes code work from inside a block: paths to crates lead to their blocks, and a crate's own
//! paths, macros and attributes no longer take it for the root.

use crate::library::syntax::{self, Edits, Token, at};
use anyhow::Result;
use std::collections::BTreeMap;

/// Where a crate's exported macros go. At the root they would clash with the solution's imports.
const MACROS: &str = "exported_macros";
const NOT_PASTED: [&str; 9] =
    ["no_std", "feature", "recursion_limit", "crate_type", "crate_name", "doc", "warn", "deny", "forbid"];
/// After these a `::` starts a path, where after another word it continues one.
const KEYWORDS: [&str; 17] = [
    "use", "impl", "for", "as", "in", "dyn", "mut", "const", "where", "return", "if", "else", "match",
    "while", "let", "break", "pub",
];
const IN_ALLOC: [&str; 15] = [
    "alloc",
    "borrow",
    "boxed",
    "collections",
    "ffi",
    "fmt",
    "format",
    "rc",
    "slice",
    "str",
    "string",
    "sync",
    "task",
    "vec",
    "{",
];

#[derive(Clone, Default)]
pub struct Surroundings {
    /// The block of each crate that the code may name. A procedural macro's has none.
    pub crates: BTreeMap<String, Option<String>>,
    /// The block of each macro that those crates export.
    pub macros: BTreeMap<String, String>,
}

/// For a snippet, which keeps its place under the root.
pub fn snippet(code: &str, surroundings: &Surroundings) -> Result<String> {
    let mut mover = Mover {
        code,
        own: None,
        edition: "2021",
        surroundings: surroundings.clone(),
        names_for_std: Vec::new(),
        edits: Edits::default(),
    };
    mover.surroundings.macros.clear();
    mover.visit(&syntax::lex(code)?, false, false);
    Ok(mover.edits.apply(code))
}

/// For a whole crate, which becomes the block `name`.
pub fn whole_crate(code: &str, name: &str, edition: &str, surroundings: &Surroundings) -> Result<String> {
    let (tokens, mut surroundings) = (syntax::lex(code)?, surroundings.clone());
    surroundings
        .macros
        .extend(exported_macros(&tokens).into_iter().map(|(_, exported)| (exported.into(), name.into())));
    let mut mover = Mover {
        code,
        own: Some(name),
        edition,
        surroundings,
        names_for_std: Vec::new(),
        edits: Edits::default(),
    };
    for index in (0..tokens.len()).filter(|&index| {
        [at(&tokens, index), at(&tokens, index + 1), at(&tokens, index + 3)] == ["extern", "crate", "as"]
    }) {
        let (original, alias) = (at(&tokens, index + 2), at(&tokens, index + 4));
        mover.names_for_std.extend(["std", "core", "alloc"].contains(&original).then_some(alias));
        let block = if original == "self" {
            Some(Some(name.into()))
        } else {
            mover.surroundings.crates.get(original).cloned()
        };
        mover.surroundings.crates.extend(block.map(|block| (alias.into(), block)));
    }
    mover.visit(&tokens, false, false);
    syntax::tidy(&gather_macros(&mover.edits.apply(code))?)
}

/// Each macro marked `#[macro_export]`: its tokens, from its attributes to its body, and its name.
pub fn exported_macros<'a, 'b>(tokens: &'b [Token<'a>]) -> Vec<(&'b [Token<'a>], &'a str)> {
    let mut found = Vec::new();
    for item in tokens.split_inclusive(|token| token.text == ";" || token.text.starts_with('{')) {
        let start = (0..item.len())
            .find(|&index| at(item, index + 1) != "!" && syntax::attribute(item, index).is_some());
        let is_exported = item.iter().any(|token| at(&token.inside, 0) == "macro_export");
        match item {
            [.., keyword, _, name, _] | [.., keyword, _, name, _, _]
                if keyword.text == "macro_rules" && is_exported =>
            {
                found.push((&item[start.unwrap_or(0)..], name.text))
            }
            [.., keyword, _, body] if keyword.text == "mod" => found.extend(exported_macros(&body.inside)),
            _ => {}
        }
    }
    found
}

fn gather_macros(code: &str) -> Result<String> {
    let (tokens, mut edits, mut gathered) = (syntax::lex(code)?, Edits::default(), String::new());
    for (item, name) in exported_macros(&tokens) {
        let (attributes, definition) =
            item.split_at(item.iter().position(|token| token.text == "macro_rules").unwrap_or(0));
        let is_kept = |pair: &&[Token]| pair.len() == 2 && at(&pair[1].inside, 0) != "macro_export";
        let kept = String::from_iter(
            attributes.chunks(2).filter(is_kept).map(|pair| format!("#{}\n", pair[1].text)),
        );
        let (start, end) = (definition[0].range.start, item[item.len() - 1].range.end);
        gathered += &format!("{kept}{}\n{kept}pub(crate) use {name};\n", &code[start..end]);
        edits.remove(code, item[0].range.start..end);
    }
    if !gathered.is_empty() {
        let inner_attributes =
            tokens.chunks_exact(3).take_while(|three| [three[0].text, three[1].text] == ["#", "!"]);
        let place = inner_attributes.last().map_or(0, |last| last[2].range.end);
        edits.insert(
            place,
            format!("\n#[macro_use]\nmod {MACROS} {{\n{gathered}}}\npub(crate) use self::{MACROS}::*;\n"),
        );
    }
    Ok(edits.apply(code))
}

struct Mover<'a> {
    code: &'a str,
    own: Option<&'a str>,
    edition: &'a str,
    surroundings: Surroundings,
    names_for_std: Vec<&'a str>,
    edits: Edits,
}

impl Mover<'_> {
    /// In a list such as `a::{b::C}`, no word starts a path. A macro may insist on its attributes.
    fn visit(&mut self, tokens: &[Token], is_list: bool, in_macro: bool) {
        for (index, token) in tokens.iter().enumerate() {
            let before = |steps: usize| at(tokens, index.wrapping_sub(steps));
            if let Some((range, body)) = syntax::attribute(tokens, index)
                && self.own.is_some()
                && !in_macro
                && (NOT_PASTED.contains(&at(body, 0))
                    || at(body, 0) == "macro_use" && at(tokens, index + 2) == "extern")
            {
                self.edits.remove(self.code, range);
            }
            if token.text == "gen" && self.edition < "2024" && self.own.is_some() {
                self.edits.replace(token.range.clone(), "r#gen");
            }
            if token.text == "use" || [token.text, at(tokens, index + 1)] == ["extern", "crate"] {
                self.import(tokens, index);
            }
            let is_rooted = before(1) == "::"
                && !tokens.get(index.wrapping_sub(2)).is_some_and(|earlier| {
                    earlier.is_word() && !KEYWORDS.contains(&earlier.text)
                        || earlier.text == ">" && !["-", "="].contains(&before(3))
                });
            if token.is_word() && !is_list && (is_rooted || !["::", "."].contains(&before(1))) {
                self.path(tokens, index, is_rooted);
            }
            self.visit(
                &token.inside,
                token.text.starts_with('{') && (is_list || before(1) == "::"),
                in_macro || before(1) == "!" || before(2) == "!",
            );
        }
    }

    /// Redirects the path whose first word is at `index`.
    fn path(&mut self, tokens: &[Token], index: usize, is_rooted: bool) {
        let (word, previous, next) =
            (tokens[index].text, at(tokens, index.wrapping_sub(1)), at(tokens, index + 1));
        let is_path =
            (next == "::" || previous == "use" || is_rooted) && (previous != "$" || word == "crate");
        let is_call = next == "!" && tokens.get(index + 2).is_some_and(Token::is_group) && previous != "$";
        let block = self.surroundings.crates.get(word).cloned().flatten();
        let moved = match (word, block, self.own) {
            ("crate", _, Some(own)) if is_path => format!("crate::{own}"),
            (_, Some(block), _) if is_path => format!("crate::{block}"),
            ("alloc", _, Some(_)) if is_path && self.code.contains("extern crate alloc") => {
                if !IN_ALLOC
                    .iter()
                    .any(|name| at(tokens, index + 2) == *name || at(tokens, index + 2).starts_with('{'))
                {
                    return;
                }
                "std".into()
            }
            ("self" | "super" | "std" | "core", ..) => return,
            _ if is_path && self.names_for_std.contains(&word) => "std".into(),
            (_, _, Some(own)) if self.edition == "2015" && (is_rooted || previous == "use") => {
                format!("crate::{own}::{word}")
            }
            // By path, a macro is found wherever the code that calls it ends up.
            _ => match self
                .surroundings
                .macros
                .get(word)
                .filter(|_| is_call && self.defines_at_most_once(word))
            {
                Some(block) => format!("crate::{block}::{word}"),
                None => return,
            },
        };
        self.edits
            .replace(tokens[index - usize::from(is_rooted)].range.start..tokens[index].range.end, moved);
    }

    fn defines_at_most_once(&self, name: &str) -> bool {
        self.code.matches(&format!("macro_rules! {name} ")).count() <= 1
    }

    /// Mends the `use` or `extern crate` whose keyword is at `index`.
    fn import(&mut self, tokens: &[Token], index: usize) {
        let Some(length) = tokens[index..].iter().position(|token| token.text == ";") else { return };
        let (item, is_use) = (&tokens[index..=index + length], tokens[index].text == "use");
        let is_public = at(tokens, index.wrapping_sub(1)) == "pub";
        let first = item[1..].iter().find(|token| token.is_word() && (is_use || token.text != "crate"));
        let Some(first) = first else { return };
        match self
            .surroundings
            .crates
            .get(first.text)
            .cloned()
            .or(self.own.filter(|_| first.text == "self" && !is_use).map(|own| Some(own.into())))
        {
            Some(None) if self.own.is_some() => {
                let ends_item = |token: &Token| token.text == ";" || token.text.starts_with('{');
                let mut start = tokens[..index].iter().rposition(ends_item).map_or(0, |last| last + 1);
                while [at(tokens, start), at(tokens, start + 1)] == ["#", "!"] {
                    start += 3;
                }
                return self.edits.remove(self.code, tokens[start].range.start..item[length].range.end);
            }
            Some(Some(block)) if !is_use || length == 2 => {
                let range = item[0].range.start..item[length].range.start;
                self.edits.replace(range, format!("use crate::{block} as {}", item[length - 1].text));
            }
            _ => {}
        }
        // A macro that is not exported may be visible only within the crate, and so is a block.
        let mut is_private =
            self.surroundings.crates.contains_key(first.text) && (!is_use || at(item, 2) != "::");
        syntax::walk(item, &mut |list, index| {
            is_private |= self.surroundings.macros.contains_key(list[index].text)
        });
        if is_public && is_private {
            self.edits.insert(tokens[index - 1].range.end, "(crate)");
        }
    }
}
