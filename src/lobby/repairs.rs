//! Making up for writes that failed, once the store takes them again.
//!
//! The store can fail for one game and work for the rest, as when a row is locked. So each game
//! whose commit failed has its clock stopped until a write to it works. That write also raises its
//! version, so that a commit which was given up on cannot land later.

use std::time::Duration;

use tokio::time::Instant;

use super::change::{REQUEST_TIMEOUT, WriteContext};
use super::plan::Plan;
use super::room::ChannelGames;
use super::{Lobby, LobbyEvent};
use crate::model::{Game, GameId, GameKey, MessageId, Place, Timestamp};
use crate::store::StoreError;

/// A write that the store is owed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PendingWrite {
    /// The game has been unable to change since this moment.
    Stalled(GameId, Timestamp),
    /// The game's message is newer in memory.
    Message(GameId),
}

impl ChannelGames {
    /// Gives since when a game has been unable to change, if it has.
    pub fn stalled_since(&self, id: GameId) -> Option<Timestamp> {
        self.pending_writes.iter().find_map(|&write| match write {
            PendingWrite::Stalled(game, since) if game == id => Some(since),
            _ => None,
        })
    }

    /// Notes that a game is unable to change, and has a timer try it.
    pub fn stall(&mut self, id: GameId, now: Timestamp) {
        if self.stalled_since(id).is_none() {
            self.pending_writes.push(PendingWrite::Stalled(id, now));
        }
        self.revisit_by(now);
    }

    /// Notes that a game is no longer stalled.
    pub fn unstall(&mut self, id: GameId) {
        self.pending_writes
            .retain(|write| !matches!(*write, PendingWrite::Stalled(game, _) if game == id));
    }
}

impl Lobby {
    /// Notes which message now shows a game. If the store misses this, a timer tells it.
    pub async fn shown_in(&self, game: &Game, message: MessageId) {
        let (key, now) = (game.key(), self.time.now());
        self.update_channel(game.place, |room| room.shown_in(key.id, message));
        let saved = self
            .with_deadline(
                Instant::now() + REQUEST_TIMEOUT,
                self.store().set_message(key.id, message),
            )
            .await;
        self.update_channel(game.place, |room| {
            // A read that overtook the write has put the old message back.
            room.shown_in(key.id, message);
            room.pending_writes.retain(|&write| write != PendingWrite::Message(key.id));
            if saved.is_err() {
                room.pending_writes.push(PendingWrite::Message(key.id));
                room.revisit_by(now);
            }
        });
    }

    /// Gives how long a game's players could not move, between its clock's last settling and `now`.
    pub(super) fn downtime(&self, room: &ChannelGames, game: &Game, now: Timestamp) -> Duration {
        let worked_until =
            room.stalled_since(game.id).map_or(now, |since| since.max(game.clock.adjusted_at));
        self.uptime.downtime(game, worked_until.min(now)) + now.since(worked_until)
    }

    /// Makes the writes that a channel owes. Its games must just have been read.
    pub(super) async fn retry_writes(&self, place: Place) -> Result<(), StoreError> {
        for write in self.read_channel(place.channel, |room| room.pending_writes.clone()) {
            match write {
                PendingWrite::Stalled(id, _) => self.touch(place, id).await?,
                PendingWrite::Message(id) => self.save_message(place, id).await?,
            }
        }
        Ok(())
    }

    /// Commits a stalled game as it is, with its downtime forgiven, and has it drawn.
    async fn touch(&self, place: Place, id: GameId) -> Result<(), StoreError> {
        let now = self.time.now();
        let next = self.read_channel(place.channel, |room| {
            let game = room.game(id).filter(|game| game.is_live())?;
            Some(game.with_downtime(self.downtime(room, game, now), now))
        });
        let is_done = match next {
            Some(next) => {
                self.commit(&WriteContext::own(place, None), Plan::of(next), None).await?.is_some()
            }
            None => true,
        };
        self.update_channel(
            place,
            |room| if is_done { room.unstall(id) } else { room.revisit_by(now) },
        );
        self.announce(
            is_done.then_some(LobbyEvent::Changed(GameKey { channel: place.channel, id })),
        );
        Ok(())
    }

    /// Stores the message that shows a game, if the game is still in memory.
    async fn save_message(&self, place: Place, id: GameId) -> Result<(), StoreError> {
        let message = |room: &ChannelGames| room.game(id).and_then(|game| game.message);
        let saved = self.read_channel(place.channel, message);
        if let Some(saved) = saved {
            self.with_deadline(
                Instant::now() + REQUEST_TIMEOUT,
                self.store().set_message(id, saved),
            )
            .await?;
        }
        self.update_channel(place, |room| match message(room) {
            newer if newer != saved => room.revisit_by(self.time.now()),
            _ => room.pending_writes.retain(|&write| write != PendingWrite::Message(id)),
        });
        Ok(())
    }
}
