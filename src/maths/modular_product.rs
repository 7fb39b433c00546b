//! The product of two large matrices of `Mod`, with one reduction for each entry.
//!
//! ```
//! let ones = vec![vec![chhapak::modular::Mod::<7>::new(1); 20]; 20];
//! assert_eq!(chhapak::modular_product::modular_product(&ones, &ones).unwrap()[3][4].value(), 6);
//! ```

use crate::{avx2::vectorised, field::Field, modular::Mod};
use std::any::type_name;
use std::mem::{size_of, transmute_copy};

/// So many products of residues below 2^30 stay below 2^63.
const TERMS: usize = 8;
/// So many rows of sums share each pass over the second matrix, while it is in the cache.
const BAND: usize = 16;

/// The rows of the product, or `None` if `T` is no `Mod` or the matrices are too small to gain.
/// Each row of `left` needs an entry for each row of `right`. O(rows · inner · columns).
pub fn modular_product<T: Field>(left: &[Vec<T>], right: &[Vec<T>]) -> Option<Vec<Vec<T>>> {
    let columns = right.first()?.len();
    if left.len().min(right.len()).min(columns) < TERMS || !is_mod::<T>() {
        return None;
    }
    // SAFETY: `T` is a `Mod`, which is a transparent `u32`.
    let residue = |entry: &T| unsafe { transmute_copy::<T, u32>(entry) };
    let padded = |row: &[T], length: usize| {
        let mut residues: Vec<u32> = row.iter().map(residue).collect();
        residues.resize(length, 0);
        residues
    };
    let inner = (right.len() + TERMS - 1) / TERMS * TERMS;
    let mut terms: Vec<u32> = right.iter().flat_map(|row| padded(row, columns)).collect();
    terms.resize(inner * columns, 0);
    let modulus = residue(&(T::from(0) - T::from(1))) as u64 + 1;

    let mut product = Vec::new();
    for band in left.chunks(BAND) {
        let factors: Vec<Vec<u32>> = band.iter().map(|row| padded(row, inner)).collect();
        let mut sums = vec![vec![0; columns]; band.len()];
        for (index, terms) in terms.chunks_exact(TERMS * columns).enumerate() {
            for (sums, factors) in sums.iter_mut().zip(&factors) {
                vectorised(
                    #[inline(always)]
                    || add_products(sums, &factors[index * TERMS..][..TERMS], terms, modulus),
                );
            }
        }
        product.extend(sums.iter().map(|row| row.iter().map(|&sum| T::from(sum)).collect()));
    }
    Some(product)
}

/// Stable Rust has no way to single out one generic type but by its name.
fn is_mod<T>() -> bool {
    size_of::<T>() == size_of::<u32>()
        && type_name::<T>().split('<').next() == type_name::<Mod<2>>().split('<').next()
}

/// Adds each factor times its row of `terms`, and keeps the sums below 2^63 by a multiple of the modulus.
#[inline(always)]
fn add_products(sums: &mut [u64], factors: &[u32], terms: &[u32], modulus: u64) {
    let columns = sums.len();
    let bound = TERMS as u64 * modulus * modulus;
    let rows: [&[u32]; TERMS] = std::array::from_fn(|row| &terms[row * columns..][..columns]);
    for column in 0..columns {
        let mut sum = sums[column].wrapping_sub(bound);
        for row in 0..TERMS {
            sum = sum.wrapping_add(factors[row] as u64 * rows[row][column] as u64);
        }
        sums[column] = if (sum as i64) < 0 { sum.wrapping_add(bound) } else { sum };
    }
}
