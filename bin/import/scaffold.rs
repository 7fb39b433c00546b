//! Writes new problems and samples. Nothing here replaces a file.

use crate::library::snippets::Snippets;
use crate::paste::blocks;
use crate::project::Project;
use crate::project::problem::samples;
use crate::project::settings::{self, Settings};
use crate::system::text;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const TEMPLATES: [(&str, &str); 4] = [
    ("solution.rs", include_str!("../templates/solution.rs")),
    ("solution_atcoder.rs", include_str!("../templates/solution_atcoder.rs")),
    ("reference.rs", include_str!("../templates/reference.rs")),
    ("generator.rs", include_str!("../templates/generator.rs")),
];

/// Refuses a name that Cargo, or any common file system, cannot take.
pub fn check_name(name: &str) -> Result<()> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-');
    ensure!(
        is_plain && (1..=64).contains(&name.len()) && !name.starts_with('-'),
        "expected a name of up to 64 letters, digits, _ and -, found {name:?}"
    );
    let lower = name.to_ascii_lowercase();
    let is_device =
        matches!(lower.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    let reserved = ["build", "deps", "examples", "incremental", "chhapak", "con", "prn", "aux", "nul"];
    ensure!(
        !is_device && !reserved.contains(&lower.as_str()),
        "the name {name:?} is reserved by Cargo, Windows or this program"
    );
    Ok(())
}

/// Makes the solution and its folder, which `add_samples` may fill; or, on any error, nothing.
pub fn create(
    project: &Project,
    name: &str,
    settings: &Settings,
    add_samples: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    check_name(name)?;
    settings.validate()?;
    // Some file systems take names that differ in case for the same.
    if let Some(taken) = project.names()?.iter().find(|taken| taken.eq_ignore_ascii_case(name)) {
        bail!("the problem {taken} exists already");
    }
    fs::create_dir_all(project.samples())?;
    // Built under a hidden name, so that nobody sees half a problem.
    let draft = tempfile::tempdir_in(project.samples())?;
    let folder = draft.path().join(name);
    fs::create_dir(&folder)?;
    fs::write(folder.join(settings::FILE), toml::to_string(settings)?)?;
    for helper in ["reference.rs", "generator.rs"] {
        fs::write(
            folder.join(helper),
            fill_in(&template(project, helper)?.unwrap_or_default(), name, settings),
        )?;
    }
    add_samples(&folder)?;
    write_solution(project, name, settings)?;
    fs::rename(folder, project.folder(name))
        .inspect_err(|_| drop(fs::remove_file(project.solution(name))))
        .with_context(|| format!("cannot make samples/{name}"))
}

/// Writes the judge's template, or else the general one, with the blocks that it uses.
pub fn write_solution(project: &Project, name: &str, settings: &Settings) -> Result<()> {
    let for_judge = template(project, &format!("solution_{}.rs", settings.judge))?;
    let chosen = for_judge.or(template(project, "solution.rs")?).unwrap_or_default();
    let pasted = blocks::paste(&Snippets::of(project)?, &fill_in(&chosen, name, settings), &[])?;
    fs::create_dir_all(project.solutions())?;
    write_new(&project.solution(name), pasted.source.as_bytes())
}

/// The project's own template of that name, or else the built-in one.
fn template(project: &Project, file: &str) -> Result<Option<String>> {
    let path = project.root.join("bin/templates").join(file);
    if path.exists() {
        return text::read_clean(&path).map(Some);
    }
    Ok(TEMPLATES.iter().find(|(name, _)| *name == file).map(|(_, source)| source.to_string()))
}

fn fill_in(template: &str, name: &str, settings: &Settings) -> String {
    let code = with_named_files(template, settings);
    // Text from a web page can end neither a line, nor a comment, nor a string.
    let as_comment =
        |text: &str| text::visible(text).replace("*/", "* /").replace("/*", "/ *").replace(['"', '\\'], "'");
    let title = as_comment(settings.name.as_deref().unwrap_or(name));
    let url = as_comment(settings.url.as_deref().unwrap_or(""));
    let limits = format!("{} ms, {} MB", settings.time_limit_ms, settings.memory_limit_mb);
    let lines =
        code.lines().filter(|line| !(url.is_empty() && line.contains("{{url}}") && line.starts_with("//")));
    let fill_line = |line: &str| {
        let parts = line.replace("{{limits}}", &limits);
        parts.split("{{title}}").map(|part| part.replace("{{url}}", &url)).collect::<Vec<_>>().join(&title)
            + "\n"
    };
    lines.map(fill_line).collect()
}

/// Opens the problem's files where the template opens stdin and stdout, with either pair.
fn with_named_files(template: &str, Settings { input_file, output_file, .. }: &Settings) -> String {
    let mut code = template.to_string();
    for (stream, opener, file) in
        [("Reader::stdin()", "Reader::open", input_file), ("Writer::stdout()", "Writer::create", output_file)]
    {
        if let Some(file) = file {
            code = code.replace(stream, &format!("{opener}({file:?})"));
        }
    }
    let file = |opener: &str, name: &str| format!("Box::new(std::fs::File::{opener}({name:?}).unwrap())");
    let (opener, arguments) = match (input_file, output_file) {
        (None, None) => return code,
        (Some(input), Some(output)) => ("files", format!("{input:?}, {output:?}")),
        (Some(input), None) => ("connect", format!("{}, Box::new(std::io::stdout())", file("open", input))),
        (None, Some(output)) => {
            ("connect", format!("Box::new(std::io::stdin()), {}", file("create", output)))
        }
    };
    let convert = |line: &str| match line.starts_with("use ") {
        true => line.replace("streams", opener),
        false => line.replace("streams()", &format!("{opener}({arguments})")),
    };
    code.split_inclusive('\n').map(convert).collect()
}

/// Writes a file that must not exist yet, whole or not at all.
fn write_new(path: &Path, mut content: impl Read) -> Result<()> {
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
        write_new(&path(&name, ending), content)?;
    }
    Ok(first)
}
