//! `make contest`, and `make watch` with no problem named.

use crate::harness::{Project, has, wait_until};
use std::io::{Read, Write};
use std::net::TcpStream;

fn send_task(port: &str, letter: char) {
    let url = format!("https://codeforces.com/contest/1/problem/{letter}");
    let task = serde_json::json!({ "name": "Task", "url": url, "tests": [{ "input": "2", "output": "4" }] })
        .to_string();
    let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    let head = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{task}", task.len()).unwrap();
    stream.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_round_in_one_terminal() {
    if !has("script") {
        return;
    }
    let project = Project::new();
    project.write("src/mine.rs", "pub const FACTOR: usize = 3;").shell("mkfifo keys").passes();
    let job = project.start(&["sh", "-c", "exec script -qefc 'make contest PORT=0' /dev/null 0<>keys"]);
    let mut keys = std::fs::File::options().write(true).open(project.path("keys")).unwrap();
    job.wait_for("waiting for a save");
    let text = job.so_far().stdout;
    let port = text.split("localhost:").nth(1).unwrap().split(' ').next().unwrap();
    ['A', 'B'].into_iter().for_each(|letter| send_task(port, letter));
    job.wait_for("made src/bin/cf1_b.rs");

    project.edit("src/bin/cf1_a.rs", "output.line(n)", "output.line(n + 5)");
    job.wait_for(r#"found "7""#);
    project.edit("src/bin/cf1_b.rs", "output.line(n)", "output.line(n * crate::mine::FACTOR)");
    job.wait_for(r#"found "6""#);
    job.wait_for("watching cf1_b");
    project.edit("src/mine.rs", "3", "2");
    job.wait_for("1 passed, 0 failed");

    keys.write_all(b"\n").unwrap();
    job.wait_for("target/submit/cf1_b.rs");
    assert!(project.read("target/submit/cf1_b.rs").contains("FACTOR: usize = 2"));
    project.edit("src/bin/cf1_a.rs", "n + 5", "n + 6");
    job.wait_for(r#"found "8""#);
    keys.write_all(b"\x03").unwrap();
    job.finish().lacks(r#"found "2""#);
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
