//! The judge built for Windows, under Wine, with Windows' own compiler. `.ci/run` sets all that up.

use crate::harness::{ECHO, Job, Outcome, Project, program, wait_until};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

const JUDGE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../target/x86_64-pc-windows-msvc/judge/chhapak.exe");
/// Wine starts slowly, and its time counts.
const ROOMY: &str = "time_limit_ms = 30000";

/// The server and its services outlive each command, so they are started apart from any.
pub fn keep_wine_running() {
    let script = "(wineserver -p120; wine cmd /c exit) </dev/null >/dev/null 2>&1";
    Command::new("sh").args(["-c", script]).status().unwrap();
}

fn project() -> Project {
    keep_wine_running();
    let project = Project::named("зима é ");
    project
        .write("Cargo.toml", "package = { name = 'contest', edition = '2024' }\r\n")
        .shell("rm -r Cargo.lock target");
    project
}

fn under_wine(project: &Project, program: &[&str], words: &str) -> Job {
    // Wine's own services may start with a command and stay, so they get no pipe of the harness.
    let script =
        r#"unset RUSTUP_HOME RUSTUP_TOOLCHAIN CARGO CARGO_HOME; LC_ALL=C.UTF-8 exec wine "$0" "$@" 9>&-"#;
    project.start(&[&["sh", "-c", script], program, &Vec::from_iter(words.split(' '))].concat())
}

fn start(project: &Project, words: &str) -> Job {
    under_wine(project, &[JUDGE], words)
}

