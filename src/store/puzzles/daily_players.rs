//! Who has opened a recent daily puzzle in which server.

use super::reminders;
use crate::model::GuildId;
use crate::model::puzzles::{DailyPlayer, DailySolver, Day, Reminder};
use crate::store::db::row::{Row, flag, number, text};
use crate::store::db::{Statement, query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    /// It also keeps their reminder from lapsing.
    pub async fn add_daily_player(self, player: DailyPlayer) -> Result<(), StoreError> {
        let DailyPlayer { guild, day, player: user, .. } = player;
        let renew = reminders::renew(Reminder { guild, player: user, day });
        self.db.write_all(vec![insert(player), renew]).await
    }

    /// First tries come first, and then the earliest.
    pub async fn daily_solvers(
        self,
        guild: GuildId,
        day: Day,
    ) -> Result<Vec<DailySolver>, StoreError> {
        let sql = "SELECT min(misses), coalesce(max(name), '') FROM daily_players AS opened JOIN tries USING (player, day)
                   LEFT JOIN profiles ON profiles.player = opened.player AND profiles.guild = $2 AND named = 1 AND hidden = 0
                       AND NOT EXISTS (SELECT 1 FROM prefs WHERE prefs.player = opened.player AND state LIKE '%\"unnamed\":true%')
                   WHERE day = $1 AND opened.guild = $2 AND result = 'solved'
                   GROUP BY opened.player ORDER BY min(misses) > 0, min(dealt_at)";
        let read = |row: &Row| {
            let name = Some(text(row, 1)?).filter(|name| !name.is_empty());
            Ok(DailySolver { name, is_first_try: number::<u32>(row, 0)? == 0 })
        };
        self.db.fetch_all(query_with(sql, [day.0.get().into(), signed(guild.0)]), read).await
    }

    /// Forgets the days before yesterday, and the reminders that have lapsed.
    pub async fn prune_daily_players(self, today: Day) -> Result<(), StoreError> {
        let delete =
            query_with("DELETE FROM daily_players WHERE day < $1", [i64::from(today.0.get()) - 1]);
        self.db.write_all(vec![delete, reminders::prune(today)]).await
    }
}

/// Someone who is to be named stays so.
pub fn insert(DailyPlayer { guild, day, player, is_named }: DailyPlayer) -> Statement {
    let sql = "INSERT INTO daily_players VALUES ($1, $2, $3, $4)
               ON CONFLICT (day, guild, player) DO UPDATE SET named = 1 WHERE daily_players.named < $4";
    query_with(sql, [day.0.get().into(), signed(guild.0), signed(player.0), is_named.into()])
}

pub fn read_daily_player(row: &Row) -> Result<DailyPlayer, StoreError> {
    let Reminder { guild, player, day } = reminders::read_reminder(row)?;
    Ok(DailyPlayer { guild, day, player, is_named: flag(row, 3)? })
}
