//! Find, build, run, compare, report.

use crate::build::compile::Mode;
use crate::judge::referee::Referee;
use crate::judge::report::Tally;
use crate::judge::verdict::Verdict;
use crate::paste::upkeep;
use crate::project::Project;
use crate::project::problem::{Problem, samples};
use crate::system::parallel;
use crate::system::program::Program;
use anyhow::{Result, ensure};
use std::time::Duration;

/// How long a sample may run beside others.
const SHARED_TIME: Duration = Duration::from_millis(50);

pub fn test(project: &Project, names: &[String], mode: Mode) -> bool {
    let built = parallel::map(names, |name| {
        let problem = Problem::load(project, name)?;
        upkeep::build(project, &problem, mode).map(|solution| (problem, solution.program))
    });
    let mut tally = Tally::default();
    for (name, built) in names.iter().zip(built) {
        let tested = built.and_then(|(problem, solution)| {
            run_samples(&Referee::new(project, &problem)?, &solution, name, &mut tally)
        });
        if let Err(error) = tested {
            tally.add(name, 0, Err(error));
        }
    }
    tally.close()
}

/// Quick samples run side by side. A slower one is stopped and run alone, so that no run slows it.
pub fn run_samples(referee: &Referee, solution: &Program, label: &str, tally: &mut Tally) -> Result<()> {
    let (name, samples) = (&referee.problem.name, samples(&referee.problem.folder)?);
    ensure!(!samples.is_empty(), "no samples: add samples/{name}/1.in and 1.out");
    let width = samples.iter().map(|sample| label.len() + 1 + sample.name.len()).max().unwrap_or(0);
    let mut hurried = referee.clone();
    hurried.limits.time = referee.limits.time.min(SHARED_TIME);
    hurried.limits.clock = hurried.limits.time;
    let trials = parallel::map(&samples, |sample| {
        let trial = (samples.len() > 1).then(|| hurried.judge_sample(solution, sample));
        trial.filter(|trial| !trial.as_ref().is_ok_and(|finding| finding.verdict == Verdict::TimeLimit))
    });
    for (sample, trial) in samples.iter().zip(trials) {
        let finding = trial.unwrap_or_else(|| referee.judge_sample(solution, sample));
        tally.add(&format!("{label}/{}", sample.name), width, finding);
    }
    Ok(())
}
