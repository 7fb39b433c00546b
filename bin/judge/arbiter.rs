//! Programs that rule on a solution: how each kind is called, and how it gives its ruling.

use crate::judge::{Finding, Run, Verdict, execute};
use crate::project::{Objective, Problem, Role, Score, Terms};
use crate::system::{Limits, Program, os, process, text};
use anyhow::{Context, Result, bail};
use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Stands for the answer of a sample that has none.
const NO_ANSWER: &str = os::NULL_FILE;

const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;
const NEXT_PASS: &str = "nextpass.in";

/// A wrong answer, a wrong format, too much output, and too little.
const TESTLIB_REJECTS: [i32; 4] = [1, 2, 4, 8];
const TESTLIB_POINTS: i32 = 7;

#[derive(Clone)]
pub struct Arbiter {
    pub role: Role,
    pub program: Program,
}

/// What an output is held against.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    At(&'a Path),
    Missing,
    /// With no reference, only how the run went counts.
    Any,
}

impl<'a> Answer<'a> {
    pub fn path(self) -> Option<&'a Path> {
        if let Self::At(path) = self { Some(path) } else { None }
    }
}

/// What an arbiter is told of one pass over one input.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub problem: &'a Problem,
    pub terms: &'a Terms,
    pub input: &'a Path,
    pub answer: Answer<'a>,
    pub feedback: &'a Feedback,
}

/// A validator's folder, which lasts through the passes over one input.
#[derive(Default)]
pub struct Feedback(OnceCell<TempDir>);

impl Feedback {
    fn folder(&self) -> Result<PathBuf> {
        if let Some(scratch) = self.0.get() {
            return Ok(scratch.path().join("feedback"));
        }
        let scratch = process::scratch()?;
        let folder = self.0.get_or_init(|| scratch).path().join("feedback");
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.get()?.path().join("feedback").join(name)).filter(|file| file.is_file())
    }

    fn words(&self, names: &[&str]) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for file in names.iter().filter_map(|name| self.file(name)) {
            lines.extend(text::tail(text::last_bytes(&file)?.trim_ascii()));
        }
        Ok(lines)
    }

    /// Takes out the next pass's input, if the validator has left one.
    pub fn next_input(&self) -> Result<Option<PathBuf>> {
        let Some(left) = self.file(NEXT_PASS) else { return Ok(None) };
        let input = self.folder()?.with_file_name("input");
        fs::rename(left, &input)?;
        Ok(Some(input))
    }
}

impl Arbiter {
    pub fn accepting_code(&self) -> i32 {
        if self.role == Role::OutputValidator { KATTIS_ACCEPTS } else { 0 }
    }

    /// A checker reads `output`, and an interactor writes it.
    pub fn arguments(&self, brief: Brief, output: &Path) -> Result<Vec<OsString>> {
        let answer = brief.answer.path().unwrap_or(Path::new(NO_ANSWER));
        Ok(match self.role {
            Role::OutputValidator => {
                // The format promises a separator at the folder's end.
                let files = [brief.input.into(), answer.into(), brief.feedback.folder()?.join("").into()];
                files.into_iter().chain(brief.terms.arguments.iter().map(OsString::from)).collect()
            }
            Role::Visualizer => vec![brief.input.into(), output.into()],
            _ => vec![brief.input.into(), output.into(), answer.into()],
        })
    }

    pub fn run(&self, brief: Brief, output: &Path) -> Result<Run> {
        let sandbox = execute::Sandbox::new()?;
        let mut command = sandbox.command(&self.program)?;
        command.args(self.arguments(brief, output)?);
        if self.role == Role::OutputValidator {
            command.stdin(File::open(output)?);
        }
        // `vis` is made to be run from a shell, so it needs no larger stack.
        let is_confined = self.role != Role::Visualizer;
        sandbox.run(command, Limits { is_confined, ..brief.problem.helper_limits() })
    }

