//! Holds a reference to the samples, and takes its answers.

use crate::helpers;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Answer, Feedback, Finding, Referee, Run, Streams, Verdict, execute, interact};
use crate::project::{Project, Role, Sample};
use crate::system::{Limits, Program, text};
use anyhow::{Result, bail};
use std::path::Path;

impl Referee<'_> {
    /// The problem's reference, if it has one and an output cannot be judged without it.
    pub fn reference(&self, project: &Project) -> Result<Option<Program>> {
        let is_needed = self.needs_answer() && !self.takes_any_answer();
        if is_needed { helpers::optional(project, self.problem, Role::Reference) } else { Ok(None) }
    }

    /// An error unless the program in this role passes the samples. A slow one may be a brute force,
    /// so large samples and a lack of time do not count.
    pub fn vet(&self, trusted: &Program, role: &str) -> Result<()> {
        const LARGEST: u64 = 64 << 10;
        let samples = self.problem.samples()?;
        let has_answer = |sample: &Sample| sample.answer.is_some() || self.is_interactive();
        for sample in samples.iter().filter(|sample| sample.size() <= LARGEST && has_answer(sample)) {
            let finding = with_clean_copies(sample, |input, answer| {
                let answer = answer.map_or(Answer::Missing, Answer::At);
                let referee = self.on(sample);
                if !self.runs_once_alone() {
                    return referee.judge(trusted, &sample.name, input, answer);
                }
                let limits = self.problem.helper_limits().within(self.limits.time);
                let run = execute::on_input(trusted, input, self.problem, Streams::Either, limits)?;
                let stderr = text::tail(run.sandbox.stderr()?.trim_ascii());
                Ok(Finding::of_run(&run.outcome)
                    .map_or_else(|| referee.judge_output(input, &run.output, answer), Ok)?
                    .with("stderr", stderr))
            })?;
            if matches!(finding.verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit)
            {
                let stderr =
                    String::from_iter(finding.lines("stderr").iter().map(|line| format!("\n{line}")));
                let cause = format!("{}, {}{stderr}", finding.verdict.code(), finding.summary);
                bail!("the {role} fails the sample {}, so it cannot be trusted: {cause}", sample.name);
            }
        }
        Ok(())
    }

    /// What the reference makes of an input. An interactive problem needs one only for its checker.
    pub fn answer(&self, reference: &Program, input: &Path, limits: Limits) -> Result<Run> {
        let Some(interactor) = &self.interactor else {
            return execute::on_input(reference, input, self.problem, Streams::Either, limits)?
                .trusted("reference");
        };
        let feedback = Feedback::default();
        let brief = self.brief(input, Answer::Missing, &feedback);
        let dialogue = interact::converse((reference, limits), (interactor, limits), brief, false)?;
        dialogue.solution.trusted("reference")?;
        dialogue.interactor.trusted("interactor, with the reference,")
    }
}
