//! The computer's turns.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::task::{AbortHandle, JoinHandle};

use super::commit::WriteContext;
use super::plan::Plan;
use super::{Lobby, updater};
use crate::engine::Level;
use crate::model::{Game, GameKey, Refusal};
use crate::runtime::RequestError;

pub struct Computer {
    lobby: Arc<Lobby>,

    /// Each running search, and the revision of the board that it answers.
    pub(super) searches: Mutex<HashMap<GameKey, (u32, AbortHandle)>>,
}

impl Computer {
    pub fn new(lobby: Arc<Lobby>) -> Self {
        Self { lobby, searches: Mutex::default() }
    }

    /// Starts a search if the computer is to move, and cancels one that is out of date.
    ///
    /// Returns the new task, which ends once the move has been played or dropped.
    pub fn prompt(self: &Arc<Self>, key: GameKey) -> Option<JoinHandle<()>> {
        let game = self.lobby.cached(key).filter(|game| game.seats.computer().is_some())?;
        let revision = game.revision;
        let mut searches = self.searches.lock();
        match searches.get(&key) {
            Some((searching, _)) if *searching >= revision && game.is_live() => return None,
            Some((_, search)) => search.abort(),
            None => {}
        }
        searches.remove(&key);
        let level = game.computer_to_move()?;
        let task = tokio::spawn(Arc::clone(self).play(game, level));
        searches.insert(key, (revision, task.abort_handle()));
        Some(task)
    }

    /// Finds a move in `game` and plays it, unless the game has changed meanwhile.
    pub(super) async fn play(self: Arc<Self>, game: Game, level: Level) {
        let (lobby, key) = (&self.lobby, game.key());
        let choice = lobby
            .runtime
            .workers
            .choose_move(game.engine_user(), level, game.position, fastrand::u64(..))
            .await;
        let ctx = WriteContext::internal(game.place, Some(key.id));
        let played = updater::change(lobby, &ctx, |channel, now| {
            let (latest, choice) = channel.game(key.id).zip(choice).ok_or(Refusal::GameOver)?;
            Ok(Plan::single(latest.after_computer(choice, game.revision, now)?))
        });
        if let Err(RequestError::Fault(_)) = played.await {
            lobby.live.update(game.place, |channel| channel.reload_by(lobby.runtime.now()));
        }
        let mut searches = self.searches.lock();
        if searches.get(&key).is_some_and(|(searching, _)| *searching == game.revision) {
            searches.remove(&key);
        }
    }
}
