//! Guessed rules that must hold beyond their table: moduli, exceptions, parted grids and ratios.

use crate::guess::rules::{check_far, guess, program_says};
use crate::harness::Project;

const P: u128 = 1_000_000_007;
const FIBONACCI: &str =
    r#"println!("{}", (0..number()).fold((0, 1), |(a, b), _| (b, (a + b) % 1_000_000_007u64)).0);"#;

fn referring_to(body: &str) -> Project {
    let project = Project::solving("");
    project.helper("reference", body);
    project
}

/// Holds the program to the answers, on queries whose number comes first.
fn answers(project: &Project, cases: impl Iterator<Item = (String, String)>) {
    let (queries, expected): (Vec<_>, Vec<_>) = cases.unzip();
    let printed =
        program_says(project, &format!("{}\n{}", queries.len(), queries.join("\n"))).passes().stdout;
    assert_eq!(Vec::from_iter(printed.lines()), expected);
}

/// Seeded numbers up to 10^9, of every size.
fn scattered(count: usize) -> impl Iterator<Item = u64> {
    let states =
        std::iter::successors(Some(1u64), |it| Some(it.wrapping_mul(6364136223846793005).wrapping_add(1)));
    states
        .take(count)
        .enumerate()
        .map(|(index, state)| (state >> 32) % (1_000_000_000 >> (index % 4 * 7)) + 1)
}

#[test]
fn a_modulus_that_the_table_does_not_reach_is_found_beyond() {
    let project = referring_to(FIBONACCI);
    project.write("src/modular.rs", "pub struct Mine;");
    let outcome =
        project.make("guess P=x").passes().says("recurrence modulo 1000000007: a(n) = a(n-1) + a(n-2)");
    outcome.says("places outside the table, up to n = ");
    assert_eq!(program_says(&project, "1000000000000000000").passes().stdout, "209783453\n");
    project.shell("cp target/guess/x.rs src/bin/").passes();
    project.sample("1", "45", "134903163").make("test P=x").verdicts("x/1 AC");
    assert!(!project.read("src/bin/x.rs").contains("Mine"));
}

#[test]
fn rules_that_only_a_modulus_tells_apart() {
    let columns = [
        ("n * (n + 1) / 2 % P", "n * (n + 1) / 2 % P"),
        ("power(2, n / 2)", "power(2, n / 2)"),
        ("power(2, n - 1)", "power(2, n - 1)"),
        ("n * n * n % 1_000_003", "(n % 1_000_003).pow(3) % 1_000_003"),
        ("n * n.isqrt() % P", "n * n.isqrt() % P"),
    ];
    check_far(&[], "n", &columns, &["45000", "999999999999999999"]);
    guess(&["power(2, n - 1, 1_000_000_007)"], "")
        .says("modulo 1000000007: a(n) = 2*a(n-1)")
        .lacks("fractions");
}

