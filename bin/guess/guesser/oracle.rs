//! Runs a problem's reference on the places that the guesser asks for.

use crate::guess::guesser::{Answers, Fault, Query, Reference};
use crate::guess::{InputTemplate, Pace, Place};
use crate::helpers;
use crate::judge::{Referee, Run, Streams, execute};
use crate::project::{Problem, Project, Role, Sample};
use crate::system::{Excess, Program, console, os, parallel, process, text};
use anyhow::{Result, ensure};
use parking_lot::Mutex;
use std::time::Duration;

const LONGEST_OUTPUT: u64 = 1 << 16;
/// The least time that the reference gets for one input of the table.
const PATIENCE: Duration = Duration::from_secs(2);
/// What it gets for any other input, and for a sample.
const QUICK: Duration = Duration::from_millis(150);
/// What a run counts as at the least, since starting it takes our time too.
const LEAST_COST: Duration = Duration::from_millis(1);
/// How many queries go into one run, where the input counts them.
const BATCH: usize = 64;

pub struct Oracle<'a> {
    problem: &'a Problem,
    reference: Program,
    pub source: String,
    /// The whole input for one place.
    pub template: InputTemplate,
    /// The part of that which is one query.
    pub query: InputTemplate,
    /// How many lines a query's answer has, if the number of queries comes first.
    counted_lines: Option<usize>,
    /// Whether an output may be right and yet differ from a sample's answer.
    is_lenient: bool,
}

impl<'a> Oracle<'a> {
    pub fn new(
        project: &Project,
        problem: &'a Problem,
        typed: Option<InputTemplate>,
        first: i128,
    ) -> Result<Self> {
        let mut referee = Referee::new(project, problem)?;
        // A number that wraps unseen would tell against a true rule.
        let (reference, source) = helpers::with_overflow_checks(project, problem, Role::Reference)?;
        let name = &problem.name;
        ensure!(!referee.is_interactive(), "{name} is interactive, so it has no output to tabulate");
        referee.limits = referee.limits.within(QUICK);
        referee.vet(&reference, "reference")?;
        os::release_memory();
        let alone = InputTemplate::new("{n}")?;
        let is_lenient =
            referee.may_score() || referee.takes_any_answer() || problem.terms(None).tolerance.is_some();
        let mut oracle = Self {
            problem,
            reference,
            source,
            template: alone.clone(),
            query: alone,
            counted_lines: None,
            is_lenient,
        };
        oracle.template = typed.map_or_else(|| oracle.likely_input(first), Ok)?;
        oracle.query = oracle.template.clone();
        if let Some(query) = oracle.template.after_count() {
            oracle.counted_lines = oracle.lines_per_query(&query, first)?;
            oracle.query = if oracle.is_counted() { query } else { oracle.query };
        }
        Ok(oracle)
    }

    pub fn is_counted(&self) -> bool {
        self.counted_lines.is_some()
    }

    fn patience(&self) -> Duration {
        PATIENCE.max(self.problem.limits().time)
    }

    fn run(&self, program: &Program, input: &str, time: Duration) -> Result<Run> {
        let path = process::scratch_file(input)?;
        let limits = self.problem.helper_limits().within(time);
        execute::on_input(program, &path, self.problem, Streams::Either, limits)
    }

    /// A program's run on all these places at once. It need not go on for long.
    pub fn run_on(&self, program: &Program, places: &[Place], pace: Pace) -> Result<Run> {
        let count = if self.is_counted() { format!("{}\n", places.len()) } else { String::new() };
        let queries = String::from_iter(places.iter().map(|place| self.query.filled(place)));
        let time = if let Pace::Brisk(time) = pace { time } else { self.patience() };
        self.run(program, &(count + &queries), time)
    }

    /// The text of each sample that is short enough.
    fn sample_texts(&self) -> Result<Vec<(Sample, String)>> {
        let samples = self.problem.samples()?.into_iter().filter(|sample| sample.size() < LONGEST_OUTPUT);
        let read = |sample: Sample| {
            let input = sample.input.as_deref().map(text::read_clean).transpose()?;
            Ok((sample, input.unwrap_or_default()))
        };
        samples.map(read).collect()
    }

    /// `n` comes after a count of queries if it does so in the samples, or if the reference wants more.
    fn likely_input(&self, first: i128) -> Result<InputTemplate> {
        let alone = InputTemplate::new("{n}")?;
        let has_count = |(_, input): &(Sample, String)| {
            let mut tokens = input.split_whitespace();
            let count = tokens.next().and_then(|count| count.parse::<usize>().ok());
            count.is_some_and(|count| count > 0 && count == tokens.count())
        };
        let input = alone.filled(&[first.max(1)]);
        let is_counted = match &self.sample_texts()?[..] {
            [] => self.run(&self.reference, &input, self.patience())?.outcome.fault().is_some(),
            samples => samples.iter().all(has_count),
        };
        Ok(if is_counted { alone.counted() } else { alone })
    }