    /// Accepted or a wrong answer. Its own failure is an error.
    pub fn ruling(&self, brief: Brief, run: &Run) -> Result<Finding> {
        match self.role {
            Role::OutputValidator => self.by_kattis(brief.feedback, run),
            Role::Visualizer => {
                run.trust(self.role.name())?;
                by_score_line(self.role, &[text::last_bytes(&run.output)?, run.sandbox.stderr()?].concat())
            }
            _ => self.by_testlib(brief.problem, run),
        }
    }

    fn by_kattis(&self, feedback: &Feedback, run: &Run) -> Result<Finding> {
        let mut words = feedback.words(&["judgemessage.txt", "teammessage.txt", "judgeerror.txt"])?;
        words.extend(text::tail(run.sandbox.stderr()?.trim_ascii()));
        match run.outcome.exit_code() {
            Some(KATTIS_ACCEPTS) => {
                let file = feedback.file("score.txt").or(feedback.file("score_multiplier.txt"));
                let score = file.map(|file| text::read_clean(&file)?.trim().parse()).transpose();
                Ok(Finding::accepted(score.with_context(|| format!("the {} failed", self.role))?))
            }
            Some(KATTIS_REJECTS) if feedback.file(NEXT_PASS).is_some() => {
                bail!("the {} failed: it rejects the output, but wrote {NEXT_PASS}", self.role)
            }
            Some(KATTIS_REJECTS) => Ok(rejected(self.role, words)),
            _ => {
                let fault = run.outcome.fault().unwrap_or("exit code 0".into());
                let rule = format!("it must exit with {KATTIS_ACCEPTS} or {KATTIS_REJECTS}");
                bail!("the {} failed: {fault}; {rule}\n{}", self.role, words.join("\n"))
            }
        }
    }

    /// A partial result, which may have any code, rejects. So do points up to 0, where more are better.
    fn by_testlib(&self, problem: &Problem, run: &Run) -> Result<Finding> {
        let said = run.sandbox.stderr()?;
        let said = String::from_utf8_lossy(&said);
        let code = run.outcome.exit_code();
        let points =
            said.lines().rev().find_map(|line| line.strip_prefix("points ")?.split(' ').next()?.parse().ok());
        let counts = |points: &Score| {
            points.beats(Score::ZERO, Objective::Max) || problem.settings.objective == Some(Objective::Min)
        };
        if let (Some(TESTLIB_POINTS), Some(points)) = (code, points.filter(counts)) {
            return Ok(Finding::accepted(Some(points)));
        }
        let is_partial = said.lines().any(|line| line.starts_with("partially correct"));
        if code.is_some_and(|code| is_partial || code == TESTLIB_POINTS || TESTLIB_REJECTS.contains(&code)) {
            let mut words = text::tail(said.trim().as_bytes());
            words.extend(if self.role == Role::Checker { text::head(&run.output)? } else { Vec::new() });
            return Ok(rejected(self.role, words));
        }
        run.trust(self.role.name()).map(|()| Finding::accepted(None))
    }
}

pub fn rejected(role: Role, words: Vec<String>) -> Finding {
    Finding::new(Verdict::WrongAnswer, format!("the {role} rejects it")).with("message", words)
}

/// A Heuristic Contest's tools print `Score = N`. On a bad output that is 0, beside a message.
/// The oldest `vis` prints the number alone.
pub fn by_score_line(role: Role, said: &[u8]) -> Result<Finding> {
    const MARK: &str = "Score = ";
    let said = String::from_utf8_lossy(said);
    let is_bare = role == Role::Visualizer && !said.contains(MARK);
    let is_score = |line: &&str| line.starts_with(MARK) || is_bare && line.parse::<Score>().is_ok();
    let (scores, others): (Vec<&str>, Vec<&str>) = said.lines().partition(is_score);
    let message = text::tail(others.join("\n").trim().as_bytes());
    let Some(line) = scores.last() else { bail!("the {role} printed no `{MARK}N`\n{}", message.join("\n")) };
    let score: Score =
        line.trim_start_matches(MARK).trim().parse().with_context(|| format!("the {role} failed"))?;
    let is_bad =
        (score.is_zero() || role == Role::Tester && scores.contains(&"Score = 0")) && !message.is_empty();
    Ok(if is_bad { rejected(role, message) } else { Finding::accepted(Some(score)) })
}
