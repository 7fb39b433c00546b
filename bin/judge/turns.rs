//! Lets a solution's runs overlap only where that cannot matter: on tiny inputs, while every run so
//! far has been quick. Any other run has the machine to itself.

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const TINY: u64 = 4096;
const QUICK: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Turns {
    machine: RwLock<()>,
    was_quick: AtomicBool,
    was_slow: AtomicBool,
}

pub struct Turn<'a> {
    turns: &'a Turns,
    started: Instant,
    /// The machine, shared or alone.
    _held: (Option<RwLockReadGuard<'a, ()>>, Option<RwLockWriteGuard<'a, ()>>),
}

impl Turns {
    /// Waits for the turn of a run on a sample of that size.
    pub fn take(&self, size: u64) -> Turn<'_> {
        let held = match size <= TINY && self.was_quick.load(Relaxed) && !self.was_slow.load(Relaxed) {
            true => (Some(self.machine.read()), None),
            false => (None, Some(self.machine.write())),
        };
        Turn { turns: self, started: Instant::now(), _held: held }
    }
}

impl Turn<'_> {
    pub fn end(self) {
        let Turns { was_quick, was_slow, .. } = self.turns;
        if self.started.elapsed() < QUICK { was_quick } else { was_slow }.store(true, Relaxed);
    }
}
