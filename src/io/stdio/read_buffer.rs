//! The one buffer behind a stream of input, which any number of handles share.
//!
//! Each handle has a queue of its own, and takes tokens from it with no lock. One handle at a time
//! has the turn. Whoever locks the stream parks that one's head, which tells how far it had read. If a
//! parked head moves, its thread was still reading, and the program ends rather than go on wrongly.
//!
//! The text changes only while no queue holds it, and is copied otherwise. So a borrowed word stays as
//! it is, whatever the other handles read.

use super::*;

const READ_SIZE: usize = 1 << 17;
/// Holding more than this of one number or one gap would only waste memory.
pub const LONG_RUN: usize = 1 << 20;
/// A queue's places have 32 bits.
pub const LONGEST_WORD: usize = 1 << 31;
/// How a stream stops when nothing went wrong.
pub const END: &str = "the end of input";
/// The head of a lane that has lost the turn. No token has this index.
const PARKED: usize = SLOTS - 1;

pub struct Lane {
    pub queue: Queue,
    /// The index of the next token, which is at most `PARKED`.
    pub head: AtomicUsize,
}

impl Lane {
    #[inline(always)]
    pub fn next(&self) -> usize {
        let index = self.head.load(Relaxed);
        // SAFETY: a head is at most `PARKED`. Knowing that spares each read a step.
        if index <= PARKED { index } else { unsafe { std::hint::unreachable_unchecked() } }
    }
}

/// A source, and a stretch of it: 128 KiB, or more while one word or line is longer.
pub struct Stream {
    pub source: Box<dyn Read + Send>,
    /// Whether the source may wait for our output, as the other side of a dialogue does.
    pub may_wait: bool,
    /// Zeros follow `end`, which end no token, after one blank once the stream has stopped.
    pub(super) text: Arc<Vec<u8>>,
    pub(super) cursor: usize,
    end: usize,
    /// The number of the line at `MARGIN`, or 0 while a byte-order mark may still come.
    line: usize,
    /// Why no more can come, once none can.
    pub stop: Option<String>,
    turn: Option<Arc<Lane>>,
    /// How many tokens to queue next. It follows how many of the last queue were read, so that few go to waste.
    wanted: usize,
}

impl Stream {
    pub fn of(source: Box<dyn Read + Send>) -> Arc<Mutex<Self>> {
        Arc::new(Mutex::new(Self {
            source,
            may_wait: true,
            text: vec![0; 2 * MARGIN].into(),
            cursor: MARGIN,
            end: MARGIN,
            line: 0,
            stop: None,
            turn: None,
            wanted: 1,
        }))
    }

    pub fn stdin() -> Arc<Mutex<Self>> {
        static STDIN: Mutex<Option<Arc<Mutex<Stream>>>> = Mutex::new(None);
        let open = || {
            let stream = Self::of(Box::new(io::stdin()));
            // There, neither a pipe nor a terminal has a position.
            #[cfg(target_os = "linux")]
            if io::Seek::stream_position(&mut &*descriptor(0)).is_ok() {
                lock(&stream).may_wait = false;
            }
            stream
        };
        lock(&STDIN).get_or_insert_with(open).clone()
    }

    /// The bytes that have arrived, from the cursor on. O(1).
    pub fn unread(&self) -> &[u8] {
        &self.text[self.cursor..self.end]
    }

    /// Consumes up to `count` of those. O(1).
    pub fn consume(&mut self, count: usize) {
        self.cursor += count.min(self.end - self.cursor);
    }

    /// The number of the cursor's line. Sums in single bytes, which become vector code.
    #[inline(never)]
    pub fn line(&self) -> usize {
        let mut line = self.line;
        for piece in self.text[MARGIN..self.cursor].chunks(224) {
            line += piece.iter().fold(0, |sum, &byte| sum + (byte == b'\n') as u8) as usize;
        }
        line
    }

