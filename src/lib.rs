//! Snippets for single-file contest solutions. Each module is the one source of a pasted block.
//!
//! Start with [`stdio`], or with [`input`] if you know proconio; [`tokens`] and [`spelling`] have the
//! methods that both pairs share.

mod io {
    pub mod block_read;
    pub mod block_write;
    pub mod checker;
    pub mod debug;
    pub mod digits;
    pub mod modular_stdio;
    pub mod ready;
    pub mod spelling;
    pub mod stdio;
    pub mod tokens;
}

mod maths {
    pub mod avx2;
    pub mod binomials;
    pub mod block_divide;
    pub mod draws;
    pub mod exact;
    pub mod failure;
    pub mod field;
    pub mod fraction;
    pub mod games;
    pub mod matrix;
    pub mod modular;
    pub mod modular_product;
    pub mod montgomery;
    pub mod primes;
    pub mod random;
    pub mod recurrence;
    pub mod sieve;
    pub mod splitting;
    pub mod terms;
}

mod shared_io {
    pub mod at_exit;
    pub mod input;
    pub mod input_stdio;
    pub mod integer_reader;
    pub mod integer_writer;
    pub mod modular_reader;
    pub mod modular_writer;
    pub mod printing;
    pub mod read_buffer;
    pub mod reader;
    pub mod write_buffer;
    pub mod writer;
}

// The folders are only shelves: a snippet has the same flat path here as in a solution.
pub use {io::*, maths::*, shared_io::*};

// Your own modules under `src/` need no line here.
#[cfg(feature = "editor")]
include!(concat!(env!("OUT_DIR"), "/modules.rs"));
