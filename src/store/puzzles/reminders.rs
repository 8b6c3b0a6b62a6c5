//! Who has asked to be pinged for a server's daily puzzle.

use std::num::NonZeroU16;

use crate::model::puzzles::{Day, Reminder};
use crate::model::{GuildId, UserId};
use crate::store::db::row::{Row, id, number};
use crate::store::db::{Statement, query_with, signed};
use crate::store::{Store, StoreError};

impl Store<'_> {
    pub async fn set_reminder(self, reminder: Reminder, is_on: bool) -> Result<(), StoreError> {
        let delete = "DELETE FROM reminders WHERE guild = $1 AND player = $2";
        let delete = query_with(delete, [reminder.guild.0, reminder.player.0].map(signed));
        self.db.write(if is_on { save(reminder) } else { delete }).await
    }

    pub async fn reminded(self, guild: GuildId, today: Day) -> Result<Vec<UserId>, StoreError> {
        let sql = "SELECT player FROM reminders WHERE guild = $1 AND day >= $2 ORDER BY player";
        let query = query_with(sql, [signed(guild.0), oldest(today)]);
        self.db.fetch_all(query, |row| id(row, 0).map(UserId)).await
    }
}

pub fn save(reminder: Reminder) -> Statement {
    let sql = "INSERT INTO reminders VALUES ($1, $2, $3) ON CONFLICT (guild, player) DO UPDATE SET day = $3";
    bind(sql, reminder)
}

/// Changes nothing for someone who has not asked.
pub(super) fn renew(reminder: Reminder) -> Statement {
    bind("UPDATE reminders SET day = $3 WHERE guild = $1 AND player = $2", reminder)
}

pub(super) fn prune(today: Day) -> Statement {
    query_with("DELETE FROM reminders WHERE day < $1", [oldest(today)])
}

pub fn read_reminder(row: &Row) -> Result<Reminder, StoreError> {
    let day = NonZeroU16::new(number(row, "day")?).map(Day);
    let day = day.ok_or_else(|| StoreError::Damaged("a daily has no day".to_owned()))?;
    Ok(Reminder { guild: GuildId(id(row, "guild")?), day, player: UserId(id(row, "player")?) })
}

fn oldest(today: Day) -> i64 {
    today.0.get().saturating_sub(Reminder::LASTS_DAYS).into()
}

fn bind(sql: &'static str, Reminder { guild, player, day }: Reminder) -> Statement {
    query_with(sql, [signed(guild.0), signed(player.0), day.0.get().into()])
}
