//! The best scores so far, in `samples/x/best/`. Their file only grows, by a line for each new best, so
//! neither an interrupt nor a second run can harm what is there.

use crate::project::{Objective, Score};
use crate::system::{folders, process, text};
use anyhow::{Context, Result, bail};
use fnv::FnvHasher;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

const FOLDER: &str = "best";
const FILE: &str = "scores.txt";

/// Stands for an input, whatever it is named, or for a set of them.
#[derive(Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd)]
pub struct InputHash(u64);

impl InputHash {
    /// Blanks do not count, so line endings do not.
    pub fn of_input(input: &Path) -> Result<Self> {
        let mut hasher = FnvHasher::default();
        for line in BufReader::new(File::open(input)?).split(b'\n') {
            let line = line?;
            if !line.trim_ascii().is_empty() {
                hasher.write(line.trim_ascii());
                hasher.write(b"\n");
            }
        }
        Ok(Self(hasher.finish()))
    }

    /// The set with one more input. Their order does not count.
    pub fn with(self, input: Self) -> Self {
        Self(self.0.wrapping_add(input.0))
    }
}

pub struct Best {
    folder: PathBuf,
    pub objective: Objective,
    cases: BTreeMap<InputHash, Score>,
    /// Each by the name of the file that holds its source.
    totals: BTreeMap<String, Score>,
}

impl Best {
    /// An error names the line.
    pub fn load(problem_folder: &Path, objective: Objective) -> Result<Self> {
        let folder = problem_folder.join(FOLDER);
        let path = folder.join(FILE);
        let text = if path.exists() { text::read_clean(&path)? } else { String::new() };
        let mut best = Self { folder, objective, cases: BTreeMap::new(), totals: BTreeMap::new() };
        for (number, line) in (1..).zip(text.lines()) {
            best.take_in(line).with_context(|| format!("{FOLDER}/{FILE}: line {number}"))?;
        }
        Ok(best)
    }

    fn take_in(&mut self, line: &str) -> Result<()> {
        match Vec::from_iter(line.split_whitespace())[..] {
            [] => {}
            ["case", key, score] => {
                let key = u64::from_str_radix(key, 16).with_context(|| format!("{key:?} is no hash"))?;
                improve(&mut self.cases, InputHash(key), score.parse()?, self.objective);
            }
            ["total", file, score] => improve(&mut self.totals, file.into(), score.parse()?, self.objective),
            _ => bail!("expected `case` or `total`, a name and a score, found {line:.60?}"),
        }
        Ok(())
    }

    pub fn of_case(&self, key: InputHash) -> Option<Score> {
        self.cases.get(&key).copied()
    }

    /// Keeps the score if it beats the one that was loaded.
    pub fn offer_case(&self, key: InputHash, score: Score) -> Result<()> {
        match self.of_case(key) {
            Some(best) if !score.beats(best, self.objective) => Ok(()),
            _ => self.append(&format!("case {:016x} {score}", key.0)),
        }
    }

    /// The best total on this set of inputs, and the file of the source that made it.
    pub fn of_set(&self, count: usize, set: InputHash) -> (Option<Score>, PathBuf) {
        let file = self.file_for(count, set);
        (self.totals.get(&file).copied(), self.folder.join(file))
    }

    /// Keeps the total and its source if no run has done as well, and tells whether it did.
    pub fn offer_total(&self, count: usize, set: InputHash, total: Score, source: &[u8]) -> Result<bool> {
        let _whole_or_not_at_all = process::defer_interrupts()?;
        let (best, path) = Self::load(&self.folder.with_file_name(""), self.objective)?.of_set(count, set);
        if best.is_some_and(|best| !total.beats(best, self.objective)) {
            return Ok(false);
        }
        folders::write_whole(&path, source)?;
        self.append(&format!("total {} {total}", self.file_for(count, set))).map(|()| true)
    }

    fn file_for(&self, count: usize, set: InputHash) -> String {
        let way = if self.objective == Objective::Max { "max" } else { "min" };
        format!("{way}-of-{count}-{:08x}.rs", set.0 >> 32)
    }

    /// The line break comes first, since an editor may have dropped the file's last one.
    fn append(&self, line: &str) -> Result<()> {
        let path = self.folder.join(FILE);
        let write = || {
            fs::create_dir_all(&self.folder)?;
            File::options().create(true).append(true).open(&path)?.write_all(format!("\n{line}").as_bytes())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

fn improve<K: Ord>(scores: &mut BTreeMap<K, Score>, key: K, score: Score, objective: Objective) {
    let best = scores.entry(key).or_insert(score);
    if score.beats(*best, objective) {
        *best = score;
    }
}
