//! The credit and the notice that go with a pasted crate.

use crate::system::{folders, text};
use anyhow::Result;
use cargo_metadata::Package;

const NEEDS_NO_NOTICE: [&str; 5] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0", "WTFPL"];
/// A longer licence, such as Apache's, is named and not quoted.
const LONGEST_LICENCE: usize = 2000;

/// Its name, version, licence and repository.
pub fn credit(package: &Package) -> String {
    let details =
        Vec::from_iter([&package.license, &package.repository].into_iter().flatten().map(String::as_str));
    let details = if details.is_empty() { String::new() } else { format!(" ({})", details.join(", ")) };
    text::visible(format!("{} {}{details}", package.name, package.version))
}

/// What its licence wants kept with every copy: the shortest licence that it offers, and any NOTICE.
pub fn notice(package: &Package) -> Result<String> {
    let licence = package.license.clone().unwrap_or_default();
    let wants_all = licence.contains(" AND ");
    if !wants_all && licence.split([' ', '/']).any(|choice| NEEDS_NO_NOTICE.contains(&choice)) {
        return Ok(String::new());
    }
    let folder = package.manifest_path.with_file_name("").into_std_path_buf();
    let read = |start: &str| -> Result<Vec<String>> {
        let names =
            folders::entries(&folder)?.into_iter().filter(|name| name.to_uppercase().starts_with(start));
        Ok(names.filter_map(|name| text::read_clean(&folder.join(name)).ok()).collect())
    };
    let mut texts =
        Some(read("LICEN")?).filter(|texts| !texts.is_empty()).map_or_else(|| read("COPYING"), Ok)?;
    texts.sort_by_key(String::len);
    texts.truncate(if wants_all { texts.len() } else { 1 });
    for text in texts.iter_mut().filter(|text| text.len() > LONGEST_LICENCE) {
        let is_holder = |line: &&str| line.trim().starts_with("Copyright") && !line.contains(['[', '{', '<']);
        let holders = String::from_iter(text.split_inclusive('\n').filter(is_holder));
        *text = format!("{holders}Used under {licence}, and changed only to fit into one file.");
    }
    texts.extend(read("NOTICE")?);
    let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.map(|line| format!("// {}\n", text::visible(line))).collect())
}
