//! Making requests with the same key take turns.

use std::hash::{BuildHasher, Hash, RandomState};

use tokio::sync::{RwLock, RwLockReadGuard, RwLockWriteGuard};

/// 256 locks. Keys with the same hash share one, so the memory does not grow with the keys.
pub struct KeyedLocks(Vec<RwLock<()>>, RandomState);

impl KeyedLocks {
    pub fn new() -> Self {
        Self((0..=u8::MAX).map(|_| RwLock::new(())).collect(), RandomState::new())
    }

    pub async fn lock(&self, key: impl Hash) -> RwLockWriteGuard<'_, ()> {
        self.of(key).write().await
    }

    /// Keeps out only those who want the lock to themselves.
    pub async fn share(&self, key: impl Hash) -> RwLockReadGuard<'_, ()> {
        self.of(key).read().await
    }

    fn of(&self, key: impl Hash) -> &RwLock<()> {
        let [index, ..] = self.1.hash_one(key).to_le_bytes();
        &self.0[usize::from(index)]
    }
}
