//! Find, build, run, compare, report.

use crate::build::Mode;
use crate::judge::turns::Turn;
use crate::judge::{
    Failure, Finding, Referee, Sheet, Tally, Turns, Verdict, inputs, picture, referee, replay, report,
};
use crate::paste::{Built, Writing, sync};
use crate::project::{Problem, Project, Sample, samples};
use crate::system::{Program, os, parallel, typed};
use anyhow::Result;
use std::sync::OnceLock;

/// How many solutions are built before any of them is run.
const BATCH: usize = 8;
/// How many findings may wait behind a slow sample. Their memory shows in the peak of later runs.
const MOST_WAITING: usize = 64;
/// How many of a Heuristic Contest's inputs are run. `make score` runs them all.
const FEW: usize = 3;

#[derive(Default)]
pub struct Options {
    pub debug: bool,
    /// Whether to build on the last build's work, as after a save.
    pub is_quick: bool,
    /// The one sample to run.
    pub only: Option<String>,
    pub writing: Writing,
}

/// A solution that was built, and how it fared.
pub struct Tested {
    pub problem: Problem,
    pub built: Built,
    pub passed: bool,
    /// The failure that was explained.
    pub failure: Option<Failure>,
}

pub fn test(project: &Project, names: &[String], options: &Options) -> bool {
    let mut tally = Tally::default();
    for batch in names.chunks(BATCH) {
        let built = parallel::map(batch, |name| build(project, name, options));
        for (name, built) in batch.iter().zip(built) {
            match built {
                Ok((problem, built)) => drop(judge(project, problem, built, options, &mut tally)),
                Err(error) => tally.add(name, Err(error)),
            }
        }
    }
    tally.close()
}

/// None if it could not be built.
pub fn test_one(project: &Project, name: &str, options: &Options) -> Option<Tested> {
    let mut tally = Tally::default();
    let built = build(project, name, options).map_err(|error| tally.add(name, Err(error))).ok();
    let tested = built.map(|(problem, built)| judge(project, problem, built, options, &mut tally));
    tally.close();
    tested
}

fn build(project: &Project, name: &str, options: &Options) -> Result<(Problem, Built)> {
    let problem = Problem::load(project, name)?;
    let mode = if options.is_quick { Mode::Quick } else { Mode::Plain }.or_debug(options.debug);
    let built = sync::build(project, &problem, mode, options.writing)?;
    Ok((problem, built))
}

pub fn judge(
    project: &Project,
    problem: Problem,
    built: Built,
    options: &Options,
    tally: &mut Tally,
) -> Tested {
    let failed_before = tally.failed;
    let failure = judge_samples(project, &problem, &built, options, tally).unwrap_or_else(|error| {
        tally.add(&problem.name, Err(error));
        None
    });
    let passed = tally.failed == failed_before;
    if !passed {
        report::warnings(&built.compiled.notes.warnings);
    }
    Tested { problem, built, passed, failure }
}

fn judge_samples(
    project: &Project,
    problem: &Problem,
    built: &Built,
    options: &Options,
    tally: &mut Tally,
) -> Result<Option<Failure>> {
    let solution = &built.compiled.program;
    let only = options.only.as_deref();
    if let Some(transcripts) = transcripts_to_replay(project, problem)? {
        let transcripts = samples::select(&problem.name, transcripts, only)?;
        run_samples(problem, &problem.name, &transcripts, tally, |it| replay::judge(problem, solution, it));
        return Ok(None);
    }
    let mut referee = Referee::new(project, problem)?;
    referee.dialogues = options.debug.then(|| project.cache().join("dialogues").join(&problem.name));
    let samples = samples::select(&problem.name, inputs::all(project, problem)?, only)?;
    if only.is_some() && problem.package.has_tools() {
        referee.outputs = Some(project.root.join("target/test").join(&problem.name));
    }
    let rebuilt = |mode| built.submission.compile(project, problem, mode).ok().map(|it| it.program);
    let exact: OnceLock<Program> = OnceLock::new();
    let failure = run_samples(problem, &problem.name, &samples, tally, |sample| {
        let is_exact = !options.is_quick || options.debug || exact.get().is_some();
        let finding = referee.judge_sample(exact.get().unwrap_or(solution), sample)?;
        if is_exact || !may_be_the_builds_fault(&finding) {
            return Ok(finding);
        }
        referee.judge_sample(exact.get_or_init(|| rebuilt(Mode::Plain).unwrap_or(solution.clone())), sample)
    });
    samples.iter().try_for_each(|sample| picture::show(project, &referee, sample, "the output of"))?;
    if let Some(failure) = &failure {
        let debug_build = || if options.debug { None } else { rebuilt(Mode::Debug) };
        // The verdict stands, whatever becomes of the search for its cause.
        let more = failure.explain(&referee, exact.get().unwrap_or(solution), debug_build).ok();
        if let Some(more) = more.filter(|more| !more.details.is_empty()) {
            if samples.len() > 1 {
                say!("  {}/{}, looked into:", problem.name, failure.sample.name);
            }
            report::details(&more);
        }
    }
    Ok(failure)
}

/// A quick build is less optimised, so it may take more time, memory or stack than the judge's.
fn may_be_the_builds_fault(finding: &Finding) -> bool {
    let has_crashed = finding.verdict == Verdict::RuntimeError && finding.lines("panicked").is_empty();
    has_crashed || matches!(finding.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

/// The transcripts of an interactive problem that has no interactor yet.
fn transcripts_to_replay(project: &Project, problem: &Problem) -> Result<Option<Vec<Sample>>> {
    if problem.settings.interactive != Some(true) || referee::interactor(project, problem)?.is_some() {
        return Ok(None);
    }
    Ok(Some(samples::transcripts(&problem.folder)?).filter(|transcripts| !transcripts.is_empty()))
}

/// Starts the samples in their order. Returns the failure that is most worth explaining.
pub fn run_samples(
    problem: &Problem,
    label: &str,
    samples: &[Sample],
    tally: &mut Tally,
    judge: impl Fn(&Sample) -> Result<Finding> + Sync,
) -> Option<Failure> {
    os::release_memory();
    let mut sheet = Sheet::new(label, samples, tally);
    let mut chosen: Option<Failure> = None;
    let turns = Turns::default();
    let count = if problem.package.has_tools() { FEW.min(samples.len()) } else { samples.len() };
    let judge = |sample: &Sample, turn: Turn| {
        let finding = judge(sample);
        turn.end();
        finding
    };
    let mut show = |sample: &Sample, finding: Result<Finding>| {
        if let Some(finding) = finding.as_ref().ok().filter(|finding| !finding.passed()) {
            let failure = Failure { sample: sample.clone(), finding: finding.clone() };
            chosen = match chosen.take() {
                Some(earlier) => Some(earlier.or(failure)),
                None => Some(failure),
            };
        }
        sheet.add(sample, finding)
    };
    for batch in samples[..count].chunks(MOST_WAITING) {
        parallel::stream(
            parallel::few_threads(),
            batch,
            |sample| turns.take(sample.size()),
            judge,
            &mut show,
        );
    }
    sheet.close();
    if count < samples.len() {
        say!("{} runs all {} cases", typed::command(&format!("score P={}", problem.name)), samples.len());
    }
    chosen
}
