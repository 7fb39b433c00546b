//! Answers that are worked out once in a run, failures included.

use crate::system::cache;
use anyhow::{Result, anyhow};
use fnv::{FnvBuildHasher, FnvHashMap};
use parking_lot::Mutex;
use std::hash::Hash;

/// They are kept under a hash of the question.
pub struct Memo<T>(Mutex<FnvHashMap<String, Result<T, String>>>);

impl<T: Clone> Memo<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(FnvHashMap::with_hasher(FnvBuildHasher::new())))
    }

    pub fn get(&self, question: impl Hash, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let key = cache::key(question);
        let earlier = self.0.lock().get(&key).cloned();
        let answer = earlier.unwrap_or_else(|| work().map_err(|error| format!("{error:#}")));
        self.0.lock().entry(key).or_insert(answer).clone().map_err(|error| anyhow!(error))
    }
}
