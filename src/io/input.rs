//! proconio's `input!` and its family, with no crate, on the buffer that `streams()` uses.
//!
//! `from &mut input` takes any `Input` or `Reader`.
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
pub use crate::stdio::many::room_for;

use crate::reader::Reader;
use crate::stdio::{Input, Readable};
use std::cell::Cell;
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
        let mut source = {
            use $crate::input::Source as _;
            $reader.moved_or_reborrowed()
        };
        let reader = $crate::input::as_reader(&mut source);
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
    (@($reader:ident) $kind:ty) => { $crate::input::Native::<$kind>::new().read($reader) };
    (@$($bad:tt)*) => { compile_error!("expected a type, a tuple, `[kind]` or `[kind; length]`") };
    (from $reader:expr, $($kind:tt)+) => {{
        $crate::input::input!(from $reader, value: $($kind)+);
        value
    }};
    ($kind:tt) => { $crate::input::read_value!(@() $kind) };
    ($kind:ty) => { $crate::input::read_value!(@() $kind) };
}

// The reader never waits for more than it needs, so interactive problems need nothing else.
pub use {__input as input, __input as input_interactive, __input as input_once};
pub use {
    __read_value as read_value, __read_value as read_value_interactive, __read_value as read_value_once,
};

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

/// What may follow `from`. A method's receiver is reborrowed if it is a `&mut`, which then serves again.
#[doc(hidden)]
pub trait Source: Sized {
    fn moved_or_reborrowed(self) -> Self {
        self
    }
}

impl<T> Source for T {}

#[doc(hidden)]
#[inline(always)]
pub fn as_reader(input: &mut Input) -> &mut Reader {
    // SAFETY: a `Reader` is an `Input` in a transparent wrapper.
    unsafe { &mut *(input as *mut Input).cast() }
}

/// Method lookup tries `Native::read` first, and reaches `Parsed::read` if `K` is no `Kind`.
#[doc(hidden)]
pub struct Native<K>(Parsed<K>);
#[doc(hidden)]
pub struct Parsed<K>(PhantomData<K>);

impl<K> Native<K> {
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self(Parsed(PhantomData))
    }
}

impl<K: Kind> Native<K> {
    #[inline(always)]
    pub fn read(&self, reader: &mut Reader) -> K::Output {
        K::read(reader)
    }
}

impl<K: FromStr> Parsed<K> {
    pub fn read(&self, reader: &mut Reader) -> K {
        reader.parse()
    }
}

impl<K> Deref for Native<K> {
    type Target = Parsed<K>;
    fn deref(&self) -> &Parsed<K> {
        &self.0
    }
}

thread_local!(static IDLE: Cell<Option<Box<Reader>>> = const { Cell::new(None) });

/// This thread's reader of stdin, put back when dropped. A nested call just makes another.
#[doc(hidden)]
pub struct Lease(Option<Box<Reader>>);

#[doc(hidden)]
#[inline]
pub fn lease() -> Lease {
    Lease(IDLE.try_with(|idle| idle.take()).ok().flatten())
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
        let _ = IDLE.try_with(|idle| idle.set(self.0.take()));
    }
}
