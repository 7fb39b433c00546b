//! Prints findings, and counts them.

use crate::build::diagnostics;
use crate::judge::{Finding, Verdict};
use crate::project::Sample;
use crate::system::{console, text};
use anstyle::{AnsiColor, Style};
use anyhow::Result;

/// How many failures of one problem get their details.
const MOST_DETAILED: usize = 3;
const DIM: Style = Style::new().dimmed();

/// The name, with the verdict, time, memory and summary; then the details.
pub fn finding(name: &str, finding: &Finding) {
    verdict(name, 0, finding);
    details(finding);
}

/// The compiler's warnings, which often name the bug.
pub fn warnings(warnings: &[String]) {
    for warning in diagnostics::screenful(warnings, "warning").trim_end().lines() {
        console::print(format!("    {}", text::visible(warning)));
    }
}

fn verdict(name: &str, width: usize, finding: &Finding) {
    let colour = match finding.verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Ran => AnsiColor::Cyan,
        Verdict::WrongAnswer | Verdict::RuntimeError => AnsiColor::Red,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => AnsiColor::Yellow,
        Verdict::CompileError | Verdict::Failure => AnsiColor::Magenta,
    };
    let (style, code) = (colour.on_default().bold(), finding.verdict.code());
    let usage = finding.outcome.map_or(String::new(), |outcome| {
        format!("{:>5} ms {:>9}", outcome.time.as_millis(), console::megabytes(outcome.peak_memory))
    });
    let (name, summary) = (text::visible(name), text::visible(&finding.summary));
    let gap = if usage.is_empty() { "" } else { "  " };
    console::print(format!("{name:width$}  {style}{code:4}{style:#} {usage}{gap}{summary}").trim_end());
}

pub fn details(finding: &Finding) {
    for (label, lines) in &finding.details {
        for (index, line) in lines.iter().enumerate() {
            let margin = if label.is_empty() { 0 } else { 10 };
            let label = if index == 0 { label } else { "" };
            console::print(format!("    {DIM}{label:margin$}{DIM:#}{}", text::visible(line)));
        }
    }
}

/// Prints findings as they come, and counts them.
#[derive(Default)]
pub struct Tally {
    passed: usize,
    pub failed: usize,
}

impl Tally {
    pub fn add(&mut self, name: &str, outcome: Result<Finding>) {
        finding(name, &self.count(outcome));
    }

    fn count(&mut self, outcome: Result<Finding>) -> Finding {
        let found = outcome.unwrap_or_else(|error| Finding::of_error(&error));
        *if found.passed() { &mut self.passed } else { &mut self.failed } += 1;
        found
    }

    /// Prints the closing line, and tells whether all passed.
    pub fn close(self) -> bool {
        say!("{} passed, {} failed", self.passed, self.failed);
        self.failed == 0
    }
}

/// One problem's verdicts. Of many samples, only the smallest failures get details, at the end.
pub struct Sheet<'a> {
    label: &'a str,
    width: usize,
    is_long: bool,
    /// The size of the input, the name and the finding.
    smallest: Vec<(u64, String, Finding)>,
    tally: &'a mut Tally,
}

impl<'a> Sheet<'a> {
    pub fn new(label: &'a str, samples: &[Sample], tally: &'a mut Tally) -> Self {
        let width = samples.iter().map(|sample| label.len() + 1 + sample.name.len()).max().unwrap_or(0);
        Self { label, width, is_long: samples.len() > MOST_DETAILED, smallest: Vec::new(), tally }
    }

    pub fn add(&mut self, sample: &Sample, outcome: Result<Finding>) {
        let (name, found) = (format!("{}/{}", self.label, sample.name), self.tally.count(outcome));
        verdict(&name, self.width, &found);
        if found.passed() || !self.is_long {
            details(&found);
        } else if !found.details.is_empty() {
            self.smallest.push((sample.size(), name, found));
            self.smallest.sort_by_key(|(size, ..)| *size);
            self.smallest.truncate(MOST_DETAILED);
        }
    }

    pub fn close(self) {
        for (_, name, found) in &self.smallest {
            say!("  {name}, {}:", found.verdict.code());
            details(found);
        }
    }
}
