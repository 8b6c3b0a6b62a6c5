//! Erasing a person's data. The `erasures` table tells every process which cached channels to drop.

use std::collections::HashMap;

use tokio::time::Instant;

use super::db::row::{Row, id, number, optional_id};
use super::db::{Statement, query_for_shards, signed};
use super::{Store, StoreError, channels, games};
use crate::model::{ChannelId, Game, GuildId, Place, Shards, Timestamp, UserId};

impl Store {
    /// Takes a person's id out of some ended games, and tells whether it did: not if one has changed.
    ///
    /// Their channels are noted, so that every process lets go of what it holds of them.
    pub async fn erase_games(
        &self,
        user: UserId,
        games: &[Game],
        now: Timestamp,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let dms = games.iter().filter(|game| game.place.guild.is_none());
        let mut statements: Vec<_> = dms.map(|game| channels::delete(game.place.channel)).collect();
        statements.extend(games.iter().map(|game| match game.without(user) {
            Some(erased) => games::update(&erased, None),
            None => games::delete(game),
        }));
        let places: HashMap<ChannelId, Place> =
            games.iter().map(|game| (game.place.channel, game.place)).collect();
        statements.extend(places.into_values().map(|place| insert(place, now)));
        self.db.commit_pooled(statements, deadline).await
    }

    /// Deletes a person's ratings, tries at puzzles and preferences.
    pub async fn erase_records(&self, user: UserId) -> Result<(), StoreError> {
        for sql in [
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM tries WHERE player = $1",
            "DELETE FROM prefs WHERE player = $1",
        ] {
            self.db.write(Statement::new(sql).number(signed(user.0))).await?;
        }
        Ok(())
    }

    /// Gives each note of an erasure on some shards, with its channel.
    pub async fn erasures(&self, shards: Shards) -> Result<Vec<(i64, Place)>, StoreError> {
        let sql = "SELECT id, guild, channel FROM erasures WHERE (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";
        let read = |row: &dyn Row| {
            let place =
                Place { guild: optional_id(row, 1)?.map(GuildId), channel: ChannelId(id(row, 2)?) };
            Ok((number(row, 0)?, place))
        };
        self.db.fetch_all(query_for_shards(sql, shards), read).await
    }
}

/// Gives the statement that inserts an erasure in a channel.
fn insert(place: Place, now: Timestamp) -> Statement {
    Statement::new("INSERT INTO erasures VALUES ($1, $2, $3, $4)")
        .number(fastrand::i64(..))
        .number(place.guild.map(|guild| signed(guild.0)))
        .number(signed(place.channel.0))
        .number(now.0.cast_signed())
}
