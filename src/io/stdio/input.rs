//! `Input`: reads integers, words and lines.
//!
//! A method costs O(bytes read), and waits for no more input than it needs. Bad input ends the
//! program: the output so far, one line on stderr, exit code 1.

use super::{read_buffer::Lane, *};

/// How many bytes of a bad token an error has.
const SHOWN: usize = 44;

/// A primitive integer type.
pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i128> {}

impl<T: Copy + PartialOrd + Display + FromStr + TryFrom<i128>> Integer for T {}

/// Reads tokens and lines. All handles on a stream share one place in it, one thread at a time.
pub struct Input {
    /// The stream underneath, for code that parses many values at once.
    pub buffer: ReadBuffer,
}

impl Input {
    /// The next integer, float, one-letter `char`, `String` or tuple, as `str::parse` reads it.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self).unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// As `parse`, but bad input is returned as its message.
    pub fn try_parse<T: FromStr>(&mut self) -> Result<T, String> {
        let name = || type_name::<T>().trim_start_matches("alloc::string::");
        self.buffer
            .token(LONGEST_WORD, |text, token| parse(&text[token]))
            .ok_or_else(|| self.buffer.refusal(&name()))
    }

    /// The next token's bytes, borrowed. They need not be UTF-8.
    #[inline(always)]
    pub fn word(&mut self) -> &[u8] {
        match self.buffer.token(LONGEST_WORD, |_, token| Some(token)) {
            // SAFETY: the token lies within the text.
            Some(token) => unsafe { self.buffer.lane.queue.text.get_unchecked(token) },
            None => self.buffer.refuse("a word"),
        }
    }

    /// The next word's bytes.
    pub fn bytes(&mut self) -> Vec<u8> {
        self.word().to_vec()
    }

    /// The rest of the line, without its ending; the next line if a token just finished this one.
    pub fn line(&mut self) -> String {
        self.next_line().unwrap_or_else(|| self.buffer.refuse("a line"))
    }

    /// As `line`, but `None` at the end of input.
    pub fn next_line(&mut self) -> Option<String> {
        let line = self.buffer.lock().rest_of_line();
        line.unwrap_or_else(|error| self.buffer.fail(error))
    }
}

/// These are no methods of `Input`, where they could clash with yours.
impl ReadBuffer {
    /// Consumes the next token, if `convert` takes it. That gets the text, and the token's place there.
    /// A token that has yet to arrive must be shorter than `longest`.
    #[inline(always)]
    pub(super) fn token<T>(
        &mut self,
        longest: usize,
        convert: impl FnOnce(&[u8], Range<usize>) -> Option<T>,
    ) -> Option<T> {
        let mut index = self.lane.next();
        if index >= self.lane.queue.count {
            self.queue_more(longest, false)?;
            index = 0;
        }
        let Lane { queue, head } = &*self.lane;
        // SAFETY: the token is listed.
        let token = unsafe { place(&queue.text, &queue.ends, index) };
        let value = convert(&queue.text, token)?;
        head.store(index + 1, Relaxed);
        Some(value)
    }

    /// Takes an integer whose value is ready, or else converts one.
    #[inline(always)]
    pub fn next_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        let lane = &*self.lane;
        let index = lane.next();
        match lane.queue.value(index, is_signed::<T>()).map(T::try_from) {
            Some(Ok(value)) if low <= value && value <= high => {
                lane.head.store(index + 1, Relaxed);
                Ok(value)
            }
            _ => self.unqueued_integer(name, low, high),
        }
    }

    #[cold]
    #[inline(never)]
    fn unqueued_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        if self.lane.next() >= self.lane.queue.count || self.lane.queue.credit == 0 {
            self.queue_more(LONG_RUN, true);
        }
        self.any_integer(name, low, high)
    }

    /// Converts an integer now, which serves for any length.
    #[inline(always)]
    pub fn any_integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        let value = self.token(LONG_RUN, |text, token| {
            #[cfg(chhapak_small)]
            let quick: Option<i128> = None;
            #[cfg(not(chhapak_small))]
            let quick = integer(text, token.clone(), is_signed::<T>());
            let value = quick.map_or_else(|| parse(&text[token]), |value| value.try_into().ok());
            value.filter(|&value| low <= value && value <= high)
        });
        // With copies, the usual way keeps the three out of memory.
        value.ok_or_else(move || self.refusal(&format_args!("{name} in {low}..={high}")))
    }

    /// The message for the next token, which stays unread.
    #[cold]
    fn refusal(&mut self, expected: &dyn Display) -> String {
        let mut stream = self.lock();
        let length = stream.token(SHOWN + 1);
        stream.mismatch(expected, length)
    }

    fn refuse(&mut self, expected: &str) -> ! {
        let message = self.refusal(&expected);
        self.fail(message)
    }

    /// Ends the program: the output so far, `message` on stderr, and the exit code.
    #[cold]
    pub fn fail(&self, message: String) -> ! {
        fail(&message, self.exit_code)
    }
}

impl Stream {
    fn rest_of_line(&mut self) -> Result<Option<String>, String> {
        let length = self.span(usize::MAX, |byte| byte != b'\n');
        let is_begun = !matches!(self.text[self.cursor - 1], 0 | b'\n');
        if self.unread().is_empty() {
            let is_end = self.stop.as_deref() == Some(END);
            return if is_end { Ok(None) } else { Err(self.mismatch(&"a line", 0)) };
        }
        let line: String =
            parse(&self.unread()[..length]).ok_or_else(|| self.mismatch(&"a line of UTF-8", length))?;
        self.consume(length + 1);
        if is_begun && line.bytes().all(is_blank) {
            return self.rest_of_line();
        }
        Ok(Some(line.strip_suffix('\r').unwrap_or(&line).into()))
    }

    /// The message for the `length` bytes at the cursor.
    pub fn mismatch(&self, expected: &dyn Display, length: usize) -> String {
        let shown = self.unread()[..length.min(SHOWN)].escape_ascii();
        let more = if length > SHOWN { "..." } else { "" };
        let token = format!("\"{shown}{more}\"");
        let found = self.stop.as_ref().filter(|_| length == 0).unwrap_or(&token);
        format!("line {}: expected {expected}, found {found}", self.line())
    }
}

pub fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
    T::from_str(std::str::from_utf8(token).ok()?).ok()
}

fn is_signed<T: Integer>() -> bool {
    T::try_from(-1).is_ok()
}
