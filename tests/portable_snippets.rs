//! The tests of `snippets/twins`, on the code that a processor with no vector unit would run.
#![allow(dead_code, unused_imports, clippy::incompatible_msrv)]

use chhapak::write_buffer;

mod avx2 {
    pub use chhapak::avx2::*;

    pub fn is_available() -> bool {
        false
    }
}

mod digits {
    pub use chhapak::digits::*;
    pub use portable::{non_digits, text, value};
}

#[path = "../src"]
mod rebuilt {
    pub mod io {
        pub mod block_read;
        pub mod block_write;
    }
    pub mod maths {
        pub mod block_divide;
        pub mod modular;
    }
    pub mod shared_io {
        pub mod integer_reader;
        pub mod integer_writer;
        pub mod read_buffer;
        pub mod reader;
        pub mod writer;
    }
}
use rebuilt::{io::*, maths::*, shared_io::*};

#[path = "snippets/twins/mod.rs"]
mod twins;
