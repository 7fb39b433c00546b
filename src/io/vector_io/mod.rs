//! Makes `stdio` faster, mostly with AVX2.
//!
//! `stdio` calls it, unless the option `chhapak_portable` is set. The judge sets that for a file that
//! would pass its size limit, which then goes without this block.
//!
//! ```
//! assert_eq!(chhapak::reader::Reader::new("3 -14 15".as_bytes()).vec::<i8>(3), [3, -14, 15]);
//! ```

#[cfg(target_os = "linux")]
pub mod pages;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod read;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub mod write;
