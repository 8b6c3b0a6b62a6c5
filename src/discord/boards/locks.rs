//! An async mutex for each key, made on first use.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct LockMap<K, V>(DashMap<K, Arc<Mutex<V>>>);

impl<K: Eq + Hash, V: Default> LockMap<K, V> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    pub async fn lock(&self, key: K) -> OwnedMutexGuard<V> {
        let mutex = Arc::clone(&self.0.entry(key).or_default());
        mutex.lock_owned().await
    }

    /// Returns `None` if the lock is held.
    pub fn try_lock(&self, key: K) -> Option<OwnedMutexGuard<V>> {
        Arc::clone(&self.0.entry(key).or_default()).try_lock_owned().ok()
    }

    /// The keys of the entries that are in use, or pass `test`.
    pub fn keys(&self, test: impl Fn(&V) -> bool) -> Vec<K>
    where
        K: Copy,
    {
        let passes = |mutex: &Mutex<V>| mutex.try_lock().ok().is_none_or(|value| test(&value));
        self.0.iter().filter(|entry| passes(entry.value())).map(|entry| *entry.key()).collect()
    }

    /// Removes an entry, unless it is in use.
    pub fn remove(&self, key: &K) {
        self.0.remove_if(key, |_, mutex| Arc::strong_count(mutex) == 1);
    }

    /// Removes the entries that are not in use and fail `keep`.
    pub fn retain(&self, keep: impl Fn(&V) -> bool) {
        self.0.retain(|_, mutex| Arc::get_mut(mutex).is_none_or(|idle| keep(idle.get_mut())));
    }
}
