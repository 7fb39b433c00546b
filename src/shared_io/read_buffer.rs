//! The one buffer behind stdin: refills, byte-order marks and line numbers.
//!
//! Every reader of stdin holds the same chunk and moves the same cursor, with no lock. A chunk
//! never changes while it is shared: a refill then makes a new one, which the others catch up to.
//!
//! ```
//! let mut buffer = chhapak::read_buffer::ReadBuffer::new("\u{feff}7\n".as_bytes());
//! assert!(buffer.refill());
//! assert_eq!(buffer.unread(), b"7\n");
//! ```

use crate::{digits, write_buffer};
use std::io::{self, ErrorKind, Read, Stdin};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// How many bytes may be loaded before the cursor and after the last byte read.
pub const MARGIN: usize = 64;
const READ_SIZE: usize = 1 << 16;

/// `bytes[cursor..end]` is unread, and `bytes[end]` is 0, which no number or gap runs over.
/// Both vectors reach at least `MARGIN` bytes past `end`.
struct Chunk {
    bytes: Vec<u8>,
    /// A bit per byte, marked in one sweep, so that finding a number's end need not load it.
    non_digits: Vec<[u8; 8]>,
    cursor: AtomicUsize,
    end: usize,
    lines_dropped: usize,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Fresh,
    Open,
    Ended,
    Utf16,
    Unreadable(ErrorKind),
}

static STDIN: Mutex<Option<Arc<Chunk>>> = Mutex::new(None);

/// A window on a stream. It holds 64 KiB, or more while one word or line is longer.
pub struct ReadBuffer<R> {
    chunk: Arc<Chunk>,
    source: R,
    is_shared: bool,
}

impl ReadBuffer<Stdin> {
    /// A handle on stdin's buffer. O(1).
    pub fn stdin() -> Self {
        Self { is_shared: true, ..Self::new(io::stdin()) }
    }
}

impl<R: Read> ReadBuffer<R> {
    /// A buffer of its own for `source`. O(1).
    pub fn new(source: R) -> Self {
        Self { chunk: Chunk::new(vec![b'\n'; MARGIN], MARGIN, 0, State::Fresh), source, is_shared: false }
    }

    /// The whole chunk, margins included, and the cursor's place in it. O(1).
    #[inline(always)]
    pub fn padded(&self) -> (&[u8], usize) {
        (&self.chunk.bytes, self.chunk.cursor.load(Relaxed))
    }

    /// The 32 bytes on each side of `place`, and a bit for each of at least 56 bytes from it on,
    /// set for a non-digit. `None` past the bytes read. O(1).
    #[inline(always)]
    pub fn around(&self, place: usize) -> Option<(&[u8; 64], u64)> {
        let Chunk { bytes, non_digits, end, .. } = &*self.chunk;
        if place < MARGIN || place > *end {
            return None;
        }
        // SAFETY: both vectors cover `MARGIN` bytes on each side of `place`.
        let (near, bits) = unsafe {
            (&*bytes.as_ptr().add(place - 32).cast(), *non_digits.as_ptr().cast::<u8>().add(place / 8).cast())
        };
        Some((near, u64::from_le_bytes(bits) >> (place % 8)))
    }

    /// The bytes that have arrived and are not consumed. O(1).
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.chunk.bytes[self.padded().1..self.chunk.end]
    }

    /// Puts the cursor at a place in `padded`, which must not lie past the unread bytes. O(1).
    #[inline(always)]
    pub fn seek(&mut self, place: usize) {
        self.chunk.cursor.store(place, Relaxed);
    }

    /// Consumes `count` unread bytes and returns them. O(1).
    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        let start = self.padded().1;
        let end = self.chunk.end.min(start + count);
        self.seek(end);
        &self.chunk.bytes[start..end]
    }

    /// The number of the cursor's line, from 1. O(chunk).
    pub fn line_number(&self) -> usize {
        let (bytes, cursor) = self.padded();
        1 + self.chunk.lines_dropped + count_newlines(&bytes[MARGIN..cursor])
    }

    /// Why the stream stopped short, if it did. O(1).
    pub fn fault(&self) -> Option<&dyn std::fmt::Display> {
        match &self.chunk.state {
            State::Utf16 => Some(&"UTF-16 text (save it as UTF-8)"),
            State::Unreadable(kind) => Some(kind),
            _ => None,
        }
    }

    /// Sends pending output, then waits for more bytes. False once no more can come.
    #[cold]
    #[inline(never)]
    pub fn refill(&mut self) -> bool {
        if !self.is_shared {
            return refill(&mut self.chunk, &mut self.source);
        }
        let mut latest = STDIN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let more = match latest.take() {
            Some(newer) if !Arc::ptr_eq(&newer, &self.chunk) => {
                self.chunk = newer;
                true
            }
            same => {
                drop(same);
                refill(&mut self.chunk, &mut self.source)
            }
        };
        *latest = Some(self.chunk.clone());
        more
    }
}

