//! Lets `input! { from &mut input, … }` read from a `stdio::Input`.

use crate::input::{Reads, marker};
use crate::stdio::{Input, Readable};

impl<T: Readable> Reads<T> for Input {
    type Output = T;
    #[inline(always)]
    fn read_kind(&mut self) -> T {
        self.read()
    }
}

impl Reads<marker::Chars> for Input {
    type Output = Vec<char>;
    fn read_kind(&mut self) -> Vec<char> {
        self.chars()
    }
}

impl Reads<marker::Bytes> for Input {
    type Output = Vec<u8>;
    fn read_kind(&mut self) -> Vec<u8> {
        self.bytes()
    }
}

impl Reads<marker::Usize1> for Input {
    type Output = usize;
    #[inline(always)]
    fn read_kind(&mut self) -> usize {
        self.index()
    }
}

impl Reads<marker::Isize1> for Input {
    type Output = isize;
    #[inline(always)]
    fn read_kind(&mut self) -> isize {
        self.read_in("Isize1", isize::MIN + 1..=isize::MAX) - 1
    }
}
