//! `make stress` and `make bench`.

use crate::harness::{ECHO, Project, program, sweep};

/// `x` should copy its input, which is the generator's size and seed.
fn solving(body: &str) -> Project {
    let project = Project::solving(body);
    project.helper("generator", r#"println!("{}\n{}", argument(2), argument(1));"#).helper("reference", ECHO);
    project
}

#[test]
fn agreement_ends_by_itself_and_saves_nothing() {
    let project = solving(ECHO);
    project.make("stress P=x RUNS=30").passes().says("30 runs agreed, at sizes 1 to 30");
    assert_eq!(project.list("samples/x"), "generator.rs reference.rs");
    project.make("stress P=x RUNS=0").fails().says("--runs");
}

#[test]
fn the_smallest_failure_is_shown_and_saved_beside_the_others() {
    // Wrong at size 20 and up, and from size 7 for the seeds that only the second search reaches.
    let project = solving(
        r#"let (size, seed) = (number(), number());
           println!("{}\n{seed}", if size >= 20 || size >= 7 && seed > 150 { 0 } else { size });"#,
    );
    project.sample("stress1", "mine", "mine").write("samples/x/stress2.ans", "mine");
    project
        .make("stress P=x RUNS=50 SEED=100")
        .fails()
        .says(", size 7  WA")
        .says("saved as samples/x/stress3.in");
    assert!(project.read("samples/x/stress3.in").starts_with("7\n"));
    assert_eq!(project.read("samples/x/stress3.in"), project.read("samples/x/stress3.out"));
    assert_eq!(project.read("samples/x/stress1.in"), "mine");
}

#[test]
fn overflow_checks_are_on() {
    let project =
        solving(r#"let size = number(); hint::black_box(size as u8 + 253); println!("{size} {}", line());"#);
    project.make("stress P=x RUNS=9").fails().says("seed 3, size 3  RE").says("overflow");
}

#[test]
fn the_checker_judges() {
    let project = solving(r#"println!("anything");"#);
    project.helper("checker", "").make("stress P=x RUNS=5").passes();
    project
        .helper("checker", "process::exit(3);")
        .make("stress P=x")
        .fails()
        .says("the checker failed")
        .lacks("saved");
}

#[test]
fn a_failing_helper_is_blamed() {
    for (role, body) in
        [("generator", r#"panic!("tired");"#), ("reference", "process::abort();"), ("reference", "nap();")]
    {
        let project = solving(ECHO);
        let outcome = project.settings("time_limit_ms = 100").helper(role, body).make("stress P=x").fails();
        outcome.says(&format!("seed 1, size 1: the {role} failed")).lacks("saved");
    }
    Project::solving(ECHO).make("stress P=x").fails().says("samples/x has no generator.rs");
}

#[test]
fn bench_times_only_programs_that_agree() {
    let project = solving(ECHO);
    project.make("bench P=x").passes().says("x 1 200000: outputs agree");
    let outcome =
        project.settings("bench = ['1 5']").make("bench P=x PEER=cat").passes().says("x 1 5: outputs agree");
    let roles = outcome
        .stdout
        .lines()
        .filter(|line| line.contains(" MB "))
        .flat_map(|line| line.split_whitespace().next());
    assert_eq!(Vec::from_iter(roles), ["solution", "floor", "reference", "peer"]);
    project.make("bench P=x PEER=true").fails().says("the peer differs").lacks("floor");
    project.write("src/bin/x.rs", program("")).make("bench P=x").fails().says("the solution differs");
}

#[test]
fn a_slow_reference_leaves_the_later_rounds_to_the_others() {
    let project = solving("");
    let log = project.path("log");
    let reference = format!(
        "thread::sleep(time::Duration::from_millis(600));
         fs::write({log:?}, fs::read_to_string({log:?}).unwrap() + \"run\\n\").unwrap();"
    );
    project.write("log", "").helper("reference", &reference).make("bench").passes();
    // One run checks the output, and five use up its 3 s.
    assert_eq!(project.read("log").lines().count(), 6);
}

#[test]
fn an_untouched_template_is_no_helper() {
    let project = Project::new();
    project.make("new P=x").passes();
    project.make("stress").fails().says("samples/x/generator.rs is still the template");
    project.write("samples/x/generator.cpp", "").helper("generator", r#"println!("{}", argument(2));"#);
    project.make("stress").fails().says("more than one generator");
    std::fs::remove_file(project.path("samples/x/generator.cpp")).unwrap();
    project
        .make("stress RUNS=5")
        .passes()
        .says("has no reference yet")
        .says("5 runs ended well, at sizes 1 to 200000");
}

#[test]
fn with_no_reference_stress_and_bench_hold_the_solution_to_its_limits() {
    for (body, verdict) in sweep([
        ("assert!(n < 9)", "RE"),
        ("if n > 50_000 { nap() }", "TLE"),
        ("hint::black_box(vec![1u8; n << 9])", "MLE"),
    ]) {
        let project = Project::solving(&format!("let n = number() as usize; {body};"));
        project
            .helper("generator", r#"println!("{}", argument(2));"#)
            .settings("time_limit_ms = 1000\nmemory_limit_mb = 64");
        project
            .make("stress RUNS=10")
            .fails()
            .says(&format!("  {verdict} "))
            .says("saved as samples/x/stress1.in");
        project.make("bench").fails().says(verdict);
    }
}

#[test]
fn a_reference_too_slow_for_the_input_is_left_out() {
    let project = solving(ECHO);
    let outcome = project
        .helper("reference", "nap();")
        .make("bench")
        .passes()
        .says("the reference is too slow for this input");
    outcome.says("output not checked").says("% of the time limit").lacks("  reference ");
}

#[test]
fn a_reference_that_fails_a_sample_is_not_trusted() {
    let project = solving(ECHO);
    project.sample("1", "1", "2");
    for command in ["stress", "bench", "guess"] {
        project
            .make(command)
            .fails()
            .says("the reference fails the sample 1, so it cannot be trusted: WA")
            .lacks("saved as");
    }
}

#[test]
fn a_helper_runs_in_place_of_the_solution() {
    let project = solving("nonsense");
    assert_eq!(
        project.start(&["make", "run", "HELPER=generator", "ARGS=$(x) 5"]).finish().passes().stdout,
        "5\n$(x)\n"
    );
    assert_eq!(project.shell("echo 7 | make run HELPER=reference").passes().stdout, "7\n");
    project.make("run HELPER=../x").fails().says("reference, generator");
}

#[test]
fn a_peer_in_any_language_is_held_to_the_reference_or_else_our_solution() {
    let rust = program(r#"println!("{}\n{}", number().min(6), line());"#);
    let cpp = "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << std::min(a, 6) << '\\n' << b; }";
    for (tool, file, source) in [
        ("rustc", "other.rs", &rust[..]),
        ("c++", "other.cpp", cpp),
        ("python3", "other.py", "print(min(int(input()), 6));print(input())"),
    ] {
        if crate::harness::has(tool) {
            let project = solving(if tool == "rustc" { ECHO } else { "nonsense" });
            (tool == "rustc").then(|| std::fs::remove_file(project.path("samples/x/reference.rs")).unwrap());
            project
                .write(file, source)
                .make(&format!("stress RUNS=9 PEER={file}"))
                .fails()
                .says(&format!("{file}, seed 7, size 7  WA"));
            assert_eq!(project.read("samples/x/stress1.out"), "7\n7\n");
        }
    }
    solving("").make("stress RUNS=3 PEER=cat").passes().says("3 runs agreed");
    solving("").make("stress PEER=nobody.cpp").fails().says("the peer nobody.cpp is no file");
}

#[test]
fn large_inputs_follow_with_a_reference_quick_or_slow() {
    let overflowing =
        r#"let size = number(); hint::black_box(size as i32 * 500_000); println!("{size}\n{}", line());"#;
    solving(overflowing).make("stress P=x RUNS=5").fails().says("  RE ").says("overflow");
    solving(r#"println!("{}\n{}", number() % 5000, line());"#)
        .make("stress P=x RUNS=5")
        .fails()
        .says("  WA ");

    let project = solving(overflowing);
    let slow = r#"let size = number(); if size > 500 { nap() } println!("{size}\n{}", line());"#;
    project
        .settings("time_limit_ms = 500")
        .helper("reference", slow)
        .make("stress P=x RUNS=5")
        .fails()
        .says("  RE ");
    project
        .write("src/bin/x.rs", program(ECHO))
        .make("test")
        .verdicts("x/stress1 AC")
        .says("nothing was compared");
    project.make("stress P=x RUNS=5").passes().says("from size 1000, the reference gave no answer in time");
}

#[test]
fn values_shrink_to_the_least_input_that_fails() {
    let values = "let values = Vec::from_iter((0..number()).map(|_| number()));";
    let project = Project::solving(&format!(
        r#"{values} print!("{{}}", values.len() >= 3 && values.iter().any(|&it| it >= 1000));"#
    ));
    project.helper("reference", r#"print!("false");"#).helper(
        "generator",
        r#"let (mut random, size, _) = chhapak::random::Random::from_arguments();
           let count = random.range(1..=size + 5); println!("{count}");
           for _ in 0..count { println!("{}", random.range(1..=1_000_000_000)) }"#,
    );
    project.make("stress P=x").fails().says("x, shrunk");
    assert_eq!(project.read("samples/x/stress1.in"), "3\n1\n1\n1000\n");
}
