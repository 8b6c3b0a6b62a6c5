//! Ending the matches whose players have not come back for the next game.

use std::sync::Arc;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, GuildId, Shards, shard_of};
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
        for next in due.iter().filter_map(|game| self.at_end_of_break(game)) {
            self.lobby.update_game(next, deadline).await?;
        }
        Ok(())
    }

    /// Ends the matches that wait for their next game in a channel that is gone.
    pub async fn end_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let deadline = background_deadline();
        let read = || self.db.with_deadline(deadline, |store| store.breaks_in(channel));
        // A write that conflicts does nothing, so the next read finds that game again.
        while let Some(game) = read().await?.pop() {
            self.lobby.update_game(game.with_match_ended(), deadline).await?;
        }
        Ok(())
    }

    /// The channels of a server in which a match waits for its next game.
    pub async fn channels(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        self.db.with_deadline(background_deadline(), |it| it.channels_with_breaks(guild)).await
    }

    /// Gives `None` until the shard is known to have been up after the deadline. Any press that was
    /// made in time has then arrived.
    fn at_end_of_break(&self, game: &Game) -> Option<Game> {
        let confirmed =
            self.uptime.confirmed_until(shard_of(game.place.guild, self.shards.total()));
        let Some(moment) = confirmed.filter(|&it| it >= game.clock.due) else {
            self.lobby.set_timer(game);
            return None;
        };
        Some(game.at_end_of_break(self.lobby.downtime(game, moment)?, moment))
    }
}
