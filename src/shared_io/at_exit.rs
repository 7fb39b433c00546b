//! Sends queued output at the end, even on `process::exit`.
//!
//! ```
//! chhapak::printing::println!("sent as the program ends");
//! assert!(!chhapak::at_exit::has_begun());
//! ```

use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// Set at the first write. The hooks reach the queue only through this, so a program that never
/// writes to it can be trimmed of it.
static FLUSH: AtomicPtr<()> = AtomicPtr::new(std::ptr::null_mut());

extern "C" fn flush_at_exit() {
    // SAFETY: the pointer is null, or such a function.
    if let Some(flush) = unsafe { std::mem::transmute::<*mut (), Option<fn()>>(FLUSH.load(Relaxed)) } {
        flush();
    }
}

/// The hook on other systems: macOS drops a thread's locals on `process::exit`.
struct ThreadEnd;

impl Drop for ThreadEnd {
    fn drop(&mut self) {
        if !cfg!(all(windows, target_arch = "x86_64")) {
            flush_at_exit();
        }
    }
}

thread_local!(static THREAD_END: ThreadEnd = const { ThreadEnd });

/// Hooks the end of this thread. Call it at the thread's first write. O(1).
pub fn watch_thread() {
    FLUSH.store(crate::write_buffer::flush_at_exit as *mut (), Relaxed);
    let _ = THREAD_END.try_with(|_| ());
}

/// Whether this thread, once watched, is ending. O(1).
pub fn has_begun() -> bool {
    THREAD_END.try_with(|_| ()).is_err()
}

/// Edition 2024 alone takes `_` for an expression, and needs a spelling that 1.63 refuses.
#[allow(unused_macros)]
macro_rules! hook {
    ($edition_2024:expr, $section:literal, $hook:item) => {
        // SAFETY: this section holds such function pointers.
        #[unsafe(link_section = $section)]
        #[used]
        $hook
    };
    (_, $section:literal, $hook:item) => {
        #[link_section = $section]
        #[used]
        $hook
    };
}

#[cfg(target_os = "linux")]
hook!(_, ".fini_array", static HOOK: extern "C" fn() = flush_at_exit;);

/// Event 1 is the start, 2 a new thread, and 0 the exit, which Wine tells only to fiber-local slots.
#[cfg(all(windows, target_arch = "x86_64"))]
mod windows {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    hook!(_, ".CRT$XLC", static HOOK: extern "C" fn(usize, u32) = on_event;);

    /// The same trick as in `hook!`.
    macro_rules! system {
        ($edition_2024:expr, $($functions:tt)*) => { unsafe extern "system" { $($functions)* } };
        (_, $($functions:tt)*) => { extern "system" { $($functions)* } };
    }

    system! { _,
        fn FlsAlloc(on_end: extern "C" fn()) -> u32;
        fn FlsSetValue(slot: u32, value: usize) -> i32;
        fn GetModuleHandleA(name: *const u8) -> usize;
        fn GetProcAddress(module: usize, name: *const u8) -> Option<extern "system" fn() -> u8>;
    }

    extern "C" fn on_event(_: usize, event: u32) {
        static SLOT: AtomicU32 = AtomicU32::new(0);
        match event {
            0 => return super::flush_at_exit(),
            // SAFETY: the callback lasts as long as the program.
            1 => SLOT.store(unsafe { FlsAlloc(on_thread_end) }, Relaxed),
            2 => {}
            _ => return,
        }
        // SAFETY: the value is never used as a pointer.
        unsafe { FlsSetValue(SLOT.load(Relaxed), 1) };
    }

    /// Only the last thread sends: the exit may kill another in mid-write.
    extern "C" fn on_thread_end() {
        let (module, function) = ("ntdll\0".as_ptr(), "RtlDllShutdownInProgress\0".as_ptr());
        // SAFETY: both names end in a zero, and the function has the type declared above.
        let is_exiting = unsafe { GetProcAddress(GetModuleHandleA(module), function) };
        if is_exiting.map_or(false, |is_exiting| is_exiting() != 0) {
            super::flush_at_exit();
        }
    }
}
