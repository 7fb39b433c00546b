//! Builds a package's helpers that are more than one file. It works on a copy, so the package stays as it is.

use crate::build::cargo;
use crate::helpers::foreign::{self, CppBuild};
use crate::helpers::{self, Overflow};
use crate::project::{FileSet, Project, Role};
use crate::system::{Program, cache, os, process, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{Artifact, Message};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The scripts by which a Kattis program may build and run itself.
const BUILD: &str = "build";
const RUN: &str = "run";
const PYTHON_MAINS: [&str; 2] = ["__main__.py", "main.py"];
/// C++23, as older compilers spell it too.
const CPP_STANDARD: &str = "gnu++2b";

fn write(bundle: &FileSet, folder: &Path) -> Result<()> {
    let fill = |text: &str| bundle.constants.filled_in(text).into_bytes();
    for (name, file) in &bundle.files {
        let copy = folder.join(name);
        fs::create_dir_all(copy.with_file_name(""))?;
        let content = fs::read(file).with_context(|| text::cannot_read(file))?;
        let content = match String::from_utf8(content) {
            Ok(text) if text.starts_with("#!") => fill(&text.replace("\r\n", "\n")),
            Ok(text) => fill(&text),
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

/// A program in Kattis's format: scripts, or sources in one language. It runs beside its other files.
pub fn program(project: &Project, home: &Path, role: Role, bundle: &FileSet) -> Result<Program> {
    let ending_in = |folder: &Path, endings: &[&str]| {
        let has_ending =
            |name: &&PathBuf| name.extension().is_some_and(|it| endings.iter().any(|end| it == *end));
        Vec::from_iter(bundle.files.keys().filter(has_ending).map(|name| folder.join(name)))
    };
    let built = format!("{RUN}{EXE_SUFFIX}");
    let ingredients = (ingredients(bundle), ["CC", "CXX"].map(env::var_os));
    let copy = cache::folder(home, &format!("{role}_source"), ingredients, |folder| {
        write(bundle, folder)?;
        let sources = &ending_in(folder, &foreign::CPP_ENDINGS);
        if folder.join(BUILD).is_file() {
            let mut script = Command::new(folder.join(BUILD));
            script.current_dir(folder);
            process::ask_tool(script)?
                .map_err(|errors| anyhow!("{}/{BUILD} failed\n{errors}", bundle.shown))?;
        }
        if !sources.is_empty() && !folder.join(RUN).is_file() {
            let build = CppBuild { sources, headers: &[], standard: CPP_STANDARD, overflow: Overflow::Wraps };
            build.build(project, &folder.join(&built))?;
        }
        Ok(())
    })?;
    let scripts = ending_in(&copy, &["py", "py3"]);
    let is_main =
        |script: &&PathBuf| scripts.len() == 1 || PYTHON_MAINS.iter().any(|it| script.ends_with(it));
    if let Some(program) = [copy.join(RUN), copy.join(built)].into_iter().find(|file| file.is_file()) {
        Ok(Program::at(program))
    } else if let Some(script) = scripts.iter().find(is_main) {
        foreign::python(script)
    } else if let [source] = &ending_in(&copy, &["rs"])[..] {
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
