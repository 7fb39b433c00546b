//! Ways to time things, and the figures that come of them.

use crate::harness::Project;
use crate::os;
use std::ops::RangeInclusive;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const SOLUTIONS: [&str; 4] = ["game_of_chance", "weird_game", "machhli_chhapak", "many_aplusb"];
/// The first release, which nothing may fall behind.
pub const RELEASE: &str = "50dc785";

pub struct Row {
    pub label: String,
    pub figure: f64,
    pub target: Option<RangeInclusive<f64>>,
}

pub fn reported(label: impl Into<String>, figure: f64) -> Row {
    Row { label: label.into(), figure, target: None }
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

pub struct Race {
    /// The median of each round's own ratio of the first script's time to the second's.
    pub ratio: f64,
    /// The first script's median time, and its highest peak.
    pub seconds: f64,
    pub megabytes: f64,
}

pub fn race(rounds: usize, scripts: [(&Project, &str); 2]) -> Race {
    let run = |(project, script): (&Project, &str)| {
        let (mut shell, started) = (Command::new("sh"), Instant::now());
        shell.args(["-c", script]).current_dir(project.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        let usage = shell.spawn().and_then(|child| os::reap(child.id())).expect("sh runs");
        assert!(usage.status.success(), "{script} failed");
        (started.elapsed().as_secs_f64(), usage.peak_memory as f64 / 1048576.0)
    };
    let runs = Vec::from_iter((0..rounds).map(|_| scripts.map(run)));
    let median = |figure: fn(&[(f64, f64); 2]) -> f64| {
        let mut figures = Vec::from_iter(runs.iter().map(figure));
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    };
    let megabytes = runs.iter().map(|[first, _]| first.1).fold(0.0, f64::max);
    Race {
        ratio: median(|[first, second]| first.0 / second.0),
        seconds: median(|[first, _]| first.0),
        megabytes,
    }
}
