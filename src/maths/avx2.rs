//! The run-time choice between AVX2 and portable code.
//!
//! ```
//! fn total(values: &[u32]) -> u32 {
//!     chhapak::avx2::vectorised(|| values.iter().sum())
//! }
//! assert_eq!(total(&[1, 2, 3]), 6);
//! ```

/// Whether this processor runs the functions marked `avx2,bmi1,popcnt`. O(1).
#[inline]
pub fn is_available() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Runs `work`, compiled for AVX2 if the processor has it. That reaches only inlined code, so mark
/// the closure and what it calls `#[inline(always)]`. O(1).
#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_available() {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
pub use vectors::*;

#[cfg(target_arch = "x86_64")]
mod vectors {
    pub use std::arch::x86_64::*;
    use std::mem::transmute;

    /// The first eight values as a vector. Panics if there are fewer. O(1).
    #[inline(always)]
    pub fn load(values: &[u32]) -> __m256i {
        // SAFETY: the slice is 32 bytes long, and any 32 bytes are a valid vector.
        unsafe { values[..8].as_ptr().cast::<__m256i>().read_unaligned() }
    }

    /// A vector as eight values. O(1).
    #[inline(always)]
    pub fn lanes(vector: __m256i) -> [u32; 8] {
        // SAFETY: any 32 bytes are eight valid values.
        unsafe { transmute(vector) }
    }
}
