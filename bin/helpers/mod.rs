//! Finds a problem's helpers, and builds those that are written in Rust.

pub mod foreign;
pub mod package;

use crate::build::{cargo, diagnostics, toolchain};
use crate::bundle::{Demand, Library, ROOT, selection};
use crate::helpers::foreign::CppBuild;
use crate::project::{HelperSource, Problem, Project, Role, templates};
use crate::syntax::{self, Import, Mention, mentions, path_heads};
use crate::system::{Program, cache, os, program, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::toml;

/// A helper's stack, on a system where the linker sets it.
pub const STACK: u64 = 256 << 20;

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Overflow {
    Wraps,
    Fails,
}

/// The user's own helper in this role, if it is more than the template.
fn written(project: &Project, problem: &Problem, role: Role) -> Result<Option<HelperSource>> {
    let mut written = Vec::new();
    for file in ["rs", "py", "cpp"].map(|ending| format!("{role}.{ending}")) {
        let path = problem.folder.join(&file);
        if !role.is_written_by_users() || !path.is_file() || problem.package.lookalikes.contains(&path) {
            continue;
        }
        let source = text::read_clean(&path)?;
        if !templates::is_untouched(project, &file, &source, &problem.name, &problem.settings)? {
            written.push(HelperSource::File(path));
        }
    }
    ensure!(written.len() <= 1, "samples/{} has more than one {role}.*; keep one", problem.name);
    Ok(written.pop())
}

/// The first of these roles that the user has filled, or else the first that the package has.
pub fn first_of(project: &Project, problem: &Problem, roles: &[Role]) -> Result<Option<(Role, Program)>> {
    let mut sources = Vec::new();
    for &role in roles {
        sources.extend(written(project, problem, role)?.map(|source| (role, source)));
    }
    sources.extend(roles.iter().filter_map(|&role| Some((role, problem.package.supplies(role)?.clone()))));
    let Some((role, source)) = sources.first() else { return Ok(None) };
    let program = build(project, problem, *role, source);
    Ok(Some((*role, program.with_context(|| format!("the {role} does not build"))?)))
}

pub fn optional(project: &Project, problem: &Problem, role: Role) -> Result<Option<Program>> {
    Ok(first_of(project, problem, &[role])?.map(|(_, program)| program))
}

pub fn required(project: &Project, problem: &Problem, role: Role) -> Result<Program> {
    optional(project, problem, role)?.with_context(|| missing(problem, role))
}

/// The user's helper, built to fail where a number overflows, and its source.
pub fn with_overflow_checks(project: &Project, problem: &Problem, role: Role) -> Result<(Program, String)> {
    let Some(HelperSource::File(path)) = written(project, problem, role)? else {
        bail!(missing(problem, role))
    };
    let built = from_file(project, problem, &path, &format!("checked_{role}"), Overflow::Fails);
    let program = built.with_context(|| format!("the {role} does not build"))?;
    Ok((program.unwrap_or(Program::at(path.clone())), text::read_clean(&path)?))
}

pub fn missing(problem: &Problem, role: Role) -> String {
    match problem.folder.join(format!("{role}.rs")).exists() {
        true => format!("samples/{}/{role}.rs is still the template; write the {role} there", problem.name),
        false => format!("samples/{} has no {role}.rs, {role}.py or {role}.cpp", problem.name),
    }
}

/// Someone else's solution: a source, or a program here or on the PATH.
pub fn peer(project: &Project, problem: &Problem, path: &Path) -> Result<Program> {
    // Programs run in an empty folder, so it needs its whole path.
    let found = dunce::canonicalize(path).unwrap_or(program::locate(path));
    ensure!(found.is_file(), "the peer {} is no file, here or on the PATH", path.display());
    let built =
        from_file(project, problem, &found, "peer", Overflow::Wraps).context("the peer does not build")?;
    Ok(built.unwrap_or(Program::at(found)))
}

/// Where all that is made for the problem's helpers is kept.
pub fn home(project: &Project, problem: &Problem) -> PathBuf {
    project.cache().join("helpers").join(&problem.name)
}

fn build(project: &Project, problem: &Problem, role: Role, source: &HelperSource) -> Result<Program> {
    match source {
        HelperSource::File(path) => from_file(project, problem, path, role.name(), Overflow::Wraps)?
            .with_context(|| format!("{}: expected C++, Python or Rust", project.shown(path))),
        HelperSource::Cpp(path, standard) => {
            let headers = &problem.package.headers;
            let build = CppBuild {
                sources: std::slice::from_ref(path),
                headers,
                standard,
                overflow: Overflow::Wraps,
            };
            build.program(project, &home(project, problem), role.name())
        }
        HelperSource::Program(path) => Ok(Program::at(path.clone())),
        HelperSource::FileSet(bundle) => package::program(project, &home(project, problem), role, bundle),
        HelperSource::Cargo(bundle) => package::cargo_program(project, &home(project, problem), role, bundle),
    }
}

/// None if the file is in no language that we build.
fn from_file(
    project: &Project,
    problem: &Problem,
    path: &Path,
    role: &str,
    overflow: Overflow,
) -> Result<Option<Program>> {
    let folder = home(project, problem);
    let source = || fs::read(path).with_context(|| text::cannot_read(path));
    let inside = path.strip_prefix(&project.root).ok().or(path.file_name().map(Path::new)).unwrap_or(path);
    match path.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => rust_with(project, &folder, role, &os::spell(inside), &source()?, overflow).map(Some),
        Some("py") => foreign::python(path).map(Some),
        Some(ending) if foreign::CPP_ENDINGS.contains(&ending) => {
            let build = CppBuild {
                sources: &[path.into()],
                headers: &problem.package.headers,
                standard: "c++20",
                overflow,
            };
            build.program(project, &folder, role).map(Some)
        }
        _ => Ok(None),
    }
}

