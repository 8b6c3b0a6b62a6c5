//! Ending a match between two games: when nobody starts the next, or its channel is gone.

use std::sync::Arc;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, GuildId, Timestamp, shard_of};
use crate::runtime::Runtime;
use crate::store::StoreError;

pub struct Matches {
    runtime: Runtime,
    lobby: Arc<Lobby>,
}

impl Matches {
    pub fn new(runtime: &Runtime, lobby: Arc<Lobby>) -> Self {
        Self { runtime: runtime.clone(), lobby }
    }

    pub async fn end_overdue(&self) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        let now = self.runtime.now();
        let due = store.breaks_due(self.runtime.shards, now).await?;
        for game in due {
            let Some(moment) = self.confirmed_after_deadline(&game) else {
                self.lobby.set_timer(&game);
                continue;
            };
            if let Some(downtime) = self.lobby.downtime(&game, moment) {
                self.lobby.update_game(game.at_end_of_break(downtime, moment)).await?;
            }
        }
        Ok(())
    }

    /// Ends the matches that wait for their next game in a channel that is gone.
    pub async fn end_in(&self, channel: ChannelId) -> Result<(), StoreError> {
        let store = self.runtime.background_store();
        // A write that conflicts does nothing, so the next read finds that game again.
        while let Some(game) = store.breaks_in(channel).await?.pop() {
            self.lobby.update_game(game.with_match_ended(self.runtime.now())).await?;
        }
        Ok(())
    }

    /// The channels of a server in which a match waits for its next game.
    pub async fn channels(&self, guild: GuildId) -> Result<Vec<ChannelId>, StoreError> {
        self.runtime.background_store().channels_with_breaks(guild).await
    }

    /// A moment after the game's deadline at which its shard is known to have been up. Any press that
    /// was made in time has arrived by then.
    fn confirmed_after_deadline(&self, game: &Game) -> Option<Timestamp> {
        let shard = shard_of(game.place.guild, self.runtime.shards.total());
        self.runtime.uptime.confirmed_until(shard).filter(|&it| it >= game.clock.due)
    }
}
