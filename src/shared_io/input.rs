//! proconio's `input!` and its family, with no crate, on the buffer that `Reader::stdin` uses.
//!
//! `from &mut input` takes any `Reader`, or a `stdio::Input`.
//! Each value costs what the reader takes for it, and bad input ends the program in the same way.
//!
//! ```
//! use chhapak::input::{input, marker::{Chars, Usize1}};
//! let mut text = chhapak::reader::Reader::new("2  1 2  2 3  abc  2 7 8".as_bytes());
//! input! { from &mut text, n: usize, edges: [(Usize1, Usize1); n], mut word: Chars, list: [u8] }
//! word.reverse();
//! assert_eq!((edges, word, list), (vec![(0, 1), (1, 2)], vec!['c', 'b', 'a'], vec![7, 8]));
//! ```

#[doc(hidden)]
pub use crate::tokens::room_for;

use crate::reader::{Readable, Reader};
use crate::tokens::{Scanner, Source};
use std::io::Read;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

/// Declares variables and reads them: `input! { n: usize, mut rows: [[i64; 3]; n] }`.
#[macro_export]
macro_rules! __input {
    (@$from:tt) => {};
    (@$from:tt mut $name:tt: $($rest:tt)+) => { $crate::input::input!(@$from (mut $name) = $($rest)+); };
    (@$from:tt $pattern:tt: $($rest:tt)+) => { $crate::input::input!(@$from ($pattern) = $($rest)+); };
    (@$from:tt ($($pattern:tt)+) = $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)+ = $crate::input::read_value!(@$from $kind);
        $crate::input::input!(@$from $($($rest)*)?);
    };
    (@$from:tt $pattern:tt = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input::input!(@$from $pattern = $kind $(, $($rest)*)?);
    };
    (@$($bad:tt)*) => { compile_error!("expected `name: type` pairs, parted by commas"); };
    (from $reader:expr, $($rest:tt)*) => {
        let reader = &mut $reader;
        $crate::input::input!(@(reader) $($rest)*);
    };
    ($($rest:tt)*) => { $crate::input::input!(@() $($rest)*); };
}

/// Reads one value of any kind that `input!` takes: `read_value!([u32; n])`.
#[macro_export]
macro_rules! __read_value {
    (@() $kind:tt) => {{
        let mut lease = $crate::input::lease();
        let reader = lease.reader();
        $crate::input::read_value!(@(reader) $kind)
    }};
    (@$from:tt [$kind:tt; $length:expr]) => {{
        let places = 0..$length;
        let mut items = $crate::input::room_for(Iterator::size_hint(&places).0);
        for _ in places {
            items.push($crate::input::read_value!(@$from $kind));
        }
        items
    }};
    (@$from:tt [$kind:tt]) => {
        $crate::input::read_value!(@$from [$kind; $crate::input::read_value!(@$from usize)])
    };
    (@$from:tt [$kind:ty $(; $length:expr)?]) => { $crate::input::read_value!(@$from [$kind $(; $length)?]) };
    (@$from:tt ($($kinds:tt)*)) => { $crate::input::read_value!(@$from {} $($kinds)*) };
    (@$from:tt {$($done:tt)*}) => { ($($crate::input::read_value!(@$from $done),)*) };
    (@$from:tt {$($done:tt)*} $kind:tt $(, $($rest:tt)*)?) => {
        $crate::input::read_value!(@$from {$($done)* $kind} $($($rest)*)?)
    };
    (@$from:tt {$($done:tt)*} $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input::read_value!(@$from {$($done)* $kind} $($($rest)*)?)
    };
    (@($reader:ident) $kind:ty) => { $crate::input::Native::<$kind, _>::of($reader).read($reader) };
    (@$($bad:tt)*) => { compile_error!("expected a type, a tuple, `[kind]` or `[kind; length]`") };
    (from $reader:expr, $($kind:tt)+) => {{
        $crate::input::input!(from $reader, value: $($kind)+);
        value
    }};
    ($kind:tt) => { $crate::input::read_value!(@() $kind) };
    ($kind:ty) => { $crate::input::read_value!(@() $kind) };
}

