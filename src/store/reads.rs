//! Reading games.

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Connection};

use super::address::Purpose;
use super::query::with_shards;
use super::record::{game_in, games, signed};
use super::{Seating, Store, StoreError};
use crate::game::{ChannelId, Game, GameId, GameKey, InteractionId, Timestamp, UserId};
use crate::shards::Shards;

/// What to read of a channel besides its live games.
pub struct Wanted {
    /// These games, even if they have ended.
    pub games: Vec<GameId>,
    /// The last game that this person played there, if it ended after this moment.
    pub last_of: Option<(UserId, Timestamp)>,
}

impl Store {
    /// Hands over every challenge and game in play on some shards.
    pub async fn live_games(
        &self,
        shards: Shards,
        mut take: impl FnMut(Game),
    ) -> Result<(), StoreError> {
        let query =
            games!("WHERE ended_at IS NULL AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3");
        let query = with_shards(query, shards);
        let mut connection = self.address.connect(Purpose::Inspect).await?;
        let mut rows = query.fetch(&mut connection);
        while let Some(row) = rows.try_next().await? {
            take(game_in(&row)?);
        }
        drop(rows);
        Ok(connection.close().await?)
    }

    /// Gives a channel's live games and whatever else is wanted, perhaps some twice.
    ///
    /// The seating is read first, so it is never newer than the games.
    pub async fn channel(
        &self,
        channel: ChannelId,
        wanted: &Wanted,
    ) -> Result<(Seating, Vec<Game>), StoreError> {
        let mut lease = self.readers.lease().await?;
        let connection = &mut lease.connection;
        let seating = seating(connection, channel).await?;
        let mut games = live_in(connection, channel).await?;
        let is_missing = |id: &&GameId| games.iter().all(|game| game.id != **id);
        for id in wanted.games.iter().filter(is_missing).copied().collect::<Vec<_>>() {
            games.extend(by_key(connection, GameKey { channel, id }).await?);
        }
        if let Some((user, after)) = wanted.last_of {
            games.extend(last_played(connection, channel, user, after).await?);
        }
        Ok(lease.finish((seating, games)))
    }

    /// Gives one game, live or not.
    pub async fn game(&self, key: GameKey) -> Result<Option<Game>, StoreError> {
        let mut lease = self.readers.lease().await?;
        let game = by_key(&mut lease.connection, key).await?;
        Ok(lease.finish(game))
    }

    /// Tells whether an interaction has already changed something.
    pub async fn has_applied(&self, interaction: InteractionId) -> Result<bool, StoreError> {
        let query =
            sqlx::query("SELECT id FROM interactions WHERE id = $1").bind(signed(interaction.0));
        Ok(self.one(query, |_| Ok(())).await?.is_some())
    }

    /// Gives the live games and challenges that a person is in, or is invited to, anywhere.
    pub async fn live_games_of(&self, user: UserId) -> Result<Vec<Game>, StoreError> {
        let query = games!(
            "WHERE id IN (SELECT id FROM games WHERE red = $1 AND ended_at IS NULL
                UNION ALL SELECT id FROM games WHERE yellow = $1 AND ended_at IS NULL)"
        );
        self.all(query.bind(signed(user.0)), game_in).await
    }
}

/// Gives how far a channel's seating has got.
async fn seating(
    connection: &mut AnyConnection,
    channel: ChannelId,
) -> Result<Seating, StoreError> {
    let query = sqlx::query_scalar("SELECT version FROM channels WHERE id = $1");
    let version = query.bind(signed(channel.0)).fetch_optional(connection).await?;
    Ok(Seating { channel, version: version.unwrap_or(0) })
}

/// Gives a channel's challenges and games in play.
async fn live_in(
    connection: &mut AnyConnection,
    channel: ChannelId,
) -> Result<Vec<Game>, StoreError> {
    let query = games!("WHERE channel = $1 AND ended_at IS NULL").bind(signed(channel.0));
    query.fetch_all(connection).await?.iter().map(game_in).collect()
}

/// Gives a game, if it is in that channel.
async fn by_key(connection: &mut AnyConnection, key: GameKey) -> Result<Option<Game>, StoreError> {
    let query = games!("WHERE id = $1 AND channel = $2");
    let query = query.bind(key.id.0.cast_signed()).bind(signed(key.channel.0));
    query.fetch_optional(connection).await?.as_ref().map(game_in).transpose()
}

/// Gives the last game that a person played in a channel, if it ended after a moment.
async fn last_played(
    connection: &mut AnyConnection,
    channel: ChannelId,
    user: UserId,
    after: Timestamp,
) -> Result<Option<Game>, StoreError> {
    let query = games!(
        "WHERE channel = $1 AND ended_at > $3 AND $2 IN (red, yellow) AND status <> 'lapsed'
         ORDER BY ended_at DESC LIMIT 1"
    );
    let query = query.bind(signed(channel.0)).bind(signed(user.0)).bind(after.0.cast_signed());
    query.fetch_optional(connection).await?.as_ref().map(game_in).transpose()
}
