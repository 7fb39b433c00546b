//! Runs a scored problem's cases on all cores, keeps the run, and holds it against earlier ones.

mod report;
pub mod sweep;

use crate::build::Mode;
use crate::commands::history;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Finding, Referee, Scoreboard, Sheet, Tally, inputs, picture};
use crate::paste::{Document, Writing, blocks, sync};
use crate::project::{Best, InputHash, KeptRun, Problem, Project, Sample, runs};
use crate::system::{Program, console, os, parallel, process, text};
use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use std::fs::{self, File};
use std::sync::{Arc, atomic::Ordering::Relaxed};

#[derive(clap::Args)]
pub struct ScoreOptions {
    /// How many seeds of the generator to run, in place of the inputs that are there
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: Option<u64>,
    /// How many cases to run at once; by default, one on each core
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Variables for the solution, such as 'T0=100,300 STEPS=9'; commas make a run of each combination
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    set: String,
    /// Words to keep with the run
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    note: String,
    /// Print one object on stdout, and all else on stderr
    #[arg(long, value_parser = ["json"])]
    format: Option<String>,
}

pub fn score(project: &Project, name: &str, options: &ScoreOptions) -> Result<bool> {
    console::IS_STDOUT_RESERVED.store(options.format.is_some(), Relaxed);
    let combinations = sweep::combinations(&options.set)?;
    let problem = Problem::load(project, name)?;
    let mut referee = Referee::new(project, &problem)?;
    ensure!(
        referee.may_score(),
        "samples/{name} has nothing that gives a score: no tools/, checker or validator"
    );
    let built = sync::build(project, &problem, Mode::Plain, Writing::Never)?;
    let source = &built.submission.text;

    let folder = project.root.join("target/score").join(name);
    fs::create_dir_all(&folder)?;
    let turn = File::create(folder.with_added_extension("lock"))?;
    if turn.try_lock().is_err() {
        note!("waiting for another run of {name}");
        turn.lock()?;
    }
    let mut best = Best::load(&problem)?;
    // Each fork copies our memory, so the earlier runs are not held while the cases run.
    let first = runs::load(&problem)?.last().map_or(1, |last| last.number + 1);
    let cannot_clear = || format!("cannot clear {}", project.shown(&folder));
    fs::remove_dir_all(&folder).and_then(|()| fs::create_dir(&folder)).with_context(cannot_clear)?;
    let samples = match options.runs {
        Some(count) => inputs::some(project, &referee, count, &folder)?,
        None => inputs::all(project, &problem)?,
    };
    let jobs = options.jobs.map_or(parallel::cores(), usize::from);
    let is_sweep = combinations.len() > 1;
    let mut reports = Vec::new();
    for (number, variables) in (first..).zip(&combinations) {
        let settings =
            Vec::from_iter(variables.iter().map(|(name, value)| format!("{name}={value}"))).join(" ");
        let mut solution = built.compiled.program.clone();
        solution.variables.extend(variables.iter().map(|&(name, value)| (name.into(), value.into())));
        referee.outputs = Some(if is_sweep { folder.join(number.to_string()) } else { folder.clone() });
        // A new thread allocates apart from the list of samples, so each fork copies fewer pages.
        let board = parallel::on_deep_stack(|| play(&referee, &solution, &samples, &best, jobs, is_sweep))?;
        ensure!(
            board.failed > 0 || !board.scores.is_empty(),
            "no case of {name} got a score; `make test` judges it"
        );
        board.print();
        let run = KeptRun {
            number,
            source: format!("sources/{}.rs", blocks::fnv([source.as_str()])),
            code: Document::parse(source)?.own_hash(),
            settings,
            note: text::visible(options.note.trim()),
            is_starved: board.is_starved() || jobs.min(samples.len()) > parallel::cores(),
            cases: board.scores.clone(),
        };
        let earlier = runs::load(&problem)?;
        let whole_or_not_at_all = process::defer_interrupts()?;
        best.iter_mut().try_for_each(|best| best.keep(&run.cases))?;
        run.save(&problem, source)?;
        drop(whole_or_not_at_all);
        let worst = board.worst(best.as_ref().map(|best| best.objective));
        let mut worst = samples.iter().filter(|sample| worst.is_some_and(|case| case.name == sample.name));
        worst.try_for_each(|sample| picture::show(project, &referee, sample, "worst is"))?;
        reports.push(report::Report::print(name, &run, board, &earlier, best.as_ref()));
    }
    if is_sweep {
        let swept = Vec::from_iter(runs::load(&problem)?.into_iter().filter(|run| run.number >= first));
        history::print(name, &swept, best.as_ref(), history::Order::BestFirst);
    }
    if options.format.is_some() {
        console::part(serde_json::to_string(&std::collections::BTreeMap::from([("runs", &reports)]))? + "\n");
    }
    Ok(reports.iter().all(|report| report.failed == 0))
}

/// A sweep shows only the cases that fail. Ctrl-C keeps the best scores of those that are done.
fn play(
    referee: &Referee,
    solution: &Program,
    samples: &[Sample],
    best: &Option<Best>,
    jobs: usize,
    is_sweep: bool,
) -> Result<Scoreboard> {
    let board = Arc::new(Mutex::new(Scoreboard::default()));
    let progress = console::progress(samples.len() as u64);
    let (unfinished, bar, count, mut to_keep) =
        (board.clone(), progress.clone(), samples.len(), best.clone());
    process::at_the_end(move || {
        let board = unfinished.lock();
        if !bar.is_finished() {
            bar.finish_and_clear();
            say!("stopped after {} of {count} cases", board.cases.len());
            board.print();
            let _ =
                to_keep.iter_mut().try_for_each(|best| best.keep(&board.scores)).inspect_err(console::error);
        }
    })?;

    os::release_memory();
    let mut tally = Tally::default();
    let mut sheet = Sheet::new(&referee.problem.name, samples, &mut tally);
    let judge = |sample: &Sample, ()| {
        let outcome = with_clean_copies(sample, |input, answer| {
            Ok((InputHash::of_input(input)?, referee.judge_copies(solution, sample, input, answer)?))
        });
        let (input, mut finding) = outcome.unwrap_or_else(|error| (InputHash(0), Finding::of_error(&error)));
        board.lock().add(&sample.name, input, &mut finding, best.as_ref());
        progress.inc(1);
        finding
    };
    let show = |sample: &Sample, finding: Finding| {
        if !is_sweep || !finding.passed() {
            progress.suspend(|| sheet.add(sample, Ok(finding)));
        }
    };
    parallel::stream(jobs, samples, |_| (), judge, show);
    progress.finish_and_clear();
    sheet.close();
    Ok(std::mem::take(&mut board.lock()))
}
