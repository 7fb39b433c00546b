//! A throwaway project, and runs of `make` in it that must end and leave no process behind.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, mpsc};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};
use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(240);
const MANIFEST: &str = "package = { name = 'contest', edition = '2024' }
dependencies.proconio = { version = '0.5', features = ['derive'] }";

/// The body of a solution that copies its input.
pub const ECHO: &str = "io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();";

/// A program around the body of `main`, which stands on line 2. `line()` reads a line, and `number()` parses one.
pub fn program(body: &str) -> String {
    format!(
        "use std::{{io::Write, *}}; fn main() {{\n{body}\n}}\n\
         fn line() -> String {{ io::stdin().lines().next().unwrap().unwrap() }}\n\
         fn number() -> i64 {{ line().parse().unwrap() }}\n\
         fn argument(index: usize) -> String {{ env::args().nth(index).unwrap() }}\n\
         fn nap() {{ thread::sleep(time::Duration::from_secs(600)) }}\n"
    )
}

/// Whether a toolchain is here. If not, says so past the test runner's capture, or in CI fails.
pub fn has(tool: &str) -> bool {
    let is_here = Command::new("sh").args(["-c", "command -v $0", tool]).output().unwrap().status.success();
    if !is_here {
        assert!(env::var_os("CI").is_none(), "{tool} is missing");
        let name = thread::current().name().unwrap_or_default().to_string();
        io::Write::write_all(&mut io::stderr(), format!("SKIPPED {name}: {tool} is missing\n").as_bytes())
            .unwrap();
    }
    is_here
}

/// The peak on the first verdict in the text.
pub fn peak_megabytes(text: &str) -> f64 {
    text.split(" MB").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().find(|it| it.join("Makefile").is_file()).unwrap()
}

/// The text of a file of this repository.
pub fn shipped(file: &str) -> String {
    fs::read_to_string(repository().join(file)).expect(file)
}

/// All the cases in CI, and else the first.
pub fn sweep<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().take(if env::var_os("CI").is_some() { usize::MAX } else { 1 })
}

/// The PATH, after a folder whose `rustc` does not optimise what the judge builds, and has no Clippy beside it.
/// It answers at once what each new project asks of it.
static QUICK_PATH: LazyLock<String> = LazyLock::new(|| {
    let ask = |flag| String::from_utf8(Command::new("rustc").arg(flag).output().unwrap().stdout).unwrap();
    let (version, sysroot) = (ask("-V"), ask("--print=sysroot"));
    let real = format!("'{}/bin/rustc'", sysroot.trim());
    let script = format!(
        r#"#!/bin/sh
case "$*" in
-V) printf %s '{version}'; exit ;;
--print=sysroot) printf %s '{sysroot}'; exit ;;
*--json=*) ;;
*" -O "*--error-format=json* | *-Copt-level=[23]*--error-format=json*)
    exec {real} -Cdebug-assertions=off -Ccodegen-units=1 "$@" -Copt-level=0 ;;
esac
exec {real} "$@"
"#
    );
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("quick");
    if fs::read_to_string(folder.join("rustc")).ok().as_ref() != Some(&script) {
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("rustc"), script).unwrap();
        fs::set_permissions(folder.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    format!("{}:{}", folder.display(), env::var("PATH").unwrap())
});

pub struct Project {
    folder: TempDir,
    has_real_compiler: bool,
}

impl Project {
    pub fn new() -> Self {
        Self::named("my contest's ")
    }

    /// In a folder whose name starts so.
    pub fn named(start: &str) -> Self {
        let folder = TempDir::with_prefix(start).unwrap();
        let project = Self { folder, has_real_compiler: crate::IS_MEASURED };
        project.copy("Makefile").copy("Cargo.lock").write("Cargo.toml", MANIFEST);
        // What does not depend on the project is worked out once for all.
        for cache in ["crates", "sources"] {
            let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join(cache);
            fs::create_dir_all(&shared).unwrap();
            symlink(shared, project.make_room(&format!("target/chhapak/{cache}"))).unwrap();
        }
        symlink(crate::JUDGE, project.make_room("target/judge/chhapak")).unwrap();
        project
    }

    /// For a test in which the judge's flags, its limits or Clippy matter.
    pub fn with_real_compiler(self) -> Self {
        Self { has_real_compiler: true, ..self }
    }

    /// A project with the three crates that a clone has.
    pub fn with_crates() -> Self {
        let project = Self::new();
        let more = "dependencies.ac-library-rs = '0.2'\ndependencies.num-modular = '0.7'";
        project.write("Cargo.toml", format!("{MANIFEST}\n{more}")).saved_at("Cargo.toml", 0);
        project
    }

    /// A clone with none of our solutions and tests, and so none of their crates.
    pub fn with_editor() -> Self {
        let project = Self::new();
        let manifest = shipped("Cargo.toml");
        let part = |start: &str, end: &str| {
            manifest[manifest.find(start).unwrap()..].split(end).next().unwrap().to_string()
        };
        let manifest = [
            part("[package]", "# The program"),
            "[dependencies]\nac-library-rs = '0.2'\nproconio = '0.5'\n".into(),
            part("[lints.rust]", "\n\n") + "\n",
            part("[[example]]\nname = \"helpers\"", "\n\n"),
        ];
        project
            .write("Cargo.toml", manifest.concat())
            .copy("bin/editor")
            .copy("src")
            .shell("rm src/bin/*")
            .passes();
        project.saved_at("bin/editor", 0);
        project
    }

