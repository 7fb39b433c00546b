//! Judges a solution that talks to an interactor.

use crate::judge::interact::{self, Dialogue};
use crate::judge::{Arbiter, Brief, Finding, Referee, Run};
use crate::system::{Excess, Program, text};
use anyhow::Result;
use std::fs::{self, File};
use std::path::PathBuf;

impl Referee<'_> {
    pub(super) fn talk(
        &self,
        solution: &Program,
        interactor: &Arbiter,
        name: &str,
        brief: Brief,
    ) -> Result<(Run, Finding)> {
        let saved = self.dialogues.as_ref().map(|folder| folder.join(format!("{name}.txt")));
        let create =
            |path: PathBuf| fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create(path));
        let whole_log = saved.clone().or(self.kept_output(name)).map(create).transpose()?;
        let helper = (interactor, self.problem.helper_limits());
        let dialogue = interact::converse((solution, self.limits), helper, brief, whole_log)?;
        let ruling = self.judge_dialogue(interactor, &dialogue, brief);
        let finding = ruling.unwrap_or_else(|error| Finding::of_error(&error));
        if finding.passed() {
            saved.map(fs::remove_file).transpose()?;
            return Ok((dialogue.solution, finding));
        }
        let here = std::env::current_dir().unwrap_or_default();
        let shown = saved.map(|path| path.strip_prefix(here).unwrap_or(&path).display().to_string());
        let finding = finding.with("dialogue", text::tail(&dialogue.log));
        Ok((dialogue.solution, finding.with("whole in", Vec::from_iter(shown))))
    }

    fn judge_dialogue(&self, arbiter: &Arbiter, dialogue: &Dialogue, brief: Brief) -> Result<Finding> {
        let Dialogue { solution, interactor, .. } = dialogue;
        let ruling = arbiter.ruling(brief, interactor);
        // An interactor that left first, or hung, explains whatever became of the solution.
        let is_cause = dialogue.interactor_left_first || interactor.outcome.excess.is_some();
        let is_cause = is_cause && !ruling.as_ref().is_ok_and(Finding::passed);
        if let Some(mut finding) = Finding::of_run(&solution.outcome).filter(|_| !is_cause) {
            if solution.outcome.excess == Some(Excess::Time) {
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
