//! Finds the failing case in an input of many. A program that answers as it reads gives the wrong line
//! on some shortest start of the input, and the answers before it on a shorter one. The case lies between.

use crate::judge::{Finding, Referee, Run, Verdict, execute};
use crate::system::{Program, process, text};
use anyhow::{Result, ensure};
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

/// Both files are held in memory, and the input is written anew for each run.
const MOST_BYTES: u64 = 4 << 20;
/// A count of cases and one case, on its lines, need no search.
const FEWEST_LINES: usize = 3;
const PATIENCE: Duration = Duration::from_millis(1500);
/// What a run may take beyond three times the whole input's, since a cut input may send it into a loop.
const SLACK: Duration = Duration::from_millis(50);

/// Runs programs on the first lines of one input.
pub struct Prefixes<'a> {
    referee: &'a Referee<'a>,
    input: Vec<u8>,
    /// Where each start ends, by its count of lines.
    ends: Vec<usize>,
    time: Duration,
    deadline: Instant,
}

impl<'a> Prefixes<'a> {
    /// None if the input is too short or too long to search.
    pub fn of(referee: &'a Referee, input: &Path, time: Duration) -> Result<Option<Self>> {
        if input.metadata()?.len() > MOST_BYTES || !referee.runs_once_alone() {
            return Ok(None);
        }
        let input = fs::read(input)?;
        let ends =
            Vec::from_iter([0].into_iter().chain(memchr::memchr_iter(b'\n', &input).map(|end| end + 1)));
        let prefixes =
            Self { referee, input, ends, time: 3 * time + SLACK, deadline: Instant::now() + PATIENCE };
        Ok((prefixes.line_count() >= FEWEST_LINES).then_some(prefixes))
    }

    fn line_count(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn run(&self, program: &Program, lines: usize) -> Result<Run> {
        let Referee { problem, streams, limits, .. } = *self.referee;
        let start = process::scratch_file(&self.input[..self.ends[lines]])?;
        execute::on_input(program, &start, problem, streams, limits.within(self.time))
    }

    /// What a program writes on that many lines, and the last that it says on stderr.
    fn written(&self, program: &Program, lines: usize) -> Result<[Vec<u8>; 2]> {
        ensure!(Instant::now() < self.deadline, "the search took too long");
        let run = self.run(program, lines)?;
        let stderr = run.sandbox.stderr()?;
        // A panic's first line has the thread's number, which is another in each run.
        let panic = memchr::memmem::rfind(&stderr, b"panicked at").unwrap_or(0);
        Ok([text::slice(&run.output, 0, MOST_BYTES).unwrap_or_default(), stderr[panic..].into()])
    }

    /// The fewest lines, up to `most`, for which it holds.
    fn fewest(most: usize, holds: impl Fn(usize) -> Result<bool>) -> Result<usize> {
        let mut range = 0..most;
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            if holds(middle)? { range.end = middle } else { range.start = middle + 1 }
        }
        Ok(range.start)
    }

    /// The lines, from 0, of the case that the finding is about. None if the program reads all before it answers.
    pub fn failing_case(&self, program: &Program, finding: &Finding) -> Result<Option<Range<usize>>> {
        if finding.wrong_line.is_none() && finding.verdict != Verdict::RuntimeError {
            return Ok(None);
        }
        let whole = self.written(program, self.line_count())?;
        let gives = |wanted: &[u8], lines| Ok(self.written(program, lines)?[0].starts_with(wanted));
        let end = match finding.wrong_line {
            Some(wrong) => {
                let lines = whole[0].split_inclusive(|&byte| byte == b'\n').take(wrong as usize);
                let wanted = &whole[0][..lines.map(<[u8]>::len).sum()];
                Self::fewest(self.line_count(), |lines| gives(wanted, lines))?
            }
            None => Self::fewest(self.line_count(), |lines| Ok(self.written(program, lines)? == whole))?,
        };
        let Some(last) = end.checked_sub(1) else { return Ok(None) };
        let [cut, _] = self.written(program, last)?;
        let shared = cut.iter().zip(&whole[0]).take_while(|(cut, whole)| cut == whole).count();
        let earlier = &cut[..memchr::memrchr(b'\n', &cut[..shared]).map_or(0, |end| end + 1)];
        let start = Self::fewest(last, |lines| gives(earlier, lines))?;
        Ok((end - start < self.line_count()).then_some(start..end))
    }

    /// The first few of these lines, each after its number.
    pub fn shown(&self, lines: Range<usize>) -> Vec<String> {
        let kept = lines.start..lines.end.min(lines.start + 2 * text::LINES_SHOWN);
        let texts = text::short_lines(&self.input[self.ends[kept.start]..self.ends[kept.end]]);
        let numbered = (kept.start + 1..).zip(texts).map(|(number, line)| format!("{number} | {line}"));
        numbered.chain((kept != lines).then(|| "...".into())).collect()
    }
}
