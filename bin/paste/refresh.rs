//! Works out what a solution's blocks should be, and the text that has them.

use crate::build::compile::{Examiner, Refused};
use crate::build::rustc;
use crate::library::names;
use crate::library::selection::{self, Demand, Selection};
use crate::library::snippets::ROOT;
use crate::library::sources::Library;
use crate::library::syntax;
use crate::paste::blocks::{self, Block, Document, Form};
use crate::paste::{hints, trim};
use crate::project::problem::Problem;
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Fresh,
    Missing,
    /// It is as its source was, but the solution may need more of that.
    Short,
    /// Its source has changed.
    Stale,
    Edited,
    /// A tie, or a part of what a block needs, that trimming left out.
    Spared,
}

/// A solution beside the blocks that it would have if all were whole and fresh.
pub struct Survey<'a> {
    pub library: &'a Library<'a>,
    pub document: Document<'a>,
    pub selection: Selection,
    pub states: BTreeMap<String, State>,
    asked: BTreeSet<String>,
}

fn functions_in(code: &str) -> impl Iterator<Item = String> {
    code.split("fn ").skip(1).filter_map(|rest| Some(format!(".{}", names::words(rest).next()?)))
}

impl<'a> Survey<'a> {
    pub fn of(library: &'a Library<'a>, text: &'a str, asked: &[String]) -> Result<Self> {
        syntax::forget_sources();
        let document = Document::parse(text)?;
        // Half-written code may have no tokens to read; its blocks can be refreshed all the same.
        let tokens = syntax::lex(&document.own).unwrap_or_default();
        let (mut requests, own_mentions) = (names::requests(&tokens, &["crate"]), names::mentions(&tokens));
        // A function may share its name with a module.
        let (taken, declared) =
            (names::declared(&tokens, &names::TYPES), names::declared(&tokens, &names::DECLARING));
        requests.from_root.retain(|name| {
            !taken.contains(name) && (!declared.contains(name) || own_mentions.contains(&format!("{name}::")))
        });
        let mut direct = library.resolve(&requests)?;
        let asked = BTreeSet::from_iter(asked.iter().map(|name| library.block_name(name)));
        let mut demand =
            Demand { named: direct.clone(), asked: asked.clone(), taken, mentions: own_mentions.clone() };
        for block in document.blocks.iter().filter(|block| library.has(block.name)) {
            let source = library.source(block.name)?;
            demand.named.insert(block.name.into());
            // A whole block keeps the modules that it has.
            if block.form != Form::Trimmed && block.name == ROOT {
                demand.mentions.extend(names::mentions(&syntax::lex(block.body).unwrap_or_default()));
            } else if block.form != Form::Trimmed {
                let parts = source.parts.iter().filter(|part| block.body.contains(&format!("mod {part} {{")));
                demand.mentions.extend(parts.map(|part| format!("{part}::")));
            }
        }
        let selection = selection::select(library, &demand)?;

        let edited: Vec<&Block> = document.blocks.iter().filter(|block| block.is_edited()).collect();
        let has_all = edited.is_empty() && document.blocks.iter().all(|block| block.form == Form::Whole);
        direct.extend(asked.iter().cloned());
        let is_missed = |name: &String| {
            has_all
                || direct.contains(name)
                || document.blocks.iter().any(|block| block.body.contains(&format!("crate::{name}::")))
        };
        let mut states = BTreeMap::new();
        for (name, chosen) in &selection {
            let state = match document.block(name) {
                None if is_missed(name) => State::Missing,
                None => State::Spared,
                Some(block) if edited.iter().any(|edited| edited.name == block.name) => State::Edited,
                Some(block)
                    if block.form == Form::First || block.origin != blocks::origin(&chosen.source) =>
                {
                    State::Stale
                }
                Some(block) if block.form == Form::Whole => {
                    let is_same = blocks::render(chosen, Form::Whole)
                        .starts_with(&format!("// region: {name} whole {}", block.hash));
                    if is_same { State::Fresh } else { State::Short }
                }
                // With a method gone, a call may still compile, and reach another.
                Some(_) => {
                    let mut called = functions_in(&chosen.code).filter(|call| own_mentions.contains(call));
                    let is_short = called.any(|call| !text.contains(&format!("fn {}", &call[1..])));
                    if is_short || asked.contains(name) { State::Short } else { State::Fresh }
                }
            };
            states.insert(name.clone(), state);
        }
        Ok(Self { library, document, selection, states, asked })
    }

