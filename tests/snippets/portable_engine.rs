//! The reader and the writer as they run on ARM. A crate that imports all of this at its root has them.
#![allow(dead_code, unreachable_code, unused_imports)]

#[path = "../../src/maths/avx2"]
pub mod avx2 {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_op_in_unsafe_fn)]
    pub mod lanes;

    pub fn is_available() -> bool {
        false
    }

    pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[path = "../../src/io/vector_io"]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod vector_io {
    #[cfg(target_os = "linux")]
    pub mod pages;
    #[cfg(target_arch = "x86_64")]
    pub mod read;
    #[cfg(target_arch = "x86_64")]
    pub mod write;

    pub mod numerals {
        pub fn limb(text: &[u8], end: usize, count: usize) -> Option<u64> {
            crate::stdio::numerals::digits(text, end, count, 2)
        }
    }
}

#[path = "../../src/io/block_read.rs"]
pub mod block_read;
#[path = "../../src/io/block_write.rs"]
pub mod block_write;
#[path = "../../src/io/stdio/mod.rs"]
pub mod stdio;
