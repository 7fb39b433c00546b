//! Hunts for an input on which the solution or a peer fails, then for a smaller one.

use crate::build::Mode;
use crate::helpers;
use crate::import::scaffold;
use crate::judge::{Answer, Finding, Recipe, Referee, Run, Trial, Verdict, execute, report, shrink};
use crate::paste::sync;
use crate::project::{Problem, Project, Role};
use crate::system::{Program, console, os, process};
use anyhow::{Result, anyhow, bail};
use indicatif::ProgressBar;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SHRINK_RUNS: u64 = 500;
const SHRINK_TIME: Duration = Duration::from_secs(10);
/// The part of that for further seeds, where the draws can be shrunk afterwards.
const SEED_TIME: Duration = Duration::from_secs(2);

/// The largest size of a short hunt.
const SMALL: u64 = 100;
/// These sizes come last, unless `bench` lines say what is large.
const LARGE_SIZES: [u64; 3] = [1000, 10_000, 200_000];

struct Hunt<'a> {
    referee: Referee<'a>,
    suspect: Program,
    /// What the compiler says of it.
    warnings: Vec<String>,
    generator: Program,
    trusted: Option<Program>,
    /// Whether the inputs may be too large for the trusted program.
    is_large: bool,
}

/// The generator's arguments.
#[derive(Clone, Default)]
struct Case {
    seed: u64,
    size: u64,
    more: String,
    /// Whether its draws were changed, so that the seed no longer gives it.
    is_shrunk: bool,
}

struct Failure {
    case: Case,
    length: u64,
    input: Run,
    answer: Option<Run>,
    finding: Finding,
}

#[derive(clap::Args)]
pub struct StressOptions {
    /// How many inputs to try
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The first input's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Someone else's solution to test instead: a .cpp, .py or .rs file, or a program
    #[arg(long)]
    peer: Option<PathBuf>,
}

pub fn stress(project: &Project, name: &str, options: &StressOptions) -> Result<bool> {
    let StressOptions { runs, seed: first_seed, .. } = *options;
    let peer = options.peer.as_deref();
    let problem = Problem::load(project, name)?;
    let mut hunt = Hunt::new(project, &problem, peer)?;
    let is_blind = hunt.is_blind();

    // Sizes reach 100 in a short hunt, and grow by one every ten runs in a long one.
    let small = runs.min(SMALL).max(runs / 10);
    let started = Instant::now();
    let progress = console::progress(runs);
    let mut failure = None;
    for run in 0..runs {
        let case =
            Case { seed: first_seed.wrapping_add(run), size: spread(run, runs, small), ..Case::default() };
        progress.set_message(format!("size {}", case.size));
        failure = hunt.attempt(case, u64::MAX)?;
        if failure.is_some() {
            break;
        }
        progress.inc(1);
    }
    let rate = runs as f64 / started.elapsed().as_secs_f64();
    let mut largest = small;
    let mut uncompared = None;
    hunt.is_large = failure.is_none();
    for case in if hunt.is_large { large_cases(&problem, first_seed) } else { Vec::new() } {
        progress.set_message(format!("size {}", case.size));
        // A generator may refuse a size that is past the problem's limits.
        let Ok(input) = hunt.generate(&hunt.generator, &case) else { break };
        let answer = if uncompared.is_none() { hunt.answer(&input)? } else { None };
        if answer.is_none() && hunt.trusted.is_some() {
            uncompared.get_or_insert(case.size);
        }
        largest = largest.max(case.size);
        failure = hunt.judge(case, input, answer)?;
        if failure.is_some() {
            break;
        }
    }
    if uncompared.is_some() {
        hunt.trusted = None;
    }
    if let Some(failure) = failure {
        let culprit = peer.map_or(name.into(), Path::to_string_lossy);
        return hunt.report(project, &culprit, failure, &progress).map(|()| false);
    }
    progress.finish_and_clear();
    let compared = if is_blind { largest } else { small };
    say!("{runs} runs {}, at sizes 1 to {compared}, {rate:.0} a second", outcome(is_blind));
    match uncompared {
        Some(size) => say!(
            "large inputs to size {largest} ended well; from size {size}, the reference gave no answer in time"
        ),
        None if largest > compared => say!("large inputs to size {largest} agreed"),
        None => {}
    }
    Ok(true)
}

