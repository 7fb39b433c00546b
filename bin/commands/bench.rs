//! Times the solution, the floor, and any reference and peer, in turn on the same input.

use crate::build::Mode;
use crate::helpers;
use crate::judge::inputs::LARGE;
use crate::judge::{Answer, Finding, Referee, Run, Streams, Verdict, execute, report};
use crate::paste::sync;
use crate::project::{Problem, Project, Role};
use crate::system::{Excess, Limits, Outcome, Program, console, os};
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

struct Entrant {
    role: &'static str,
    program: Program,
}

struct Field {
    solution: Entrant,
    floor: Entrant,
    reference: Option<Entrant>,
    peer: Option<Entrant>,
}

/// Of several problems, those with no `bench` lines are passed over.
pub fn bench(project: &Project, names: &[String], peer: Option<&Path>) -> Result<bool> {
    let (mut all_well, mut measured) = (true, 0);
    for name in names {
        let problem = Problem::load(project, name)?;
        let lines = match &problem.settings.bench[..] {
            [] if names.len() > 1 => continue,
            [] => &[LARGE.into()],
            lines => lines,
        };
        let referee = Referee::new(project, &problem)?;
        ensure!(!referee.is_interactive(), "{name} is interactive, so it has no input to time it on");
        let (generator, field) =
            (helpers::required(project, &problem, Role::Generator)?, Field::of(project, &referee, peer)?);
        os::release_memory();
        for line in lines {
            let arguments: Vec<&str> = line.split_whitespace().collect();
            let input = execute::with_arguments(&generator, &arguments, problem.helper_limits())?
                .trusted("generator")?;
            all_well &= field.race(&referee, &input.output, &format!("{name} {line}"))?;
            measured += 1;
        }
    }
    ensure!(
        measured > 0,
        "nothing to time: name a problem, or add a line such as `bench = [\"{LARGE}\"]` to problem.toml"
    );
    Ok(all_well)
}

impl Entrant {
    fn run(&self, problem: &Problem, input: &Path, limits: Limits) -> Result<Run> {
        execute::on_input(&self.program, input, problem, Streams::Either, limits)
    }
}