/// Wine may kill a program with threads as it ends. `cmd` has none, and gets the exit code regardless.
fn judge(project: &Project, words: &str) -> Outcome {
    let path = format!("Z:{}", JUDGE.replace('/', r"\"));
    under_wine(project, &["cmd", "/c", &path], words).finish()
}

/// Whether a program of this project runs. Wine starts them where no pipe of ours can tell.
fn is_running(project: &Project) -> bool {
    let folder =
        project.path("").file_name().unwrap().to_str().unwrap().rsplit(' ').next().unwrap().to_string();
    let commands = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|it| std::fs::read(it.path().join("cmdline")).ok());
    commands
        .map(|it| String::from_utf8_lossy(&it).into_owned())
        .any(|it| it.contains(&folder) && it.contains("plain.exe"))
}

#[test]
#[ignore = "needs Wine and Windows' Rust; .ci/run runs it"]
fn every_verdict_and_no_process_left() {
    let project = project();
    let body = r#"fn down(n: i64) -> i64 { if n == 0 { 0 } else { hint::black_box(&[down(n - 1); 8])[3] } }
        if env::args().len() > 1 { nap() }
        match &line()[..] {
            "ac" => print!("0"),
            "child" => { process::Command::new(env::current_exe().unwrap()).arg("stay").spawn().unwrap(); print!("0") }
            "deep" => print!("{}", down(1_000_000)),
            "mle" => { let _held = hint::black_box(vec![1u8; 400 << 20]); nap() }
            "ole" => { let line = vec![b'a'; 1 << 20]; loop { io::stdout().write_all(&line).unwrap() } }
            "re" => panic!("lost"),
            "tle" => nap(),
            _ => print!("1"),
        }"#;
    project.write("src/bin/x.rs", program(body).replace('\n', "\r\n")).settings(ROOMY);
    for name in ["ac", "child", "deep", "mle", "ole", "re", "wa"] {
        project.sample(name, format!("{name}\r\n"), "0\r\n");
    }
    let outcome = judge(&project, r"test src\bin\x.rs");
    outcome
        .verdicts("x/ac AC, x/child AC, x/deep AC, x/mle MLE, x/ole OLE, x/re RE, x/wa WA")
        .says("src/bin/x.rs:10: \"re\"");
    project.sample("tle", "tle", "0").settings("time_limit_ms = 1000");
    judge(&project, "test x --only tle").verdicts("x/tle TLE");
    assert!(!is_running(&project));

    for signal in ["INT", "KILL"] {
        let job = start(project.settings(ROOMY), "test x --only tle");
        wait_until(|| "the solution".into(), || is_running(&project));
        job.signal(signal);
        job.finish().fails();
        wait_until(|| format!("the solution's end after {signal}"), || !is_running(&project));
    }
    project.write("src/bin/x.rs", program("nonsense"));
    judge(&project, "test x").verdicts("x CE");
}

#[test]
#[ignore = "needs Wine and Windows' Rust; .ci/run runs it"]
fn a_checker_an_interactor_and_a_stress_run() {
    let project = project();
    project.write("src/bin/x.rs", program(r#"println!("{}", number().min(4));"#)).settings(ROOMY);
    project.helper("checker", "let (mut input, mut output, _) = chhapak::checker::files(); let n: u8 = input.read(); output.read_in(\"n\", n..=n);");
    project.sample("1", "3", "any").sample("2", "5", "any");
    judge(&project, "test").verdicts("x/1 AC, x/2 WA").says("the checker rejects it");

    project.shell("rm samples/x/[12].* samples/x/checker.rs").passes();
    project.helper("generator", r#"println!("{}", argument(2));"#).helper("reference", ECHO);
    judge(&project, "stress x --runs 6").fails().says("size 5  WA").says("saved as samples/x/stress1.in");

    project.shell("rm samples/x/stress1.out").passes();
    project.helper(
        "interactor",
        r#"fs::read(argument(3)).unwrap(); println!("2"); process::exit((number() != 2).into());"#,
    );
    judge(&project, "test").verdicts("x/stress1 AC");
}

#[test]
#[ignore = "needs Wine and Windows' Rust; .ci/run runs it"]
fn a_crate_is_pasted_trimmed_and_copied() {
    let project = project();
    project.write("Cargo.toml", project.read("Cargo.toml") + "dependencies.shapes.path = 'my shapes'");
    project
        .write("my shapes/Cargo.toml", "package = { name = 'shapes', version = '0.1.0', edition = '2021' }");
    let library = "pub struct Square(pub u8);\r\nimpl Square {\r\npub fn area(&self) -> u8 { self.0 * self.0 }\r\npub fn corners(&self) -> u8 { 4 }\r\n}\r\n";
    project.write("my shapes/src/lib.rs", library).settings(ROOMY).sample("1", "3", "9 ☃");
    let source = "fn main() { let (mut input, mut output) = crate::stdio::streams(); output.line((shapes::Square(input.read()).area(), '☃')); }";
    project.write("src/bin/x.rs", source);
    judge(&project, "test").verdicts("x/1 AC");
    judge(&project, "copy x").passes().says("on the clipboard").lacks("left whole");
    let copied = project.read("target/submit/x.rs");
    assert!(copied.contains("region: shapes trimmed") && !copied.contains("corners"), "{copied}");
    project.edit("src/bin/x.rs", "self.0 * self.0", "self.0 * self.1");
    judge(&project, "test").fails().says("`chhapak paste x --reset`");
}

#[test]
#[ignore = "needs Wine and Windows' Rust; .ci/run runs it"]
fn a_task_arrives_and_a_save_is_seen() {
    let project = project();
    let listener = start(&project, "listen --port 0");
    listener.wait_for("Ctrl-C stops");
    let text = listener.so_far().stdout;
    let port = text.split("localhost:").nth(1).unwrap().split(' ').next().unwrap();
    let task = r#"{"name":"A","url":"https://codeforces.com/contest/1/problem/A","timeLimit":30000,"tests":[{"input":"2","output":"4"}]}"#;
    let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    let head = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{task}", task.len()).unwrap();
    let _ = stream.read(&mut [0; 100]);
    listener.wait_for("made src/bin/cf1_a.rs");

    let watch = start(&project, "watch");
    watch.wait_for("watching cf1_a");
    project.edit("src/bin/cf1_a.rs", "output.line(n)", "output.line(2 * n)");
    watch.wait_for("1 passed, 0 failed");
    for job in [listener, watch] {
        job.signal("INT");
        job.finish();
    }
}
