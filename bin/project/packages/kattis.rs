//! Kattis's and ICPC's packages, in the legacy format and that of 2025-09.

use crate::project::packages::kattis_tests::Tests;
use crate::project::packages::yaml::Keys;
use crate::project::packages::{Root, milliseconds};
use crate::project::{Constants, HelperSource, Objective, Package, Role, Settings};
use crate::system::folders;
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;

const FILE: &str = "problem.yaml";
const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
const MODERN: [&str; 3] = ["2023-07-draft", "2023-07", "2025-09"];
/// The format's own defaults.
const MEMORY_MB: u64 = 2048;
const PASSES: u64 = 2;

/// What `problem.yaml` says.
struct Description {
    settings: Settings,
    validation: Validation,
    flags: Vec<String>,
    constants: Constants,
}

#[derive(Clone, Copy, PartialEq)]
enum Validation {
    Default,
    Custom,
    CustomIfPresent,
}

pub fn read(root: &Root) -> Result<Option<Package>> {
    if !root.has(FILE) {
        return Ok(None);
    }
    let text = root.text(FILE)?;
    let Description { settings, validation, flags, constants } =
        describe(&text, time_limit_apart(root)?).with_context(|| root.shown(FILE))?;
    let validator = if validation == Validation::Default { None } else { validator(root, &constants)? };
    ensure!(
        validator.is_some() || validation != Validation::Custom,
        "{}: it calls for an output validator, but the package has none",
        root.shown(FILE)
    );
    let tests = Tests { root: root.clone(), flags, constants, has_validator: validator.is_some() };
    Ok(Some(Package {
        settings,
        terms: Some(tests.usual_terms()?),
        helpers: Vec::from_iter(validator.map(|source| (Role::OutputValidator, source))),
        tests: Some(Box::new(move || tests.list())),
        ..Package::default()
    }))
}

fn describe(text: &str, time_limit_apart: Option<u64>) -> Result<Description> {
    let keys = Keys::parse(text)?;
    let version = keys.text("problem_format_version")?.unwrap_or(LEGACY[0].into());
    let is_legacy = LEGACY.contains(&version.as_str());
    ensure!(is_legacy || MODERN.contains(&version.as_str()), "the format {version:?} is not supported");

    let mut settings = Settings { judge: "kattis".into(), ..Settings::default() };
    let mut validation = if is_legacy { Validation::Default } else { Validation::CustomIfPresent };
    for key in ["type", "validation"] {
        for word in keys.words(key)?.unwrap_or_default() {
            match word.as_str() {
                "pass-fail" | "default" => {}
                "scoring" | "score" => settings.objective = Some(objective(&keys)?),
                "custom" => validation = Validation::Custom,
                "interactive" => settings.interactive = Some(true),
                "multi-pass" => settings.passes = keys.count("limits.validation_passes")?.or(Some(PASSES)),
                _ => bail!("the {key} {word:?} is not supported"),
            }
        }
    }
    if settings.interactive.is_some() || settings.passes.is_some() {
        validation = Validation::Custom;
    }
    let time_limit = keys.number("limits.time_limit")?.map(milliseconds).transpose()?;
    settings.time_limit_ms = time_limit.or(time_limit_apart).unwrap_or(settings.time_limit_ms);
    settings.memory_limit_mb = keys.count("limits.memory")?.unwrap_or(MEMORY_MB);
    settings.validate()?;

    let mut constants = Constants::default();
    for (name, value) in keys.leaves("constants")? {
        constants.0.insert(name.strip_suffix(".value").unwrap_or(&name).into(), value.clone());
        constants.0.insert(if name.contains('.') { name } else { name + ".value" }, value);
    }
    Ok(Description {
        settings,
        validation,
        flags: keys.words("validator_flags")?.unwrap_or_default(),
        constants,
    })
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
    for (file, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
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
    let listed = |folder: &str| folders::entries(&root.folder.join(folder));
    let modern = listed("output_validator")?;
    let legacy = listed("output_validators")?;
    let (mut place, names) = match (modern.is_empty(), legacy.len()) {
        (false, _) => (PathBuf::from("output_validator"), modern),
        (true, 0) => return Ok(None),
        (true, 1) => (PathBuf::from("output_validators"), legacy),
        (true, _) => bail!("{}: more than one validator is not supported", root.shown("output_validators")),
    };
    let only = names.first().filter(|name| names.len() == 1 && root.folder.join(&place).join(name).is_dir());
    place.extend(only);
    Ok(Some(HelperSource::FileSet(root.bundle(
        &root.file(&place)?,
        root.files(&place)?,
        constants.clone(),
    )?)))
}
