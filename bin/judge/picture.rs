//! Has a Heuristic Contest's `vis` draw an output.

use crate::helpers;
use crate::judge::referee::with_clean_copies;
use crate::judge::{Referee, execute};
use crate::project::{Project, Role, Sample};
use crate::system::folders;
use anyhow::Result;
use std::fs;

const ENDINGS: [&str; 3] = ["html", "svg", "png"];

/// Draws the sample's kept output, if there is one, and says after the title where both are.
pub fn show(project: &Project, referee: &Referee, sample: &Sample, title: &str) -> Result<()> {
    let Some(output) = referee.kept_output(&sample.name).filter(|it| it.is_file()) else { return Ok(()) };
    let mut line = format!("{title} {}: {}", sample.name, project.shown(&output));
    if let Some(vis) = helpers::optional(project, referee.problem, Role::Visualizer)? {
        let limits = referee.problem.helper_limits();
        let run =
            with_clean_copies(sample, |input, _| execute::with_arguments(&vis, &[input, &output], limits))?;
        let folder = run.sandbox.working_folder();
        let files = folders::entries(&folder)?;
        let drawn = |ending: &'static str| Some((files.iter().find(|it| it.ends_with(ending))?, ending));
        if let Some((file, ending)) = ENDINGS.into_iter().find_map(drawn) {
            fs::copy(folder.join(file), output.with_extension(ending))?;
            line += &format!(", drawn in {}", project.shown(&output.with_extension(ending)));
        }
    }
    say!("{line}");
    Ok(())
}
