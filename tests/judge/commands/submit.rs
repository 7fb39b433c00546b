//! `make submit`, with clients and a browser that only note what they are given.

use crate::harness::{ECHO, Outcome, Project};
use crate::round::{WITH_TOOLS, clipboard, fake_clipboard, tool};

const NOTES_ITS_ARGUMENTS: &str = "#!/bin/sh\nprintf '%s\\n' \"$@\" >>given\necho thanks";

fn with_client(arguments: &str) -> Project {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1").settings("url = 'https://codeforces.com/contest/118/problem/A'");
    project.write("judges.toml", format!("[codeforces]\nsubmit = ['client', {arguments}]"));
    tool(&project, "client", NOTES_ITS_ARGUMENTS);
    fake_clipboard(&project);
    project
}

fn submit(project: &Project, more: &str) -> Outcome {
    project.shell(&format!("{WITH_TOOLS} make submit P=x {more}"))
}

#[test]
fn the_client_gets_the_tested_copy_once() {
    let project = with_client("'{problem}', 'rust{edition}', '{file}'");
    submit(&project, "").passes().says("1 passed").says("thanks");
    let given = project.read("given");
    let [problem, language, file] = Vec::from_iter(given.lines())[..] else { panic!("{given}") };
    assert_eq!([problem, language], ["x", "rust2024"]);
    assert_eq!(project.read(file), clipboard(&project));
    submit(&project, "").fails().says("was sent before");
    assert_eq!(project.read("given"), given);
    submit(&project, "FORCE=1").passes();
    project.edit("src/bin/x.rs", "600", "601");
    submit(&project, "").passes();
    assert_eq!(project.read("given"), given.repeat(3));
}

#[test]
fn a_file_that_fails_is_sent_only_by_force() {
    let project = with_client("'{file}'");
    submit(project.sample("2", "1", "2"), "").fails().says("FAILS its samples").says("not sent");
    assert!(!project.path("given").exists());
    submit(&project, "FORCE=1").passes().says("thanks");
}

#[test]
fn a_url_is_one_argument_and_a_web_page() {
    let project = with_client("'{url}'");
    for url in ["file:///etc/passwd", "--help", "javascript:alert(1)"] {
        submit(project.settings(&format!("url = '{url}'")), "").fails().says("http");
    }
    assert!(!project.path("given").exists());
    let url = "https://example.org/$(touch%20ran);x?a=1&b=$HOME";
    submit(project.settings(&format!("url = '{url}'")), "").passes();
    assert_eq!(project.read("given"), format!("{url}\n"));
}

#[test]
fn a_missing_or_failing_client_leaves_the_file_on_the_clipboard() {
    let project = with_client("'{file}'");
    tool(&project, "client", "#!/bin/sh\nexit 3");
    submit(&project, "").fails().says("client ended with exit code 3");
    // Kattis's client fails after it has sent a wrong solution.
    submit(&project, "").fails().says("was sent before");
    submit(project.edit("judges.toml", "'client'", "'absent'"), "FORCE=1")
        .fails()
        .says("cannot find \"absent\"");
    assert_eq!(clipboard(&project), project.read("target/submit/x.rs"));
    submit(project.edit("judges.toml", "{file}", "{path}"), "").fails().says("found {path}");
    submit(project.write("judges.toml", "codeforces.submit = 'a b'"), "").fails().says("judges.toml");
}

#[test]
fn with_no_client_the_page_is_opened() {
    let project = with_client("");
    tool(project.write("judges.toml", ""), "xdg-open", NOTES_ITS_ARGUMENTS);
    submit(&project, "").passes().says("paste the file there");
    crate::harness::wait_until(|| "the browser".into(), || project.path("given").exists());
    assert!(clipboard(&project).contains("io::copy"));
    submit(project.settings(""), "").fails().says("no `url` to submit to");
}

#[test]
fn what_a_client_starts_is_left_running() {
    let project = with_client("'{file}'");
    let browser = "(until [ -e closed ]; do sleep 0.05; done; touch stayed) 9>&- >/dev/null 2>&1 &";
    tool(&project, "client", &format!("#!/bin/sh\n{browser}"));
    submit(&project, "").passes();
    project.write("closed", "");
    crate::harness::wait_until(|| "the browser".into(), || project.path("stayed").exists());
}

#[test]
fn a_line_with_no_edition_sends_the_newest() {
    let project = with_client("'{file}'");
    submit(project.edit("Cargo.toml", "2024", "2021"), "").passes().says("select Rust 2024");
    project.edit("src/bin/x.rs", "io::copy", "let gen = 1; io::copy");
    submit(&project, "").fails().says("not sent, since it builds only as Rust 2021");
    assert_eq!(project.read("given").lines().count(), 1);
    submit(project.edit("judges.toml", "'{file}'", "'{edition}'"), "").passes();
    assert!(project.read("given").ends_with("\n2021\n"));
}

#[test]
fn an_unknown_site_gets_the_label_as_the_problems_name() {
    let address = chhapak_judge::import::address::Address::parse("https://judge.example/team/problems");
    assert_eq!(address.judges_name("two_stones", "A: Two Stones"), "A");
    assert_eq!(address.judges_name("two_stones", "Two Stones"), "two_stones");
}
