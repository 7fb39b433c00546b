//! Runs a scored problem's cases on all cores, and holds each against the best so far.

use crate::build::Mode;
use crate::helpers;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Case, Finding, Referee, Scoreboard, Sheet, Tally, execute, inputs};
use crate::paste::{Writing, sync};
use crate::project::{Best, InputHash, Objective, Problem, Project, Role, Sample, settings};
use crate::system::{Program, console, folders, os, parallel, process};
use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PICTURES: [&str; 3] = ["html", "svg", "png"];

struct Round<'a> {
    referee: Referee<'a>,
    solution: Program,
    /// None until it is known which way is better.
    best: Option<Best>,
}

pub fn score(project: &Project, name: &str, runs: Option<u64>) -> Result<bool> {
    let problem = Problem::load(project, name)?;
    let mut referee = Referee::new(project, &problem)?;
    ensure!(
        referee.may_score(),
        "samples/{name} has nothing that gives a score: no tools/, checker or validator"
    );
    let load = |objective| Best::load(&problem.folder, objective);
    let best = objective(&problem).map(load).transpose().with_context(|| project.shown(&problem.folder))?;
    let built = sync::build(project, &problem, Mode::Plain, Writing::Never)?;

    let folder = project.root.join("target/score").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot clear {}", project.shown(&folder)))?;
    }
    fs::create_dir_all(&folder)?;
    let samples = match runs {
        Some(count) => inputs::some(project, &referee, count, &folder)?,
        None => inputs::all(project, &problem)?,
    };
    referee.outputs = Some(folder);
    let round = Round { referee, solution: built.compiled.program, best };
    // A new thread allocates apart from the list of samples, so each fork copies fewer pages.
    let board = parallel::on_deep_stack(|| round.play(&samples))?;
    ensure!(board.failed > 0 || board.has_scores(), "no case of {name} got a score; `make test` judges it");
    board.print();
    round.show_worst(project, &board)?;
    round.keep_total(project, &board, &built.submission.text)?;
    Ok(board.failed == 0)
}

/// Points are the more the better, but a Heuristic Contest may go either way.
fn objective(problem: &Problem) -> Option<Objective> {
    problem.settings.objective.or((!problem.package.has_tools()).then_some(Objective::Max))
}

impl Round<'_> {
    fn play(&self, samples: &[Sample]) -> Result<Scoreboard> {
        let board = Arc::new(Mutex::new(Scoreboard::new(self.best.as_ref().map(|best| best.objective))));
        let progress = console::progress(samples.len() as u64);
        let (interrupted, bar, count) = (board.clone(), progress.clone(), samples.len());
        process::at_the_end(move || {
            let board = interrupted.lock();
            if !bar.is_finished() {
                bar.finish_and_clear();
                say!("stopped after {} of {count} cases", board.count);
                board.print();
            }
        })?;

        os::release_memory();
        let mut tally = Tally::default();
        let mut sheet = Sheet::new(&self.referee.problem.name, samples, &mut tally);
        let judge = |sample: &Sample, ()| {
            let case = self.judge(sample).unwrap_or_else(|error| Case::failed(Finding::of_error(&error)));
            board.lock().add(sample, &case);
            progress.inc(1);
            case.into_finding()
        };
        let show = |sample: &Sample, finding: Finding| progress.suspend(|| sheet.add(sample, Ok(finding)));
        parallel::stream(parallel::ALL_CORES, samples, |_| (), judge, show);
        progress.finish_and_clear();
        sheet.close();
        Ok(board.lock().clone())
    }

    /// A new best is kept at once.
    fn judge(&self, sample: &Sample) -> Result<Case> {
        with_clean_copies(sample, |input, answer| {
            let key = InputHash::of_input(input)?;
            let finding = self.referee.judge_copies(&self.solution, sample, input, answer)?;
            let mut share = None;
            if let (Some(best), Some(score)) = (&self.best, finding.score) {
                best.offer_case(key, score)?;
                share = Some(score.share_of(best.of_case(key).unwrap_or(score), best.objective));
            }
            Ok(Case { finding, key, share })
        })
    }

    fn show_worst(&self, project: &Project, board: &Scoreboard) -> Result<()> {
        let Some(sample) = board.worst() else { return Ok(()) };
        let Some(output) = self.referee.kept_output(&sample.name).filter(|it| it.is_file()) else {
            return Ok(());
        };
        let picture = self.draw(project, sample, &output)?;
        let picture = picture.map_or(String::new(), |it| format!(", drawn in {}", project.shown(&it)));
        say!("worst is {}: {}{picture}", sample.name, project.shown(&output));
        Ok(())
    }

    /// What `vis` draws, beside the output.
    fn draw(&self, project: &Project, sample: &Sample, output: &Path) -> Result<Option<PathBuf>> {
        let problem = self.referee.problem;
        let Some(vis) = helpers::optional(project, problem, Role::Visualizer)? else { return Ok(None) };
        let run = with_clean_copies(sample, |input, _| {
            execute::with_arguments(&vis, &[input, output], problem.helper_limits())
        })?;
        let folder = run.sandbox.working_folder();
        let drawn = folders::entries(&folder)?;
        for ending in PICTURES {
            if let Some(file) = drawn.iter().find(|file| file.ends_with(&format!(".{ending}"))) {
                fs::copy(folder.join(file), output.with_extension(ending))?;
                return Ok(Some(output.with_extension(ending)));
            }
        }
        Ok(None)
    }

    fn keep_total(&self, project: &Project, board: &Scoreboard, source: &str) -> Result<()> {
        let Some(best) = &self.best else {
            let file = project.shown(&self.referee.problem.folder.join(settings::FILE));
            say!("to keep the best, put `objective = \"max\"` or `\"min\"` in {file}");
            return Ok(());
        };
        let (earlier, file) = best.of_set(board.count, board.set);
        let file = project.shown(&file);
        if board.failed == 0 && best.offer_total(board.count, board.set, board.total, source.as_bytes())? {
            let before = earlier.map_or(String::new(), |earlier| format!(", after {earlier:#}"));
            say!("the best total so far{before}; its source is kept as {file}");
        } else if let Some(earlier) = earlier {
            say!("the best total is still {earlier:#}, by {file}");
        }
        Ok(())
    }
}
