//! `make listen`, over real HTTP on loopback.

use crate::harness::{Job, Project};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

const HEADERS: &str = "Host: localhost\r\nContent-Type: application/json";
const SUM: &str = "https://codeforces.com/problemset/problem/118/A";

struct Listener {
    port: u16,
    job: Job,
    project: Project,
}

impl Listener {
    fn start() -> Self {
        let project = Project::new();
        let job = project.start_make("listen PORT=0");
        job.wait_for("Ctrl-C stops");
        let port = job.so_far().stdout.split([':', ' ']).find_map(|word| word.parse().ok()).unwrap();
        Self { port, job, project }
    }

    fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn send(&self, headers: &str, body: &str) -> u16 {
        status(
            self.open(&format!(
                "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )),
        )
    }

    #[track_caller]
    fn post(&self, task: &Value) {
        assert_eq!(self.send(HEADERS, &task.to_string()), 200, "{}", self.job.so_far().text());
    }
}

fn status(mut stream: TcpStream) -> u16 {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.split(' ').nth(1).unwrap().parse().unwrap()
}

fn task(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "Practice", "url": url, "interactive": false, "memoryLimit": 128, "timeLimit": 1500,
        "tests": [{ "input": "  20\n", "output": " 40 \n" }], "testType": "single",
        "input": { "type": "stdin" }, "output": { "type": "stdout" },
    })
}

#[test]
fn from_the_problem_page_to_the_submit_box() {
    let Listener { project, .. } = &{
        let listener = Listener::start();
        listener.post(&task("A. Double", SUM));
        listener
    };
    assert_eq!(
        [project.read("samples/cf118_a/1.in"), project.read("samples/cf118_a/1.out")],
        ["  20\n", " 40 \n"]
    );
    let settings = format!("name = \"A. Double\"\nurl = \"{SUM}\"\njudge = \"codeforces\"\n");
    assert_eq!(
        project.read("samples/cf118_a/problem.toml"),
        settings + "time_limit_ms = 1500\nmemory_limit_mb = 128\n"
    );
    project.make("test").verdicts("cf118_a/1 WA");
    project
        .edit("src/bin/cf118_a.rs", "output.line(n);", "output.line(2 * n);")
        .make("test")
        .verdicts("cf118_a/1 AC");
    let submit =
        "mkdir empty && cp src/bin/cf118_a.rs empty && cd empty && rustc --edition=2021 -O cf118_a.rs";
    assert_eq!(project.shell(&format!("{submit} && echo 617 | ./cf118_a")).passes().text(), "1234\n");
}

#[test]
fn every_title_and_address_gives_a_usable_name_and_a_judge() {
    let listener = Listener::start();
    for (title, url, name, judge) in [
        ("B. Incinerate", "https://codeforces.com/contest/1763/problem/B", "cf1763_b", "codeforces"),
        ("C - Σ", "https://atcoder.jp/contests/abc096/tasks/abc096_a", "abc096_a", "atcoder"),
        ("Hello", "https://open.kattis.com/problems/hello", "hello", "kattis"),
        ("Weird", "https://cses.fi/problemset/task/1068", "cses1068", "cses"),
        ("A + B", "https://judge.yosupo.jp/problem/aplusb", "aplusb", "library-checker"),
        ("A. Why?", "https://judge.example/1", "why", "other"),
        ("A. Why?", "https://judge.example/2", "why_2", "other"),
        ("B. Why!", "https://judge.example/2", "why_3", "other"),
        ("部分背包问题", "https://judge.example/3", "bu_fen_bei_bao_wen_ti", "other"),
        ("Build", "https://codeforces.com.example/4", "p_build", "other"),
        ("CON", "https://judge.example/5", "p_con", "other"),
        ("2048", "", "p_2048", "other"),
    ] {
        listener.post(&task(title, url));
        assert!(
            listener
                .project
                .read(&format!("samples/{name}/problem.toml"))
                .contains(&format!("judge = \"{judge}\""))
        );
    }
}

#[test]
fn sending_again_adds_only_new_samples_and_keeps_the_users_work() {
    let (listener, mut again) = (Listener::start(), task("A. Double", &format!("{SUM}?locale=ru#top")));
    let project = &listener.project;
    listener.post(&task("A. Double", SUM));
    project
        .write("src/bin/cf118_a.rs", "mine")
        .write("samples/cf118_a/1.out", "mine")
        .write("samples/cf118_a/2.in", "mine");
    again["tests"].as_array_mut().unwrap().push(json!({ "input": "1\n", "output": "2\n" }));
    listener.post(&again);
    listener.post(&again);
    assert_eq!(project.list("samples"), "cf118_a");
    assert_eq!(
        project.list("samples/cf118_a"),
        "1.in 1.out 2.in 3.in 3.out generator.rs problem.toml reference.rs"
    );
    assert_eq!(
        ["src/bin/cf118_a.rs", "samples/cf118_a/1.out", "samples/cf118_a/2.in"]
            .map(|file| project.read(file)),
        ["mine"; 3]
    );
}

#[test]
fn a_burst_of_problems_with_one_title_stays_distinct() {
    let listener = &Listener::start();
    thread::scope(|scope| {
        for number in 0..12 {
            scope.spawn(move || listener.post(&task("Sum", &format!("https://judge.example/p?id={number}"))));
        }
    });
    assert_eq!(listener.project.list("samples").split(' ').count(), 12);
}

