//! Reads one value at a time, from stdin or any `Read`, and never waits for more than it needs.
//!
//! Bad input ends the program: the output so far, one line on stderr, exit code 1.
//! Reading costs O(bytes read), unless an item says otherwise.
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

use crate::integer_reader::is_blank;
use crate::write_buffer::fail;
use std::any::type_name;
use std::fs::File;
use std::io::Read;
use std::str::{self, FromStr};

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

    /// A 1-based index, made 0-based. A 0 is bad input.
    #[inline(always)]
    pub fn index(&mut self) -> usize {
        self.read_in("a 1-based index", 1..=usize::MAX) - 1
    }

    /// The next `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        let mut values = room_for(count);
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// All the values up to the end of input.
    pub fn rest<T: Readable>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| (!self.is_done()).then(|| self.read())).collect()
    }

    /// The next token as any `FromStr` type, or the message for bad input.
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
        let length = self.token(usize::MAX);
        let text = str::from_utf8(&self.buffer.unread()[..length]).ok();
        let value = text.filter(|_| length > 0).and_then(|text| text.parse().ok());
        let name = || type_name::<T>().trim_start_matches("alloc::string::");
        let value = value.ok_or_else(|| self.mismatch(&name(), length))?;
        self.buffer.take(length + 1);
        Ok(value)
    }

    /// The next token's bytes, borrowed. They need not be UTF-8.
    pub fn word(&mut self) -> &[u8] {
        match self.token(usize::MAX) {
            0 => fail(&self.mismatch(&"a word", 0)),
            length => &self.buffer.take(length + 1)[..length],
        }
    }

    /// The next character that is not blank, even from the middle of a word.
    pub fn char(&mut self) -> char {
        self.skip_blanks();
        let first = self.buffer.unread().first().copied().unwrap_or(0);
        let width = first.leading_ones().clamp(1, 4) as usize;
        while self.buffer.unread().len() < width && self.buffer.refill() {}
        let text = self.buffer.unread().get(..width).and_then(|bytes| str::from_utf8(bytes).ok());
        let found = text.and_then(|text| text.chars().next());
        let length = self.buffer.unread().len().min(width);
        let found = found.unwrap_or_else(|| fail(&self.mismatch(&"a character", length)));
        self.buffer.take(width);
        found
    }

    /// The rest of the line, without its ending; the next line if a token just finished this one.
    pub fn line(&mut self) -> String {
        self.next_line().unwrap_or_else(|| fail(&self.mismatch(&"a line", 0)))
    }

    /// As `line`, but `None` at the end of input.
    pub fn next_line(&mut self) -> Option<String> {
        loop {
            let length = self.span(usize::MAX, |byte| byte == b'\n');
            let (bytes, cursor) = self.buffer.padded();
            let (line, is_begun) = (&bytes[cursor..cursor + length], bytes[cursor - 1] != b'\n');
            if self.buffer.unread().is_empty() && self.buffer.fault().is_none() {
                return None;
            }
            let is_spent = is_begun && line.iter().all(|&byte| is_blank(byte));
            let text = match str::from_utf8(line.strip_suffix(b"\r").unwrap_or(line)) {
                Ok(text) if self.buffer.fault().is_none() => (!is_spent).then(|| text.to_string()),
                _ => fail(&self.mismatch(&"a line of UTF-8", length)),
            };
            self.buffer.take(length + 1);
            if text.is_some() {
                return text;
            }
        }
    }
}

/// An empty vector sized for `count` items, within reason: the count may be bad input.
pub fn room_for<T>(count: usize) -> Vec<T> {
    Vec::with_capacity(count.min((1 << 26) / std::mem::size_of::<T>().max(1)))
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
parsed!(f32 f64 char String);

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
tuples!((A B) (A B C) (A B C D));
