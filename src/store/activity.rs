//! How much has been played lately.

use std::ops::Range;

use super::db::row::{Row, number};
use super::db::{Connection, query_for_shards, query_with, signed};
use super::games::{read_game, select_games};
use super::{Store, StoreError};
use crate::model::{Game, GuildId, Shards, Timestamp};

/// Counts the games that meet a condition and have a result, and their players.
macro_rules! count_games {
    ($condition:literal, $counted:literal) => {
        concat!(
            "WITH played AS (SELECT id, linked, red, yellow FROM games
                             WHERE ended_at IS NOT NULL AND status IN ('red', 'yellow', 'draw') AND ",
            $condition,
            ") SELECT (SELECT count(*) FROM played ",
            $counted,
            "), count(player) FROM (SELECT red AS player FROM played UNION SELECT yellow FROM played) AS players"
        )
    };
}

#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub games: u32,
    pub players: u32,
}

impl Store<'_> {
    pub async fn activity_in(
        self,
        guild: GuildId,
        since: Timestamp,
    ) -> Result<Activity, StoreError> {
        let sql = count_games!("guild = $1 AND ended_at / 1000 >= $2", "");
        let query = query_with(sql, [signed(guild.0), seconds(since)]);
        Ok(self.db.fetch_optional(query, read).await?.unwrap_or_default())
    }

    /// Streams a server's games that ended with a result within `times` to `visit`.
    pub async fn each_result_in(
        self,
        guild: GuildId,
        times: Range<Timestamp>,
        mut visit: impl FnMut(Game) + Send,
    ) -> Result<(), StoreError> {
        let sql = select_games!(
            "WHERE guild = $1 AND ended_at IS NOT NULL AND ended_at / 1000 >= $2 AND ended_at / 1000 < $3
             AND status IN ('red', 'yellow', 'draw')"
        );
        let query = query_with(sql, [signed(guild.0), seconds(times.start), seconds(times.end)]);
        let read = async move |db: &mut Connection| {
            db.run(query, |row| read_game(row).map(&mut visit)).await
        };
        self.db.read_slowly(read).await.map(drop)
    }

    /// A game between servers has two rows, and counts once.
    pub async fn activity_on(
        self,
        shards: Shards,
        since: Timestamp,
    ) -> Result<Activity, StoreError> {
        let sql = count_games!(
            "(coalesce(guild, 0) >> 22) % $1 BETWEEN $2 AND $3 AND ended_at / 1000 >= $4",
            "WHERE linked IS NULL OR id < linked"
        );
        let query = query_for_shards(sql, shards).number(seconds(since));
        Ok(self.db.fetch_optional(query, read).await?.unwrap_or_default())
    }
}

fn seconds(moment: Timestamp) -> i64 {
    (moment.0 / 1000).cast_signed()
}

fn read(row: &Row) -> Result<Activity, StoreError> {
    Ok(Activity { games: number(row, 0)?, players: number(row, 1)? })
}
