//! The format of one pasted block: its markers and its hashes.

use crate::bundle::{Chosen, Owner, ROOT, Selection, Source};
use crate::syntax::{self, Path, Token};
use crate::system::Memo;
use anyhow::Result;
use std::hash::Hasher;
use std::ops::Range;

/// A plain `#[rustfmt::skip]` would count as a macro, and so hide the block's names from paths.
const UNFORMATTED: &str = "#[cfg_attr(any(), rustfmt::skip)]";
/// Cargo lets no lint stop a dependency, and some deny by default under a newer edition.
const CRATE_LINTS: &str = "warnings, clippy::all, future_incompatible, rust_2024_compatibility";

/// The lines that may come between a block's first marker and its body. No hash covers them.
pub const ASIDE: &str = r#"#[cfg(not(feature = "editor"))]"#;
pub const STAND_IN: &str = "#[cfg(feature = \"editor\")]\n#[allow(unused)]\nuse ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form<'a> {
    /// Version 1: always whole, and with a hash that ignores all white space.
    First,
    Whole,
    /// Version 2 has no seal.
    Trimmed(Option<Seal<'a>>),
}

/// What a trimmed block was proved with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seal<'a> {
    pub edition: &'a str,
    /// The hash of all the other code in the file.
    pub code: &'a str,
}

pub fn fnv<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    pieces.into_iter().for_each(|piece| hasher.write(piece.as_bytes()));
    format!("{:016x}", hasher.finish())
}

/// FNV-1a, 64 bits, of each token and a zero byte, after any comments before it less their white
/// space. Stored blocks rely on this never changing.
pub fn hash(body: &str) -> String {
    // Most solutions of a project carry the same few blocks.
    static KNOWN: Memo<String> = Memo::new();
    KNOWN.get(body, || Ok(hash_anew(body))).unwrap_or_default()
}

fn hash_anew(body: &str) -> String {
    let body = body.replace("\r\n", "\n");
    let mut pieces = Vec::new();
    let mut end = 0;
    for range in syntax::leaves(&syntax::lex(&body).unwrap_or_default()) {
        pieces.extend(body[end..range.start].split_whitespace().chain([&body[range.clone()], "\0"]));
        end = range.end;
    }
    fnv(pieces.into_iter().chain(body[end..].split_whitespace()))
}

/// All between the markers of a block that has this code.
pub fn body(source: &Source, code: &str) -> String {
    body_under(&source.heading, source, code)
}

pub fn body_under(heading: &str, source: &Source, code: &str) -> String {
    let name = &source.name;
    let lints = match (source.owner, &source.editions) {
        (Owner::Crate, _) => CRATE_LINTS,
        (_, Some([edition, _])) if edition.as_str() < "2024" => "unused, rust_2024_compatibility",
        _ => "unused",
    };
    let macros = if source.lends_macros { "#[macro_use]\n" } else { "" };
    let opening =
        if name == ROOT { format!("#[allow(unused)]\nuse self::{ROOT}::*;\n") } else { String::new() };
    format!("{opening}{UNFORMATTED}\n#[allow({lints})]\n{macros}mod {name} {{\n{heading}{code}\n}}\n")
}

/// The hash of a block with all of the source in it.
pub fn origin(source: &Source) -> String {
    hash(&body(source, &source.code[..source.own_length]))
}

/// One hash for all the sources, as a trimmed block's marker has it.
pub fn joint_origin(selection: &Selection) -> String {
    let origins = Vec::from_iter(selection.values().map(|chosen| origin(&chosen.source)));
    fnv(origins.iter().map(String::as_str))
}

/// The path of each module in a block's body.
pub fn modules(body: &str) -> Result<Vec<Path>> {
    fn add(tokens: &[Token], outer: &[String], paths: &mut Vec<Path>) {
        for [keyword, name, body] in tokens.array_windows() {
            if keyword.text == "mod" {
                let path = [outer, &[name.name().into()]].concat();
                add(&body.inside, &path, paths);
                paths.push(path);
            }
        }
    }
    static KNOWN: Memo<Vec<Path>> = Memo::new();
    KNOWN.get(body, || {
        let mut paths = Vec::new();
        add(&syntax::lex_draft(body)?, &["crate".into()], &mut paths);
        Ok(paths)
    })
}

pub fn whole(Chosen { source, code }: &Chosen) -> String {
    let body = body(source, code);
    let origin = origin(source);
    let words = if hash(&body) == origin { "" } else { &format!(" {origin}") };
    marked(&source.name, "whole", words, &body)
}

/// `origin` stands for all the sources of the file that was trimmed.
pub fn trimmed(name: &str, body: &str, origin: &str, Seal { edition, code }: Seal) -> String {
    marked(name, "trimmed", &format!(" {origin} {edition} {code}"), body)
}

fn marked(name: &str, form: &str, last_words: &str, body: &str) -> String {
    format!("// region: {name} {form} {}{last_words}\n{body}// endregion: {name}\n", hash(body))
}

pub struct Block<'a> {
    pub name: &'a str,
    pub form: Form<'a>,
    pub hash: &'a str,
    /// The hash of what it was made from.
    pub origin: &'a str,
    /// Where the lines for the editor stand, or would.
    pub preface: Range<usize>,
    pub body: &'a str,
    /// From the first marker's line to the end of the second's.
    pub place: Range<usize>,
}

impl<'a> Block<'a> {
    /// A block with no body yet. A region without a hash is the user's own, and no block.
    pub fn opened_by(words: &[&'a str], place: Range<usize>) -> Option<Self> {
        let ["//", "region:", name, ref rest @ ..] = *words else { return None };
        let (form, hash, origin) = match *rest {
            [hash] => (Form::First, hash, hash),
            ["whole", hash] => (Form::Whole, hash, hash),
            ["whole", hash, origin] => (Form::Whole, hash, origin),
            ["trimmed", hash] => (Form::Trimmed(None), hash, hash),
            ["trimmed", hash, origin] => (Form::Trimmed(None), hash, origin),
            ["trimmed", hash, origin, edition, code] => {
                (Form::Trimmed(Some(Seal { edition, code })), hash, origin)
            }
            _ => return None,
        };
        let is_hash = |word: &str| word.len() == 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        let preface = place.end..place.end;
        let block = Self { name, form, hash, origin, preface, body: "", place };
        (is_hash(hash) && is_hash(origin)).then_some(block)
    }

    /// The block with all up to its second marker, which stands at `closing` in the text.
    pub fn closed(self, text: &'a str, closing: Range<usize>) -> Self {
        let inside = &text[self.place.end..closing.start];
        let head = inside.split_inclusive('\n').take(4).position(|line| line.trim() == ASIDE);
        let length =
            inside.split_inclusive('\n').take(head.map_or(0, |last| last + 1)).map(str::len).sum::<usize>();
        let preface = self.place.end..self.place.end + length;
        Self { preface, body: &inside[length..], place: self.place.start..closing.end, ..self }
    }

    pub fn is_trimmed(&self) -> bool {
        matches!(self.form, Form::Trimmed(_))
    }

    pub fn is_edited(&self) -> bool {
        self.hash
            != if self.form == Form::First { fnv(self.body.split_whitespace()) } else { hash(self.body) }
    }
}
