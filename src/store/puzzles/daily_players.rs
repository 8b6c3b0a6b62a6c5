//! Who has opened a recent daily puzzle in which server.

use std::num::NonZeroU16;

use crate::model::puzzles::{DailyPlayer, DailyTally, Day};
use crate::model::{GuildId, UserId};
use crate::store::db::row::{Row, id, number};
use crate::store::db::{Statement, query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn add_daily_player(self, player: DailyPlayer) -> Result<(), StoreError> {
        self.db.write(insert(player)).await
    }

    pub async fn daily_tally(self, guild: GuildId, day: Day) -> Result<DailyTally, StoreError> {
        let sql = "SELECT count(DISTINCT player), count(CASE WHEN result = 'solved' THEN 1 END),
                          count(CASE WHEN result = 'solved' AND misses = 0 THEN 1 END)
                   FROM daily_players JOIN tries USING (player, day) WHERE day = $1 AND guild = $2";
        let read = |row: &Row| {
            let (opened, solved, first_try) = (number(row, 0)?, number(row, 1)?, number(row, 2)?);
            Ok(DailyTally { opened, solved, first_try })
        };
        let query = query_with(sql, [day.0.get().into(), signed(guild.0)]);
        Ok(self.db.fetch_optional(query, read).await?.unwrap_or_default())
    }

    /// Forgets the days before yesterday.
    pub async fn prune_daily_players(self, today: Day) -> Result<(), StoreError> {
        let delete = Statement::new("DELETE FROM daily_players WHERE day < $1");
        self.db.write(delete.number(i64::from(today.0.get()) - 1)).await
    }
}

pub fn insert(DailyPlayer { guild, day, player }: DailyPlayer) -> Statement {
    Statement::new("INSERT INTO daily_players VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
        .number(i64::from(day.0.get()))
        .number(signed(guild.0))
        .number(signed(player.0))
}

pub fn read_daily_player(row: &Row) -> Result<DailyPlayer, StoreError> {
    let day = NonZeroU16::new(number(row, "day")?).map(Day);
    let day = day.ok_or_else(|| StoreError::Damaged("a daily has no day".to_owned()))?;
    Ok(DailyPlayer { guild: GuildId(id(row, "guild")?), day, player: UserId(id(row, "player")?) })
}
