//! The one buffer behind stdin.
//!
//! Every reader of stdin holds the same chunk and moves the same cursor, with no lock. A chunk
//! never changes while it is shared: a refill then makes a new one, which the others catch up to.
//!
//! ```
//! let mut buffer = chhapak::read_buffer::ReadBuffer::new("\u{feff}7\n".as_bytes());
//! assert!(buffer.refill());
//! assert_eq!(buffer.unread(), b"7\n");
//! ```

pub use crate::tokens::MARGIN;

use crate::tokens::{Chunk, Source};
use crate::write_buffer;
use std::io::{self, Read, Stdin, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

struct Shared {
    chunk: Chunk,
    cursor: AtomicUsize,
}

static STDIN: Mutex<Option<Arc<Shared>>> = Mutex::new(None);

/// A window on a stream. It holds 128 KiB, or more while one word or line is longer.
pub struct ReadBuffer<R> {
    shared: Arc<Shared>,
    source: R,
    is_stdin: bool,
    /// Where this reader last saw the cursor, kept only under debug assertions.
    seen: AtomicUsize,
}

impl ReadBuffer<Stdin> {
    /// A handle on stdin's buffer. O(1).
    pub fn stdin() -> Self {
        Self { is_stdin: true, ..Self::new(io::stdin()) }
    }
}

impl<R: Read> ReadBuffer<R> {
    /// A buffer of its own for `source`. O(1).
    pub fn new(source: R) -> Self {
        let shared = Arc::new(Shared { chunk: Chunk::empty(), cursor: MARGIN.into() });
        Self { shared, source, is_stdin: false, seen: MARGIN.into() }
    }

    /// The whole chunk, margins included, and the cursor's place in it. O(1).
    #[inline(always)]
    pub fn padded(&self) -> (&[u8], usize) {
        let (chunk, cursor) = self.place();
        (&chunk.bytes, cursor)
    }

    /// The 32 bytes on each side of `place`, and a bit for each of 64 bytes from it on, set for a
    /// non-digit. `None` past the bytes read. O(1).
    pub fn around(&self, place: usize) -> Option<(&[u8; 64], u64)> {
        let Chunk { bytes, end, .. } = &self.shared.chunk;
        if place < MARGIN || place > *end {
            return None;
        }
        let mark = |bits: u64, byte: &u8| bits << 1 | !byte.is_ascii_digit() as u64;
        Some((bytes[place - 32..place + 32].try_into().ok()?, bytes[place..place + 64].iter().rfold(0, mark)))
    }

    /// The bytes that have arrived and are not consumed. O(1).
    #[inline]
    pub fn unread(&self) -> &[u8] {
        let (chunk, cursor) = self.place();
        &chunk.bytes[cursor..chunk.end]
    }

    /// Puts the cursor at a place in `padded`, which must not lie past the unread bytes. O(1).
    #[inline(always)]
    pub fn seek(&mut self, place: usize) {
        self.shared.cursor.store(place, Relaxed);
    }

    /// Consumes `count` unread bytes and returns them. O(1).
    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        let (start, count) = (self.place().1, count.min(self.unread().len()));
        self.seek(start + count);
        &self.shared.chunk.bytes[start..][..count]
    }

    /// The number of the cursor's line, from 1. O(chunk).
    pub fn line_number(&self) -> usize {
        self.shared.chunk.line_at(self.place().1).max(1)
    }

    /// Why the stream stopped short, if it did. O(1).
    pub fn fault(&self) -> Option<&dyn std::fmt::Display> {
        self.shared.chunk.stop.as_ref().filter(|&stop| stop != crate::tokens::END).map(|stop| stop as _)
    }

    /// Sends pending output, then waits for more bytes. False once no more can come.
    #[cold]
    #[inline(never)]
    pub fn refill(&mut self) -> bool {
        if !self.is_stdin {
            return refill(&mut self.shared, &mut self.source);
        }
        let mut latest = STDIN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let more = match latest.take() {
            Some(newer) if !Arc::ptr_eq(&newer, &self.shared) => {
                self.shared = newer;
                true
            }
            same => {
                drop(same);
                refill(&mut self.shared, &mut self.source)
            }
        };
        *latest = Some(self.shared.clone());
        more
    }
}

fn refill(shared: &mut Arc<Shared>, source: &mut dyn Read) -> bool {
    if shared.chunk.stop.is_some() {
        return false;
    }
    write_buffer::flush();
    loop {
        // Those who hold the old chunk find it used up, and so come for the new one.
        let cursor = shared.cursor.swap(shared.chunk.end, Relaxed);
        if let Some(own) = Arc::get_mut(shared) {
            own.chunk.refill(cursor, source);
            own.cursor = MARGIN.into();
            return true;
        }
        *shared = Arc::new(Shared { chunk: shared.chunk.clone(), cursor: cursor.into() });
    }
}

impl<R: Read> Source for ReadBuffer<R> {
    #[inline(always)]
    fn place(&self) -> (&Chunk, usize) {
        let cursor = self.shared.cursor.load(Relaxed);
        if cfg!(debug_assertions) {
            self.seen.store(cursor, Relaxed);
        }
        (&self.shared.chunk, cursor)
    }

    /// Only a locked instruction can tell that another thread read too, so only a debug build pays.
    #[inline(always)]
    fn seek(&mut self, cursor: usize) {
        if !cfg!(debug_assertions) {
            self.seek(cursor);
        } else if self.shared.cursor.swap(cursor, Relaxed) != self.seen.load(Relaxed) {
            write_buffer::fail("two threads read stdin at the same time; let them take turns");
        }
    }

    fn refill(&mut self) {
        self.refill();
    }

    fn warn(&mut self, message: String) {
        write_buffer::flush();
        let _ = writeln!(io::stderr(), "{message}");
    }

    fn fail(&mut self, message: String) -> ! {
        write_buffer::fail(&message)
    }
}
