//! Feeds a solution the judge's lines of a transcript. Those fit only the questions that the transcript
//! asked, so nothing counts against it but a crash or a hang of its own.

use crate::judge::compare::compare;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Comparison, Finding, OwnCode, Run, Sandbox, Verdict, evidence};
use crate::project::{Problem, Sample};
use crate::system::{Limits, Program, process, text};
use anyhow::Result;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// A solution that rests this long is taken to wait for input.
const REST: Duration = Duration::from_millis(60);
/// The same between lines. Only Linux tells a program that waits for input from one that waits for a processor.
const PAUSE: Duration = if cfg!(target_os = "linux") { Duration::from_millis(3) } else { REST };
/// The lines after these go all at once, so that the pauses stay within the time limit.
const MOST_PAUSES: usize = (1000 / PAUSE.as_millis()) as usize;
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
        let (run, stand, asked_in_silence) = feed(problem, solution, heard)?;
        let printed = text::head(&run.output)?;
        let is_buffered =
            || printed[0].starts_with('?') || OwnCode::of(problem).uses(&["BufWriter", "fastout"]);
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
            _ if asked_in_silence && printed.len() > 1 && is_buffered() => Some(Finding::new(
                Verdict::TimeLimit,
                "it read every reply before it sent a question, so the judge would wait; flush after each",
            )),
            _ if is_excused => None,
            _ => Finding::of_run(&run.outcome),
        };
        let mut finding = match failure {
            Some(failure) => {
                let failure = failure.with("input", text::head(heard)?).with("output", printed);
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

/// Until it first speaks, it gets a line whenever it rests. Its input stays open, as on the judge, until it
/// rests at the end. Also tells whether it had sent nothing when it last asked for a line.
fn feed(problem: &Problem, solution: &Program, heard: &Path) -> Result<(Run, Stand, bool)> {
    let sandbox = Sandbox::new()?;
    let transcript = fs::read(heard)?;
    let (stdin, mut to_solution) = io::pipe()?;
    let mut command = sandbox.command(solution)?;
    command.stdin(stdin);
    let running = process::start(command, Limits { clock: 2 * problem.limits().time, ..problem.limits() })?;
    let has_ended = AtomicBool::new(false);
    let mut stand = Stand::EndedOrBusy;
    let mut asked_in_silence = false;
    let is_silent = || sandbox.stdout().metadata().is_ok_and(|file| file.len() == 0);
    let asks_after = |span: Duration| {
        while !running.rests(span) && !has_ended.load(SeqCst) {}
        !has_ended.load(SeqCst)
    };
    let outcome = thread::scope(|scope| {
        scope.spawn(|| {
            for (count, line) in transcript.split_inclusive(|&byte| byte == b'\n').enumerate() {
                if count >= MOST_PAUSES {
                    asked_in_silence = false;
                } else if (count == 0 || asked_in_silence) && asks_after(PAUSE) {
                    asked_in_silence = is_silent();
                }
                // It may end before it has read all.
                let _ = to_solution.write_all(line);
            }
            if asks_after(REST) {
                stand = if is_silent() { Stand::WaitingInSilence } else { Stand::Waiting };
            }
            drop(to_solution);
        });
        let outcome = running.wait();
        has_ended.store(true, SeqCst);
        outcome
    })?;
    let output = sandbox.stdout();
    Ok((Run::new(sandbox, outcome, output)?, stand, asked_in_silence))
}
