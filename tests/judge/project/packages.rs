//! Problems as their authors publish them: Kattis's, Polygon's, Library Checker's and plain folders.

use crate::harness::{ECHO, Project, has, program};
use std::os::unix::fs::symlink;

const DOUBLE: &str = r#"println!("{}", 2 * number());"#;
const SQUARE: &str = r#"println!("{}", number().pow(2));"#;

pub fn kattis(solution: &str, description: &str) -> Project {
    let project = Project::solving(solution);
    project.write("samples/x/problem.yaml", description);
    project
}

pub fn case(project: &Project, name: &str, input: &str, answer: &str) {
    project.write(&format!("samples/x/data/{name}.in"), input);
    project.write(&format!("samples/x/data/{name}.ans"), answer);
}

#[test]
fn only_kattis_samples_and_secret_tests_are_run() {
    let project = kattis(DOUBLE, "name: Twice");
    case(&project, "sample/1", "2", "4");
    case(&project, "secret/big/10", "10", "20");
    case(&project, "secret/big/9", "9", "18");
    case(&project, "invalid_input/1", "two", "");
    case(&project, "invalid_output/1", "3", "7");
    project.write("samples/x/data/sample/1.out", "shown in the statement").sample("mine", "0", "0");
    let before = project.shell("find samples -type f | sort | xargs cksum").stdout;
    project
        .make("test")
        .verdicts("x/mine AC, x/data/sample/1 AC, x/data/secret/big/9 AC, x/data/secret/big/10 AC");
    project.write("src/bin/x.rs", program(SQUARE));
    project
        .make("test")
        .verdicts("x/mine AC, x/data/sample/1 AC, x/data/secret/big/9 WA, x/data/secret/big/10 WA");
    assert_eq!(project.shell("find samples -type f | sort | xargs cksum").stdout, before);
}

#[test]
fn the_default_validators_flags_count() {
    let project = kattis(ECHO, "");
    for (flags, output, answer, verdict) in [
        ("", "yes", "YES", "AC"),
        ("", "å", "Å", "WA"),
        ("case_sensitive", "yes", "YES", "WA"),
        ("", "1  2", "1 2", "AC"),
        ("space_change_sensitive", "1 2", "1 2", "AC"),
        ("space_change_sensitive", "1\t2", "1 2", "WA"),
        ("space_change_sensitive", "1 2 ", "1 2", "WA"),
        ("", "0.50", "0.5", "WA"),
        ("float_tolerance 1e-3", "0.5004", "0.5", "AC"),
        ("float_tolerance 1e-3", "0.502", "0.5", "WA"),
        ("float_tolerance 1e-3", "100050", "100000", "AC"),
        ("float_absolute_tolerance 1e-3", "100050", "100000", "WA"),
        ("float_absolute_tolerance 1e-3", "0.0005", "0", "AC"),
        ("float_relative_tolerance 1e-3", "0.0005", "0", "WA"),
        ("float_relative_tolerance 1e-3", "2e-20", "1e-20", "WA"),
        ("float_relative_tolerance 1e-3 float_absolute_tolerance 2", "11.5", "10", "AC"),
    ] {
        project.write("samples/x/problem.yaml", format!("validator_flags: {flags}"));
        case(&project, "secret/1", output, answer);
        project.make("test").verdicts(&format!("x/data/secret/1 {verdict}"));
    }
}

#[test]
fn the_nearest_group_sets_the_flags_and_the_settings_win() {
    let project = kattis(ECHO, "problem_format_version: 2025-09\nconstants: {loose: 0.1}");
    project.write(
        "samples/x/data/secret/test_group.yaml",
        "output_validator_args: [float_tolerance, {{loose}}]",
    );
    project.write("samples/x/data/secret/b/test_group.yaml", "output_validator_args: []");
    project.write("samples/x/data/secret/b/2.yaml", "output_validator_args: [float_tolerance, '0.5']");
    project.write("samples/x/data/secret/c/test_group.yaml", "max_score: 10");
    let names = ["sample/1", "secret/b/1", "secret/b/2", "secret/c/1"];
    names.iter().for_each(|name| case(&project, name, "1.05", "1.0"));
    let verdicts = |codes: [&str; 4]| {
        Vec::from_iter(names.iter().zip(codes).map(|(name, code)| format!("x/data/{name} {code}"))).join(", ")
    };
    project.make("test").verdicts(&verdicts(["WA", "WA", "AC", "AC"]));
    project.settings("tolerance = 1e-6").make("test").verdicts(&verdicts(["WA"; 4]));
}

