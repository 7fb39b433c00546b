//! Lists the kept runs of a scored problem.

use crate::paste::Document;
use crate::project::{Best, KeptRun, Problem, Project, runs};
use crate::system::{parallel, typed};
use anyhow::{Result, ensure};

pub enum Order {
    OldestFirst,
    BestFirst,
}

pub fn history(project: &Project, name: &str) -> Result<bool> {
    let problem = Problem::load(project, name)?;
    let runs = runs::load(&problem)?;
    ensure!(
        !runs.is_empty(),
        "{name} has no runs yet; {} makes one",
        typed::command(&format!("score P={name}"))
    );
    print(name, &runs, Best::load(&problem)?.as_ref(), Order::OldestFirst);
    Ok(true)
}

/// The shares are of today's best scores.
pub fn print(problem: &str, runs: &[KeptRun], best: Option<&Best>, order: Order) {
    let mut rows = parallel::map(runs, |run| {
        let KeptRun { number, source, settings, note, .. } = run;
        let share = best.map(|best| 100.0 * run.mean_share(best));
        let shown = share.map_or(String::new(), |share| format!("{share:.2}%"));
        let figures = format!("{:>6} {:>6} {:>#16} {shown:>8}", run.cases.len(), run.failed(), run.total());
        let starved = if run.is_starved { "(short of processor time)" } else { "" };
        let words = [source, settings, note, starved].into_iter().filter(|it| !it.is_empty());
        (share.unwrap_or(0.0), format!("{number:>4} {figures}  {}", Vec::from_iter(words).join("  ")))
    });
    if let Order::BestFirst = order {
        rows.sort_by(|one, other| other.0.total_cmp(&one.0));
    }
    say!(" run  cases failed {:>16}  of best  source in samples/{problem}/best/, settings and note", "total");
    rows.iter().for_each(|(_, row)| say!("{row}"));
}

/// A judge sets no variable, so it may run this text in another way than its best run did.
pub fn settings_warning(problem: &Problem, text: &str) -> Option<String> {
    let code = Document::parse(text).ok()?.own_hash();
    let runs = runs::load(problem).ok()?.into_iter().filter(|run| run.code == code);
    let best = Best::load(problem).ok()?;
    let worth = |run: &KeptRun| best.as_ref().map_or(0.0, |best| run.mean_share(best));
    let KeptRun { number, settings, .. } = runs.max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    let warning =
        format!("warning: the best run of this source, run {number}, had {settings}, which no judge sets");
    (!settings.is_empty()).then_some(warning)
}
