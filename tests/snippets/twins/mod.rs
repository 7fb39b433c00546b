//! Tests that run twice: with the vector code, and on its plain twin.

mod arithmetic;
mod ends;
mod model;
mod oracle;
mod reading;
mod transcript;
mod writing;

use crate::stdio::{self, Fixed, Output};
use crate::{block_read, block_write};
use ends::{Narrow, reader, writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn written(write: impl FnOnce(&mut Output)) -> String {
    let sink = Narrow::default();
    write(&mut writer(sink.clone()));
    sink.text()
}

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
