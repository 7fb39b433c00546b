//! Judges one input: runs the solution, then asks an arbiter or the comparison, for each pass.

mod dialogue;
mod output;
mod reference;

use crate::helpers;
use crate::judge::{
    Answer, Arbiter, Brief, Feedback, Finding, Run, Streams, Verdict, evidence, execute, hints, tester,
};
use crate::project::{Problem, Project, Role, Sample, Terms};
use crate::system::{Limits, Program, folders, process, text};
use anyhow::{Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Referee<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    /// In a debug run, where failed dialogues are saved. Such a run shows any stderr too.
    pub dialogues: Option<PathBuf>,
    /// Where each output is kept, or each dialogue.
    pub outputs: Option<PathBuf>,
    /// How often a sample is run again if something other than us kills the solution.
    pub reruns: usize,
    /// Whether a failure shows its files whole.
    pub shows_whole: bool,
    pub streams: Streams,
    terms: Terms,
    checker: Option<Arbiter>,
    interactor: Option<Arbiter>,
}

/// The helper that talks to the solution, if the problem is interactive and has one.
pub fn interactor(project: &Project, problem: &Problem) -> Result<Option<Arbiter>> {
    let roles = match problem.settings.interactive {
        Some(true) => &[Role::Interactor, Role::OutputValidator, Role::Tester][..],
        Some(false) => &[],
        None => &[Role::Interactor],
    };
    arbiter(project, problem, roles)
}

fn arbiter(project: &Project, problem: &Problem, roles: &[Role]) -> Result<Option<Arbiter>> {
    Ok(helpers::first_of(project, problem, roles)?.map(|(role, program)| Arbiter { role, program }))
}