    /// A first line of 1 is a count if a 2 brings two answers.
    fn lines_per_query(&self, query: &InputTemplate, first: i128) -> Result<Option<usize>> {
        let output = |count: usize| {
            let input = format!("{count}\n{}", query.filled(&[first; 2]).repeat(count));
            Ok::<_, anyhow::Error>(output_of(self.run(&self.reference, &input, self.patience())?).ok())
        };
        let Some((once, twice)) = output(1)?.zip(output(2)?) else { return Ok(None) };
        let is_counted = twice.split_whitespace().eq(format!("{once} {once}").split_whitespace());
        Ok(is_counted.then(|| once.lines().count()))
    }

    /// The queries of the samples that have the shape of our input, with `width` tokens for each answer.
    pub fn queries(&self, width: usize) -> Result<Vec<Query>> {
        let mut queries = Vec::new();
        if self.is_lenient || width == 0 {
            return Ok(queries);
        }
        for (sample, input) in self.sample_texts()? {
            let Some(answer) = sample.answer.as_deref().map(text::read_clean).transpose()? else { continue };
            let tokens = Vec::from_iter(input.split_whitespace().skip(self.is_counted().into()));
            let places =
                tokens.chunks(self.query.text().split_whitespace().count()).map(|it| self.query.read(it));
            let answers = Vec::from_iter(answer.split_whitespace());
            let places =
                places.collect::<Option<Vec<_>>>().filter(|places| places.len() * width == answers.len());
            for (place, answer) in places.into_iter().flatten().zip(answers.chunks(width)) {
                queries.push(Query { sample: sample.name.clone(), place, answer: answer.join(" ") });
            }
        }
        Ok(queries)
    }

    /// Adds the outputs of one run on all the places, and tells whether that went well.
    fn ask_together(&self, places: &[Place], answers: &mut Answers) -> Result<bool> {
        let Some(count) = self.counted_lines.filter(|&count| count > 0) else { return Ok(false) };
        let run = self.run_on(&self.reference, places, Pace::Brisk(QUICK))?;
        let cost = run.outcome.used.max(LEAST_COST);
        let Ok(output) = output_of(run) else { return Ok(false) };
        let lines = Vec::from_iter(output.split_inclusive('\n'));
        if lines.len() != count * places.len() {
            return Ok(false);
        }
        answers.cost += cost;
        answers.outputs.extend(lines.chunks(count).map(<[&str]>::concat));
        Ok(true)
    }

    /// Adds the output of a run on each place, up to the first that fails or finds the time spent.
    fn ask_apart(
        &self,
        places: &[Place],
        pace: Pace,
        answers: Answers,
        done: impl Fn() + Sync,
    ) -> Result<Answers> {
        let time = if let Pace::Patient = pace { self.patience() } else { QUICK };
        let state = Mutex::new((answers, Ok(true)));
        let may_start = |_: &Place| {
            let (answers, goes_on) = &*state.lock();
            matches!(goes_on, Ok(true)) && has_time(pace, answers)
        };
        let run = |place: &Place, may_start: bool| {
            let input = self.template.filled(place);
            let run = may_start.then(|| self.run(&self.reference, &input, time)).transpose()?;
            Ok(run.map(|run| (run.outcome.used, output_of(run))))
        };
        parallel::stream(parallel::few_threads(), places, may_start, run, |_, ran: Result<_>| {
            let (answers, goes_on) = &mut *state.lock();
            if matches!(goes_on, Ok(true)) {
                *goes_on = ran.map(|ran| ran.is_some_and(|(used, output)| answers.add(used, output)));
                done();
            }
        });
        let (answers, goes_on) = state.into_inner();
        goes_on.map(|_| answers)
    }
}

impl Answers {
    /// Tells whether it was an output.
    fn add(&mut self, used: Duration, output: Result<String, Fault>) -> bool {
        self.cost += used.max(LEAST_COST);
        self.fault = output.map(|output| self.outputs.push(output)).err();
        self.fault.is_none()
    }
}

fn has_time(pace: Pace, answers: &Answers) -> bool {
    !matches!(pace, Pace::Brisk(time) if answers.cost >= time)
}

fn output_of(run: Run) -> Result<String, Fault> {
    let is_slow = run.outcome.excess == Some(Excess::Time);
    let fault = run.outcome.fault().unwrap_or("its output is too long".into());
    let cause = if is_slow { "is too slow".into() } else { format!("fails ({fault})") };
    let read = || {
        run.trust("reference")?;
        let is_short = run.output.metadata()?.len() <= LONGEST_OUTPUT;
        ensure!(is_short, "expected at most 64 KB of output, found more");
        text::read_clean(&run.output)
    };
    read().map_err(|error| Fault { cause, is_slow, error })
}

impl Reference for Oracle<'_> {
    fn answers(&self, places: &[Place], pace: Pace, task: &str) -> Result<Answers> {
        let progress = console::progress(places.len() as u64).with_message(task.to_string());
        let mut answers = Answers::default();
        for batch in places.chunks(BATCH) {
            if !has_time(pace, &answers) || !self.ask_together(batch, &mut answers)? {
                break;
            }
            progress.inc(batch.len() as u64);
        }
        self.ask_apart(&places[answers.outputs.len()..], pace, answers, || progress.inc(1))
    }
}
