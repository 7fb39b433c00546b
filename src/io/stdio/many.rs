//! Reading and writing many values at once.

use super::{Input, Output, Readable, Writable, read_buffer::Lane, token_queue::SLOTS};
use std::{str::FromStr, sync::atomic::Ordering::Relaxed};

impl Input {
    /// The next `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        let mut values = room_for(count);
        while values.len() < count {
            values.push(self.read());
            take_queued(&self.buffer.lane, &mut values, count);
        }
        values
    }

    /// The next `N` values.
    #[inline(always)]
    pub fn array<T: Readable, const N: usize>(&mut self) -> [T; N] {
        std::array::from_fn(|_| self.read())
    }

    /// The next `rows` rows of `columns` values.
    pub fn table<T: Readable>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        repeat(rows, || self.vec(columns))
    }

    /// All the values up to the end of input.
    pub fn rest<T: Readable>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| (!self.is_done()).then(|| self.read())).collect()
    }

    /// The next `count` tokens as any `FromStr` type.
    pub fn parse_vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        repeat(count, || self.parse())
    }

    /// The next `rows` words, as bytes.
    pub fn grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        repeat(rows, || self.bytes())
    }

    /// A 1-based index, made 0-based. A 0 is bad input.
    #[inline(always)]
    pub fn index(&mut self) -> usize {
        self.read_in("a 1-based index", 1..=usize::MAX) - 1
    }

    /// The next `count` 1-based indices, made 0-based.
    pub fn indices(&mut self, count: usize) -> Vec<usize> {
        repeat(count, || self.index())
    }
}

impl Output {
    /// Writes the items on one line, parted by spaces.
    #[inline]
    pub fn row(&mut self, items: impl IntoIterator<Item = impl Writable>) -> &mut Self {
        let mut items = items.into_iter();
        let mut last = match items.next() {
            Some(first) => first,
            None => return self.byte(b'\n'),
        };
        for item in items {
            std::mem::replace(&mut last, item).write_ended(self, b' ');
        }
        self.line(last)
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

    /// Writes each row of bytes as a line of text.
    pub fn grid(&mut self, rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> &mut Self {
        for row in rows {
            self.bytes(row.as_ref()).byte(b'\n');
        }
        self
    }
}

/// An empty vector with room for just `count` items. A count too large for that may be bad input, which the
/// reading then finds.
pub fn room_for<T>(count: usize) -> Vec<T> {
    let mut room = Vec::new();
    let _ = room.try_reserve_exact(count);
    #[cfg(all(target_os = "linux", not(chhapak_portable)))]
    crate::vector_io::pages::ask_for_pages(&mut room);
    room
}

#[inline(always)]
fn repeat<T>(count: usize, mut read: impl FnMut() -> T) -> Vec<T> {
    let mut values = room_for(count);
    (0..count).for_each(|_| values.push(read()));
    values
}

/// Adds the values that are ready, up to `count` in all.
#[inline(always)]
fn take_queued<T: Readable>(Lane { queue, head }: &Lane, values: &mut Vec<T>, count: usize) {
    let first = head.load(Relaxed);
    let end = queue.count.min(first.saturating_add(count - values.len()));
    let mut taken = 0;
    for (slot, index) in values.spare_capacity_mut().iter_mut().zip(first..end.min(SLOTS)) {
        match T::queued(queue, index) {
            Some(value) => slot.write(value),
            None => break,
        };
        taken += 1;
    }
    if taken > 0 {
        head.store(first + taken, Relaxed);
        // SAFETY: that many more were written.
        unsafe { values.set_len(values.len() + taken) };
    }
}
