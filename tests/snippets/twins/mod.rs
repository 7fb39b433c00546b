//! Tests that run on both pairs, each on the vector code and on its portable twin.

mod pairs;

macro_rules! on_each {
    ($($pair:ident)*) => {$(
        #[path = "."]
        #[allow(clippy::duplicate_mod)]
        mod $pair {
            use super::pairs::{Narrow, $pair::*};
            use super::{edges, of_any_length, seeded};

            fn written(write: impl FnOnce(&mut Output)) -> String {
                let sink = Narrow::default();
                write(&mut writer(sink.clone()));
                sink.text()
            }

            mod arithmetic;
            mod model;
            mod oracle;
            mod reading;
            mod writing;
        }
    )*};
}
on_each!(small shared);

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Numbers of every length, where `any` gives long ones alone.
fn of_any_length() -> impl Strategy<Value = u128> {
    (any::<u128>(), 0..128).prop_map(|(bits, shift)| bits >> shift)
}

/// Each power of two and of ten, with its neighbours: where lengths change and types end.
fn edges() -> Vec<u128> {
    let powers = (0..128).map(|exponent| 1 << exponent).chain((0..39).map(|exponent| 10u128.pow(exponent)));
    powers.flat_map(|power| [power - 1, power, power + 1]).chain([u128::MAX]).collect()
}