#[test]
fn limits_come_from_the_package_unless_the_user_sets_them() {
    let project = Project::new();
    project.make("new P=x").passes();
    project.write("src/bin/x.rs", program("nap()"));
    case(&project, "secret/1", "", "");
    project.write("samples/x/problem.yaml", "").write("samples/x/domjudge-problem.ini", "timelimit = '0.13'");
    project.make("test").fails().says("time limit of 130 ms");
    project.write("samples/x/.timelimit", "0.12\r\n").make("test").fails().says("time limit of 120 ms");
    project.write("samples/x/problem.yaml", "\u{feff}limits:\r\n  time_limit: 0.11 \r\n  memory: 20");
    project.make("test").fails().says("time limit of 110 ms");
    project.settings("time_limit_ms = 100").make("test").fails().says("time limit of 100 ms");
    project.write("src/bin/x.rs", program("hint::black_box(vec![1u8; 40 << 20]);"));
    project.settings("time_limit_ms = 5000").make("test").fails().says("memory limit of 20 MB");
}

#[test]
fn a_linked_package_gets_a_solution_and_nothing_else() {
    let project = Project::new();
    project.write("away/problem.yaml", "limits: {time_limit: 3, memory: 100}");
    project
        .write("away/data/secret/1.in", "7")
        .write("away/data/secret/1.ans", "7")
        .write("samples/.keep", "");
    symlink("../away", project.path("samples/x")).unwrap();
    project.make("new P=x").passes();
    assert!(project.read("src/bin/x.rs").starts_with("//! x: 3000 ms, 100 MB."));
    assert_eq!(project.list("away"), "data problem.yaml");
    project.make("test").verdicts("x/data/secret/1 AC");
    project.make("new P=x").fails().says("exists already");
}

#[test]
fn a_broken_or_unsupported_kattis_package_gets_one_line() {
    let group = "data/secret/testdata.yaml";
    for (file, text, cause) in [
        ("problem.yaml", "name: a\nlimits: [1", "line 3"),
        ("problem.yaml", "limits:\u{a0}{memory: 5}", "expected a key of letters"),
        ("problem.yaml", "```yaml\n# A\nname: a\n```", "line "),
        ("problem.yaml", "- a list", "expected keys"),
        ("problem.yaml", "limits: 5", "expected keys around limits.time_limit"),
        (
            "problem.yaml",
            "limits: {memory: lots}",
            "expected a whole number as limits.memory, found \"lots\"",
        ),
        ("problem.yaml", "limits: {time_limit: -1}", "expected a time limit in seconds, found -1"),
        ("problem.yaml", "type: submit-answer", "the type \"submit-answer\" is not supported"),
        ("problem.yaml", "problem_format_version: 2040-01", "the format \"2040-01\" is not supported"),
        ("problem.yaml", "validation: custom", "it calls for an output validator"),
        ("problem.yaml", "validator_flags: float_tolerance", "expected a number after float_tolerance"),
        (group, "output_validator_flags: exact", "the default validator has no flag \"exact\""),
        ("problem.yaml", "languages: [cpp, java]", "languages: Rust is not among them"),
        ("problem.yaml", "libraries: gmp", "libraries: libraries for the solution are not supported"),
        ("problem.yaml", "limits: {compilation_time: 1}", "limits.compilation_time: less than 10"),
        ("domjudge-problem.ini", "special_run = boolfind", "special_run: a run script"),
        ("include/rust", "", "files that join the solution are not supported"),
        ("static_validator", "", "a validator of the source is not supported"),
        (group, "grading: custom", "grading: only the default is supported"),
        (group, "args: [--fast]", "arguments for the solution are not supported"),
    ] {
        let project = kattis(ECHO, "");
        case(&project, "secret/1", "1", "1");
        let outcome = project.write(&format!("samples/x/{file}"), text).make("test").verdicts("x FAIL");
        assert_eq!(outcome.says(&format!("samples/x/{file}: {cause}")).stdout.lines().count(), 2);
    }
}

