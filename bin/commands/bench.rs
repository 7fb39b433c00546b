//! Times the solution, the floor, and any reference and peer, in turn on the same input.

use crate::build::Mode;
use crate::helpers;
use crate::judge::{Answer, Finding, Referee, Streams, execute, inputs, report};
use crate::paste::sync;
use crate::project::{Problem, Project, Role};
use crate::system::{Excess, Outcome, Program, console, os};
use anyhow::{Result, ensure};
use std::path::Path;
use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 201;
const TIME_PER_INPUT: Duration = Duration::from_secs(8);
/// A reference or peer that has had this long sits out, or it would leave the others few rounds.
const TIME_PER_RIVAL: Duration = Duration::from_secs(3);
/// A reference that needs longer than this and the time limit is left out.
const PATIENCE: Duration = Duration::from_secs(5);
const FLOOR: &[u8] = include_bytes!("../build/programs/floor.rs");

struct Bench<'a> {
    referee: Referee<'a>,
    solution: Program,
    floor: Program,
    reference: Option<Program>,
    peer: Option<Program>,
}

struct Entrant<'a> {
    role: &'static str,
    program: &'a Program,
    /// One for each round from the first.
    runs: Vec<Outcome>,
}

/// Of several problems, those with no `bench` lines are passed over.
pub fn bench(project: &Project, names: &[String], peer: Option<&Path>) -> Result<bool> {
    let mut outcomes = Vec::new();
    for name in names {
        let problem = Problem::load(project, name)?;
        let lines = match &problem.settings.bench[..] {
            [] if names.len() > 1 => continue,
            [] => &[inputs::LARGE.into()],
            lines => lines,
        };
        let referee = Referee::new(project, &problem)?;
        ensure!(!referee.is_interactive(), "{name} is interactive, so it has no input to time it on");
        let generator = helpers::required(project, &problem, Role::Generator)?;
        let bench = Bench {
            solution: sync::program(project, &problem, Mode::Final)?.program,
            floor: helpers::rust(project, &project.cache().join("floor"), "floor", "floor.rs", FLOOR)?,
            reference: helpers::optional(project, &problem, Role::Reference)?,
            peer: peer.map(|path| helpers::peer(project, &problem, path)).transpose()?,
            referee,
        };
        bench.reference.iter().try_for_each(|reference| bench.referee.vet(reference, "reference"))?;
        os::release_memory();
        for line in lines {
            let input = execute::generate(&generator, &problem, line)?;
            outcomes.push(bench.race(&input.output, &format!("{name} {line}"))?);
        }
    }
    let line = format!("bench = [{:?}]", inputs::LARGE);
    ensure!(
        !outcomes.is_empty(),
        "nothing to time: name a problem, or add a line such as `{line}` to problem.toml"
    );
    Ok(!outcomes.contains(&false))
}

impl Bench<'_> {
    /// Checks that the outputs agree, then times them. False if they do not, or the solution is past a limit.
    fn race(&self, input: &Path, title: &str) -> Result<bool> {
        let problem = self.referee.problem;
        let limits = problem.helper_limits();
        let run =
            |program: &Program, limits| execute::on_input(program, input, problem, Streams::Either, limits);
        let progress = console::progress(1);
        progress.set_message(format!("{title}: comparing the outputs"));
        let own = run(&self.solution, limits)?;
        if let Some(mut finding) = Finding::of_run(&own.outcome) {
            finding.summary = past_limits(problem, &own.outcome).map_or(finding.summary, |past| past.summary);
            finding.outcome = Some(own.outcome);
            progress.suspend(|| report::finding(title, &finding));
            return Ok(false);
        }
        let patient = limits.within(PATIENCE.max(problem.limits().time));
        let mut answer = self.reference.as_ref().map(|reference| run(reference, patient)).transpose()?;
        if let Some(left_out) = answer.take_if(|answer| answer.outcome.excess.is_some()) {
            let cause = if left_out.outcome.excess == Some(Excess::Time) { "slow" } else { "large" };
            progress
                .suspend(|| say!("{title}: the reference is too {cause} for this input, and is left out"));
        }
        answer.iter().try_for_each(|answer| answer.trust("reference"))?;
        let peers = self.peer.as_ref().map(|peer| run(peer, limits)?.trusted("peer")).transpose()?;
        drop(progress);

        let (trusted, standard) = answer.as_ref().map_or(("solution", &own), |answer| ("reference", answer));
        for (role, run) in [("solution", answer.as_ref().and(Some(&own))), ("peer", peers.as_ref())] {
            let Some(run) = run else { continue };
            let finding = self.referee.judge_output(input, &run.output, Answer::At(&standard.output))?;
            if !finding.passed() {
                report::finding(&format!("{title}: the {role} differs from the {trusted}"), &finding);
                return Ok(false);
            }
        }
        let entrant = |role, program| Entrant { role, program, runs: Vec::new() };
        let mut entrants = vec![entrant("solution", &self.solution), entrant("floor", &self.floor)];
        entrants.extend(answer.and(self.reference.as_ref()).map(|it| entrant("reference", it)));
        entrants.extend(peers.and(self.peer.as_ref()).map(|it| entrant("peer", it)));
        let is_checked = entrants.len() > 2 && !self.referee.takes_any_answer();
        let checked = if is_checked { "outputs agree" } else { "output not checked" };
        drop(own);
        measure(problem, &mut entrants, input)?;
        Ok(print(problem, &format!("{title}: {checked}"), &entrants))
    }
}

