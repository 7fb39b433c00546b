//! Drops from blocks all that one solution does not need.
//!
//! Names say what it may need. The compiler, which knows types, narrows that: its lints tell what
//! is unused, and its debug information which `impl`s never run. Each try has the dropped pieces
//! blanked out, so that places stay the same. If a try fails, the pieces that its errors name come
//! back. The result must compile to the very functions that the whole file does.

use crate::build::compile::Examiner;
use crate::build::rustc::{self, Messages};
use crate::library::names::{self, Mentions};
use crate::library::outline::{Header, Outline, Piece, Role};
use crate::library::reach::{self, Ban, Extent, Id, Rules};
use crate::library::selection::{self, Chosen};
use crate::library::snippets::ROOT;
use crate::library::{conditions, syntax};
use crate::paste::blocks::{self, Document, Form};
use crate::paste::probe::{self, Functions};
use crate::paste::refresh::Survey;
use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::Diagnostic;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

const MOST_TRIES: usize = 16;

/// Trims the named blocks of `text`, in which they are whole. If it does not compile, only names
/// decide, and its errors are returned too.
pub fn trim(
    survey: &Survey,
    examiner: &Examiner,
    text: &str,
    names: &BTreeSet<String>,
) -> Result<(String, Messages)> {
    if names.is_empty() {
        return Ok((text.into(), Messages::default()));
    }
    let chosen: Vec<&Chosen> = names.iter().map(|name| &survey.selection[name]).collect();
    let outlines = chosen
        .iter()
        .map(|chosen| Outline::of(&chosen.source.name, &chosen.code))
        .collect::<Result<Vec<_>>>()?;
    // An editor may have changed their indentation, and places must be those of the outlines.
    let fresh = Vec::from_iter(
        chosen.iter().map(|chosen| (chosen.source.name.as_str(), Some(blocks::render(chosen, Form::Whole)))),
    );
    let plain = Document::parse(text)?.with(&fresh).trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut trimmer = Trimmer::new(&plain, &chosen, outlines.iter().collect(), &examiner.options()?)?;
    let (messages, whole) = probe::compile(examiner, &plain, true)?;
    let live =
        if messages.succeeded() { trimmer.narrow(examiner, &messages, &whole)? } else { trimmer.reach() };

    let mut changes = Vec::new();
    for (block, Chosen { source, code }) in chosen.iter().enumerate() {
        let code = selection::without(code, reach::left_out(block, &outlines[block], &live))?;
        let rendered = live
            .contains(&(block, 0))
            .then(|| blocks::render(&Chosen { source: source.clone(), code }, Form::Trimmed));
        changes.push((source.name.as_str(), rendered));
    }
    Ok((Document::parse(text)?.with(&changes), messages))
}

struct Trimmer<'a> {
    text: &'a str,
    outlines: Vec<&'a Outline>,
    /// Where each block's code starts in the text.
    starts: Vec<usize>,
    rules: Rules,
    /// Pieces that an error brought back, or that other systems may need.
    pinned: HashSet<Id>,
}

impl<'a> Trimmer<'a> {
    fn new(
        text: &'a str,
        chosen: &[&Chosen],
        outlines: Vec<&'a Outline>,
        options: &[String],
    ) -> Result<Self> {
        let document = Document::parse(text)?;
        let start = |chosen: &&Chosen| {
            let place = document.block(&chosen.source.name)?.place.clone();
            Some(place.start + text[place].rfind(&chosen.code)?)
        };
        let starts = chosen
            .iter()
            .map(start)
            .collect::<Option<_>>()
            .context("a block to trim is not as it was pasted")?;
        let is_set = |option: &str| Some(options.iter().any(|set| set == option));
        let tokens = syntax::lex(&document.own).unwrap_or_default();
        let mut rules = Rules { extents: vec![Extent::Pieces; chosen.len()], ..Rules::default() };
        rules.mentions = names::mentions(&tokens);
        for range in conditions::hidden(&tokens, &is_set) {
            rules.hidden.extend(names::mentions(&syntax::lex(&document.own[range])?));
        }
        rules.asked.extend(chosen.iter().position(|chosen| chosen.source.name == ROOT));
        // A block that stays as it is must compile in full, used or not.
        for block in document
            .blocks
            .iter()
            .filter(|block| chosen.iter().all(|chosen| chosen.source.name != block.name))
        {
            rules.hidden.extend(names::mentions(&syntax::lex(block.body)?));
        }
        rules.mentions.extend(rules.hidden.iter().cloned());
        let mut trimmer = Self { text, outlines, starts, rules, pinned: HashSet::new() };
        for (block, chosen) in chosen.iter().enumerate() {
            trimmer.note_hidden(block, &chosen.code, &is_set)?;
        }
        Ok(trimmer)
    }

