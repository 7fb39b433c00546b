//! Streams other than stdin and stdout.

use super::ending::{fail, lock};
use super::outlet::{OUTLETS, Outlet, Shared};
use super::read_buffer::{ReadBuffer, Stream};
use super::write_buffer::WriteBuffer;
use super::{Input, Output};
use std::io::{self, Read, Stdin, Stdout, Write};
use std::{any::TypeId, fs::File};

/// A file to read and a new or emptied one to write, or the end of the program.
pub fn files(input: &str, output: &str) -> (Input, Output) {
    (reading(opened(input, File::open(input))), writing(opened(output, File::create(output))))
}

/// Any source and sink, which need no buffers of their own. Stdin and stdout keep the ones that they have.
pub fn connect<R, W>(source: Box<R>, sink: Box<W>) -> (Input, Output)
where
    R: Read + Send + ?Sized + 'static,
    W: Write + Send + ?Sized + 'static,
{
    (boxed_source(source), boxed_sink(sink))
}

pub fn boxed_source<R: Read + Send + ?Sized + 'static>(source: Box<R>) -> Input {
    let is_stdin = TypeId::of::<R>() == TypeId::of::<Stdin>();
    if is_stdin { Input { buffer: ReadBuffer::on(Stream::stdin()) } } else { reading(source) }
}

pub fn boxed_sink<W: Write + Send + ?Sized + 'static>(sink: Box<W>) -> Output {
    let is_stdout = TypeId::of::<W>() == TypeId::of::<Stdout>();
    if is_stdout { Output { buffer: WriteBuffer::on(Outlet::stdout()) } } else { writing(sink) }
}

pub fn reading(source: impl Read + Send + 'static) -> Input {
    Input { buffer: ReadBuffer::on(Stream::of(Box::new(source))) }
}

pub fn writing(sink: impl Write + Send + 'static) -> Output {
    Output { buffer: WriteBuffer::on(outlet(Some(Box::new(sink)))) }
}

/// The new stream takes a closed one's place in the list, which each flush walks. No other stream moves.
pub fn outlet(sink: Option<Box<dyn Write + Send>>) -> Shared {
    let outlet = Outlet::of(sink);
    let mut outlets = lock(&OUTLETS);
    let is_last = outlets.last().map(|last| last.as_ptr()) == Some(Shared::as_ptr(&outlet));
    if let (true, Some(closed)) = (is_last, outlets.iter().position(|it| it.strong_count() == 0)) {
        outlets.swap_remove(closed);
    }
    outlet
}

pub fn opened(name: &str, file: io::Result<File>) -> File {
    file.unwrap_or_else(|error| fail(&format!("{name}: {error}"), 1))
}
