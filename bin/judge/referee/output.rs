//! Judges an output, by the checker or by comparison.

use crate::judge::compare::compare;
use crate::judge::{Answer, Arbiter, Brief, Comparison, Feedback, Finding, Referee, Verdict, hints};
use crate::system::text;
use anyhow::Result;
use std::path::Path;

impl Referee<'_> {
    /// Judges what the first pass wrote.
    pub fn judge_output(&self, input: &Path, output: &Path, answer: Answer) -> Result<Finding> {
        self.rule(self.brief(input, answer, &Feedback::default()), output)
    }

    pub(super) fn rule(&self, brief: Brief, output: &Path) -> Result<Finding> {
        if !output.is_file() {
            let name = self.problem.settings.output_file.as_deref().unwrap_or("output");
            return Ok(Finding::new(Verdict::WrongAnswer, format!("the solution wrote no {name}")));
        }
        match (&self.checker, brief.answer) {
            (_, Answer::Any) if self.needs_answer() => Ok(Finding::accepted(None)),
            (Some(checker), _) => self.check(checker, brief, output),
            (None, Answer::At(answer)) => self.compare(output, answer),
            (None, _) => {
                let finding = Finding::new(Verdict::Failure, "no expected output: the .out file is missing");
                Ok(finding.with("output", text::head(output)?))
            }
        }
    }

    fn check(&self, checker: &Arbiter, brief: Brief, output: &Path) -> Result<Finding> {
        let ruling = checker.ruling(brief, &checker.run(brief, output)?);
        let finding = match brief.answer.path().is_none() && self.needs_answer() {
            true => ruling.map_err(|error| error.context("the sample has no answer"))?,
            false => ruling?,
        };
        if finding.passed() {
            return Ok(finding);
        }
        let expected = brief.answer.path().map(text::head).transpose()?;
        Ok(finding.with("expected", expected.unwrap_or_default()).with("output", text::head(output)?))
    }

    fn compare(&self, output: &Path, answer: &Path) -> Result<Finding> {
        Ok(match compare(output, answer, &self.terms)? {
            Comparison::Same => Finding::accepted(None),
            Comparison::LaidOutDifferently(line) if self.terms.counts_spacing => {
                let summary =
                    format!("line breaks or spacing differ at line {line}, which this problem refuses");
                Finding::new(Verdict::WrongAnswer, summary)
                    .with("expected", text::head(answer)?)
                    .with("output", text::head(output)?)
            }
            Comparison::LaidOutDifferently(line) => Finding::new(
                Verdict::Accepted,
                format!("note: line breaks or spacing differ at line {line}, which some judges refuse"),
            ),
            Comparison::Different(_) if self.takes_any_answer() => {
                Finding::new(Verdict::Ran, "it differs from the answer, and any_answer leaves it unjudged")
                    .with("expected", text::head(answer)?)
                    .with("output", text::head(output)?)
            }
            Comparison::Different(difference) => {
                hints::wrong_answer(self.problem, &self.terms, difference, output, answer)?
            }
        })
    }
}
