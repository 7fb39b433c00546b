//! Modular arithmetic and block division, against num-modular.

use super::{reader, seeded, written};
use crate::block_divide::divide_block;
use crate::modular::Mod;
use num_modular::{ModularCoreOps, ModularPow, ModularUnaryOps};
use proptest::collection::vec;
use proptest::prelude::*;

macro_rules! for_each_prime {
    ($check:ident $arguments:tt) => {
        for_each_prime!($check $arguments: 2 3 65_537 998_244_353 1_000_000_007 1_073_741_789)
    };
    ($check:ident $arguments:tt: $($prime:literal)*) => {{ $($check::<$prime> $arguments;)* }};
}

fn operators<const P: u32>(a: u64, b: u64) {
    let (x, y, prime) = (Mod::<P>::new(a), Mod::<P>::from(b), &u64::from(P));
    let ours = [x + y, x - y, x * y, -x, x.pow(b), [x, y].into_iter().sum(), [x, y].into_iter().product()];
    let (sum, product) = (a.addm(b, prime), a.mulm(b, prime));
    let theirs = [sum, a.subm(b, prime), product, a.negm(prime), a.powm(b, prime), sum, product];
    assert_eq!(ours.map(|residue| u64::from(residue.value())), theirs);
    if let Some(inverse) = b.invm(prime) {
        let mut quotient = x;
        quotient /= y;
        assert_eq!([y.inverse(), quotient], [inverse, a.mulm(inverse, prime)].map(Mod::new));
    }
}

fn text<const P: u32>(number: i128) {
    let residue: Mod<P> = reader(std::io::Cursor::new(number.to_string())).read();
    let expected = number.rem_euclid(P.into()).to_string();
    assert_eq!([written(|writer| _ = writer.put(residue)), residue.to_string()], [&expected[..]; 2]);
}

fn division<const P: u32>(pairs: &[(u32, u32)]) {
    let pairs = pairs.iter().copied().filter(|(_, divisor)| divisor % P != 0);
    let expected =
        Vec::from_iter(pairs.clone().map(|(value, divisor)| value.mulm(divisor.invm(&P).unwrap(), &P)));
    let (mut values, divisors): (Vec<u32>, Vec<u32>) = pairs.unzip();
    divide_block::<P>(&mut values, &divisors);
    assert_eq!(values, expected);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn operators_agree(a: u64, b: u64) {
        for_each_prime!(operators(a, b));
    }

    #[test]
    fn residues_are_read_and_written(number: i128, shift in 0..128) {
        for_each_prime!(text(number >> shift));
    }

    #[test]
    fn blocks_divide(pairs in vec(any::<(u32, u32)>(), 0..300)) {
        for_each_prime!(division(&pairs));
    }
}

#[test]
fn the_extremes_agree() {
    let extremes = [0, 1, 998_244_352, 1_000_000_006, 1_000_000_007, 1_073_741_788, u32::MAX];
    for (a, b) in extremes.into_iter().flat_map(|a| extremes.map(|b| (a, b))) {
        for_each_prime!(operators(a.into(), b.into()));
        for_each_prime!(division(&[(a, b); 70]));
    }
}
