//! `make score`, and `make test` on a scored problem.

use crate::harness::{ECHO, Outcome, Project, program};
use crate::project::packages::{case, kattis};

/// The score is the output, which may not be negative.
const VIS: &str = r#"let output: i128 = fs::read_to_string(argument(2)).unwrap().trim().parse().unwrap();
    if output < 0 { println!("Out of range: {output}") }
    println!("Score = {}", output.max(0));
    fs::write("vis.html", format!("<p>{output}</p>")).unwrap();"#;
/// The input of a seed is ten times the next.
const GEN: &str = r#"fs::create_dir("in").unwrap();
    for (index, seed) in fs::read_to_string(argument(1)).unwrap().lines().enumerate() {
        fs::write(format!("in/{index:04}.txt"), format!("{}\n", 10 * (seed.parse::<u64>().unwrap() + 1))).unwrap();
    }"#;

pub fn answering(expression: &str) -> String {
    program(&format!(r#"let n = number(); println!("{{}}", {expression});"#))
}

/// Its inputs are 10, 20, 30 and 40.
pub fn contest(objective: &str) -> Project {
    let project = Project::solving(ECHO);
    project.write("samples/x/tools/Cargo.toml", "package = { name = 'tools', edition = '2021' }");
    project.write("samples/x/tools/src/bin/vis.rs", program(VIS));
    project.write("samples/x/tools/src/bin/gen.rs", program(GEN));
    (0..4).for_each(|seed| {
        _ = project.write(&format!("samples/x/tools/in/000{seed}.txt"), format!("{}0\r\n", seed + 1))
    });
    if !objective.is_empty() {
        project.settings(&format!("objective = '{objective}'"));
    }
    project
}

/// The text of the file whose name follows these words.
fn source_after(project: &Project, outcome: &Outcome, words: &str) -> String {
    project.read(outcome.stdout.split(words).nth(1).expect(words).lines().next().unwrap())
}

#[test]
fn scores_are_held_against_the_best_so_far() {
    let project = contest("max");
    project.write("Cargo.toml", project.read("Cargo.toml") + "\nworkspace = {}");
    let first = project.make("score").passes().says("score 30, 100.00% of the best");
    assert_eq!(source_after(&project, &first, "its source is "), program(ECHO));
    first.says("total 100 on 4 cases; the mean is 100.00%").says("worst is 0000").says("slowest is 000");
    assert_eq!(project.list("samples/x/tools"), "Cargo.toml in src");

    // The shares are 2, 1, 2/3 and 1/2.
    let flat = project.write("src/bin/x.rs", answering("20")).make("score").passes().lacks("building");
    let flat =
        flat.says("score 20, 200.00%").says("total 80 on 4 cases; the mean is 104.17%").says("still 100");
    assert_eq!(source_after(&project, &flat, "still 100, by "), program(ECHO));
    let flat = flat.says("against the last, run 1: cannot tell; 1 won, 2 lost, 1 tied; ratio 0.9036");
    flat.says("worst is 0003: target/score/x/0003.txt, drawn in target/score/x/0003.html");
    assert_eq!(
        project.read("target/score/x/0003.txt") + &project.read("target/score/x/0003.html"),
        "20\n<p>20</p>"
    );

    project
        .write("src/bin/x.rs", answering("n + 1"))
        .make("score")
        .passes()
        .says("score 11, 55.00%")
        .says("after 100")
        .says("against the last, run 2: ")
        .says("against the best, run 1: better; 4 won");
}

#[test]
fn a_failed_case_is_never_the_best() {
    let project = contest("min");
    project.make("score").passes();
    project.write("src/bin/x.rs", answering("match n { 10 => 5, 20 => -1, 30 => panic!(), _ => 80 }"));
    let outcome = project.make("score").fails().says("score 5, 200.00%").says("score 80, 50.00%");
    let outcome = outcome.says("Out of range: -1").says("x/0002  RE").says("worst is 0001");
    assert_eq!(source_after(&project, &outcome, "still 100, by "), program(ECHO));
    outcome.says("total 85 on 4 cases, of which 2 failed; the mean is 62.50%");
    project.write("src/bin/x.rs", program(ECHO));
    project
        .make("score")
        .passes()
        .says("score 10, 50.00%")
        .says("score 20, 100.00%")
        .says("score 30, 100.00%");
}

#[test]
fn with_no_objective_nothing_is_called_best() {
    let project = contest("");
    project.write("src/bin/x.rs", answering("n + (1 << 60)"));
    let outcome = project.make("score").passes().says(&format!("total {} on 4 cases\n", (4u64 << 60) + 100));
    outcome.says("put `objective = ").lacks("%");
    assert_eq!(project.list("samples/x/best"), "runs sources");
}

#[test]
fn seeds_come_from_the_generator_and_share_their_best() {
    let project = contest("max");
    project.make("score").passes();
    project.write("src/bin/x.rs", answering("n / 2"));
    project
        .make("score RUNS=6")
        .passes()
        .says("score 20, 50.00%")
        .says("score 30, 100.00%")
        .says("total 105 on 6");
    project.shell("rm -r samples/x/tools/in").passes();
    project.make("score").passes().says(&format!("total {} on 100 cases", 5 * 5050));
}

#[test]
fn a_test_runs_a_few_cases() {
    let project = contest("");
    let outcome = project.make("test").passes().says("score 30\n").says("3 passed");
    outcome.says("`make score P=x` runs all 4 cases").lacks("0003");
    project.make("test ONLY=0003").passes().says("score 40").says("drawn in target/test/x/0003.html");
    assert_eq!(project.read("target/test/x/0003.html"), "<p>40</p>");
    project.write("src/bin/x.rs", answering("-n")).make("test").fails().says("0 passed, 3 failed");
}

#[test]
fn an_interrupt_keeps_what_is_done() {
    let project = contest("max");
    project.make("score").passes();
    project.write("src/bin/x.rs", answering("{ if n > 10 { nap() } 1000 }"));
    let job = project.settings("objective = 'max'\ntime_limit_ms = 500000").start_make("score");
    job.wait_for("score 1000");
    job.signal("INT");
    job.finish().fails().says("stopped after 1 of 4 cases").says("total 1000 on 1 case;");
    assert_eq!(project.list("samples/x/best/runs"), "1.txt");
    project
        .write("src/bin/x.rs", program(ECHO))
        .make("score")
        .passes()
        .says("score 10, 1.00%")
        .says("still 100");
}

#[test]
fn a_damaged_record_is_refused_and_left_alone() {
    let project = contest("max");
    let damaged = "case 00 5\n<<<<<<< HEAD\n";
    project
        .write("samples/x/best/scores.txt", damaged)
        .make("score")
        .fails()
        .says("best/scores.txt: line 2: ");
    assert_eq!(project.read("samples/x/best/scores.txt"), damaged);
}

#[test]
fn testlibs_points_are_a_score() {
    let project = Project::solving(ECHO);
    let points = r#"eprintln!("points {} well done", fs::read_to_string(argument(2)).unwrap().trim()); process::exit(7)"#;
    project.helper("checker", points).sample("1", "0.1", "").sample("2", "0.2", "");
    project.make("test").verdicts("x/1 AC, x/2 AC").says("score 0.2\n");
    project.make("score").passes().says("total 0.3 on 2 cases");
    project
        .helper("generator", r#"println!("{}", argument(1))"#)
        .make("score RUNS=5")
        .passes()
        .says("total 15 on 5");
    project
        .sample("3", "0", "")
        .sample("4", "-5", "")
        .make("test")
        .verdicts("x/1 AC, x/2 AC, x/3 WA, x/4 WA");
}

#[test]
fn a_validators_score_file_is_a_score() {
    let project = kattis(ECHO, "type: scoring\nvalidation: custom score\ngrading: {objective: min}");
    let body = r#"fs::write(argument(3) + "score.txt", line()).unwrap(); process::exit(42)"#;
    project.write("samples/x/output_validators/main.rs", program(body));
    case(&project, "secret/1", "8", "");
    project.make("score").passes().says("total 8 on 1 case");
    project.write("src/bin/x.rs", answering("n / 4")).make("score").passes().says("score 2, 400.00%");
}

#[test]
fn a_problem_with_no_scores_is_refused() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1").make("score").fails().says("samples/x has nothing that gives a score");
    project.helper("checker", "").make("score").fails().says("no case of x got a score");
}
