//! `recurrence`, `matrix` and `binomials` against brute force, on each kind of number.

use crate::binomials::Binomials;
use crate::field::Field;
use crate::fraction::Fraction;
use crate::matrix::Matrix;
use crate::modular::Mod;
use crate::random::Random;
use crate::recurrence::{nth_term, shortest_recurrence};
use std::fmt::Debug;

macro_rules! on_each_field {
    ($check:ident) => {{
        $check::<Mod<998_244_353>>();
        $check::<ac_library::ModInt1000000007>();
        $check::<ac_library::ModInt>();
        $check::<Fraction>();
    }};
}

fn small<T: Field>(random: &mut Random, count: usize) -> Vec<T> {
    (0..count).map(|_| T::from(random.range(0..=4)) - T::from(2)).collect()
}

/// Every vector of this length modulo 3.
fn all_vectors(length: usize) -> impl Iterator<Item = Vec<Mod<3>>> {
    (0..3u64.pow(length as u32))
        .map(move |code| (0..length).map(|place| Mod::new(code / 3u64.pow(place as u32))).collect())
}

fn next_term<T: Field>(rule: &[T], terms: &[T]) -> T {
    rule.iter().zip(terms.iter().rev()).fold(T::from(0), |sum, (&a, &b)| sum + a * b)
}

#[test]
fn the_recurrence_fits_and_no_shorter_one_does() {
    for terms in (0..=6).flat_map(all_vectors) {
        let fits = |rule: &Vec<Mod<3>>| {
            (rule.len()..terms.len()).all(|index| next_term(rule, &terms[..index]) == terms[index])
        };
        let (rule, shortest) = (shortest_recurrence(&terms), (0..).flat_map(all_vectors).find(fits).unwrap());
        assert!(fits(&rule) && rule.len() == shortest.len(), "{terms:?}");
    }
}

#[test]
fn a_recurrence_gives_the_terms_that_stepping_does() {
    fn check<T: Field + Debug>() {
        let mut random = Random::new(1);
        for order in (0..5).flat_map(|order| [order; 10]) {
            let (rule, mut terms) = (small::<T>(&mut random, order), small(&mut random, order));
            while terms.len() < 30 {
                terms.push(next_term(&rule, &terms));
            }
            let found = shortest_recurrence(&terms[..2 * order]);
            assert_eq!(Vec::from_iter((0..30).map(|n| nth_term(&found, &terms, n))), terms);
        }
        // 1, 2, 1, -1, -2, -1 over and over, and 10^18 leaves 4 by 6.
        let (one, zero) = (T::from(1), T::from(0));
        assert_eq!(nth_term(&[one, zero - one], &[one, one + one], 10u64.pow(18)), zero - one - one);
    }
    on_each_field!(check);
}

#[test]
fn a_system_has_just_the_solutions_that_trying_all_finds() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let (rows, columns) = (random.range(0..=4), random.range(0..=4));
        let matrix = Matrix::from_fn(rows, columns, |_, _| Mod::<3>::new(random.range(0..=3)));
        let targets = small(&mut random, rows);
        let solves = |x: &Vec<Mod<3>>| {
            (0..rows).all(|row| {
                (0..columns).map(|column| matrix[row][column] * x[column]).sum::<Mod<3>>() == targets[row]
            })
        };
        let (expected, mut found) = (Vec::from_iter(all_vectors(columns).filter(solves)), Vec::new());
        if let Some(solution) = matrix.solve(&targets) {
            for weights in all_vectors(solution.free.len()) {
                let offset = |place: usize| {
                    solution.free.iter().zip(&weights).map(|(free, &weight)| free[place] * weight).sum()
                };
                found.push(Vec::from_iter((0..columns).map(|place| solution.values[place] + offset(place))));
            }
        }
        assert!(
            found.len() == expected.len() && expected.iter().all(|x| found.contains(x)),
            "{matrix:?} {targets:?}"
        );
    }
}

#[test]
fn powers_count_walks_and_products_compose() {
    fn check<T: Field + Debug>() {
        let mut random = Random::new(1);
        let roads = Matrix::from_fn(4, 4, |_, _| T::from(random.range(0..=2)));
        let mut walks = Vec::from_iter((0..4).map(|town| T::from((town == 0) as u64)));
        for length in 0..20 {
            assert_eq!(roads.pow(length)[0], walks);
            walks = (0..4)
                .map(|to| (0..4).fold(T::from(0), |sum, from| sum + walks[from] * roads[from][to]))
                .collect();
        }
        let (wide, x) = (Matrix::from_fn(2, 4, |_, _| T::from(random.range(0..=9))), small(&mut random, 4));
        let targets = (&wide * &roads).apply(&x);
        assert_eq!(targets, wide.apply(&roads.apply(&x)));
        assert_eq!(wide.apply(&wide.solve(&targets).unwrap().values), targets);
    }
    on_each_field!(check);
}

#[test]
fn binomials_are_pascals_and_zero_outside() {
    fn check<T: Field + Debug>() {
        let (table, mut row, mut factorial) = (Binomials::<T>::new(33), vec![1u64], T::from(1));
        for n in 0..=33 {
            let expected = (-2..40).map(|k: i32| T::from(row.get(k as usize).copied().unwrap_or(0)));
            assert_eq!(Vec::from_iter((-2..40).map(|k| table.choose(n, k))), Vec::from_iter(expected));
            assert_eq!((table.factorial(n), table.inverse_factorial(n) * factorial), (factorial, T::from(1)));
            row = (0..=n + 1)
                .map(|k| row.get(k).unwrap_or(&0) + row.get(k.wrapping_sub(1)).unwrap_or(&0))
                .collect();
            factorial = factorial * T::from(n as u64 % 33 + 1);
        }
        assert_eq!([table.choose(-1, 0), table.choose(99, 100)], [T::from(0); 2]);
    }
    on_each_field!(check);
}

#[test]
fn a_large_product_of_residues_is_the_sum_of_its_terms() {
    fn check<const P: u32>(least: u32) {
        let mut random = Random::new(1);
        let mut matrix = |rows, columns| {
            Matrix::from_fn(rows, columns, |_, _| Mod::<P>::from(random.range(least..=P - 1)))
        };
        let (left, right) = (matrix(19, 43), matrix(43, 9));
        let term = |row: usize, column: usize, k: usize| {
            left[row][k].value() as u128 * right[k][column].value() as u128
        };
        let entry = |row, column| Mod::from((0..43).map(|k| term(row, column, k)).sum::<u128>());
        assert_eq!(&left * &right, Matrix::from_fn(19, 9, entry));
    }
    check::<2>(0);
    check::<998_244_353>(0);
    check::<1_073_741_789>(1_073_741_780);
}