// The reader never waits for more than it needs, so interactive problems need nothing else.
pub use {__input as input, __input as input_interactive};
pub use {__read_value as read_value, __read_value as read_value_interactive};

/// Delete it, and write `use crate::printing::{print, println};` at the top of each module that prints.
pub mod fastout {
    pub use crate::printing::{print, println};
}

/// Whether only blanks remain on stdin. Waits for a token or the end.
pub fn is_stdin_empty() -> bool {
    lease().reader().is_done()
}

/// Kinds that are read as another type.
pub mod marker {
    /// A word as `Vec<char>`.
    pub enum Chars {}
    /// A word as `Vec<u8>`.
    pub enum Bytes {}
    /// A `usize`, less 1. A 0 is bad input.
    pub enum Usize1 {}
    /// An `isize`, less 1. The least `isize` is bad input.
    pub enum Isize1 {}
}

/// What may follow the colon in `input!`, besides any `FromStr` type.
pub trait Kind {
    /// The type of the variable.
    type Output;
    /// Reads one value, or ends the program.
    fn read<R: Read>(reader: &mut Reader<R>) -> Self::Output;
}

macro_rules! kinds {
    ($([$($generics:tt)*] $kind:ty => $output:ty: |$reader:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Kind for $kind {
            type Output = $output;
            #[inline(always)]
            fn read<R: Read>($reader: &mut Reader<R>) -> $output {
                $body
            }
        }
    )*};
}
kinds! {
    [T: Readable] T => T: |reader| reader.read();
    [] marker::Chars => Vec<char>: |reader| reader.chars();
    [] marker::Bytes => Vec<u8>: |reader| reader.bytes();
    [] marker::Usize1 => usize: |reader| reader.index();
    [] marker::Isize1 => isize: |reader| reader.read_in("Isize1", isize::MIN + 1..=isize::MAX) - 1;
}

/// A reader that knows the kind `K`.
#[doc(hidden)]
pub trait Reads<K> {
    type Output;
    fn read_kind(&mut self) -> Self::Output;
}

impl<K: Kind, R: Read> Reads<K> for Reader<R> {
    type Output = K::Output;
    #[inline(always)]
    fn read_kind(&mut self) -> K::Output {
        K::read(self)
    }
}

/// Method lookup tries `Native::read` first, and reaches `Parsed::read` if the reader does not know `K`.
#[doc(hidden)]
pub struct Native<K, S>(Parsed<K, S>);
#[doc(hidden)]
pub struct Parsed<K, S>(PhantomData<(K, S)>);

impl<K, S> Native<K, S> {
    pub fn of(_: &Scanner<S>) -> Self {
        Self(Parsed(PhantomData))
    }
}

impl<K, S> Native<K, S>
where
    Scanner<S>: Reads<K>,
{
    #[inline(always)]
    pub fn read(&self, reader: &mut Scanner<S>) -> <Scanner<S> as Reads<K>>::Output {
        reader.read_kind()
    }
}

impl<K: FromStr, S: Source> Parsed<K, S> {
    pub fn read(&self, reader: &mut Scanner<S>) -> K {
        reader.parse()
    }
}

impl<K, S> Deref for Native<K, S> {
    type Target = Parsed<K, S>;
    fn deref(&self) -> &Parsed<K, S> {
        &self.0
    }
}

/// In a module of its own, which a trim can drop.
mod idle {
    use crate::reader::Reader;
    use std::cell::Cell;

    thread_local!(pub static READER: Cell<Option<Box<Reader>>> = const { Cell::new(None) });
}

/// This thread's reader of stdin, put back when dropped. A nested call just makes another.
#[doc(hidden)]
pub struct Lease(Option<Box<Reader>>);

#[doc(hidden)]
#[inline]
pub fn lease() -> Lease {
    Lease(idle::READER.try_with(|idle| idle.take()).ok().flatten())
}

impl Lease {
    #[inline]
    pub fn reader(&mut self) -> &mut Reader {
        self.0.get_or_insert_with(|| Box::new(Reader::stdin()))
    }
}

impl Drop for Lease {
    #[inline]
    fn drop(&mut self) {
        let _ = idle::READER.try_with(|idle| idle.set(self.0.take()));
    }
}
