//! Hunts for an input on which the solution fails, then for a smaller one.

use crate::build::compile::Mode;
use crate::build::helpers;
use crate::import::scaffold;
use crate::judge::execute::{self, Run};
use crate::judge::referee::Referee;
use crate::judge::report;
use crate::judge::verdict::{Finding, Verdict};
use crate::paste::upkeep;
use crate::project::Project;
use crate::project::problem::{Problem, samples};
use crate::system::console;
use crate::system::program::Program;
use anyhow::{Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SHRINK_RUNS: u64 = 500;
const SHRINK_TIME: Duration = Duration::from_secs(10);

struct Hunt<'a> {
    referee: Referee<'a>,
    solution: Program,
    generator: Program,
    reference: Option<Program>,
}

struct Failure {
    seed: u64,
    size: u64,
    length: u64,
    input: Run,
    answer: Option<Run>,
    finding: Finding,
}

pub fn stress(project: &Project, name: &str, runs: u64, first_seed: u64) -> Result<bool> {
    let problem = Problem::load(project, name)?;
    let referee = Referee::new(project, &problem)?;
    let hunt = Hunt {
        solution: upkeep::build(project, &problem, Mode::Checked)?.program,
        generator: helpers::required(project, &problem, "generator")?,
        reference: referee
            .needs_answer()
            .then(|| helpers::required(project, &problem, "reference"))
            .transpose()?,
        referee,
    };
    let progress =
        ProgressBar::new(runs).with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?);
    // Sizes reach 100 in a short hunt, and grow by one every ten runs in a long one.
    let (largest, started) = (runs.min(100).max(runs / 10), Instant::now());
    for run in 0..runs {
        let size = spread(run, runs, largest);
        progress.set_message(format!("size {size}"));
        if let Some(failure) = hunt.attempt(first_seed.wrapping_add(run), size, u64::MAX)? {
            let smallest = hunt.shrink(failure, &progress);
            progress.finish_and_clear();
            report::finding(
                &format!("{name}, seed {}, size {}", smallest.seed, smallest.size),
                0,
                &smallest.finding,
            );
            console::line(format_args!("saved as {}", project.shown(&save(&problem, &smallest)?)));
            return Ok(false);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    let rate = runs as f64 / started.elapsed().as_secs_f64();
    console::line(format_args!("{runs} runs agreed, at sizes 1 to {largest}, {rate:.0} a second"));
    Ok(true)
}

/// Sizes from 1 to `largest`, spread evenly over the runs.
fn spread(run: u64, runs: u64, largest: u64) -> u64 {
    1 + (u128::from(run) * u128::from(largest) / u128::from(runs)) as u64
}

impl Hunt<'_> {
    /// Judges one generated input, if it has fewer bytes than `below`. A helper's failure is an error.
    fn attempt(&self, seed: u64, size: u64, below: u64) -> Result<Option<Failure>> {
        let judge = || {
            let (arguments, limits) =
                ([seed, size].map(|number| number.to_string()), self.referee.problem.helper_limits());
            let input = execute::with_arguments(&self.generator, &arguments, limits)?.trusted("generator")?;
            let length = input.output.metadata()?.len();
            if length >= below {
                return Ok(None);
            }
            let answer = self
                .reference
                .as_ref()
                .map(|reference| self.referee.answer(reference, &input.output))
                .transpose()?;
            let finding = self.referee.judge(
                &self.solution,
                &input.output,
                answer.as_ref().map(|run| run.output.as_path()),
            )?;
            if finding.verdict == Verdict::Failure {
                bail!("{}", finding.summary);
            }
            Ok((!finding.passed()).then_some(Failure { seed, size, length, input, answer, finding }))
        };
        judge().map_err(|error| anyhow!("seed {seed}, size {size}: {error:#}"))
    }

    /// Tries further seeds from size 1 up, and keeps the shortest failing input.
    fn shrink(&self, mut smallest: Failure, progress: &ProgressBar) -> Failure {
        let (started, first_seed) = (Instant::now(), smallest.seed);
        progress.set_length(SHRINK_RUNS);
        progress.set_message("found one; looking for a smaller");
        for run in (0..SHRINK_RUNS).take_while(|_| started.elapsed() < SHRINK_TIME) {
            progress.set_position(run);
            let (seed, size) = (first_seed.wrapping_add(run + 1), spread(run, SHRINK_RUNS, smallest.size));
            match self.attempt(seed, size, smallest.length) {
                Ok(smaller) => smallest = smaller.unwrap_or(smallest),
                Err(error) => {
                    progress.suspend(|| console::error(&error));
                    break;
                }
            }
        }
        smallest
    }
}

/// Saves the failure as a new sample, unless one is just the same.
fn save(problem: &Problem, failure: &Failure) -> Result<PathBuf> {
    let (input, answer) = (Some(&failure.input.output), failure.answer.as_ref().map(|run| &run.output));
    let content = |path: Option<&PathBuf>| path.and_then(|path| fs::read(path).ok());
    let (input_content, answer_content) = (content(input), content(answer));
    for sample in samples(&problem.folder)? {
        if content(sample.input.as_ref()) == input_content
            && content(sample.answer.as_ref()) == answer_content
            && let Some(path) = sample.input
        {
            return Ok(path);
        }
    }
    let halves =
        [("in", input), ("out", answer)].into_iter().filter_map(|(ending, path)| Some((ending, path?)));
    let files = halves.map(|(ending, path)| Ok((ending, File::open(path)?))).collect::<Result<_>>()?;
    scaffold::save_sample(&problem.folder, "stress", files)
}
