//! Which compiler builds a program, and how to tell that it has changed.

use crate::project::{Judge, Project};
use crate::system::{cache, process, program};
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Deserialize, Serialize)]
pub struct Compiler {
    pub path: PathBuf,
    /// Such as `1.89.0`.
    pub version: String,
    /// The files that make it what it is.
    pub files: Vec<PathBuf>,
}

impl Compiler {
    /// The major and minor version.
    pub fn release(&self) -> Vec<u32> {
        release(&self.version)
    }
}

pub fn release(version: &str) -> Vec<u32> {
    version.split('.').take(2).filter_map(|part| part.parse().ok()).collect()
}

fn rustc_file() -> PathBuf {
    Path::new("bin/rustc").with_extension(env::consts::EXE_EXTENSION)
}

fn ask(project: &Project, program: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&project.root);
    process::ask_tool(command)?.map_err(|errors| anyhow!("{} failed\n{errors}", program.display()))
}

fn describe(project: &Project, path: PathBuf) -> Result<Compiler> {
    let (words, sysroot) = (ask(project, &path, &["-V"])?, ask(project, &path, &["--print=sysroot"])?);
    let version = words.split_whitespace().nth(1).context("rustc gives no version")?.into();
    let real = Path::new(sysroot.trim()).join(rustc_file());
    // Rustup's stand-in goes by the folder that it runs in, and a solution is built outside the project.
    let is_stand_in = path.with_file_name("rustup").with_extension(env::consts::EXE_EXTENSION).is_file();
    let files = vec![path.clone(), real.clone()];
    Ok(Compiler { path: if is_stand_in && real.is_file() { real } else { path }, version, files })
}

/// The `rustc` on the PATH, then each other that rustup has. Asking costs more than a test, so the
/// answer is kept while nothing that rustup goes by changes.
fn installed(project: &Project) -> Result<Vec<Compiler>> {
    let usual = program::locate(Path::new("rustc"));
    let variables = ["RUSTUP_HOME", "RUSTUP_TOOLCHAIN"].map(env::var_os);
    let usual_home = env::home_dir().unwrap_or_default().join(".rustup");
    let home = variables[0].clone().map_or(usual_home, PathBuf::from);
    cache::remember(&project.cache().join("compilers.json"), (&usual, &variables), || {
        let mut compilers = vec![describe(project, usual.clone())?];
        let others = crate::system::folders::entries(&home.join("toolchains"))?;
        let others = others.iter().map(|name| home.join("toolchains").join(name).join(rustc_file()));
        compilers.extend(others.filter_map(|path| describe(project, path).ok()));
        let choosers = ["rust-toolchain", "rust-toolchain.toml"];
        let mut read = vec![home.join("settings.toml"), home.join("toolchains")];
        read.extend(project.root.ancestors().flat_map(|folder| choosers.map(|file| folder.join(file))));
        read.extend(compilers.iter().flat_map(|compiler| compiler.files.clone()));
        Ok((compilers, read))
    })
}

pub fn usual(project: &Project) -> Result<Compiler> {
    Ok(installed(project)?.swap_remove(0))
}

/// The judge's own version if it is at hand, and else the usual compiler.
pub fn for_judge(project: &Project, judge: &Judge) -> Result<Compiler> {
    let mut compilers = installed(project)?;
    let is_judges = |compiler: &Compiler| {
        Some(compiler.release()) == judge.rustc.as_deref().map(release) && !compiler.version.contains('-')
    };
    Ok(compilers.swap_remove(compilers.iter().position(is_judges).unwrap_or(0)))
}