/// Tries small inputs until one fails, or until it is told to stop.
pub fn until(project: &Project, name: &str, must_stop: &mut dyn FnMut() -> bool) -> Result<()> {
    const SWEEP: u64 = 1000;
    let problem = Problem::load(project, name)?;
    let hunt = Hunt::new(project, &problem, None)?;
    let progress = console::progress(SWEEP);
    let mut runs = 0;
    while !must_stop() {
        let case = Case { seed: runs + 1, size: spread(runs % SWEEP, SWEEP, SMALL), ..Case::default() };
        if let Some(failure) = hunt.attempt(case, u64::MAX)? {
            return hunt.report(project, name, failure, &progress);
        }
        runs += 1;
        progress.set_length(runs.next_multiple_of(SWEEP));
        progress.set_position(runs);
    }
    progress.finish_and_clear();
    say!("{runs} runs {}", outcome(hunt.is_blind()));
    Ok(())
}

fn outcome(is_blind: bool) -> &'static str {
    if is_blind { "ended well" } else { "agreed" }
}

fn large_cases(problem: &Problem, seed: u64) -> Vec<Case> {
    let of_line = |line: &String| {
        let mut words = line.split_whitespace();
        Some(Case {
            seed: words.next()?.parse().ok()?,
            size: words.next()?.parse().ok()?,
            more: Vec::from_iter(words).join(" "),
            is_shrunk: false,
        })
    };
    match &problem.settings.bench[..] {
        [] => LARGE_SIZES.map(|size| Case { seed, size, ..Case::default() }).into(),
        lines => lines.iter().filter_map(of_line).collect(),
    }
}

/// Sizes from 1 to `largest`, spread evenly over the runs.
fn spread(run: u64, runs: u64, largest: u64) -> u64 {
    1 + (u128::from(run) * u128::from(largest) / u128::from(runs)) as u64
}

impl<'a> Hunt<'a> {
    fn new(project: &Project, problem: &'a Problem, peer: Option<&Path>) -> Result<Self> {
        let mut referee = Referee::new(project, problem)?;
        // Only our own builds set the stacks of their threads apart.
        referee.limits.counts_allocated &= peer.is_none();
        let generator = helpers::required(project, problem, Role::Generator)?;
        let mut trusted = referee.reference(project)?;
        let (suspect, warnings) = match peer {
            Some(path) => (helpers::peer(project, problem, path)?, Vec::new()),
            None => {
                sync::program(project, problem, Mode::Checked).map(|it| (it.program, it.notes.warnings))?
            }
        };
        let role = if trusted.is_some() { "reference" } else { "solution" };
        if trusted.is_none() && peer.is_some() && referee.needs_answer() && !referee.takes_any_answer() {
            trusted = Some(sync::program(project, problem, Mode::Plain)?.program);
        }
        trusted.iter().try_for_each(|program| referee.vet(program, role))?;
        let hunt = Self { referee, suspect, warnings, generator, trusted, is_large: false };
        if hunt.is_blind() {
            let lacking = if hunt.referee.takes_any_answer() { "checker" } else { "reference" };
            note!("samples/{} has no {lacking} yet, so only RE, TLE and MLE can be found", problem.name);
        }
        os::release_memory();
        Ok(hunt)
    }

    fn is_blind(&self) -> bool {
        self.trusted.is_none() && self.referee.needs_answer()
    }

    /// Shrinks the failure, shows it, and saves it as a sample.
    fn report(&self, project: &Project, name: &str, failure: Failure, progress: &ProgressBar) -> Result<()> {
        let smallest = self.shrink(failure, progress);
        progress.finish_and_clear();
        let Case { seed, size, is_shrunk, .. } = &smallest.case;
        let origin = if *is_shrunk { "shrunk".into() } else { format!("seed {seed}") };
        report::finding(&format!("{name}, {origin}, size {size}"), &smallest.finding);
        report::warnings(&self.warnings);
        say!("saved as {}", project.shown(&save(self.referee.problem, &smallest)?));
        Ok(())
    }

    /// The input that comes of these draws, or else of the seed, and the draws that it took.
    fn replay(&self, case: &Case, wanted: Option<&[u64]>) -> Result<(Run, Recipe)> {
        let folder = process::scratch()?;
        if let Some(wanted) = wanted {
            let bytes = Vec::from_iter(wanted.iter().flat_map(|draw| draw.to_le_bytes()));
            fs::write(folder.path().join("wanted"), bytes)?;
        }
        let mut generator = self.generator.clone();
        generator.variables.push(("CHHAPAK_DRAWS".into(), folder.path().into()));
        let input = self.generate(&generator, case)?;
        let taken = fs::read(folder.path().join("taken")).unwrap_or_default();
        let draws = taken.as_chunks().0.iter().map(|bytes| u64::from_le_bytes(*bytes)).collect();
        Ok((input, Recipe { size: case.size, draws }))
    }

