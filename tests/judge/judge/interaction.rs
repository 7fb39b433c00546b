//! Solutions wired to an interactor.

use crate::harness::{Project, program};

/// Says the input's number, accepts its double, and leaves that in its output file.
const DOUBLER: &str = r#"
    let n: i64 = fs::read_to_string(argument(1)).unwrap().trim().parse().unwrap();
    println!("{n}");
    let reply = io::stdin().lines().next().map(Result::unwrap).unwrap_or_default();
    fs::write(argument(2), &reply).unwrap();
    if reply != (2 * n).to_string() { eprintln!("not the double"); process::exit(1); }"#;

fn solving(body: &str) -> Project {
    let project = Project::solving(body);
    project.settings("interactive = true\ntime_limit_ms = 500").helper("interactor", DOUBLER);
    project.write("samples/x/1.in", "21");
    project
}

#[test]
fn the_interactor_gives_the_verdict() {
    let project = solving(r#"println!("{}", number() + 21);"#);
    let outcome = project.write("samples/x/2.in", "5").make("test").verdicts("x/1 AC, x/2 WA");
    outcome.says("not the double").says("interactor: 5").says("solution:   26");
}

#[test]
fn a_checker_then_judges_the_interactors_file() {
    let project = solving(r#"println!("{}", 2 * number());"#);
    project.helper("checker", r#"process::exit((fs::read_to_string(argument(2)).unwrap() != "42") as i32);"#);
    project
        .write("samples/x/2.in", "5")
        .make("test")
        .verdicts("x/1 AC, x/2 WA")
        .says("the checker rejects it");
}

#[test]
fn a_solution_that_does_not_flush_is_tle_with_a_hint_and_the_dialogue() {
    let project = solving(r#"print!("{}", 2 * number()); line();"#);
    project.make("test").verdicts("x/1 TLE").says("did it flush").says("interactor: 21");
}

#[test]
fn a_solution_that_leaves_early_or_stays_gets_a_verdict() {
    let project = solving("");
    project.make("test").verdicts("x/1 WA");
    for (body, verdict) in [
        (r#"number(); panic!("lost");"#, "x/1 RE"),
        (r#"println!("0"); loop { line(); }"#, "x/1 WA"),
        (r#"println!("42"); nap();"#, "x/1 TLE"),
    ] {
        project.write("src/bin/x.rs", program(body)).make("test").verdicts(verdict);
    }
}

#[test]
fn an_interactors_own_failure_is_reported_as_that() {
    let project = solving(r#"println!("{}", 2 * number());"#);
    for body in ["process::abort();", "process::exit(3);", "nap();"] {
        project.helper("interactor", body).make("test").verdicts("x/1 FAIL").says("the interactor failed");
    }
    std::fs::remove_file(project.path("samples/x/interactor.rs")).unwrap();
    project.make("test").verdicts("x FAIL").says("has no interactor.rs");
}

#[test]
fn the_snippets_converse_with_no_flush() {
    let project = solving(
        "let mut output = crate::writer::Writer::stdout();
         output.line(2 * crate::reader::Reader::stdin().read::<i64>());
         assert!(crate::input::is_stdin_empty());",
    );
    project.make("paste").passes();
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn an_interactor_gets_the_answer_as_its_third_argument() {
    let project = solving("");
    project.helper("interactor", r#"process::exit(fs::read_to_string(argument(3)).unwrap().len() as i32);"#);
    project.sample("2", "", "a").make("test").verdicts("x/1 AC, x/2 WA");
}

#[test]
fn asking_for_ever_is_the_solutions_fault_even_with_a_slow_interactor() {
    let project = Project::solving(r#"loop { println!("1") }"#);
    let replies =
        r#"for _ in io::stdin().lines() { thread::sleep(time::Duration::from_millis(2)); println!("no") }"#;
    project.helper("interactor", replies).settings("time_limit_ms = 500").sample("1", "", "");
    project.make("test").verdicts("x/1 TLE");
}

#[test]
fn a_flood_gets_no_hint_on_flushing() {
    let project = solving(r#"loop { println!("{}", "1".repeat(99)) }"#);
    project.helper("interactor", "thread::sleep(time::Duration::from_millis(1500))");
    project.make("test").verdicts("x/1 TLE").lacks("flush");
}

#[test]
fn waiting_for_an_interactor_that_has_no_processor_does_not_count() {
    let project = solving(r#"println!("{}", 2 * number());"#);
    let working =
        "while fs::read_to_string(\"/proc/self/stat\").unwrap().split(' ').nth(13).unwrap().len() < 2 {}";
    project.helper("interactor", &format!("{working}{DOUBLER}")).settings("time_limit_ms = 300");
    project.make("test").verdicts("x/1 AC");
    if crate::harness::has("taskset") {
        crate::judge::verdicts::on_a_busy_machine(&project, "test").verdicts("x/1 AC");
    }
}
