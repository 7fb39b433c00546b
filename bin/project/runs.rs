//! The runs of `make score`, each in a file of `samples/x/best/runs/` that never changes.

use crate::project::{Best, InputHash, Problem, Score, best};
use crate::system::{folders, parallel};
use anyhow::{Result, bail, ensure};

#[derive(Clone, Default)]
pub struct KeptRun {
    pub number: u64,
    /// Its file, from `best/` on.
    pub source: String,
    /// A hash of the user's own code, which is the same whatever blocks it has.
    pub code: String,
    /// As `SET` spells one run's.
    pub settings: String,
    pub note: String,
    pub is_starved: bool,
    /// A case that the solution failed has no score.
    pub cases: Vec<(InputHash, Option<Score>)>,
}

/// The oldest first.
pub fn load(problem: &Problem) -> Result<Vec<KeptRun>> {
    let folder = problem.folder.join(best::FOLDER).join("runs");
    let files = folders::entries(&folder)?.into_iter();
    let mut files = Vec::from_iter(files.filter_map(|it| Some((it.strip_suffix(".txt")?.parse().ok()?, it))));
    files.sort();
    let read = |(number, file): &(u64, String)| {
        let mut run = KeptRun { number: *number, ..KeptRun::default() };
        let name = format!("samples/{}/{}/runs/{file}", problem.name, best::FOLDER);
        best::read_lines(&folder.join(file), &name, |line| run.take_in(line))?;
        ensure!(!run.source.is_empty(), "{name}: expected a line that names its source");
        Ok(run)
    };
    parallel::map(&files, read).into_iter().collect()
}

impl KeptRun {
    fn take_in(&mut self, line: &str) -> Result<()> {
        let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        match (key, value.trim_ascii_start()) {
            ("source", file) => self.source = file.into(),
            ("code", hash) => self.code = hash.into(),
            ("set", settings) => self.settings = settings.into(),
            ("note", note) => self.note = note.into(),
            ("starved", answer) => self.is_starved = answer.parse()?,
            (input, "failed") => self.cases.push((InputHash::parse(input)?, None)),
            (input, score) if input.len() == 16 => {
                self.cases.push((InputHash::parse(input)?, Some(score.parse()?)))
            }
            _ => bail!("expected a key and its value, or a hash and a score, found {line:.60?}"),
        }
        Ok(())
    }

    /// The source goes first, so that no run is ever without it.
    pub fn save(&self, problem: &Problem, text: &str) -> Result<()> {
        let Self { number, source, code, settings, note, is_starved, cases } = self;
        let folder = problem.folder.join(best::FOLDER);
        if !folder.join(source).exists() {
            folders::write_whole(&folder.join(source), text.as_bytes())?;
        }
        let mut lines =
            format!("source {source}\ncode {code}\nset {settings}\nnote {note}\nstarved {is_starved}\n");
        for (input, score) in cases {
            lines += &format!("{:016x} {}\n", input.0, score.map_or("failed".into(), |it| it.to_string()));
        }
        folders::write_whole(&folder.join(format!("runs/{number}.txt")), lines.as_bytes())
    }

    pub fn total(&self) -> Score {
        self.cases.iter().filter_map(|(_, score)| *score).fold(Score::ZERO, |sum, score| sum + score)
    }

    pub fn failed(&self) -> usize {
        self.cases.iter().filter(|(_, score)| score.is_none()).count()
    }

    /// Stands for its inputs, in any order: their count, and the sum of their hashes.
    pub fn inputs(&self) -> (usize, u64) {
        (self.cases.len(), self.cases.iter().fold(0, |sum, (input, _)| input.0.wrapping_add(sum)))
    }

    pub fn mean_share(&self, best: &Best) -> f64 {
        let shares = self.cases.iter().map(|&(input, score)| best.share(input, score));
        shares.fold(0.0, |sum, share| sum + share) / self.cases.len().max(1) as f64
    }
}
