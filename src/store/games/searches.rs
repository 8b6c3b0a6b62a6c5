//! The open challenges that look for an opponent in every server.

use super::record::{read_game, select_games};
use crate::model::{ANYONE_AFTER, Game, SEARCH_LASTS, Shards, Timestamp, UserId};
use crate::store::db::row::number;
use crate::store::db::{query_for_shards, query_with, signed};
use crate::store::{Store, StoreError};

/// Selects the search that may be paired and is nearest in rating on one side. Each starts from the
/// seeker's rating in the index, so a full pool costs no more than an empty one.
///
/// A search has to have its message, or a pairing would overtake the answer that posts it.
macro_rules! nearest {
    ($side:literal, $order:literal) => {
        concat!(
            "SELECT id FROM (SELECT id FROM games WHERE pool = $1 AND pool_rating ",
            $side,
            " $2
               AND (abs(pool_rating - $2) <= $3 OR pool_since <= $4) AND pool_since > $5
               AND red <> $6 AND channel <> $7 AND message IS NOT NULL
               AND red NOT IN (SELECT other FROM blocks WHERE player = $6
                               UNION ALL SELECT player FROM blocks WHERE other = $6)
               ORDER BY ",
            $order,
            " LIMIT 1) AS nearest"
        )
    };
}

impl Store {
    /// The search that is nearest in rating, of those that `own` may be paired with now.
    pub async fn best_match(&self, own: &Game, now: Timestamp) -> Result<Option<Game>, StoreError> {
        let Some((search, user)) = own.search().zip(own.seated().next()) else { return Ok(None) };
        let sql = select_games!(
            "WHERE id IN (",
            nearest!(">=", "pool_rating, pool_since"),
            " UNION ALL ",
            nearest!("<", "pool_rating DESC, pool_since DESC"),
            ") ORDER BY abs(pool_rating - $2), pool_since LIMIT 1"
        );
        let range = own.rating_range(now).map_or(i64::MAX, u64::cast_signed);
        let [open_to_all, lapsed] =
            [ANYONE_AFTER, SEARCH_LASTS].map(|it| now.minus(it).0.cast_signed());
        let [user, channel] = [user.0, own.place.channel.0].map(signed);
        let rating = search.rating.points.into();
        let values = [pool_of(own), rating, range, open_to_all, lapsed, user, channel];
        self.db.fetch_optional(query_with(sql, values), read_game).await
    }

    /// The searches on these shards that have their message, oldest first.
    pub async fn searches(&self, shards: Shards) -> Result<Vec<Game>, StoreError> {
        let sql = select_games!(
            "WHERE pool IS NOT NULL AND message IS NOT NULL
             AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3 ORDER BY pool_since"
        );
        self.db.fetch_all(query_for_shards(sql, shards), read_game).await
    }

    /// How many people are looking. If someone is about to, they count once.
    pub async fn count_searches(
        &self,
        arrival: Option<UserId>,
        now: Timestamp,
    ) -> Result<u32, StoreError> {
        let sql = "SELECT (SELECT count(*) FROM games WHERE pool IS NOT NULL AND pool_since > $1)
                   - (SELECT count(*) FROM games WHERE pool IS NOT NULL AND red = $2 AND pool_since > $1) + $3";
        let user = arrival.map_or(0, |user| signed(user.0));
        let lapsed = now.minus(SEARCH_LASTS).0.cast_signed();
        let query = query_with(sql, [lapsed, user, arrival.is_some().into()]);
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or(0))
    }
}

/// A game's board and clock as one number. It is stored, so a new board or clock goes last in its enum.
pub(super) fn pool_of(game: &Game) -> i64 {
    game.variant() as i64 * 100 + game.clock.time_control as i64
}