#[test]
fn an_unreached_modulus_is_asked_for() {
    let project =
        referring_to(r#"let n = number(); assert!(n < 100); println!("{}", n * n % 1_000_000_007);"#);
    project.make("guess P=x").passes().says("give MOD=1000000007, or MOD=0 for none").lacks("wrote");
    assert_eq!(project.list("target/guess"), "");
    for (modulus, expected) in [(P, 10u128.pow(12) % P), (0, 10u128.pow(12))] {
        project.shell("rm -f x").passes();
        project.make(&format!("guess P=x MOD={modulus}")).passes();
        assert_eq!(program_says(&project, "1000000").passes().stdout, format!("{expected}\n"));
    }
}

#[test]
fn a_sample_tells_what_the_reference_is_too_slow_for() {
    let project =
        referring_to(r#"let n = number(); if n > 50 { nap() } println!("{}", n * n % 998_244_353);"#);
    project.sample("1", "1000000", (10u64.pow(12) % 998_244_353).to_string());
    project.make("guess P=x").passes().says("polynomial modulo 998244353: n*n").says("right on 1 sample");
    let outcome = project.sample("1", "1000000", "5").make("guess P=x").passes().says("no rule");
    outcome.says("gives 1000000000000 at n = 1000000, where the sample 1 has 5");
}

#[test]
fn a_false_rule_is_named_with_its_failure() {
    let digit_sum = "n.to_string().bytes().map(|digit| i128::from(digit - b'0')).sum::<i128>()";
    let outcome =
        guess(&[digit_sum, "100 * n / 101"], "TO=40").says("column 1: no rule").says("column 2: no rule");
    outcome.says("gives 10 at n = 100, where the reference has 1").says("gives 101 at n = 102");
    check_far(&["MOD=0"], "n", &[("100 * n / 101", "100 * n / 101")], &["999999999999"]);
}

#[test]
fn an_overflow_in_the_reference_does_not_tell_against_a_rule() {
    let project = referring_to(r#"println!("{}", (0..number()).fold((0u64, 1), |(a, b), _| (b, a + b)).0);"#);
    project.make("guess P=x").passes().says("up to n = 92").says("wrote");
}

#[test]
fn a_long_run_after_an_irregular_start_is_a_rule() {
    guess(&["if n < 12 { n * n * n % 17 } else { 4 }"], "TO=80").says("period 1 from n = 12: 4");
}

#[test]
fn exceptions_with_no_rule_are_listed() {
    let outcome = guess(&["if [7, 19, 33].contains(&n) { 9 } else { n % 3 }"], "TO=40").says("no rule");
    outcome.says("nearly period 3: 1, 2, 0; but for exceptions, at n = 7 (9), 19 (9), 33 (9)");
}

#[test]
fn a_polynomial_may_have_exceptions_with_a_rule() {
    let column = "if n.isqrt().pow(2) == n { -n.isqrt() } else { 2 * n + 1 }";
    check_far(&[], "n", &[(column, column)], &["1000000000000", "1000000000001"]);
}

#[test]
fn ratios_in_one_more_quantity() {
    let columns = [
        (
            "(1..=n).map(|k| k.isqrt()).sum::<i128>()",
            "{ let k = n.isqrt(); (1..k).map(|it| it * (2 * it + 1)).sum::<i128>() + k * (n - k * k + 1) }",
        ),
        ("n * n.ilog2() as i128 + 1", "n * n.ilog2() as i128 + 1"),
        ("(1..=n).map(|k| k.trailing_zeros() as i128).sum::<i128>()", "n - n.count_ones() as i128"),
        (
            "n * power(n.trailing_zeros() as i128 + 1, P - 2) % P",
            "n % P * power(n.trailing_zeros() as i128 + 1, P - 2) % P",
        ),
        ("n * power(n + 1, P - 2) % P", "n % P * power((n + 1) % P, P - 2) % P"),
    ];
    check_far(&[], "n", &columns, &["1099511627776", "999999999999"]);
}

#[test]
fn a_binomial_needs_no_table_of_entries() {
    let paths = "(0..a).fold(vec![1; b as usize + 1], |row, _| row.iter().scan(0, |sum, it| { *sum = (*sum + it) % P; Some(*sum) }).collect())[b as usize]";
    let columns = [(paths, "factorial(a + b) * power(factorial(a) * factorial(b) % P, P - 2) % P")];
    check_far(&["INPUT={a} {b}", "TO=12"], "a, b", &columns, &["100000 100000", "3 999999"]);
}

#[test]
fn game_of_chance_from_a_sum_over_every_number() {
    let page = crate::harness::shipped("docs/guessing.md");
    let reference =
        page.split("`samples/chance/reference.rs`:\n\n```rust").nth(1).unwrap().split("```").next().unwrap();
    let project = Project::with_shipped("game_of_chance");
    project.shell("mv samples/game_of_chance samples/x; mv src/bin/game_of_chance.rs src/bin/x.rs").passes();
    project.write("samples/x/reference.rs", reference).make("guess P=x").passes().says("right on 4 samples");
    let queries = Vec::from_iter(scattered(1000).map(|m| m.max(3).to_string()));
    project.write("queries", format!("1000\n{}", queries.join("\n")));
    let expected = project.shell("make run P=x <queries").passes().stdout;
    answers(&project, queries.into_iter().zip(expected.lines().map(String::from)));
}

/// Codeforces 1537 D. A move takes away a divisor other than 1 and the number itself.
#[test]
fn deleting_divisors() {
    let project = referring_to(
        r#"for _ in 0..number() { let n = number() as usize; let mut wins = vec![false; n + 1];
            for at in 2..=n { wins[at] = (2..at).any(|divisor| at % divisor == 0 && !wins[at - divisor]) }
            println!("{}", if wins[n] { "Alice" } else { "Bob" }); }"#,
    );
    project.make("guess P=x").passes().says("their n: recurrence: a(k) = 4*a(k-1)");
    let winner =
        |n: u64| if n % 2 == 1 || n.is_power_of_two() && n.ilog2() % 2 == 1 { "Bob" } else { "Alice" };
    let numbers = scattered(500).chain((0..30).map(|power| 1 << power));
    answers(&project, numbers.map(|n| (n.to_string(), winner(n).into())));
}

/// Codeforces 1194 D. A move takes 1, 2 or k stones.
#[test]
fn the_subtraction_game_from_any_start() {
    let project = referring_to(
        r#"for _ in 0..number() { let line = line(); let (n, k) = line.split_once(' ').unwrap();
            let [n, k] = [n, k].map(|it| it.parse::<usize>().unwrap()); let mut wins = vec![false; n + 1];
            for at in 1..=n { wins[at] = [1, 2, k].iter().any(|&taken| taken <= at && !wins[at - taken]) }
            println!("{}", if wins[n] { "Alice" } else { "Bob" }); }"#,
    );
    project.start(&["make", "guess", "FROM=3", r"INPUT=1\n{a} {b}"]).finish().passes();
    let loses =
        |n: u64, k: u64| if k % 3 > 0 { n % 3 == 0 } else { n % (k + 1) % 3 == 0 && n % (k + 1) != k };
    let ks = scattered(300).flat_map(|k| [k + 2, k.div_ceil(3) * 3]);
    let pairs = ks.zip(scattered(605).skip(5)).flat_map(|(k, n)| [(n, k), (k, k), (n % 3, k)]);
    answers(
        &project,
        pairs.map(|(n, k)| (format!("{n} {k}"), if loses(n, k) { "Bob" } else { "Alice" }.into())),
    );
}

/// A move takes a multiple of the smaller number from the larger, and whoever reaches 0 wins.
#[test]
fn euclids_game() {
    let project = referring_to(
        r#"let moves = |&(a, b): &(u64, u64)| (1..=b.checked_div(a).unwrap_or(0)).map(move |it| b - it * a).map(move |left| (left.min(a), left.max(a)));
        let mut game = chhapak::games::Grundy::new(moves);
        for _ in 0..number() { let line = line(); let (a, b) = line.split_once(' ').unwrap();
            let [a, b] = [a, b].map(|it| it.parse::<u64>().unwrap());
            println!("{}", game.value((a.min(b), a.max(b))) > 0); }"#,
    );
    /// A player with a choice can take either side of the game that follows.
    fn by_division(a: u64, b: u64) -> bool {
        a > 0 && (b >= 2 * a || !by_division(b - a, a))
    }
    for from in [0, 1] {
        project.shell("rm -f x").passes();
        project.start(&["make", "guess", &format!("FROM={from}"), r"INPUT=1\n{a} {b}"]).finish().passes();
        let fibonacci = std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a + b))).take(88);
        let pairs =
            scattered(300).flat_map(|a| [(a, a), (a + a / 2, a), (a, a * 1618 / 1000 + 1), (a, 2 * a)]);
        let case = |(a, b): (u64, u64)| (format!("{a} {b}"), by_division(a.min(b), a.max(b)).to_string());
        answers(&project, pairs.chain(fibonacci).map(case));
    }
}