/// Each round starts with another program, so that none always follows the same one.
fn measure(problem: &Problem, entrants: &mut [Entrant], input: &Path) -> Result<()> {
    let started = Instant::now();
    let progress = console::progress(MOST_ROUNDS as u64);
    let goes_on = |round: &usize| *round < FEWEST_ROUNDS || started.elapsed() < TIME_PER_INPUT;
    for round in (0..MOST_ROUNDS).take_while(goes_on) {
        let mut order = Vec::from_iter(0..entrants.len());
        order.rotate_left(round / 2 % entrants.len());
        if round % 2 == 1 {
            order.reverse();
        }
        for index in order {
            let Entrant { role, program, runs } = &mut entrants[index];
            let spent: Duration = runs.iter().map(|run| run.elapsed).sum();
            if round < FEWEST_ROUNDS || spent < TIME_PER_RIVAL || matches!(*role, "solution" | "floor") {
                let run =
                    execute::on_input(program, input, problem, Streams::Either, problem.helper_limits())?;
                runs.push(run.trusted(role)?.outcome);
            }
        }
        let expected = TIME_PER_INPUT.div_duration_f64(started.elapsed()) * (round + 1) as f64;
        progress.set_length((expected as usize).clamp(FEWEST_ROUNDS, MOST_ROUNDS).max(round + 1) as u64);
        progress.inc(1);
    }
    Ok(())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn past_limits(problem: &Problem, outcome: &Outcome) -> Option<Finding> {
    let limits = problem.limits();
    let memory = (outcome.peak_memory > limits.memory).then_some(Excess::Memory);
    let excess = memory.or((outcome.time > limits.time).then_some(Excess::Time))?;
    Finding::of_run(&Outcome { excess: Some(excess), limits, ..*outcome })
}

/// Prints the table, and tells whether the solution keeps its limits. A ratio is the median of each
/// round's own, which a machine that changes pace cannot skew.
fn print(problem: &Problem, title: &str, entrants: &[Entrant]) -> bool {
    let [Entrant { runs: solution, .. }, Entrant { runs: floor, .. }, ..] = entrants else { return false };
    let peak = |runs: &[Outcome]| runs.iter().map(|run| run.peak_memory).max().unwrap_or(0);
    say!("{title}; medians of {} rounds", solution.len());
    say!("  {:10}{:>12}{:>11}{:>10}{:>12}", "", "time", "peak", "x floor", "x solution");
    for Entrant { role, runs, .. } in entrants {
        let over = |others: &[Outcome]| {
            median(runs.iter().zip(others).map(|(run, other)| run.elapsed.div_duration_f64(other.elapsed)))
        };
        let time = median(runs.iter().map(|run| run.elapsed.as_secs_f64() * 1000.0));
        let peak = console::megabytes(peak(runs));
        say!("  {role:10}{time:>9.2} ms{peak:>11}{:>10.2}{:>12.2}", over(floor), over(solution));
    }
    let limits = problem.limits();
    let time = Duration::from_secs_f64(median(solution.iter().map(|run| run.time.as_secs_f64())));
    let of_time = (100.0 * time.div_duration_f64(limits.time)).ceil();
    let of_memory = (100 * peak(solution)).div_ceil(limits.memory);
    let past = past_limits(problem, &Outcome { time, peak_memory: peak(solution), ..solution[0] });
    let warning = past.as_ref().map_or(String::new(), |past| format!(": {}", past.verdict.code()));
    say!("  it takes {of_time}% of the time limit and {of_memory}% of the memory limit{warning}");
    past.is_none()
}
