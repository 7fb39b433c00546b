//! Kattis's output validators, on batch, interactive and multi-pass problems.

use crate::harness::{ECHO, Project, has, program};
use crate::project::packages::{case, kattis};

const MODERN: &str = "problem_format_version: 2025-09\n";
const VALIDATOR: &str = "samples/x/output_validator/main.rs";

/// `file(1)` is the input, and `tell` writes into the feedback folder.
fn validator(body: &str) -> String {
    program(body)
        + "fn file(index: usize) -> String { fs::read_to_string(argument(index)).unwrap().trim().into() }
           fn tell(name: &str, text: &str) { fs::write(argument(3) + name, text).unwrap() }
           fn rule(is_right: bool) -> ! { process::exit(if is_right { 42 } else { 43 }) }"
}

#[test]
fn a_validator_gets_its_files_and_flags() {
    let project = kattis(ECHO, "validation: custom\nvalidator_flags: first");
    let body = r#"tell("judgemessage.txt", &format!("{} {} {} {}", file(1), file(2), argument(4), argument(5)));
        rule(line().len() == file(2).len())"#;
    project.write("samples/x/output_validators/lengths/check.rs", validator(body));
    project.write("samples/x/data/secret/testdata.yaml", "output_validator_flags: second");
    case(&project, "secret/1", "ab", "cd");
    case(&project, "secret/2", "ab", "cde");
    project
        .make("test")
        .verdicts("x/data/secret/1 AC, x/data/secret/2 WA")
        .says("message   ab cde first second");
    project.helper("checker", "").make("test").verdicts("x/data/secret/1 AC, x/data/secret/2 AC");
}

