//! Starts a problem from the templates.

use crate::import::{Pasting, scaffold};
use crate::project::{Problem, Project, Settings, samples, settings};
use anyhow::Result;

pub fn new(project: &Project, name: &str, judge: Option<String>) -> Result<bool> {
    scaffold::check_name(name)?;
    let defaults = Settings::default();
    let is_chosen = |key: &str| key == "judge" && judge.is_some();
    let settings = Settings { judge: judge.clone().unwrap_or(defaults.judge), ..defaults };
    if lacks_only_solution(project, name)? {
        if judge.is_some() {
            project.judges()?.named(&settings.judge)?;
            let text = settings.spelt(is_chosen)?;
            scaffold::write_new(&project.folder(name).join(settings::FILE), text.as_bytes())?;
        }
        scaffold::write_solution(project, name, &Problem::load(project, name)?.settings, Pasting::Now)?;
        say!("made src/bin/{name}.rs, for the tests in samples/{name}/");
    } else {
        scaffold::create(project, name, &settings, Pasting::Now, is_chosen, |_| Ok(()))?;
        say!("made src/bin/{name}.rs and samples/{name}/; add 1.in and 1.out there");
    }
    Ok(true)
}

/// Whether the folder holds a package, or tests in folders of their own.
fn lacks_only_solution(project: &Project, name: &str) -> Result<bool> {
    let is_taken = project.solution_names()?.iter().any(|taken| taken.eq_ignore_ascii_case(name));
    if is_taken || !project.folder(name).is_dir() {
        return Ok(false);
    }
    let problem = Problem::load(project, name)?;
    Ok(problem.package.tests.is_some() || problem.samples()?.len() > samples::loose(&problem.folder)?.len())
}
