//! Remembers what a program answered to each input, to see whether it ever answers otherwise.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub struct History {
    hasher: RandomState,
    /// Maps the hash of each input to the hash of its first outcome.
    outcomes: Mutex<HashMap<u64, u64>>,
    has_differed: AtomicBool,
}

impl History {
    pub fn record(&self, input: &str, outcome: impl Hash) {
        let input = self.hasher.hash_one(input);
        let outcome = self.hasher.hash_one(outcome);
        let mut outcomes = self.outcomes.lock().unwrap_or_else(PoisonError::into_inner);
        if *outcomes.entry(input).or_insert(outcome) != outcome {
            self.has_differed.store(true, Ordering::Relaxed);
        }
    }

    /// Whether two runs on one input have differed.
    pub fn is_unsteady(&self) -> bool {
        self.has_differed.load(Ordering::Relaxed)
    }
}