#[test]
fn any_other_ending_is_the_validators_own_failure() {
    let project = kattis(ECHO, MODERN);
    case(&project, "secret/1", "1", "1");
    for (body, cause) in [
        ("", "exit code 0; it must exit with 42 or 43"),
        (r#"tell("judgeerror.txt", "no such tree"); process::exit(1)"#, "no such tree"),
        (r#"tell("score.txt", "much"); rule(true)"#, "expected a score, found \"much\""),
        (r#"tell("nextpass.in", ""); rule(false)"#, "it rejects the output, but wrote nextpass.in"),
        (r#"tell("nextpass.in", ""); rule(true)"#, "which takes `passes = 2`"),
    ] {
        project.write(VALIDATOR, validator(body)).make("test").verdicts("x/data/secret/1 FAIL").says(cause);
    }
}

#[test]
fn a_validator_may_be_several_files_or_scripts() {
    if !has("c++") || !has("python3") {
        return;
    }
    let cpp =
        "#include <iostream>\n#include \"rule.h\"\nint main() { int n; std::cin >> n; return rule(n); }";
    let python = "import rule\nexit(42 if int(input()) < rule.BOUND else 43)";
    let run = "#!/bin/sh\r\nread n; [ $n -lt $(cat \"$(dirname \"$0\")/bound\") ] && exit 42\r\nexit 43\r\n";
    for files in [
        &[
            ("a.cc", cpp),
            ("rule.h", "int rule(int);"),
            ("b.cpp", "int rule(int n) { return 42 + (n >= {{most}}); }"),
        ][..],
        &[("__main__.py", python), ("rule.py", "BOUND = {{most.value}}")],
        &[("build", "#!/bin/sh\necho {{most}} >bound"), ("run", run)],
    ] {
        let project = kattis(ECHO, &format!("{MODERN}constants: {{most: 5}}"));
        files
            .iter()
            .for_each(|(file, text)| _ = project.write(&format!("samples/x/output_validator/{file}"), text));
        case(&project, "secret/1", "4", "");
        case(&project, "secret/2", "5", "");
        project.make("test").verdicts("x/data/secret/1 AC, x/data/secret/2 WA");
        assert_eq!(project.list("samples/x/output_validator").split(' ').count(), files.len());
    }
}

#[test]
fn whoever_goes_wrong_first_decides_a_dialogue() {
    let project = kattis("", &format!("{MODERN}type: interactive\nlimits: {{time_limit: 0.3}}"));
    let body = r#"println!("{}", file(1)); rule(io::stdin().lines().next().is_some_and(|it| it.unwrap() == file(2)))"#;
    project.write(VALIDATOR, validator(body));
    case(&project, "secret/1", "3", "6");
    for (solution, verdict) in [
        (r#"println!("{}", 2 * number())"#, "AC"),
        (r#"println!("{}", number())"#, "WA"),
        (r#"println!("{}", number()); nap()"#, "WA"),
        (r#"println!("{}", 2 * number()); nap()"#, "TLE"),
        (r#"println!("{}", 2 * number()); process::exit(1)"#, "RE"),
        ("process::exit(1)", "RE"),
        ("nap()", "TLE"),
    ] {
        project
            .write("src/bin/x.rs", program(solution))
            .make("test")
            .verdicts(&format!("x/data/secret/1 {verdict}"));
    }
}

/// Hands the first pass's word to the second, which must give the first's number back.
const RELAY: &str = r#"let kept = argument(3) + "kept";
    if let Ok(number) = fs::read_to_string(&kept) { rule(line() == number) }
    let word = line();
    fs::write(kept, file(1)).unwrap();
    if word.contains(char::is_numeric) { rule(false) }
    tell("nextpass.in", &(word + "\n"));
    rule(true)"#;
const UNARY: &str = r#"let line = line();
    match line.parse() { Ok(n) => println!("{}", "a".repeat(n)), Err(_) => println!("{}", line.len()) }"#;

#[test]
fn each_pass_starts_afresh_on_what_the_validator_left() {
    for (kind, opening) in [("multi-pass", ""), ("[interactive, multi-pass]", r#"println!("{}", file(1));"#)]
    {
        let project = kattis(UNARY, &format!("{MODERN}type: {kind}\nallow_file_writing: true"));
        project.write(VALIDATOR, validator(&format!("{opening}{RELAY}")));
        case(&project, "secret/1", "3", "");
        project.make("test").verdicts("x/data/secret/1 AC");
        project.write("src/bin/x.rs", program(r#"println!("{}", line())"#));
        project.make("test").verdicts("x/data/secret/1 WA").says("pass 1: the output_validator rejects it");
        let cheat = r#"let line = line(); println!("{}", fs::read_to_string("note").unwrap_or("a".into()));
            fs::write("note", line).unwrap();"#;
        project.write("src/bin/x.rs", program(cheat));
        project.make("test").verdicts("x/data/secret/1 WA").says("pass 2: ").says("input     a\n");
    }
}

#[test]
fn a_run_twice_problem_is_stressed_with_no_reference() {
    let project = Project::solving(&UNARY.replace("line.len()", "line.len().min(7)"));
    project.settings("passes = 2").write("samples/x/output_validator.rs", validator(RELAY));
    project.helper("generator", r#"println!("{}", argument(2))"#);
    project.make("stress RUNS=20").fails().says("pass 2: ");
    assert_eq!(project.read("samples/x/stress1.in"), "8\n");
    project.make("test").verdicts("x/stress1 WA");
}

#[test]
fn a_validator_is_built_and_run_as_its_format_says() {
    if !has("c++") || !has("python3") {
        return;
    }
    let beside = "#include <cstdio>\n#include <string>\nint main(int, char** words) {
        std::string own = words[0]; auto size = 1uz;
        return fopen((own.substr(0, own.rfind('/') + size) + \"table.txt\").c_str(), \"r\") ? 42 : 1; }";
    let in_c = "#include <stdlib.h>\n#include <math.h>\nint main(int count) { int* new = malloc(4); return 40 + sqrt(count); }";
    for files in [
        &[("v/v.py", "exit(42)"), ("README.md", ""), ("v.cpp.template", "")][..],
        &[("v/main.py", "import code_of; exit(code_of.RIGHT)"), ("v/code_of.py", "RIGHT = 42")],
        &[("v.c", in_c)],
        &[("v/v.cpp", beside), ("v/table.txt", "")],
    ] {
        let project = kattis(ECHO, "validation: custom");
        files
            .iter()
            .for_each(|(file, text)| _ = project.write(&format!("samples/x/output_validators/{file}"), text));
        case(&project, "secret/1", "1", "2");
        project.make("test").verdicts("x/data/secret/1 AC");
    }
}

#[test]
fn a_validator_has_the_time_that_its_package_gives_it() {
    use chhapak_judge::project::{Problem, Project};
    for (limits, seconds) in [("time_limit: 1", 60), ("validation_time: 90", 90)] {
        let files = kattis(ECHO, &format!("limits: {{{limits}}}"));
        let problem = Problem::load(&Project::at(&files.path("")), "x").unwrap();
        assert_eq!(problem.helper_limits().time.as_secs(), seconds);
    }
}
