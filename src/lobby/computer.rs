//! The computer's turns.

use std::sync::Arc;

use tokio::task::JoinHandle;

use super::change::WriteContext;
use super::plan::Plan;
use super::{Lobby, RequestError};
use crate::engine::Level;
use crate::model::{Game, GameKey, Refusal, UserId};

impl Lobby {
    /// Sets the computer thinking if it is to move, and cancels a search that is out of date.
    ///
    /// Gives the new task, which ends once the reply has been played or dropped.
    pub fn prompt_computer(self: &Arc<Self>, key: GameKey) -> Option<JoinHandle<()>> {
        let game = self.cached(key).filter(|game| game.computer().is_some())?;
        let (mut thinking, revision) = (self.thinking.lock(), game.revision);
        match thinking.get(&key) {
            Some((asked, _)) if *asked >= revision && game.is_live() => return None,
            Some((_, search)) => search.abort(),
            None => {}
        }
        thinking.remove(&key);
        let (level, person) = game.computer_to_move()?;
        let task = tokio::spawn(Arc::clone(self).reply(game, level, person));
        thinking.insert(key, (revision, task.abort_handle()));
        Some(task)
    }

    /// Finds the computer's move in `game` and plays it, unless the game has changed meanwhile.
    pub(super) async fn reply(self: Arc<Self>, game: Game, level: Level, person: UserId) {
        let (key, revision) = (game.key(), game.revision);
        let choice =
            self.workers.choose_move(person, level, game.position, fastrand::u64(..)).await;
        let ctx = WriteContext::own(game.place, Some(key.id));
        let played = self.change(&ctx, |room, now| {
            let (game, choice) = room.game(key.id).zip(choice).ok_or(Refusal::GameOver)?;
            Ok(Plan::of(game.after_computer(choice, revision, now)?))
        });
        if let Err(RequestError::Fault(_)) = played.await {
            self.update_channel(game.place, |room| room.revisit_by(self.time.now()));
        }
        let mut thinking = self.thinking.lock();
        if thinking.get(&key).is_some_and(|(asked, _)| *asked == revision) {
            thinking.remove(&key);
        }
    }
}
