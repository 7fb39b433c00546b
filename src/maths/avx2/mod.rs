//! The run-time choice between AVX2 and portable code.
//!
//! ```
//! fn total(values: &[u32]) -> u32 {
//!     chhapak::avx2::vectorised(|| values.iter().sum())
//! }
//! assert_eq!(total(&[1, 2, 3]), 6);
//! ```

mod dispatch;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
pub(crate) mod lanes;

pub use dispatch::vectorised;

/// Whether this processor runs the functions marked `avx2,bmi1,bmi2,popcnt`. O(1).
#[inline]
pub fn is_available() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    false
}
