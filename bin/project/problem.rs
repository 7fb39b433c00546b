//! One problem's files: its solution, settings, samples and helpers.

use crate::project::Project;
use crate::project::judges::{self, Judge};
use crate::project::settings::{self, Settings};
use crate::system::folders::entries;
use crate::system::process::{Limits, MB};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Problem {
    pub name: String,
    pub solution: PathBuf,
    pub folder: PathBuf,
    pub settings: Settings,
    pub judge: &'static Judge,
}

#[derive(Default)]
pub struct Sample {
    pub name: String,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

impl Problem {
    pub fn load(project: &Project, name: &str) -> Result<Self> {
        let folder = project.folder(name);
        let path = folder.join(settings::FILE);
        let settings = Settings::load(&path).with_context(|| project.shown(&path))?;
        let judge = judges::named(&settings.judge)?;
        Ok(Self { name: name.into(), solution: project.solution(name), folder, settings, judge })
    }

    pub fn limits(&self) -> Limits {
        let (time, memory_mb) =
            (Duration::from_millis(self.settings.time_limit_ms), self.settings.memory_limit_mb);
        Limits {
            time,
            clock: time,
            memory: memory_mb * MB,
            stack: self.judge.stack_mb.unwrap_or(memory_mb) * MB,
        }
    }

    /// Roomy limits, which only stop a trusted program that has gone astray.
    pub fn helper_limits(&self) -> Limits {
        let Limits { time, memory, stack, .. } = self.limits();
        let time = (5 * time).max(Duration::from_secs(5));
        Limits { time, clock: time, memory: (2 * memory).max(2048 * MB), stack: stack.max(256 * MB) }
    }
}

/// A folder's samples in natural order: 1, 2, 10. Either half of a pair may be missing.
pub fn samples(folder: &Path) -> Result<Vec<Sample>> {
    let mut by_name: BTreeMap<String, Sample> = BTreeMap::new();
    for file in entries(folder)? {
        let Some((name, ending)) = file.rsplit_once('.') else { continue };
        let (path, ending) = (folder.join(&file), ending.to_ascii_lowercase());
        if !matches!(ending.as_str(), "in" | "out" | "ans") || path.is_dir() {
            continue;
        }
        let sample = by_name.entry(name.into()).or_insert(Sample { name: name.into(), ..Sample::default() });
        match ending.as_str() {
            "in" => sample.input = Some(path),
            "ans" if sample.answer.is_some() => {}
            _ => sample.answer = Some(path),
        }
    }
    let mut samples: Vec<Sample> = by_name.into_values().collect();
    samples.sort_by_cached_key(|sample| natural_key(&sample.name));
    Ok(samples)
}

/// Pads each run of digits to one width, so that text order is number order.
fn natural_key(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padding = |run: &[u8]| if run[0].is_ascii_digit() { 40usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [vec![b'0'; padding(run)], run.to_vec()].concat()).collect()
}
