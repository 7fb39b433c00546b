//! What the judge found, as plain data.

use crate::build::Refused;
use crate::project::{Proposal, Score};
use crate::system::{Excess, Outcome};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It was fed a transcript, and neither crashed nor hung.
    Ran,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
    /// Not the solution's fault: a file is missing or wrong, or a helper failed.
    #[default]
    Failure,
}

impl Verdict {
    /// For a run that failed.
    pub fn of_excess(excess: Option<Excess>) -> Self {
        match excess {
            Some(Excess::Time) => Self::TimeLimit,
            Some(Excess::Memory | Excess::Allocation | Excess::Stack) => Self::MemoryLimit,
            Some(Excess::Output) => Self::OutputLimit,
            None => Self::RuntimeError,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Ran => "ran",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Failure => "FAIL",
        }
    }
}

#[derive(Clone, Default)]
pub struct Finding {
    pub verdict: Verdict,
    pub summary: String,
    /// The solution's run, if it came to one.
    pub outcome: Option<Outcome>,
    /// Labelled lines that explain a failure.
    pub details: Vec<(&'static str, Vec<String>)>,
    /// Whether it is a wrong answer that an overflow could explain.
    pub may_be_overflow: bool,
    /// The first line of the output that is wrong, from 1.
    pub wrong_line: Option<u64>,
    pub proposal: Option<Proposal>,
    /// Only an accepted output has one.
    pub score: Option<Score>,
}

impl Finding {
    pub fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        Self { verdict, summary: summary.into(), ..Self::default() }
    }

    pub fn accepted(score: Option<Score>) -> Self {
        let summary = score.map_or(String::new(), |score| format!("score {score}"));
        Self { score, ..Self::new(Verdict::Accepted, summary) }
    }

    pub fn with(mut self, label: &'static str, lines: Vec<String>) -> Self {
        if !lines.is_empty() {
            self.details.push((label, lines));
        }
        self
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::Ran)
    }

    pub fn lines(&self, label: &str) -> &[String] {
        self.details.iter().find(|(known, _)| *known == label).map_or(&[], |(_, lines)| lines)
    }

    /// How a solution's run failed, if it did.
    pub fn of_run(outcome: &Outcome) -> Option<Self> {
        outcome.fault().map(|fault| Self::new(Verdict::of_excess(outcome.excess), fault))
    }

    /// An error's first line is the summary, and any others are a tool's own words.
    pub fn of_error(error: &anyhow::Error) -> Self {
        let verdict = if error.is::<Refused>() { Verdict::CompileError } else { Verdict::Failure };
        let message = format!("{error:#}");
        let mut lines = message.trim_end().lines().map(|line| line.chars().take(400).collect::<String>());
        Self::new(verdict, lines.next().unwrap_or_default()).with("", lines.collect())
    }
}