impl Field {
    fn of(project: &Project, referee: &Referee, peer: Option<&Path>) -> Result<Self> {
        let (problem, entrant) =
            (referee.problem, |role: &'static str| move |program: Program| Entrant { role, program });
        let solution = entrant("solution")(sync::program(project, problem, Mode::Final)?.program);
        let floor = helpers::rust(
            project,
            &project.cache().join("floor"),
            "floor",
            "floor.rs",
            include_bytes!("../build/programs/floor.rs"),
        )?;
        let reference = helpers::optional(project, problem, Role::Reference)?;
        reference.iter().try_for_each(|reference| referee.vet(reference, "reference"))?;
        let peer = peer.map(|path| helpers::peer(project, problem, path)).transpose()?;
        Ok(Self {
            solution,
            floor: entrant("floor")(floor),
            reference: reference.map(entrant("reference")),
            peer: peer.map(entrant("peer")),
        })
    }

    /// Checks that the outputs agree, then times them. False if they do not, or the solution is past a limit.
    fn race(&self, referee: &Referee, input: &Path, title: &str) -> Result<bool> {
        let (problem, limits, progress) =
            (referee.problem, referee.problem.helper_limits(), console::progress(1));
        progress.set_message(format!("{title}: comparing the outputs"));
        let own = self.solution.run(problem, input, limits)?;
        if let Some(finding) = Finding::of_run(&own.outcome) {
            let summary =
                past_limits(problem, &own.outcome).map_or(finding.summary.clone(), |past| past.summary);
            progress.suspend(|| {
                report::finding(title, &Finding { summary, outcome: Some(own.outcome), ..finding })
            });
            return Ok(false);
        }
        let time = PATIENCE.max(problem.limits().time);
        let answer = self
            .reference
            .as_ref()
            .map(|reference| reference.run(problem, input, limits.within(time)))
            .transpose()?;
        if let Some(excess) = answer.as_ref().and_then(|answer| answer.outcome.excess) {
            let cause = if excess == Excess::Time { "slow" } else { "large" };
            progress.suspend(|| {
                console::line(format_args!(
                    "{title}: the reference is too {cause} for this input, and is left out"
                ))
            });
        }
        let answer = answer
            .filter(|answer| answer.outcome.excess.is_none())
            .map(|answer| answer.trusted("reference"))
            .transpose()?;
        let peers =
            self.peer.as_ref().map(|peer| peer.run(problem, input, limits)?.trusted("peer")).transpose()?;
        drop(progress);

        let (trusted, standard) = answer.as_ref().map_or(("solution", &own), |answer| ("reference", answer));
        for (role, run) in [("solution", answer.as_ref().and(Some(&own))), ("peer", peers.as_ref())] {
            let finding = run
                .map(|run| referee.judge_output(input, &run.output, Answer::At(&standard.output)))
                .transpose()?;
            if let Some(finding) = finding.filter(|finding| !finding.passed()) {
                report::finding(&format!("{title}: the {role} differs from the {trusted}"), &finding);
                return Ok(false);
            }
        }
        let reference = self.reference.as_ref().filter(|_| answer.is_some());
        let entrants = Vec::from_iter(
            [Some(&self.solution), Some(&self.floor), reference, self.peer.as_ref()].into_iter().flatten(),
        );
        let checked =
            if answer.is_some() || peers.is_some() { "outputs agree" } else { "output not checked" };
        drop((own, answer, peers));
        Ok(print(problem, &format!("{title}: {checked}"), &measure(problem, &entrants, input)?))
    }
}

/// An entrant's role, and its run in each round from the first.
type Times = (&'static str, Vec<Outcome>);

/// Each round starts with another program, so that none always follows the same one.
fn measure(problem: &Problem, entrants: &[&Entrant], input: &Path) -> Result<Vec<Times>> {
    let mut times: Vec<Times> = entrants.iter().map(|entrant| (entrant.role, Vec::new())).collect();
    let (started, progress) = (Instant::now(), console::progress(MOST_ROUNDS as u64));
    for round in
        (0..MOST_ROUNDS).take_while(|&round| round < FEWEST_ROUNDS || started.elapsed() < TIME_PER_INPUT)
    {
        let mut order: Vec<usize> = (0..entrants.len()).collect();
        order[..].rotate_left(round / 2 % entrants.len());
        if round % 2 == 1 {
            order.reverse();
        }
        for index in order {
            let (role, runs) = &mut times[index];
            let spent: Duration = runs.iter().map(|run| run.elapsed).sum();
            if round < FEWEST_ROUNDS || spent < TIME_PER_RIVAL || matches!(*role, "solution" | "floor") {
                runs.push(
                    entrants[index].run(problem, input, problem.helper_limits())?.trusted(role)?.outcome,
                );
            }
        }
        let expected = TIME_PER_INPUT.div_duration_f64(started.elapsed()) * (round + 1) as f64;
        progress.set_length((expected as usize).clamp(FEWEST_ROUNDS, MOST_ROUNDS).max(round + 1) as u64);
        progress.inc(1);
    }
    Ok(times)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn past_limits(problem: &Problem, outcome: &Outcome) -> Option<Finding> {
    let limits = problem.limits();
    let excess =
        [(outcome.peak_memory > limits.memory, Excess::Memory), (outcome.time > limits.time, Excess::Time)];
    let excess = excess.into_iter().find_map(|(is_past, excess)| is_past.then_some(excess))?;
    Finding::of_run(&Outcome { excess: Some(excess), limits, ..*outcome })
}

/// Prints the table, and tells whether the solution keeps its limits. A ratio is the median of each
/// round's own, which a machine that changes pace cannot skew.
fn print(problem: &Problem, title: &str, times: &[Times]) -> bool {
    let [(_, solution), (_, floor), ..] = times else { return false };
    let peak = |runs: &[Outcome]| runs.iter().map(|run| run.peak_memory).max().unwrap_or(0);
    console::line(format_args!("{title}; medians of {} rounds", solution.len()));
    console::line(format_args!(
        "  {:10}{:>12}{:>11}{:>10}{:>12}",
        "", "time", "peak", "x floor", "x solution"
    ));
    for (role, runs) in times {
        let over = |others: &[Outcome]| {
            median(runs.iter().zip(others).map(|(run, other)| run.elapsed.div_duration_f64(other.elapsed)))
        };
        let (time, peak) = (
            median(runs.iter().map(|run| run.elapsed.as_secs_f64() * 1000.0)),
            console::megabytes(peak(runs)),
        );
        console::line(format_args!(
            "  {role:10}{time:>9.2} ms{peak:>11}{:>10.2}{:>12.2}",
            over(floor),
            over(solution)
        ));
    }
    let (limits, time) = (
        problem.limits(),
        Duration::from_secs_f64(median(solution.iter().map(|run| run.time.as_secs_f64()))),
    );
    let shares = [time.div_duration_f64(limits.time), peak(solution) as f64 / limits.memory as f64]
        .map(|share| (100.0 * share).ceil());
    let past = past_limits(problem, &Outcome { time, peak_memory: peak(solution), ..solution[0] });
    let verdict = past.as_ref().map_or(Verdict::Accepted, |finding| finding.verdict);
    let warning = if past.is_some() { format!(": {}", verdict.code()) } else { String::new() };
    console::line(format_args!(
        "  it takes {}% of the time limit and {}% of the memory limit{warning}",
        shares[0], shares[1]
    ));
    past.is_none()
}
