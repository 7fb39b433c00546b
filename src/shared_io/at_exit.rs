//! Sends queued output at the end, even on `process::exit`.
//!
//! ```
//! chhapak::printing::println!("sent as the program ends");
//! assert!(!chhapak::at_exit::has_begun());
//! ```

use crate::write_buffer::flush_at_exit;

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

/// Whether this thread is ending. Ask at its first write, so that a thread-local writer hears. O(1).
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
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    hook!(_, ".CRT$XLC", static HOOK: extern "C" fn(usize, u32) = on_event;);

    macro_rules! call {
        ($function:literal, $first:expr, $second:expr) => {{
            let result: usize;
            // SAFETY: Windows' calling convention, with valid arguments at each use.
            unsafe {
                std::arch::asm!("sub rsp, 32", concat!("call ", $function), "add rsp, 32",
                    in("rcx") $first, in("rdx") $second, out("rax") result, clobber_abi("C"));
            }
            result
        }};
    }

    extern "C" fn on_event(_: usize, event: u32) {
        static SLOT: AtomicUsize = AtomicUsize::new(0);
        match event {
            0 => return super::flush_at_exit(),
            1 => SLOT.store(call!("FlsAlloc", on_thread_end as *const (), 0), Relaxed),
            2 => {}
            _ => return,
        }
        call!("FlsSetValue", SLOT.load(Relaxed), 1);
    }

    /// Only the last thread sends: the exit may kill another in mid-write.
    extern "C" fn on_thread_end() {
        let ntdll = call!("GetModuleHandleA", "ntdll\0".as_ptr(), 0);
        let is_exiting = call!("GetProcAddress", ntdll, "RtlDllShutdownInProgress\0".as_ptr());
        if is_exiting != 0 && call!("rcx", is_exiting, 0) as u8 != 0 {
            super::flush_at_exit();
        }
    }
}
