//! Snippets for single-file contest solutions. Each module is the one source of a pasted block.
//!
//! Start with [`stdio`], or with [`input`] if you know proconio.

mod io {
    pub mod block_read;
    pub mod block_write;
    pub mod checker;
    pub mod debug;
    pub mod input;
    pub mod modular_stdio;
    pub mod printing;
    pub mod reader;
    #[allow(unreachable_code)]
    pub mod stdio;
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused))]
    pub mod vector_io;
    pub mod writer;
}

mod maths {
    #[allow(unreachable_code)]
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

// The folders are only shelves: a snippet has the same flat path here as in a solution.
pub use {io::*, maths::*};

// Your own modules under `src/` need no line here.
#[cfg(feature = "editor")]
include!(concat!(env!("OUT_DIR"), "/modules.rs"));
