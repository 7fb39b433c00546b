//! Feeds a solution the judge's lines of a transcript. Those fit only the questions that the transcript
//! asked, so nothing counts against it but a crash or a hang of its own.

use crate::judge::compare::compare;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Comparison, Finding, Run, Sandbox, Verdict, evidence};
use crate::project::{Problem, Sample};
use crate::system::{Program, process, text};
use anyhow::Result;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// A solution that rests this long is taken to wait for input.
const REST: Duration = Duration::from_millis(60);
/// How our readers, proconio and `parse().unwrap()` complain of a token.
const BAD_TOKEN: [&str; 4] = [": expected ", "failed to parse", "ParseIntError", "ParseFloatError"];

/// How a solution stood when the transcript ran out.
#[derive(PartialEq)]
enum Stand {
    EndedOrBusy,
    Waiting,
    WaitingInSilence,
}

pub fn judge(problem: &Problem, solution: &Program, transcript: &Sample) -> Result<Finding> {
    with_clean_copies(transcript, |heard, said| {
        let (run, stand) = feed(problem, solution, heard)?;
        let differs = |said| {
            compare(&run.output, said, &problem.terms(None)).map(|it| matches!(it, Comparison::Different(_)))
        };
        let has_strayed = said.map(differs).transpose()? == Some(true);
        let is_misled = has_strayed && BAD_TOKEN.iter().any(|words| run.said(words).unwrap_or(false));
        // One that went on once its input was closed had only been waiting for more.
        let has_slept_on = run.outcome.excess.is_some() && run.outcome.elapsed > 2 * run.outcome.used;
        let is_excused = is_misled || stand == Stand::Waiting && !has_slept_on;
        let failure = match stand {
            Stand::WaitingInSilence if has_strayed || run.output.metadata()?.len() > 0 => Some(Finding::new(
                Verdict::TimeLimit,
                "it waits for more input, and has printed nothing; does it flush, and read only what it needs?",
            )),
            _ if is_excused => None,
            _ => Finding::of_run(&run.outcome),
        };
        let mut finding = match failure {
            Some(failure) => {
                let failure =
                    failure.with("input", text::head(heard)?).with("output", text::head(&run.output)?);
                evidence::with_stderr(failure, problem, &run)?
            }
            None => Finding::new(
                Verdict::Ran,
                format!("not judged; for that, write samples/{}/interactor.rs", problem.name),
            ),
        };
        finding.outcome = Some(run.outcome);
        Ok(finding)
    })
}

/// Its input stays open, as on the judge, until it rests.
fn feed(problem: &Problem, solution: &Program, heard: &Path) -> Result<(Run, Stand)> {
    let sandbox = Sandbox::new()?;
    let mut lines = File::open(heard)?;
    let (stdin, mut to_solution) = io::pipe()?;
    let mut command = sandbox.command(solution)?;
    command.stdin(stdin);
    let running = process::start(command, problem.limits())?;
    let has_ended = AtomicBool::new(false);
    let mut stand = Stand::EndedOrBusy;
    let outcome = thread::scope(|scope| {
        scope.spawn(|| {
            // It may end before it has read all.
            let _ = io::copy(&mut lines, &mut to_solution);
            while !running.rests(REST) && !has_ended.load(SeqCst) {}
            if !has_ended.load(SeqCst) {
                let is_silent = sandbox.stdout().metadata().is_ok_and(|file| file.len() == 0);
                stand = if is_silent { Stand::WaitingInSilence } else { Stand::Waiting };
            }
            drop(to_solution);
        });
        let outcome = running.wait();
        has_ended.store(true, SeqCst);
        outcome
    })?;
    let output = sandbox.stdout();
    Ok((Run::new(sandbox, outcome, output)?, stand))
}
