//! Measures the speed and memory targets, and fails if one is missed. Arguments pick groups by name.
#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)]
#[path = "../tests/judge/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../bin/system/os.rs"]
mod os;

use harness::{ECHO, Project};
use std::ops::RangeInclusive;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

/// What was measured, the figure, and where it should lie.
type Row = (String, f64, RangeInclusive<f64>);
type Group = fn() -> Vec<Row>;

const GROUPS: [(&str, Group); 8] = [
    ("solutions", solutions),
    ("scaling", scaling),
    ("macros", macros),
    ("template", template),
    ("samples", samples),
    ("crowd", crowd),
    ("wrong", wrong_output),
    ("stress", stress),
];

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut all_met = true;
    for (_, group) in
        GROUPS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name))
    {
        for (label, figure, target) in group() {
            let is_met = target.contains(&figure);
            println!("{label:66}{figure:7.2}  {} {target:?}", if is_met { "within" } else { "OUTSIDE" });
            all_met &= is_met;
        }
    }
    ExitCode::from(u8::from(!all_met))
}

fn at_most(label: impl Into<String>, figure: f64, most: f64) -> Row {
    (label.into(), figure, 0.0..=most)
}

fn at_least(label: impl Into<String>, figure: f64, least: f64) -> Row {
    (label.into(), figure, least..=f64::INFINITY)
}

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

/// For each input of `make bench`, the costs of the solution, the floor and the reference.
fn bench(project: &Project) -> Vec<[Cost; 3]> {
    let cost = |line: &str| {
        let mut numbers = line.split_whitespace().filter_map(|word| word.parse().ok());
        Some(Cost { milliseconds: numbers.next()?, megabytes: numbers.next()? })
    };
    let table = project.make("bench").passes().stdout;
    let costs: Vec<Cost> = table.lines().filter(|line| line.contains(" MB ")).filter_map(cost).collect();
    costs.as_chunks().0.to_vec()
}

/// Runs the scripts in turn, and returns the median run of each.
fn race<const N: usize>(rounds: usize, scripts: [(&Project, &str); N]) -> [Cost; N] {
    let run = |(project, script): (&Project, &str)| {
        let (mut shell, started) = (Command::new("sh"), Instant::now());
        shell.args(["-c", script]).current_dir(project.path("")).stdout(Stdio::null());
        let usage = shell.spawn().and_then(|child| os::reap(child.id())).expect("sh runs");
        assert!(usage.status.success(), "{script} failed");
        Cost {
            milliseconds: started.elapsed().as_secs_f64() * 1e3,
            megabytes: usage.peak_memory as f64 / 1048576.0,
        }
    };
    let mut runs: Vec<[Cost; N]> = (0..rounds).map(|_| scripts.map(run)).collect();
    std::array::from_fn(|index| {
        runs.sort_by(|a, b| a[index].milliseconds.total_cmp(&b[index].milliseconds));
        runs[rounds / 2][index]
    })
}

fn solutions() -> Vec<Row> {
    let mut rows = Vec::new();
    for (problem, most_floors, least_gains) in [
        ("game_of_chance", Some([2.2, 2.8]), Some([18.0, 15.0])),
        ("weird_game", Some([2.0; 2]), None),
        ("machhli_chhapak", None, Some([3.0; 2])),
        ("many_aplusb", None, Some([4.5; 2])),
    ] {
        for (index, costs) in bench(&Project::with_shipped(problem)).into_iter().enumerate() {
            let [solution, floor, reference] = costs.map(|cost| cost.milliseconds);
            let label = |other: &str| format!("{problem}, {}: {other}", ["uniform", "mixed"][index]);
            rows.extend(
                most_floors.map(|most| at_most(label("solution / floor"), solution / floor, most[index])),
            );
            let gain = reference / solution;
            rows.extend(least_gains.map(|least| at_least(label("reference / solution"), gain, least[index])));
        }
    }
    rows
}

fn scaling() -> Vec<Row> {
    let scale = |problem: &str| {
        let (project, lines) =
            (Project::with_shipped(problem), "bench = ['1 500000 uniform 3', '1 5000000 uniform 3']");
        let costs = bench(project.write(&format!("samples/{problem}/problem.toml"), lines));
        let (small, large) = (costs[0][0], costs[1][0]);
        [
            (
                format!("{problem}: time for ten times the queries"),
                large.milliseconds / small.milliseconds,
                7.0..=13.0,
            ),
            at_most(format!("{problem}: peak MB for those"), large.megabytes, 8.0),
        ]
    };
    ["game_of_chance", "weird_game", "machhli_chhapak", "many_aplusb"].into_iter().flat_map(scale).collect()
}

