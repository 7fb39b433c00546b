//! Answers that are worked out once in a run, failures included.

use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

/// They are kept under a hash of the question.
pub struct Memo<T>(Mutex<BTreeMap<u64, Result<T, String>>>);

impl<T: Clone> Memo<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub fn get(&self, question: impl Hash, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut hasher = DefaultHasher::new();
        question.hash(&mut hasher);
        let key = hasher.finish();
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = known().get(&key).cloned();
        let answer = earlier.unwrap_or_else(|| {
            let answer = work().map_err(|error| format!("{error:#}"));
            known().entry(key).or_insert(answer).clone()
        });
        answer.map_err(|error| anyhow!(error))
    }
}
