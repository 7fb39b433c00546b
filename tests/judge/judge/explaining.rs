//! What comes with a failure, to name the bug; and sets of many samples.

use crate::harness::{ECHO, Project, program};

#[test]
fn warnings_come_with_a_failure_even_from_a_cached_build() {
    let project = Project::solving(r#"let mut answer = number(); answer == 3; print!("{answer}");"#);
    project.sample("1", "3", "3").make("test").verdicts("x/1 AC").lacks("warning");
    project.sample("1", "1", "3").make("test").verdicts("x/1 WA").says("unused comparison");
    project.helper("generator", r#"print!("1");"#).helper("reference", r#"print!("3");"#);
    project.make("stress").fails().says("unused comparison");
}

#[test]
fn compile_errors_are_whole_or_counted() {
    let project = Project::solving(&String::from_iter((0..30).map(|n| format!("let _: u8 = \"{n}\";\n"))));
    let outcome = project.make("test").verdicts("x CE");
    let shown = outcome.stdout.matches("error[E0308]").count();
    assert_eq!(outcome.stdout.matches("expected due to this").count(), shown);
    outcome.says(&format!("and {} more errors", 30 - shown));
}

#[test]
fn debug_shows_a_passing_samples_stderr_and_saves_a_failed_dialogue_whole() {
    let project = Project::solving(r#"eprintln!("thinking");"#);
    project.sample("1", "", "").make("test DEBUG=1").verdicts("x/1 AC").says("stderr    thinking");
    project.helper("interactor", r#"for n in 0..3000 { println!("{n}"); line(); } process::exit(1);"#);
    project.write("src/bin/x.rs", program(r#"for _ in 0..3000 { println!("{}", -number()); }"#));
    project.make("test DEBUG=1").verdicts("x/1 WA").says("target/chhapak/dialogues/x/1.txt");
    let expected = String::from_iter((0..3000).map(|n| format!("interactor: {n}\nsolution:   {}\n", -n)));
    assert!(project.read("target/chhapak/dialogues/x/1.txt") == expected);
}

#[test]
fn a_setting_that_would_accept_it_is_named() {
    let project = Project::solving(ECHO);
    project.sample("1", "0.3333334", "0.3333333").sample("2", "Yes", "YES").sample("3", "Yes 1", "YES 2");
    let outcome = project
        .make("test")
        .verdicts("x/1 WA, x/2 WA, x/3 WA")
        .says("`tolerance = 1e-6`")
        .says("`ignore_case = true`");
    assert_eq!(outcome.stdout.matches("would accept").count(), 2);
}

#[test]
fn output_lost_to_exit_is_explained() {
    let exits =
        r#"let mut output = io::BufWriter::new(io::stdout()); write!(output, "1\n2"); process::exit(0);"#;
    let project = Project::solving(exits);
    project.sample("1", "", "1\n2").make("test").verdicts("x/1 WA").says("`process::exit` loses");
    Project::solving(ECHO)
        .sample("1", "2 1", "1 2")
        .sample("2", "1", "1 2")
        .make("test")
        .verdicts("x/1 WA, x/2 WA")
        .lacks("println!")
        .lacks("exit");
}

#[test]
fn only_the_three_smallest_failures_get_details() {
    let project = Project::solving(ECHO);
    for (name, input) in [("1", "eeeee"), ("2", "a"), ("3", "dddd"), ("4", "ccc"), ("5", "bb")] {
        project.sample(name, input, "z");
    }
    let outcome = project.make("test").verdicts("x/1 WA, x/2 WA, x/3 WA, x/4 WA, x/5 WA");
    assert_eq!(
        Vec::from_iter(outcome.stdout.lines().filter_map(|line| line.strip_prefix("    input     "))),
        ["a", "bb", "ccc"]
    );
    project.make("test ONLY=3").verdicts("x/3 WA").says("input     dddd");
    project.make("test ONLY=6").verdicts("x FAIL").says(r#"has no sample named "6""#);
}

#[test]
fn verdicts_appear_as_they_come_and_each_sample_runs_once() {
    let project = Project::solving(
        r#"let (log, gate) = (line(), line());
           writeln!(fs::File::options().append(true).open(log).unwrap(), "ran").unwrap();
           thread::sleep(time::Duration::from_millis(150));
           while !fs::exists(&gate).unwrap() { thread::sleep(time::Duration::from_millis(5)) }"#,
    );
    let input = |gate: &str| format!("{}\n{}", project.path("log").display(), project.path(gate).display());
    project.write("log", "").settings("time_limit_ms = 200000").sample("1", input("log"), "").sample(
        "2",
        input("gate"),
        "",
    );
    let job = project.start_make("test");
    job.wait_for("x/1  AC");
    project.write("gate", "");
    job.finish().verdicts("x/1 AC, x/2 AC");
    assert_eq!(project.read("log"), "ran\nran\n");
}

#[test]
fn official_layouts_are_samples() {
    let project = Project::solving(ECHO);
    for file in [
        "in/a.txt",
        "out/a.txt",
        "in/b.in",
        "out/b.out",
        "data/secret/group/1.in",
        "data/secret/group/1.ans",
        "data/notes.yaml",
    ] {
        project.write(&format!("samples/x/{file}"), "1");
    }
    project
        .sample("b", "1", "2")
        .make("test")
        .verdicts("x/a AC, x/b WA, x/data/secret/group/1 AC, x/in/b AC");
    project.make("test ONLY=1").verdicts("x/data/secret/group/1 AC");
}

#[test]
fn a_wrong_answer_from_an_overflow_gets_its_line() {
    let project = Project::solving(r#"let left = number() as usize - 3; print!("{left}");"#);
    let outcome = project.sample("1", "0", "0").make("test").verdicts("x/1 WA");
    outcome.says("x/1: attempt to subtract with overflow").says("src/bin/x.rs:2: let left");
    project.sample("1", "9999999", "0").make("test").verdicts("x/1 WA").lacks("overflow");
}

#[test]
fn endless_recursion_and_a_low_ulimit_are_named() {
    let project = Project::solving(
        "fn down(n: i64) -> i64 { if n == 0 { 0 } else { hint::black_box(&[down(n - 1); 8])[3] } } print!(\"{}\", down(number()));",
    );
    project
        .settings("time_limit_ms = 20000")
        .sample("1", "-1", "0")
        .make("test")
        .fails()
        .says("the stack overflowed");
    let text = project.sample("1", "1000000", "0").shell("ulimit -s 8192; make test").text();
    assert!(
        text.contains("x/1  AC") || text.contains("`ulimit -s` allows only 8 of the judge's 256 MB"),
        "{text}"
    );
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_solution_is_not_run_if_its_limits_cannot_be_set() {
    let refusal = r#"
        extern "C" { fn __errno_location() -> *mut i32; }
        #[no_mangle]
        unsafe extern "C" fn setrlimit() -> i32 { *__errno_location() = 1; -1 }"#;
    let project = Project::solving("");
    project.sample("1", "", "").make("test").verdicts("x/1 AC");
    project.write("refusal.rs", refusal).shell("rustc --crate-type=cdylib refusal.rs").passes();
    project
        .shell("LD_PRELOAD=./librefusal.so make test")
        .verdicts("x/1 FAIL")
        .says("Operation not permitted");
}

#[test]
fn a_clipboard_that_cannot_serve_says_why_and_windows_gets_no_byte_order_mark() {
    let project = Project::solving("// é");
    project.sample("1", "", "").write("tools/xclip", "#!/bin/sh\necho 'no such display' >&2; exit 1");
    project.write("tools/clip.exe", "#!/bin/sh\ncat >clipped");
    let copy = |variable: &str| {
        project.shell(&format!(r#"chmod +x tools/*; {variable} PATH="$PWD/tools:$PATH" make copy"#)).passes()
    };
    copy("DISPLAY=:77").says("xclip failed: no such display");
    copy("WSL_DISTRO_NAME=any").says("on the clipboard");
    assert!(std::fs::read(project.path("clipped")).unwrap().starts_with(b"u\0s\0e\0"));
    std::fs::remove_file(project.path("tools/clip.exe")).unwrap();
    copy("").says("xclip is here, but DISPLAY is not set");
}
