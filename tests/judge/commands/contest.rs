//! `make contest`, and `make watch` with no problem named.

use crate::harness::{Project, has, program, wait_until};
use crate::round::{Round, clipboard, tool};
use std::io::{Read, Write};
use std::net::TcpStream;

fn send_task(port: &str, letter: char) {
    send(port, letter, "2", "4");
}

fn send(port: &str, letter: char, input: &str, output: &str) {
    let url = format!("https://codeforces.com/contest/1/problem/{letter}");
    let task =
        serde_json::json!({ "name": "Task", "url": url, "tests": [{ "input": input, "output": output }] })
            .to_string();
    let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    let head = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{task}", task.len()).unwrap();
    stream.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_round_follows_the_saves_from_task_to_task() {
    if !has("script") {
        return;
    }
    let project = Project::new();
    let mut round = Round::start(project.write("src/mine.rs", "pub const FACTOR: usize = 3;"));
    let text = round.job.so_far().stdout;
    let port = text.split("localhost:").nth(1).unwrap().split(' ').next().unwrap();
    ['A', 'B'].into_iter().for_each(|letter| send_task(port, letter));
    round.until("made src/bin/cf1_b.rs");

    project.edit("src/bin/cf1_a.rs", "output.line(n)", "output.line(n + 5)");
    round.settle().says(r#"found "7""#).says("debug     [line").says("n = 2");
    project.edit("src/bin/cf1_b.rs", "output.line(n)", "output.line(n * crate::mine::FACTOR)");
    round.settle().says(r#"found "6""#).says("watching cf1_b");
    project.edit("src/mine.rs", "3", "2");
    round.settle().says("1 passed, 0 failed");
    round.press("\r").settle().says("target/submit/cf1_b.rs").says("on the clipboard").lacks("FAILS");
    assert!(clipboard(&project).contains("FACTOR: usize = 2"));

    // Enter comes while the next problem is still being built.
    project.edit("src/bin/cf1_a.rs", "n + 5", "n + 6").write("clipboard.log", "");
    round.until("\r\n");
    round.press("\r").until("target/submit/cf1_a.rs");
    round.settle().says("but it FAILS its samples");
    assert!(project.read("clipboard.log").starts_with("0\n"));
    assert!(clipboard(&project).contains("n + 6"));
    round.press("\x03");
    round.job.finish().lacks(r#"found "2""#);
    assert_eq!(project.read("before"), project.read("after"));
}

#[test]
fn every_key_of_a_round() {
    if !has("script") {
        return;
    }
    let project = Project::new();
    let body = r#"let n: u32 = line().trim().parse().unwrap();
        eprintln!("checks are {}", cfg!(debug_assertions));
        println!("{:.7}", if n == 7 { 0.0 } else { n as f64 / 3.0 });"#;
    project
        .sample("1", "1\n", "0.333333333\n")
        .settings("# mine\nurl = 'https://example.org/x'")
        .helper("reference", r#"println!("{:.9}", number() as f64 / 3.0);"#)
        .helper("generator", r#"println!("{}", 8 + argument(1).len());"#)
        .write("judges.toml", "codeforces.submit = ['client', '{url}', '{file}']");
    tool(
        &project,
        "client",
        "#!/bin/sh\necho \"$1\" >>sent; echo 'a password?'; read word; echo \"got $word\"",
    );
    let mut round = Round::start(&project);
    round.press("\r").settle().says("save a solution first");

    project.write("src/bin/x.rs", program(body));
    round.settle().says("x/1  WA").says("y writes `tolerance = 1e-");
    round.press("v").settle().says("0.333333333").says("0.3333333").says("checks are false");
    round.press("s").settle().says("not sent, since it fails its samples");
    round.press("d").settle().says("checks are true").says("in the debug build");
    round.press("d").settle().says("checks are false").lacks("in the debug build");
    round.press("y").until("in samples/x/problem.toml");
    round.until("1 passed, 0 failed");
    round.settle();
    assert!(project.read("samples/x/problem.toml").starts_with("# mine\nurl = "));
    round.press("v").settle().says("no sample has failed");

    round.press("a").until("then Ctrl-D");
    round.press("31\x7f\r\x04").until("the reference gives it");
    round.press("\x04").until("2 passed, 0 failed");
    round.settle();
    assert_eq!([project.read("samples/x/2.in"), project.read("samples/x/2.out")], ["3\n", "1.000000000\n"]);
    round.press("a").until("then Ctrl-D");
    round.press("6\r\x04").until("now the answer");
    round.press("2\x04").until("3 passed, 0 failed");
    round.settle();
    assert_eq!(project.read("samples/x/3.out"), "2\n");

    round.press("r").until("Esc stops the run");
    round.press("9\r").settle().says("3.0000000").says("the run ended: all well");
    round.press("t").until("stressing, until a key");
    round.press("t").settle().says("agreed");

    round.press("s").until("a password?");
    round.press("secret\r").settle().says("got secret");
    round.press("s").settle().says("was sent before");
    assert_eq!(project.read("sent"), "https://example.org/x\n");
    round.press("q");
    round.job.finish().passes();
    assert_eq!(project.read("status"), "0\n");
    assert_eq!(project.read("before"), project.read("after"));
}

#[test]
fn a_round_writes_no_solution_until_its_end() {
    if !has("script") {
        return;
    }
    let project = Project::with_editor();
    project
        .write("src/mine.rs", "pub const FACTOR: usize = 2;")
        .write("src/bin/old.rs", "fn main() { crate::mine::FACTOR; }");
    project.write("judges.toml", "codeforces.submit = ['true']");
    let mut round = Round::start(&project);
    let text = round.job.so_far().stdout;
    let port = text.split("localhost:").nth(1).unwrap().split(' ').next().unwrap();
    ['A', 'B'].into_iter().for_each(|letter| send_task(port, letter));
    round.until("made src/bin/cf1_b.rs");
    let file = "src/bin/cf1_a.rs";
    assert!(project.read(file).lines().count() < 25);

    let state = || (project.read(file), project.path(file).metadata().unwrap().modified().unwrap());
    let mut expression = String::from("line(n");
    let mut saved = state();
    for more in
        [" * crate::mine::FACTOR", " + input.vec::<usize>(0).len()", " * ac_library::Dsu::new(1).size(0)"]
    {
        project.edit(file, &expression, &format!("{expression}{more}"));
        expression += more;
        saved = state();
        round.settle().says("1 passed, 0 failed");
    }
    round.press("\r").settle().says("on the clipboard").says("language models wrote");
    round.press("s").settle().lacks("language models wrote").lacks("error");
    for key in ["d", "d", "v", "y", "t"] {
        round.press(key).settle();
    }
    round.press("r").until("Esc stops the run");
    round.press("9\r").settle().says("18");
    round.press("a").until("then Ctrl-D");
    round.press("3\r\x04").until("now the answer");
    round.press("6\x04").until("2 passed, 0 failed");
    round.settle();
    assert!(state() == saved);

    round.press("q");
    round.job.finish().passes();
    project
        .shell("for task in a b; do rustc --edition=2024 --emit=metadata src/bin/cf1_$task.rs || exit; done")
        .passes();
    assert!(!project.read("src/bin/old.rs").contains("// region"));
}

#[test]
fn with_no_terminal_a_line_copies() {
    let project = Project::solving("");
    project.sample("1", "", "").shell("mkfifo keys").passes();
    let job = project.start(&["sh", "-c", "exec make contest PORT=0 0<>keys"]);
    job.wait_for("waiting for a save; Enter copies, Ctrl-C stops");
    project.write("src/bin/x.rs", "fn main() {}");
    job.wait_for("1 passed, 0 failed");
    project.write("keys", "q\n");
    job.wait_for("target/submit/x.rs");
    job.signal("INT");
    job.finish();
}

#[test]
fn watch_with_no_problem_follows_the_saves() {
    let project = Project::solving(r#"print!("first");"#);
    project.sample("1", "", "answer").write("samples/y/1.in", "").write("samples/y/1.out", "answer");
    let job = project.start_make("watch");
    job.wait_for("watching x");
    project.write("src/bin/y.rs", r#"fn main() { print!("second") }"#);
    job.wait_for("watching y");
    project.edit("src/bin/x.rs", "first", "third");
    wait_until(|| job.so_far().text(), || job.so_far().stdout.contains(r#"found "third""#));
    job.signal("INT");
    job.finish();
}

#[test]
fn a_constructive_problem_goes_from_its_import_to_the_judge_by_keys_alone() {
    if !has("script") {
        return;
    }
    let project = Project::new();
    project.write("judges.toml", "codeforces.submit = ['client', '{file}']");
    tool(&project, "client", "#!/bin/sh\ntest -t 1 && grep -c 'n - 1' \"$1\" >>received");
    let mut round = Round::start(&project);
    let text = round.job.so_far().stdout;
    let port = text.split("localhost:").nth(1).unwrap().split(' ').next().unwrap();
    send(port, 'A', "8", "3 5");
    round.until("made src/bin/cf1_a.rs");
    project.edit("src/bin/cf1_a.rs", "output.line(n)", "output.line((1, n - 1))");
    round.settle().says("cf1_a/1  WA").says("y writes `any_answer = true`");

    round.press("s").settle().says("fails its samples; s again sends it anyway");
    round.press("v").settle();
    round.press("s").settle().says("not sent");
    assert!(!project.path("received").exists());
    round.press("s").settle().lacks("error");

    round.press("y").until("fill in samples/cf1_a/checker.rs");
    round.until("cf1_a/1  ran");
    round.settle().says("expected  3 5").says("output    1 7");
    project.edit("src/bin/cf1_a.rs", "(1, n - 1)", "(n - 1, 1)");
    round.until("output    7 1");
    round.settle();
    round.press("s").settle().lacks("error");
    round.press("s").settle().says("was sent before");
    round.press("s").settle().lacks("error");
    assert_eq!(project.read("received").lines().count(), 3);

    project.edit("samples/cf1_a/checker.rs", "found > n", "found > n / 2");
    round.until("the checker rejects it");
}

#[test]
fn a_wrong_dialogue_is_shown_whole() {
    if !has("script") {
        return;
    }
    let project = Project::new();
    let interactor = r#"for turn in 100..130 { println!("{turn}"); line(); } process::exit(1)"#;
    let mut round = Round::start(project.helper("interactor", interactor).write("samples/x/1.in", ""));
    project.write("src/bin/x.rs", program(r#"for _ in 0..30 { println!("{}", number()) }"#));
    round.settle().says("solution:   129").lacks("interactor: 100");
    round.press("v").settle().says("interactor: 100").says("solution:   129");
}
