//! The games after which a match waits for its next.

use super::record::{read_game, select_games};
use crate::model::{Game, Shards, Timestamp, UserId};
use crate::store::db::{query_for_shards, query_with, signed};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn breaks_due(
        &self,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE break_until <= $4 AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3"
        );
        self.db.fetch_all(query_for_shards(sql, shards).bind(now.0.cast_signed()), read_game).await
    }

    pub async fn breaks_of(&self, user: UserId) -> Result<Vec<Game>, StoreError> {
        // The sums keep the planner from going through all of the person's games.
        let sql = select_games!("WHERE break_until IS NOT NULL AND $1 IN (red + 0, yellow + 0)");
        self.db.fetch_all(query_with(sql, [signed(user.0)]), read_game).await
    }
}
