//! Kattis's and ICPC's packages, in the legacy format and that of 2025-09.

use crate::project::packages::kattis_tests::Tests;
use crate::project::packages::yaml::Keys;
use crate::project::packages::{Root, keys, milliseconds};
use crate::project::{Constants, HelperSource, Objective, Package, Role, Settings, settings};
use crate::system::{MB, console, folders};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FILE: &str = "problem.yaml";
const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
const MODERN: [&str; 3] = ["2023-07-draft", "2023-07", "2025-09"];
/// The format's own defaults.
const MEMORY_MB: u64 = 2048;
const PASSES: u64 = 2;
const OUTPUT_MB: u64 = 8;
const VALIDATION_SECONDS: u64 = 60;
/// A build's own limits are not measured. Any single file builds within these.
const BUILD_LIMITS: [(&str, u64); 2] = [("limits.compilation_time", 10), ("limits.compilation_memory", 512)];
/// What may lie beside a validator without being another.
const NO_PROGRAMS: [&str; 6] = ["md", "txt", "template", "h", "hpp", "pdf"];
const INI: &str = "domjudge-problem.ini";

pub fn read(root: &Root) -> Result<Option<Package>> {
    if !root.has(FILE) {
        return Ok(None);
    }
    if let Some((file, cause)) =
        keys::TABLES["Kattis's files"].refused.iter().find(|(file, _)| root.has(file))
    {
        bail!("{}: {cause}", root.shown(file));
    }
    let text = root.text(FILE)?;
    let (mut package, tests) =
        describe(root, &text, time_limit_apart(root)?).with_context(|| root.shown(FILE))?;
    package.terms = Some(tests.usual_terms()?);
    Ok(Some(Package { tests: Some(Box::new(move || tests.list())), ..package }))
}

/// What `problem.yaml` says.
fn describe(root: &Root, text: &str, time_limit_apart: Option<u64>) -> Result<(Package, Tests)> {
    let keys = Keys::parse(text)?;
    let version = keys.text("problem_format_version")?.unwrap_or(LEGACY[0].into());
    let is_legacy = LEGACY.contains(&version.as_str());
    ensure!(is_legacy || MODERN.contains(&version.as_str()), "the format {version:?} is not supported");
    keys::vet(&root.shown, FILE, keys.paths().into_iter().filter(|key| !key.starts_with("constants.")))?;
    let allows_rust = |languages: Vec<String>| languages.iter().any(|it| it == "all" || it == "rust");
    ensure!(keys.words("languages")?.is_none_or(allows_rust), "languages: Rust is not among them");

    let mut settings = Settings { judge: "kattis".into(), ..Settings::default() };
    let mut is_custom = false;
    for key in ["type", "validation"] {
        for word in keys.words(key)?.unwrap_or_default() {
            match word.as_str() {
                "pass-fail" | "default" => {}
                "scoring" | "score" => settings.objective = Some(objective(&keys)?),
                "custom" => is_custom = true,
                "interactive" => settings.interactive = Some(true),
                "multi-pass" => settings.passes = keys.count("limits.validation_passes")?.or(Some(PASSES)),
                _ => bail!("the {key} {word:?} is not supported"),
            }
        }
    }
    is_custom |= settings.interactive.is_some() || settings.passes.is_some();
    let time_limit = keys.number("limits.time_limit")?.map(milliseconds).transpose()?.or(time_limit_apart);
    if time_limit.is_none() && !root.has(settings::FILE) {
        console::note_once(format_args!(
            "note: {} states no time limit; set time_limit_ms in its problem.toml",
            root.shown
        ));
    }
    settings.time_limit_ms = time_limit.unwrap_or(settings.time_limit_ms);
    settings.memory_limit_mb = keys.count("limits.memory")?.unwrap_or(MEMORY_MB);
    settings.output_limit_mb = keys.count("limits.output")?.or(Some(OUTPUT_MB));
    settings.source_bytes = keys.count("limits.code")?.map(|kilobytes| kilobytes as usize * 1024);
    settings.validate()?;
    for (key, least) in BUILD_LIMITS {
        ensure!(
            keys.count(key)?.is_none_or(|limit| limit >= least),
            "{key}: less than {least} is not supported"
        );
    }
    let mut package = Package {
        settings,
        helper_time: Duration::from_secs(keys.count("limits.validation_time")?.unwrap_or(VALIDATION_SECONDS)),
        helper_memory: keys.count("limits.validation_memory")?.unwrap_or(MEMORY_MB) * MB,
        counts_stderr: !is_legacy,
        forbids_files: !is_legacy && keys.text("allow_file_writing")?.as_deref() != Some("true"),
        ..Package::default()
    };

    let mut constants = Constants::default();
    for (name, value) in keys.leaves("constants")? {
        constants.0.insert(name.strip_suffix(".value").unwrap_or(&name).into(), value.clone());
        constants.0.insert(if name.contains('.') { name } else { name + ".value" }, value);
    }
    let validator = if is_legacy && !is_custom { None } else { validator(root, &constants)? };
    let has_validator = validator.is_some();
    ensure!(has_validator || !is_custom, "it calls for an output validator, but the package has none");
    package.helpers.extend(validator.map(|source| (Role::OutputValidator, source)));
    let flags = keys.words("validator_flags")?.unwrap_or_default();
    Ok((package, Tests { root: root.clone(), is_legacy, flags, constants, has_validator }))
}