/// The same program on proconio and ported to `input`.
fn macros() -> Vec<Row> {
    let gain = |body: &str| {
        let project = Project::new();
        let original = format!("use proconio::{{fastout, input}};\n#[fastout]\nfn main() {{ {body} }}\n");
        let ported = original.replace("use proconio::", "use crate::input::");
        project.write("src/bin/x.rs", ported.replace("#[fastout]", "use fastout::{print, println};"));
        project.write("samples/x/reference.rs", original).settings("bench = ['1 2000000']").helper(
            "generator",
            "let (mut random, size, _) = chhapak::random::Random::from_arguments();
             chhapak::writer::Writer::stdout().line(size).join((0..size).map(|_| random.bits() as u32), ' ').put('\\n');",
        );
        project.make("paste").passes();
        let [solution, _, reference] = bench(&project)[0];
        reference.milliseconds / solution.milliseconds
    };
    let reading = r#"input! { values: [u32] } println!("{}", values.iter().fold(0, |a, b| a ^ b));"#;
    let printing = r#"input! { n: u64 } for i in 0..n { println!("{}", i * 2003); }"#;
    vec![
        at_least("2,000,000 u32: proconio's input! / ours", gain(reading), 2.0),
        at_least("2,000,000 lines: #[fastout] / our println!", gain(printing), 1.0),
    ]
}

fn template() -> Vec<Row> {
    let project = &Project::new();
    project.write("hello.rs", r#"fn main() { println!("hello"); }"#).make("new P=x").passes();
    let [hello, template] = race(
        15,
        [(project, "rustc --edition=2021 -O hello.rs"), (project, "rustc --edition=2021 -O src/bin/x.rs")],
    );
    vec![at_most("compiling: the template / one println!", template.milliseconds / hello.milliseconds, 7.0)]
}

fn samples() -> Vec<Row> {
    let project = &Project::solving(ECHO);
    for number in 1..=100 {
        project.sample(&number.to_string(), "1 2\n", "1 2\n");
    }
    project.shell("rustc --edition=2021 -O src/bin/x.rs && make test").passes();
    let by_hand = r#"for f in samples/x/*.in; do ./x <"$f" | diff - "${f%.in}.out"; done"#;
    let [judge, shell] = race(21, [(project, "make test"), (project, by_hand)]);
    vec![at_most(
        "100 samples: make test / a shell loop with diff",
        judge.milliseconds / shell.milliseconds,
        1.0,
    )]
}

fn crowd() -> Vec<Row> {
    let [alone, crowded] = &[(); 2].map(|()| Project::with_shipped("game_of_chance"));
    crowded.shell("for n in $(seq 284); do make new P=p$n; done").passes();
    let test = "make test P=game_of_chance";
    let [alone, crowded] = race(101, [(alone, test), (crowded, test)]);
    vec![at_most("make test P=x: among 284 problems / alone", crowded.milliseconds / alone.milliseconds, 1.2)]
}

/// The outputs part only on their last line, so all of both must be read.
fn wrong_output() -> Vec<Row> {
    let project = &Project::solving(
        r#"let lines = "123456789\n".repeat(5000); for _ in 0..1000 { print!("{lines}") }"#,
    );
    let prepare = "rustc --edition=2021 -O src/bin/x.rs && (./x; echo 0) >samples/x/1.out";
    project.sample("1", "", "").shell(prepare).passes();
    project.make("test").verdicts("x/1 WA");
    let by_hand = "./x >output && ! cmp -s output samples/x/1.out && wc -l output samples/x/1.out";
    let [judge, shell] = race(11, [(project, "! make test 2>&1"), (project, by_hand)]);
    vec![
        at_most(
            "50 MB of wrong output: make test / run, cmp and wc",
            judge.milliseconds / shell.milliseconds,
            2.0,
        ),
        at_most("50 MB of wrong output: the judge's peak MB", judge.megabytes, 64.0),
    ]
}

fn stress() -> Vec<Row> {
    let (project, hunt) =
        (&Project::with_shipped("game_of_chance"), "make stress P=game_of_chance RUNS=1000");
    project
        .shell(&format!("{hunt} && for f in target/chhapak/*/game_of_chance/*; do cp $f ${{f##*-}}; done"))
        .passes();
    project.write("input", "1\n3\n");
    let starts = "for n in $(seq 1000); do ./generator $n 1; ./reference <input; ./checked <input; done";
    let [judge, shell] = race(5, [(project, hunt), (project, starts)]);
    vec![at_least(
        "runs a second: make stress / only starting the programs",
        shell.milliseconds / judge.milliseconds,
        0.5,
    )]
}
