//! Runs the worked examples in the manual, and compares what they print.

use crate::harness::{Project, has};

/// Times and sizes vary. So do the padding before them, how far a rule could be tried, a source's hash, and
/// whether a run was short of processor time.
fn without_measures(text: &str) -> Vec<&str> {
    let lines =
        text.lines().map(|line| if line.contains("outside the table, up to") { "tried" } else { line });
    let lines =
        lines.map(|line| line.split(" (it was short").next().unwrap().split(" (short of").next().unwrap());
    let words = lines.flat_map(str::split_whitespace).filter(|word| !word.starts_with("sources/"));
    let words = Vec::from_iter(words.chain([""]));
    words.windows(2).filter(|pair| !["ms", "MB"].contains(&pair[1])).map(|pair| pair[0]).collect()
}

/// A fence after a line that ends in "`path`:" is that file, and a `console` fence is a command and its output.
fn follow(page: &str, heading: &str) {
    let (page, project, mut commands) =
        (crate::harness::shipped(&format!("docs/{page}.md")), Project::new(), 0);
    let section = page.split("\n### ").find(|section| section.starts_with(heading)).unwrap();
    let section = section.split("\n## ").next().unwrap();
    for pair in Vec::from_iter(section.split("```")).chunks_exact(2) {
        let (language, content) = pair[1].split_once('\n').unwrap();
        if language == "console" {
            for step in content.split("$ ").skip(1) {
                let (command, expected) = step.split_once('\n').unwrap();
                assert_eq!(without_measures(&project.shell(command).stdout), without_measures(expected));
                commands += 1;
            }
        } else {
            project
                .write(pair[0].trim_end().strip_suffix("`:").unwrap().rsplit('`').next().unwrap(), content);
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_checker() {
    if has("python3") {
        follow("helpers", "A checker in Python");
    }
}

#[test]
fn the_checker_in_rust() {
    follow("helpers", "A checker in Rust");
}

#[test]
fn the_interactor() {
    follow("helpers", "An interactor");
}

#[test]
fn the_run_twice_problem() {
    follow("packages", "A run-twice problem");
}

#[test]
fn the_scored_runs() {
    follow("heuristics", "Two versions and a sweep");
}

#[test]
fn the_stress_run() {
    follow("stress", "A stress run");
}

#[test]
fn the_library() {
    follow("blocks", "A library in a folder");
}

#[test]
fn the_guess() {
    follow("guessing", "A game");
}

#[test]
fn the_guess_of_a_ratio() {
    follow("guessing", "Game Of Chance");
}

#[test]
fn each_shape_of_input() {
    let page = crate::harness::shipped("docs/snippets.md");
    let answers = ["-2 7 10", "##.\n.#.", "1\n0 2\n1", "YES\nNO", "3.50"];
    let sections = Vec::from_iter(page.split("\n### ").skip(1));
    assert_eq!(sections.len(), answers.len());
    let project = Project::new();
    let mut arms = String::new();
    for (number, (section, answer)) in sections.iter().zip(answers).enumerate() {
        let (before, code) = section.split_once("```rust").unwrap();
        project.sample(
            &number.to_string(),
            format!("{number}{}", &before[before.find('\n').unwrap()..]),
            answer,
        );
        arms += &format!("{number} => {{ {} }}", code.split("```").next().unwrap());
    }
    let start = "use crate::stdio::{Fixed, streams}; let (mut input, mut output) = streams();";
    project.write(
        "src/bin/x.rs",
        format!("fn main() {{ {start} match input.read::<u8>() {{ {arms} _ => {{}} }} }}"),
    );
    project.make("test").passes().says("5 passed");
}

#[test]
fn wythoffs_game() {
    follow("guessing", "Wythoff's game");
}
