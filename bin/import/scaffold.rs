//! Writes new problems and samples. Nothing here replaces a file.

use crate::bundle::Library;
use crate::paste::{Fresh, Request, editor};
use crate::project::samples::samples;
use crate::project::{Problem, Project, Settings, settings, templates};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// When a new solution gets its blocks.
#[derive(Clone, Copy, PartialEq)]
pub enum Pasting {
    Now,
    /// At the end of the round, if the editor can see the snippets without them.
    Later,
}

/// Refuses a name that Cargo, or any common file system, cannot take.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-');
    ensure!(
        is_plain && (1..=64).contains(&name.len()) && !name.starts_with('-'),
        "expected a name of up to 64 letters, digits, _ and -, found {name:?}"
    );
    let lower = name.to_ascii_lowercase();
    let reserved = ["build", "deps", "examples", "incremental", "chhapak"];
    ensure!(
        !settings::is_device(name) && !reserved.contains(&lower.as_str()),
        "the name {name:?} is reserved by Cargo, Windows or this program"
    );
    Ok(())
}

/// Makes the solution and its folder, which `add_samples` may fill; or, on any error, nothing.
pub fn create<T>(
    project: &Project,
    name: &str,
    settings: &Settings,
    pasting: Pasting,
    is_chosen: impl Fn(&str) -> bool,
    add_samples: impl FnOnce(&Path) -> Result<T>,
) -> Result<T> {
    check_name(name)?;
    settings.validate()?;
    project.judges()?.named(&settings.judge)?;
    // Some file systems take names that differ in case for the same.
    if let Some(taken) = project.names()?.iter().find(|taken| taken.eq_ignore_ascii_case(name)) {
        bail!("the problem {taken} exists already");
    }
    fs::create_dir_all(project.samples())?;
    // Built under a hidden name, so that nobody sees half a problem.
    let draft = tempfile::tempdir_in(project.samples())?;
    let folder = draft.path().join(name);
    fs::create_dir(&folder)?;
    fs::write(folder.join(settings::FILE), settings.spelt(is_chosen)?)?;
    let interactor = (settings.interactive == Some(true)).then_some("interactor.rs");
    for helper in ["reference.rs", "generator.rs"].into_iter().chain(interactor) {
        fs::write(folder.join(helper), templates::helper(project, helper, name, settings)?)?;
    }
    let added = add_samples(&folder)?;
    write_solution(project, name, settings, pasting)?;
    fs::rename(folder, project.folder(name))
        .inspect_err(|_| drop(fs::remove_file(project.solution(name))))
        .with_context(|| format!("cannot make samples/{name}"))?;
    Ok(added)
}

pub fn write_solution(project: &Project, name: &str, settings: &Settings, pasting: Pasting) -> Result<()> {
    let mut text = templates::solution(project, name, settings)?;
    let editor_sees_snippets = project.has_editor_feature() && text.contains(editor::GLOB);
    if project.pastes() && (pasting == Pasting::Now || !editor_sees_snippets) {
        let problem = Problem::new(project, name, settings.clone())?;
        let library = Library::new(project, Some(problem.judge))?;
        text = Fresh::of(&library, &problem, &text, &Request::default())?.text;
    }
    fs::create_dir_all(project.solutions())?;
    project.note_template(name, &text)?;
    write_new(&project.solution(name), text.as_bytes())
}

/// Writes a file that must not exist yet, whole or not at all.
pub fn write_new(path: &Path, mut content: impl Read) -> Result<()> {
    let cannot = || format!("cannot write {}", path.display());
    let mut file = File::create_new(path).with_context(cannot)?;
    io::copy(&mut content, &mut file).inspect_err(|_| drop(fs::remove_file(path))).with_context(cannot)?;
    Ok(())
}

/// Saves the halves of a sample, each under its ending, as `<prefix><n>` for the first free `n`.
pub fn save_sample<R: Read>(folder: &Path, prefix: &str, halves: Vec<(&str, R)>) -> Result<PathBuf> {
    let taken = samples(folder)?;
    let path = |name: &str, ending: &str| folder.join(format!("{name}.{ending}"));
    let is_free = |name: &String| {
        taken.iter().all(|sample| sample.name != *name)
            && halves.iter().all(|(ending, _)| !path(name, ending).exists())
    };
    let name =
        (1..).map(|number| format!("{prefix}{number}")).find(is_free).context("no sample name is free")?;
    let first = path(&name, halves.first().map_or("in", |(ending, _)| ending));
    for (ending, content) in halves {
        let file = path(&name, ending);
        write_new(&file, content).inspect_err(|_| _ = (file != first).then(|| fs::remove_file(&first)))?;
    }
    Ok(first)
}
