//! Judges one input: runs the solution, then asks the interactor, the checker or the comparison.

use crate::build::helpers;
use crate::judge::compare::{Comparison, compare};
use crate::judge::execute::{self, Run, Streams};
use crate::judge::interact::{Dialogue, converse};
use crate::judge::verdict::{Finding, Verdict};
use crate::project::Project;
use crate::project::problem::{Problem, Sample};
use crate::system::process::{self, Excess, Limits};
use crate::system::program::Program;
use crate::system::text;
use anyhow::{Result, bail};
use std::fs::{self, File};
use std::path::Path;

#[derive(Clone)]
pub struct Referee<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    checker: Option<Program>,
    interactor: Option<Program>,
}

impl<'a> Referee<'a> {
    pub fn new(project: &Project, problem: &'a Problem) -> Result<Self> {
        let interactor = match problem.settings.interactive {
            Some(true) => Some(helpers::required(project, problem, "interactor")?),
            Some(false) => None,
            None => helpers::optional(project, problem, "interactor")?,
        };
        let checker = helpers::optional(project, problem, "checker")?;
        Ok(Self { problem, limits: problem.limits(), checker, interactor })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Judges a sample on clean copies of its files, as the real judge would hold them.
    pub fn judge_sample(&self, solution: &Program, sample: &Sample) -> Result<Finding> {
        let Some(saved_input) = &sample.input else { bail!("no input: {}.in is missing", sample.name) };
        let scratch = process::scratch()?;
        let (input, answer) = (scratch.path().join("input"), scratch.path().join("answer"));
        text::copy_clean(saved_input, &input)?;
        if let Some(saved_answer) = &sample.answer {
            text::copy_clean(saved_answer, &answer)?;
        }
        self.judge(solution, &input, sample.answer.as_ref().map(|_| answer.as_path()))
    }

    pub fn judge(&self, solution: &Program, input: &Path, answer: Option<&Path>) -> Result<Finding> {
        let (run, mut finding) = if let Some(interactor) = &self.interactor {
            let dialogue =
                converse((solution, self.limits), (interactor, self.problem.helper_limits()), input)?;
            let finding = self
                .judge_dialogue(&dialogue, input, answer)
                .unwrap_or_else(|error| Finding::of_error(&error));
            let log = if finding.passed() { Vec::new() } else { text::tail(&dialogue.log) };
            (dialogue.solution, finding.with("dialogue", log))
        } else {
            let run =
                execute::on_input(solution, input, &self.problem.settings, Streams::AsJudged, self.limits)?;
            let finding = Finding::of_run(&run.outcome)
                .map_or_else(|| self.judge_output(input, &run.output, answer), Ok)?;
            (run, finding)
        };
        finding.outcome = Some(run.outcome);
        if finding.passed() {
            return Ok(finding);
        }
        finding.details.insert(0, ("input", text::head(input)?));
        let stderr = run.sandbox.stderr()?;
        let backtrace = memchr::memmem::rfind(&stderr, b"stack backtrace:").unwrap_or(stderr.len());
        let stderr_lines = text::tail(stderr[..backtrace].trim_ascii());
        Ok(finding.with("stderr", stderr_lines).with("panicked", self.panicking_lines(&stderr)))
    }

    /// What the reference makes of an input. An interactive problem needs one only for its checker.
    pub fn answer(&self, reference: &Program, input: &Path) -> Result<Run> {
        let limits = self.problem.helper_limits();
        let Some(interactor) = &self.interactor else {
            return execute::on_input(reference, input, &self.problem.settings, Streams::Either, limits)?
                .trusted("reference");
        };
        let dialogue = converse((reference, limits), (interactor, limits), input)?;
        dialogue.solution.trusted("reference")?;
        dialogue.interactor.trusted("interactor, with the reference,")
    }

    pub fn needs_answer(&self) -> bool {
        self.interactor.is_none() || self.checker.is_some()
    }

    pub fn judge_output(&self, input: &Path, output: &Path, answer: Option<&Path>) -> Result<Finding> {
        if !output.is_file() {
            let name = self.problem.settings.output_file.as_deref().unwrap_or("output");
            return Ok(Finding::new(Verdict::WrongAnswer, format!("the solution wrote no {name}")));
        }
        let Some(answer) = answer else {
            let finding = Finding::new(Verdict::Failure, "no expected output: the .out file is missing");
            return Ok(finding.with("output", text::head(output)?));
        };
        if let Some(checker) = &self.checker {
            let run =
                execute::with_arguments(checker, &[input, output, answer], self.problem.helper_limits())?;
            return Ok(match rejection(&run, "checker")? {
                Some(finding) => {
                    finding.with("expected", text::head(answer)?).with("output", text::head(output)?)
                }
                None => Finding::new(Verdict::Accepted, ""),
            });
        }
        Ok(match compare(output, answer, &self.problem.settings)? {
            Comparison::Same => Finding::new(Verdict::Accepted, ""),
            Comparison::LaidOutDifferently(line) => Finding::new(
                Verdict::Accepted,
                format!("note: line breaks or spacing differ at line {line}, which some judges refuse"),
            ),
            Comparison::Different(difference) => Finding::new(Verdict::WrongAnswer, difference.summary)
                .with("expected", difference.expected)
                .with("output", difference.found),
        })
    }

    fn judge_dialogue(&self, dialogue: &Dialogue, input: &Path, answer: Option<&Path>) -> Result<Finding> {
        let Dialogue { solution, interactor, .. } = dialogue;
        // An interactor that left first, or hung, explains whatever became of the solution.
        if (dialogue.interactor_left_first || interactor.outcome.excess.is_some())
            && let Some(finding) = rejection(interactor, "interactor")?
        {
            return Ok(finding);
        }
        if let Some(mut finding) = Finding::of_run(&solution.outcome) {
            if solution.outcome.excess == Some(Excess::Time) {
                finding.summary += "; did it flush its output before it waited for a reply?";
            }
            return Ok(finding);
        }
        if let Some(finding) = rejection(interactor, "interactor")? {
            return Ok(finding);
        }
        if self.checker.is_none() {
            return Ok(Finding::new(Verdict::Accepted, ""));
        }
        let empty = interactor.sandbox.working_folder().join("no answer");
        File::create(&empty)?;
        self.judge_output(input, &interactor.output, answer.or(Some(&empty)))
    }

    /// The solution's own lines that a panic's message and backtrace name, innermost first.
    fn panicking_lines(&self, stderr: &[u8]) -> Vec<String> {
        let (stderr, file) = (String::from_utf8_lossy(stderr), format!("src/bin/{}.rs:", self.problem.name));
        let Some((_, panic)) = stderr.rsplit_once("panicked at ") else { return Vec::new() };
        let source = fs::read_to_string(&self.problem.solution).unwrap_or_default();
        let numbers =
            panic.split(&file).skip(1).filter_map(|rest| rest.split(':').next()?.parse::<usize>().ok());
        let mut lines: Vec<String> = numbers
            .filter_map(|number| {
                Some(format!("{file}{number}: {}", source.lines().nth(number.checked_sub(1)?)?.trim()))
            })
            .collect();
        lines.dedup();
        lines.truncate(3);
        lines
    }
}

/// Reads a checker's or interactor's exit code as testlib means it: 0 accepts, and 1 and 2 reject.
fn rejection(run: &Run, role: &str) -> Result<Option<Finding>> {
    if let (None, Some(1 | 2)) = (run.outcome.excess, run.outcome.status.code()) {
        let mut words = text::tail(run.sandbox.stderr()?.trim_ascii());
        words.extend(if role == "checker" { text::head(&run.output)? } else { Vec::new() });
        return Ok(Some(
            Finding::new(Verdict::WrongAnswer, format!("the {role} rejects it")).with("message", words),
        ));
    }
    run.trust(role).map(|()| None)
}
