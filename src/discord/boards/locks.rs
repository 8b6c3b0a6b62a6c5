//! What is known of the message that shows each game. Its lock puts that game's sends in order.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::discord::http::reply::Posted;
use crate::model::{Game, GameKey, TournamentId};

/// The state of a game's current message.
#[derive(Default)]
pub struct MessageState {
    /// The message that this process last made or edited, with its token. That lives only in memory.
    pub posted: Option<Posted>,
    /// The version of the game that it shows, and the move string then, if that is known.
    pub drawn: Option<(u32, Box<str>)>,
}

impl MessageState {
    /// Notes that the message shows a game as it is.
    pub fn mark_drawn(&mut self, game: &Game) {
        self.drawn = Some((game.version, game.position.to_moves().into()));
    }
}

pub type MessageStates = LockMap<GameKey, MessageState>;

/// The fingerprint of what each tournament's card says, where that is known.
pub type Cards = LockMap<TournamentId, Option<u64>>;

/// An async mutex for each key, made on first use.
pub struct LockMap<K, V>(DashMap<K, Arc<Mutex<V>>>);

impl<K: Eq + Hash, V: Default> LockMap<K, V> {
    pub fn new() -> Self {
        Self(DashMap::new())
    }

    pub async fn lock(&self, key: K) -> OwnedMutexGuard<V> {
        let mutex = Arc::clone(&self.0.entry(key).or_default());
        mutex.lock_owned().await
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
