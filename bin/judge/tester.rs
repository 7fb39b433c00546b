//! Runs a solution under a Heuristic Contest's `tester`. The tester starts our hidden command, which starts
//! the solution, holds it to its limits, and records how it ended.

use crate::judge::{Finding, Run, Sandbox, Verdict, arbiter};
use crate::project::{Problem, Role};
use crate::system::{Limits, Outcome, Program, process, text};
use anyhow::{Result, bail};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub const START_APART: &str = "start-apart";
/// Files in the sandbox: what to start, and how it ended. The second is locked while the solution runs.
const JOB: &str = "job";
const RECORD: &str = "record";
const PANICKED: i32 = 101;

/// Whether the last tester was called as `tester INPUT COMMAND`, as the oldest contests have it.
static TAKES_INPUT: AtomicBool = AtomicBool::new(false);

pub fn start_apart(stderr: &Path) -> Result<bool> {
    let (words, variables, limits) = serde_json::from_slice(&fs::read(stderr.with_file_name(JOB))?)?;
    let mut record = File::create(stderr.with_file_name(RECORD))?;
    record.lock()?;
    let mut command = Program { words, variables, ..Program::default() }.command();
    command.stderr(File::create(stderr)?);
    let running = process::start(command, limits)?;
    #[cfg(unix)]
    running.talk_to(std::os::unix::process::parent_id());
    let outcome = running.wait()?;
    record.write_all(&serde_json::to_vec(&(outcome, outcome.fault()))?)?;
    Ok(true)
}

/// The run has the solution's outcome and stderr, and the tester's stdout, which is what `vis` takes.
pub fn judge(
    problem: &Problem,
    tester: &Program,
    solution: &Program,
    input: &Path,
    limits: Limits,
) -> Result<(Run, Finding)> {
    // Only on Unix is waiting for the tester told from sleeping.
    let clock = if cfg!(unix) { limits.time } else { 2 * limits.time };
    let limits = solution.held_to(Limits { clock, ..limits });
    let job = serde_json::to_vec(&(&solution.words, &solution.variables, limits))?;
    let roomy = problem.helper_limits();
    let tester_limits = Limits { clock: 4 * roomy.time, is_confined: false, ..roomy };
    let likelier = TAKES_INPUT.load(Relaxed);
    let mut said = Vec::new();
    for takes_input in [likelier, !likelier] {
        let sandbox = Sandbox::new()?;
        let [job_file, record, said_file] =
            [JOB, RECORD, "said"].map(|it| sandbox.stderr_file().with_file_name(it));
        fs::write(job_file, &job)?;
        let mut command = sandbox.command(tester)?;
        command.args(takes_input.then_some(input)).arg(std::env::current_exe()?).arg(START_APART);
        command.arg(sandbox.stderr_file()).stdin(File::open(input)?).stderr(File::create(&said_file)?);
        let running = process::start(command, tester_limits)?;
        process::await_end(running.id)?;
        said = fs::read(said_file)?;
        let ruling = arbiter::by_score_line(Role::Tester, &said);
        // After a rejection, the solution may fail only because the tester has left.
        if ruling.as_ref().is_ok_and(Finding::passed) {
            File::open(&record).and_then(|record| record.lock_shared()).ok();
        }
        let ending: Option<(Outcome, Option<String>)> =
            serde_json::from_slice(&fs::read(&record).unwrap_or_default()).ok();
        let mut run = Run { outcome: running.wait()?, output: sandbox.stdout(), sandbox };
        if !record.exists() {
            continue;
        }
        TAKES_INPUT.store(takes_input, Relaxed);
        let has_failed = run.outcome.exit_code().is_none_or(|code| code == PANICKED);
        run.outcome = ending.as_ref().map_or(run.outcome, |(outcome, _)| *outcome);
        let finding = match ending.and_then(|(_, fault)| fault) {
            Some(fault) => {
                Finding::new(Verdict::of_excess(run.outcome.excess), fault).with("message", text::tail(&said))
            }
            // Some testers print no score for a wrong output.
            None if ruling.is_err() && !has_failed => arbiter::rejected(Role::Tester, text::tail(&said)),
            None => ruling?,
        };
        return Ok((run, finding));
    }
    let advice = "if it is not the contest's own, set `interactive = false` in problem.toml";
    bail!("the tester did not start the solution; {advice}\n{}", text::tail(&said).join("\n"))
}
