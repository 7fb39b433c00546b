//! The format of pasted blocks: writing one, and finding those in a file.

use crate::library::names;
use crate::library::selection::{Chosen, Selection};
use crate::library::snippets::ROOT;
use crate::library::sources::Source;
use crate::library::syntax::{self, Edits};
use crate::project::Project;
use crate::system::cache;
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::Range;
use std::sync::Mutex;

const CREDITS: &str = "// Pasted from ";
/// A plain `#[rustfmt::skip]` would count as a macro, and so hide the block's names from paths.
const UNFORMATTED: &str = "#[cfg_attr(any(), rustfmt::skip)]";

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The first release's: always whole, and with a hash that ignores all white space.
    First,
    Whole,
    Trimmed,
}

fn fnv<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    pieces.into_iter().for_each(|piece| hasher.write(piece.as_bytes()));
    format!("{:016x}", hasher.finish())
}

/// FNV-1a, 64 bits, of each token and a zero byte, after any comments before it less their white
/// space. Stored blocks rely on this never changing.
pub fn hash(body: &str) -> String {
    // Most solutions of a project carry the same few blocks.
    static KNOWN: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let key = cache::key(body);
    if let Some(known) = KNOWN.lock().ok().and_then(|known| known.get(&key).cloned()) {
        return known;
    }
    let (body, mut pieces, mut end) = (body.replace("\r\n", "\n"), Vec::new(), 0);
    for range in syntax::leaves(&syntax::lex(&body).unwrap_or_default()) {
        pieces.extend(body[end..range.start].split_whitespace().chain([&body[range.clone()], "\0"]));
        end = range.end;
    }
    let hash = fnv(pieces.into_iter().chain(body[end..].split_whitespace()));
    KNOWN.lock().map(|mut known| known.insert(key, hash.clone())).ok();
    hash
}

fn body(source: &Source, code: &str) -> String {
    let Source { name, heading, .. } = source;
    let lints = if source.credit.is_some() { "warnings, clippy::all" } else { "unused" };
    let macros = if source.lends_macros { "#[macro_use]\n" } else { "" };
    let opening =
        if name == ROOT { format!("#[allow(unused)]\nuse self::{ROOT}::*;\n") } else { String::new() };
    format!("{opening}{UNFORMATTED}\n#[allow({lints})]\n{macros}mod {name} {{\n{heading}{code}\n}}\n")
}

/// The hash of a block with all of the source in it.
pub fn origin(source: &Source) -> String {
    hash(&body(source, &source.code))
}

pub fn render(Chosen { source, code }: &Chosen, form: Form) -> String {
    let (name, body) = (&source.name, body(source, code));
    let (own, origin) = (hash(&body), origin(source));
    let form = if form == Form::Trimmed { "trimmed" } else { "whole" };
    let origin = if own == origin { String::new() } else { format!(" {origin}") };
    format!("// region: {name} {form} {own}{origin}\n{body}// endregion: {name}\n")
}

pub struct Block<'a> {
    pub name: &'a str,
    pub form: Form,
    pub hash: &'a str,
    /// What `origin` gave when it was pasted.
    pub origin: &'a str,
    pub body: &'a str,
    /// From the first marker's line to the end of the second's.
    pub place: Range<usize>,
}

