//! Rules that break just past their table, and the moduli that a source names.

use crate::harness::sweep;
use crate::random::Random;
use anyhow::Result;
use chhapak_judge::guess::guesser::moduli::Moduli;
use chhapak_judge::guess::guesser::table::Place;
use chhapak_judge::guess::guesser::{Answers, Guesser, Pace, Reference};
use chhapak_judge::guess::rule::Rule;
use std::time::Duration;

struct Formula<F>(F);

impl<F: Fn(i128) -> i128> Reference for Formula<F> {
    /// At this cost, the table is widened to about 160 values.
    fn answers(&self, places: &[Place], _: Pace, _: &str) -> Result<Answers> {
        let outputs = places.iter().map(|place| self.0(place[0]).to_string()).collect();
        Ok(Answers { outputs, fault: None, cost: Duration::from_millis(62) * places.len() as u32 })
    }
}

fn rule_of(formula: impl Fn(i128) -> i128, may_widen: bool) -> Option<Rule> {
    let reference = Formula(formula);
    let mut guesser = Guesser::new(&reference, &["n"], 1, Moduli::default());
    guesser.tabulate(40, Pace::Patient).unwrap();
    guesser.settle(1, may_widen).unwrap().remove(0).rule
}

#[test]
fn a_rule_that_breaks_soon_after_its_table_is_not_claimed() {
    let sequences: [fn(i128) -> i128; 10] = [
        |n| n % 5,
        |n| n * n,
        |n| n * n / 4,
        |n| 2 * (n - (1 << n.ilog2())) + 1,
        |n| n.count_ones().into(),
        |n| n / 3 * 5 + n % 3 % 2,
        |n| (n + (5 * n * n).isqrt()) / 2,
        |n| n.isqrt(),
        |n| (n.count_ones() == 1).into(),
        |n| n * i128::from(n.trailing_zeros()),
    ];
    let mut random = Random::new(2);
    for sequence in sequences {
        assert!(rule_of(sequence, false).is_some());
        for round in sweep(0..20) {
            let start: i128 = random.range(41..=100i64).into();
            let is_broken = |n: i128| if round % 2 == 0 { n == start } else { n >= start };
            let broken = |n: i128| sequence(n) + i128::from(is_broken(n));
            assert_eq!(rule_of(broken, false).map(|rule| rule.text), None, "{start}");
        }
    }
}

#[test]
fn a_wider_table_gives_the_true_rule_or_none() {
    let digit_sum = |n: i128| n.to_string().bytes().map(|digit| i128::from(digit - b'0')).sum();
    assert!(rule_of(digit_sum, true).is_none());
    assert!(rule_of(|n| 100 * n / 101, true).is_none());
    let late = rule_of(|n| if n < 12 { n * n * n % 17 } else { 4 }, true).unwrap();
    assert_eq!(late.at(1 << 40).unwrap(), "4");
    let long = rule_of(|n| n.pow(2) % 53, true).unwrap();
    assert_eq!(long.at(53_000_003).unwrap(), "9");
}

#[test]
fn how_far_a_table_grows_depends_on_its_columns_and_on_no_clock() {
    struct Words(usize);
    impl Reference for Words {
        fn answers(&self, places: &[Place], _: Pace, _: &str) -> Result<Answers> {
            let outputs = places.iter().map(|place| format!("w{} ", place[0]).repeat(self.0)).collect();
            Ok(Answers { outputs, ..Answers::default() })
        }
    }
    for (width, side) in [(1, 1280), (4, 1280), (5, 640), (32, 160)] {
        let reference = Words(width);
        let mut guesser = Guesser::new(&reference, &["n"], 1, Moduli::default());
        guesser.tabulate(40, Pace::Patient).unwrap();
        guesser.settle(width, true).unwrap();
        assert_eq!(guesser.table.side, side, "{width} columns");
    }
}

#[test]
fn a_source_names_its_modulus_in_many_ways() {
    for (source, expected) in [
        ("const P: u64 = 1_000_000_007;", vec![1_000_000_007]),
        ("const int P = 1e9 + 7, N = 2e5;", vec![1_000_000_007]),
        ("P = 10 ** 9 + 9", vec![1_000_000_009]),
        ("long p = 998'244'353LL;", vec![998_244_353]),
        ("use ac_library::ModInt998244353 as Mint;", vec![998_244_353]),
        ("print(x % 1000000)\nMOD = 10**8", vec![1_000_000, 100_000_000]),
        ("let é = vec![0; 200_000]; n % 7 + 1e + 99999999999999999999999", vec![]),
    ] {
        assert_eq!(Moduli::new(None, source).named, expected, "{source}");
    }
}

#[test]
fn a_reference_that_is_slow_to_start_still_gets_a_wider_table() {
    let is_power_of_four = |n: i128| n.count_ones() == 1 && n.trailing_zeros().is_multiple_of(2);
    let rule = rule_of(|n| (n % 2 == 0 && !is_power_of_four(n)).into(), true).unwrap();
    assert_eq!([1 << 20, 1 << 21].map(|n| rule.at(n).unwrap()), ["0", "1"]);
}
