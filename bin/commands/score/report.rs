//! How a run stands against the earlier ones, as lines and as JSON.

use crate::judge::{Case, Matchup, Scoreboard};
use crate::project::{Best, KeptRun, Score};
use fnv::FnvHashSet;
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    run: u64,
    source: String,
    set: String,
    total: Score,
    pub failed: usize,
    starved: bool,
    previous: Option<Matchup>,
    best: Option<Matchup>,
    cases: Vec<Case>,
}

impl Report {
    pub fn print(
        problem: &str,
        run: &KeptRun,
        board: Scoreboard,
        earlier: &[KeptRun],
        best: Option<&Best>,
    ) -> Self {
        let Scoreboard { mut cases, failed, total, .. } = board;
        cases.sort_by(|one, other| one.name.cmp(&other.name));
        let source = format!("samples/{problem}/best/{}", run.source);
        let with = if run.settings.is_empty() { "" } else { ", with " };
        say!("kept as run {}{with}{}; its source is {source}", run.number, run.settings);
        if run.is_starved {
            say!("it was short of processor time, so a solution on a timer scored less than it can");
        }
        match best.map(|best| best_total(run, earlier, best).map(|it| (it, best.objective))) {
            None => say!(
                "to compare runs, put `objective = \"max\"` or `\"min\"` in samples/{problem}/problem.toml"
            ),
            Some(Some(((_, record), way))) if failed == 0 && total.beats(record, way) => {
                say!("the best total so far, after {record:#}")
            }
            Some(Some(((file, record), _))) => {
                say!("the best total is still {record:#}, by samples/{problem}/best/{file}")
            }
            Some(None) => {}
        }
        let against = |other: Option<&KeptRun>, title: &str| {
            let matchup = Matchup::of(run, other?, best?.objective);
            let starved = if other?.is_starved { " (it was short of processor time)" } else { "" };
            say!("against {title}, run {}: {matchup}{starved}", matchup.run);
            Some(matchup)
        };
        let previous = against(earlier.last(), "the last");
        let best = against(best.and_then(|best| best_run(run, earlier, best)), "the best");
        Self {
            run: run.number,
            source,
            set: run.settings.clone(),
            total,
            failed,
            starved: run.is_starved,
            previous,
            best,
            cases,
        }
    }
}

/// The best earlier total on just these inputs with no failure, after the file of its source.
fn best_total(run: &KeptRun, earlier: &[KeptRun], best: &Best) -> Option<(String, Score)> {
    let inputs = run.inputs();
    let alike = earlier.iter().filter(|it| it.inputs() == inputs && it.failed() == 0);
    let totals = best.totals_on(inputs).chain(alike.map(|it| (it.source.clone(), it.total())));
    totals.reduce(|record, next| if next.1.beats(record.1, best.objective) { next } else { record })
}

/// The earlier run with the greatest sum of shares on this one's inputs. So a run on few of them is not it.
fn best_run<'a>(run: &KeptRun, earlier: &'a [KeptRun], best: &Best) -> Option<&'a KeptRun> {
    let inputs = FnvHashSet::from_iter(run.cases.iter().map(|(input, _)| *input));
    let worth = |other: &KeptRun| {
        let shared = other.cases.iter().filter(|(input, _)| inputs.contains(input));
        shared.map(|&(input, score)| best.share(input, score)).sum::<f64>()
    };
    Some(earlier.iter().map(|it| (worth(it), it)).max_by(|one, other| one.0.total_cmp(&other.0))?.1)
}