/// Gives the source the crates that it names, and the snippets as the library `chhapak`.
pub fn rust(project: &Project, folder: &Path, role: &str, shown: &str, source: &[u8]) -> Result<Program> {
    rust_with(project, folder, role, shown, source, Overflow::Wraps)
}

fn rust_with(
    project: &Project,
    folder: &Path,
    role: &str,
    shown: &str,
    source: &[u8],
    overflow: Overflow,
) -> Result<Program> {
    let compiler = toolchain::usual(project)?;
    let ingredients = (source, cache::stamp(&compiler.files), cache::own_stamp());
    let built = cache::get(folder, &format!("{role}{EXE_SUFFIX}"), ingredients, |product| {
        let (code, library) = (String::from_utf8_lossy(source), Library::new(project, None)?);
        let snippets = snippets_for(&library, &code)?;
        let externs =
            cargo::rustc_flags(project, &crates_for(project, &format!("{code}\n{snippets}"))?, None)?;
        let compile = |flags: &[&str], file: &str, source: &[u8], product: &Path| {
            let mut failures = Vec::new();
            for edition in ["--edition=2024", "--edition=2021"] {
                let mut command = Command::new(&compiler.path);
                command.args([edition, "-O"]).args(flags).args(&externs).args(os::stack_flags(STACK));
                match diagnostics::alone(command, file, source, product)?.failure {
                    failure if failure.is_empty() => return Ok(()),
                    failure => failures.push(failure),
                }
            }
            Err(anyhow!("{shown}\n{}", diagnostics::screenful(&failures[0], "error")))
        };
        let (rlib, mut flags) = (product.with_file_name("libchhapak.rlib"), vec!["--crate-name=main"]);
        if overflow == Overflow::Fails {
            flags.push("-Coverflow-checks");
        }
        let with_snippets = format!("--extern=chhapak={}", rlib.display());
        if !snippets.is_empty() {
            let as_library = ["--crate-name=chhapak", "--crate-type=rlib"];
            compile(&as_library, "snippets.rs", snippets.as_bytes(), &rlib)?;
            flags.push(&with_snippets);
        }
        compile(&flags, shown, source, product).map(|()| ((), library.files_read()))
    })?;
    Ok(Program::built(&built))
}

/// The snippets that the code reaches, as the source of a library.
fn snippets_for(library: &Library, code: &str) -> Result<String> {
    let mut demand = Demand::default();
    for mut mention in mentions::of(&syntax::lex_draft(code)?) {
        // Its own `crate::` is not the library.
        if let Mention::Path(path) | Mention::Macro(path) | Mention::Import(Import { path, .. }) =
            &mut mention
        {
            match path[0].as_str() {
                "chhapak" => path[0] = "crate".into(),
                "crate" | "self" | "super" => continue,
                _ => {}
            }
        }
        demand.mentions.insert(mention);
    }
    if !mentions::steps(&demand.mentions).any(|step| step == "crate") {
        return Ok(String::new());
    }
    let selection = selection::select(library, &demand)?;
    let module = |selection::Chosen { source, code }: &selection::Chosen| {
        let opening = if source.name == ROOT { "pub use self::lib::*;\n" } else { "" };
        let lending = if source.lends_macros { "#[macro_use]\n" } else { "" };
        format!("{opening}{lending}pub mod {} {{\n{code}\n}}\n", source.name)
    };
    Ok(selection::in_order(&selection).into_iter().map(module).collect())
}

/// Those that the code names: of the project's dependencies, and the two that every helper may use.
fn crates_for(project: &Project, code: &str) -> Result<cargo::Wanted> {
    let outside = path_heads::crate_names(&syntax::lex_draft(code)?);
    let mut wanted = cargo::Wanted::new();
    if outside.iter().any(|name| *name != "chhapak") {
        wanted = cargo::required(&cargo::own_package(project)?);
        wanted.extend(toml! { proconio = { version = "0.5", features = ["derive"] } num-modular = "0.7" });
    }
    wanted.retain(|name, _| outside.contains(cargo::library_name(name).as_str()));
    Ok(wanted)
}
