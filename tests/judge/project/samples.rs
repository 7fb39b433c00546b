//! Finding problems, samples and settings, however they were saved.

use crate::harness::{ECHO, Project, program};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn samples_run_in_natural_order_and_other_files_are_ignored() {
    let project = Project::solving(ECHO);
    project.sample("10", "a", "a").sample("1", "b", "b");
    for file in ["2.in", "2.ans", "README.md", "1.out.bak", ".#3.in", "4.in~", "old/5.in"] {
        project.write(&format!("samples/x/{file}"), "c");
    }
    project.make("test").verdicts("x/1 AC, x/2 AC, x/10 AC");
}

#[test]
fn half_a_sample_is_a_failure_that_says_so() {
    let project = Project::solving(r#"println!("{}", 2 * number());"#);
    project.write("samples/x/3.in", "21").write("samples/x/4.out", "1");
    let outcome = project.make("test").verdicts("x/3 FAIL, x/4 FAIL");
    outcome.says("the .out file is missing").says("output    42").says("4.in is missing");
}

#[test]
fn half_a_problem_is_a_failure_that_stops_no_other() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1").write("src/bin/a.rs", program("")).write("samples/b/1.in", "");
    project
        .make("test")
        .verdicts("a FAIL, b FAIL, x/1 AC")
        .says("no samples")
        .says("src/bin/b.rs is missing");
    project.make("test P=x").verdicts("x/1 AC");
}

#[test]
fn an_unknown_name_lists_the_nearest() {
    let project = Project::new();
    project.make("test").fails().says("found no problems");
    for name in ["alpha", "beta", "gamma", "weird_game", "zeta"] {
        project.write(&format!("src/bin/{name}.rs"), "");
    }
    project
        .make("test P=wierd_game")
        .fails()
        .says(r#"no problem is named "wierd_game"; the nearest are weird_game, "#);
}

#[test]
fn the_solution_gets_clean_input_however_the_sample_was_saved() {
    let project = Project::solving(r#"print!("{:?}", io::read_to_string(io::stdin()).unwrap());"#);
    let answer = r#"" é\n2\n""#;
    project.sample("1", "\u{feff} é\r\n2\r\n", answer).sample("2", " é\n2", answer);
    project.sample("3", utf16(" é\r\n2\r\n"), utf16(answer));
    project.settings("judge = 'qoj'").make("test").verdicts("x/1 AC, x/2 AC, x/3 AC");
}

#[test]
fn settings_work_however_they_were_saved() {
    let project = Project::solving(ECHO);
    project.sample("1", "yes", "YES");
    let text = "# mine\r\n\r\n  ignore_case = true  ";
    for saved in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16(text)] {
        project.write("samples/x/problem.toml", saved).make("test").verdicts("x/1 AC");
    }
}

#[test]
fn a_bad_setting_is_named_with_its_file() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1");
    for (settings, named) in [
        ("tolerance = 1e6", "tolerance"),
        ("tolerance = nan", "tolerance"),
        ("name = 'x'\ntolerence = 1e-6", "line 2, `tolerence = 1e-6`"),
        ("time_limit_ms = '2s'", "time_limit_ms"),
        ("memory_limit_mb = 0", "memory_limit_mb"),
        ("judge = 'topcoder'", "judge among atcoder, codechef, codeforces"),
        ("output_file = '../mine.txt'", "output_file"),
    ] {
        project
            .settings(settings)
            .make("test")
            .verdicts("x FAIL")
            .says("samples/x/problem.toml: ")
            .says(named);
    }
}
