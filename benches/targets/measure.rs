//! Ways to time things, and the figures that come of them.

use crate::harness::Project;
use std::ops::RangeInclusive;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const SOLUTIONS: [&str; 4] = ["game_of_chance", "weird_game", "machhli_chhapak", "many_aplusb"];
/// Within 3% is noise.
pub const LEVEL: f64 = 0.97;
/// The last release, which nothing may fall behind.
pub const RELEASE: &str = "6343a3e";

pub struct Row {
    pub label: String,
    pub figure: f64,
    pub target: Option<RangeInclusive<f64>>,
    /// What is wanted, where the target only guards what has been reached.
    pub aim: Option<f64>,
}

impl Row {
    pub fn aiming_at(self, aim: f64) -> Self {
        Self { aim: Some(aim), ..self }
    }
}

pub fn reported(label: impl Into<String>, figure: f64) -> Row {
    Row { label: label.into(), figure, target: None, aim: None }
}

pub fn at_most(label: impl Into<String>, figure: f64, most: f64) -> Row {
    Row { target: Some(0.0..=most), ..reported(label, figure) }
}

pub fn at_least(label: impl Into<String>, figure: f64, least: f64) -> Row {
    Row { target: Some(least..=f64::INFINITY), ..reported(label, figure) }
}

pub fn git(arguments: &str) -> String {
    format!("git -C '{}' {arguments}", env!("CARGO_MANIFEST_DIR"))
}

/// An empty project on the last release's judge, which is built once.
pub fn on_release() -> Project {
    let folder = format!("{}/{RELEASE}", env!("CARGO_TARGET_TMPDIR"));
    let judge = format!("{folder}/target/judge/chhapak");
    let unpack =
        format!("mkdir -p '{folder}' && {} | tar -xC '{folder}'", git(&format!("archive {RELEASE}")));
    let build = format!("[ -x '{judge}' ] || {{ {unpack} && make -C '{folder}' target/judge/chhapak; }}");
    assert!(Command::new("sh").args(["-c", &build]).output().unwrap().status.success());
    let project = Project::new();
    project.shell(&format!("cp '{folder}/Makefile' . && ln -sf '{judge}' target/judge/chhapak")).passes();
    // Its Makefile would build a judge that is older than these.
    project.saved_at("Cargo.toml", 0).saved_at("Cargo.lock", 0);
    project
}

pub fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// A line of `make bench`.
#[derive(Clone, Copy)]
pub struct Entry {
    pub milliseconds: f64,
    pub megabytes: f64,
    pub over_floor: f64,
    pub over_solution: f64,
}

/// For each input, the lines of the first `N` of solution, floor, reference and peer.
pub fn bench<const N: usize>(project: &Project, variables: &str) -> Vec<[Entry; N]> {
    let entry =
        |line: &str| match Vec::from_iter(line.split_whitespace().filter_map(|word| word.parse().ok()))[..] {
            [milliseconds, megabytes, over_floor, over_solution] => {
                Entry { milliseconds, megabytes, over_floor, over_solution }
            }
            _ => panic!("{line}"),
        };
    let table = project.make(&format!("bench {variables}")).passes().says("outputs agree").stdout;
    let of_input = |part: &str| {
        Some(
            Vec::from_iter(part.lines().filter(|line| line.contains(" MB ")).map(entry))[..N]
                .try_into()
                .unwrap(),
        )
    };
    table.split("medians of").skip(1).filter_map(of_input).collect()
}

pub struct Usage {
    /// Of processor time.
    pub milliseconds: f64,
    pub megabytes: f64,
}

impl Usage {
    /// Runs a command that must succeed.
    pub fn of(command: &mut Command) -> Self {
        let id = command.spawn().map(|child| child.id() as i32).expect("it starts");
        let mut status = 0;
        // SAFETY: the record holds only integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        let ended = unsafe { libc::wait4(id, &mut status, 0, &mut usage) };
        assert!(ended == id && status == 0, "{command:?} failed");
        let milliseconds = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
        Self {
            milliseconds: milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
            megabytes: usage.ru_maxrss as f64 / if cfg!(target_os = "macos") { 1048576.0 } else { 1024.0 },
        }
    }
}

pub struct Race {
    /// The median of each round's own ratio of the first script's time to the second's.
    pub ratio: f64,
    /// The first script's median time, and its highest peak.
    pub seconds: f64,
    pub megabytes: f64,
}

pub fn race(rounds: usize, scripts: [(&Project, &str); 2]) -> Race {
    let run = |(project, script): (&Project, &str)| {
        let mut shell = Command::new("sh");
        let started = Instant::now();
        shell.args(["-c", script]).current_dir(project.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        let usage = Usage::of(&mut shell);
        (started.elapsed().as_secs_f64(), usage.megabytes)
    };
    let runs = Vec::from_iter((0..rounds).map(|_| scripts.map(run)));
    let median = |figure: fn(&[(f64, f64); 2]) -> f64| median(runs.iter().map(figure));
    let megabytes = runs.iter().map(|[first, _]| first.1).fold(0.0, f64::max);
    Race {
        ratio: median(|[first, second]| first.0 / second.0),
        seconds: median(|[first, _]| first.0),
        megabytes,
    }
}
