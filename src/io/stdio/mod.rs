//! The reader and the writer, which `streams()` gives.
//!
//! They are handles on the one buffer that each stream has, so they can be made again, mixed with
//! `input!` and our `println!`, and moved to a thread. Output goes out before input waits, and however
//! the program ends, short of an abort. A closed stdout ends the program quietly, and any other failure to
//! write with one line and exit code 1.
//!
//! The judge sets the option `chhapak_unbuffered` for a program that uses the standard streams too. Each
//! write then goes straight through the standard stdout.
//!
//! `arrived`, `checked`, `direct`, `files`, `fixed` and `many` are pasted only into a solution that uses them.
//!
//! ```no_run
//! use chhapak::stdio::{Fixed, streams};
//! let (mut input, mut output) = streams();
//! let n = input.read_in("n", 1..=200_000);
//! let values: Vec<i64> = input.vec(n);
//! output.line(("mean", Fixed(values.iter().sum::<i64>() as f64 / n as f64, 2)));
//! ```

mod arrived;
mod checked;
mod direct;
pub mod ending;
pub mod files;
mod fixed;
pub mod input;
pub mod many;
pub mod number_queue;
pub mod numerals;
pub mod outlet;
pub mod output;
pub mod read_buffer;
mod readable;
#[cfg(chhapak_small)]
mod small;
pub mod token_queue;
mod writable;
pub mod write_buffer;

pub use files::{connect, files};
pub use fixed::Fixed;
pub use input::{Input, Integer};
pub use output::Output;
pub use readable::Readable;
pub use writable::Writable;

// Most of the files above need these.
use std::fmt::{Arguments, Display};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::*};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::{any::type_name, cell::UnsafeCell, mem, ops::Range, slice, str::FromStr};
use {ending::*, number_queue::*, numerals::*, outlet::*, read_buffer::*, token_queue::*, write_buffer::*};

/// Handles on stdin and stdout. O(1), but dropping the `Output` costs a system call.
pub fn streams() -> (Input, Output) {
    (Input { buffer: ReadBuffer::on(Stream::stdin()) }, Output { buffer: WriteBuffer::on(Outlet::stdout()) })
}
