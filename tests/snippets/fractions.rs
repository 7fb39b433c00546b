//! `Fraction` against num-rational and brute force.

use crate::fraction::Fraction;
use crate::random::Random;
use num_rational::Ratio;

#[test]
fn arithmetic_and_order_agree() {
    let mut random = Random::new(1);
    let mut number = |least: u64| random.mixed(least..=1 << 60) as i128 * random.choose(&[1, -1]);
    for _ in 0..5000 {
        let (first, second) = ((number(0), number(1)), (number(1), number(1)));
        let [(a, x), (b, y)] = [first, second].map(|(p, q)| (Fraction::new(p, q), Ratio::new(p, q)));
        let mut assigned = a;
        assigned -= b;
        let ours = [a + b, assigned, a * b, a / b, -a].map(|it| (it.numerator(), it.denominator()));
        assert_eq!(ours, [x + y, x - y, x * y, x / y, -x].map(Ratio::into_raw));
        assert_eq!((a.cmp(&b), a.to_string(), a - a), (x.cmp(&y), x.to_string(), 0.into()));
    }
}

#[test]
fn overflow_is_none_and_order_cannot_overflow() {
    let (most, one) = (Fraction::from(i128::MAX), Fraction::from(1));
    assert_eq!([most.checked_add(one), most.checked_mul(2.into()), one.checked_div(0.into())], [None; 3]);
    assert_eq!(one.checked_sub(i128::MIN.into()), None);
    assert_eq!(most * Fraction::new(1, i128::MAX), one);
    assert!(Fraction::new(i128::MAX - 2, i128::MAX - 1) < Fraction::new(i128::MAX - 1, i128::MAX));
}

#[test]
fn a_residue_gives_its_small_fraction_or_none() {
    assert_eq!(Fraction::from_residue(333_333_337, 1_000_000_007), Some(Fraction::new(4, 3)));
    assert_eq!(Fraction::from_residue(56_338_058, 1_000_000_007), Some(Fraction::new(2090, 71)));
    assert_eq!(Fraction::from_residue(5, 0), None);
    const PRIME: i128 = 100_003;
    let mut expected = vec![None; PRIME as usize];
    for (p, q) in
        (-100..=100i128).flat_map(|p| (1..=100).map(move |q| (p, q))).filter(|(p, q)| p.abs() * q <= 100)
    {
        let residue =
            (0..q).map(|laps| p.rem_euclid(PRIME) + laps * PRIME).find(|multiple| multiple % q == 0).unwrap()
                / q;
        expected[residue as usize] = Some(Fraction::new(p, q));
    }
    for (residue, fraction) in (0..).zip(expected) {
        assert_eq!(Fraction::from_residue(residue, PRIME as u64), fraction, "{residue}");
    }
}
