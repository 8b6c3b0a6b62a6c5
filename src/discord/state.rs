//! What is known of the message that shows each game. Its lock puts that game's sends in order.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::reply::Posted;
use crate::model::{Game, GameKey, Timestamp};

/// The state of a game's current message.
#[derive(Default)]
pub struct MessageState {
    /// The message that this process last made or edited, with its token. That lives only in memory.
    pub posted: Option<Posted>,
    /// The version of the game that it shows, and the move string then, if that is known.
    pub drawn: Option<(u32, Box<str>)>,
    /// If it is a tournament's card, the fingerprint of what that says.
    pub card: Option<u64>,
}

impl MessageState {
    /// Notes that the message shows a game as it is.
    pub fn mark_drawn(&mut self, game: &Game) {
        self.drawn = Some((game.version, game.position.to_moves().into()));
    }
}

/// The screens of the games that have been drawn lately.
#[derive(Default)]
pub struct MessageStates(DashMap<GameKey, Arc<Mutex<MessageState>>>);

impl MessageStates {
    /// Waits for a game's earlier sends to finish, and gives its screen.
    pub async fn lock(&self, game: GameKey) -> OwnedMutexGuard<MessageState> {
        let state = Arc::clone(&self.0.entry(game).or_default());
        state.lock_owned().await
    }

    /// Forgets a game's screen, unless it is in use.
    pub fn forget(&self, game: GameKey) {
        self.0.remove_if(&game, |_, state| Arc::strong_count(state) == 1);
    }

    /// Forgets the screens that nobody is using and whose tokens have expired.
    pub fn prune(&self, now: Timestamp) {
        self.0.retain(|_, state| {
            let idle = Arc::get_mut(state).map(Mutex::get_mut);
            idle.is_none_or(|idle| {
                idle.posted.as_ref().is_some_and(|posted| posted.handle.is_fresh(now))
            })
        });
    }
}
