//! Solutions under a Heuristic Contest's `tester`, and the older contests' tools.

use crate::commands::score::{answering, contest};
use crate::harness::{Project, peak_megabytes, program};

/// Its command starts at the argument `FIRST`, and `input` is the case.
const TESTER: &str = r#"use process::Stdio;
    let mut child = process::Command::new(argument(FIRST)).args(env::args().skip(FIRST + 1))
        .stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _ = writeln!(child.stdin.take().unwrap(), "{}", input.trim());
    let mut reply = String::new();
    io::BufRead::read_line(&mut io::BufReader::new(child.stdout.take().unwrap()), &mut reply).unwrap();
    print!("{reply}");
    match reply.trim().parse::<i64>() {
        Ok(score @ 0..) => eprintln!("Score = {score}"),
        Ok(-1) => eprintln!("Too small"),
        _ => eprintln!("No number\nScore = 0"),
    }"#;

fn with_tester(body: &str) -> Project {
    let project = contest("max");
    project.write("samples/x/tools/src/bin/tester.rs", program(body));
    project
}

#[test]
fn the_verdict_time_and_memory_are_the_solutions_own() {
    let project = with_tester(&format!("const FIRST: usize = 1; let input = line(); {TESTER}"));
    project.write("src/bin/x.rs", answering(r#"{ eprintln!("Score = 999"); n + 1 }"#));
    project.make("score").passes().says("total 104 on 4 cases").says("drawn in target/score/x/0000.html");
    assert_eq!(project.read("target/score/x/0000.err"), "Score = 999\n");
    project.settings("objective = 'max'\ntime_limit_ms = 300\nmemory_limit_mb = 100");
    let holding = |megabytes| format!("hint::black_box(vec![1u8; {megabytes} << 20]); println!(\"5\")");
    for (body, verdict) in [
        ("println!(\"-2\")", "WA"),
        ("println!(\"-1\")", "WA"),
        ("panic!()", "RE"),
        ("println!(\"5\"); process::abort()", "RE"),
        ("println!(\"5\"); process::exit(3)", "RE"),
        ("nap()", "TLE"),
        ("println!(\"5\"); thread::sleep(time::Duration::from_millis(450))", "TLE"),
        (&holding(400), "MLE"),
    ] {
        let outcome = project.write("src/bin/x.rs", program(body)).make("test ONLY=0000");
        outcome.fails().says(&format!("x/0000  {verdict} "));
    }
    let outcome = project.write("src/bin/x.rs", program(&holding(40))).make("test ONLY=0000").passes();
    assert!((40.0..60.0).contains(&peak_megabytes(&outcome.stdout)), "{}", outcome.stdout);

    let best = project.read("samples/x/best/scores.txt");
    project.write("src/bin/x.rs", program("println!(\"5000\"); process::abort()"));
    project.make("score").fails().says("4 failed").says("still 104");
    assert_eq!(project.read("samples/x/best/scores.txt"), best);
}

#[test]
fn the_oldest_contests_tools_give_scores() {
    let input = "const FIRST: usize = 2; let input = fs::read_to_string(argument(1)).unwrap_or_default();";
    with_tester(&format!("{input} {TESTER}")).make("score").passes().says("total 100 on 4 cases");

    let project = contest("max");
    project.edit("samples/x/tools/src/bin/vis.rs", "Score = {}", "{}");
    let on_stdin = "io::read_to_string(io::stdin())";
    project.edit("samples/x/tools/src/bin/gen.rs", "fs::read_to_string(argument(1))", on_stdin);
    project.make("score RUNS=5").passes().says("total 150 on 5 cases");
}

#[test]
fn tools_that_cannot_judge_are_named_with_the_cause() {
    let project = with_tester(r#"eprintln!("usage: tester SEEDS")"#);
    project.make("test ONLY=0000").fails().says("did not start the solution").says("`interactive = false`");
    project.settings("interactive = false").make("test ONLY=0000").passes().says("score 10");

    project.shell("cd samples/x/tools && rm -r src Cargo.toml && echo MZ >vis.exe").passes();
    project.make("score").fails().says("Windows");
}
