//! Checkers, and helpers in each language.

use crate::harness::{ECHO, Project, has};

#[test]
fn a_checker_gets_input_output_and_answer() {
    let project = Project::solving(r#"println!("{}", number() + 1);"#);
    let show =
        r#"eprint!("{:?}", [1, 2, 3].map(|i| fs::read_to_string(argument(i)).unwrap())); process::exit(1);"#;
    project.helper("checker", show).sample("1", "1\r\n", "\u{feff}3");
    project.make("test").verdicts("x/1 WA").says(r#"["1\n", "2\n", "3\n"]"#);
}

#[test]
fn a_checkers_own_failure_is_neither_a_pass_nor_the_solutions_fault() {
    let project = Project::solving(ECHO);
    project.settings("time_limit_ms = 1000").helper(
        "checker",
        "match fs::read_to_string(argument(1)).unwrap().trim().parse().unwrap() {
             4 => process::abort(), 5 => nap(), code => process::exit(code)
         }",
    );
    for code in 0..=5 {
        project.sample(&code.to_string(), code.to_string(), "anything");
    }
    let outcome = project.make("test").verdicts("x/0 AC, x/1 WA, x/2 WA, x/3 FAIL, x/4 FAIL, x/5 FAIL");
    outcome
        .says("the checker failed: exit code 3")
        .says("the checker failed: SIGABRT")
        .says("checker failed: over the time");
    project.helper("checker", "nonsense").make("test").verdicts("x FAIL").says("the checker does not build");
    project.write("samples/x/checker.py", "").make("test").verdicts("x FAIL").says("more than one checker");
}

/// The checker accepts an output of `1`, rejects `2` and crashes on `3`.
fn try_checker(file: &str, source: &str) {
    let project = Project::solving(ECHO);
    project.write(file, source).write("samples/common.h", "#include <fstream>\n#include <stdexcept>\n");
    project.sample("1", "1", "").sample("2", "2", "").sample("3", "3", "");
    project.make("test").verdicts("x/1 AC, x/2 WA, x/3 FAIL").says("lost count");
}

#[test]
fn a_helper_in_python() {
    if has("python3") {
        let source = "\u{feff}import sys\r\nn = int(open(sys.argv[2]).read())\r\nassert n < 3, 'lost count'\r\nsys.exit(n - 1)";
        try_checker("samples/x/checker.py", source);
    }
}

#[test]
fn a_helper_in_cpp() {
    if has("c++") {
        let source = r#"#include "common.h"
            int main(int, char** argv) {
                int n;
                std::ifstream(argv[2]) >> n;
                if (n == 3) throw std::runtime_error("lost count");
                return n - 1;
            }"#;
        try_checker("samples/x/checker.cpp", source);
    }
}

#[test]
fn a_change_to_an_included_header_rebuilds_the_helper() {
    if has("c++") {
        let project = Project::solving(ECHO);
        project
            .write("samples/x/checker.cpp", "#include \"lib/rule.h\"\nint main() { return CODE; }")
            .sample("1", "", "");
        project.write("lib/rule.h", "#define CODE 0").make("test").verdicts("x/1 AC");
        project.write("lib/rule.h", "#define CODE 1").make("test").verdicts("x/1 WA");
    }
}

#[test]
fn testlibs_other_rejections_are_wrong_answers_and_kattiss_codes_are_not_taken() {
    let project = Project::solving(ECHO);
    let checker = r#"let text = fs::read_to_string(argument(1)).unwrap();
        let (code, message) = text.split_once(' ').unwrap();
        eprint!("{message}");
        process::exit(code.parse().unwrap());"#;
    project.helper("checker", checker);
    for ending in
        ["8 unexpected eof", "7 points 0", "50 partially correct (50)", "0 partially correct (0)", "42 "]
    {
        project.sample(ending.split(' ').next().unwrap(), ending, "");
    }
    project.make("test").verdicts("x/0 WA, x/7 WA, x/8 WA, x/42 FAIL, x/50 WA").says("message   points 0");
}

#[test]
fn a_rust_checker_tells_a_damaged_answer_from_a_bad_output() {
    let project = Project::solving(ECHO);
    let checker = "let (_, mut output, mut answer) = chhapak::checker::files();
        if answer.read::<u8>() != output.read::<u8>() { chhapak::checker::reject(\"unequal\") }";
    project
        .helper("checker", checker)
        .sample("1", "1", "1")
        .sample("2", "one", "1")
        .sample("3", "1", "one")
        .sample("4", "1", "2");
    project.make("test").verdicts("x/1 AC, x/2 WA, x/3 FAIL, x/4 WA");
}
