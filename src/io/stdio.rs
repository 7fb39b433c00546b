//! The small reader and writer: `let (mut input, mut output) = streams();`
//!
//! They own their buffers, and stay in the thread that made them. Output goes out before input
//! waits, before an input error ends the program, on return and on a panic, but not on
//! `process::exit`. A closed pipe ends the program quietly, and any other failure to write with one
//! line and exit code 1. `tokens` and `spelling` have the rest of their methods.
//!
//! ```no_run
//! use chhapak::stdio::{Fixed, streams};
//! let (mut input, mut output) = streams();
//! let n = input.read_in("n", 1..=200_000);
//! let values: Vec<i64> = input.vec(n);
//! output.line(("mean", Fixed(values.iter().sum::<i64>() as f64 / n as f64, 2)));
//! ```

pub use crate::spelling::Fixed;

use crate::spelling::{PAGE, Printer, Sink};
use crate::tokens::{Chunk, MARGIN, Scanner, Source, decimal, wide};
use std::cell::{Cell, RefCell, UnsafeCell};
use std::io::{self, ErrorKind, Read, Write};
use std::{fs::File, process, rc::Rc, slice};

/// Reads tokens and lines.
pub type Input = Scanner<Incoming>;
/// Writes values, as `format!` would spell them.
pub type Output = Printer<Outgoing>;

/// Stdin and stdout. Call it once: a second pair would miss what the first has buffered.
pub fn streams() -> (Input, Output) {
    connect(Box::new(io::stdin()), Box::new(io::stdout()))
}

/// A file to read and a new or emptied one to write, or the end of the program.
pub fn files(input: &str, output: &str) -> (Input, Output) {
    let opened = |path, file: io::Result<File>| {
        Box::new(file.unwrap_or_else(|error| quit(&format!("{path}: {error}"))))
    };
    connect(opened(input, File::open(input)), opened(output, File::create(output)))
}

/// Any source and sink, which need no buffers of their own.
pub fn connect(source: Box<dyn Read>, sink: Box<dyn Write>) -> (Input, Output) {
    let bytes = vec![0; PAGE].into();
    let page = Rc::new(Page { bytes, filled: 0.into(), sent: 0.into(), sink: sink.into() });
    let buffer = Incoming {
        chunk: Chunk::empty(),
        cursor: MARGIN,
        source,
        output: Outgoing(page.clone()),
        exit_code: 1,
    };
    (Scanner { buffer }, Printer { buffer: Outgoing(page) })
}

fn quit(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
}

/// The buffer of an `Input`.
pub struct Incoming {
    chunk: Chunk,
    cursor: usize,
    source: Box<dyn Read>,
    output: Outgoing,
    /// What bad input exits with.
    pub exit_code: i32,
}

impl Source for Incoming {
    fn place(&self) -> (&Chunk, usize) {
        (&self.chunk, self.cursor)
    }

    fn seek(&mut self, cursor: usize) {
        self.cursor = cursor;
    }

    fn refill(&mut self) {
        self.output.send();
        self.chunk.refill(self.cursor, &mut self.source);
        self.cursor = MARGIN;
    }

    fn warn(&mut self, message: String) {
        self.output.send();
        eprintln!("{message}");
    }

    fn fail(&mut self, message: String) -> ! {
        self.warn(message);
        process::exit(self.exit_code)
    }
}

/// Only the `Output` writes to it, and only from `filled` on. Sending reads only below that.
struct Page {
    bytes: UnsafeCell<Vec<u8>>,
    filled: Cell<usize>,
    sent: Cell<usize>,
    sink: RefCell<Box<dyn Write>>,
}

/// The buffer of an `Output`.
pub struct Outgoing(Rc<Page>);

impl Sink for Outgoing {
    #[inline(always)]
    fn append(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) {
        if self.0.filled.get() > PAGE.checked_sub(room).expect("more than a page") {
            self.send();
            self.0.filled.set(0);
            self.0.sent.set(0);
        }
        let page = &*self.0;
        let filled = page.filled.get();
        // SAFETY: the range lies within the page, and by its rule is ours alone.
        let space = unsafe { slice::from_raw_parts_mut((*page.bytes.get()).as_mut_ptr().add(filled), room) };
        page.filled.set(filled + fill(space).min(room));
    }

