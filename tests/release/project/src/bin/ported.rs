use crate::input::marker::{Chars, Usize1};
use crate::input::{Kind, fastout, input, is_stdin_empty, read_value};
use crate::reader::Reader;
use fastout::{print, println};

enum Doubled {}

impl Kind for Doubled {
    type Output = u32;
    fn read<R: std::io::Read>(reader: &mut Reader<R>) -> u32 {
        2 * reader.read::<u32>()
    }
}

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n], mut word: Chars, even: Doubled, flag: bool }
    crate::debug::debug!(n, edges);
    word.reverse();
    println!("{edges:?} {word:?} {even} {flag} {}", read_value!(crate::modular::Mod<7>));
    while !is_stdin_empty() {
        print!("{},", read_value!(i64));
    }
    println!();
}
