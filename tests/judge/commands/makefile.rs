//! Make's variables, `make run`, and the program used without make.

use crate::harness::{ECHO, Project, program, shipped};

#[test]
fn make_and_the_program_list_the_same_commands() {
    let project = Project::new();
    let (of_make, of_program) =
        (project.make("").passes(), project.shell("target/judge/chhapak --help").passes());
    for command in
        "contest test watch run copy submit listen new archive stress bench guess paste trim snippet check portable"
            .split(' ')
    {
        assert!(of_make.stdout.contains(&format!("make {command} ")), "{command}");
        assert!(of_program.stdout.contains(&format!("\n  {command} ")), "{command}");
    }
    assert!(of_make.stdout.lines().count() <= 22 && of_make.stdout.lines().all(|line| line.len() <= 100));
}

#[test]
fn a_variable_that_the_command_does_not_use_earns_a_warning() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1").make("test P=x DEBUG=0 ONLY=1").verdicts("x/1 AC").lacks("warning");
    project.make("test RUNS=5").verdicts("x/1 AC").says("`make test` does not use RUNS");
    project.make("test DEBG=1").verdicts("x/1 AC").says("`make test` does not use DEBG");
}

#[test]
fn variables_count_only_on_the_command_line() {
    let project = Project::solving(r#"print!("{}", cfg!(debug_assertions));"#);
    project.sample("1", "", "false").shell("P=other DEBUG=1 ARG_P=other make test").verdicts("x/1 AC");
}

#[test]
fn values_stay_text() {
    let project = Project::solving("");
    for value in
        ["$(shell touch ran)", "`touch ran`", "$$(touch ran)", "a; touch ran", "'\"; touch ran #", "--help"]
    {
        project
            .start(&["make", "test", &format!("P={value}")])
            .finish()
            .fails()
            .says(&format!("named {value:?}"));
        for (command, name) in
            [("new", "P"), ("new", "JUDGE"), ("snippet", "S"), ("stress", "RUNS"), ("listen", "PORT")]
        {
            project.start(&["make", command, &format!("{name}={value}")]).finish().fails();
        }
    }
    assert!(!project.path("ran").exists());
}

#[test]
fn run_takes_the_solution_saved_last_and_keeps_stdout_for_it() {
    let project = Project::solving(ECHO);
    project.write("src/bin/y.rs", program("process::exit(3);")).saved_at("src/bin/y.rs", 100);
    let outcome = project.shell("printf 'a b' | make run").passes();
    assert_eq!((&outcome.stdout[..], &outcome.stderr[..]), ("a b", "using x, the solution saved last\n"));
    project.saved_at("src/bin/x.rs", 50).make("run").fails().says("using y");
}

#[test]
fn a_half_written_snippet_or_solution_is_in_nobodys_way() {
    let project = Project::solving(ECHO);
    project
        .write("src/reader.rs", "fn (")
        .write("src/bin/y.rs", "fn (")
        .write("bin/templates/solution.rs", "fn (");
    project.sample("1", "1", "1").make("test P=x").verdicts("x/1 AC");
}

#[test]
fn the_program_works_from_any_subfolder() {
    let project = Project::solving(ECHO);
    project
        .sample("1", "1", "1")
        .shell("cd samples/x && ../../target/judge/chhapak test x")
        .verdicts("x/1 AC");
    project.shell("cd src && ../target/judge/chhapak new y --judge kattis").passes();
    assert!(project.read("samples/y/problem.toml").contains("kattis"));
}

#[test]
fn a_path_from_tab_completion_names_its_problem() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1");
    for path in ["src/bin/x.rs", "./src/bin/x.rs", "samples/x/"] {
        project.make(&format!("test P={path}")).verdicts("x/1 AC");
    }
}

#[test]
fn only_the_judges_own_files_make_it_build_again() {
    let project = Project::new();
    project.write("target/judge/compiled_in.mk", "override COMPILED_IN += src/maths/fraction.rs");
    let own = ["bin/main.rs", "bin/Cargo.toml", "bin/project/packages/mod.rs", "src/maths/fraction.rs"];
    own.iter().for_each(|file| _ = project.write(file, "").saved_at(file, 0));
    for file in ["Cargo.toml", "Cargo.lock", "src/lib.rs", "src/maths/matrix.rs", "bin/templates/solution.rs"]
    {
        project.write(file, "broken");
    }
    for file in own {
        project.shell("make -q target/judge/chhapak").passes();
        project.write(file, "").shell("make -q target/judge/chhapak").fails();
        project.saved_at(file, 0);
    }
}

#[test]
fn an_installed_judge_has_the_same_versions_of_its_crates() {
    let installed = shipped("Cargo.lock");
    let built = shipped("bin/Cargo.lock");
    let checksums = Vec::from_iter(built.lines().filter(|line| line.starts_with("checksum = ")));
    assert!(!checksums.is_empty());
    assert_eq!(checksums.into_iter().find(|checksum| !installed.contains(checksum)), None);
}
