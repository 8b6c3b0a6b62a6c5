//! Erasing a person's data. The `erasures` table tells every process which cached channels to drop.

use std::collections::HashMap;

use super::db::row::{Row, id, number, optional_id};
use super::db::{Statement, query_for_shards, signed};
use super::{Store, StoreError, channels, games};
use crate::model::{ChannelId, Game, GuildId, Place, Shards, Timestamp, UserId};

impl Store<'_> {
    /// Erases a person's id from ended games. Returns false if a write conflicted.
    ///
    /// Their channels are added to `erasures`, so that every process drops its cached copies.
    pub async fn erase_games(
        self,
        user: UserId,
        games: &[Game],
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let dms = games.iter().filter(|game| game.place.guild.is_none());
        let mut statements: Vec<_> = dms.map(|game| channels::delete(game.place.channel)).collect();
        statements.extend(games.iter().map(|game| match game.participant(user).erased() {
            Some(erased) => games::update(&erased, None),
            None => games::delete(game),
        }));
        let places: HashMap<ChannelId, Place> =
            games.iter().map(|game| (game.place.channel, game.place)).collect();
        statements.extend(places.into_values().map(|place| insert(place, now)));
        self.db.commit(statements).await
    }

    /// Deletes a person's ratings, puzzle records, votes, preferences and profiles, and the blocks
    /// that name them. What others have decided about them is kept as exclusions.
    pub async fn erase_records(self, user: UserId) -> Result<(), StoreError> {
        self.keep_exclusions(user).await?;
        for sql in [
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM tries WHERE player = $1",
            "DELETE FROM solvers WHERE player = $1",
            "DELETE FROM daily_players WHERE player = $1",
            "DELETE FROM reminders WHERE player = $1",
            "DELETE FROM votes WHERE player = $1",
            "DELETE FROM prefs WHERE player = $1",
            "DELETE FROM profiles WHERE player = $1",
            "DELETE FROM blocks WHERE player = $1 OR other = $1",
            "DELETE FROM exclusions WHERE blocker = $1",
        ] {
            self.db.write(Statement::new(sql).number(signed(user.0))).await?;
        }
        Ok(())
    }

    /// The id and place of each erasure on these shards.
    pub async fn erasures(self, shards: Shards) -> Result<Vec<(i64, Place)>, StoreError> {
        let sql = "SELECT id, guild, channel FROM erasures WHERE (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3";
        let read = |row: &Row| {
            let place =
                Place { guild: optional_id(row, 1)?.map(GuildId), channel: ChannelId(id(row, 2)?) };
            Ok((number(row, 0)?, place))
        };
        self.db.fetch_all(query_for_shards(sql, shards), read).await
    }
}

fn insert(place: Place, now: Timestamp) -> Statement {
    Statement::new("INSERT INTO erasures VALUES ($1, $2, $3, $4)")
        .number(fastrand::i64(..))
        .number(place.guild.map(|guild| signed(guild.0)))
        .number(signed(place.channel.0))
        .number(now.0.cast_signed())
}
