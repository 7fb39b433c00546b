//! Ends the program with one line, once destructors have sent any buffered output.
//!
//! ```should_panic
//! chhapak::failure::fail(format_args!("no inverse of {}", 0));
//! ```

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, panic, process};

struct Exit;

impl Drop for Exit {
    fn drop(&mut self) {
        // Exiting drops the thread's own `Exit` too, and must not start again.
        static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
        if !HAS_BEGUN.swap(true, Relaxed) {
            process::exit(1);
        }
    }
}

/// Prints the caller's place and `cause` on stderr, unwinds the thread, and exits with 1.
#[cold]
#[track_caller]
pub fn fail(cause: fmt::Arguments) -> ! {
    // The main thread drops the panic's payload. Any other ends first, and drops its locals.
    thread_local!(static AT_THREAD_END: Exit = const { Exit });
    let _ = AT_THREAD_END.try_with(|_| ());
    eprintln!("{}: {cause}", panic::Location::caller());
    panic::resume_unwind(Box::new(Exit))
}
