//! A problem's folder in yosupo06/library-checker-problems, once its tests are generated.

use crate::project::packages::{Root, keys, milliseconds};
use crate::project::{HelperSource, Package, Role, Sample, Settings, samples};
use crate::system::text;
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_SUFFIX;

const FILE: &str = "info.toml";
const CHECKER: &str = "checker.cpp";
/// The judge's limit for every problem.
const MEMORY_MB: u64 = 1024;

pub fn read(root: &Root) -> Result<Option<Package>> {
    if !root.has(FILE) || !root.has(CHECKER) {
        return Ok(None);
    }
    let settings = describe(root, &root.text(FILE)?).with_context(|| root.shown(FILE))?;
    // testlib lies in the repository's `common/`. A folder that was copied out has only the built checker.
    let headers = root.real.ancestors().nth(2).map(|top| top.join("common")).filter(|it| it.is_dir());
    let built = format!("checker{EXE_SUFFIX}");
    let checker = match headers.is_none() && root.has(&built) {
        true => HelperSource::Program(root.file(built)?),
        false => HelperSource::File(root.file(CHECKER)?),
    };
    let lookalikes = vec![root.folder.join(CHECKER)];
    let root = root.clone();
    Ok(Some(Package {
        settings,
        helpers: vec![(Role::Checker, checker)],
        lookalikes,
        headers: Vec::from_iter(headers),
        tests: Some(Box::new(move || tests(&root))),
        ..Package::default()
    }))
}

fn describe(root: &Root, text: &str) -> Result<Settings> {
    let info: toml::Table = text::parse_toml(text)?;
    keys::vet(&root.shown, FILE, info.keys().cloned())?;
    let seconds = info.get("timelimit").and_then(|it| it.clone().try_into().ok());
    let settings = Settings {
        judge: "library-checker".into(),
        time_limit_ms: milliseconds(seconds.context("expected seconds as timelimit")?)?,
        memory_limit_mb: MEMORY_MB,
        ..Settings::default()
    };
    settings.validate().map(|()| settings)
}

fn tests(root: &Root) -> Result<Vec<Sample>> {
    let tests = samples::in_and_out(&root.folder)?;
    ensure!(
        !tests.is_empty() && tests.iter().all(|test| test.answer.is_some()),
        "{}: its tests are not generated; run its repository's generate.py",
        root.shown(FILE)
    );
    root.vetted(tests)
}
