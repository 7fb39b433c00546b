//! Asks the compiler what a solution leaves unused, and what it runs.

use crate::build::compile::Examiner;
use crate::build::rustc::{self, Messages};
use anyhow::Result;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

const LINTS: [&str; 3] =
    ["--force-warn=dead_code", "--force-warn=unused_imports", "--force-warn=unused_macros"];
const CHECK: [&str; 2] = ["--emit=metadata", "-Cdebug-assertions=off"];
const LIST_FUNCTIONS: [&str; 5] = [
    "--emit=llvm-ir",
    "-Cdebug-assertions=off",
    "-Cdebuginfo=1",
    "-Ccollapse-macro-debuginfo=yes",
    "-Cno-prepopulate-passes",
];

/// Each line of which machine code comes, and for a function its name with its types.
pub type Functions = BTreeSet<(usize, String)>;

/// With `lists`, the functions are listed too, which takes longer.
pub fn compile(examiner: &Examiner, text: &str, lists: bool) -> Result<(Messages, Functions)> {
    let (messages, product) =
        examiner.ask(text, &[&LINTS[..], if lists { &LIST_FUNCTIONS } else { &CHECK }].concat())?;
    let code = if lists { String::from_utf8_lossy(&product) } else { "".into() };
    let own_file = format!(" = !DIFile(filename: \"src/bin/{}.rs\"", examiner.problem.name);
    let files: Vec<&str> = code.lines().filter_map(|line| Some(line.split_once(&own_file)?.0)).collect();
    let field =
        |line: &'_ str, name: &str| Some(line.split_once(name)?.1.split([',', ')']).next()?.to_string());
    let is_own = |line: &&str| {
        line.starts_with('!') && field(line, " file: ").is_some_and(|file| files.contains(&file.as_str()))
    };
    let scopes =
        HashSet::<&str>::from_iter(code.lines().filter(is_own).filter_map(|line| line.split(' ').next()));
    // A function that a macro made has the macro's line, but its statements have that of the call.
    let entry = |line: &str| {
        let (id, record) = line.split_once(" = ").filter(|(id, _)| id.starts_with('!'))?;
        let name = match record.split_once("!DISubprogram(name: \"") {
            Some((_, rest)) if scopes.contains(id) => rest.split('"').next()?,
            None if record.contains("!DILocation(")
                && scopes.contains(field(record, "scope: ")?.as_str()) =>
            {
                ""
            }
            _ => return None,
        };
        // An `impl` goes by its number, which changes when another is dropped.
        let name = name.split("{impl#").map(|part| part.trim_start_matches(char::is_numeric)).collect();
        Some((field(record, "line: ")?.parse().ok()?, name))
    };
    Ok((messages, code.lines().filter_map(entry).collect()))
}

/// The bytes of each name or import that a lint calls unused.
pub fn unused(messages: &Messages) -> Vec<Range<usize>> {
    let is_lint = |code: &str| LINTS.iter().any(|lint| lint.strip_prefix("--force-warn=") == Some(code));
    let lints = messages.warnings.iter().filter(|warning| is_lint(rustc::code(warning)));
    lints.flat_map(rustc::places).map(|place| place.byte_start as usize..place.byte_end as usize).collect()
}
