//! Fills long vectors with fewer page faults.

/// Has Linux bring a large vector's pages at once, and huge ones. Only pages that lie within it are asked
/// for, so the program takes no more memory. DMOJ and UOJ allow the call.
pub fn ask_for_pages<T>(room: &mut Vec<T>) {
    crate::stdio::ending::declare! { _, "C" { fn madvise(start: usize, size: usize, advice: i32) -> i32; }}
    const PAGE: usize = 4096;
    const HUGE_PAGES: i32 = 14;
    const POPULATE: i32 = 23;
    // The room may be for a count that is bad input.
    let size = (room.capacity() * std::mem::size_of::<T>()).min(1 << 26);
    let first = (room.as_mut_ptr() as usize / PAGE + 1) * PAGE;
    if size >= 1 << 18 {
        for advice in [HUGE_PAGES, POPULATE] {
            // SAFETY: such advice changes no byte, and a failure changes nothing.
            unsafe { madvise(first, (size / PAGE - 1) * PAGE, advice) };
        }
    }
}
