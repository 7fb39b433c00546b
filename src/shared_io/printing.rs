//! `print!` and `println!` on the buffer that `Writer::stdout` uses, at O(bytes written).
//!
//! Import both by name. They then serve the whole file, closures and threads included.
//!
//! ```
//! use chhapak::printing::{print, println};
//! print!("{} + {} = ", 1, 2);
//! println!("{}", 1 + 2);
//! ```

use crate::writer::Writer;
use std::cell::Cell;
use std::fmt::Arguments;
use std::mem::ManuallyDrop;

/// As the standard `print!`, but buffered.
#[macro_export]
macro_rules! __print {
    ($($arguments:tt)+) => { $crate::printing::write(format_args!($($arguments)+), false) };
}

/// As the standard `println!`, but buffered.
#[macro_export]
macro_rules! __println {
    () => { $crate::printing::write(format_args!(""), true) };
    ($($arguments:tt)+) => { $crate::printing::write(format_args!($($arguments)+), true) };
}

pub use {__print as print, __println as println};

// Never dropped: what it holds is sent when the thread or the program ends.
thread_local!(static IDLE_WRITER: Cell<ManuallyDrop<Option<Box<Writer>>>> = const { Cell::new(ManuallyDrop::new(None)) });

#[inline(always)]
fn exchange(writer: Option<Box<Writer>>) -> Option<Box<Writer>> {
    // Unlike `with`, `try_with` is inlined.
    ManuallyDrop::into_inner(IDLE_WRITER.try_with(|idle| idle.replace(ManuallyDrop::new(writer))).ok()?)
}

#[cold]
fn first_writer() -> Box<Writer> {
    Box::new(Writer::stdout())
}

/// The writer is taken out while in use, so a `Display` that prints just makes another.
#[doc(hidden)]
#[inline(always)]
pub fn write(arguments: Arguments, ends_line: bool) {
    let mut output = exchange(None).unwrap_or_else(first_writer);
    match arguments.as_str() {
        Some(text) if text.len() < 64 => output.buffer.append(text.len() + 1, |space| {
            space[..text.len()].copy_from_slice(text.as_bytes());
            space[text.len()] = b'\n';
            text.len() + ends_line as usize
        }),
        _ => {
            output.write_fmt(arguments).expect("a Display implementation failed");
            if ends_line {
                output.put('\n');
            }
        }
    }
    exchange(Some(output));
}
