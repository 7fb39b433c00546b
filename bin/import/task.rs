//! Turns a task from Competitive Companion into a problem, or adds its new samples to one.

use crate::import::address::Address;
use crate::import::scaffold;
use crate::project::Project;
use crate::project::settings::{self, Settings};
use crate::project::{judges, problem};
use crate::system::folders::entries;
use crate::system::text;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::Path;

/// The fields of the extension's payload that we use.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    url: String,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: Option<String>,
    file_name: Option<String>,
}

pub struct Imported {
    pub name: String,
    pub is_new: bool,
    pub samples_added: usize,
    pub is_interactive: bool,
}

impl Task {
    pub fn settings(&self) -> Result<Settings> {
        let defaults = Settings::default();
        let limit = |sent: Option<f64>, default: u64| {
            sent.filter(|&value| value > 0.0).map_or(default, |value| value.ceil() as u64)
        };
        let file = |stream: &Option<Stream>| {
            stream.as_ref().filter(|stream| stream.r#type.as_deref() == Some("file"))?.file_name.clone()
        };
        let settings = Settings {
            name: Some(self.name.clone()),
            url: Some(self.url.clone()),
            judge: judges::at_host(&Address::parse(&self.url).host).into(),
            time_limit_ms: limit(self.time_limit, defaults.time_limit_ms),
            memory_limit_mb: limit(self.memory_limit, defaults.memory_limit_mb),
            interactive: self.interactive.filter(|&is_interactive| is_interactive),
            input_file: file(&self.input),
            output_file: file(&self.output),
            ..defaults
        };
        settings.validate().map(|()| settings)
    }
}

pub fn import(project: &Project, task: &Task, settings: &Settings) -> Result<Imported> {
    let (address, names) = (Address::parse(&task.url), project.names()?);
    let is_interactive = settings.interactive.is_some();
    if let Some(name) = names.iter().find(|name| holds(&project.folder(name), task, &address)) {
        let samples_added = add_samples(&project.folder(name), &task.tests, is_interactive)?;
        let is_new = !project.solution(name).exists();
        if is_new {
            scaffold::write_solution(project, name, settings)?;
        }
        return Ok(Imported { name: name.clone(), is_new, samples_added, is_interactive });
    }
    let stem = address.short_name(&task.name);
    let mut candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
    let is_free = |name: &String| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name));
    let (name, mut samples_added) = (candidates.find(is_free).context("no name is free")?, 0);
    scaffold::create(project, &name, settings, |folder| {
        add_samples(folder, &task.tests, is_interactive).map(|count| samples_added = count)
    })?;
    Ok(Imported { name, is_new: true, samples_added, is_interactive })
}

/// Reads only the two keys, so that a slip elsewhere in the file does not make a second problem.
fn holds(folder: &Path, task: &Task, address: &Address) -> bool {
    let source = text::read_clean(&folder.join(settings::FILE)).unwrap_or_default();
    let (document, _slips) = toml::de::DeTable::parse_recoverable(&source);
    let value = |key: &str| document.get_ref().get(key).and_then(|value| value.get_ref().as_str());
    value("name").is_some_and(|name| name.trim() == task.name.trim())
        && value("url").is_some_and(|url| Address::parse(url) == *address)
}

/// A test is new unless the folder had its input already, whatever the user made of its answer.
/// A transcript gets endings that no sample has.
fn add_samples(folder: &Path, tests: &[Test], is_interactive: bool) -> Result<usize> {
    let (prefix, [input_ending, output_ending]) =
        if is_interactive { ("transcript", ["input.txt", "output.txt"]) } else { ("", ["in", "out"]) };
    let inputs: Vec<_> = if is_interactive {
        entries(folder)?
            .iter()
            .filter(|file| file.ends_with(input_ending))
            .map(|file| folder.join(file))
            .collect()
    } else {
        problem::samples(folder)?.into_iter().filter_map(|sample| sample.input).collect()
    };
    let lines = |text: &str| -> Vec<String> {
        text.trim_start_matches('\u{feff}').trim_end().lines().map(|line| line.trim_end().into()).collect()
    };
    let known = inputs.iter().map(|path| Ok(lines(&text::read_clean(path)?))).collect::<Result<Vec<_>>>()?;
    let new: Vec<&Test> = tests.iter().filter(|test| !known.contains(&lines(&test.input))).collect();
    for test in &new {
        let halves = vec![(input_ending, test.input.as_bytes()), (output_ending, test.output.as_bytes())];
        scaffold::save_sample(folder, prefix, halves)?;
    }
    Ok(new.len())
}
