//! Ending a match between two games: when nobody starts the next, or its channel is gone.

use std::sync::Arc;
use std::time::Duration;

use crate::lobby::Lobby;
use crate::model::{ChannelId, Game, GameKey, GuildId, Timestamp, shard_of};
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

    /// Ends a match whose break is over, or gives back the time that its players lost. Returns when
    /// to look again, if that cannot be settled yet.
    pub async fn end_break(&self, key: GameKey) -> Result<Option<Timestamp>, StoreError> {
        let game = self.runtime.background_store().game(key).await?;
        let Some(game) = game.filter(|game| game.break_until().is_some()) else { return Ok(None) };
        let moment = self.confirmed_after_deadline(&game);
        let downtime = moment.and_then(|moment| self.lobby.downtime(&game, moment));
        let Some((moment, downtime)) = moment.zip(downtime) else {
            self.lobby.set_timer(&game);
            return Ok(Some(self.runtime.now() + Duration::from_secs(1)));
        };
        // Any write that came first has asked for this again.
        self.lobby.update_game(game.at_end_of_break(downtime, moment)).await.map(|_| None)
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
