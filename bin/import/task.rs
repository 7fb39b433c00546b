//! Turns a task from Competitive Companion into a problem, or adds its new samples to one.

use crate::import::{Address, Pasting, scaffold};
use crate::project::samples::{TRANSCRIPT_ENDINGS, samples, transcripts};
use crate::project::{Judges, Project, Sample, Settings, settings};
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
    /// Turns the no-break spaces of a web page into the spaces that the judge's tests have. False if
    /// there were none.
    pub fn mend_spaces(&mut self) -> bool {
        let texts = self.tests.iter_mut().flat_map(|test| [&mut test.input, &mut test.output]);
        texts.filter(|text| text.contains('\u{a0}')).map(|text| *text = text.replace('\u{a0}', " ")).count()
            > 0
    }

    /// `usual` names the judge for a site that none has.
    pub fn settings(&self, judges: &Judges, usual: &str) -> Result<Settings> {
        let defaults = Settings::default();
        let limit = |sent: Option<f64>, default: u64| {
            sent.filter(|&value| value > 0.0).map_or(default, |value| value.ceil() as u64)
        };
        let file = |stream: &Option<Stream>| {
            stream.as_ref().filter(|stream| stream.r#type.as_deref() == Some("file"))?.file_name.clone()
        };
        // A file named by a pattern is a download, and the output for it is uploaded: any name serves.
        let is_download = self.input.as_ref().is_some_and(|input| input.r#type.as_deref() == Some("regex"));
        let settings = Settings {
            name: Some(self.name.clone()),
            url: Some(self.url.clone()),
            judge: judges.at_host(&Address::parse(&self.url).host).unwrap_or(usual).into(),
            time_limit_ms: limit(self.time_limit, defaults.time_limit_ms),
            memory_limit_mb: limit(self.memory_limit, defaults.memory_limit_mb),
            interactive: self.interactive.filter(|&is_interactive| is_interactive),
            input_file: file(&self.input),
            output_file: file(&self.output).filter(|_| !is_download),
            ..defaults
        };
        settings.validate().map(|()| settings)
    }
}

pub fn import(project: &Project, task: &Task, settings: &Settings, pasting: Pasting) -> Result<Imported> {
    let (address, names) = (Address::parse(&task.url), project.names()?);
    let is_interactive = settings.interactive.is_some();
    if let Some(name) = names.iter().find(|name| holds(&project.folder(name), task, &address)) {
        let samples_added = add_samples(&project.folder(name), &task.tests, is_interactive)?;
        let is_new = !project.solution(name).exists();
        if is_new {
            scaffold::write_solution(project, name, settings, pasting)?;
        }
        return Ok(Imported { name: name.clone(), is_new, samples_added, is_interactive });
    }
    let stem = address.short_name(&task.name);
    let mut candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
    let is_free = |name: &String| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name));
    let name = candidates.find(is_free).context("no name is free")?;
    let add = |folder: &Path| add_samples(folder, &task.tests, is_interactive);
    let samples_added = scaffold::create(project, &name, settings, pasting, |_| true, add)?;
    Ok(Imported { name, is_new: true, samples_added, is_interactive })
}

/// Reads only the two keys, so that a slip elsewhere in the file does not make a second problem.
fn holds(folder: &Path, task: &Task, address: &Address) -> bool {
    let source = text::read_clean(&folder.join(settings::FILE)).unwrap_or_default();
    let (document, _slips) = toml::de::DeTable::parse_recoverable(&source);
    let value = |key: &str| document.get_ref().get(key).and_then(|value| value.get_ref().as_str());
    value("url")
        .is_some_and(|url| address.is_same(&task.name, &Address::parse(url), value("name").unwrap_or("")))
}

/// A test is new unless the folder had its input already, whatever the user made of its answer.
fn add_samples(folder: &Path, tests: &[Test], is_interactive: bool) -> Result<usize> {
    let (prefix, [input_ending, output_ending]) =
        if is_interactive { ("transcript", TRANSCRIPT_ENDINGS) } else { ("", ["in", "out"]) };
    let saved = if is_interactive { transcripts(folder)? } else { samples(folder)? };
    let lines = |text: &str| {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        Vec::from_iter(text.lines().map(|line| line.trim_end().replace('\u{a0}', " ")))
    };
    // Official tests may be far larger than any sample on a page.
    let longest = tests.iter().map(|test| 4 * test.input.len() as u64 + 4096).max().unwrap_or(0);
    let mut known = Vec::new();
    for sample in saved.iter().filter(|sample| sample.size() <= longest) {
        let Some(input) = &sample.input else { continue };
        known.push((lines(&text::read_clean(input)?), sample));
    }
    let mut added = 0;
    for test in tests {
        let output = test.output.as_bytes();
        let halves = vec![(input_ending, test.input.as_bytes()), (output_ending, output)];
        match known.iter().find(|(known, _)| *known == lines(&test.input)) {
            None => drop(scaffold::save_sample(folder, prefix, halves)?),
            // A full disk may have left half of it.
            Some((_, Sample { name, answer: None, input: Some(half), .. }))
                if half.parent() == Some(folder) =>
            {
                scaffold::write_new(&folder.join(format!("{name}.{output_ending}")), output)?;
            }
            Some(_) => continue,
        }
        added += 1;
    }
    Ok(added)
}
