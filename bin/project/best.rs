//! The best scores so far, in `samples/x/best/scores.txt`.

use crate::project::{Objective, Problem, Score};
use crate::system::{folders, text};
use anyhow::{Context, Result, bail};
use fnv::{FnvHashMap, FnvHasher};
use std::fs::File;
use std::hash::Hasher;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "best";
const FILE: &str = "scores.txt";

/// Stands for an input, whatever it is named.
#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub struct InputHash(pub u64);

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

    pub fn parse(text: &str) -> Result<Self> {
        u64::from_str_radix(text, 16).map(Self).with_context(|| format!("{text:.40?} is no hash"))
    }
}

/// Reads each line of a file that may be missing. An error names the line.
pub fn read_lines(path: &Path, name: &str, mut take_in: impl FnMut(&str) -> Result<()>) -> Result<String> {
    let text = if path.exists() { text::read_clean(path)? } else { String::new() };
    for (index, line) in text.lines().map(str::trim_ascii).enumerate().filter(|(_, it)| !it.is_empty()) {
        take_in(line).with_context(|| format!("{name}: line {}", index + 1))?;
    }
    Ok(text)
}

#[derive(Clone)]
pub struct Best {
    path: PathBuf,
    text: String,
    pub objective: Objective,
    cases: FnvHashMap<InputHash, Score>,
    /// Each total that was kept before runs were, after the name of its source's file.
    totals: Vec<(String, Score)>,
}

impl Best {
    /// None until it is known which way is better. For points that is more, but a contest may go either way.
    pub fn load(problem: &Problem) -> Result<Option<Self>> {
        let usual = (!problem.package.has_tools()).then_some(Objective::Max);
        let Some(objective) = problem.settings.objective.or(usual) else { return Ok(None) };
        let path = problem.folder.join(FOLDER).join(FILE);
        let (cases, totals) = (FnvHashMap::default(), Vec::new());
        let mut best = Self { path: path.clone(), text: String::new(), objective, cases, totals };
        let name = format!("samples/{}/{FOLDER}/{FILE}", problem.name);
        best.text = read_lines(&path, &name, |line| {
            match Vec::from_iter(line.split_whitespace())[..] {
                ["case", input, score] => _ = best.improve(InputHash::parse(input)?, score.parse()?),
                ["total", file, score] => best.totals.push((file.into(), score.parse()?)),
                _ => bail!("expected `case` or `total`, a name and a score, found {line:.60?}"),
            }
            Ok(())
        })?;
        Ok(Some(best))
    }

    fn improve(&mut self, input: InputHash, score: Score) -> bool {
        let is_better = self.cases.get(&input).is_none_or(|best| score.beats(*best, self.objective));
        is_better.then(|| self.cases.insert(input, score)).is_some()
    }

    /// A failed case has no share, and the first score of an input has all of it.
    pub fn share(&self, input: InputHash, score: Option<Score>) -> f64 {
        score.map_or(0.0, |score| score.share_of(*self.cases.get(&input).unwrap_or(&score), self.objective))
    }

    /// Adds a line for each score that is the best so far. The file changes whole, or not at all.
    pub fn keep(&mut self, scores: &[(InputHash, Option<Score>)]) -> Result<()> {
        for &(input, score) in scores {
            if let Some(score) = score.filter(|&score| self.improve(input, score)) {
                self.text += &format!("case {:016x} {score}\n", input.0);
            }
        }
        folders::write_whole(&self.path, self.text.as_bytes())
    }

    /// Those of `totals` that are on this many inputs, with this sum of their hashes.
    pub fn totals_on(&self, (count, sum): (usize, u64)) -> impl Iterator<Item = (String, Score)> {
        let way = if self.objective == Objective::Max { "max" } else { "min" };
        let name = format!("{way}-of-{count}-{:08x}.rs", sum >> 32);
        self.totals.iter().filter(move |(file, _)| *file == name).cloned()
    }
}
