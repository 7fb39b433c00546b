//! Sums up scored cases, in constant memory.

use crate::judge::Finding;
use crate::project::{InputHash, Objective, Sample, Score};
use crate::system::console;
use std::time::Duration;

pub struct Case {
    pub finding: Finding,
    pub key: InputHash,
    /// Its score over the best before this run.
    pub share: Option<f64>,
}

impl Case {
    pub fn failed(finding: Finding) -> Self {
        Self { finding, key: InputHash::default(), share: None }
    }

    pub fn into_finding(mut self) -> Finding {
        if let Some(share) = self.share {
            self.finding.summary += &format!(", {}", percent(share));
        }
        self.finding
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}% of the best", 100.0 * share)
}

/// How well a case did. A failed one has no score.
#[derive(Clone, Copy)]
struct Standing {
    score: Option<Score>,
    share: Option<f64>,
}

#[derive(Clone)]
pub struct Scoreboard {
    objective: Option<Objective>,
    pub count: usize,
    pub failed: usize,
    scored: usize,
    /// Stands for the inputs so far.
    pub set: InputHash,
    pub total: Score,
    shares: f64,
    slowest: Option<(Duration, String)>,
    worst: Option<(Standing, Sample)>,
}

impl Scoreboard {
    pub fn new(objective: Option<Objective>) -> Self {
        Self {
            objective,
            count: 0,
            failed: 0,
            scored: 0,
            set: InputHash::default(),
            total: Score::ZERO,
            shares: 0.0,
            slowest: None,
            worst: None,
        }
    }

    pub fn add(&mut self, sample: &Sample, case: &Case) {
        let Case { finding, key, share } = case;
        self.count += 1;
        self.failed += usize::from(!finding.passed());
        self.scored += usize::from(finding.score.is_some());
        self.set = self.set.with(*key);
        self.total = self.total + finding.score.unwrap_or(Score::ZERO);
        self.shares += share.unwrap_or(0.0);
        let timed = finding.outcome.map(|outcome| (outcome.time, sample.name.clone()));
        self.slowest = self.slowest.take().max(timed);

        let standing = Standing { score: finding.score, share: *share };
        let has_standing = !finding.passed() || share.is_some();
        let is_worst = self.worst.as_ref().is_none_or(|(worst, other)| {
            self.is_worse(standing, *worst) || !self.is_worse(*worst, standing) && sample.name < other.name
        });
        if has_standing && is_worst {
            self.worst = Some((standing, sample.clone()));
        }
    }

    /// A failure is worst, then the least share, and then the poorest score.
    fn is_worse(&self, first: Standing, second: Standing) -> bool {
        match (first.score, second.score, self.objective) {
            (Some(ours), Some(theirs), Some(objective)) if first.share == second.share => {
                theirs.beats(ours, objective)
            }
            _ => first.share < second.share,
        }
    }

    pub fn has_scores(&self) -> bool {
        self.scored > 0
    }

    pub fn worst(&self) -> Option<&Sample> {
        self.worst.as_ref().map(|(_, sample)| sample)
    }

    pub fn print(&self) {
        let Self { count, failed, total, .. } = self;
        let mut line = format!("total {total:#} on {count} case{}", if *count == 1 { "" } else { "s" });
        if *failed > 0 {
            line += &format!(", of which {failed} failed");
        }
        if self.objective.is_some() && *count > 0 {
            line += &format!("; the mean is {}", percent(self.shares / *count as f64));
        }
        console::line(line);
        if let Some((time, name)) = &self.slowest {
            say!("slowest is {name}: {} ms", time.as_millis());
        }
    }
}
