//! Builds the crates that one file uses, in a Cargo package apart, and hands them to rustc.

use crate::build::cache;
use crate::project::Project;
use crate::system::{console, process};
use anyhow::{Result, anyhow};
use serde::Deserialize;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::{Table, toml};

/// Dependencies as Cargo.toml spells them, by package name.
pub type Wanted = BTreeMap<String, Table>;

/// The package's name in `name@version`.
pub fn package(offer: &str) -> &str {
    offer.split('@').next().unwrap_or(offer)
}

/// The name that source code uses for a package.
pub fn library(offer: &str) -> String {
    package(offer).trim_end_matches("-rs").replace('-', "_")
}

/// The words of `source`, to look for libraries among. A false find only builds a crate for nothing.
pub fn words(source: &str) -> HashSet<&str> {
    source
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .collect()
}

/// What every Rust helper may use, whatever Cargo.toml says.
pub fn for_helpers() -> Wanted {
    Wanted::from([
        ("proconio".into(), toml! { version = "0.5" features = ["derive"] }),
        ("num-modular".into(), toml! { version = "0.7" }),
    ])
}

/// What decides the crates' versions, for the cache.
pub fn manifest_state(project: &Project) -> [Vec<u8>; 2] {
    ["Cargo.toml", "Cargo.lock"].map(|file| fs::read(project.root.join(file)).unwrap_or_default())
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    req: String,
    features: Vec<String>,
    uses_default_features: bool,
    path: Option<String>,
}

fn cargo(folder: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("cargo");
    command.args(arguments).current_dir(folder);
    process::ask_tool(command)?.map_err(|errors| anyhow!("cargo {} failed\n{errors}", arguments[0]))
}

/// The dependencies in the project's Cargo.toml.
pub fn declared(project: &Project) -> Result<Wanted> {
    let json = cargo(&project.root, &["metadata", "--no-deps", "--format-version=1"])?;
    let packages = serde_json::from_str::<Metadata>(&json)?.packages.into_iter();
    let ours = packages.filter(|package| package.manifest_path.parent() == Some(&project.root));
    let spell = |Dependency { name, req, features, uses_default_features, path }| {
        let mut table = toml! { version = req features = features default-features = uses_default_features };
        table.extend(path.map(|path| ("path".to_string(), path.into())));
        (name, table)
    };
    Ok(ours.flat_map(|package| package.dependencies).map(spell).collect())
}

#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
    profile: Profile,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Profile {
    opt_level: String,
}

/// Builds the crates, at the versions that the project has locked, and returns rustc's flags for them.
pub fn build(project: &Project, wanted: &Wanted) -> Result<Vec<String>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let dependencies = toml::Value::try_from(wanted)?;
    let manifest = toml! {
        package = { name = "crates", version = "0.0.0", edition = "2021" }
        lib = { path = "lib.rs" }
        workspace = {}
        dependencies = dependencies
    }
    .to_string();
    let [_, lock] = manifest_state(project);
    let home = project.cache().join("crates");
    let folder = home.join(cache::key((&manifest, &lock)));
    if !folder.exists() {
        console::note(format_args!(
            "building {}, once",
            Vec::from_iter(wanted.keys().cloned()).join(" and ")
        ));
        fs::create_dir_all(&home)?;
        let draft = tempfile::tempdir_in(&home)?;
        for (file, content) in [("Cargo.toml", manifest.as_bytes()), ("Cargo.lock", &lock), ("lib.rs", b"")] {
            fs::write(draft.path().join(file), content)?;
        }
        // If another build got there first, its folder is as good as ours.
        let _ = fs::rename(draft.path(), &folder);
    }

    let messages = cargo(
        &folder,
        &["build", "--release", "--target-dir=../target", "--message-format=json-render-diagnostics"],
    )?;
    let mut artifacts: Vec<Artifact> =
        messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    // A crate that a macro also uses is built twice, and the optimised one is ours.
    artifacts.sort_by_key(|artifact| artifact.profile.opt_level == "0");
    let mut flags = Vec::new();
    for name in wanted.keys().map(|package| library(package)) {
        let artifact = artifacts.iter().find(|artifact| artifact.target.name.replace('-', "_") == name);
        if let Some(file) = artifact.and_then(|artifact| artifact.filenames.first()) {
            flags.extend(["--extern".into(), format!("{name}={}", file.display())]);
            flags.extend(file.parent().map(|folder| format!("-Ldependency={}", folder.display())));
        }
    }
    flags.push(format!("-Ldependency={}", home.join("target/release/deps").display()));
    Ok(flags)
}