impl<'a> Block<'a> {
    /// A block with no body yet. A region without a hash is the user's own, and no block.
    fn opened_by(words: &[&'a str], place: Range<usize>) -> Option<Self> {
        let (name, form, hash, origin) = match *words {
            ["//", "region:", name, hash] => (name, Form::First, hash, hash),
            ["//", "region:", name, form @ ("whole" | "trimmed"), hash, ref rest @ ..] if rest.len() <= 1 => {
                (
                    name,
                    if form == "whole" { Form::Whole } else { Form::Trimmed },
                    hash,
                    *rest.first().unwrap_or(&hash),
                )
            }
            _ => return None,
        };
        let is_hash = |word: &str| word.len() == 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        (is_hash(hash) && is_hash(origin)).then_some(Self { name, form, hash, origin, body: "", place })
    }

    /// Whether it has anything that the other lacks.
    pub fn has_more_than(&self, other: &Block) -> bool {
        let mut surplus = BTreeMap::<&str, isize>::new();
        names::words(self.body).for_each(|word| *surplus.entry(word).or_default() += 1);
        names::words(other.body).for_each(|word| *surplus.entry(word).or_default() -= 1);
        surplus.values().any(|&count| count > 0)
    }

    pub fn is_edited(&self) -> bool {
        self.hash
            != if self.form == Form::First { fnv(self.body.split_whitespace()) } else { hash(self.body) }
    }
}

/// A solution, parted into its blocks and the user's own code.
pub struct Document<'a> {
    pub text: &'a str,
    pub blocks: Vec<Block<'a>>,
    pub own: String,
    /// The line that says where the blocks come from.
    credits: Option<Range<usize>>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut offset = text.len() - text.trim_start_matches('\u{feff}').len();
        let (start, mut copied) = (offset, offset);
        let mut document = Self { text, blocks: Vec::new(), own: String::new(), credits: None };
        let mut open: Option<(Block, usize)> = None;
        for (number, line) in (1..).zip(text[start..].split_inclusive('\n')) {
            let place = offset..offset + line.len();
            offset = place.end;
            if !line.trim_start().starts_with("//") {
                continue;
            }
            let words: Vec<&str> = line.split_whitespace().collect();
            // After code that is whole, a line is in no string or comment. Half-written code cannot tell.
            let is_marker = |from: usize| {
                syntax::lex(&text[from..place.start]).is_ok() || syntax::lex(&text[start..]).is_err()
            };
            match (Block::opened_by(&words, place.clone()), open.take()) {
                (Some(block), None) if is_marker(copied) => open = Some((block, number)),
                (None, None)
                    if line.starts_with(CREDITS)
                        && text[place.end..].trim_start().starts_with("// region: ")
                        && is_marker(copied) =>
                {
                    document.credits = Some(place);
                }
                (None, Some((block, _))) if words == ["//", "endregion:", block.name] => {
                    document.own += &text[copied..block.place.start];
                    copied = place.end;
                    let (body, place) = (&text[block.place.end..place.start], block.place.start..place.end);
                    document.blocks.push(Block { body, place, ..block });
                }
                (Some(_), Some(unclosed)) if is_marker(unclosed.0.place.end) => {
                    open = Some(unclosed);
                    break;
                }
                (_, still_open) => open = still_open,
            }
        }
        if let Some((Block { name, .. }, number)) = open {
            bail!("line {number}: expected a line `// endregion: {name}` to close this block, found none");
        }
        document.own += &text[copied..];
        Ok(document)
    }

    pub fn block(&self, name: &str) -> Option<&Block<'a>> {
        self.blocks.iter().find(|block| block.name == name)
    }

    /// The text with these blocks replaced, added, or with `None` removed. All else is untouched.
    pub fn with(&self, changes: &[(&str, Option<String>)]) -> String {
        let (mut edits, mut ending) = (Edits::default(), String::new());
        for (name, rendered) in changes {
            match (self.block(name), rendered.as_deref(), self.blocks.first()) {
                (Some(old), Some(new), _) => edits.replace(old.place.clone(), self.with_own_newlines(new)),
                (Some(old), None, _) => {
                    let before = &self.text[..old.place.start];
                    let gap = ["\n\n", "\n\r\n"]
                        .iter()
                        .find(|gap| before.ends_with(*gap))
                        .map_or(0, |gap| gap.len() - 1);
                    edits.replace(old.place.start - gap..old.place.end, "");
                }
                (None, Some(new), Some(first)) if new.contains(&format!("#[macro_use]\nmod {name} ")) => {
                    edits.insert(first.place.start, self.with_own_newlines(&format!("{new}\n")));
                }
                (None, Some(new), _) => ending += &format!("\n{new}"),
                (None, None, _) => {}
            }
        }
        let text = edits.apply(self.text);
        let gap = if text.ends_with('\n') || ending.is_empty() { "" } else { "\n" };
        text + &self.with_own_newlines(&format!("{gap}{ending}"))
    }

    /// The text with one line before its blocks that says where they come from, if that is known.
    pub fn with_credits(&self, project: &Project, selection: &Selection) -> String {
        let sources =
            Vec::from_iter(self.blocks.iter().filter_map(|block| Some(&selection.get(block.name)?.source)));
        let repository =
            project.repository().filter(|_| sources.iter().any(|source| source.credit.is_none()));
        let origins = Vec::from_iter(
            repository.into_iter().chain(sources.iter().filter_map(|source| source.credit.clone())),
        );
        let first = self.blocks.first().map(|first| first.place.start);
        let line =
            if origins.is_empty() { String::new() } else { format!("{CREDITS}{}\n", origins.join("; ")) };
        let mut edits = Edits::default();
        edits.replace(
            self.credits.clone().unwrap_or(first.map_or(0..0, |start| start..start)),
            self.with_own_newlines(&line),
        );
        edits.apply(self.text)
    }

    fn with_own_newlines(&self, text: &str) -> String {
        if self.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text.into() }
    }
}