    fn generate(&self, generator: &Program, Case { seed, size, more, .. }: &Case) -> Result<Run> {
        execute::generate(generator, self.referee.problem, &format!("{seed} {size} {more}"))
    }

    /// On a large input, a trusted program that is slow or gives up has no answer, and that is no error.
    fn answer(&self, input: &Run) -> Result<Option<Run>> {
        let Some(trusted) = &self.trusted else { return Ok(None) };
        let limits = self.referee.problem.helper_limits();
        if !self.is_large {
            return self.referee.answer(trusted, &input.output, limits).map(Some);
        }
        let time = self.referee.limits.time.max(Duration::from_secs(1));
        Ok(self.referee.answer(trusted, &input.output, limits.within(time)).ok())
    }

    fn judge(&self, case: Case, input: Run, answer: Option<Run>) -> Result<Option<Failure>> {
        let expected = answer.as_ref().map_or(Answer::Any, |run| Answer::At(&run.output));
        let finding = self.referee.judge(&self.suspect, "stress", &input.output, expected)?;
        if finding.verdict == Verdict::Failure {
            bail!("{}", finding.summary);
        }
        let length = input.output.metadata()?.len();
        Ok((!finding.passed()).then_some(Failure { case, length, input, answer, finding }))
    }

    /// Judges one generated input, if it has fewer bytes than `below`. A helper's failure is an error.
    fn attempt(&self, case: Case, below: u64) -> Result<Option<Failure>> {
        let place = format!("seed {}, size {}", case.seed, case.size);
        let judge = || {
            let input = self.generate(&self.generator, &case)?;
            if input.output.metadata()?.len() >= below {
                return Ok(None);
            }
            let answer = self.answer(&input)?;
            self.judge(case, input, answer)
        };
        judge().map_err(|error| anyhow!("{place}: {error:#}"))
    }

    fn shrink(&self, failure: Failure, progress: &ProgressBar) -> Failure {
        let started = Instant::now();
        let recipe_of =
            |case: &Case| self.replay(case, None).ok().map(|(_, it)| it).filter(|it| !it.draws.is_empty());
        if recipe_of(&failure.case).is_none() {
            return self.shortest(failure, started + SHRINK_TIME, progress);
        }
        let mut smallest = self.shortest(failure, started + SEED_TIME, progress);
        let Some(mut best) = recipe_of(&smallest.case) else { return smallest };
        progress.set_message("shrinking its values");
        shrink::shrink(best.clone(), &mut |recipe| {
            if started.elapsed() >= SHRINK_TIME {
                return Trial::OutOfTime;
            }
            let case = Case { size: recipe.size, is_shrunk: true, ..smallest.case.clone() };
            // Draws that run out, or that a helper cannot take, make no input.
            let attempt = || {
                let replayed = self.replay(&case, Some(&recipe.draws)).ok();
                let (input, taken) = replayed.filter(|(_, taken)| taken.is_simpler_than(&best))?;
                let answer = self.answer(&input).ok()?;
                Some((self.judge(case.clone(), input, answer).ok()??, taken))
            };
            let Some((failure, taken)) = attempt() else { return Trial::Passes };
            smallest = failure;
            best = taken.clone();
            Trial::Fails(taken)
        });
        smallest
    }

    /// Tries further seeds from size 1 up, and keeps the shortest failing input.
    fn shortest(&self, mut smallest: Failure, deadline: Instant, progress: &ProgressBar) -> Failure {
        let first_seed = smallest.case.seed;
        progress.set_length(SHRINK_RUNS);
        progress.set_message("found one; looking for a smaller");
        for run in (0..SHRINK_RUNS).take_while(|_| Instant::now() < deadline) {
            progress.set_position(run);
            let (seed, size) =
                (first_seed.wrapping_add(run + 1), spread(run, SHRINK_RUNS, smallest.case.size));
            match self.attempt(Case { seed, size, ..smallest.case.clone() }, smallest.length) {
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
    for sample in problem.samples()? {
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
