//! Judges a solution that talks to an interactor.

use crate::judge::interact::{self, Dialogue};
use crate::judge::{Arbiter, Brief, Finding, Referee, Run};
use crate::system::{Program, text};
use anyhow::Result;
use std::fs;

impl Referee<'_> {
    pub(super) fn talk(
        &self,
        solution: &Program,
        interactor: &Arbiter,
        name: &str,
        brief: Brief,
    ) -> Result<(Run, Finding)> {
        let keeps_whole = self.shows_whole || self.dialogues.is_some() || self.outputs.is_some();
        let helper = (interactor, self.problem.helper_limits());
        let dialogue = interact::converse((solution, self.limits), helper, brief, keeps_whole)?;
        let ruling = self.judge_dialogue(interactor, &dialogue, brief);
        let mut finding = ruling.unwrap_or_else(|error| Finding::of_error(&error));
        if !finding.passed() {
            finding = finding.with("dialogue", text::tail(&dialogue.log));
        }
        if let Some(folder) = self.dialogues.as_ref().filter(|_| !finding.passed()) {
            let path = folder.join(format!("{name}.txt"));
            fs::create_dir_all(path.with_file_name(""))?;
            fs::copy(&dialogue.solution.output, &path)?;
            let shown = path.strip_prefix(std::env::current_dir()?).unwrap_or(&path);
            finding = finding.with("whole in", vec![shown.display().to_string()]);
        }
        Ok((dialogue.solution, finding))
    }

    fn judge_dialogue(&self, arbiter: &Arbiter, dialogue: &Dialogue, brief: Brief) -> Result<Finding> {
        let Dialogue { solution, interactor, .. } = dialogue;
        let ruling = arbiter.ruling(brief, interactor);
        // An interactor that left first, or hung, explains whatever became of the solution.
        let is_cause = dialogue.interactor_left_first || interactor.outcome.excess.is_some();
        let is_cause = is_cause && !ruling.as_ref().is_ok_and(Finding::passed);
        if let Some(mut finding) = Finding::of_run(&solution.outcome).filter(|_| !is_cause) {
            if dialogue.may_lack_flush() {
                finding.summary += "; did it flush its output before it waited for a reply?";
            }
            return Ok(finding);
        }
        let ruling = ruling?;
        if !ruling.passed() || self.checker.is_none() {
            return Ok(ruling);
        }
        let checked = self.rule(brief, &interactor.output)?;
        Ok(if checked.passed() && checked.score.is_none() { ruling } else { checked })
    }
}
