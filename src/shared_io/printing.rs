//! `print!` and `println!` on the buffer that `Writer::stdout` uses, at O(bytes written).
//!
//! Import both by name. They then serve the whole file, closures and threads included. As with
//! the standard ones, what one call prints stays together.
//!
//! ```
//! use chhapak::printing::{print, println};
//! print!("{} + {} = ", 1, 2);
//! println!("{}", 1 + 2);
//! ```

use crate::writer::Writer;
use std::cell::Cell;
use std::fmt::{self, Arguments};
use std::sync::atomic::{AtomicBool, Ordering};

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

// Never dropped: what it holds is sent when a thread or the program ends.
static mut WRITER: Option<Writer> = None;
// The writer's lock. To release a `Mutex` would stall the processor a second time in each call.
static IS_HELD: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
enum State {
    New,
    Idle,
    Printing,
}

thread_local!(static STATE: Cell<State> = const { Cell::new(State::New) });

#[inline(always)]
fn enter(state: State) -> State {
    // Unlike `with`, `try_with` is inlined.
    STATE.try_with(|current| current.replace(state)).unwrap_or(State::New)
}

struct ReleaseWhenDropped;

impl Drop for ReleaseWhenDropped {
    #[inline(always)]
    fn drop(&mut self) {
        IS_HELD.store(false, Ordering::Release);
        enter(State::Idle);
    }
}

#[doc(hidden)]
#[inline]
pub fn write(arguments: Arguments, ends_line: bool) {
    match enter(State::Printing) {
        // A `Display` is printing, under the lock that its own thread holds.
        State::Printing => return write_to(&mut Writer::stdout(), arguments, ends_line),
        State::New => crate::at_exit::watch_thread(),
        State::Idle => {}
    }
    while IS_HELD.swap(true, Ordering::Acquire) {
        std::thread::yield_now();
    }
    let _held = ReleaseWhenDropped;
    // SAFETY: this call holds the lock, and the writer is used nowhere else.
    let writer = unsafe { &mut *std::ptr::addr_of_mut!(WRITER) };
    write_to(writer.get_or_insert_with(Writer::stdout), arguments, ends_line);
}

#[inline(always)]
fn write_to(output: &mut Writer, arguments: Arguments, ends_line: bool) {
    match arguments.as_str() {
        Some(text) => _ = output.put(text),
        None => fmt::write(output, arguments).expect("a Display implementation failed"),
    }
    if ends_line {
        output.put('\n');
    }
}