fn refill(chunk: &mut Arc<Chunk>, source: &mut dyn Read) -> bool {
    if !matches!(chunk.state, State::Fresh | State::Open) {
        return false;
    }
    write_buffer::flush();
    loop {
        if let Some(own) = Arc::get_mut(chunk) {
            own.drop_consumed();
            own.read_from(source);
            return true;
        }
        let (bytes, lines) = (chunk.bytes[..chunk.end].to_vec(), chunk.lines_dropped);
        *chunk = Chunk::new(bytes, chunk.cursor.swap(chunk.end, Relaxed), lines, chunk.state);
    }
}

impl Chunk {
    #[inline(never)]
    fn new(bytes: Vec<u8>, cursor: usize, lines_dropped: usize, state: State) -> Arc<Self> {
        let (cursor, end, non_digits) = (cursor.into(), bytes.len(), Vec::new());
        let mut chunk = Self { bytes, non_digits, cursor, end, lines_dropped, state };
        chunk.reserve(0);
        Arc::new(chunk)
    }

    #[inline(never)]
    fn reserve(&mut self, more: usize) {
        let groups = (self.end + more + MARGIN) / 64 + 1;
        if self.non_digits.len() < groups {
            self.bytes.resize(64 * groups, 0);
            self.non_digits.resize(groups, [0xff; 8]);
        }
    }

    fn mark_non_digits(&mut self, start: usize) {
        self.bytes[self.end] = 0;
        for group in start / 64..self.end / 64 + 1 {
            let bytes: &[u8; 64] = digits::window(&self.bytes, 64 * group);
            let part = |start: usize| (digits::non_digits(digits::window(bytes, start)) as u64) << start;
            self.non_digits[group] = (part(0) | part(16) | part(32) | part(48)).to_le_bytes();
        }
    }

    /// Keeps the byte before the cursor, which tells whether a line has begun.
    fn drop_consumed(&mut self) {
        let cursor = *self.cursor.get_mut();
        if cursor > MARGIN {
            self.lines_dropped += count_newlines(&self.bytes[MARGIN..cursor]);
            self.bytes.copy_within(cursor - 1..self.end, MARGIN - 1);
            self.end -= cursor - MARGIN;
            self.cursor = MARGIN.into();
            self.mark_non_digits(MARGIN);
        }
    }

    fn read_from(&mut self, source: &mut dyn Read) {
        let start = self.end;
        loop {
            self.reserve(READ_SIZE);
            match source.read(&mut self.bytes[self.end..self.end + READ_SIZE]) {
                Ok(0) => self.state = State::Ended,
                Ok(count) => self.end += count.min(READ_SIZE),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => self.state = State::Unreadable(error.kind()),
            }
            if let State::Fresh = self.state {
                self.state = State::Open;
                match self.bytes[MARGIN..self.end] {
                    [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => {
                        self.state = State::Fresh;
                        continue;
                    }
                    [0xef, 0xbb, 0xbf, ..] => {
                        self.bytes.copy_within(MARGIN + 3..self.end, MARGIN);
                        self.end -= 3;
                    }
                    [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                        (self.state, self.end) = (State::Utf16, MARGIN);
                    }
                    _ => {}
                }
            }
            return self.mark_non_digits(start);
        }
    }
}

/// Sums in single bytes, which the compiler turns into vector code.
#[inline(never)]
fn count_newlines(bytes: &[u8]) -> usize {
    let in_piece = |piece: &[u8]| piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8);
    bytes.chunks(224).map(|piece| in_piece(piece) as usize).sum()
}
