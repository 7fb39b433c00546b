use chhapak::{modular::Mod, reader::Reader};

fn main() {
    let read = |index| Reader::open(&std::env::args().nth(index).unwrap()).read::<Mod<1_000_000_007>>();
    std::process::exit((read(2) != read(3)) as i32);
}
