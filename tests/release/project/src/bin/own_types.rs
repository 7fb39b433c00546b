use crate::modular::Mod;
use crate::reader::{Readable, Reader};
use crate::writer::{Writable, Writer};
use std::io::{Read, Stdin, Stdout, Write};

struct Point(i32, i32);

impl Readable for Point {
    fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
        Ok(Point(reader.try_read()?, reader.integer("y", -9, 9)?))
    }
}

impl Writable for Point {
    fn write_to<W: Write>(&self, writer: &mut Writer<W>) {
        writer.put('(').put(self.0).put(',').put(self.1).put(')');
    }
}

fn solve(input: &mut Reader<Stdin>, output: &mut Writer<Stdout>) {
    let points: Vec<(Point, u8)> = input.vec(2);
    output.line(&points);
    let mut total = Mod::<7>::new(1);
    total += input.read();
    output.line((total, total / Mod::from(-2), input.index(), input.char()));
    output.bytes(input.word()).put('|').line(input.line());
    writeln!(output, "{:?} {:?}", input.rest::<f64>(), input.next_line()).unwrap();
    output.flush();
}

fn main() {
    solve(&mut Reader::stdin(), &mut Writer::stdout());
    Writer::stdout().line(Reader::new("x".as_bytes()).try_read::<u8>().unwrap_err());
    std::process::exit(0);
}
