//! The sieve of Eratosthenes, in segments that fit the processor's first cache.
//!
//! ```
//! assert_eq!(chhapak::sieve::sieve(12), [2, 3, 5, 7, 11]);
//! ```

/// Their multiples make a pattern, which each segment starts from.
const FIRST_ODD_PRIMES: [usize; 5] = [3, 5, 7, 11, 13];
/// How many odd numbers a segment holds: the pattern twice.
const SEGMENT: usize = 2 * 3 * 5 * 7 * 11 * 13;

/// The primes up to and including `limit`, in rising order. O(limit log log limit), in little more
/// memory than the result.
pub fn sieve(limit: usize) -> Vec<usize> {
    // Rosser and Schoenfeld bound the count by 1.26 x / ln x. Room that stays unused takes no memory.
    let mut primes = Vec::with_capacity((1.26 * limit as f64 / (limit.max(2) as f64).ln()) as usize);
    primes.extend([2].into_iter().chain(FIRST_ODD_PRIMES).filter(|&prime| prime <= limit));
    if limit < 17 {
        return primes;
    }
    // Place i stands for 2i + 1, and holds 1 until it is struck.
    let places = (limit + 1) / 2;
    let mut pattern = vec![1u8; SEGMENT.min(places)];
    for prime in FIRST_ODD_PRIMES {
        strike(&mut pattern, prime / 2, prime);
    }
    let roots = sieve((limit as f64).sqrt() as usize + 1).into_iter().skip(1 + FIRST_ODD_PRIMES.len());
    let mut strikers: Vec<(usize, usize)> = roots.map(|prime| (prime * prime / 2, prime)).collect();
    for start in (0..places).step_by(SEGMENT) {
        let mut segment = pattern[..SEGMENT.min(places - start)].to_vec();
        for (next, prime) in &mut strikers {
            *next = strike(&mut segment, *next, *prime);
        }
        segment[0] &= (start > 0) as u8;
        collect(segment, 2 * start + 1, &mut primes);
    }
    primes
}

/// Strikes each `step`th place from `place` on. Returns where that goes on in the next segment.
fn strike(segment: &mut [u8], mut place: usize, step: usize) -> usize {
    while let Some(four) = segment.get_mut(place..place + 3 * step + 1) {
        for index in 0..4 {
            four[index * step] = 0;
        }
        place += 4 * step;
    }
    while place < segment.len() {
        segment[place] = 0;
        place += step;
    }
    place - segment.len()
}

/// Adds the odd numbers from `first` on that are not struck, taking 64 places at a time as bits.
fn collect(mut segment: Vec<u8>, first: usize, primes: &mut Vec<usize>) {
    /// A product with this has the lowest bit of each byte in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    segment.resize(segment.len() + 63, 0);
    for (index, group) in segment.chunks_exact(64).enumerate() {
        let words = group.chunks_exact(8).map(|eight| u64::from_le_bytes(eight.try_into().unwrap()));
        let mut bits = words.rfold(0, |bits, word| bits << 8 | word.wrapping_mul(GATHER) >> 56);
        while bits != 0 {
            primes.push(first + 2 * (64 * index + bits.trailing_zeros() as usize));
            bits &= bits - 1;
        }
    }
}
