//! Each solution, built by plain `rustc -O`, against its reference on input of the full size.

use crate::{PROBLEMS, answers, assert_same_lines};
use std::fs;
use std::process::Command;
use std::sync::Once;

const JUDGE: &str = "target/judge/chhapak";

fn helper(problem: &str, role: &str, arguments: &str) -> Command {
    // Two builds of the judge at once would replace it under each other.
    static BUILT: Once = Once::new();
    BUILT.call_once(|| assert!(Command::new("make").arg(JUDGE).status().unwrap().success()));
    let mut judge = Command::new(JUDGE);
    judge.args(["run", problem, "--helper", role, "--args", arguments]);
    judge
}

fn compare(problem: &str, argument_lines: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let (mut rustc, program) = (Command::new("rustc"), folder.path().join("solution"));
    rustc.args(["--edition=2021", "-O", &format!("src/bin/{problem}.rs"), "-o"]).arg(&program);
    answers(rustc, "");
    for arguments in argument_lines {
        let input = answers(helper(problem, "generator", arguments), "");
        let expected = answers(helper(problem, "reference", ""), &input);
        assert!(!expected.is_empty());
        assert_same_lines(&answers(Command::new(&program), &input), &expected);
    }
}

#[test]
fn game_of_chance() {
    compare("game_of_chance", &["2 500000 uniform", "3 600000 mixed"]);
}

#[test]
fn machhli_chhapak() {
    compare(
        "machhli_chhapak",
        &["2 500000 uniform 3", "3 600000 mixed", "4 200 uniform 10000", "5 2 uniform 1000000"],
    );
}

#[test]
fn many_aplusb() {
    compare("many_aplusb", &["2 1000000 uniform", "3 1000000 mixed"]);
}

#[test]
fn weird_game() {
    compare("weird_game", &["2 500000 uniform", "3 600000 mixed"]);
}

#[test]
fn the_references_pass_the_samples() {
    for problem in PROBLEMS {
        let files = fs::read_dir(format!("samples/{problem}")).unwrap().map(|entry| entry.unwrap().path());
        let inputs =
            Vec::from_iter(files.filter(|path| path.extension().is_some_and(|ending| ending == "in")));
        assert!(!inputs.is_empty());
        for input in inputs {
            let found = answers(helper(problem, "reference", ""), fs::read(&input).unwrap());
            assert_same_lines(&found, &fs::read_to_string(input.with_extension("out")).unwrap());
        }
    }
}

#[test]
fn a_generator_repeats_itself_for_the_same_seed_alone() {
    for problem in PROBLEMS {
        let [first, again, other] =
            ["1 20", "1 20", "2 20"].map(|line| answers(helper(problem, "generator", line), ""));
        assert!(first == again && first != other, "{problem}");
    }
}