    /// Waits for more bytes. A fault drops the unread ones, since they may be half a token.
    fn refill(&mut self) {
        self.line = self.line();
        let text = Arc::make_mut(&mut self.text);
        // The byte before the cursor tells whether a line has begun.
        text.copy_within(self.cursor - 1..self.end, MARGIN - 1);
        self.end -= self.cursor - MARGIN;
        self.cursor = MARGIN;
        text.resize(self.end + READ_SIZE + 2 * MARGIN, 0);
        WAITING.fetch_add(self.may_wait as usize, Relaxed);
        if self.may_wait {
            flush_all();
        }
        let arrived = self.source.read(&mut text[self.end..][..READ_SIZE]);
        WAITING.fetch_sub(self.may_wait as usize, Relaxed);
        match arrived {
            Ok(0) => self.stop = Some(END.into()),
            Ok(count) => self.end += count.min(READ_SIZE),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.end, self.stop) = (MARGIN, Some(format!("{}", error.kind()))),
        }
        match text[MARGIN..self.end] {
            _ if self.line > 0 || self.stop.is_some() => {}
            [] | [0xef] | [0xef, 0xbb] | [0xfe | 0xff] => return self.refill(),
            [0xef, 0xbb, 0xbf, ..] => {
                text.copy_within(MARGIN + 3..self.end, MARGIN);
                self.end -= 3;
            }
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                (self.end, self.stop) = (MARGIN, Some("UTF-16 text (save it as UTF-8)".into()));
            }
            _ => {}
        }
        text[self.end..][..2 * MARGIN].fill(0);
        text[self.end] = if self.stop.is_some() { b' ' } else { 0 };
        self.line = self.line.max(1);
    }

    /// The length of the run of unread bytes that `belong`, or `longest`. Waits until it is known.
    pub fn span(&mut self, longest: usize, belong: impl Fn(u8) -> bool) -> usize {
        let mut length = 0;
        while length < longest {
            match self.unread().get(length) {
                Some(&byte) if belong(byte) => length += 1,
                None if self.stop.is_none() => self.refill(),
                _ => break,
            }
        }
        length.min(self.unread().len())
    }

    /// How many blanks come next.
    pub fn gap(&mut self) -> usize {
        loop {
            match self.span(LONG_RUN, is_blank) {
                LONG_RUN => self.consume(LONG_RUN),
                length => return length,
            }
        }
    }

    /// Moves to the next token, and returns its length or `longest`.
    #[inline(never)]
    pub fn token(&mut self, longest: usize) -> usize {
        let gap = self.gap();
        self.consume(gap);
        self.span(longest, |byte| !is_blank(byte))
    }
}

/// A handle on a stream.
pub struct ReadBuffer {
    pub(super) lane: Arc<Lane>,
    pub stream: Arc<Mutex<Stream>>,
    /// How the program ends on bad input.
    pub exit_code: i32,
}

impl ReadBuffer {
    /// O(1), and never waits.
    pub fn on(stream: Arc<Mutex<Stream>>) -> Self {
        Self { lane: Arc::new(Lane { queue: Queue::empty(), head: PARKED.into() }), stream, exit_code: 1 }
    }

    /// The stream, with its cursor after what any handle has read. O(1).
    pub fn lock(&mut self) -> MutexGuard<'_, Stream> {
        park(&self.stream, &mut self.lane)
    }

    /// Takes the turn, and queues the next tokens. Waits for the first, which must be shorter than `longest`.
    #[cold]
    #[inline(never)]
    pub fn queue_more(&mut self, longest: usize, wants_values: bool) -> Option<()> {
        let mut stream = park(&self.stream, &mut self.lane);
        if !(1..longest).contains(&stream.token(longest)) {
            return None;
        }
        let Lane { queue, head } = Arc::get_mut(&mut self.lane)?;
        queue.text = stream.text.clone();
        queue.list(stream.cursor..stream.end + 1, stream.wanted, wants_values);
        *head.get_mut() = 0;
        stream.turn = Some(self.lane.clone());
        Some(())
    }
}

#[inline(never)]
fn park<'a>(stream: &'a Mutex<Stream>, own: &mut Arc<Lane>) -> MutexGuard<'a, Stream> {
    let mut stream = lock(stream);
    if let Some(lane) = stream.turn.take() {
        let head = lane.head.swap(PARKED, Relaxed);
        stream.cursor = stream.end.min(lane.queue.ends[head] as usize + 1);
        stream.wanted = 1 + 2 * head;
    }
    refuse_race(own);
    // It lets go of the text, which a refill would otherwise have to copy.
    if Arc::ptr_eq(&own.queue.text, &stream.text) {
        Arc::get_mut(own).expect("it is parked").queue.text = Arc::default();
    }
    stream
}

/// Only the turn shares a lane.
fn refuse_race(lane: &Arc<Lane>) {
    if Arc::strong_count(lane) == 1 && lane.head.load(Acquire) != PARKED {
        warn("two threads read the input at the same time; let them take turns");
        stop(1);
    }
}

impl Drop for ReadBuffer {
    fn drop(&mut self) {
        refuse_race(&self.lane);
    }
}
