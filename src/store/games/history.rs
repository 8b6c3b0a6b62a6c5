//! Finding games after they have ended. A server sees only its own, and so does a DM.

use super::record::{read_game, select_games};
use crate::engine::Level;
use crate::model::{Game, GameId, Place, UserId};
use crate::store::db::row::optional;
use crate::store::db::{query_with, signed};
use crate::store::{Store, StoreError};

impl Store {
    /// Gives a game, live or not, if it is from the same server or DM as `place`.
    pub async fn game_visible_from(
        &self,
        place: Place,
        id: GameId,
    ) -> Result<Option<Game>, StoreError> {
        let sql = select_games!("WHERE id = $1 AND coalesce(guild, channel) = $2");
        let query = query_with(sql, [id.0.cast_signed(), guild_or_dm(place)]);
        self.db.fetch_optional(query, read_game).await
    }

    /// Gives `count` of the games with a move in them that a person has finished there, newest first.
    pub async fn history(
        &self,
        place: Place,
        user: UserId,
        skipped: u32,
        count: u32,
    ) -> Result<Vec<Game>, StoreError> {
        // If PostgreSQL saw a limit above the games that it expects, it would read and sort them all.
        let sql = select_games!(
            "WHERE id IN (SELECT id FROM (
               SELECT * FROM (SELECT id, ended_at FROM games WHERE red = $1 AND coalesce(guild, channel) = $2
                              AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                              ORDER BY ended_at DESC, id DESC LIMIT (SELECT $3 + $4)) AS as_red
               UNION ALL
               SELECT * FROM (SELECT id, ended_at FROM games WHERE yellow = $1 AND coalesce(guild, channel) = $2
                              AND ended_at IS NOT NULL AND status <> 'lapsed' AND moves <> '-'
                              ORDER BY ended_at DESC, id DESC LIMIT (SELECT $3 + $4)) AS as_yellow
             ) AS own ORDER BY ended_at DESC, id DESC LIMIT $4 OFFSET $3)
             ORDER BY ended_at DESC, id DESC"
);
        let numbers = [signed(user.0), guild_or_dm(place), skipped.into(), count.into()];
        self.db.fetch_all(query_with(sql, numbers), read_game).await
    }

    /// Gives the strongest level that a person has beaten there without help.
    pub async fn best_win(&self, place: Place, user: UserId) -> Result<Option<Level>, StoreError> {
        let sql = "SELECT max(beaten) FROM games
                   WHERE coalesce(red, yellow) = $1 AND coalesce(guild, channel) = $2 AND beaten IS NOT NULL";
        let query = query_with(sql, [signed(user.0), guild_or_dm(place)]);
        let index = self.db.fetch_optional(query, |row| optional::<usize>(row, 0)).await?.flatten();
        Ok(index.and_then(|index| Level::ALL.get(index).copied()))
    }
}

/// Gives the id of a place's server, or else of its DM.
fn guild_or_dm(place: Place) -> i64 {
    signed(place.guild.map_or(place.channel.0, |guild| guild.0))
}
