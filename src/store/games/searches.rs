//! The open challenges that look for an opponent in every server.

use std::time::Duration;

use super::record::{read_game, select_games};
use crate::model::{
    ANYONE_AFTER, ChannelId, Game, GameId, GameKey, SEARCH_LASTS, Shards, Timestamp, searches,
};
use crate::store::db::row::{Row, id, number};
use crate::store::db::{Statement, query_for_shards, signed};
use crate::store::{Store, StoreError};

/// A shard that is up stores that at least every 50 s.
const SHARD_DOWN_AFTER: Duration = Duration::from_secs(90);

/// Wider than any two ratings are apart.
const ANY_RANGE: u64 = 1 << 33;

/// The searches that one's own may be paired with.
///
/// Each has to have its message, or the pairing would overtake the answer that posts it. Its shard
/// has to be up, or its player would keep the other waiting.
macro_rules! candidates {
    () => {
        "games WHERE pool = $4 AND pool_since > $5 AND red <> $7 AND channel <> $8 AND message IS NOT NULL
           AND ((coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3 OR (coalesce(guild, 0) >> 22) % $1
                IN (SELECT shard FROM uptime WHERE shards = $1 AND last_at > $6))
           AND red NOT IN (SELECT other FROM blocks WHERE player = $7
                           UNION ALL SELECT player FROM blocks WHERE other = $7)"
    };
}

/// Selects the first candidate in a stretch of an index.
macro_rules! first_of {
    ($stretch:literal, $order:literal) => {
        concat!(
            "SELECT id FROM (SELECT id FROM ",
            candidates!(),
            " AND ",
            $stretch,
            " ORDER BY ",
            $order,
            " LIMIT 1) AS found"
        )
    };
}

/// Of the nearest above in range, the nearest below, and the oldest who will take anyone, this
/// selects the nearest. Each is one step into an index, however many are waiting.
const BEST_MATCH: &str = select_games!(
    "WHERE id IN (",
    first_of!("pool_rating BETWEEN $9 AND $9 + $10", "pool_rating, pool_since"),
    " UNION ALL ",
    first_of!("pool_rating BETWEEN $9 - $10 AND $9 - 1", "pool_rating DESC, pool_since DESC"),
    " UNION ALL ",
    first_of!("pool_since <= $11", "pool_since"),
    ") ORDER BY abs(pool_rating - $9), pool_since LIMIT 1"
);

impl Store<'_> {
    /// The search that `own` is to be paired with now. `shards` are those of the calling process.
    pub async fn best_match(
        self,
        own: &Game,
        shards: Shards,
        now: Timestamp,
    ) -> Result<Option<Game>, StoreError> {
        let Some(search) = own.terms.search() else { return Ok(None) };
        let range = searches::rating_range(own, now).unwrap_or(ANY_RANGE).cast_signed();
        let values = [search.rating.points.into(), range, now.minus(ANYONE_AFTER).0.cast_signed()];
        let query = over_candidates(BEST_MATCH, own, shards, now);
        self.db.fetch_optional(values.into_iter().fold(query, Statement::number), read_game).await
    }

    /// The searches on these shards that have their message, oldest first.
    pub async fn searches(self, shards: Shards) -> Result<Vec<GameKey>, StoreError> {
        let sql = "SELECT id, channel FROM games WHERE pool IS NOT NULL AND message IS NOT NULL
                   AND (coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3 ORDER BY pool_since";
        self.db.fetch_all(query_for_shards(sql, shards), read_key).await
    }

    /// Counts the player of a search, and up to ten whom it could meet. Ten reads as "many", so a
    /// crowd costs no long count, and no edit of every search as it changes.
    pub async fn count_looking(
        self,
        own: &Game,
        shards: Shards,
        now: Timestamp,
    ) -> Result<u32, StoreError> {
        let query = over_candidates(
            concat!("SELECT 1 + count(*) FROM (SELECT 1 FROM ", candidates!(), " LIMIT 10) AS few"),
            own,
            shards,
            now,
        );
        Ok(self.db.fetch_optional(query, |row| number(row, 0)).await?.unwrap_or(1))
    }
}

/// Gives a query the values that `candidates!` takes.
fn over_candidates(sql: &'static str, own: &Game, shards: Shards, now: Timestamp) -> Statement {
    let moments = [SEARCH_LASTS, SHARD_DOWN_AFTER].map(|it| now.minus(it).0.cast_signed());
    let seeker =
        [own.seated().next().map_or(0, |user| signed(user.0)), signed(own.place.channel.0)];
    let values = [pool_of(own)].into_iter().chain(moments).chain(seeker);
    values.fold(query_for_shards(sql, shards), Statement::number)
}

/// A game's kind of opening, board and clock as one number. It is stored, so a new board or clock goes last in its enum.
pub(super) fn pool_of(game: &Game) -> i64 {
    i64::from(game.terms.is_balanced()) * 10_000
        + game.variant() as i64 * 100
        + game.clock.time_control as i64
}

/// Reads a game's id, and then its channel.
fn read_key(row: &Row) -> Result<GameKey, StoreError> {
    let game = GameId(number::<i64>(row, 0)?.cast_unsigned());
    Ok(GameKey { channel: ChannelId(id(row, 1)?), id: game })
}