#[test]
fn limits_on_output_source_and_files_hold() {
    const MODERN: &str = "problem_format_version: 2025-09\n";
    let [to_stdout, to_stderr] =
        ["print", "eprint"].map(|it| format!(r#"{it}!("{{}}", " ".repeat(3 << 20))"#));
    let writes = r#"fs::write("notes", "").unwrap()"#;
    for (body, description, verdict) in [
        (&to_stdout[..], "limits: {output: 4}".into(), "x/data/secret/1 AC"),
        (&to_stdout, "limits: {output: 1}".into(), "x/data/secret/1 OLE"),
        (&to_stderr, "limits: {output: 1}".into(), "x/data/secret/1 AC"),
        (&to_stderr, format!("{MODERN}limits: {{output: 1}}"), "x/data/secret/1 OLE"),
        (&format!("// {}", "long".repeat(800)), "limits: {code: 1}".into(), "x CE"),
        (r#"print!("\u{feff}")"#, String::new(), "x/data/secret/1 WA"),
        (writes, MODERN.into(), "x/data/secret/1 RE"),
        (writes, format!("{MODERN}allow_file_writing: true"), "x/data/secret/1 AC"),
    ] {
        let project = kattis(body, &description);
        case(&project, "secret/1", "", "");
        project.make("test").verdicts(verdict);
    }
}

#[test]
fn what_is_not_applied_is_named_and_an_invalid_name_is_ignored() {
    let project = kattis(ECHO, "problem_format_version: 2025-09\nname: {en: A}\nlimits: {time_limt: 1}");
    project.write("samples/x/data/secret/test_group.yaml", "max_score: 10");
    ["secret/1", "secret/-old", "secret/a b/1"].iter().for_each(|name| case(&project, name, "1", "1"));
    let outcome = project.make("test").verdicts("x/data/secret/1 AC").says("states no time limit");
    outcome.says("no key limits.time_limt").says("max_score is not applied").lacks("name");
}

#[test]
fn every_polygon_testset_runs_but_the_pretests() {
    let project = polygon(DOUBLE, "", "");
    let description = project.read("samples/x/problem.xml");
    let set = &description[description.find("<testset").unwrap()..description.find("</judging").unwrap()];
    let named =
        |name: &str| set.replace("tests/", &format!("{name}/")).replace("\"tests\"", &format!("{name:?}"));
    let sets = named("pretests") + set + &named("hidden").replace(">2<", ">1<");
    project.edit("samples/x/problem.xml", set, &sets);
    project.write("samples/x/hidden/01", "1").write("samples/x/hidden/01.a", "3");
    project.make("test").verdicts("x/tests/01 WA, x/tests/02 AC, x/hidden/01 WA").lacks("not applied");
}

#[test]
fn a_polygon_checker_is_built_under_its_own_standard_by_the_named_compiler() {
    if !has("c++") {
        return;
    }
    let project = polygon(DOUBLE, "", r#"<checker><source path="files/c.cpp" type="cpp.g++17"/></checker>"#);
    project.write("samples/x/files/c.cpp", "int main() { return __cplusplus != 201703; }");
    project.make("test").verdicts("x/tests/01 AC, x/tests/02 AC");
    project.shell("CXX=absent make test").fails().says("cannot run absent");
}

/// Any output within 1 of the answer is right.
const NEAR: &str = r#"let [output, answer] = [2, 3].map(|it| fs::read_to_string(argument(it)).unwrap().trim().parse::<i64>().unwrap());
process::exit(i32::from(output.abs_diff(answer) > 1));"#;

fn polygon(solution: &str, files: &str, assets: &str) -> Project {
    let project = Project::solving(solution);
    let description = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<problem><judging {files}><testset name="tests">
  <time-limit>150</time-limit> <memory-limit>67108864</memory-limit> <test-count>2</test-count>
  <input-path-pattern>tests/%02d</input-path-pattern> <answer-path-pattern>tests/%02d.a</answer-path-pattern>
</testset></judging><assets>{assets}</assets></problem>"#
    );
    project.write("samples/x/problem.xml", description).write("samples/x/files/near.rs", program(NEAR));
    for (file, text) in [("01", "2\r\n"), ("01.a", "5\r\n"), ("02", "5\r\n"), ("02.a", "10\r\n")] {
        project.write(&format!("samples/x/tests/{file}"), text);
    }
    project
}

#[test]
fn polygon_gives_limits_tests_and_the_checker() {
    let checker = r#"<checker><source path="files/near.rs"/><copy path="checker.rs"/></checker>"#;
    let project = polygon(DOUBLE, r#"input-file="" output-file="stdout""#, checker);
    project.write("samples/x/checker.rs", "a copy, which does not build where it lies");
    project.make("test").verdicts("x/tests/01 AC, x/tests/02 AC");
    project.write("src/bin/x.rs", program(SQUARE)).make("test").verdicts("x/tests/01 AC, x/tests/02 WA");
    project.write("src/bin/x.rs", program("nap()")).make("test ONLY=01").fails().says("time limit of 150 ms");
    project.shell("rm samples/x/tests/02.a").passes();
    project.make("test").verdicts("x FAIL").says("needs a full package").says("tests/02.a is missing");
}

#[test]
fn polygon_gives_named_files_and_the_interactor() {
    let solution = r#"fs::write("b.txt", fs::read_to_string("a.txt").unwrap().replace('5', "10")).unwrap();"#;
    let project = polygon(solution, r#"input-file="a.txt" output-file="b.txt""#, "");
    project.make("test").verdicts("x/tests/01 WA, x/tests/02 AC");

    let assets = r#"<checker><source path="files/near.rs"/></checker><interactor><source path="files/ask.rs"/></interactor>"#;
    let project = polygon(SQUARE, "", assets);
    let ask =
        r#"print!("{}", fs::read_to_string(argument(1)).unwrap()); fs::write(argument(2), line()).unwrap();"#;
    project.write("samples/x/files/ask.rs", program(ask)).settings("time_limit_ms = 5000");
    project.make("test").verdicts("x/tests/01 AC, x/tests/02 WA");
}

#[test]
fn a_broken_polygon_package_gets_one_line() {
    for (old, new, cause) in [
        ("</problem>", "", "the root node was opened but never closed"),
        (">150<", ">soon<", "expected a number in <time-limit>, found \"soon\""),
        ("<judging", "<judging run-count='2'", "a run-count of \"2\" is not supported"),
        ("%02d<", "%s<", "expected a path such as tests/%02d"),
    ] {
        let project = polygon(DOUBLE, "", "");
        project.edit("samples/x/problem.xml", old, new);
        project.make("test").verdicts("x FAIL").says(&format!("samples/x/problem.xml: {cause}"));
    }
}

#[test]
fn no_path_leads_out_of_a_package() {
    let refuses =
        |project: &Project| drop(project.make("test").verdicts("x FAIL").says("leads outside the package"));
    for path in ["../../src/bin/x.rs", "/etc/hostname", "files/link.rs"] {
        let project = polygon(DOUBLE, "", &format!(r#"<checker><source path="{path}"/></checker>"#));
        symlink("../../../src/bin/x.rs", project.path("samples/x/files/link.rs")).unwrap();
        refuses(&project);
    }
    refuses(polygon(DOUBLE, "", "").edit("samples/x/problem.xml", "tests/%02d<", "../x/tests/%02d<"));
    for link in ["data/secret/2.in", "data/secret/more", "output_validator/main.rs"] {
        let project = kattis(ECHO, "problem_format_version: 2025-09");
        case(&project, "secret/1", "1", "1");
        project.write("samples/x/output_validator/.keep", "");
        let target = project.path(if link.ends_with("more") { "src" } else { "src/bin/x.rs" });
        symlink(target, project.path(&format!("samples/x/{link}"))).unwrap();
        refuses(&project);
    }
}

#[test]
fn library_checker_finds_its_headers_through_the_link() {
    if !has("c++") {
        return;
    }
    let project = Project::solving(DOUBLE);
    let checker = "#include <fstream>\n#include \"slack.h\"\nint main(int, char** files) {
        long output, answer; std::ifstream(files[2]) >> output; std::ifstream(files[3]) >> answer;
        return output > answer + SLACK; }";
    project.write("all/common/slack.h", "#define SLACK 1").write("all/math/twice/checker.cpp", checker);
    project.write("all/math/twice/info.toml", "title = 'Twice'\ntimelimit = 0.25\n[params]\nN = 5");
    project.write("samples/.keep", "");
    symlink("../all/math/twice", project.path("samples/x")).unwrap();
    project.make("test").verdicts("x FAIL").says("samples/x/info.toml: its tests are not generated");
    project.write("all/math/twice/in/a_00.in", "5").write("all/math/twice/out/a_00.out", "9");
    project.make("test").verdicts("x/a_00 AC");
    project.write("src/bin/x.rs", program(SQUARE)).make("test").verdicts("x/a_00 WA");
    project.write("src/bin/x.rs", program("nap()")).make("test").fails().says("time limit of 250 ms");
}

#[test]
fn plain_folders_are_read() {
    let project = Project::solving(DOUBLE);
    for (input, answer) in [
        ("input/input0.txt", "output/output0.txt"),
        ("test/sample-1.in", "test/sample-1.out"),
        ("test_in/a.txt", "test_out/a.txt"),
        ("tests/01", "tests/01.a"),
    ] {
        project.write(&format!("samples/x/{input}"), "3").write(&format!("samples/x/{answer}"), "6");
    }
    project.write("samples/x/tests/README", "").write("samples/x/tests/make.py", "");
    let verdicts = "x/input/0 AC, x/test/sample-1 AC, x/test_in/a AC, x/tests/01 AC";
    project.make("test").verdicts(verdicts);
    project.write("src/bin/x.rs", program(SQUARE)).make("test").verdicts(&verdicts.replace("AC", "WA"));
}

#[test]
fn a_checker_decides_on_inputs_with_no_answers() {
    let project = Project::solving(SQUARE);
    project.write("samples/x/1.in", "2").write("samples/x/2.in", "3");
    let is_even =
        r#"process::exit(fs::read_to_string(argument(2)).unwrap().trim().parse::<i32>().unwrap() % 2)"#;
    project.helper("checker", is_even).make("test").verdicts("x/1 AC, x/2 WA");
    project
        .helper("checker", NEAR)
        .make("test")
        .verdicts("x/1 FAIL, x/2 FAIL")
        .says("the sample has no answer");
}