    pub fn with_state(&self, wanted: State) -> Vec<&str> {
        self.states.iter().filter(|(_, state)| **state == wanted).map(|(name, _)| name.as_str()).collect()
    }

    fn form_of(&self, name: &str) -> Option<Form> {
        self.document.block(name).map(|block| block.form)
    }

    /// The blocks that are ours to write: all but the edited ones.
    pub fn unedited(&self) -> BTreeSet<String> {
        self.states
            .iter()
            .filter(|(_, state)| **state != State::Edited)
            .map(|(name, _)| name.clone())
            .collect()
    }

    /// The text with these blocks whole and fresh.
    pub fn with_whole(&self, names: &BTreeSet<String>) -> String {
        let is_changed = |name: &String| {
            names.contains(name)
                && (self.states[name] != State::Fresh || self.form_of(name) != Some(Form::Whole))
        };
        let changed =
            selection::in_order(&self.selection).into_iter().filter(|chosen| is_changed(&chosen.source.name));
        let changes =
            changed.map(|chosen| (chosen.source.name.as_str(), Some(blocks::render(chosen, Form::Whole))));
        self.document.with(&Vec::from_iter(changes))
    }

    /// Those that stay trimmed through a refresh. What is asked for or new is for writing, and so whole.
    pub fn staying_trimmed(&self) -> Result<BTreeSet<String>> {
        let needs = |names: &BTreeSet<String>| selection::with_needs(self.library, names, &BTreeSet::new());
        let new = BTreeSet::from_iter(self.with_state(State::Missing).into_iter().map(String::from));
        let (of_asked, of_new) = (needs(&self.asked)?, needs(&new)?);
        let any_trimmed = self.document.blocks.iter().any(|block| block.form == Form::Trimmed);
        let stays = |name: &String| match self.form_of(name) {
            Some(form) => form == Form::Trimmed && !of_asked.contains_key(name),
            None => {
                any_trimmed
                    && !of_new.contains_key(name)
                    && !of_asked.contains_key(name)
                    && !self.is_tie_of_whole(name, &of_asked)
            }
        };
        Ok(self.unedited().into_iter().filter(stays).collect())
    }

    fn is_tie_of_whole<T>(&self, name: &str, whole: &BTreeMap<String, T>) -> bool {
        let is_whole =
            |joined: &String| whole.contains_key(joined) || self.form_of(joined) != Some(Form::Trimmed);
        self.library.ties().iter().any(|tie| tie.name == name && tie.joins.iter().all(is_whole))
    }

    /// The text with missing blocks added, and stale ones refreshed if `refreshes`. Where an edited
    /// or stale block cannot work beside the new ones, the other choice is made.
    pub fn updated(&self, problem: &Problem, refreshes: bool) -> Result<String> {
        let has = |state: State| !self.with_state(state).is_empty();
        if !(has(State::Missing) || has(State::Short) || refreshes && has(State::Stale)) {
            return self.credited(self.document.text);
        }
        let (all, trimmed) = (self.unedited(), self.staying_trimmed()?);
        let is_new_tie = |name: &String| {
            self.form_of(name).is_none() && self.library.ties().iter().any(|tie| tie.name == *name)
        };
        let untied = all.iter().filter(|name| !is_new_tie(name)).cloned().collect();
        let wanted = [State::Missing, State::Short]
            .iter()
            .flat_map(|state| self.with_state(*state))
            .map(String::from)
            .collect();
        let needed = selection::with_needs(self.library, &wanted, &BTreeSet::new())?;
        let is_added = |name: &&String| {
            self.states[*name] != State::Stale && (needed.contains_key(*name) || !has(State::Stale))
        };
        let added: BTreeSet<String> = all.iter().filter(is_added).cloned().collect();
        let mut choices = vec![&all, &untied, &added];
        // Blocks of the first release are no use to new ones, even where both compile.
        if !refreshes && self.document.blocks.iter().all(|block| block.form != Form::First) {
            choices.rotate_right(1);
        }
        choices.dedup();

        let mut refusal = None;
        let examiner = Examiner::new(self.library.project, problem, &self.with_whole(&all))?;
        for choice in choices {
            let text = self.with_whole(choice);
            match self.fault(&examiner, &text)? {
                Some(fault) => refusal = refusal.or(Some(fault)),
                None => {
                    return self.credited(&trim::trim(self, &examiner, &text, &(choice & &trimmed))?.0);
                }
            }
        }
        bail!(Refused::because(refusal.unwrap_or_default()))
    }

