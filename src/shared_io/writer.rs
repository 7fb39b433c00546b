//! Writes one value at a time, to stdout or any `Write`, as `format!` would spell it.
//!
//! A closed pipe ends the program quietly, and any other failure with one line and exit code 1.
//! Writing costs O(bytes written), unless an item says otherwise. `spelling` has more methods.
//!
//! ```
//! use chhapak::writer::{Fixed, Writer};
//! let mut text = Vec::new();
//! let mut output = Writer::new(&mut text);
//! output.line(("YES", -7, Fixed(0.25, 3)));
//! output.join(1..=3, ", ").put('\n');
//! writeln!(output, "{:>4}", 5).unwrap();
//! drop(output);
//! assert_eq!(text, b"YES -7 0.250\n1, 2, 3\n   5\n");
//! ```

pub use crate::integer_writer::{Writable, Writer};
pub use crate::spelling::Fixed;

use crate::write_buffer::fail;
use std::fmt;
use std::fs::File;
use std::io::Write;

impl Writer<File> {
    /// Writes to a new or emptied file, or ends the program if it cannot be made.
    #[inline]
    pub fn create(path: &str) -> Self {
        Self::new(File::create(path).unwrap_or_else(|error| fail(&format!("{path}: {error}"))))
    }
}

impl<W: Write> Writer<W> {
    /// Writes the items with `separator` between them, and nothing after the last.
    pub fn join<I: IntoIterator>(&mut self, items: I, separator: impl Writable) -> &mut Self
    where
        I::Item: Writable,
    {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                separator.write_to(self);
            }
            item.write_to(self);
        }
        self
    }

    /// Writes each item on a line of its own.
    pub fn lines(&mut self, items: impl IntoIterator<Item = impl Writable>) -> &mut Self {
        items.into_iter().fold(self, Self::line)
    }
}

impl<W: Write> fmt::Write for Writer<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}

macro_rules! writable {
    ($([$($generics:tt)*] $type:ty: |$value:ident, $writer:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Writable for $type {
            #[inline(always)]
            fn write_to<W: Write>(&self, $writer: &mut Writer<W>) {
                let $value = self;
                let _ = $body;
            }
        }
    )*};
}
writable! {
    [] f32: |value, out| out.show(value);
    [] f64: |value, out| out.show(value);
    [] Fixed: |value, out| out.fixed(*value);
    [] str: |text, out| out.bytes(text.as_bytes());
    [] String: |text, out| out.bytes(text.as_bytes());
    [T: Writable + ?Sized] &T: |value, out| T::write_to(value, out);
    [T: Writable] [T]: |items, out| out.join(items, ' ');
    [T: Writable] Vec<T>: |items, out| out.join(items, ' ');
    [T: Writable, const N: usize] [T; N]: |items, out| out.join(items, ' ');
    [A: Writable, B: Writable] (A, B): |t, out| out.put(&t.0).put(' ').put(&t.1);
    [A: Writable, B: Writable, C: Writable] (A, B, C): |t, out| out.put(((&t.0, &t.1), &t.2));
    [A: Writable, B: Writable, C: Writable, D: Writable] (A, B, C, D):
        |t, out| out.put(((&t.0, &t.1), (&t.2, &t.3)));
    [A: Writable, B: Writable, C: Writable, D: Writable, E: Writable] (A, B, C, D, E):
        |t, out| out.put(((&t.0, &t.1), (&t.2, &t.3, &t.4)));
    [A: Writable, B: Writable, C: Writable, D: Writable, E: Writable, F: Writable] (A, B, C, D, E, F):
        |t, out| out.put(((&t.0, &t.1, &t.2), (&t.3, &t.4, &t.5)));
}
