//! An `Output` on stdout, a file, memory, or any boxed `Write`.
//!
//! ```
//! use chhapak::writer::{Fixed, Writer};
//! let mut output = Writer::new(Vec::new());
//! output.line(("YES", -7, Fixed(0.25, 3)));
//! output.join(1..=3, ", ").put('\n');
//! writeln!(output, "{:>4}", 5).unwrap();
//! assert_eq!(output.into_inner(), b"YES -7 0.250\n1, 2, 3\n   5\n");
//! ```
//!
//! The end of the program must be able to flush it, so it takes no borrowed memory:
//!
//! ```compile_fail,E0277
//! chhapak::writer::Writer::new(&mut Vec::<u8>::new());
//! ```
//!
//! Nor does it take a sink that is bound to its thread:
//!
//! ```compile_fail,E0277
//! chhapak::writer::Writer::new(Box::new(std::io::stdout().lock()));
//! ```

pub use crate::stdio::{Fixed, Writable};

use crate::stdio::files::{boxed_sink, opened, outlet, writing};
use crate::stdio::{Output, ending::lock, write_buffer::WriteBuffer};
use std::io::{self, BufWriter, LineWriter, Stdout, StdoutLock, Write};
use std::ops::{Deref, DerefMut};
use std::{fmt, fs::File, marker::PhantomData, mem};

/// Has every method of `Output`, and serves wherever a `&mut Output` is wanted.
pub struct Writer<W = Stdout>(Output, PhantomData<W>);

impl Writer {
    /// Writes to stdout. O(1).
    pub fn stdout() -> Self {
        Self(io::stdout().output(), PhantomData)
    }
}

impl Writer<File> {
    /// Writes to a new or emptied file, or ends the program if it cannot be made.
    pub fn create(path: &str) -> Self {
        Self::new(opened(path, File::create(path)))
    }
}

impl Writer<Vec<u8>> {
    /// The vector that it was given, with all that was written since. O(1).
    pub fn into_inner(mut self) -> Vec<u8> {
        self.0.buffer.take_turn();
        mem::take(&mut lock(self.0.buffer.outlet()).page)
    }
}

impl<W> Writer<W> {
    /// Writes to `sink`, which needs no buffer of its own. O(1).
    pub fn new(mut sink: W) -> Self
    where
        W: IntoOutput,
    {
        let _ = sink.flush();
        Self(sink.into_output(), PhantomData)
    }

    /// As `Output::flush`, which an import of `Write` would hide.
    pub fn flush(&mut self) {
        self.0.flush();
    }

    /// As `Output::write_fmt`, which two imports of `Write` would make ambiguous.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> io::Result<()> {
        self.0.write_fmt(arguments)
    }
}

/// What `Writer::new` takes. The `Output` borrows nothing from it.
pub trait IntoOutput: Write {
    fn into_output(self) -> Output;
}

/// Stdout or a file, which can be opened once more, and so may be borrowed or behind a buffer.
pub trait Reopen: Write {
    fn output(&self) -> Output;
}

macro_rules! reopen {
    ($([$($generics:tt)*] $type:ty: |$sink:pat_param| $output:expr;)*) => {$(
        impl<$($generics)*> Reopen for $type {
            fn output(&self) -> Output {
                let $sink = self;
                $output
            }
        }

        impl<$($generics)*> IntoOutput for $type {
            fn into_output(self) -> Output {
                self.output()
            }
        }
    )*};
}
reopen! {
    [] Stdout: |_| boxed_sink(Box::new(io::stdout()));
    [] &Stdout: |stdout| Stdout::output(stdout);
    [] StdoutLock<'_>: |_| io::stdout().output();
    [] File: |file| writing(opened("a file", file.try_clone()));
    [] &File: |file| File::output(file);
    [T: Reopen] &mut T: |sink| T::output(sink);
    [T: Reopen] BufWriter<T>: |buffer| buffer.get_ref().output();
    [T: Reopen] LineWriter<T>: |buffer| buffer.get_ref().output();
}

impl IntoOutput for Vec<u8> {
    fn into_output(self) -> Output {
        let outlet = outlet(None);
        lock(&outlet).page = self;
        Output { buffer: WriteBuffer::on(outlet) }
    }
}

impl<T: Write + Send + ?Sized + 'static> IntoOutput for Box<T> {
    fn into_output(self) -> Output {
        boxed_sink(self)
    }
}

impl<W> Deref for Writer<W> {
    type Target = Output;
    #[inline(always)]
    fn deref(&self) -> &Output {
        &self.0
    }
}

impl<W> DerefMut for Writer<W> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Output {
        &mut self.0
    }
}

impl<W> Write for Writer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Write::flush(&mut self.0)
    }
}

impl<W> fmt::Write for Writer<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.bytes(text.as_bytes());
        Ok(())
    }
}
