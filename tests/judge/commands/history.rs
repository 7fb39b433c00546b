//! Kept runs: their settings, their list, and what may not lose one.

use crate::commands::score::{answering, contest};
use crate::harness::{Project, wait_until};
use chhapak_judge::commands::score::sweep::combinations;
use serde_json::{Value, json};

/// Its score is the input times `A`, plus `B`.
fn tunable() -> Project {
    let project = contest("max");
    let variable = |name: &str| format!("env::var({name:?}).map_or(1, |it| it.parse().unwrap())");
    project.write("src/bin/x.rs", answering(&format!("n * {} + {}", variable("A"), variable("B"))));
    project
}

/// The number, total and share on each row of the last table.
fn rows(text: &str) -> Vec<String> {
    let row = |line: &str| [0, 3, 4].map(|at| line.split_whitespace().nth(at).unwrap()).join(" ");
    text.rsplit("settings and note\n").next().unwrap().lines().map(row).collect()
}

#[test]
fn commas_make_a_run_of_each_combination() {
    let shown = |set| combinations(set).map(|it| format!("{it:?}")).unwrap_or_else(|error| error.to_string());
    assert_eq!(shown(" "), "[[]]");
    assert_eq!(shown("A=1,$(x)  B=="), r#"[[("A", "1"), ("B", "=")], [("A", "$(x)"), ("B", "=")]]"#);
    for set in ["A", "A=", "=1", "1A=1", "A-B=1", "A=1,", "A=1,,2", "A=\0"] {
        assert_eq!(shown(set), format!("SET: expected NAME=value or NAME=a,b, found {set:?}"));
    }
    assert_eq!(shown("A=1 A=2"), "SET: A is given twice");
    assert!(shown(&String::from_iter((0..99).map(|it| format!("A{it}=1,2 ")))).contains("at most 1000 runs"));
}

#[test]
fn a_sweep_is_ranked_and_listed() {
    let project = tunable();
    project.make("history").fails().says("x has no runs yet");
    let sweep =
        project.shell("make score SET='A=1,4,2 B=0' NOTE='$(shell touch a) `touch a`' JOBS=1").passes();
    assert_eq!(rows(&sweep.stdout), ["2 400 100.00%", "3 200 50.00%", "1 100 25.00%"]);
    sweep.says("against the last, run 2: worse; 0 won, 4 lost, 0 tied; ratio 0.5000");
    project.shell("make score SET='A=8 B=0'").passes().says("against the best, run 2: better");
    let history = project.make("history").passes().says("A=4 B=0  $(shell touch a) `touch a`");
    assert_eq!(rows(&history.stdout), ["1 100 12.50%", "2 400 50.00%", "3 200 25.00%", "4 800 100.00%"]);
    assert!(!project.path("a").exists());
    let only_source = format!("samples/x/best/sources/{}", project.list("samples/x/best/sources"));
    assert_eq!(project.read(&only_source), project.read("src/bin/x.rs"));

    project.make("copy").passes().says("run 4, had A=8 B=0, which no judge sets");
    project.edit("src/bin/x.rs", "n * ", "9 * n * ").make("copy").passes().lacks("no judge sets");
    project.make("score A=1000").passes().says("write SET='A=...'").says("total 904 ");
}

#[test]
fn json_is_alone_on_stdout() {
    let project = tunable();
    let outcome = project.shell("make score FORMAT=json SET='A=1,2 B=0'").passes().says("kept as run 2");
    let second = &serde_json::from_str::<Value>(&outcome.stdout).unwrap()["runs"][1];
    let facts =
        json!([second["set"], second["total"], second["cases"][3]["score"], second["best"]["verdict"]]);
    assert_eq!(facts, json!(["A=2 B=0", 200, 80, "better"]));
    for bad in ["JOBS=0", "JOBS=many", "FORMAT=xml", "SET=A", "RUNS=-1"] {
        let outcome = project.make(&format!("score P=x {bad}")).fails().says(bad.split('=').next().unwrap());
        assert_eq!(outcome.text().lines().filter(|it| !it.starts_with("make")).count(), 1, "{bad}");
    }
}

#[test]
fn a_run_that_was_short_of_processors_says_so() {
    let project = contest("max");
    let busy = "{ let start = time::Instant::now(); while start.elapsed().as_millis() < 200 {} n }";
    project.write("src/bin/x.rs", answering(busy)).make("test").passes();
    let crowd = 3 * std::thread::available_parallelism().unwrap().get();
    let _crowd = Vec::from_iter((0..crowd).map(|_| project.start(&["sh", "-c", "while :; do :; done"])));
    project.make("score JOBS=1").passes().says("\nit was short of processor time");
    project.make("history").passes().says("(short of processor time)");
    project.write("src/bin/x.rs", answering("{ thread::sleep(time::Duration::from_millis(300)); n }"));
    project.make("score JOBS=1").passes().says("(it was short of processor time)");
}

#[test]
fn a_second_run_waits_and_a_full_disk_loses_nothing() {
    let project = contest("max");
    let gate = project.path("gate");
    let gated = format!(
        "{{ while !fs::exists({gate:?}).unwrap() {{ thread::sleep(time::Duration::from_millis(9)) }} n }}"
    );
    project.write("src/bin/x.rs", answering(&gated)).settings("objective = 'max'\ntime_limit_ms = 500000");
    let first = project.start_make("score RUNS=6");
    wait_until(|| "the first run".into(), || project.path("target/score/x").exists());
    let second = project.start_make("score RUNS=3");
    second.wait_for("waiting for another run of x");
    project.write("gate", "");
    first.finish().passes().says("total 210 on 6");
    second.finish().passes().says("total 60 on 3").says("kept as run 2");

    let kept =
        || project.shell("tail -n 99 samples/x/best/scores.txt samples/x/best/runs/*; ls -AR samples").stdout;
    let before = kept();
    let full = format!("trap '' XFSZ; ulimit -f 64; make score RUNS=3 NOTE={}", "a".repeat(99_000));
    project.shell(&full).fails().says("cannot write").says("runs/3.txt");
    assert_eq!(kept(), before);

    project.write("samples/x/best/runs/2.txt", "note\n<<<<<<< HEAD");
    project.make("history").fails().says("samples/x/best/runs/2.txt: line 2: ");
    project.write("samples/x/best/runs/2.txt", "").make("history").fails().says("names its source");
}
