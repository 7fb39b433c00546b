//! Runs one failing sample again, in other ways, to tell why it failed.

use crate::judge::failing_case::Prefixes;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Finding, OwnCode, Referee, Run, Streams, Verdict};
use crate::project::Sample;
use crate::system::{Program, text};
use anyhow::Result;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::time::Duration;

/// How each line of `debug!` starts.
const DEBUG_MARK: &str = "[line ";
/// A run that was too slow gets this long to show what it prints.
const GLIMPSE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct Failure {
    pub sample: Sample,
    pub finding: Finding,
}

impl Failure {
    /// Of two failures, the one that is more worth explaining. It keeps the looser proposal.
    pub fn or(self, other: Self) -> Self {
        let rank = |it: &Self| {
            (it.finding.verdict == Verdict::Failure, !it.finding.may_be_overflow, it.sample.size())
        };
        let proposals = [self.finding.proposal, other.finding.proposal];
        let mut chosen = if rank(&other) < rank(&self) { other } else { self };
        chosen.finding.proposal = if proposals[0] < proposals[1] { proposals[1] } else { proposals[0] };
        chosen
    }

    /// A finding with only the further details. `debug_build` is asked for if it may tell something.
    pub fn explain(
        &self,
        referee: &Referee,
        solution: &Program,
        debug_build: impl FnOnce() -> Option<Program>,
    ) -> Result<Finding> {
        let Self { sample, finding } = self;
        let mut more = Finding::new(finding.verdict, "");
        let Some(outcome) = finding.outcome else { return Ok(more) };
        let code = OwnCode::of(referee.problem);
        let mut referee = referee.clone();
        referee.outputs = None;
        if finding.verdict == Verdict::TimeLimit {
            referee.limits = referee.limits.within(GLIMPSE);
        }
        if code.uses(&["stdin"]) && self.passes_with_line_feeds(&referee, solution)? {
            let site = &referee.problem.settings.judge;
            let hint =
                format!("it passes if lines end in LF, but {site} ends them in CRLF; use `trim_end()`");
            return Ok(more.with("hint", vec![hint]));
        }
        let debug = (code.has_debug() || finding.may_be_overflow).then(debug_build).flatten();
        let mut printed = Vec::new();
        if let Some(debug) = &debug {
            let checked = referee.judge_sample(debug, sample)?;
            printed = debug_lines_of(&checked);
            more = more.with("hint", self.overflow(&referee, &checked));
        }
        with_clean_copies(&Sample { answer: None, ..sample.clone() }, |input, _| {
            let Some(prefixes) = Prefixes::of(&referee, input, outcome.time)? else { return Ok(()) };
            // A search that runs out of time has only failed to help.
            let Ok(Some(case)) = prefixes.failing_case(solution, finding) else { return Ok(()) };
            more.details.insert(0, ("case", prefixes.shown(case.clone())));
            if let Some(debug) = &debug {
                printed = printed_in(&prefixes, debug, case)?;
            }
            Ok(())
        })?;
        Ok(more.with("debug", printed))
    }

    fn passes_with_line_feeds(&self, referee: &Referee, solution: &Program) -> Result<bool> {
        if !referee.problem.judge.crlf_input || referee.is_interactive() || self.sample.size() == 0 {
            return Ok(false);
        }
        let mut lenient = referee.clone();
        lenient.streams = Streams::AsSaved;
        Ok(lenient.judge_sample(solution, &self.sample)?.passed())
    }

    /// The cause and the line, if the run with overflow checks met one.
    fn overflow(&self, referee: &Referee, checked: &Finding) -> Vec<String> {
        let cause = checked.lines("stderr").iter().find(|line| line.ends_with("with overflow"));
        let Some(cause) = cause else { return Vec::new() };
        [&[format!("{}/{}: {cause}", referee.problem.name, self.sample.name)], checked.lines("panicked")]
            .concat()
    }
}

/// What `debug!` printed, of the stderr that a finding shows.
pub fn debug_lines_of(finding: &Finding) -> Vec<String> {
    finding.lines("stderr").iter().filter(|line| line.starts_with(DEBUG_MARK)).cloned().collect()
}

/// The last of what `debug!` prints for these lines of the input.
fn printed_in(prefixes: &Prefixes, debug: &Program, case: Range<usize>) -> Result<Vec<String>> {
    let earlier = if case.start == 0 { 0 } else { debug_lines(&prefixes.run(debug, case.start)?)?.count() };
    let mut last = VecDeque::new();
    for line in debug_lines(&prefixes.run(debug, case.end)?)?.skip(earlier) {
        last.push_back(line);
        if last.len() > text::LINES_SHOWN + 1 {
            last.pop_front();
        }
    }
    Ok(text::tail(&Vec::from(last).join(&b'\n')))
}

fn debug_lines(run: &Run) -> Result<impl Iterator<Item = Vec<u8>> + use<>> {
    let lines = BufReader::new(File::open(run.sandbox.stderr_file())?).split(b'\n').map_while(Result::ok);
    Ok(lines.filter(|line| line.starts_with(DEBUG_MARK.as_bytes())))
}