fn objective(keys: &Keys) -> Result<Objective> {
    match keys.text("scoring.objective")?.or(keys.text("grading.objective")?).as_deref() {
        None | Some("max") => Ok(Objective::Max),
        Some("min") => Ok(Objective::Min),
        Some(other) => bail!("expected max or min as the objective, found {other:?}"),
    }
}

/// The legacy format has no time limit, so its tools keep one in a file of their own.
fn time_limit_apart(root: &Root) -> Result<Option<u64>> {
    if root.has(INI) {
        let text = root.text(INI)?;
        let pairs =
            text.lines().filter(|line| !line.starts_with(['#', ';'])).filter_map(|line| line.split_once('='));
        let set = pairs.filter(|(_, value)| value.contains(char::is_alphanumeric));
        keys::vet(&root.shown, INI, set.map(|(key, _)| key.trim().into()))
            .with_context(|| root.shown(INI))?;
    }
    for (file, key) in [(".timelimit", ""), (INI, "timelimit")] {
        let text = if root.has(file) { root.text(file)? } else { continue };
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let Some(value) = lines.find_map(|line| line.strip_prefix(key)) else { continue };
        let value = value.trim_matches([' ', '\t', '=', '\'', '"']);
        let seconds = value.parse().ok().with_context(|| format!("expected seconds, found {value:?}"));
        return seconds.and_then(milliseconds).map(Some).with_context(|| root.shown(file));
    }
    Ok(None)
}

fn validator(root: &Root, constants: &Constants) -> Result<Option<HelperSource>> {
    let is_program = |name: &String| {
        Path::new(name).extension().is_none_or(|it| !NO_PROGRAMS.iter().any(|end| it == *end))
    };
    for folder in ["output_validator", "output_validators"] {
        let mut place = PathBuf::from(folder);
        match &Vec::from_iter(folders::entries(&root.folder.join(folder))?.into_iter().filter(is_program))[..]
        {
            [] => continue,
            [only] if root.folder.join(folder).join(only).is_dir() => place.push(only),
            [_, _, ..] if folder.ends_with('s') => {
                bail!("{}: more than one validator is not supported", root.shown(folder))
            }
            _ => {}
        }
        let files = root.bundle(&root.file(&place)?, root.files(&place)?, constants.clone())?;
        return Ok(Some(HelperSource::FileSet(files)));
    }
    Ok(None)
}
