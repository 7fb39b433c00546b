//! Starts a problem from the templates.

use crate::import::scaffold;
use crate::project::Project;
use crate::project::settings::Settings;
use crate::system::console;
use anyhow::Result;

pub fn new(project: &Project, name: &str, judge: String) -> Result<bool> {
    scaffold::create(project, name, &Settings { judge, ..Settings::default() }, |_| Ok(()))?;
    console::line(format_args!("made src/bin/{name}.rs and samples/{name}/; add 1.in and 1.out there"));
    Ok(true)
}
