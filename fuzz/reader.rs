//! Reads any bytes, in any pieces, as any types and by any handles, and compares with `str::parse`. Then
//! takes the same bytes for values to write, and compares with `format!`. Both run with the vector code,
//! and on the portable path.
#![no_main]
#![allow(clippy::incompatible_msrv, clippy::duplicate_mod)]

use portable_engine::*;

#[path = "../tests/snippets/portable_engine.rs"]
mod portable_engine;

macro_rules! twins {
    ($name:ident, $engine:ident) => {
        #[path = "../tests/snippets/twins"]
        mod $name {
            use $engine::{block_read, block_write, stdio};

            mod ends;
            pub mod model;
            pub mod oracle;
            pub mod transcript;
        }
    };
}
twins!(vector, chhapak);
twins!(portable, crate);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [first, second, a, b, c, text @ ..] = bytes {
        for check in [vector::oracle::check, vector::model::check, portable::oracle::check, portable::model::check] {
            check(text, &[usize::from(*first), usize::from(*second).pow(2)], &[*a, *b, *c]);
        }
    }
    let step = |piece: &[u8; 18]| {
        let [kind, shift, bits @ ..] = *piece;
        (kind, u128::from_le_bytes(bits) >> (shift % 128))
    };
    let steps = Vec::from_iter(bytes.as_chunks().0.iter().take(4).map(step));
    vector::transcript::check(&steps);
    portable::transcript::check(&steps);
});
