//! Snippets for single-file contest solutions. Each module is the one source of a pasted block.
//!
//! Start with [`reader`] and [`writer`], or with [`input`] if you know proconio.
#![warn(missing_docs)]

mod io {
    pub mod avx2;
    pub mod block_read;
    pub mod block_write;
    pub mod debug;
    pub mod digits;
}

mod maths {
    pub mod block_divide;
    pub mod modular;
    pub mod random;
}

mod shared_io {
    pub mod at_exit;
    pub mod input;
    pub mod integer_reader;
    pub mod integer_writer;
    pub mod printing;
    pub mod read_buffer;
    pub mod reader;
    pub mod write_buffer;
    pub mod writer;
}

// The folders are only shelves: a snippet has the same flat path here as in a solution.
pub use {io::*, maths::*, shared_io::*};
