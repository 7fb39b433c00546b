//! Writes into a source what its macros would fetch from outside it: files and Cargo's variables.

use crate::syntax::{self, Edits, Token, before};
use crate::system::text;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The value of a variable that Cargo sets for the compiler.
pub type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

/// `file` holds the code, and `read` prepares another source. Every file that is used joins `files`.
pub fn fill_in(
    code: &str,
    file: &Path,
    variables: Variables,
    read: &mut dyn FnMut(&Path) -> Result<String>,
    files: &mut Vec<PathBuf>,
) -> Result<String> {
    let tokens = syntax::lex_if(code, &["include", "env"])?;
    let mut edits = Edits::default();
    for (list, index) in syntax::walk(&tokens).filter(|&(list, index)| syntax::is_macro_call(list, index)) {
        let name = list[index].text;
        let is_ours = ["env", "option_env", "include", "include_str", "include_bytes"].contains(&name);
        let arguments = syntax::listed(&list[index + 2].inside).next().filter(|_| is_ours);
        let Some(argument) = arguments.and_then(|first| evaluate(first, variables)) else { continue };
        let start = index - if before(list, index, 1) == "::" && index >= 2 { 2 } else { 0 };
        let mut range = syntax::span(&list[start..=index + 2]);
        let path = file.with_file_name("").join(&argument);
        let bytes = || fs::read(&path).with_context(|| text::cannot_read(&path));
        let filling = match (name, variables(&argument)) {
            ("env", Some(value)) => format!("{value:?}"),
            ("option_env", Some(value)) => format!("Some({value:?})"),
            ("env" | "option_env", None) => continue,
            ("include_str", _) => format!("{:?}", String::from_utf8(bytes()?)?),
            ("include_bytes", _) => format!("b\"{}\"", bytes()?.escape_ascii()),
            _ => match read(&path)? {
                items if syntax::parse(&items).is_ok() => {
                    range.end += usize::from(code[range.end..].starts_with(';'));
                    items
                }
                expression => format!("({expression})"),
            },
        };
        if name.starts_with("include") {
            files.push(path);
        }
        edits.replace(range, filling);
    }
    Ok(edits.apply(code))
}

/// The text of a literal, or of `concat!` and `env!` on such.
fn evaluate(expression: &[Token], variables: Variables) -> Option<String> {
    match expression {
        [literal] => syntax::string_value(literal.text),
        [.., name, _, list] => {
            let mut parts = syntax::listed(&list.inside).map(|part| evaluate(part, variables));
            match name.text {
                "concat" => parts.collect(),
                "env" => variables(&parts.next()??),
                _ => None,
            }
        }
        _ => None,
    }
}
