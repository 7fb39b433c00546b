//! How an output is held against the answer, and how a difference is shown.

use crate::harness::{Outcome, Project};

/// Prints its input, with `<cr>`, `<bom>` and `<ff>` as those bytes and no final line feed.
const PRINT: &str = r#"
    let text = io::read_to_string(io::stdin()).unwrap().replace("<cr>", "\r").replace("<bom>", "\u{feff}");
    let pieces: Vec<&[u8]> = text[..text.len() - 1].split("<ff>").map(str::as_bytes).collect();
    io::stdout().write_all(&pieces.join(&0xff)).unwrap();"#;

/// Judges each output against its answer, and checks the verdict.
#[track_caller]
fn judge(settings: &str, cases: &[(&str, &str, &str)]) -> Outcome {
    let (project, mut verdicts) = (Project::solving(PRINT), Vec::new());
    for (number, (output, answer, verdict)) in (1..).zip(cases) {
        project.sample(&number.to_string(), format!("{output}\n"), answer);
        verdicts.push(format!("x/{number} {verdict}"));
    }
    project.settings(settings).make("test").verdicts(&verdicts.join(", "))
}

#[test]
fn line_endings_marks_and_trailing_blanks_do_not_count() {
    let outputs = ["1 2\n3\n", "1 2<cr>\n3<cr>\n", "<bom>1 2\n3", "1 2  \n3\t\n\n\n"];
    let answers = ["1 2\n3\n", "1 2\r\n3\r\n", "\u{feff}1 2\n3", "1 2 \n3 \n\n"];
    let cases = outputs.into_iter().flat_map(|output| answers.map(|answer| (output, answer, "AC")));
    judge("", &Vec::from_iter(cases)).lacks("note");
}

#[test]
fn other_line_breaks_pass_with_a_note() {
    judge("", &[("0\n1 2\n3", "0\n1\n2 3", "AC")]).says("note: line breaks or spacing differ at line 2");
}

#[test]
fn tokens_must_be_the_same_and_as_many() {
    let cases = [("1 2", "1 2 3"), ("1 2 3", "1 2"), ("", "1"), ("12", "1 2"), ("1.0", "1"), ("yes", "YES")];
    judge("", &cases.map(|(output, answer)| (output, answer, "WA")))
        .says(r#"expected "3", found the end of the output"#)
        .says(r#"expected the end of the output, found "3""#);
}

#[test]
fn case_can_be_ignored() {
    judge("ignore_case = true", &[("yEs Да", "YES ДА", "AC"), ("yes", "NO", "WA")]);
    judge("judge = 'kattis'", &[("yes", "YES", "AC")]);
    judge("judge = 'kattis'\nignore_case = false", &[("yes", "YES", "WA")]);
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_finite_fractions() {
    judge(
        "tolerance = 1e-6",
        &[
            ("0.0000009 -0.0", "0 0", "AC"),
            ("1.000001", "1", "AC"),
            ("1000000500.0", "1e9", "AC"),
            ("0.000002", "0", "WA"),
            ("1000002000.0", "1e9", "WA"),
            ("nan", "1.5", "WA"),
            ("inf", "1.5", "WA"),
            ("1.5", "inf", "WA"),
            ("1000000000000000001", "1000000000000000000", "WA"),
            ("area 2.0000001", "area 2", "AC"),
            ("101", "0101", "WA"),
            ("101.0", "0101", "WA"),
            ("-0", "0", "AC"),
        ],
    );
}

#[test]
fn the_first_difference_is_shown_wherever_it_lies() {
    let lines = String::from_iter((1..=1000).map(|number| format!("v{number}\n")));
    let (row, word) = ("7 ".repeat(100_000), "a".repeat(100_000));
    let outcome = judge(
        "",
        &[
            (&lines.replace("v501", "v5O1"), &lines, "WA"),
            (&format!("{row}8 {row}"), &format!("{row}9 {row}"), "WA"),
            (&format!("{word}b{word}"), &format!("{word}c{word}"), "WA"),
        ],
    );
    assert!(outcome.stdout.len() < 2500, "{}", outcome.stdout);
    outcome
        .says(r#"line 501, column 3: expected "v501", found "v5O1""#)
        .says("input     v1\n")
        .says("500 | v500")
        .says(r#"line 1, column 200001: expected "9", found "8""#)
        .says("7 7 8 7 7")
        .says("line 1, column 100001")
        .says("aaabaaa");
}

#[test]
fn what_cannot_be_seen_is_spelt_out() {
    let outputs = ["a\u{200b}b", "a\u{a0}b", "a<ff>b", "a\x1b[2Jb", "a\0b"];
    judge("", &outputs.map(|output| (output, "ab", "WA")))
        .says(r#"found "a\u{200b}b""#)
        .says(r#"found "a\u{a0}b""#)
        .says(r#"found "a\xffb""#)
        .says(r#"found "a\u{1b}[2Jb""#)
        .lacks("\x1b")
        .lacks("\0");
}

#[test]
fn stderr_is_never_compared_and_is_shown_on_a_failure() {
    let project = Project::solving(r#"let n = number(); eprintln!("thinking of {n}"); println!("{n}");"#);
    project.sample("1", "1", "1").sample("2", "2", "0");
    project.make("test").verdicts("x/1 AC, x/2 WA").lacks("thinking of 1").says("stderr    thinking of 2");
}

#[test]
#[cfg(target_os = "linux")]
fn colour_reaches_only_a_terminal_that_wants_it() {
    let project = Project::solving(PRINT);
    project.sample("1", "1", "1").make("test").passes().lacks("\x1b");
    if crate::harness::has("script") {
        project.shell("TERM=xterm script -qec 'make test' /dev/null").passes().says("\x1b[32mAC");
        project.shell("TERM=xterm NO_COLOR=1 script -qec 'make test' /dev/null").passes().lacks("\x1b");
    }
}
