//! Remembering something for a while: for rate limits, cooldowns, repeated pings and double clicks.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::time::Duration;

use parking_lot::Mutex;

use crate::model::Timestamp;

/// A key is dropped early if this many newer ones follow it, which bounds the memory.
const GENERATION: usize = 14_000;

/// A set whose keys expire. It holds only their hashes, so it has no user id to erase.
#[derive(Default)]
pub struct ExpiringSet {
    /// The newer entries, and the older.
    generations: Mutex<[HashMap<u64, Entry>; 2]>,
    hasher: RandomState,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// How often the key has been inserted since it was last absent.
    pub count: u16,
    pub expires_at: Timestamp,
}

impl Entry {
    pub fn is_new(self) -> bool {
        self.count == 1
    }
}

impl ExpiringSet {
    /// Adds a key for `lifetime`. Inserting it again can shorten its life, but never extends it.
    pub fn insert(&self, key: impl Hash, lifetime: Duration, now: Timestamp) -> Entry {
        let hash = self.hasher.hash_one(key);
        let [newer, older] = &mut *self.generations.lock();
        let mut entry = Entry { count: 1, expires_at: now + lifetime };
        if let Some(known) = newer.get(&hash).or(older.get(&hash)).filter(|it| now < it.expires_at)
        {
            entry.count = known.count.saturating_add(1);
            entry.expires_at = entry.expires_at.min(known.expires_at);
        }
        if newer.len() >= GENERATION {
            std::mem::swap(newer, older);
            newer.clear();
        }
        newer.insert(hash, entry);
        entry
    }

    pub fn contains(&self, key: impl Hash, now: Timestamp) -> bool {
        let hash = self.hasher.hash_one(key);
        let [newer, older] = &*self.generations.lock();
        newer.get(&hash).or(older.get(&hash)).is_some_and(|entry| now < entry.expires_at)
    }

    pub fn remove(&self, key: impl Hash) {
        let hash = self.hasher.hash_one(key);
        for entries in &mut *self.generations.lock() {
            entries.remove(&hash);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_counted_until_it_expires_or_two_generations_have_passed() {
        let set = ExpiringSet::default();
        let insert = |key, now| set.insert(key, Duration::from_millis(10), Timestamp(now)).count;
        assert_eq!([0, 5, 9, 10].map(|now| insert(0, now)), [1, 2, 3, 1]);
        assert!((1..=GENERATION).all(|key| insert(key, 10) == 1));
        assert!(set.contains(0_usize, Timestamp(19)) && !set.contains(0_usize, Timestamp(20)));
        assert!((1..=GENERATION).all(|key| insert(GENERATION + key, 10) == 1));
        assert!(!set.contains(0_usize, Timestamp(10)));
    }
}
