//! Sums up the cases of one scored run.

use crate::judge::{Finding, Verdict};
use crate::project::{Best, InputHash, Objective, Score};
use crate::system::console;
use serde::Serialize;
use std::time::Duration;

/// A run is short of processors if it wanted them for this many times as long as it got them, and more.
const STARVED_RATIO: f64 = 1.2;
const STARVED_MARGIN: Duration = Duration::from_millis(100);

#[derive(Clone, Serialize)]
pub struct Case {
    pub name: String,
    verdict: &'static str,
    score: Option<Score>,
    /// Its score over the best before this run.
    pub share: Option<f64>,
    time_ms: u128,
}

#[derive(Clone, Default)]
pub struct Scoreboard {
    pub cases: Vec<Case>,
    pub failed: usize,
    /// Less the cases that have no score through no fault of the solution's.
    pub scores: Vec<(InputHash, Option<Score>)>,
    pub total: Score,
    used: Duration,
    busy: Duration,
}

impl Scoreboard {
    /// Adds the share to the finding's summary too.
    pub fn add(&mut self, name: &str, input: InputHash, finding: &mut Finding, best: Option<&Best>) {
        let Finding { verdict, score, outcome, .. } = *finding;
        let share = best.filter(|_| score.is_some()).map(|best| best.share(input, score));
        finding.summary.extend(share.map(|share| format!(", {:.2}% of the best", 100.0 * share)));
        self.failed += usize::from(!finding.passed());
        self.total = self.total + score.unwrap_or_default();
        if score.is_some() || !finding.passed() && verdict != Verdict::Failure {
            self.scores.push((input, score));
        }
        self.used += outcome.map_or(Duration::ZERO, |it| it.used);
        self.busy += outcome.map_or(Duration::ZERO, |it| it.busy);
        let time_ms = outcome.map_or(0, |it| it.time.as_millis());
        self.cases.push(Case { name: name.into(), verdict: verdict.code(), score, share, time_ms });
    }

    pub fn is_starved(&self) -> bool {
        self.busy > self.used.mul_f64(STARVED_RATIO) + STARVED_MARGIN
    }

    /// A failure is worst, then the least share, and then the poorest score.
    pub fn worst(&self, objective: Option<Objective>) -> Option<&Case> {
        let rank = |case: &Case| {
            let score = case.score.unwrap_or_default().real();
            (case.share, if objective == Some(Objective::Min) { -score } else { score })
        };
        let ranked =
            self.cases.iter().filter(|it| it.share.is_some() || it.verdict != Verdict::Accepted.code());
        ranked.reduce(|worst, it| if (rank(it), &it.name) < (rank(worst), &worst.name) { it } else { worst })
    }

    pub fn print(&self) {
        let Self { failed, total, .. } = self;
        let count = self.cases.len();
        let mut line = format!("total {total:#} on {count} case{}", if count == 1 { "" } else { "s" });
        if *failed > 0 {
            line += &format!(", of which {failed} failed");
        }
        if let Some(shares) = self.cases.iter().filter_map(|it| it.share).reduce(|sum, share| sum + share) {
            line += &format!("; the mean is {:.2}% of the best", 100.0 * shares / count as f64);
        }
        console::line(line);
        if let Some(Case { name, time_ms, .. }) = self.cases.iter().max_by_key(|it| it.time_ms) {
            say!("slowest is {name}: {time_ms} ms");
        }
    }
}