#[test]
fn named_files_are_used_and_a_transcript_is_no_sample() {
    let listener = Listener::start();
    let (mut filed, mut talking) =
        (task("Filed", "https://judge.example/1"), task("Talking", "https://judge.example/2"));
    filed["input"] = json!({ "type": "file", "fileName": "cow.in" });
    filed["output"] = json!({ "type": "file", "fileName": "cow.out" });
    filed["tests"][0]["output"] = json!("20\n");
    talking["interactive"] = json!(true);
    [filed, talking].iter().for_each(|task| listener.post(task));
    listener.project.make("test").verdicts("filed/1 AC, talking/transcript1 ran");
    let files =
        "generator.rs interactor.rs problem.toml reference.rs transcript1.input.txt transcript1.output.txt";
    assert_eq!(listener.project.list("samples/talking"), files);
}

#[test]
fn a_title_or_address_stays_text() {
    let (listener, text) =
        (Listener::start(), "../../up\r\n*/ \"\ncompile_error!(); $(touch ran) \u{202e}\x1b[2J");
    listener.post(&task(text, &format!("https://open.kattis.com/problems/..#{text}")));
    let project = &listener.project;
    assert_eq!(project.list("."), "Cargo.lock Cargo.toml Makefile samples src target");
    project.make("test").verdicts("up_compile_error_touch/1 WA");
    listener.job.so_far().lacks("\x1b");
}

#[test]
fn what_the_extension_would_not_send_is_refused_and_leaves_nothing() {
    let (listener, good) = (Listener::start(), task("A. Double", SUM).to_string());
    let mut escaping = task("A. Double", SUM);
    escaping["input"] = json!({ "type": "file", "fileName": "../../Makefile" });
    for (headers, body, expected) in [
        (format!("{HEADERS}\r\nOrigin: https://page.example"), &good[..], 403),
        (format!("{HEADERS}\r\nOrigin: null"), &good, 403),
        (HEADERS.replace("localhost", "localhost.example"), &good, 403),
        (HEADERS.replace("application/json", "text/plain"), &good, 415),
        (HEADERS.into(), &good[..50], 400),
        (HEADERS.into(), "{}", 400),
        (HEADERS.into(), &escaping.to_string(), 400),
    ] {
        assert_eq!(listener.send(&headers, body), expected, "{headers} {body}");
    }
    assert_eq!(
        status(listener.open(&format!("POST / HTTP/1.1\r\n{HEADERS}\r\nContent-Length: 16777217\r\n\r\n"))),
        413
    );
    assert_eq!(status(listener.open("hello\0\r\n\r\n")), 400);
    assert_eq!(listener.project.list("."), "Cargo.lock Cargo.toml Makefile target");
    assert_eq!(listener.send(&format!("{HEADERS}\r\nOrigin: moz-extension://1234"), &good), 200);
}

#[test]
fn a_stalled_client_holds_up_nobody() {
    let listener = Listener::start();
    let stalled = ["", &format!("POST / HTTP/1.1\r\n{HEADERS}\r\nContent-Length: 9\r\n\r\n{{")]
        .map(|start| listener.open(start));
    listener.post(&task("A. Double", SUM));
    assert_eq!(stalled.map(status), [408; 2]);
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let Listener { project, port, .. } = &Listener::start();
    project.make(&format!("listen PORT={port}")).fails().says(&format!("cannot listen on port {port}: "));
}

#[test]
fn one_problem_is_one_wherever_its_number_is_given() {
    let listener = Listener::start();
    for (title, url) in [
        ("A. String Task", "https://codeforces.com/contest/118/problem/A"),
        ("A. String Task", SUM),
        ("A. Упражнение на строки", "https://codeforces.net/problemset/problem/118/a?locale=ru"),
        ("A. String Task", "https://mirror.codeforces.com/contest/118/problems"),
        ("A. String Task", "https://codeforces.ml/contest/118/problem/A"),
        ("H. Game Of Chance", "https://codeforc.es/problemset/gymProblem/102129/H"),
    ] {
        listener.post(&task(title, url));
    }
    assert_eq!(listener.project.list("samples"), "cf102129_h cf118_a");
    assert!(listener.project.read("samples/cf102129_h/problem.toml").contains("judge = \"codeforces\""));
}

#[test]
fn no_break_spaces_are_mended_and_so_is_half_a_sample() {
    let (listener, mut spaced) = (Listener::start(), task("A. Sum", SUM));
    spaced["tests"] = json!([{ "input": "1\u{a0}2\n", "output": "3\u{a0}\n" }]);
    listener.post(&spaced);
    listener.job.wait_for("no-break spaces were saved as spaces");
    std::fs::remove_file(listener.project.path("samples/cf118_a/1.out")).unwrap();
    listener.post(&spaced);
    listener.job.wait_for("is here already; 1 new sample");
    assert_eq!(
        ["in", "out"].map(|half| listener.project.read(&format!("samples/cf118_a/1.{half}"))),
        ["1 2\n", "3 \n"]
    );
}

#[test]
fn an_input_named_by_a_pattern_means_the_streams_and_one_named_file_works_alone() {
    let listener = Listener::start();
    for (title, input) in
        [("Cup", json!({ "type": "regex", "pattern": "cup.*[.]txt" })), ("Half", json!({ "type": "stdin" }))]
    {
        let mut filed = task(title, &format!("https://judge.example/{title}"));
        (filed["input"], filed["output"]) = (input, json!({ "type": "file", "fileName": "out.txt" }));
        filed["tests"][0]["output"] = json!("20\n");
        listener.post(&filed);
    }
    assert!(!listener.project.read("samples/cup/problem.toml").contains("_file"));
    listener.project.make("test").verdicts("cup/1 AC, half/1 AC");
}
