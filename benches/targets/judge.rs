//! What the local judge costs, beside doing its work by hand.

use crate::harness::{ECHO, Project};
use crate::measure::{RELEASE, Row, at_least, at_most, git, race, reported};

pub fn samples() -> Vec<Row> {
    let project = &Project::solving(ECHO);
    for number in 1..=100 {
        project.sample(&number.to_string(), "1 2\n", "1 2\n");
    }
    project.shell("rustc --edition=2021 -O src/bin/x.rs && make test").passes();
    let by_hand = r#"for f in samples/x/*.in; do ./x <"$f" | diff - "${f%.in}.out"; done"#;
    vec![at_most(
        "100 samples: make test / a shell loop with diff",
        race(21, [(project, "make test"), (project, by_hand)]).ratio,
        1.0,
    )]
}

pub fn crowd() -> Vec<Row> {
    let [alone, crowded] = &[(); 2].map(|()| Project::with_shipped("game_of_chance"));
    crowded.shell("for n in $(seq 284); do make new P=p$n; done").passes();
    let test = "make test P=game_of_chance";
    vec![at_most(
        "make test P=x: among 284 problems / alone",
        race(101, [(crowded, test), (alone, test)]).ratio,
        1.2,
    )]
}

/// The outputs part only on their last line, so all of both must be read.
pub fn wrong_output() -> Vec<Row> {
    let project = &Project::solving(
        r#"let lines = "123456789\n".repeat(5000); for _ in 0..1000 { print!("{lines}") }"#,
    );
    let prepare = "rustc --edition=2021 -O src/bin/x.rs && (./x; echo 0) >samples/x/1.out";
    project.sample("1", "", "").shell(prepare).passes();
    project.make("test").verdicts("x/1 WA");
    let by_hand = "./x >output && ! cmp -s output samples/x/1.out && wc -l output samples/x/1.out";
    let judge = race(11, [(project, "! make test 2>&1"), (project, by_hand)]);
    vec![
        at_most("50 MB of wrong output: make test / run, cmp and wc", judge.ratio, 2.0),
        at_most("50 MB of wrong output: the judge's peak MB", judge.megabytes, 64.0),
    ]
}

pub fn stress() -> Vec<Row> {
    let (project, hunt) =
        (&Project::with_shipped("game_of_chance"), "make stress P=game_of_chance RUNS=1000");
    project
        .shell(&format!("{hunt} && for f in target/chhapak/*/game_of_chance/*; do cp $f ${{f##*-}}; done"))
        .passes();
    project.write("input", "1\n3\n");
    let starts = "for n in $(seq 1000); do ./generator $n 1; ./reference <input; ./checked <input; done";
    vec![at_least(
        "runs a second: make stress / only starting the programs",
        race(5, [(project, starts), (project, hunt)]).ratio,
        0.5,
    )]
}

/// The last commit beside the last release, each in a fresh copy.
pub fn clone() -> Vec<Row> {
    let project = &Project::solving("");
    for (folder, commit) in [("new", "HEAD"), ("old", RELEASE)] {
        project
            .shell(&format!(
                "mkdir {folder} && {} | tar -xC {folder} && cd {folder} && cargo fetch",
                git(&format!("archive {commit}"))
            ))
            .passes();
    }
    let afresh = "rm -rf target && make test";
    let first =
        race(3, [(project, &format!("cd new && {afresh}")), (project, &format!("cd old && {afresh}"))]);
    let [all, one] = ["", "P=game_of_chance"].map(|which| {
        race(
            101,
            [
                (project, &format!("make -C new test {which}")),
                (project, &format!("make -C old test {which}")),
            ],
        )
    });
    let test = "make -C new test P=game_of_chance";
    project.shell("cd new && cargo add itertools").passes();
    let added = race(1, [(project, test), (project, ":")]).seconds - one.seconds;
    vec![
        at_most("seconds more for the first test after cargo add", added, 1.0),
        at_most("the first make test / the release's", first.ratio, 1.1).aiming_at(1.0),
        reported("seconds for that", first.seconds).aiming_at(20.0),
        at_most("make test with nothing to paste / the release's", all.ratio, 1.15),
        at_most("the same for one problem", one.ratio, 1.15),
    ]
}
