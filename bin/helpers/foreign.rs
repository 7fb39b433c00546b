//! Builds helpers that are written in C++ or Python.

use crate::build::diagnostics;
use crate::helpers::{Overflow, STACK};
use crate::project::Project;
use crate::system::{Program, cache, os, process};
use anyhow::{Context, Result, anyhow, ensure};
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const CPP_ENDINGS: [&str; 6] = ["cpp", "cc", "cxx", "c++", "C", "c"];
/// C23, as older compilers spell it too.
const C_STANDARD: &str = "gnu2x";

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

/// Sources in C++ or in C, and how to build them.
#[derive(Hash)]
pub struct CppBuild<'a> {
    pub sources: &'a [PathBuf],
    /// Headers such as testlib.h may also lie beside the first source, in `samples/` or in the project's root.
    pub headers: &'a [PathBuf],
    /// For C++.
    pub standard: &'a str,
    pub overflow: Overflow,
}

impl CppBuild<'_> {
    fn is_c(&self) -> bool {
        self.sources.iter().all(|source| source.extension().is_some_and(|ending| ending == "c"))
    }

    fn compiler(&self) -> Result<PathBuf> {
        let (variable, usual) =
            if self.is_c() { ("CC", os::C_COMPILERS) } else { ("CXX", os::CPP_COMPILERS) };
        let named = env::var(variable).ok().filter(|name| !name.is_empty());
        let names = named.as_deref().map_or(usual.to_vec(), |name| vec![name]);
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.with_context(|| format!("cannot run {}; {variable} may name a compiler", names.join(" or ")))
    }

    /// The program, kept in `folder`.
    pub fn program(&self, project: &Project, folder: &Path, role: &str) -> Result<Program> {
        let ingredients = (self, cache::stamp(self.sources.iter().chain([&self.compiler()?])));
        let build = |product: &Path| Ok(((), self.build(project, product)?));
        Ok(Program::built(&cache::get(folder, &format!("{role}{EXE_SUFFIX}"), ingredients, build)?))
    }

    /// Returns the headers that it has used, or could have.
    pub fn build(&self, project: &Project, product: &Path) -> Result<Vec<PathBuf>> {
        let beside = self.sources[0].with_file_name("");
        let places = [&[beside], self.headers, &[project.samples(), project.root.clone()]].concat();
        let compiler = self.compiler()?;
        if compiler.file_stem().is_some_and(|name| name == "cl") {
            return with_cl(&compiler, self.sources, &places, product);
        }
        let rule = product.with_extension("d");
        let standard = if self.is_c() { C_STANDARD } else { self.standard };
        let mut command = Command::new(&compiler);
        command.current_dir(&project.root).arg(format!("-std={standard}"));
        command.args(["-O2", "-w", "-MMD", "-MT", "all", "-MF"]).arg(&rule);
        command.args(self.sources.iter().map(|source| Path::new(".").join(project.shown(source))));
        command.args(["-lm", "-o"]).arg(product).args(os::cpp_stack_flag(STACK));
        command.args((self.overflow == Overflow::Fails).then_some("-ftrapv"));
        command.args(places.iter().flat_map(|place| [Path::new("-I"), place]));
        let shown = project.shown(&self.sources[0]);
        process::ask_tool(command)?.map_err(|errors| anyhow!("{shown}\n{}", first_lines(&errors)))?;
        let included = Vec::from_iter(included(&fs::read_to_string(rule)?).map(|it| project.root.join(it)));
        // A new header in a nearer place would be taken instead.
        let names = included.iter().filter_map(|file| file.file_name());
        let rivals = names.flat_map(|name| places.iter().map(move |place| place.join(name)));
        Ok(rivals.chain(included.iter().cloned()).collect())
    }
}

/// Builds with Microsoft's compiler, which reports on stdout. Returns the headers that it could have used.
fn with_cl(cl: &Path, sources: &[PathBuf], places: &[PathBuf], product: &Path) -> Result<Vec<PathBuf>> {
    let mut command = Command::new(cl);
    command.current_dir(product.with_file_name(""));
    command.args(["/nologo", "/O2", "/std:c++20", "/EHsc", "/utf-8", "/w"]);
    command.args(places.iter().flat_map(|place| [Path::new("/I"), place]));
    command.arg(format!("/F{STACK}")).arg(format!("/Fe{}", product.display())).args(sources);
    let (status, said, _) = process::hear_tool(command)?;
    ensure!(status.success(), "{}", first_lines(&said));
    let files = places.iter().flat_map(fs::read_dir).flatten().flatten().map(|it| it.path());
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