    /// A project with the problem `x`, whose solution has this body.
    pub fn solving(body: &str) -> Self {
        let project = Self::new();
        project.write("src/bin/x.rs", program(body));
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn make_room(&self, file: &str) -> PathBuf {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        self.path(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.make_room(file), content).unwrap();
        self
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).expect(file)
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) -> &Self {
        assert!(self.read(file).contains(old), "{file} has no {old:?}");
        self.write(file, self.read(file).replace(old, new))
    }

    pub fn saved_at(&self, file: &str, seconds: u64) -> &Self {
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
        File::open(self.path(file)).unwrap().set_modified(time).unwrap();
        self
    }

    /// Copies a file or a folder from this repository.
    pub fn copy(&self, file: &str) -> &Self {
        let source = repository().join(file);
        match fs::read_dir(&source) {
            Ok(entries) => entries.fold(self, |_, entry| {
                self.copy(&format!("{file}/{}", entry.unwrap().file_name().display()))
            }),
            Err(_) => self.write(file, fs::read(source).expect(file)),
        }
    }

    pub fn with_shipped(problem: &str) -> Self {
        let project = Self::new();
        project.copy(&format!("src/bin/{problem}.rs")).copy(&format!("samples/{problem}"));
        project
    }

    /// Adds a sample to `x`.
    pub fn sample(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("samples/x/{name}.in"), input).write(&format!("samples/x/{name}.out"), answer)
    }

    pub fn settings(&self, toml: &str) -> &Self {
        self.write("samples/x/problem.toml", toml)
    }

    /// Adds a helper in Rust to `x`.
    pub fn helper(&self, role: &str, body: &str) -> &Self {
        self.write(&format!("samples/x/{role}.rs"), program(body))
    }

    /// The names in a folder, sorted and parted by spaces.
    pub fn list(&self, folder: &str) -> String {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names.join(" ")
    }

    /// Runs make with these words, parted by spaces.
    pub fn make(&self, words: &str) -> Outcome {
        self.start_make(words).finish()
    }

    pub fn start_make(&self, words: &str) -> Job {
        self.start(&Vec::from_iter(["make"].into_iter().chain(words.split_whitespace())))
    }

    pub fn shell(&self, script: &str) -> Outcome {
        self.start(&["sh", "-c", script]).finish()
    }

    /// Every descendant inherits a pipe as descriptor 9, so the pipe's end shows that all are gone.
    pub fn start(&self, words: &[&str]) -> Job {
        let logs = TempDir::new().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"exec "$@" 9>&1 >>"$0/stdout" 2>>"$0/stderr""#]).arg(logs.path()).args(words);
        for variable in [
            "CARGO_PKG_NAME",
            "MAKEFLAGS",
            "MAKELEVEL",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WSL_DISTRO_NAME",
        ] {
            shell.env_remove(variable);
        }
        if !self.has_real_compiler {
            shell.env("PATH", &*QUICK_PATH);
        }
        shell.current_dir(&self.folder).process_group(0).stdin(Stdio::null()).stdout(Stdio::piped());
        Job { child: shell.spawn().unwrap(), logs }
    }
}

#[track_caller]
pub fn wait_until(what: impl Fn() -> String, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "waited in vain: {}", what());
        thread::sleep(Duration::from_millis(5));
    }
}

pub struct Job {
    child: Child,
    logs: TempDir,
}

impl Job {
    pub fn so_far(&self) -> Outcome {
        let read = |log| fs::read_to_string(self.logs.path().join(log)).unwrap_or_default();
        Outcome { succeeded: false, stdout: read("stdout"), stderr: read("stderr") }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        wait_until(
            || format!("{text:?} in\n{}", self.so_far().text()),
            || self.so_far().text().contains(text),
        );
    }

    /// Signals make and the judge, as a terminal does; or with `TERM`, make alone, as `kill` does.
    pub fn signal(&self, name: &str) {
        let target = format!("{}{}", if name == "TERM" { "" } else { "-" }, self.child.id());
        Command::new("sh").args(["-c", r#"kill -s "$0" -- "$1""#, name, &target]).status().unwrap();
    }

    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        wait_until(|| "the end of the command".into(), || self.child.try_wait().unwrap().is_some());
        let ((sender, ended), mut pipe) = (mpsc::channel(), self.child.stdout.take().unwrap());
        thread::spawn(move || sender.send(pipe.read(&mut [0]).is_ok()));
        assert_eq!(ended.recv_timeout(Duration::from_secs(10)), Ok(true), "a process was left behind");
        Outcome { succeeded: self.child.wait().unwrap().success(), ..self.so_far() }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("TERM");
            let _ = self.child.wait();
        }
    }
}

pub struct Outcome {
    succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Part of what a command that is still running has shown.
    pub fn of(stdout: String) -> Self {
        Self { succeeded: false, stdout, stderr: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        assert!(self.succeeded, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(!self.succeeded, "{}", self.text());
        self.lacks("panicked at bin/")
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.text().contains(text), "expected {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        assert!(!self.text().contains(text), "expected no {text:?} in\n{}", self.text());
        self
    }

    /// The first two words of each verdict's line, parted by commas: `x/1 AC, x/2 WA`.
    #[track_caller]
    pub fn verdicts(self, expected: &str) -> Self {
        let mut lines = Vec::from_iter(self.stdout.lines().filter(|line| !line.starts_with(' ')));
        let (last, passed) =
            (lines.pop(), expected.matches(" AC").count() + expected.matches(" ran").count());
        let start = |line: &&str| Vec::from_iter(line.split_whitespace().take(2)).join(" ");
        assert_eq!(Vec::from_iter(lines.iter().map(start)).join(", "), expected, "{}", self.text());
        assert_eq!(last, Some(format!("{passed} passed, {} failed", lines.len() - passed).as_str()));
        if passed == lines.len() { self.passes() } else { self.fails() }
    }
}