    #[cold]
    fn send(&mut self) {
        let page = &*self.0;
        let mut sink = page.sink.borrow_mut();
        // SAFETY: nothing writes below `filled`, and the borrow of the sink keeps that from falling.
        let bytes = unsafe { slice::from_raw_parts((*page.bytes.get()).as_ptr(), page.filled.get()) };
        let bytes = &bytes[page.sent.replace(bytes.len())..];
        if bytes.is_empty() {
            return;
        }
        match sink.write_all(bytes).and_then(|()| sink.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
            Err(error) => quit(&format!("cannot write the output: {error}")),
        }
    }
}

impl Drop for Outgoing {
    fn drop(&mut self) {
        self.send();
    }
}

impl Input {
    /// The next integer, float, one-letter `char`, `String` or tuple, as `str::parse` reads it.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self).unwrap_or_else(|error| self.buffer.fail(error))
    }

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

impl Output {
    /// Writes a number, `char` or string; or a tuple, slice or vector, parted by spaces.
    #[inline(always)]
    pub fn put(&mut self, value: impl Writable) -> &mut Self {
        value.write_to(self);
        self
    }

    /// As `put`, then ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) -> &mut Self {
        self.put(value).byte(b'\n')
    }

    /// Writes each item on a line of its own.
    pub fn lines(&mut self, items: impl IntoIterator<Item = impl Writable>) -> &mut Self {
        items.into_iter().fold(self, Self::line)
    }

    /// Writes the items with `separator` between them, and nothing after the last.
    #[inline]
    pub fn join(
        &mut self,
        items: impl IntoIterator<Item = impl Writable>,
        separator: impl Writable,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(&separator);
            }
            self.put(item);
        }
        self
    }
}

/// A type that `Input::read` can read.
pub trait Readable: Sized {
    /// Reads one value, or returns the message for bad input.
    fn read_from(input: &mut Input) -> Result<Self, String>;
}

/// A type that `Output::put` can write.
pub trait Writable {
    /// Writes the value, with nothing after it.
    fn write_to(&self, output: &mut Output);
}

macro_rules! readable {
    ($($type:ident)*: |$input:ident, $name:pat_param| $body:expr) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from($input: &mut Input) -> Result<Self, String> {
                let $name = stringify!($type);
                $body
            }
        }
    )*};
}
readable!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize: |input, name| input.integer(name, Self::MIN, Self::MAX));
readable!(u128 i128: |input, name| {
    input.arrived(wide).map_or_else(|| input.any_integer(name, Self::MIN, Self::MAX), Ok)
});
readable!(f64: |input, _| input.arrived(decimal).map_or_else(|| input.try_parse(), Ok));
readable!(f32 char String: |input, _| input.try_parse());

macro_rules! writable {
    ([$($generics:tt)*] $type:ty: |$value:ident, $output:ident| $body:expr) => {
        impl<$($generics)*> Writable for $type {
            #[inline(always)]
            fn write_to(&self, $output: &mut Output) {
                let $value = self;
                $body;
            }
        }
    };
}

macro_rules! write_integers {
    ($($type:ident)*) => {
        $(writable!([] $type: |n, out| out.narrow_integer(*n < Self::default(), n.abs_diff(0) as u64));)*
    };
}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
writable!([] u128: |n, out| out.integer(false, *n));
writable!([] i128: |n, out| out.integer(*n < 0, n.unsigned_abs()));
writable!([] f32: |value, out| out.show(value));
writable!([] f64: |value, out| out.show(value));
writable!([] Fixed: |value, out| out.fixed(*value));
writable!([] char: |letter, out| out.buffer.append(4, |space| letter.encode_utf8(space).len()));
writable!([] str: |text, out| out.bytes(text.as_bytes()));
writable!([] String: |text, out| out.bytes(text.as_bytes()));
writable!([T: Writable + ?Sized] &T: |value, out| T::write_to(value, out));
writable!([T: Writable] [T]: |items, out| out.join(items, ' '));
writable!([T: Writable] Vec<T>: |items, out| out.join(items, ' '));
writable!([T: Writable, const N: usize] [T; N]: |items, out| out.join(items, ' '));

macro_rules! read_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part),*) {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Result<Self, String> {
                Ok(($($part::read_from(input)?),*))
            }
        }
    )*};
}
read_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

macro_rules! write_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        writable!([A: Writable, $($part: Writable),*] (A, $($part),*): |tuple, out| {
            out.put(&tuple.0)$(.byte(b' ').put(&tuple.$index))*
        });
    )*};
}
write_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
