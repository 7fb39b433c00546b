use crate::{reader::Reader, writer::Writer};

fn main() {
    let side: f64 = Reader::open("side.in").read();
    Writer::create("area.out").line(("Area", side * side));
}
