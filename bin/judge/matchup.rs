//! Holds one run against another on the inputs that they share, and tells a difference from noise.

use crate::project::{KeptRun, Objective};
use distrs::StudentsT;
use fnv::FnvHashMap;
use serde::Serialize;
use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;

/// A 95% interval ends at this quantile, which for a normal distribution is so many deviations out.
const QUANTILE: f64 = 0.975;
const DEVIATIONS: f64 = 1.96;

#[derive(Default, Serialize)]
pub struct Matchup {
    /// The other run's number.
    pub run: u64,
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// The geometric mean, which is over 1 for a gain. A failure or a zero gives no ratio.
    pub ratio: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub verdict: &'static str,
}

impl Matchup {
    pub fn of(ours: &KeptRun, other: &KeptRun, objective: Objective) -> Self {
        let mut theirs = FnvHashMap::from_iter(other.cases.iter().copied());
        let mut logarithms = Vec::new();
        let mut results = Vec::new();
        let mut unrated = Vec::new();
        for (ours, theirs) in
            ours.cases.iter().filter_map(|(input, score)| Some((*score, theirs.remove(input)?)))
        {
            let both = ours.zip(theirs);
            let by_score =
                both.map(|(ours, theirs)| ours.beats(theirs, objective).cmp(&theirs.beats(ours, objective)));
            let result = by_score.unwrap_or(ours.is_some().cmp(&theirs.is_some()));
            results.push(result);
            match both.and_then(|(ours, theirs)| ours.ratio_to(theirs, objective)) {
                Some(ratio) => logarithms.push(ratio.ln()),
                None => unrated.push(result as i8 as f64),
            }
        }
        let count = logarithms.len() as f64;
        let mean = logarithms.iter().sum::<f64>() / count;
        let variance = logarithms.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = (count > 1.0).then(|| StudentsT::ppf(QUANTILE, count - 1.0) * (variance / count).sqrt());
        let interval = margin.map(|margin| [mean - margin, mean + margin].map(f64::exp));
        let [wins, losses, ties] =
            [Greater, Less, Equal].map(|it| results.iter().filter(|&&own| own == it).count());
        let ratio = (count > 0.0).then(|| mean.exp());
        Self { run: other.number, wins, losses, ties, ratio, interval, verdict: verdict(interval, &unrated) }
    }
}

/// The cases with no ratio are each 1, -1 or 0. They decide if a sign test says so, and else only veto.
fn verdict(interval: Option<[f64; 2]>, unrated: &[f64]) -> &'static str {
    let lead: f64 = unrated.iter().sum();
    let is_clear = lead.abs() > DEVIATIONS * unrated.iter().map(|it| it.abs()).sum::<f64>().sqrt() + 1.0;
    let by_ratio: Ordering = interval.map_or(Equal, |[low, high]| (low > 1.0).cmp(&(high < 1.0)));
    match (by_ratio, (lead > 0.0).cmp(&(lead < 0.0)), is_clear) {
        (_, Greater, true) | (Greater, Greater | Equal, _) => "better",
        (_, Less, true) | (Less, Less | Equal, _) => "worse",
        _ => "cannot tell",
    }
}

impl fmt::Display for Matchup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { wins, losses, ties, verdict, .. } = self;
        write!(formatter, "{verdict}; {wins} won, {losses} lost, {ties} tied")?;
        let Some((ratio, [low, high])) = self.ratio.zip(self.interval) else { return Ok(()) };
        write!(formatter, "; ratio {ratio:.4}, 95% interval {low:.4} to {high:.4}")
    }
}