impl<'a> Referee<'a> {
    pub fn new(project: &Project, problem: &'a Problem) -> Result<Self> {
        let interactor = interactor(project, problem)?;
        let checkers = match interactor.as_ref().map(|interactor| interactor.role) {
            None if problem.settings.interactive == Some(true) => {
                bail!(helpers::missing(problem, Role::Interactor))
            }
            None => &[Role::Checker, Role::OutputValidator, Role::Visualizer][..],
            Some(Role::Interactor) => &[Role::Checker],
            Some(_) => &[],
        };
        Ok(Self {
            problem,
            limits: problem.limits(),
            dialogues: None,
            outputs: None,
            reruns: 0,
            shows_whole: false,
            streams: Streams::AsJudged,
            terms: problem.terms(None),
            checker: arbiter(project, problem, checkers)?,
            interactor,
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    pub fn may_score(&self) -> bool {
        self.is_interactive() || self.checker.is_some()
    }

    /// Whether an output that differs from the answer passes, for want of a checker.
    pub fn takes_any_answer(&self) -> bool {
        self.problem.settings.any_answer == Some(true) && !self.may_score()
    }

    fn has_passes(&self) -> bool {
        self.problem.settings.passes.is_some_and(|passes| passes > 1)
    }

    /// Whether the solution's output comes of the input and nothing else.
    pub fn runs_once_alone(&self) -> bool {
        !self.is_interactive() && !self.has_passes()
    }

    pub fn needs_answer(&self) -> bool {
        match &self.checker {
            Some(checker) => checker.role != Role::Visualizer && !self.has_passes(),
            None => !self.is_interactive(),
        }
    }

    /// The same, on that sample's terms.
    fn on(&self, sample: &Sample) -> Self {
        Self { terms: self.problem.terms(Some(sample)), ..self.clone() }
    }

    fn brief<'b>(&'b self, input: &'b Path, answer: Answer<'b>, feedback: &'b Feedback) -> Brief<'b> {
        Brief { problem: self.problem, terms: &self.terms, input, answer, feedback }
    }

    pub fn judge_sample(&self, solution: &Program, sample: &Sample) -> Result<Finding> {
        with_clean_copies(sample, |input, answer| self.judge_copies(solution, sample, input, answer))
    }

    /// Judges a sample by the clean copies of its files.
    pub fn judge_copies(
        &self,
        solution: &Program,
        sample: &Sample,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Finding> {
        // A stress run with no reference saves its find with no answer.
        let is_find = sample.name.strip_prefix("stress").is_some_and(|number| number.parse::<u64>().is_ok());
        let is_uncompared = is_find && answer.is_none() && !self.is_interactive() && self.needs_answer();
        let lacking = if is_uncompared { Answer::Any } else { Answer::Missing };
        let referee = self.on(sample);
        let run = || referee.judge(solution, &sample.name, input, answer.map_or(lacking, Answer::At));
        let mut finding = run()?;
        for _ in 0..self.reruns {
            if finding.outcome.is_some_and(|outcome| outcome.was_killed_by_another()) {
                finding = run()?;
            }
        }
        if is_uncompared && finding.passed() {
            finding.summary = "note: it has no answer, so nothing was compared".into();
        }
        Ok(finding)
    }

    /// The time and the memory are the most that any pass took.
    pub fn judge(&self, solution: &Program, name: &str, input: &Path, answer: Answer) -> Result<Finding> {
        let feedback = Feedback::default();
        let mut finding = self.pass(solution, name, self.brief(input, answer, &feedback))?;
        let mut passes = 1;
        while finding.passed()
            && let Some(input) = feedback.next_input()?
        {
            passes += 1;
            ensure!(
                passes <= self.problem.settings.passes.unwrap_or(1),
                "the {} asks for pass {passes}, which takes `passes = {passes}` in problem.toml",
                Role::OutputValidator
            );
            let earlier = finding.outcome;
            finding = self.pass(solution, name, self.brief(&input, answer, &feedback))?;
            if let (Some(last), Some(earlier)) = (&mut finding.outcome, earlier) {
                last.time = last.time.max(earlier.time);
                last.peak_memory = last.peak_memory.max(earlier.peak_memory);
            }
        }
        if self.has_passes() && !finding.passed() {
            finding.summary = format!("pass {passes}: {}", finding.summary);
        }
        Ok(finding)
    }

    fn pass(&self, solution: &Program, name: &str, brief: Brief) -> Result<Finding> {
        let Brief { input, answer, .. } = brief;
        let (run, mut finding) = match &self.interactor {
            Some(Arbiter { role: Role::Tester, program }) => {
                tester::judge(self.problem, program, solution, input, self.limits)?
            }
            Some(interactor) => self.talk(solution, interactor, name, brief)?,
            None => {
                let run = execute::on_input(solution, input, self.problem, self.streams, self.limits)?;
                let fault = Finding::of_run(&run.outcome).or(self.forbidden_file(&run)?);
                let finding = fault.map_or_else(|| self.rule(brief, &run.output), Ok)?;
                let hint = hints::slow_printing(self.problem, run.outcome.time, &run.output);
                (run, finding.with("hint", Vec::from_iter(hint)))
            }
        };
        self.keep(name, &run)?;
        finding.outcome = Some(run.outcome);
        if finding.passed() && self.dialogues.is_none() && !self.shows_whole {
            return Ok(finding);
        }
        if self.shows_whole {
            return evidence::with_whole_files(finding, input, answer.path(), &run);
        }
        if !finding.passed() {
            finding.details.insert(0, ("input", text::head(input)?));
        }
        evidence::with_stderr(finding, self.problem, &run)
    }

    fn forbidden_file(&self, run: &Run) -> Result<Option<Finding>> {
        if !self.problem.package.forbids_files || self.problem.settings.output_file.is_some() {
            return Ok(None);
        }
        let mut files = folders::entries(&run.sandbox.working_folder())?.into_iter();
        let written = files.find(|file| Some(file) != self.problem.settings.input_file.as_ref());
        let cause = |file| format!("it wrote {file}, but the package does not set allow_file_writing");
        Ok(written.map(|file| Finding::new(Verdict::RuntimeError, cause(file))))
    }

    /// Where the output of that name is kept, if outputs are.
    pub fn kept_output(&self, name: &str) -> Option<PathBuf> {
        self.outputs.as_ref().map(|folder| folder.join(format!("{name}.txt")))
    }

    /// Any stderr is kept beside the output.
    fn keep(&self, name: &str, run: &Run) -> Result<()> {
        let Some(kept) = self.kept_output(name) else { return Ok(()) };
        fs::create_dir_all(kept.with_file_name(""))?;
        if run.output.is_file() {
            fs::copy(&run.output, &kept)?;
        }
        if run.sandbox.stderr_file().metadata()?.len() > 0 {
            fs::copy(run.sandbox.stderr_file(), kept.with_extension("err"))?;
        }
        Ok(())
    }
}

/// Lends a sample's files as clean text.
pub fn with_clean_copies<T>(
    sample: &Sample,
    judge: impl FnOnce(&Path, Option<&Path>) -> Result<T>,
) -> Result<T> {
    let Some(saved_input) = &sample.input else { bail!("no input: {}.in is missing", sample.name) };
    let scratch = process::scratch()?;
    let (input, answer) = (scratch.path().join("input"), scratch.path().join("answer"));
    text::copy_clean(saved_input, &input)?;
    sample.answer.as_ref().map(|saved_answer| text::copy_clean(saved_answer, &answer)).transpose()?;
    judge(&input, sample.answer.as_ref().map(|_| answer.as_path()))
}
