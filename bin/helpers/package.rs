//! Builds a package's helpers that are more than one file. It works on a copy, so the package stays as it is.

use crate::build::cargo;
use crate::helpers;
use crate::helpers::foreign;
use crate::project::{FileSet, Project, Role};
use crate::system::{Program, cache, os, process, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{Artifact, Message};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The scripts by which a Kattis program may build and run itself.
const BUILD: &str = "build";
const RUN: &str = "run";

fn write(bundle: &FileSet, folder: &Path) -> Result<()> {
    for (name, file) in &bundle.files {
        let copy = folder.join(name);
        fs::create_dir_all(copy.with_file_name(""))?;
        let content = fs::read(file).with_context(|| text::cannot_read(file))?;
        let content = match String::from_utf8(content) {
            Ok(text) if text.starts_with("#!") => {
                bundle.constants.filled_in(&text.replace("\r\n", "\n")).into()
            }
            Ok(text) => bundle.constants.filled_in(&text).into(),
            Err(binary) => binary.into_bytes(),
        };
        fs::write(&copy, content)?;
        // An archive may not have kept the right to run a script.
        os::let_run(&copy)?;
    }
    Ok(())
}

fn ingredients(bundle: &FileSet) -> impl Hash {
    (bundle, cache::stamp(bundle.files.values()), cache::own_stamp())
}

/// A program in Kattis's format: scripts, or sources in one language.
pub fn program(project: &Project, home: &Path, role: Role, bundle: &FileSet) -> Result<Program> {
    let copy = cache::folder(home, &format!("{role}_source"), ingredients(bundle), |folder| {
        write(bundle, folder)?;
        if folder.join(BUILD).is_file() {
            let mut script = Command::new(folder.join(BUILD));
            script.current_dir(folder);
            process::ask_tool(script)?
                .map_err(|errors| anyhow!("{}/{BUILD} failed\n{errors}", bundle.shown))?;
        }
        Ok(())
    })?;
    if copy.join(RUN).is_file() {
        return Ok(Program::at(copy.join(RUN)));
    }
    let ending_in = |endings: &[&str]| {
        let has_ending =
            |name: &&PathBuf| name.extension().is_some_and(|it| endings.iter().any(|end| it == *end));
        Vec::from_iter(bundle.files.keys().filter(has_ending).map(|name| copy.join(name)))
    };
    let entry = |files: Vec<PathBuf>, main: &str| match &files[..] {
        [only] => Some(only.clone()),
        _ => Some(copy.join(main)).filter(|main| main.is_file()),
    };
    let sources = ending_in(&foreign::CPP_ENDINGS);
    if !sources.is_empty() {
        foreign::cpp(project, home, role.name(), &sources, &[], helpers::Overflow::Wraps)
    } else if let Some(script) = entry(ending_in(&["py", "py3"]), "__main__.py") {
        foreign::python(&script)
    } else if let [source] = &ending_in(&["rs"])[..] {
        helpers::rust(project, home, role.name(), "main.rs", &fs::read(source)?)
    } else {
        bail!("{}: expected C++, Python, one Rust file or a `{RUN}` script", bundle.shown)
    }
}

/// The program of the role's name in a Cargo package.
pub fn cargo_program(project: &Project, home: &Path, role: Role, bundle: &FileSet) -> Result<Program> {
    let name = |program: &str| format!("{program}{EXE_SUFFIX}");
    let copy = cache::folder(home, "tools", ingredients(bundle), |folder| {
        note!("building {}, once", bundle.shown);
        write(bundle, folder)?;
        let manifest = folder.join("Cargo.toml");
        leave_workspace(&manifest).with_context(|| format!("{}/Cargo.toml", bundle.shown))?;
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--release", "--bins", "--quiet", "--manifest-path"]).arg(manifest);
        let messages = cargo::compile(cargo, &project.root, &home.join("target"))
            .map_err(|error| anyhow!("{}: {error:#}", bundle.shown))?;
        for message in messages {
            if let Message::CompilerArtifact(Artifact { target, executable: Some(file), .. }) = message {
                fs::copy(file, folder.join(name(&target.name)))?;
            }
        }
        Ok(())
    })?;
    let program = Some(copy.join(name(role.name()))).filter(|program| program.is_file());
    program.map(Program::at).with_context(|| format!("{} builds no {role}", bundle.shown))
}

/// The copy lies inside the user's project, which may be a workspace.
fn leave_workspace(manifest: &Path) -> Result<()> {
    ensure!(manifest.is_file(), "it is missing");
    let mut keys: toml::Table = text::parse_toml(&text::read_clean(manifest)?)?;
    keys.entry("workspace").or_insert(toml::Table::new().into());
    Ok(fs::write(manifest, keys.to_string())?)
}
