//! Builds before the round all that it will need.

use crate::build::{Mode, compile};
use crate::bundle::Library;
use crate::helpers;
use crate::paste::{Fresh, Request};
use crate::project::{Problem, Project, Settings, templates};
use crate::system::parallel;
use anyhow::Result;

/// No problem can have this name.
const REHEARSAL: &str = "template.rehearsal";

/// Builds the templates, and reads every crate that a solution could name. What fails is only told,
/// since it may never be needed.
pub fn rehearse(project: &Project, judge: &str) -> Result<()> {
    let problem = &Problem::new(project, REHEARSAL, Settings { judge: judge.into(), ..Settings::default() })?;
    note!("building what a round on {judge} needs");
    let solution = || {
        let library = Library::new(project, Some(problem.judge))?;
        let template = templates::solution(project, REHEARSAL, &problem.settings)?;
        let text = Fresh::of(&library, problem, &template, &Request::default())?.text;
        compile::submission(project, problem, text.as_bytes(), Mode::Quick)?;
        compile::build_offered(project, problem)?;
        library.read_crates()
    };
    let helper = |role: &str| {
        let file = format!("{role}.rs");
        let source = templates::helper(project, &file, REHEARSAL, &problem.settings)?;
        helpers::rust(project, &helpers::home(project, problem), role, &file, source.as_bytes()).map(drop)
    };
    let steps = [None, Some("reference"), Some("generator")];
    for outcome in parallel::map(&steps, |role| role.map_or_else(solution, helper)) {
        if let Err(error) = outcome {
            note!("note: {}", format!("{error:#}").lines().next().unwrap_or(""));
        }
    }
    Ok(())
}
