//! Which `cfg` options hold for pasted code.

use crate::bundle::Variant;
use crate::project::Judge;

/// Options that are never set for a submission.
const NEVER_SET: [&str; 3] = ["test", "doc", "doctest"];
/// The project's feature under which blocks step aside.
const EDITOR: &str = r#"feature="editor""#;
/// The feature that only helpers have.
const DRAWS: &str = r#"feature="draws""#;
/// Options that the judge's compiler sets, by their start.
const SET_BY_COMPILER: [&str; 6] =
    ["target_", "unix", "windows", "debug_assertions", "panic=", "overflow_checks"];

/// The systems of judges and contestants. A published crate's code for any other is left out.
const SYSTEMS: [(&str, &[&str]); 3] = [
    ("target_os", &["linux", "macos", "windows"]),
    ("target_arch", &["aarch64", "x86", "x86_64"]),
    ("target_env", &["", "gnu", "msvc"]),
];

/// Whose code is being read.
#[derive(Clone, Copy)]
pub enum Author {
    Project(Variant),
    /// A crate in a folder of the user's.
    User,
    Stranger,
}

/// Whether an option is set, unless that is left to the judge's compiler. A helper has no judge.
pub fn is_set(
    option: &str,
    author: Author,
    judge: Option<&Judge>,
    has_script: bool,
    cargo_sets: &dyn Fn(&str) -> bool,
) -> Option<bool> {
    let is_feature = option.starts_with("feature=");
    let is_the_judges = SET_BY_COMPILER.iter().any(|start| option.starts_with(start))
        || judge.is_some_and(|judge| judge.options.iter().any(|set| set == option));
    match author {
        Author::Project(_) if option == DRAWS => Some(judge.is_none()),
        Author::Project(variant) if variant.sets(option).is_some() => variant.sets(option),
        Author::Project(_) if option == EDITOR => Some(false),
        Author::Stranger if is_for_rare_system(option) => Some(false),
        _ if NEVER_SET.contains(&option) => Some(false),
        _ if is_the_judges || !is_feature && !has_script => None,
        _ if cargo_sets(option) => Some(true),
        // The user's own code may have options for other judges, or for a build at home.
        Author::Project(_) | Author::User if !is_feature => None,
        _ => Some(false),
    }
}

fn is_for_rare_system(option: &str) -> bool {
    let Some((key, value)) = option.split_once('=') else { return false };
    SYSTEMS.iter().any(|(known, usual)| *known == key && !usual.contains(&value.trim_matches('"')))
}
