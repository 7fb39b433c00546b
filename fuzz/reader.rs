//! Reads any bytes, in any pieces and as any types, and compares with `str::parse`.
#![no_main]

use chhapak::{block_read, reader, stdio, writer};

#[allow(unused)]
#[path = "../tests/snippets/twins/pairs.rs"]
mod pairs;

#[path = "../tests/snippets/twins"]
mod small {
    use crate::pairs::small::*;
    pub mod model;
    pub mod oracle;
}

#[path = "../tests/snippets/twins"]
mod shared {
    use crate::pairs::shared::*;
    pub mod model;
    pub mod oracle;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [first, second, a, b, c, text @ ..] = bytes {
        for check in [small::oracle::check, shared::oracle::check] {
            check(text, &[usize::from(*first), usize::from(*second).pow(2)], &[*a, *b, *c]);
        }
        for check in [small::model::check, shared::model::check] {
            check(text, &[usize::from(*first), usize::from(*second).pow(2)], &[*a, *b, *c]);
        }
    }
});
