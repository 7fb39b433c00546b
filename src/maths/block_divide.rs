//! Many divisions modulo a prime for the price of one inversion: with AVX2, 32 at a time.
//!
//! ```
//! let mut values = [1, 6];
//! chhapak::block_divide::divide_block::<7>(&mut values, &[2, 3]);
//! assert_eq!(values, [4, 2]);
//! ```

use crate::modular::Mod;

/// Replaces each value with `value / divisor` in `0..P`; both may be any `u32`. O(n + log P).
/// Fails as `Mod::divide_all` does, which is also the portable twin.
#[track_caller]
pub fn divide_block<const P: u32>(values: &mut [u32], divisors: &[u32]) {
    assert_eq!(values.len(), divisors.len(), "each value needs one divisor");
    #[cfg(target_arch = "x86_64")]
    let (values, divisors) = if P % 2 == 1 && values.len() >= vector::LANES && crate::avx2::is_available() {
        let whole = values.len() - values.len() % vector::LANES;
        // SAFETY: the processor has AVX2.
        let mut products =
            unsafe { vector::sweep::<P, false>(&mut values[..whole], divisors, [1; vector::LANES]) };
        let mut inverses = [Mod::<P>::new(1 << 32); vector::LANES];
        Mod::divide_all(&mut inverses, &products.map(Mod::from));
        products = inverses.map(Mod::value);
        // SAFETY: as above.
        unsafe { vector::sweep::<P, true>(&mut values[..whole], divisors, products) };
        (&mut values[whole..], &divisors[whole..])
    } else {
        (values, divisors)
    };
    if values.is_empty() {
        return;
    }
    let residues = |numbers: &[u32]| numbers.iter().map(|&number| Mod::<P>::from(number)).collect::<Vec<_>>();
    let mut quotients = residues(values);
    Mod::divide_all(&mut quotients, &residues(divisors));
    for (value, quotient) in values.iter_mut().zip(quotients) {
        *value = quotient.value();
    }
}

/// `Mod::divide_all` in independent lanes, which hide a multiplication's latency.
/// Each function is `unsafe` because it needs AVX2.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod vector {
    use crate::avx2::*;

    pub const LANES: usize = 32;

    /// Multiplies each value by its lane's factor, then the factor by the value's divisor, and
    /// returns the factors. Each product also divides by 2^32; over both sweeps, that cancels if
    /// the second starts from 2^32 over what the first returned.
    #[target_feature(enable = "avx2")]
    pub unsafe fn sweep<const P: u32, const BACK: bool>(
        values: &mut [u32],
        divisors: &[u32],
        mut factors: [u32; LANES],
    ) -> [u32; LANES] {
        let rows = values.len() / LANES;
        for step in 0..rows {
            let start = LANES * if BACK { rows - 1 - step } else { step };
            let (values, divisors) = (&mut values[start..start + LANES], &divisors[start..start + LANES]);
            for lane in [0, 8, 16, 24] {
                let factor = load(&factors[lane..]);
                let value = multiply::<P>(load(&values[lane..]), factor);
                values[lane..lane + 8].copy_from_slice(&lanes(value));
                let factor = multiply::<P>(load(&divisors[lane..]), factor);
                factors[lane..lane + 8].copy_from_slice(&lanes(factor));
            }
        }
        factors
    }

    /// Montgomery's product `a * b / 2^32` in `0..P`, for any `a` and for `b` below `P`.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn multiply<const P: u32>(a: __m256i, b: __m256i) -> __m256i {
        let even = reduce::<P>(_mm256_mul_epu32(a, b));
        let odd = reduce::<P>(_mm256_mul_epu32(_mm256_srli_epi64(a, 32), _mm256_srli_epi64(b, 32)));
        let signed = _mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0b1010_1010);
        _mm256_min_epu32(signed, _mm256_add_epi32(signed, _mm256_set1_epi32(P as i32)))
    }

    /// Takes off the multiple of `P` that clears the low 32 bits.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn reduce<const P: u32>(products: __m256i) -> __m256i {
        let multiples = _mm256_mul_epu32(products, _mm256_set1_epi32(Inverse::<P>::OF_P as i32));
        _mm256_sub_epi32(products, _mm256_mul_epu32(multiples, _mm256_set1_epi32(P as i32)))
    }

    struct Inverse<const P: u32>;

    impl<const P: u32> Inverse<P> {
        /// `1 / P` modulo 2^32, by Euler's theorem.
        const OF_P: u32 = P.wrapping_pow((1 << 31) - 1);
    }
}
