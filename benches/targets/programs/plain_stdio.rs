//! The calls of the shapes, as most people write them: by `str::parse` and a `BufWriter`.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::str::SplitAsciiWhitespace;

pub struct Input(SplitAsciiWhitespace<'static>);
pub struct Output(BufWriter<StdoutLock<'static>>);
pub struct Fixed(pub f64, pub usize);

pub fn streams() -> (Input, Output) {
    let text = io::read_to_string(io::stdin()).unwrap().leak();
    (Input(text.split_ascii_whitespace()), Output(BufWriter::new(io::stdout().lock())))
}

pub trait Readable {
    fn read(input: &mut Input) -> Self;
}

pub trait Writable {
    fn write(self, output: &mut Output);
}

macro_rules! plain {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            fn read(input: &mut Input) -> Self {
                input.0.next().unwrap().parse().unwrap()
            }
        }

        impl Writable for $type {
            fn write(self, output: &mut Output) {
                output.put(self);
            }
        }
    )*};
}
plain!(u32 u64 usize i64 i128 f64);

impl<A: Readable, B: Readable> Readable for (A, B) {
    fn read(input: &mut Input) -> Self {
        (input.read(), input.read())
    }
}

impl<A: Readable, B: Readable, C: Readable> Readable for (A, B, C) {
    fn read(input: &mut Input) -> Self {
        (input.read(), input.read(), input.read())
    }
}

impl Writable for Fixed {
    fn write(self, output: &mut Output) {
        output.put(format_args!("{:.*}", self.1, self.0));
    }
}

impl Writable for Vec<u32> {
    fn write(self, output: &mut Output) {
        for (index, value) in self.into_iter().enumerate() {
            output.bytes(if index > 0 { b" " } else { b"" }).put(value);
        }
    }
}

impl Input {
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    pub fn word(&mut self) -> &[u8] {
        self.0.next().unwrap().as_bytes()
    }
}

impl Output {
    pub fn put(&mut self, value: impl Display) -> &mut Self {
        write!(self.0, "{value}").unwrap();
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.write_all(bytes).unwrap();
        self
    }

    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.bytes(b"\n");
    }
}
