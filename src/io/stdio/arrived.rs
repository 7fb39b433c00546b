//! Reading characters and bytes, and looking ahead.

use super::read_buffer::{END, Stream};
use super::{Input, ending, input::parse, token_queue::is_blank};
use std::sync::Arc;

impl Input {
    /// The next word's characters.
    pub fn chars(&mut self) -> Vec<char> {
        self.parse::<String>().chars().collect()
    }

    /// Whether only blanks remain. Waits for a token or the end, and leaves lines whole.
    #[inline]
    pub fn is_done(&mut self) -> bool {
        self.buffer.lane.next() >= self.buffer.lane.queue.count && self.buffer.lock().is_done()
    }

    /// The next character that is not blank, even from the middle of a word.
    pub fn char(&mut self) -> char {
        let letter = self.buffer.lock().letter();
        letter.unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// Warns on stderr if a token has arrived that nobody read. Never waits.
    pub fn warn_of_leftovers(&mut self) {
        let mut stream = self.buffer.lock();
        let gap = stream.run(0, is_blank);
        stream.consume(gap);
        if let length @ 1.. = stream.run(0, |byte| !is_blank(byte)) {
            ending::warn(&format!("warning: {}", stream.mismatch(&END, length)));
        }
    }

    /// Consumes up to `count` of the bytes that have arrived, and returns them.
    pub fn advance(&mut self, count: usize) -> &[u8] {
        let mut stream = self.buffer.lock();
        let (text, start) = (stream.text.clone(), stream.cursor);
        stream.consume(count);
        let end = stream.cursor;
        drop(stream);
        let queue = &mut Arc::get_mut(&mut self.buffer.lane).expect("it is parked").queue;
        queue.text = text;
        &queue.text[start..end]
    }
}

impl Stream {
    /// The bytes that have arrived, after this many that came before the cursor: at most 64. O(1).
    pub fn unread_after(&self, earlier: usize) -> &[u8] {
        &self.text[self.cursor - earlier..self.cursor + self.unread().len()]
    }

    fn is_done(&mut self) -> bool {
        self.gap() == self.unread().len() && self.stop.as_deref() == Some(END)
    }

    fn letter(&mut self) -> Result<char, String> {
        self.token(1);
        let width = self.unread().first().map_or(0, |first| first.leading_ones().clamp(1, 4) as usize);
        let length = self.token(width);
        let letter = parse(&self.unread()[..length]).ok_or_else(|| self.mismatch(&"a character", length))?;
        self.consume(length);
        Ok(letter)
    }

    /// Where the run of unread bytes that `belong` ends, given that the first `known` do. Never waits.
    pub fn run(&self, known: usize, belong: impl Fn(u8) -> bool) -> usize {
        known + self.unread().iter().skip(known).take_while(|&&byte| belong(byte)).count()
    }
}
