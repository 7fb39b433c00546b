//! Measures the speed and memory targets, and fails if one is missed. Arguments pick groups by name.
#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)]
#[path = "../../tests/judge/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../../tests/judge/round.rs"]
mod round;

mod contest;
mod guessing;
mod judge;
mod measure;
mod pasting;
mod running;
mod scoring;
mod shapes;

use measure::Row;
use std::process::{Command, ExitCode};

/// For the harness: the program to run, and that every project gets the real compiler.
const JUDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/judge/chhapak");
const IS_MEASURED: bool = true;

type Group = fn() -> Vec<Row>;

const GROUPS: [(&str, Group); 21] = [
    ("solutions", running::solutions),
    ("shapes", shapes::shapes),
    ("maths", running::maths),
    ("scaling", running::scaling),
    ("macros", running::macros),
    ("factorize", running::factorize),
    ("template", pasting::template),
    ("sizes", pasting::sizes),
    ("trim", pasting::trim),
    ("copy", pasting::copy),
    ("unchanged", pasting::unchanged),
    ("watch", pasting::watch),
    ("contest", contest::contest),
    ("paste", pasting::crowd),
    ("samples", judge::samples),
    ("crowd", judge::crowd),
    ("wrong", judge::wrong_output),
    ("stress", judge::stress),
    ("score", scoring::score),
    ("guess", guessing::guess),
    ("clone", judge::clone),
];

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = asked.iter().find(|word| GROUPS.iter().all(|(name, _)| name != word)) {
        eprintln!("expected a group among {}, found {unknown:?}", GROUPS.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    let is_asked = |name: &str| asked.is_empty() || asked.iter().any(|word| word == name);
    let groups = Vec::from_iter(GROUPS.into_iter().filter(|(name, _)| is_asked(name)));
    let all_met = match groups[..] {
        [(_, group)] => report(group),
        _ => groups.iter().filter(|(name, _)| !report_apart(name)).count() == 0,
    };
    ExitCode::from(u8::from(!all_met))
}

/// A program's peak memory is at least that of its parent, so no group shares a process with another.
fn report_apart(name: &str) -> bool {
    let benchmark = std::env::current_exe().expect("the benchmark is a file");
    Command::new(benchmark).arg(name).status().is_ok_and(|status| status.success())
}

/// Prints a group's rows, and says whether all meet their targets.
fn report(group: Group) -> bool {
    // The projects take their snippets from the judge, which make would not rebuild for those.
    let building =
        Command::new("make").args(["--always-make", "target/judge/chhapak"]).output().expect("make starts");
    assert!(building.status.success(), "{}", String::from_utf8_lossy(&building.stderr));
    let rows = group();
    assert!(!rows.is_empty(), "the group measured nothing");
    let mut all_met = true;
    for Row { label, figure, target, aim } in rows {
        let is_met = target.as_ref().is_none_or(|target| target.contains(&figure));
        let verdict = target.map_or(String::new(), |target| {
            format!("{} {target:?}", if is_met { "within" } else { "OUTSIDE" })
        });
        let aim = aim.map_or(String::new(), |aim| format!("; the aim is {aim}"));
        println!("{label:66}{figure:7.2}  {verdict}{aim}");
        all_met &= is_met;
    }
    all_met
}
