//! Input as people save, type and pipe it, and output that nobody takes.

use crate::{PROBLEMS, run, solution};
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

/// For each of `PROBLEMS`: whether a count comes first, a query, and its answer from the statement.
const QUERIES: [(bool, &str, &str); 4] = [
    (true, "4", "333333337"),
    (true, "3 4 7 3", "0 6 2 2 2"),
    (true, "12 30", "42"),
    (false, "4", "Mahmoud"),
];

/// Each problem with an input of `count` queries, and its output.
fn cases(count: usize) -> impl Iterator<Item = (&'static str, String, String)> {
    PROBLEMS.into_iter().zip(QUERIES).map(move |(problem, (is_counted, query, answer))| {
        let first_line = if is_counted { format!("{count}\n") } else { String::new() };
        (problem, first_line + &format!("{query}\n").repeat(count), format!("{answer}\n").repeat(count))
    })
}

fn start(problem: &str, stdout: impl Into<Stdio>) -> Child {
    solution(problem).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn every_spelling_gives_the_same_answers() {
    for (problem, clean, expected) in cases(200) {
        let prefixed = |prefix| {
            String::from_iter(clean.split_inclusive([' ', '\n']).map(|token| format!("{prefix}{token}")))
        };
        let spaced = ["\r\n", "\t", " ", " \n\n \n", "\r"].map(|gap| clean.replace('\n', gap));
        let spelt = ["+", "00", "+0000000000000000000000000000000000000000000000"].map(prefixed);
        for input in
            spaced.into_iter().chain(spelt).chain([format!("\u{feff}{clean}"), clean.trim_end().into()])
        {
            assert_eq!(
                run(solution(problem), &input),
                (expected.clone(), "".into(), Some(0)),
                "{input:.30?}"
            );
        }
    }
}

#[test]
fn trickling_bytes_are_answered_while_stdin_stays_open() {
    for (problem, input, expected) in cases(3) {
        let mut child = start(problem, Stdio::piped());
        let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        for byte in format!("\u{feff}{input}").bytes() {
            stdin.write_all(&[byte]).unwrap();
            thread::sleep(Duration::from_millis(1));
        }
        let mut found = vec![0; expected.len()];
        stdout.read_exact(&mut found).unwrap();
        assert_eq!(found, expected.as_bytes());
        // Weird Game alone has no count to tell it that the input is over.
        let _still_open = (problem != "weird_game").then_some(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn leftover_tokens_earn_one_warning() {
    for (problem, input, expected) in cases(2).filter(|(problem, ..)| *problem != "weird_game") {
        let warning = "warning: line 4: expected the end of input, found \"9\"\n";
        assert_eq!(run(solution(problem), input + "9 9\n"), (expected, warning.into(), Some(0)));
    }
}

#[test]
fn a_bad_query_is_named_after_the_answers_before_it() {
    let long = "1".repeat(45);
    let tokens = ["2", "1000000001", "4294967299", "10000000000000003", "-3", "12a4", "3.0", "+", &long[1..]];
    for (good, token) in [0, 1, 100, 9000].into_iter().flat_map(|good| tokens.map(|token| (good, token))) {
        let input = format!("{}\n{}{token}\n{}", good + 100, "3\n".repeat(good), "3\n".repeat(99));
        let message = format!("line {}: expected m in 3..=1000000000, found \"{token}\"\n", good + 2);
        assert_eq!(run(solution("game_of_chance"), input), ("1\n".repeat(good), message, Some(1)));
    }
}

#[test]
fn every_limit_is_held() {
    for (problem, input, stdout, message) in [
        ("game_of_chance", "2\n3\n", "1\n", "line 3: expected m in 3..=1000000000, found the end of input"),
        ("game_of_chance", "1\n\x1b[2J", "", "line 2: expected m in 3..=1000000000, found \"\\x1b[2J\""),
        ("weird_game", "4\n0\n", "Mahmoud\n", "line 2: expected n in 1..=1000000000, found \"0\""),
        ("machhli_chhapak", "1\n0 1 1 0", "", "line 2: expected S in 1..=1000000, found \"0\""),
        ("machhli_chhapak", "1\n1 0 1 0", "", "line 2: expected P in 1..=1000000000, found \"0\""),
        ("machhli_chhapak", "1\n1 1 0 0", "", "line 2: expected n in 1..=1000000000, found \"0\""),
        ("machhli_chhapak", "2\n2 2 3 0\n3 4 7 4", "0 3 2 1\n", "line 3: expected p in 0..=3, found \"4\""),
        ("many_aplusb", "1\n1 -1", "", "line 2: expected B in 0..=1000000000000000000, found \"-1\""),
    ] {
        assert_eq!(run(solution(problem), input), (stdout.into(), format!("{message}\n"), Some(1)));
    }
}

#[test]
fn input_that_is_empty_endless_or_utf16_gets_one_short_line() {
    for (problem, input, _) in cases(1) {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            Vec::from_iter(format!("\u{feff}{input}").encode_utf16().flat_map(bytes))
        };
        for (input, found) in [
            (vec![], "the end of input"),
            (b"0\n".to_vec(), "\"0\""),
            (vec![b'9'; 3 << 20], "999...\""),
            (utf16(u16::to_le_bytes), "UTF-16"),
            (utf16(u16::to_be_bytes), "UTF-16"),
        ] {
            let (stdout, stderr, code) = run(solution(problem), input);
            assert_eq!((stdout.as_str(), stderr.lines().count(), code), ("", 1, Some(1)));
            assert!(
                stderr.starts_with("line 1: expected ") && stderr.contains(found) && stderr.len() < 120,
                "{stderr}"
            );
        }
    }
}

/// Stderr and the exit code, with the output going to `stdout`.
fn ending(problem: &str, input: &str, stdout: impl Into<Stdio>) -> (String, Option<i32>) {
    let mut child = start(problem, stdout);
    let _may_have_left = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stderr).unwrap(), output.status.code())
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for (problem, input, _) in cases(1).chain(cases(50_000)) {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(ending(problem, &input, closed), ("".into(), Some(0)));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for (problem, input, _) in cases(1).chain(cases(50_000)) {
        let message = "cannot write the output: No space left on device (os error 28)\n";
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(ending(problem, &input, full), (message.into(), Some(1)));
    }
}

#[test]
fn a_bad_query_in_a_block_of_machhli_chhapak_is_named_in_its_turn() {
    for (query, cause) in [
        ("0 4 7 3", "S in 1..=1000000, found \"0\""),
        ("1000001 4 7 3", "S in 1..=1000000, found \"1000001\""),
        ("3 0 7 0", "P in 1..=1000000000, found \"0\""),
        ("3 4 0 3", "n in 1..=1000000000, found \"0\""),
        ("3 4 7 4", "p in 0..=3, found \"4\""),
    ] {
        let good = "3 4 7 3\n".repeat(700);
        let expected = ("0 6 2 2 2\n".repeat(700), format!("line 702: expected {cause}\n"), Some(1));
        assert_eq!(run(solution("machhli_chhapak"), format!("1401\n{good}{query}\n{good}")), expected);
    }
}
