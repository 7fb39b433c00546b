//! An `Input` on stdin, a file, bytes in memory, or any boxed `Read`.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("2\n-5 7\nab 0.5\nthe end\n".as_bytes());
//! let n = input.read_in("n", 1..=100);
//! assert_eq!(input.vec::<i64>(n), [-5, 7]);
//! assert_eq!(input.read::<(String, f64)>(), ("ab".to_string(), 0.5));
//! assert_eq!(input.line(), "the end");
//! assert!(input.is_done());
//! ```
//!
//! It takes no lock on stdin that stays yours, since reading would wait for that:
//!
//! ```compile_fail,E0277
//! chhapak::reader::Reader::new(&mut std::io::stdin().lock());
//! ```
//!
//! Nor does it take a source that is bound to its thread:
//!
//! ```compile_fail,E0277
//! chhapak::reader::Reader::new(Box::new(std::io::empty()) as Box<dyn std::io::Read>);
//! ```

pub use crate::stdio::Readable;

use crate::stdio::files::{boxed_source, opened, reading};
use crate::stdio::{Input, ending::lock};
use std::io::{self, BufReader, Cursor, Read, Stdin, StdinLock};
use std::ops::{Deref, DerefMut};
use std::{fs::File, marker::PhantomData, mem};

/// Has every method of `Input`, and serves wherever a `&mut Input` is wanted.
#[repr(transparent)]
pub struct Reader<R = Stdin>(Input, PhantomData<R>);

impl Reader {
    /// Reads stdin. O(1).
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl Reader<File> {
    /// Reads a file, or ends the program if it cannot be opened.
    pub fn open(path: &str) -> Self {
        Self::new(opened(path, File::open(path)))
    }
}

impl<R: IntoInput> Reader<R> {
    /// Reads `source`, which needs no buffer of its own. Bytes in memory are copied.
    pub fn new(source: R) -> Self {
        Self(source.into_input(), PhantomData)
    }
}

/// What `Reader::new` takes. The `Input` borrows nothing from it.
pub trait IntoInput {
    fn into_input(self) -> Input;
}

macro_rules! sources {
    ($([$($generics:tt)*] $type:ty: |$source:pat_param| $input:expr;)*) => {$(
        impl<$($generics)*> IntoInput for $type {
            fn into_input(self) -> Input {
                let $source = self;
                $input
            }
        }
    )*};
}
sources! {
    [] Stdin: |stdin| boxed_source(Box::new(stdin));
    [] &mut Stdin: |_| io::stdin().into_input();
    [] StdinLock<'_>: |_| io::stdin().into_input();
    [] File: |file| reading(file);
    [] &File: |file| reading(opened("a file", file.try_clone()));
    [] &mut File: |file| (&*file).into_input();
    [] &[u8]: |bytes| in_memory(bytes);
    [T: AsRef<[u8]>] Cursor<T>: |it| in_memory(it.get_ref().as_ref().get(it.position() as usize..).unwrap_or(&[]));
    [T: IntoInput] BufReader<T>: |it| after(it.buffer().into(), it.into_inner().into_input());
    [T: Read + Send + ?Sized + 'static] Box<T>: |source| boxed_source(source);
}

fn in_memory(bytes: &[u8]) -> Input {
    let input = reading(Cursor::new(bytes.to_vec()));
    lock(&input.buffer.stream).may_wait = false;
    input
}

/// The input, with these bytes before what its source has left.
fn after(bytes: Vec<u8>, input: Input) -> Input {
    if !bytes.is_empty() {
        let source = &mut lock(&input.buffer.stream).source;
        *source = Box::new(Cursor::new(bytes).chain(mem::replace(source, Box::new(io::empty()))));
    }
    input
}

impl<R> Deref for Reader<R> {
    type Target = Input;
    #[inline(always)]
    fn deref(&self) -> &Input {
        &self.0
    }
}

impl<R> DerefMut for Reader<R> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Input {
        &mut self.0
    }
}