    /// Finds the code that this compiler will not see, and so will not speak for.
    fn note_hidden(&mut self, block: usize, code: &str, is_set: conditions::Options) -> Result<()> {
        let (hidden, outline) = (conditions::hidden(&syntax::lex(code)?, is_set), self.outlines[block]);
        for (index, piece) in outline.pieces.iter().enumerate() {
            let has_pieces = outline.pieces.get(index + 1).is_some_and(|next| next.parent == Some(index));
            let mut mentions = Mentions::new();
            for range in
                hidden.iter().filter(|range| range.start < piece.range.end && piece.range.start < range.end)
            {
                if range.start <= piece.range.start {
                    mentions.extend(piece.mentions.iter().cloned());
                    self.pinned.insert((block, index));
                } else if !has_pieces {
                    mentions.extend(names::mentions(&syntax::lex(&code[range.clone()])?));
                }
            }
            // Hidden code may call the methods of a trait that its module imports.
            let calls = |mention: &String| {
                mention.strip_prefix('.').is_some_and(|name| {
                    [".", "::"].iter().any(|sign| code.contains(&format!("{sign}{name}(")))
                })
            };
            if mentions.iter().any(calls) {
                let is_import = |other: &Piece| matches!(other.role, Role::Import { .. } | Role::Glob { .. });
                let module = outline.module_of(index);
                let imports = (0..outline.pieces.len())
                    .filter(|&other| is_import(&outline.pieces[other]) && outline.module_of(other) == module);
                self.pinned.extend(imports.map(|other| (block, other)));
            }
            self.rules.hidden_in.insert((block, index), mentions);
        }
        Ok(())
    }

    fn reach(&self) -> HashSet<Id> {
        reach::reach(&self.outlines, &self.rules)
    }

    /// Each piece with its bytes in the text.
    fn pieces(&self) -> Vec<(Id, &'a Piece, Range<usize>)> {
        let of_block = |(block, outline): (usize, &&'a Outline)| {
            let start = self.starts[block];
            outline.pieces.iter().enumerate().map(move |(index, piece)| {
                ((block, index), piece, start + piece.range.start..start + piece.range.end)
            })
        };
        self.outlines.iter().enumerate().flat_map(of_block).collect()
    }

