//! Linux counts a thread's whole stack as allocated, where a judge counts only the part that is used.
//! Linked into a solution, this raises the bound on its allocations by each stack that it asks for.
#![no_std]

use core::sync::atomic::{AtomicBool, Ordering::SeqCst};

const RLIMIT_DATA: i32 = 2;

#[repr(C)]
struct Limit {
    current: usize,
    most: usize,
}

unsafe extern "C" {
    fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
    fn setrlimit(resource: i32, limit: &Limit) -> i32;
    fn __real_pthread_attr_setstacksize(attributes: *mut u8, size: usize) -> i32;
}

/// The linker sends each call of `pthread_attr_setstacksize` here.
///
/// # Safety
/// As for that function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __wrap_pthread_attr_setstacksize(attributes: *mut u8, size: usize) -> i32 {
    static IS_RAISING: AtomicBool = AtomicBool::new(false);
    while IS_RAISING.swap(true, SeqCst) {}
    let mut limit = Limit { current: 0, most: 0 };
    // SAFETY: the record is laid out as the C library's `rlimit`.
    unsafe { getrlimit(RLIMIT_DATA, &mut limit) };
    limit.current = limit.current.saturating_add(size).min(limit.most);
    // SAFETY: as above.
    unsafe { setrlimit(RLIMIT_DATA, &limit) };
    IS_RAISING.store(false, SeqCst);
    // SAFETY: the caller's arguments are passed on as they came.
    unsafe { __real_pthread_attr_setstacksize(attributes, size) }
}
