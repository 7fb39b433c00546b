//! Prints findings, and counts them.

use crate::judge::verdict::{Finding, Verdict};
use crate::system::console::{line, megabytes, print};
use crate::system::text::visible;
use anstyle::{AnsiColor, Style};

const DIM: Style = Style::new().dimmed();

/// The name, padded to `width`, with the verdict, time, memory and summary; then the details.
pub fn finding(name: &str, width: usize, finding: &Finding) {
    let colour = match finding.verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::WrongAnswer | Verdict::RuntimeError => AnsiColor::Red,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => AnsiColor::Yellow,
        Verdict::CompileError | Verdict::Failure => AnsiColor::Magenta,
    };
    let (style, code) = (colour.on_default().bold(), finding.verdict.code());
    let usage = finding.outcome.map_or(String::new(), |outcome| {
        format!("{:>5} ms {:>9}", outcome.time.as_millis(), megabytes(outcome.peak_memory))
    });
    let (name, summary) = (visible(name), visible(&finding.summary));
    let gap = if usage.is_empty() { "" } else { "  " };
    print(format!("{name:width$}  {style}{code:4}{style:#} {usage}{gap}{summary}").trim_end());
    for (label, lines) in &finding.details {
        for (index, line) in lines.iter().enumerate() {
            let margin = if label.is_empty() { 0 } else { 10 };
            let label = if index == 0 { label } else { "" };
            print(format!("    {DIM}{label:margin$}{DIM:#}{}", visible(line)));
        }
    }
}

/// Prints findings as they come, and counts them.
#[derive(Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    pub fn add(&mut self, name: &str, width: usize, outcome: anyhow::Result<Finding>) {
        let found = outcome.unwrap_or_else(|error| Finding::of_error(&error));
        finding(name, width, &found);
        *if found.passed() { &mut self.passed } else { &mut self.failed } += 1;
    }

    /// Prints the closing line, and tells whether all passed.
    pub fn close(self) -> bool {
        line(format_args!("{} passed, {} failed", self.passed, self.failed));
        self.failed == 0
    }
}