    fn blanked(&self, live: &HashSet<Id>) -> String {
        let mut bytes = self.text.as_bytes().to_vec();
        for (block, outline) in self.outlines.iter().enumerate() {
            for range in reach::left_out(block, outline, live) {
                bytes[self.starts[block]..][range]
                    .iter_mut()
                    .filter(|byte| **byte != b'\n')
                    .for_each(|byte| *byte = b' ');
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn narrow(&mut self, examiner: &Examiner, messages: &Messages, whole: &Functions) -> Result<HashSet<Id>> {
        self.ban_what_never_runs(whole);
        self.ban_unused(messages);
        let mut has_compiled = false;
        for _ in 0..MOST_TRIES {
            // Listing the functions costs more, so it waits until a try may be the last.
            let (live, lists) = (self.reach(), has_compiled);
            let (messages, functions) = probe::compile(examiner, &self.blanked(&live), lists)?;
            if messages.succeeded() && (!lists || functions == *whole) {
                self.ban_unused(&messages);
                has_compiled = true;
                if lists && self.reach() == live {
                    return Ok(live);
                }
            } else if !self.restore(&messages.errors, &live) && !self.lift_bans() {
                break;
            }
        }
        bail!("cannot trim it and be sure that it does the same")
    }

    fn ban_what_never_runs(&mut self, functions: &Functions) {
        let breaks: Vec<usize> = self.text.match_indices('\n').map(|(place, _)| place).collect();
        let line = |place: usize| 1 + breaks.partition_point(|&end| end < place);
        let run_names =
            HashSet::<&str>::from_iter(functions.iter().filter_map(|(_, name)| names::words(name).next()));
        let pieces = self.pieces();
        let has_run = |range: &Range<usize>| {
            functions
                .range((line(range.start), String::new())..(line(range.end) + 1, String::new()))
                .next()
                .is_some()
        };
        // What a macro makes may have only the macro's own lines. Then any of its calls may have run.
        let (mut unclaimed, run) =
            (Mentions::new(), Vec::from_iter(pieces.iter().filter(|(.., range)| has_run(range))));
        unclaimed.extend(
            run.iter().filter(|it| matches!(it.1.role, Role::Macro)).flat_map(|it| it.1.names.clone()),
        );
        unclaimed.retain(|name| {
            !run.iter().any(|it| matches!(it.1.role, Role::Expansion(_)) && it.1.mentions.contains(name))
        });
        for (id, piece, range) in pieces.iter().cloned() {
            let has_run = has_run(&range)
                || matches!(piece.role, Role::Expansion(_)) && !piece.mentions.is_disjoint(&unclaimed);
            let owner = piece.parent.map(|parent| &self.outlines[id.0].pieces[parent].role);
            let code = &self.text[range];
            let is_idle = match (&piece.role, owner) {
                (Role::Member { .. }, Some(Role::Impl(header))) if header.of_trait.is_some() => false,
                (Role::Member { is_function: true }, Some(Role::Trait)) => {
                    !run_names.contains(piece.names[0].as_str())
                }
                (Role::Named { is_function } | Role::Member { is_function }, _) => *is_function,
                (Role::Impl(header), _) => {
                    header.of_trait.is_some() && code.contains("fn ") && !code.contains("\tconst ")
                }
                (Role::Expansion(_), _) => piece.names.is_empty(),
                _ => false,
            };
            if has_run
                && matches!(
                    piece.role,
                    Role::Named { is_function: true } | Role::Member { is_function: true }
                )
            {
                self.rules.run.insert(id);
                self.rules.forced.push(id);
            } else if !has_run
                && is_idle
                && !piece.role.headers().iter().any(|header| header.words.contains("Drop"))
            {
                self.ban(id, Ban::NeverRun);
            }
        }
    }

    fn ban(&mut self, id: Id, ban: Ban) {
        if !self.pinned.contains(&id) {
            self.rules.bans.insert(id, ban);
        }
    }

    fn ban_unused(&mut self, messages: &Messages) {
        let places = probe::unused(messages);
        for (id, piece, _) in self.pieces() {
            let is_named = !piece.names.is_empty()
                && !matches!(piece.role, Role::Module | Role::Expansion(_) | Role::SelfActing)
                || matches!(piece.role, Role::Glob { .. });
            if is_named && places.iter().any(|place| place.contains(&(self.starts[id.0] + piece.name_start)))
            {
                self.ban(id, Ban::Unused);
            }
        }
    }

    /// Brings back the dropped pieces that the errors point to, the likeliest only. False if none do.
    fn restore(&mut self, errors: &[Diagnostic], live: &HashSet<Id>) -> bool {
        let dropped = Vec::from_iter(
            self.pieces()
                .into_iter()
                .filter(|(id, ..)| !live.contains(id) && !self.rules.forced.contains(id)),
        );
        let mut restored = HashSet::new();
        for error in errors {
            let quoted = |text: &str| {
                BTreeSet::from_iter(rustc::quoted(text).flat_map(names::words).map(String::from))
            };
            let (said, told) = (quoted(&error.message), quoted(error.rendered.as_deref().unwrap_or("")));
            let said = if said.is_empty() { &told } else { &said };
            let last_words =
                Vec::from_iter(rustc::quoted(&error.message).filter_map(|path| names::words(path).last()));
            let likelihood = |(id, piece, _): &&(Id, &Piece, Range<usize>)| {
                let of_header = |header: &Header| {
                    let has_trait = header.of_trait.as_ref().is_some_and(|name| told.contains(name));
                    let has_type = header
                        .words
                        .iter()
                        .chain(&header.alternatives)
                        .any(|word| Some(word) != header.of_trait.as_ref() && said.contains(word));
                    2 * usize::from(has_trait) + usize::from(has_type)
                };
                let is_named = piece.names.iter().any(|name| last_words.contains(&name.as_str()));
                let likelihood = piece
                    .role
                    .headers()
                    .iter()
                    .map(of_header)
                    .chain([8 * usize::from(is_named)])
                    .max()
                    .unwrap_or(0);
                // One that was banned is likelier than one that nothing mentions.
                if likelihood > 0 && self.rules.bans.contains_key(id) { likelihood + 4 } else { likelihood }
            };
            let best = dropped.iter().map(|piece| likelihood(&piece)).max().filter(|&best| best > 0);
            restored
                .extend(dropped.iter().filter(|piece| Some(likelihood(piece)) == best).map(|(id, ..)| *id));
        }

        for &id in &restored {
            if self.rules.bans.remove(&id).is_none() {
                self.rules.forced.push(id);
            }
            self.pinned.insert(id);
        }
        !restored.is_empty()
    }

    /// Gives up cutting rows out of macro calls, then the bans on what never runs, then all others.
    /// False if nothing was left to give up.
    fn lift_bans(&mut self) -> bool {
        if !std::mem::replace(&mut self.rules.keeps_rows, true) {
            return true;
        }
        let kind = if self.rules.bans.values().any(|ban| *ban == Ban::NeverRun) {
            Ban::NeverRun
        } else {
            Ban::Unused
        };
        let lifted = Vec::from_iter(self.rules.bans.extract_if(|_, ban| *ban == kind).map(|(id, _)| id));
        self.pinned.extend(lifted.iter().filter(|_| kind == Ban::Unused));
        !lifted.is_empty()
    }
}
