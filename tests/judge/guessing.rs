//! `make guess`, and the maths snippets' ways to fail.

use crate::harness::{Outcome, Project};

/// Guesses at a reference that prints these expressions of `n`, an `i128`.
fn guess(expressions: &[&str], variables: &str) -> Outcome {
    let project = Project::solving("");
    let prints =
        String::from_iter(expressions.iter().map(|expression| format!(r#"print!("{{}} ", {expression});"#)));
    let fibonacci = "let fibonacci = |n: i128| (0..n).fold((0i128, 1), |(a, b), _| (b, a + b)).0;";
    let power = "let power = |base: i128, n: i128, m: i128| (0..n).fold(1, |power, _| power * base % m);";
    project.helper("reference", &format!("let n = number() as i128; {fibonacci} {power} {prints}"));
    project.make(&format!("guess P=x {variables}")).passes()
}

#[test]
fn each_kind_of_rule_is_printed_to_be_typed() {
    let columns = [
        (
            r#"if n < 3 { "none" } else { ["a", "b", "c"][n as usize % 3] }"#,
            "period 3 from n = 3: a, b, c; before that: none, none",
        ),
        ("n * (n + 1) * (2 * n + 1) / 6", "polynomial: (2*n.pow(3) + 3*n*n + n) / 6"),
        ("n * n / 4", "polynomials by n % 2: 0 => n*n / 4, 1 => (n*n - 1) / 4"),
        ("fibonacci(n)", "recurrence: a(n) = a(n-1) + a(n-2), from a(1) = 1, a(2) = 1"),
        (r#"format!("1/{}", 1i128 << n)"#, "recurrence: a(n) = 1/2*a(n-1), from a(1) = 1/2"),
        (
            "(power(3, n, 998244353) + 998244352) % 998244353",
            "recurrence modulo 998244353: a(n) = 4*a(n-1) - 3*a(n-2), from a(1) = 2, a(2) = 8",
        ),
        (
            "power(500000004, n, 1000000007)",
            "recurrence modulo 1000000007: a(n) = 1/2*a(n-1), from a(1) = 1/2",
        ),
        ("n * 500000004 % 1000000007", "polynomial: n / 2"),
    ];
    let mut outcome = guess(&columns.map(|(expression, _)| expression), "");
    for (number, (_, rule)) in (1..).zip(columns) {
        outcome = outcome.says(&format!("column {number}: {rule} (a guess, checked for n = 1 to 40)"));
    }
}

#[test]
fn a_rule_must_fit_to_the_end_and_predict_enough() {
    let outcome =
        guess(&["if n < 40 { n } else { 0 }", "n.isqrt()", "n % 21 * n % 21 + n % 21 / 20", "n % 20"], "");
    outcome
        .says("column 1: no rule")
        .says("column 2: no rule")
        .says("column 3: no rule")
        .says("column 4: period 20");
    guess(&["7", "n % 2"], "FROM=0 TO=8")
        .says("column 1: period 1: 7 (a guess, checked for n = 0 to 8)")
        .says("column 2: no rule");
}

#[test]
fn a_slow_reference_is_cut_short() {
    let outcome = guess(&["{ if n > 12 { nap() } n }"], "");
    outcome
        .says("the reference is too slow at n = 13")
        .says("polynomial: n (a guess, checked for n = 1 to 12)");
}

#[test]
fn the_input_stays_text_and_a_mistake_gets_one_line() {
    let project = Project::solving("");
    project.make("guess P=x").fails().says("has no reference");
    project.helper(
        "reference",
        r#"println!("{}", io::read_to_string(io::stdin()).unwrap().replace('\n', "|"));"#,
    );
    let input = r"INPUT=$(shell>ran)`>ran`\n{n}%s";
    project.start(&["make", "guess", "TO=1", input]).finish().passes().says("1  $(shell>ran)`>ran`|1%s|");
    assert!(!project.path("ran").exists());
    project.make("guess P=x INPUT=n").fails().says("expected {n} in the input");
    project.make("guess P=x FROM=9 TO=3").fails().says("found 9 to 3");
    project.make("guess P=x TO=1000000000").fails().says("expected 1 to 5000 values");
}

#[test]
fn our_three_games() {
    Project::with_shipped("weird_game").make("guess").passes().says("\nperiod 2: Bashar, Mahmoud (a guess");
    let chance = Project::with_shipped("game_of_chance").make("guess").passes();
    chance.says(" 3  1\n 4  4/3\n 5  13/8\n 6  19/10\n").says("no rule");
    let project = Project::with_shipped("machhli_chhapak");
    let party = project.start(&["make", "guess", r"INPUT=1\n3 4 {n} 0"]).finish().passes().lacks("no rule");
    assert_eq!(party.stdout.matches("(a guess").count(), 5);
}

#[test]
fn a_wrong_residue_is_shown_as_a_fraction() {
    let project = Project::solving(crate::harness::ECHO);
    project.sample("1", "625000006", "333333337").sample("2", "499122177", "1").sample(
        "3",
        "314159265",
        "271828182",
    );
    let outcome = project.make("test").verdicts("x/1 WA, x/2 WA, x/3 WA");
    assert_eq!(outcome.stdout.matches("as fractions").count(), 2);
    outcome
        .says("modulo 1000000007: expected 4/3, found 13/8")
        .says("modulo 998244353: expected 1, found 1/2");
}

#[test]
fn overflow_a_cycle_and_a_short_table_fail_with_their_place() {
    let project = Project::solving(
        "use crate::{binomials::Binomials, fraction::Fraction, games::Grundy}; match number() {
         1 => _ = Fraction::from(i128::MAX) + Fraction::from(1),
         2 => _ = Grundy::new(|&n: &u8| [1 - n]).value(0),
         _ => _ = Binomials::<Fraction>::new(5).choose(6, 1) }",
    );
    project.sample("1", "1", "").sample("2", "2", "").sample("3", "3", "");
    let outcome =
        project.make("test").verdicts("x/1 RE, x/2 RE, x/3 RE").says("exit code 1").lacks("exit code 101");
    let outcome =
        outcome.says("x.rs:3:19: (170141183460469231731687303715884105727) + (1) overflows a Fraction");
    outcome.says("this game has a cycle").says("x.rs:5:49: the table of factorials ends at 5, before 6");
}
