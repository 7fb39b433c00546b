//! Wires a solution to an interactor, and records what they say.

use crate::judge::{Arbiter, Brief, Run, Sandbox};
use crate::system::{Excess, Limits, Outcome, Program, Running, process};
use anyhow::{Result, anyhow};
use parking_lot::Mutex;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::OnceLock;
use std::thread;
use std::time::Instant;

const LOG_BYTES: usize = 4096;
const SOLUTION_SAYS: &[u8] = b"solution:   ";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Solution,
    Interactor,
}

pub struct Dialogue {
    /// Its `output` has all that was said, if that was asked for.
    pub solution: Run,
    /// Its `output` is the file that it was given to write.
    pub interactor: Run,
    /// Whoever ends second may have failed only because the other left.
    pub interactor_left_first: bool,
    /// The last of what was said, each line after its speaker's name.
    pub log: Vec<u8>,
}

impl Dialogue {
    /// Whether the solution hung with nothing sent since the last reply.
    pub fn may_lack_flush(&self) -> bool {
        let Outcome { excess, used, limits, .. } = self.solution.outcome;
        let last_line = self.log.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        excess == Some(Excess::Time) && used < limits.time / 2 && !last_line.starts_with(SOLUTION_SAYS)
    }
}

#[derive(Default)]
struct Record {
    log: Mutex<(Vec<u8>, Option<Side>)>,
    /// Gets all that is said, where the log keeps only the end.
    whole_log: Option<File>,
    left_first: OnceLock<Side>,
    last_reply: Mutex<Option<Instant>>,
}

pub fn converse(
    (solution, limits): (&Program, Limits),
    (arbiter, helper_limits): (&Arbiter, Limits),
    brief: Brief,
    keeps_whole: bool,
) -> Result<Dialogue> {
    // The clock may run on while the interactor thinks, and the interactor must outlast the solution.
    let limits = solution.held_to(Limits { clock: 2 * limits.time, ..limits });
    let helper_limits = Limits { clock: limits.clock + helper_limits.clock / 2, ..helper_limits };
    let (solution_box, interactor_box) = (Sandbox::new()?, Sandbox::new()?);
    let wire = |sandbox: &Sandbox, program: &Program| -> Result<_> {
        let ((stdin, to_program), (from_program, stdout)) = (io::pipe()?, io::pipe()?);
        let mut command = sandbox.command(program)?;
        command.stdin(stdin).stdout(stdout);
        Ok((command, to_program, from_program))
    };
    let (solution, to_solution, from_solution) = wire(&solution_box, solution)?;
    let (mut interactor, to_interactor, from_interactor) = wire(&interactor_box, &arbiter.program)?;
    interactor.args(arbiter.arguments(brief, &interactor_box.stdout())?);
    let interactor = process::start(interactor, helper_limits)?;
    let solution = process::start(solution, limits)?;
    solution.talk_to(interactor.id);
    interactor.talk_to(solution.id);

    let whole_log = keeps_whole.then(|| File::create(solution_box.stdout())).transpose()?;
    let record = Record { whole_log, ..Record::default() };
    let (solution_outcome, interactor_outcome) = thread::scope(|scope| {
        scope.spawn(|| relay(Side::Solution, &solution, from_solution, to_interactor, &record));
        scope.spawn(|| relay(Side::Interactor, &interactor, from_interactor, to_solution, &record));
        let solution_outcome = scope.spawn(|| {
            let outcome = solution.wait();
            // One that is still replying has not hung, and need not work through what is left.
            let is_replying = record.last_reply.lock().is_some_and(|time| time.elapsed() < limits.time);
            if is_replying && outcome.as_ref().is_ok_and(|outcome| outcome.excess.is_some()) {
                record.left_first.get_or_init(|| Side::Solution);
                interactor.stop(None);
            }
            outcome
        });
        let interactor_outcome = interactor.wait();
        if !interactor_outcome.as_ref().is_ok_and(|it| it.exit_code() == Some(arbiter.accepting_code())) {
            let left_first = *record.left_first.get_or_init(|| Side::Interactor);
            if left_first == Side::Interactor {
                solution.stop(None);
            }
        }
        (solution_outcome.join(), interactor_outcome)
    });
    let solution_outcome = solution_outcome.map_err(|_| anyhow!("lost track of the solution"))??;
    let solution_output = solution_box.stdout();
    Ok(Dialogue {
        solution: Run::new(solution_box, solution_outcome, solution_output)?,
        interactor: Run {
            output: interactor_box.stdout(),
            sandbox: interactor_box,
            outcome: interactor_outcome?,
        },
        interactor_left_first: record.left_first.get() == Some(&Side::Interactor),
        log: record.log.into_inner().0,
    })
}

/// Passes on what one side says until it stops. If the other has left, the rest is only recorded.
fn relay(side: Side, speaker: &Running, mut from: PipeReader, mut to: PipeWriter, record: &Record) {
    let (mut buffer, mut total) = ([0; 1 << 16], 0);
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let skipped = if record.whole_log.is_some() { 0 } else { count.saturating_sub(LOG_BYTES) };
        record.add(side, &buffer[skipped..count]);
        let _ = to.write_all(&buffer[..count]);
        total += count as u64;
        if total > process::OUTPUT_LIMIT {
            speaker.stop(Some(Excess::Output));
        }
    }
    // Noted before `to` is closed, and so before the other side can react.
    record.left_first.get_or_init(|| side);
}

impl Record {
    fn add(&self, side: Side, said: &[u8]) {
        if side == Side::Interactor {
            *self.last_reply.lock() = Some(Instant::now());
        }
        let (log, mid_line) = &mut *self.log.lock();
        let known = log.len();
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if *mid_line != Some(side) {
                log.extend(mid_line.map(|_| b'\n'));
                log.extend(if side == Side::Solution { SOLUTION_SAYS } else { b"interactor: " });
            }
            log.extend(line);
            *mid_line = (!line.ends_with(b"\n")).then_some(side);
        }
        let _ = self.whole_log.as_ref().map(|mut file| file.write_all(&log[known..]));
        if log.len() > 2 * LOG_BYTES {
            log.drain(..log.len() - LOG_BYTES);
        }
    }
}
