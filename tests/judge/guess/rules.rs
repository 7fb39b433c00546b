//! `make guess`, and the maths snippets' ways to fail.

use crate::harness::{Outcome, Project};

/// Guesses at a reference that prints these expressions of `n`, an `i128`.
pub fn guess(expressions: &[&str], variables: &str) -> Outcome {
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
        ("n * 500000004 % 1000000007", "polynomial modulo 1000000007: n / 2"),
    ];
    let mut outcome = guess(&columns.map(|(expression, _)| expression), "");
    for (number, (_, rule)) in (1..).zip(columns) {
        outcome = outcome.says(&format!("column {number}: {rule} (a guess, checked for n = 1 to 40)"));
    }
}

#[test]
fn a_rule_must_fit_to_the_end_and_predict_enough() {
    let outcome = guess(
        &["if n < 40 { n } else { 0 }", "n.pow(7) % 1009", "n % 21 * n % 21 + n % 21 / 20", "n % 20"],
        "TO=40",
    );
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
fn no_wider_table_is_advised_past_a_reference_that_fails() {
    let noise = "n.pow(5) * 7919 % 1009";
    guess(&[&format!("{{ assert!(n < 11); {noise} }}")], "").says("no rule for n = 1 to 10").lacks("TO=");
    guess(&[noise], "TO=10").says("TO=20 may show one");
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
    project.make("guess P=x INPUT={a}{b} TO=101").fails().says("expected 1 to 100 values of a and b");
    project.make("guess P=x INPUT={a},{b},{c}").fails().says("at most two parameters");
    project.make("guess P=x MOD=1000000").fails().says("expected a prime modulus");
    project.make("guess P=x FROM=9 TO=3").fails().says("found 9 to 3");
    project.make("guess P=x TO=1000000000").fails().says("expected 1 to 5000 values");
}

#[test]
fn our_three_games() {
    Project::with_shipped("weird_game").make("guess").passes().says("\nperiod 2: Bashar, Mahmoud (a guess");
    let chance = Project::with_shipped("game_of_chance").make("guess").passes();
    chance.says(" 3  1\n 4  333333337 (4/3)\n 5  625000006 (13/8)\n").says("own whole part");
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

/// What the written program prints for this input. It must compile alone.
pub fn program_says(project: &Project, input: &str) -> Outcome {
    project
        .write("input", input)
        .shell("[ -x x ] || rustc --edition=2021 -Dwarnings target/guess/x.rs; ./x <input")
}

/// A reference for these brute forces, each with a closed form or a long simulation to hold its program to.
pub fn check_far(variables: &[&str], parameters: &str, columns: &[(&str, &str)], far: &[&str]) {
    let source = |pick: fn(&(&str, &str)) -> String| {
        let prints = String::from_iter(
            columns.iter().map(|column| format!(r#"print!("{{}} ", {{ {} }});"#, pick(column))),
        );
        format!(
            "const P: i128 = 1_000_000_007;
             let [{parameters}] = Vec::from_iter(line().split(' ').map(|it| it.parse::<i128>().unwrap()))[..] else {{ panic!() }};
             let power = |base: i128, exponent: i128| (0..64).rfold(1, |it, bit| it * it % P * if exponent >> bit & 1 == 1 {{ base }} else {{ 1 }} % P);
             let factorial = |n: i128| (1..=n).fold(1, |product, factor| product * factor % P); {prints}"
        )
    };
    let project = Project::solving(&source(|column| column.1.into())).with_real_compiler();
    project.helper("reference", &source(|column| column.0.into()));
    project
        .start(&[&["make", "guess", "P=x"], variables].concat())
        .finish()
        .passes()
        .says("wrote target/guess/x.rs");
    for input in far {
        let expected = project.shell(&format!("echo {input} | make run P=x")).passes().stdout;
        assert_eq!(program_says(&project, input).passes().stdout.trim(), expected.trim(), "{input}");
    }
}

#[test]
fn recurrences_with_polynomial_coefficients() {
    let catalan = "let mut c = vec![1]; for k in 0..n as usize { c.push((0..=k).map(|i| c[i] * c[k - i] % P).sum::<i128>() % P) } c[n as usize]";
    let columns = [
        ("factorial(n)", "factorial(n)"),
        (catalan, "factorial(2 * n) * power(factorial(n) * factorial(n + 1) % P, P - 2) % P"),
        (
            "(1..n).fold((1, 0), |(a, b), k| (b, k * (a + b) % P)).1",
            "(0..=n).rfold((0, 1), |(sum, tail), k| ((sum + (1 - k % 2 * 2) * tail).rem_euclid(P), tail * k % P)).0",
        ),
        ("(0..n).fold(1, |it, _| it * 3 % P)", "power(3, n)"),
    ];
    check_far(&[], "n", &columns, &["41", "300000"]);
}

#[test]
fn an_exact_rule_ends_with_one_line_where_its_value_would_not_fit() {
    let project = Project::solving("");
    let catalan = r#"let mut c = vec![1u128]; for k in 0..number() as usize { c.push((0..=k).map(|i| c[i] * c[k - i]).sum()) }
        print!("{}", c[c.len() - 1]);"#;
    project.helper("reference", catalan).make("guess P=x").passes().says("(n + 1)*a(n) = (4*n - 2)*a(n-1)");
    assert_eq!(program_says(&project, "50").passes().stdout, "1978261657756160653623774456\n");
    assert_eq!(program_says(&project, "100").fails().says("does not fit").stderr.lines().count(), 1);
    project
        .helper("reference", r#"print!("{}", number().pow(7) % 1009);"#)
        .make("guess P=x TO=40")
        .passes()
        .says("TO=80");
    assert_eq!(project.list("target/guess"), "");
}

#[test]
fn halves_floors_and_places() {
    let josephus = "let mut ring = collections::VecDeque::from_iter(1..=n); while ring.len() > 1 { ring.rotate_left(1); ring.pop_front(); } ring[0]";
    let take_up_to_half = "chhapak::games::Grundy::new(|&n: &i128| n - n / 2..n).value(n)";
    let halve = "chhapak::games::Grundy::new(|&n: &i128| if n < 2 { vec![] } else { vec![n / 2, n - n / 2] }).value(n)";
    let fibonacci_nim = "let moves = |&(left, most): &(i128, i128)| Vec::from_iter((1..=most.min(left)).map(|it| (left - it, (2 * it).min(left))));
        chhapak::games::Grundy::new(moves).value((n, n - 1)) > 0";
    let columns = [
        (josephus, "2 * (n - (1 << n.ilog2())) + 1"),
        (r#"format!("{n:b}").matches('1').count()"#, "n.count_ones()"),
        (r#"format!("{n:b}").len() - 1"#, "n.ilog2()"),
        (take_up_to_half, "(n >> n.trailing_ones()) / 2"),
        (halve, &halve.replace("chhapak", "crate")),
        ("(0..n).map(|k| [1, 0, 4][k as usize % 3]).sum::<i128>()", "n / 3 * 5 + (n % 3).min(1)"),
        ("(n as f64 * 2f64.sqrt()) as i128", "(2 * n * n).isqrt()"),
        ("(1..).take_while(|k| k * k <= n).count()", "n.isqrt()"),
        ("(0..9).any(|k| 1 << k == n)", "n.count_ones() == 1"),
        (fibonacci_nim, "[5 * n * n + 4, 5 * n * n - 4].iter().all(|it| it.isqrt().pow(2) != *it)"),
        ("(1..=n).filter(|k| n % k == 0).count() == 2", "(2..=n.isqrt()).all(|k| n % k > 0)"),
    ];
    check_far(
        &["TO=100", "MOD=0"],
        "n",
        &columns,
        &["1000000007", "1099511627776", "2880067194370816120", "999999999999999999"],
    );
}

#[test]
fn rules_in_two_parameters() {
    let subtraction = "chhapak::games::Grundy::new(|&n: &i128| [1, 2, a].map(|it| n - it).into_iter().filter(|it| *it >= 0)).value(b) > 0";
    let pascal = "(0..a).fold(vec![1], |row: Vec<i128>, _| (0..=row.len()).map(|k| (row.get(k).unwrap_or(&0) + row.get(k.wrapping_sub(1)).unwrap_or(&0)) % P).collect())
        .get(b as usize).copied().unwrap_or(0)";
    let same = |code| (code, code);
    let columns = [
        same("(a + b) % 3"),
        same("if a > b { a - b } else { 0 }"),
        same("a * b % 4 == 2"),
        same("(a ^ b).count_ones()"),
        same("(1..=a).rfind(|k| a % k == 0 && b % k == 0).unwrap()"),
        same("a.min(b).isqrt()"),
        same("a.max(b).pow(2)"),
        same("a * (a + 1) / 2 * b + b"),
        (
            pascal,
            "if b > a { 0 } else { factorial(a) * power(factorial(b) * factorial(a - b) % P, P - 2) % P }",
        ),
        (subtraction, "if a % 3 > 0 { b % 3 > 0 } else { b % (a + 1) == a || b % (a + 1) % 3 > 0 }"),
    ];
    check_far(&["INPUT={a} {b}"], "a, b", &columns, &["999 2999", "2000 700", "300 903", "101 1002"]);
}

#[test]
fn what_was_fed_and_what_was_printed_are_shown() {
    let project = Project::solving("");
    let guess = |body: &str| project.helper("reference", body).make("guess P=x");
    guess(r#"print!("{}", number() > number());"#).passes().says(r"the input is '1\n{n}'");
    let large =
        guess(r#"let n = number(); print!("{} {}", 1_000_000_000 - n, (1i64 << n).min(1_000_000_000));"#);
    large
        .passes()
        .says("40  999999960")
        .says("column 1: polynomial: -n + 1000000000")
        .says("column 2: no rule");
    guess(r#"print!("{}{}", "7".repeat(70_000), number());"#)
        .fails()
        .says("n = 1, with the input")
        .says("expected at most 64 KB");
    guess(r#"if number() != 7 { print!("1") }"#).passes().says("the reference prints nothing for n = 7");
}
