//! Reads one value at a time, from stdin or any `Read`, and never waits for more than it needs.
//!
//! Bad input ends the program: the output so far, one line on stderr, exit code 1.
//! Reading costs O(bytes read), unless an item says otherwise. `tokens` has more methods.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("2\n-5 7\nab 0.5\nthe end\n".as_bytes());
//! let n = input.read_in("n", 1..=100);
//! assert_eq!(input.vec::<i64>(n), [-5, 7]);
//! assert_eq!(input.read::<(String, f64)>(), ("ab".to_string(), 0.5));
//! assert_eq!(input.line(), "the end");
//! assert!(input.is_done());
//! ```

pub use crate::integer_reader::{Readable, Reader};
pub use crate::tokens::room_for;

use crate::write_buffer::fail;
use std::fs::File;
use std::io::Read;

impl Reader<File> {
    /// Reads a file, or ends the program if it cannot be opened.
    #[inline]
    pub fn open(path: &str) -> Self {
        Self::new(File::open(path).unwrap_or_else(|error| fail(&format!("{path}: {error}"))))
    }
}

impl<R: Read> Reader<R> {
    /// As `read`, but bad input is returned as its message.
    #[inline(always)]
    pub fn try_read<T: Readable>(&mut self) -> Result<T, String> {
        T::read_from(self)
    }

    /// The next `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        self.repeat(count, Self::read)
    }

    /// The next `rows` rows of `columns` values.
    pub fn table<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        self.repeat(rows, |input| input.vec(columns))
    }

    /// All the values up to the end of input.
    pub fn rest<T: Readable>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| (!self.is_done()).then(|| self.read())).collect()
    }
}

macro_rules! parsed {
    ($($type:ident)*) => {$(
        impl Readable for $type {
            fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
                reader.try_parse()
            }
        }
    )*};
}
parsed!(f32 char String);

impl Readable for f64 {
    #[inline]
    fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
        reader.arrived(crate::tokens::decimal).map_or_else(|| reader.try_parse(), Ok)
    }
}

macro_rules! tuples {
    ($(($($item:ident)*))*) => {$(
        impl<$($item: Readable),*> Readable for ($($item,)*) {
            #[inline(always)]
            fn read_from<R: Read>(reader: &mut Reader<R>) -> Result<Self, String> {
                Ok(($($item::read_from(reader)?,)*))
            }
        }
    )*};
}
tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
