//! Ends the program, and sends the buffered output even on `process::exit`.

use super::*;

/// Edition 2024 alone takes `_` for an expression, and needs a spelling that 1.63 refuses.
macro_rules! declare {
    ($edition_2024:expr, $abi:literal $functions:tt) => { unsafe extern $abi $functions };
    (_, $abi:literal $functions:tt) => { extern $abi $functions };
}

pub(crate) use declare;

declare! { _, "C" {
    pub fn atexit(hook: extern "C" fn()) -> i32;
    fn _exit(code: i32) -> !;
}}

/// Locks, even after a panic: the output must still go out.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// A standard stream as a file, which has no buffer. O(1).
#[cfg(unix)]
pub(super) fn descriptor(number: i32) -> mem::ManuallyDrop<std::fs::File> {
    // SAFETY: the standard streams are open, and this never closes them.
    mem::ManuallyDrop::new(unsafe { std::os::unix::io::FromRawFd::from_raw_fd(number) })
}

/// Sends the output so far, then prints `message` on stderr.
pub fn warn(message: &str) {
    flush_all();
    eprintln!("{message}");
}

/// As `warn`, then exits.
#[cold]
pub fn fail(message: &str, exit_code: i32) -> ! {
    warn(message);
    std::process::exit(exit_code)
}

/// Ends the program with no clean-up. Unlike `process::exit`, this works while it is ending already.
pub fn stop(code: i32) -> ! {
    // SAFETY: it takes any code.
    unsafe { _exit(code) }
}

/// On Windows, `process::exit` skips what `atexit` was given.
#[cfg(windows)]
mod windows {
    use std::sync::atomic::{AtomicU32, Ordering::*};

    const PROCESS_ENDS: u32 = 0;
    const PROCESS_STARTS: u32 = 1;
    const THREAD_STARTS: u32 = 2;

    /// The same trick as in `declare!`.
    macro_rules! hook {
        ($edition_2024:expr, $hook:item) => {
            // SAFETY: this section holds such function pointers.
            #[unsafe(link_section = ".CRT$XLC")]
            $hook
        };
        (_, $hook:item) => {
            #[link_section = ".CRT$XLC"]
            $hook
        };
    }

    hook!(
        _,
        #[used]
        static HOOK: extern "system" fn(usize, u32, usize) = on_event;
    );

    declare! { _, "system" {
        fn FlsAlloc(on_end: extern "system" fn(usize)) -> u32;
        fn FlsSetValue(slot: u32, value: usize) -> i32;
        fn GetModuleHandleA(name: *const u8) -> usize;
        fn GetProcAddress(module: usize, name: *const u8) -> Option<extern "system" fn() -> u8>;
    }}

    /// Wine tells of the exit only to fiber-local slots, so each thread fills one.
    extern "system" fn on_event(_: usize, event: u32, _: usize) {
        static SLOT: AtomicU32 = AtomicU32::new(0);
        match event {
            PROCESS_ENDS => return super::flush_all(),
            // SAFETY: the callback lasts as long as the program.
            PROCESS_STARTS => SLOT.store(unsafe { FlsAlloc(on_thread_end) }, Relaxed),
            THREAD_STARTS => {}
            _ => return,
        }
        // SAFETY: the value is never used as a pointer.
        unsafe { FlsSetValue(SLOT.load(Relaxed), 1) };
    }

    /// Only the last thread sends: the exit may kill another in mid-write.
    extern "system" fn on_thread_end(_: usize) {
        let (module, function) = ("ntdll\0".as_ptr(), "RtlDllShutdownInProgress\0".as_ptr());
        // SAFETY: both names end in a zero, and the function has the type declared above.
        let is_exiting = unsafe { GetProcAddress(GetModuleHandleA(module), function) };
        if is_exiting.map_or(false, |is_exiting| is_exiting() != 0) {
            super::flush_all();
        }
    }
}
