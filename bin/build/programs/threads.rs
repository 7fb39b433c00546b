//! Linked into a solution, this makes its threads fare as on its judge.
#![no_std]

use core::sync::atomic::{AtomicBool, Ordering::SeqCst};

const RLIMIT_DATA: i32 = 2;
const STDERR: i32 = 2;
const EAGAIN: i32 = 11;

#[repr(C)]
struct Limit {
    current: usize,
    most: usize,
}

unsafe extern "C" {
    fn write(descriptor: i32, bytes: *const core::ffi::c_void, length: usize) -> isize;
    fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
    fn setrlimit(resource: i32, limit: &Limit) -> i32;
    fn __real_pthread_attr_setstacksize(attributes: *mut u8, size: usize) -> i32;
}

/// Stands for `pthread_create` where the judge allows no threads. It fails as that does there.
#[unsafe(no_mangle)]
pub extern "C" fn __wrap_pthread_create(_: *mut u8, _: *const u8, _: *const u8, _: *mut u8) -> i32 {
    const CAUSE: &str = "this judge allows no threads; its main stack is as large as the memory limit\n";
    // SAFETY: the pointer and the length are those of one string.
    unsafe { write(STDERR, CAUSE.as_ptr().cast(), CAUSE.len()) };
    EAGAIN
}

/// Stands for `pthread_attr_setstacksize`. Linux counts a thread's whole stack as allocated, where a judge
/// counts only the part that is used. So this raises the bound on allocations by each stack.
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
