//! Making requests with the same key take turns.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{Mutex, MutexGuard};

/// 256 locks. Keys with the same hash share one, so the memory does not grow with the keys.
pub struct KeyedLocks(Vec<Mutex<()>>, RandomState);

impl KeyedLocks {
    pub fn new() -> Self {
        Self((0..=u8::MAX).map(|_| Mutex::new(())).collect(), RandomState::new())
    }

    pub async fn lock(&self, key: impl Hash) -> MutexGuard<'_, ()> {
        let [index, ..] = self.1.hash_one(key).to_le_bytes();
        self.0[usize::from(index)].lock().await
    }
}
