//! The one buffer behind a stream of output, which any number of handles share.
//!
//! Each handle fills a lane of its own, with no lock. One lane at a time has the turn. A handle that
//! takes the turn first moves what the others wrote to the stream's page, so output keeps its order.
//! Any lane may hold some, since a thread can finish a write just after it lost the turn.

use super::*;

/// The bytes of text that a lane holds.
pub const TEXT: usize = 1 << 14;
/// A lane's mark is its count of numbers, and this much for each byte of its text.
const BYTE: usize = 1 << 16;

/// Called before a handle takes the turn. `printing` then sends the line that this thread has begun.
pub static BEFORE_TURN: Mutex<fn()> = Mutex::new(|| {});

/// Only its handle writes to a lane's lists, and only past the mark `filled`. The outlet reads only
/// below that mark, under its lock. All zeros is an empty lane.
#[repr(C, align(64))]
pub(super) struct Lane {
    numbers: UnsafeCell<[u64; NUMBERS]>,
    styles: UnsafeCell<[Style; NUMBERS]>,
    text: UnsafeCell<[u8; TEXT]>,
    filled: AtomicUsize,
    collected: AtomicUsize,
    /// `NUMBERS` while the lane has the turn, and else 0.
    limit: AtomicUsize,
}

// SAFETY: by the rule above, nothing is read and written at once.
unsafe impl Sync for Lane {}

impl Lane {
    /// Appends what is new in it, and ends its turn. Only its outlet calls this.
    pub fn move_to(&self, page: &mut Vec<u8>) {
        self.limit.store(0, Relaxed);
        let end = self.filled.load(Acquire);
        let start = self.collected.load(Relaxed);
        self.collected.store(end, Relaxed);
        // SAFETY: these parts stay unchanged until the lane is emptied, which takes the outlet's lock.
        let batch = unsafe {
            Batch {
                numbers: &slice::from_raw_parts(self.numbers.get().cast(), end % BYTE)[start % BYTE..],
                styles: &slice::from_raw_parts(self.styles.get().cast(), end % BYTE)[start % BYTE..],
                text: slice::from_raw_parts(self.text.get().cast(), end / BYTE),
                text_start: start / BYTE,
            }
        };
        batch.spell(page);
    }

    /// The caller must be the lane's handle, and the numbers must fit after its mark.
    #[inline(always)]
    unsafe fn push(&self, mark: usize, numbers: &[(u64, Style)]) {
        for (place, &(size, style)) in (mark % BYTE..).zip(numbers) {
            // SAFETY: the place lies within the lists and past the mark.
            unsafe {
                *self.numbers.get().cast::<u64>().add(place) = size;
                *self.styles.get().cast::<Style>().add(place) =
                    Style { text_end: (mark / BYTE) as u16, ..style };
            }
        }
        self.filled.store(mark + numbers.len(), Release);
    }
}

/// A handle on a stream. Dropping it flushes that.
pub struct WriteBuffer {
    lane: Arc<Lane>,
    pub(super) outlet: Shared,
}

impl WriteBuffer {
    /// O(1).
    pub fn on(outlet: Shared) -> Self {
        // SAFETY: all zeros is a valid lane.
        Self { lane: Arc::new(unsafe { mem::zeroed() }), outlet }
    }

    /// Queues a number or two, which stay together. O(1).
    #[inline(always)]
    pub(super) fn numbers<const N: usize>(&mut self, numbers: [(u64, Style); N]) {
        let mark = self.lane.filled.load(Relaxed);
        if mark % BYTE + N > self.lane.limit.load(Relaxed) {
            // A copy, so that the usual way keeps them in registers.
            return self.renew(&{ numbers }, &[]);
        }
        // SAFETY: they fit.
        unsafe { self.lane.push(mark, &numbers) };
    }

    /// Writes text of at most `room` bytes, which `copy` puts at the start of that much space. O(its length).
    #[inline(always)]
    pub(super) fn append(&mut self, text: impl AsRef<[u8]>, room: usize, copy: fn(&[u8], &mut [u8])) {
        let lane = &*self.lane;
        let mark = lane.filled.load(Relaxed);
        if mark / BYTE + room > lane.limit.load(Relaxed) * (TEXT / NUMBERS) {
            // A copy, so that the usual way keeps a single byte in a register.
            return self.renew(&[], { text }.as_ref());
        }
        let text = text.as_ref();
        // SAFETY: the range lies within the text and past the mark.
        copy(text, unsafe { slice::from_raw_parts_mut(lane.text.get().cast::<u8>().add(mark / BYTE), room) });
        lane.filled.store(mark + text.len() * BYTE, Release);
    }

    /// Empties the lane and takes the turn. Then writes text of any length in one piece, and a number or two.
    #[cold]
    #[inline(never)]
    pub(super) fn renew(&mut self, numbers: &[(u64, Style)], text: &[u8]) {
        let before_turn = *lock(&BEFORE_TURN);
        before_turn();
        #[cfg(chhapak_unbuffered)]
        let _taken_first = io::stdout().lock();
        let mut outlet = lock(&self.outlet);
        outlet.collect();
        outlet.send(PAGE);
        for piece in text.chunks(PAGE) {
            outlet.page.extend_from_slice(piece);
            outlet.send(PAGE);
        }
        outlet.lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));
        outlet.lanes.push(self.lane.clone());
        self.lane.collected.store(0, Relaxed);
        self.lane.limit.store(NUMBERS, Relaxed);
        // SAFETY: the lane is empty.
        unsafe { self.lane.push(0, numbers) };
        #[cfg(chhapak_unbuffered)]
        outlet.pass_on();
        drop(outlet);
        if WAITING.load(Relaxed) > 0 {
            flush_one(&self.outlet);
        }
        end_if_failed();
    }
}

impl Drop for WriteBuffer {
    fn drop(&mut self) {
        flush_one(&self.outlet);
        lock(&self.outlet).lanes.retain(|lane| !Arc::ptr_eq(lane, &self.lane));
    }
}
