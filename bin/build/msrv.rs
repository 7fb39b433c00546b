//! Finds what a solution uses of the standard library that its judge's older compiler lacks.

use crate::build::{Compiler, diagnostics, toolchain};
use crate::project::{Judge, Problem};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const LINT: &str = "clippy::incompatible_msrv";

/// The version of the judge's compiler, if ours is newer.
pub fn older_version<'a>(judge: &'a Judge, ours: &str) -> Option<&'a str> {
    judge.rustc.as_deref().filter(|theirs| toolchain::release(theirs) < toolchain::release(ours))
}

/// Clippy knows the version that brought each item.
pub fn clippy(compiler: &Compiler) -> Option<PathBuf> {
    let driver = compiler.path.with_file_name("clippy-driver").with_extension(env::consts::EXE_EXTENSION);
    driver.is_file().then_some(driver)
}

/// A message for each use of what rustc `version` lacks. `clippy` has the arguments of the solution's build.
pub fn find(
    mut clippy: Command,
    problem: &Problem,
    version: &str,
    source: &[u8],
    product: &Path,
) -> Result<Vec<String>> {
    fs::write(product.with_file_name("clippy.toml"), format!("msrv = {version:?}"))?;
    clippy.env("CLIPPY_CONF_DIR", product.with_file_name("")).env_remove("CARGO_PKG_RUST_VERSION");
    clippy.args(["--emit=metadata", "-Awarnings", "-Aclippy::all", "--force-warn", LINT]);
    let messages = diagnostics::alone(clippy, &problem.file(), source, product)?;
    let source = String::from_utf8_lossy(source);
    let found = messages.warnings.iter().filter(|warning| diagnostics::code(warning) == LINT);
    Ok(found.filter_map(|warning| describe(warning, problem, &source)).collect())
}

/// None for a method that the solution has too, in a trait of its own, which the older compiler would call.
fn describe(warning: &Diagnostic, problem: &Problem, source: &str) -> Option<String> {
    let named = diagnostics::places(warning).next()?;
    let item = source.get(named.byte_start as usize..named.byte_end as usize).unwrap_or_default();
    let name = item.split('(').next()?.rsplit("::").next()?;
    let definitions = ["(", "<"].map(|after| format!("fn {name}{after}"));
    let mut signatures = definitions.iter().flat_map(|start| source.split(start).skip(1));
    if signatures.any(|rest| rest.split([',', ')']).next().is_some_and(|first| first.ends_with("self"))) {
        return None;
    }
    let place = diagnostics::call_site(warning)?;
    let line = place.text.first().map_or("", |line| line.text.trim());
    let since = diagnostics::quoted(&warning.message).last()?;
    Some(format!("{}:{}: `{name}` needs rustc {since}, at `{line:.80}`\n", problem.file(), place.line_start))
}
