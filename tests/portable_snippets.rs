//! The tests of `snippets/twins`, on the code that ARM runs. Included here under `cfg(test)`,
//! `tokens` has no SSE2.
#![allow(dead_code, unused_imports, clippy::incompatible_msrv)]

use chhapak::modular;

mod avx2 {
    pub use chhapak::avx2::*;

    pub fn is_available() -> bool {
        false
    }

    pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[path = "../src/shared_io/at_exit.rs"]
mod at_exit;
#[path = "../src/maths/block_divide.rs"]
mod block_divide;
#[path = "../src/io/block_read.rs"]
mod block_read;
#[path = "../src/io/block_write.rs"]
mod block_write;
#[path = "../src/shared_io/integer_reader.rs"]
mod integer_reader;
#[path = "../src/shared_io/integer_writer.rs"]
mod integer_writer;
#[path = "../src/shared_io/modular_reader.rs"]
mod modular_reader;
#[path = "../src/io/modular_stdio.rs"]
mod modular_stdio;
#[path = "../src/shared_io/modular_writer.rs"]
mod modular_writer;
#[path = "../src/shared_io/read_buffer.rs"]
mod read_buffer;
#[path = "../src/shared_io/reader.rs"]
mod reader;
#[path = "../src/io/ready.rs"]
mod ready;
#[path = "../src/io/spelling.rs"]
mod spelling;
#[path = "../src/io/stdio.rs"]
mod stdio;
#[path = "../src/io/tokens.rs"]
mod tokens;
#[path = "snippets/twins/mod.rs"]
mod twins;
#[path = "../src/shared_io/write_buffer.rs"]
mod write_buffer;
#[path = "../src/shared_io/writer.rs"]
mod writer;
