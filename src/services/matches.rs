//! Ending a match between two games: when nobody starts the next, or its channel is gone.

use std::sync::Arc;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, GuildId, Shards, Timestamp, shard_of};
use crate::runtime::{Database, Runtime, Time, Uptime, background_deadline};
use crate::store::StoreError;

pub struct Matches {
    shards: Shards,
    db: Arc<Database>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    lobby: Arc<Lobby>,
}

impl Matches {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        let Runtime { shards, db, time, uptime, .. } = runtime;
        Self { shards: *shards, db: db.clone(), time: time.clone(), uptime: uptime.clone(), lobby }
    }

    pub async fn end_overdue(&self) -> Result<(), StoreError> {
        let deadline = background_deadline();
        let now = self.time.now();
        let due = self.db.with_deadline(deadline, |it| it.breaks_due(self.shards, now)).await?;
        for game in due {
            let Some(moment) = self.confirmed_after_deadline(&game) else {
                self.lobby.set_timer(&game);
                continue;
            };
            if let Some(downtime) = self.lobby.downtime(&game, moment) {
                self.lobby.update_game(game.at_end_of_break(downtime, moment), deadline).await?;
            }
        }
        Ok(())
    }

    /// Ends the matches that wait for their next game in a channel that is gone.
    pub async fn end_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let deadline = background_deadline();
        let read = || self.db.with_deadline(deadline, |store| store.breaks_in(channel));
        // A write that conflicts does nothing, so the next read finds that game again.
        while let Some(game) = read().await?.pop() {
            self.lobby.update_game(game.with_match_ended(self.time.now()), deadline).await?;
        }
        Ok(())
    }

    /// The channels of a server in which a match waits for its next game.
    pub async fn channels(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        self.db.with_deadline(background_deadline(), |it| it.channels_with_breaks(guild)).await
    }

    /// A moment after the game's deadline at which its shard is known to have been up. Any press that
    /// was made in time has arrived by then.
    fn confirmed_after_deadline(&self, game: &Game) -> Option<Timestamp> {
        let shard = shard_of(game.place.guild, self.shards.total());
        self.uptime.confirmed_until(shard).filter(|&it| it >= game.clock.due)
    }
}
