//! Noise and late changes, for which no rule may be claimed.

use crate::harness::sweep;
use crate::random::Random;
use chhapak_judge::guess::column::Column;
use chhapak_judge::guess::grid::Grid;
use chhapak_judge::guess::search::{in_column, in_grid};

const KINDS: [u64; 5] = [2, 3, 10, 1000, 998_244_353];

/// None, and the usual prime if the values are large.
fn moduli(tokens: &[String]) -> impl Iterator<Item = Option<u64>> {
    [None].into_iter().chain(tokens.iter().any(|token| token.len() > 6).then_some(Some(998_244_353)))
}

fn claimed(tokens: &[String]) -> Option<String> {
    moduli(tokens).find_map(|modulus| Some(in_column(&Column { modulus, ..Column::new(1, tokens) })?.text))
}

#[test]
fn noise_has_no_rule() {
    let mut random = Random::new(1);
    for round in sweep(0..40).flat_map(|start| (start..2000).step_by(40)) {
        let kinds = KINDS[round / 40 % KINDS.len()];
        let side = random.range(12..=20);
        let length = if round < 1500 { random.range(30..=60) } else { side * side };
        let tokens = Vec::from_iter((0..length).map(|_| random.range(0..=kinds - 1).to_string()));
        let claimed = match round < 1500 {
            true => claimed(&tokens),
            false => moduli(&tokens).find_map(|modulus| {
                Some(in_grid(&Grid { first: 1, width: side, tokens: tokens.clone(), modulus })?.text)
            }),
        };
        assert_eq!(claimed, None, "{tokens:?}");
    }
}

#[test]
fn exceptions_that_thin_out_are_not_taken_to_have_ended() {
    let tokens =
        Vec::from_iter((1..=500).map(|n| i32::from(n % 2 == 1 || [2, 6, 34, 130].contains(&n)).to_string()));
    for length in [80, 129, 300, 500] {
        assert_eq!(claimed(&tokens[..length]), None, "{length}");
    }
}

/// The nearest other value that the table could have had.
fn changed(tokens: &[String], index: usize) -> Vec<String> {
    let mut tokens = tokens.to_vec();
    let is_binary = tokens.iter().all(|token| token == "0" || token == "1");
    let value: i128 = tokens[index].parse().unwrap();
    tokens[index] = if is_binary { 1 - value } else { value + 1 }.to_string();
    tokens
}

#[test]
fn one_late_change_spoils_a_rule_in_one_parameter() {
    let sequences: [fn(i128) -> i128; 11] = [
        |n| n % 5,
        |n| n * n,
        |n| (1..=n).fold(1, |product, factor| product * factor % 998_244_353),
        |n| 2 * (n - (1 << n.ilog2())) + 1,
        |n| n.count_ones().into(),
        |n| n.ilog2().into(),
        |n| n / 3 * 5 + n % 3 % 2,
        |n| (n + (5 * n * n).isqrt()) / 2,
        |n| n.isqrt(),
        |n| (n.count_ones() == 1).into(),
        |n| (n > 1 && (2..n).all(|divisor| n % divisor > 0)).into(),
    ];
    for sequence in sequences {
        let column = Column::new(1, (1..=40).map(sequence));
        assert!(claimed(&column.tokens).is_some(), "{:?}", column.tokens);
        for index in 32..40 {
            let tokens = changed(&column.tokens, index);
            assert_eq!(claimed(&tokens), None, "{tokens:?}");
        }
    }
}

#[test]
fn one_late_change_spoils_a_rule_in_two() {
    let tables: [fn(i128, i128) -> i128; 5] = [
        |a, b| (b > 2 * a).into(),
        |a, b| (a + b) % 3,
        |a, b| a * a + a * b,
        |a, b| (a == b).into(),
        |a, b| (0..b).fold(1, |choices, index| choices * (a - index) / (index + 1)),
    ];
    for table in tables {
        let tokens = Vec::from_iter((0..900).map(|index| table(index / 30, index % 30).to_string()));
        assert!(in_grid(&Grid { first: 0, width: 30, tokens: tokens.clone(), modulus: None }).is_some());
        for index in [899, 871, 865, 29] {
            let claimed =
                in_grid(&Grid { first: 0, width: 30, tokens: changed(&tokens, index), modulus: None });
            assert_eq!(claimed.map(|rule| rule.text), None, "{index}");
        }
    }
}
