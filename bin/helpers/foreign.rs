//! Builds helpers that are written in C++ or Python.

use crate::build::diagnostics;
use crate::helpers::{Overflow, STACK};
use crate::project::Project;
use crate::system::{Program, cache, os, process, program};
use anyhow::{Context, Result, anyhow, ensure};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const CPP_ENDINGS: [&str; 5] = ["cpp", "cc", "cxx", "c++", "c"];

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

/// Headers such as testlib.h may lie beside the first source, in those folders, in `samples/` or in the
/// project's root.
pub fn cpp(
    project: &Project,
    folder: &Path,
    role: &str,
    sources: &[PathBuf],
    headers: &[PathBuf],
    overflow: Overflow,
) -> Result<Program> {
    let places =
        [&[sources[0].with_file_name("")], headers, &[project.samples(), project.root.clone()]].concat();
    let shown = project.shown(&sources[0]);
    let mut compilers = os::CPP_COMPILERS.iter().map(|name| program::locate(Path::new(name)));
    let compiler = compilers
        .find(|it| it.is_file())
        .with_context(|| format!("cannot run {}", os::CPP_COMPILERS.join(" or ")))?;
    let built = cache::get(
        folder,
        &format!("{role}{EXE_SUFFIX}"),
        (sources, headers, cache::stamp(sources.iter().chain([&compiler]))),
        |product| {
            if compiler.file_stem().is_some_and(|name| name == "cl") {
                return with_cl(&compiler, sources, &places, product).map(|headers| ((), headers));
            }
            let (mut command, rule) = (Command::new(&compiler), product.with_file_name("read"));
            command
                .current_dir(&project.root)
                .args(["-O2", "-std=c++20", "-w", "-MMD", "-MT", "all", "-MF"])
                .arg(&rule);
            command.args(sources.iter().map(|source| Path::new(".").join(project.shown(source))));
            command.arg("-o").arg(product);
            command.args(os::cpp_stack_flag(STACK)).args((overflow == Overflow::Fails).then_some("-ftrapv"));
            command.args(places.iter().flat_map(|place| [Path::new("-I"), place]));
            process::ask_tool(command)?.map_err(|errors| anyhow!("{shown}\n{}", first_lines(&errors)))?;
            let included =
                included(&fs::read_to_string(rule)?).map(|file| project.root.join(file)).collect::<Vec<_>>();
            // A new header in a nearer place would be taken instead.
            let rivals = included
                .iter()
                .filter_map(|file| file.file_name())
                .flat_map(|name| places.iter().map(move |place| place.join(name)));
            Ok(((), rivals.chain(included.iter().cloned()).collect()))
        },
    )?;
    Ok(Program::built(&built))
}

/// Builds with Microsoft's compiler, which reports on stdout. Returns the headers that it could have used.
fn with_cl(cl: &Path, sources: &[PathBuf], places: &[PathBuf], product: &Path) -> Result<Vec<PathBuf>> {
    let mut command = Command::new(cl);
    command.current_dir(product.with_file_name("")).args([
        "/nologo",
        "/O2",
        "/std:c++20",
        "/EHsc",
        "/utf-8",
        "/w",
    ]);
    command.args(places.iter().flat_map(|place| [Path::new("/I"), place]));
    command.arg(format!("/F{STACK}")).arg(format!("/Fe{}", product.display())).args(sources);
    let (status, said, _) = process::hear_tool(command)?;
    ensure!(status.success(), "{}", first_lines(&said));
    let files = places
        .iter()
        .flat_map(|place| fs::read_dir(place).into_iter().flatten().flatten())
        .map(|it| it.path());
    Ok(files.filter(|file| file.extension().is_some_and(|ending| ending == "h" || ending == "hpp")).collect())
}

/// The files in the rule that a C++ compiler writes for make.
fn included(rule: &str) -> impl Iterator<Item = PathBuf> {
    let words = rule.trim_start_matches("all:").replace("\\\n", " ").replace("\\ ", "\0");
    let unescaped = |word: &str| word.replace('\0', " ").replace("\\#", "#").replace("$$", "$").into();
    Vec::from_iter(words.split_ascii_whitespace().map(unescaped)).into_iter()
}

fn first_lines(errors: &str) -> String {
    diagnostics::screenful(&Vec::from_iter(errors.split_inclusive('\n').map(String::from)), "line")
}

pub fn python(path: &Path) -> Result<Program> {
    // A version manager's shim can cost more than the helper, so find the interpreter behind it.
    let ask = |name: &&str| {
        let mut probe = Command::new(name);
        probe.args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
        process::ask_tool(probe)?.map_err(|errors| anyhow!("{name} failed\n{errors}"))
    };
    let mut answers = os::PYTHONS.iter().map(ask);
    let first = answers.next().context("no Python is known")?;
    let interpreter = first.or_else(|error| answers.find_map(Result::ok).ok_or(error))?;
    let words = [interpreter.trim_end().as_ref(), "-Bc".as_ref(), PYTHON_LAUNCHER.as_ref(), path.as_os_str()];
    Ok(Program { words: words.map(Into::into).into(), ..Program::at(path.into()) })
}
