//! Times the solution, the reference, the floor and any peer, in turn on the same input.

use crate::build::compile::Mode;
use crate::build::helpers;
use crate::judge::execute::{self, Streams};
use crate::judge::referee::Referee;
use crate::judge::report;
use crate::paste::upkeep;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::console;
use crate::system::process::Outcome;
use crate::system::program::Program;
use anyhow::{Result, ensure};
use std::path::Path;
use std::time::{Duration, Instant};

const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 201;
const TIME_PER_INPUT: Duration = Duration::from_secs(8);

/// Of several problems, those with no `bench` lines are passed over.
pub fn bench(project: &Project, names: &[String], peer: Option<&Path>) -> Result<bool> {
    let floor_source = include_bytes!("../floor.rs");
    let floor = helpers::rust(project, &project.cache().join("floor"), "floor", "floor.rs", floor_source)?;
    // Programs run in an empty folder, so a peer that is not on the PATH needs its whole path.
    let peer = peer.map(|path| Program::at(path.canonicalize().unwrap_or(path.into())));
    let (mut all_agree, mut measured) = (true, 0);
    for name in names {
        let problem = Problem::load(project, name)?;
        if problem.settings.bench.is_empty() {
            continue;
        }
        let referee = Referee::new(project, &problem)?;
        ensure!(!referee.is_interactive(), "{name} is interactive, so it has no input to time it on");
        let generator = helpers::required(project, &problem, "generator")?;
        let mut programs = vec![
            ("solution", upkeep::build(project, &problem, Mode::Plain)?.program),
            ("floor", floor.clone()),
            ("reference", helpers::required(project, &problem, "reference")?),
        ];
        programs.extend(peer.clone().map(|peer| ("peer", peer)));
        for line in &problem.settings.bench {
            let arguments: Vec<&str> = line.split_whitespace().collect();
            let input = execute::with_arguments(&generator, &arguments, problem.helper_limits())?
                .trusted("generator")?;
            let title = format!("{name} {line}");
            match agree(&referee, &programs, &input.output, &title)? {
                true => print(&title, &programs, measure(&problem, &programs, &input.output)?),
                false => all_agree = false,
            }
            measured += 1;
        }
    }
    ensure!(measured > 0, "nothing to time: add a line such as `bench = [\"1 100000\"]` to problem.toml");
    Ok(all_agree)
}

fn run(problem: &Problem, (role, program): &(&str, Program), input: &Path) -> Result<execute::Run> {
    execute::on_input(program, input, &problem.settings, Streams::Either, problem.helper_limits())?
        .trusted(role)
}

fn agree(referee: &Referee, programs: &[(&str, Program)], input: &Path, title: &str) -> Result<bool> {
    let answer = run(referee.problem, &programs[2], input)?;
    for entrant in programs.iter().filter(|(role, _)| ["solution", "peer"].contains(role)) {
        let output = run(referee.problem, entrant, input)?;
        let finding = referee.judge_output(input, &output.output, Some(&answer.output))?;
        if !finding.passed() {
            report::finding(&format!("{title}: the {} differs from the reference", entrant.0), 0, &finding);
            return Ok(false);
        }
    }
    Ok(true)
}

/// Each round starts with another program, so that none always follows the same one.
fn measure(problem: &Problem, programs: &[(&str, Program)], input: &Path) -> Result<Vec<Vec<Outcome>>> {
    let (mut outcomes, started) = (vec![Vec::new(); programs.len()], Instant::now());
    for round in
        (0..MOST_ROUNDS).take_while(|&round| round < FEWEST_ROUNDS || started.elapsed() < TIME_PER_INPUT)
    {
        let mut order: Vec<usize> = (0..programs.len()).collect();
        order[..].rotate_left(round % programs.len());
        if round % 2 == 1 {
            order.reverse();
        }
        for index in order {
            outcomes[index].push(run(problem, &programs[index], input)?.outcome);
        }
    }
    Ok(outcomes)
}

fn print(title: &str, programs: &[(&str, Program)], mut outcomes: Vec<Vec<Outcome>>) {
    outcomes.iter_mut().for_each(|runs| runs.sort_by_key(|run| run.elapsed));
    let medians: Vec<f64> =
        outcomes.iter().map(|runs| runs[runs.len() / 2].elapsed.as_secs_f64() * 1000.0).collect();
    console::line(format_args!("{title}: outputs agree; medians of {} rounds", outcomes[0].len()));
    console::line(format_args!(
        "  {:10}{:>12}{:>11}{:>10}{:>12}",
        "", "time", "peak", "x floor", "x solution"
    ));
    for (((role, _), runs), median) in programs.iter().zip(&outcomes).zip(&medians) {
        let peak = console::megabytes(runs.iter().map(|run| run.peak_memory).max().unwrap_or(0));
        let (of_floor, of_solution) = (median / medians[1], median / medians[0]);
        console::line(format_args!(
            "  {role:10}{median:>9.2} ms{peak:>11}{of_floor:>10.2}{of_solution:>12.2}"
        ));
    }
}
