//! A solution, parted into its blocks and the user's own code.

use crate::bundle::{Owner, Selection, Source};
use crate::paste::{Block, Form, Seal, blocks};
use crate::project::{Problem, Project};
use crate::syntax::{self, Edits};
use crate::system::text;
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

const CREDITS: &str = "// Pasted from ";

pub struct Document<'a> {
    pub text: &'a str,
    pub blocks: Vec<Block<'a>>,
    /// The text with blanks for the blocks, so that its places are the text's.
    pub own: String,
    /// The line that says where the blocks come from.
    credits: Option<Range<usize>>,
}

/// The text with blanks in these places. Every line and byte stays where it was.
pub fn blanked(text: &str, places: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for place in places {
        bytes[place].iter_mut().for_each(|byte| *byte = if *byte == b'\n' { b'\n' } else { b' ' });
    }
    String::from_utf8(bytes).expect("whole characters were blanked")
}

/// The lines from `start` on that hold only a comment, each with its line feed.
fn comment_lines(text: &str, start: usize) -> impl Iterator<Item = Range<usize>> {
    memchr::memmem::find_iter(text.as_bytes(), "//").filter_map(move |slashes| {
        let before = text[start..slashes].trim_end_matches(|it: char| it.is_whitespace() && it != '\n');
        let end = || text[slashes..].find('\n').map_or(text.len(), |length| slashes + length + 1);
        (before.is_empty() || before.ends_with('\n')).then(|| start + before.len()..end())
    })
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut own_start = start;
        let mut document = Self { text, blocks: Vec::new(), own: String::new(), credits: None };
        let mut open: Option<Block> = None;
        for place in comment_lines(text, start) {
            let line = &text[place.clone()];
            let words: Vec<&str> = line.split_whitespace().collect();
            // After code that is whole, a line is in no string or comment. Half-written code cannot tell.
            let is_marker = |from: usize| {
                syntax::lex(&text[from..place.start]).is_ok() || syntax::lex(&text[start..]).is_err()
            };
            match (Block::opened_by(&words, place.clone()), open.take()) {
                (Some(block), None) if is_marker(own_start) => open = Some(block),
                (None, None)
                    if line.starts_with(CREDITS)
                        && text[place.end..].trim_start().starts_with("// region: ")
                        && is_marker(own_start) =>
                {
                    document.credits = Some(place);
                }
                (None, Some(block)) if words == ["//", "endregion:", block.name] => {
                    own_start = place.end;
                    document.blocks.push(block.closed(text, place));
                }
                (Some(_), Some(unclosed)) if is_marker(unclosed.place.end) => {
                    open = Some(unclosed);
                    break;
                }
                (_, still_open) => open = still_open,
            }
        }
        if let Some(Block { name, place, .. }) = open {
            let number = text::line_at(text, place.start);
            bail!("line {number}: expected a line `// endregion: {name}` to close this block, found none");
        }
        // The blocks that end the file are most of it, and need no blanks.
        let mut places = Vec::from_iter(document.blocks.iter().map(|block| block.place.clone()));
        let mut kept = text.trim_end();
        while let Some(last) = places.pop_if(|last| last.end >= kept.len()) {
            kept = text[..last.start].trim_end();
        }
        document.own = blanked(kept, places.into_iter().chain(std::iter::once(0..start)));
        document.own.truncate(document.own.trim_end().len());
        Ok(document)
    }

    pub fn block(&self, name: &str) -> Option<&Block<'a>> {
        self.blocks.iter().find(|block| block.name == name)
    }

    /// Whether it has an unedited block with the same first marker as this one, and so the same tokens.
    pub fn has_marker_of(&self, rendered: &str) -> bool {
        let marker =
            |text: &str| Vec::from_iter(text.lines().next().unwrap_or("").split_whitespace()).join(" ");
        let is_same = |block: &Block| marker(&self.text[block.place.clone()]) == marker(rendered);
        self.blocks.iter().any(|block| is_same(block) && !block.is_edited())
    }

    /// The text with its unedited blocks at the end, and all else on its old line. None if they are there.
    pub fn with_blocks_last(&self) -> Option<String> {
        let (edited, unedited): (Vec<&Block>, Vec<&Block>) =
            self.blocks.iter().partition(|it| it.is_edited());
        let users_end = edited.iter().map(|block| block.place.end).fold(self.own.len(), usize::max);
        let places = self.credits.iter().cloned().chain(unedited.iter().map(|block| block.place.clone()));
        let mut edits = Edits::default();
        let mut ending = String::new();
        for place in places.filter(|place| place.start < users_end) {
            edits.replace(place.clone(), "\n".repeat(self.text[place.clone()].matches('\n').count()));
            ending += &format!("\n{}", &self.text[place]);
        }
        (!ending.is_empty()).then(|| edits.apply(self.text) + &ending)
    }

    /// The text with its last blocks on a round line, so that rustc can reuse them when an edit adds a line.
    pub fn padded(&self) -> String {
        const ROUND: usize = 256;
        let start = self.blocks.iter().map(|block| block.place.start).find(|&start| start >= self.own.len());
        let (before, after) = self.text.split_at(start.unwrap_or(self.text.len()));
        [before, &"\n".repeat(ROUND - before.matches('\n').count() % ROUND), after].concat()
    }

    pub fn block_at(&self, place: usize) -> Option<&Block<'a>> {
        self.blocks.iter().find(|block| block.place.contains(&place))
    }

    /// The seals of the trimmed blocks that the user has not edited.
    pub fn seals(&self) -> impl Iterator<Item = Seal<'a>> {
        self.blocks.iter().filter_map(|block| match block.form {
            Form::Trimmed(seal) => seal.filter(|_| !block.is_edited()),
            _ => None,
        })
    }

    /// A hash of the user's own tokens alone.
    pub fn own_hash(&self) -> String {
        blocks::fnv(
            syntax::leaves(&syntax::lex(&self.own).unwrap_or_default()).into_iter().map(|it| &self.own[it]),
        )
    }

    /// The hash that a seal records: of the judge, the user's code less its comments, and each block.
    pub fn code_hash(&self, problem: &Problem) -> String {
        let own = self.own.replace("\r\n", "\n");
        let leaves = syntax::lex(&own).map_or(vec![0..own.len(); 1], |tokens| syntax::leaves(&tokens));
        let is_sign = |place: usize| own.as_bytes().get(place).is_some_and(|byte| b"&|<>=.-".contains(byte));
        let terms = [&problem.settings.judge].into_iter().chain(&problem.editions);
        let mut pieces = Vec::from_iter(terms.map(String::as_str));
        if problem.is_interactive {
            pieces.push("interactive");
        }
        for leaf in leaves.into_iter().filter(|leaf| !leaf.is_empty()) {
            // `&&` is not `& &`.
            let is_joined = is_sign(leaf.end - 1) && is_sign(leaf.end);
            pieces.extend([&own[leaf], if is_joined { "" } else { "\0" }]);
        }
        let hashes = Vec::from_iter(self.blocks.iter().map(|block| blocks::hash(block.body)));
        blocks::fnv(pieces.into_iter().chain(hashes.iter().map(String::as_str)))
    }

    /// Whether some block was trimmed for other code than the file has now.
    pub fn is_unproved(&self, problem: &Problem) -> bool {
        self.seals().next().is_some_and(|_| {
            let code = self.code_hash(problem);
            self.seals()
                .any(|seal| seal.code != code || !problem.editions.iter().any(|it| it == seal.edition))
        })
    }

    /// The text with these blocks replaced, added, or with `None` removed. All else is untouched.
    pub fn with(&self, changes: &[(&str, Option<String>)]) -> String {
        let mut edits = Edits::default();
        let mut ending = String::new();
        for (name, rendered) in changes {
            match (self.block(name), rendered.as_deref(), self.blocks.first()) {
                (Some(old), Some(new), _) => edits.replace(old.place.clone(), self.with_own_newlines(new)),
                (Some(old), None, _) => {
                    let before = &self.text[..old.place.start];
                    let gap = ["\n\n", "\n\r\n"].iter().find(|gap| before.ends_with(*gap));
                    edits.replace(old.place.start - gap.map_or(0, |gap| gap.len() - 1)..old.place.end, "");
                }
                (None, Some(new), Some(first)) if new.contains(&format!("#[macro_use]\nmod {name} ")) => {
                    edits.insert(first.place.start, self.with_own_newlines(&format!("{new}\n")));
                }
                (None, Some(new), _) => ending += &format!("\n{new}"),
                (None, None, _) => {}
            }
        }
        // The credits would be lost among the user's comments once no block followed them.
        edits.replace(self.credits.clone().filter(|_| !changes.is_empty()).unwrap_or_default(), "");
        let text = edits.apply(self.text);
        let gap = if text.ends_with('\n') || ending.is_empty() { "" } else { "\n" };
        text + &self.with_own_newlines(&format!("{gap}{ending}"))
    }

    /// The text with one line before its blocks that says where they come from.
    pub fn with_credits(&self, project: &Project, selection: &Selection) -> String {
        let sources =
            Vec::from_iter(self.blocks.iter().filter_map(|block| Some(&selection.get(block.name)?.source)));
        let local = sources.iter().filter(|source| source.owner != Owner::Crate);
        let place = |source: &&Arc<Source>| {
            String::from(if source.owner == Owner::Library { "my own library" } else { "chhapak's snippets" })
        };
        let places =
            BTreeSet::from_iter(local.map(|source| project.repository().unwrap_or_else(|| place(source))));
        let crates = sources.iter().filter_map(|source| source.credit.clone());
        let origins = Vec::from_iter(places.into_iter().chain(crates));
        let first = self.blocks.iter().find(|block| !block.is_edited()).or(self.blocks.first());
        let first = first.map(|block| block.place.start);
        let line =
            if origins.is_empty() { String::new() } else { format!("{CREDITS}{}\n", origins.join("; ")) };
        let mut edits = Edits::default();
        edits.replace(
            self.credits.clone().unwrap_or(first.map_or(0..0, |start| start..start)),
            self.with_own_newlines(&line),
        );
        edits.apply(self.text)
    }

    pub fn with_own_newlines(&self, text: &str) -> String {
        if memchr::memmem::find(self.text.as_bytes(), b"\r\n").is_some() {
            text.replace('\n', "\r\n")
        } else {
            text.into()
        }
    }
}
