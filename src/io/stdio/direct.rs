//! Writing for other snippets, which goes straight to the queue or the page.

use super::number_queue::{NO_ENDING, Style};
use super::{Output, outlet::Shared, write_buffer::WriteBuffer};

impl Output {
    /// Writes an integer, given as its sign and magnitude.
    #[inline(always)]
    pub fn integer(&mut self, is_negative: bool, magnitude: u128) {
        self.buffer.wide_number(magnitude, is_negative, NO_ENDING);
    }
}

impl WriteBuffer {
    /// The stream. O(1).
    pub fn outlet(&self) -> &Shared {
        &self.outlet
    }

    /// Moves all that was written to the page. O(its length).
    pub fn take_turn(&mut self) {
        self.renew(&[], &[]);
    }

    /// Writes an integer or two of up to 64 bits, each with the byte after it. They stay together. O(1).
    #[inline(always)]
    pub fn integers<const N: usize>(&mut self, integers: [(i128, u8); N]) {
        assert!(N <= 2);
        self.numbers(integers.map(|(n, ending)| (n.unsigned_abs() as u64, Style::new(n < 0, 1, ending))));
    }
}
