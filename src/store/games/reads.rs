//! Reading games.

use super::record::{read_game, select_games};
use crate::model::{ChannelId, Game, GameId, GameKey, GuildId, Shards, Timestamp, UserId};
use crate::store::db::{Connection, lookup, query_for_shards, signed};
use crate::store::{ChannelVersion, Store, StoreError};

impl Store<'_> {
    /// Streams every live game and challenge on these shards to `visit`.
    pub async fn live_games(
        self,
        shards: Shards,
        visit: impl FnMut(Game) + Send,
    ) -> Result<(), StoreError> {
        self.db.read_slowly(async move |db| each_live(db, shards, visit).await).await
    }

    /// Loads a channel's live games and the `extra` ones, even if they have ended. A game may appear twice.
    ///
    /// The version is read first, so it is never newer than the games.
    pub async fn channel(
        self,
        channel: ChannelId,
        extra: &[GameId],
    ) -> Result<(ChannelVersion, Vec<Game>), StoreError> {
        let channel_version = self.channel_version(channel).await?;
        let mut games = self.live_in(channel).await?;
        let is_missing = |id: &&GameId| games.iter().all(|game| game.id != **id);
        for id in extra.iter().filter(is_missing).copied().collect::<Vec<_>>() {
            games.extend(self.game(GameKey { channel, id }).await?);
        }
        Ok((channel_version, games))
    }

    pub async fn games_ended_since(
        self,
        shards: Shards,
        moment: Timestamp,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE ended_at IS NOT NULL AND ended_at / 1000 >= $4 / 1000
             AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3"
        );
        let query = query_for_shards(sql, shards).number(moment.0.cast_signed());
        self.db.fetch_all(query, read_game).await
    }

    /// Returns a game, live or not, if it is in the key's channel.
    pub async fn game(self, key: GameKey) -> Result<Option<Game>, StoreError> {
        let numbers = [key.id.0.cast_signed(), signed(key.channel.0)];
        let sql = select_games!("WHERE id = $1 AND channel = $2");
        self.db.fetch_optional(lookup(sql, numbers), read_game).await
    }

    /// The live games and challenges, in any channel, that a person plays in or is invited to.
    pub async fn live_games_of(self, user: UserId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE id IN (SELECT id FROM games WHERE red = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NULL)"
        );
        self.db.fetch_all(lookup(sql, [signed(user.0)]), read_game).await
    }

    pub async fn live_in(self, channel: ChannelId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!("WHERE channel = $1 AND ended_at IS NULL");
        self.db.fetch_all(lookup(sql, [signed(channel.0)]), read_game).await
    }

    pub async fn open_challenges(self, guild: GuildId) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!("WHERE guild = $1 AND status = 'challenge' AND yellow IS NULL");
        self.db.fetch_all(lookup(sql, [signed(guild.0)]), read_game).await
    }
}

pub async fn each_live(
    connection: &mut Connection,
    shards: Shards,
    mut visit: impl FnMut(Game) + Send,
) -> Result<(), StoreError> {
    let sql = select_games!(
        "WHERE ended_at IS NULL AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3"
    );
    connection
        .run(query_for_shards(sql, shards), |row| read_game(row).map(&mut visit))
        .await
        .map(drop)
}
