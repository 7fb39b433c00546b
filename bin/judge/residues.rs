//! Tells when numbers stand for small fractions modulo a prime.

use crate::snippets::fraction::Fraction;

/// The two usual ones.
pub const MODULI: [u64; 2] = [1_000_000_007, 998_244_353];
/// Few numbers have by chance a fraction `p/q` with `|p| q` this small: one in 700.
const CONVINCING: i128 = 100_000;

/// The one of these moduli under which most of the large numbers are small fractions, and each one's fraction.
pub fn as_fractions(tokens: &[impl AsRef<str>], moduli: &[u64]) -> Option<(u64, Vec<Option<Fraction>>)> {
    let numbers: Vec<u64> = tokens.iter().map(|token| token.as_ref().parse().ok()).collect::<Option<_>>()?;
    let under = |modulus: u64| {
        let fractions = Vec::from_iter(numbers.iter().map(|&number| Fraction::from_residue(number, modulus)));
        // A small number stands for itself, which shows nothing.
        let pairs = numbers.iter().zip(&fractions);
        let large = pairs.filter(|(number, fraction)| **fraction != Some((**number).into()));
        let size = |fraction: Fraction| fraction.numerator().abs() * fraction.denominator();
        let sizes = Vec::from_iter(large.clone().filter_map(|(_, fraction)| fraction.map(size)));
        let convincing = sizes.iter().filter(|&&size| size <= CONVINCING).count();
        let is_telling = sizes.len() > 1 || convincing > 0;
        let large = large.count();
        let is_usual = 2 * sizes.len() >= large || convincing >= 4 + large / 100;
        let are_residues = numbers.iter().all(|&number| number < modulus);
        (is_telling && is_usual && are_residues).then_some((sizes.len(), (modulus, fractions)))
    };
    Some(moduli.iter().copied().filter_map(under).max_by_key(|(count, _)| *count)?.1)
}
