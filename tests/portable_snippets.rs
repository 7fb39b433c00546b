//! The tests of `snippets/twins`, on the code that a processor with no vector unit would run.
#![allow(dead_code, unused_imports, clippy::incompatible_msrv)]

use chhapak::{modular, reader, ready, spelling, stdio, tokens, writer};

mod avx2 {
    pub use chhapak::avx2::*;

    pub fn is_available() -> bool {
        false
    }
}

#[path = "../src/maths/block_divide.rs"]
mod block_divide;
#[path = "../src/io/block_read.rs"]
mod block_read;
#[path = "../src/io/block_write.rs"]
mod block_write;
#[path = "snippets/twins/mod.rs"]
mod twins;
