//! One problem: its files, its settings and its limits.

use crate::project::{Judge, Package, Project, Sample, Settings, Terms, samples, settings};
use crate::system::process::OUTPUT_LIMIT;
use crate::system::{Limits, MB};
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub solution: PathBuf,
    pub folder: PathBuf,
    pub settings: Settings,
    pub package: Arc<Package>,
    pub judge: &'static Judge,
    /// The judge's editions, with the one that its client sends first, or else the project's own.
    pub editions: Vec<String>,
    /// Whether its settings say so, or else it has an interactor.
    pub is_interactive: bool,
}

impl Problem {
    pub fn load(project: &Project, name: &str) -> Result<Self> {
        let path = project.folder(name).join(settings::FILE);
        project.judges()?;
        let package = Arc::new(Package::read(project, name)?);
        let settings = package.settings.clone().overridden(&path);
        let problem = settings.and_then(|it| Self::new(project, name, it));
        Ok(Self { package, ..problem.with_context(|| project.shown(&path))? })
    }

    pub fn new(project: &Project, name: &str, settings: Settings) -> Result<Self> {
        let judge = project.judges()?.named(&settings.judge)?;
        let first_edition = judge.sent_edition().cloned().unwrap_or_else(|| project.edition());
        let mut editions = judge.editions.clone();
        editions.sort_by_key(|edition| *edition != first_edition);
        let interactor = project.folder(name).join("interactor");
        let has_interactor = || ["rs", "py", "cpp"].iter().any(|it| interactor.with_extension(it).is_file());
        Ok(Self {
            is_interactive: settings.interactive.unwrap_or_else(has_interactor),
            name: name.into(),
            solution: project.solution(name),
            folder: project.folder(name),
            settings,
            package: Arc::default(),
            judge,
            editions,
        })
    }

    /// The user's own samples, and then the package's tests.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        match &self.package.tests {
            Some(tests) => Ok([samples::loose(&self.folder)?, tests()?].concat()),
            None => samples::samples(&self.folder),
        }
    }

    /// The terms for that sample, or for an input that is none.
    pub fn terms(&self, sample: Option<&Sample>) -> Terms {
        let given = sample.and_then(|sample| sample.terms.as_deref()).or(self.package.terms.as_ref());
        let is_bytewise = self.settings.judge == "kattis";
        let usual = Terms { ignores_case: self.judge.ignores_case, is_bytewise, ..Terms::default() };
        self.settings.applied_to(given.cloned().unwrap_or(usual))
    }

    /// The name under which the compiler sees the solution.
    pub fn file(&self) -> String {
        format!("src/bin/{}.rs", self.name)
    }

    pub fn source_bytes(&self) -> usize {
        self.settings.source_bytes.unwrap_or(self.judge.source_bytes)
    }

    pub fn fits(&self, source: &str) -> bool {
        self.judge.size_of(source) <= self.source_bytes()
    }

    pub fn limits(&self) -> Limits {
        let time = Duration::from_millis(self.settings.time_limit_ms);
        let memory_mb = self.settings.memory_limit_mb;
        Limits {
            time,
            clock: time,
            memory: memory_mb * MB,
            stack: self.judge.stack_mb.unwrap_or(memory_mb) * MB,
            output: self.settings.output_limit_mb.map_or(OUTPUT_LIMIT, |limit| OUTPUT_LIMIT.min(limit * MB)),
            counts_allocated: self.judge.counts_allocated,
            counts_waiting: false,
            is_confined: true,
        }
    }

    /// Roomy limits, which only stop a trusted program that has gone astray.
    pub fn helper_limits(&self) -> Limits {
        let limits = self.limits();
        Limits {
            memory: (2 * limits.memory).max(2048 * MB).max(self.package.helper_memory),
            stack: limits.stack.max(256 * MB),
            output: OUTPUT_LIMIT,
            counts_allocated: false,
            ..limits.within((5 * limits.time).max(Duration::from_secs(5)).max(self.package.helper_time))
        }
    }
}