    /// Why the blocks in `text` cannot be pasted, if they cannot. The user's own slips do not count.
    fn fault(&self, examiner: &Examiner, text: &str) -> Result<Option<String>> {
        let (errors, document) = (examiner.check(text)?.errors, Document::parse(text)?);
        if let Some(cause) = errors.iter().find_map(|error| hints::unpastable(self.library, &document, error))
        {
            return Ok(Some(cause));
        }
        let in_block = |error: &cargo_metadata::diagnostic::Diagnostic| {
            let mut place = rustc::places(error).next()?;
            while let Some(expansion) = &place.expansion {
                place = &expansion.span;
            }
            let block =
                document.blocks.iter().find(|block| block.place.contains(&(place.byte_start as usize)))?;
            let cause =
                if error.message.contains("OUT_DIR") { "it needs a build script" } else { &error.message };
            let cause = if cause.starts_with("couldn't read") { "it includes another file" } else { cause };
            let line = place.text.first().map_or("", |line| line.text.trim());
            // A clash with one of the user's own names is theirs to mend, once they see it.
            let is_shared = error.spans.iter().any(|span| {
                document.blocks.iter().all(|block| !block.place.contains(&(span.byte_start as usize)))
            });
            let site = &examiner.problem.settings.judge;
            (!(is_shared && rustc::code(error) == "E0255")).then(|| {
                format!(
                    "cannot paste {} for {site}: {cause}, at `{line:.80}`; change that, or write your own",
                    block.name
                )
            })
        };
        // A missing `main` or bracket is reported at the end of the file.
        let errors =
            errors.iter().filter(|error| rustc::code(error) != "E0601" && syntax::lex(&document.own).is_ok());
        if let Some(cause) = errors.clone().find_map(in_block) {
            return Ok(Some(cause));
        }
        // Code of the user's own may rest on how a block was.
        let breaks = errors.clone().next().is_some() && examiner.check(self.document.text)?.succeeded();
        Ok(breaks.then(|| "it compiles as it is, and would not with these blocks".into()))
    }

    /// The text with its line of credits brought up to date.
    pub fn credited(&self, text: &str) -> Result<String> {
        Ok(Document::parse(text)?.with_credits(self.library.project, &self.selection))
    }
}

/// What became of the blocks, in a few words: `added a, b; refreshed c`.
pub fn describe(before: &str, after: &str) -> Result<String> {
    let (before, after) = (Document::parse(before)?, Document::parse(after)?);
    let mut changes = BTreeMap::<&str, Vec<&str>>::new();
    for new in &after.blocks {
        let verb = match before.block(new.name) {
            None => "added",
            Some(old) if old.hash == new.hash && old.form == new.form => continue,
            Some(old) if old.origin != new.origin => "refreshed",
            Some(old) if old.form == Form::Trimmed && new.form == Form::Whole => "made whole",
            Some(old) if new.has_more_than(old) => "grew",
            Some(_) => "trimmed",
        };
        changes.entry(verb).or_default().push(new.name);
    }
    for old in before.blocks.iter().filter(|old| after.block(old.name).is_none()) {
        changes.entry("dropped").or_default().push(old.name);
    }
    let clauses = Vec::from_iter(changes.iter().map(|(verb, names)| format!("{verb} {}", names.join(", "))));
    Ok(if clauses.is_empty() { "renewed its markers".into() } else { clauses.join("; ") })
}
