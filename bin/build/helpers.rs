//! Builds references, generators, checkers and interactors, from Rust, C++ or Python.

use crate::build::compile::alone;
use crate::build::{cache, crates};
use crate::library::rust_source;
use crate::library::snippets::Snippets;
use crate::project::Project;
use crate::project::problem::Problem;
use crate::system::folders::entries;
use crate::system::program::Program;
use crate::system::{process, text};
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Python exits with 1 on a crash, which from a checker would blame the solution. This exits with 3,
/// or with 2 if the other side's output ran out, as testlib does.
const PYTHON_LAUNCHER: &str = "
import os, sys
def crashed(kind, *details):
    sys.__excepthook__(kind, *details)
    os._exit(2 if kind is EOFError else 3)
sys.excepthook = crashed
del sys.argv[0]
path = sys.argv[0]
sys.path[0] = os.path.dirname(path)
main = sys.modules['__main__'] = type(sys)('__main__')
main.__file__ = path
exec(compile(open(path, 'rb').read(), path, 'exec'), vars(main))
";

/// The problem's helper in this role, if it has one.
pub fn optional(project: &Project, problem: &Problem, role: &str) -> Result<Option<Program>> {
    let Some(path) = problem.helper(role)? else { return Ok(None) };
    let folder = project.cache().join("helpers").join(&problem.name);
    let shown = project.shown(&path);
    let source = fs::read(&path).with_context(|| text::cannot_read(&path))?;
    let built = match path.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => rust(project, &folder, &shown, &source),
        Some("cpp") => cpp(project, &folder, &path, &source),
        _ => python(&path),
    };
    built.map(Some).with_context(|| format!("the {role} does not build"))
}

pub fn required(project: &Project, problem: &Problem, role: &str) -> Result<Program> {
    let missing = || format!("samples/{} has no {role}.rs, {role}.py or {role}.cpp", problem.name);
    optional(project, problem, role)?.with_context(missing)
}

/// Gives the source both crates, and the snippets that it uses as the library `chhapak`.
pub fn rust(project: &Project, folder: &Path, shown: &str, source: &[u8]) -> Result<Program> {
    let code = String::from_utf8_lossy(source);
    let snippets = Snippets::of(project)?;
    let used = rust_source::modules_used(&code, &["chhapak"]).unwrap_or_default();
    let used = if used.contains("*") { snippets.names.clone() } else { &used & &snippets.names };
    let modules = snippets.with_needs(used)?;
    let library: String =
        modules.iter().map(|(name, code)| format!("pub mod {name} {{\n{code}\n}}\n")).collect();
    let (mut wanted, words) = (crates::for_helpers(), crates::words(&code));
    wanted.retain(|name, _| words.contains(crates::library(name).as_str()));

    let rustc = |crate_name: &str| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-O", "--crate-name", crate_name]);
        rustc
    };
    let failed = |errors: String| anyhow!("{shown}\n{errors}");
    let file_name = Path::new(shown).file_stem().unwrap_or_default().to_string_lossy();
    let path = cache::get(folder, &file_name, (source, &library), |product| {
        let mut main = rustc("main");
        main.args(crates::build(project, &wanted)?);
        if !library.is_empty() {
            let (mut lib, rlib) = (rustc("chhapak"), product.with_file_name("libchhapak.rlib"));
            lib.arg("--crate-type=rlib");
            alone(lib, "snippets.rs", library.as_bytes(), &rlib)?.map_err(failed)?;
            main.arg("--extern").arg(format!("chhapak={}", rlib.display()));
        }
        alone(main, shown, source, product)?.map_err(failed)
    })?;
    Ok(Program::at(path))
}

/// Headers such as testlib.h may lie beside the helper, in `samples/` or in the project's root.
fn cpp(project: &Project, folder: &Path, path: &Path, source: &[u8]) -> Result<Program> {
    let places = [path.with_file_name(""), project.samples(), project.root.clone()];
    let mut headers = Vec::new();
    for place in &places {
        for name in entries(place)?.iter().filter(|name| name.ends_with(".h") || name.ends_with(".hpp")) {
            headers.push(cache::key(fs::read(place.join(name)).ok()));
        }
    }
    let shown = project.shown(path);
    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let path = cache::get(folder, &file_name, (source, headers), |product| {
        let mut compiler = Command::new("c++");
        compiler.current_dir(&project.root).args(["-O2", "-std=c++20", "-w", &shown, "-o"]).arg(product);
        compiler.args(places.iter().flat_map(|place| [Path::new("-I"), place]));
        process::ask_tool(compiler)?.map(drop).map_err(|errors| anyhow!("{shown}\n{errors}"))
    })?;
    Ok(Program::at(path))
}

fn python(path: &Path) -> Result<Program> {
    // A version manager's shim can cost more than the helper, so find the interpreter behind it.
    let mut probe = Command::new("python3");
    probe.args(["-c", "import sys; print(sys.executable)"]);
    let interpreter = process::ask_tool(probe)?.map_err(|errors| anyhow!("python3 failed\n{errors}"))?;
    let words = [interpreter.trim_end().as_ref(), "-Bc".as_ref(), PYTHON_LAUNCHER.as_ref(), path.as_os_str()];
    Ok(Program { words: words.map(Into::into).into(), variables: Vec::new() })
}
