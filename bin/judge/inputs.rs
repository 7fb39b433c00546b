//! The inputs to run a problem on: those that it has, or those that a generator makes of seeds.

use crate::helpers;
use crate::judge::{Referee, Sandbox, execute};
use crate::project::{Problem, Project, Role, Sample, samples};
use crate::system::{Program, cache, folders, parallel};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

/// As many as a Heuristic Contest's `in/` holds.
const USUAL_SEEDS: u64 = 100;
/// The generator's arguments for a problem that has no `bench` line.
pub const LARGE: &str = "1 200000";

/// The samples. Tools that came with no inputs make the usual ones.
pub fn all(project: &Project, problem: &Problem) -> Result<Vec<Sample>> {
    let mut samples = problem.samples()?;
    let is_own = |sample: &Sample| sample.input.as_ref().and_then(|it| it.parent()) == Some(&problem.folder);
    if samples.iter().all(is_own)
        && let Some(seeder) = helpers::optional(project, problem, Role::Seeder)?
    {
        samples.extend(by_seeder(project, problem, &seeder, USUAL_SEEDS)?);
    }
    ensure!(!samples.is_empty(), "no samples: add samples/{}/1.in and 1.out", problem.name);
    Ok(samples)
}

/// That many seeds of a generator, which may use `folder`. With no generator, that many of the samples.
pub fn some(project: &Project, referee: &Referee, count: u64, folder: &Path) -> Result<Vec<Sample>> {
    let problem = referee.problem;
    match helpers::first_of(project, problem, &[Role::Generator, Role::Seeder])? {
        Some((Role::Seeder, seeder)) => by_seeder(project, problem, &seeder, count),
        Some((_, generator)) => by_generator(project, referee, &generator, count, folder),
        None => Ok(all(project, problem)?.into_iter().take(count as usize).collect()),
    }
}

/// The seeds count from 0, as in the contest's own `seeds.txt`.
fn by_seeder(project: &Project, problem: &Problem, seeder: &Program, count: u64) -> Result<Vec<Sample>> {
    let ingredients = (count, cache::stamp(&seeder.words));
    let folder = cache::folder(&helpers::home(project, problem), "seeds", ingredients, |folder| {
        fs::write(folder.join("seeds.txt"), String::from_iter((0..count).map(|seed| format!("{seed}\n"))))?;
        let sandbox = Sandbox::new()?;
        let mut command = sandbox.command(seeder)?;
        // The oldest one reads them on stdin.
        command.arg("seeds.txt").stdin(fs::File::open(folder.join("seeds.txt"))?).current_dir(folder);
        let limits = problem.helper_limits();
        sandbox.run(command, limits.within(limits.time * count as u32))?.trust(Role::Seeder.name())?;
        ensure!(folder.join("in").is_dir(), "the {} made no in/", Role::Seeder);
        Ok(())
    })?;
    let folder = folder.join("in");
    Ok(samples::in_order(folders::entries(&folder)?.iter().map(|file| Sample::of_input(folder.join(file)))))
}

/// The seeds count from 1. The size is that of the first `bench` line.
fn by_generator(
    project: &Project,
    referee: &Referee,
    generator: &Program,
    count: u64,
    folder: &Path,
) -> Result<Vec<Sample>> {
    let problem = referee.problem;
    let line = problem.settings.bench.first().map_or(LARGE, |line| line.trim());
    let after_seed = line.trim_start_matches(|letter: char| !letter.is_whitespace());
    let reference = referee.reference(project)?;
    let make = |seed: &u64| -> Result<Sample> {
        let input = folder.join(format!("seed{seed}.in"));
        fs::copy(execute::generate(generator, problem, &format!("{seed}{after_seed}"))?.output, &input)?;
        let mut sample = Sample::of_input(input.clone());
        if let Some(reference) = &reference {
            let answer = sample.answer.insert(input.with_extension("ans"));
            fs::copy(referee.answer(reference, &input, problem.helper_limits())?.output, answer)?;
        }
        Ok(sample)
    };
    let make = |seed: &u64| make(seed).with_context(|| format!("seed {seed}"));
    // A generator that fails at once is not run on every other seed.
    let first = make(&1)?;
    [Ok(first)].into_iter().chain(parallel::map(&Vec::from_iter(2..=count), make)).collect()
}
