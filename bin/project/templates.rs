//! The files that a new problem starts with.

use crate::project::{Project, Settings};
use crate::system::text;
use anyhow::Result;

const TEMPLATES: [(&str, &str); 6] = [
    ("solution.rs", include_str!("../templates/solution.rs")),
    ("solution_atcoder.rs", include_str!("../templates/solution_atcoder.rs")),
    ("reference.rs", include_str!("../templates/reference.rs")),
    ("generator.rs", include_str!("../templates/generator.rs")),
    ("checker.rs", include_str!("../templates/checker.rs")),
    ("interactor.rs", include_str!("../templates/interactor.rs")),
];

/// What shows Cargo the snippets before they are pasted. Only a clone has them as a library.
const EDITOR_LINES: &str = "#[cfg(feature = \"editor\")]\n#[allow(unused_imports)]\nuse chhapak::*;\n";

/// The judge's template for a solution, or else the general one.
pub fn solution(project: &Project, name: &str, settings: &Settings) -> Result<String> {
    let for_judge = template(project, &format!("solution_{}.rs", settings.judge))?;
    let mut template = for_judge.or(template(project, "solution.rs")?).unwrap_or_default();
    if !project.has_editor_feature() {
        template = template.replace(EDITOR_LINES, "");
    }
    if settings.interactive == Some(true) {
        template = for_dialogue(&template);
    }
    Ok(fill_in(&template, name, settings))
}

/// proconio's `input!` waits for the end of input, which never comes in a dialogue.
fn for_dialogue(template: &str) -> String {
    if !template.contains("use proconio::input;") {
        return template.into();
    }
    template
        .replace("proconio::input;", "proconio::input_interactive;")
        .replace("input! ", "input_interactive! ")
}

pub fn helper(project: &Project, file: &str, name: &str, settings: &Settings) -> Result<String> {
    Ok(fill_in(&template(project, file)?.unwrap_or_default(), name, settings))
}

/// Whether a helper is still as a template left it, the project's or the built-in one.
pub fn is_untouched(
    project: &Project,
    file: &str,
    source: &str,
    name: &str,
    settings: &Settings,
) -> Result<bool> {
    let templates = built_in(file).into_iter().chain(template(project, file)?);
    let mut filled = templates.map(|template| fill_in(&template, name, settings));
    Ok(filled.any(|template| template.split_whitespace().eq(source.split_whitespace())))
}

/// The project's own template of that name, or else the built-in one.
fn template(project: &Project, file: &str) -> Result<Option<String>> {
    let path = project.root.join("bin/templates").join(file);
    if path.exists() {
        return text::read_clean(&path).map(Some);
    }
    Ok(built_in(file))
}

fn built_in(file: &str) -> Option<String> {
    TEMPLATES.iter().find(|(name, _)| *name == file).map(|(_, source)| source.replace("\r\n", "\n"))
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

/// Opens the problem's files where the template opens stdin and stdout.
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
    // The call is replaced last, since a file's name may have the word in it.
    let parts = code.split("streams()").map(|part| rename_import(part, opener));
    Vec::from_iter(parts).join(&format!("{opener}({arguments})"))
}

fn rename_import(code: &str, opener: &str) -> String {
    [";", ",", "}"].iter().fold(code.into(), |code, after| {
        code.replace(&format!("streams{after}"), &format!("{opener}{after}"))
    })
}
