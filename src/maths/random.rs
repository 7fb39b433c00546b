//! Seeded random values for generators: the same seed gives the same values on every machine.
//!
//! ```
//! let mut random = chhapak::random::Random::new(7);
//! let n = random.range(2..=10);
//! assert_eq!(random.tree(n).len(), n - 1);
//! assert_eq!(random.string(n, "ab").len(), n);
//! ```

use std::ops::RangeInclusive;

/// A SplitMix64 generator. Not for secrets.
pub struct Random(u64);

impl Random {
    /// Starts from `seed`. O(1).
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Reads a generator's command line, `SEED SIZE [more]`, or exits with 2 and the usage.
    pub fn from_arguments() -> (Self, u64, Vec<String>) {
        let mut arguments = std::env::args().skip(1);
        let mut number = || arguments.next().and_then(|text| text.parse().ok());
        match (number(), number()) {
            (Some(seed), Some(size)) if size > 0 => (Self::new(seed), size, arguments.collect()),
            _ => {
                eprintln!("expected the arguments SEED SIZE [more]: whole numbers, SIZE from 1");
                std::process::exit(2)
            }
        }
    }

    /// 64 random bits. O(1).
    pub fn bits(&mut self) -> u64 {
        #[cfg(feature = "draws")]
        return crate::draws::steer(self.step(), u64::MAX);
        #[cfg(not(feature = "draws"))]
        self.step()
    }

    fn step(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// An integer of up to 64 bits, drawn evenly. Panics if the range is empty or wider. O(1).
    #[track_caller]
    pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let widen = |end: &T| (*end).try_into().ok().expect("the range's ends must fit in i128");
        let (low, high): (i128, i128) = (widen(range.start()), widen(range.end()));
        assert!(low <= high && high.abs_diff(low) < 1 << 64, "cannot draw from {low}..={high}");
        let count = (high - low) as u128 + 1;
        // With 128 bits, the bias of the remainder is below 2^-64.
        let offset = ((self.step() as u128) << 64 | self.step() as u128) % count;
        #[cfg(feature = "draws")]
        let offset = crate::draws::steer(offset as u64, (count - 1) as u64);
        T::try_from(low + offset as i128).ok().expect("the value lies between two of its type")
    }

    /// As `range`, but the number of digits is drawn evenly, so small values are common. O(1).
    #[track_caller]
    pub fn mixed(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (low, high) = range.into_inner();
        let digits = |number: u64| number.to_string().len() as u32;
        // A power of ten at the top joins the class below, where it would be a class alone.
        let most = digits(high.saturating_sub(1).max(low));
        let length = self.range(digits(low)..=most);
        let first = if length == 1 { low } else { low.max(10u64.pow(length - 1)) };
        self.range(first..=if length == most { high } else { 10u64.pow(length) - 1 })
    }

    /// `mixed` if a generator's further arguments say `mixed`, else `range`. O(1).
    #[track_caller]
    pub fn shaped(&mut self, arguments: &[String], range: RangeInclusive<u64>) -> u64 {
        if arguments.iter().any(|word| word == "mixed") { self.mixed(range) } else { self.range(range) }
    }

    /// A float drawn evenly from 0 up to, but not including, 1. O(1).
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of the items. Panics if there is none. O(1).
    #[track_caller]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(1..=items.len()) - 1]
    }

    /// Puts the items in any order, each as likely as the next. O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }

    /// `1..=n` in a random order. O(n).
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (1..=n).collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// `length` characters from `alphabet`, which must not be empty. O(length + alphabet).
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| *self.choose(&letters)).collect()
    }

    /// The edges of a tree on `1..=n`, in a random order; anything from a path to a bush. O(n).
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let labels = self.permutation(n);
        let reach = self.mixed(1..=n.max(1) as u64) as usize;
        let mut edges = Vec::new();
        for child in 1..n {
            let mut ends = [labels[child], labels[child - self.range(1..=reach.min(child))]];
            self.shuffle(&mut ends);
            edges.push((ends[0], ends[1]));
        }
        self.shuffle(&mut edges);
        edges
    }
}
