//! People's names and languages in each server, and what its admins have decided about them.

use std::num::NonZeroU16;

use super::db::row::{Row, flag, id, number, text};
use super::db::{Statement, lookup, query_with, signed};
use super::{Store, StoreError};
use crate::model::puzzles::Day;
use crate::model::{GuildId, Names, Profile, Restriction, Restrictions, UserId};
use crate::words::Language;

/// Builds the SQL that selects whole profiles, followed by the given clauses.
macro_rules! select_profiles {
    ($rest:literal) => {
        concat!(
            "SELECT player, guild, name, language, hidden, barred, last_day FROM profiles ",
            $rest
        )
    };
}
pub(super) use select_profiles;

impl Store<'_> {
    pub async fn profile(
        self,
        guild: GuildId,
        player: UserId,
    ) -> Result<Option<Profile>, StoreError> {
        let sql = select_profiles!("WHERE player = $1 AND guild = $2");
        self.db.fetch_optional(lookup(sql, [player.0, guild.0].map(signed)), read_profile).await
    }

    /// Anyone whose name is not known is left out.
    pub async fn names(self, guild: GuildId, people: Vec<UserId>) -> Result<Names, StoreError> {
        // The engines share no way to bind a list. These are numbers, and 0 keeps the list valid.
        let ids = people.iter().fold("0".to_owned(), |ids, it| format!("{ids},{}", signed(it.0)));
        let sql = format!(
            "SELECT player, name FROM profiles WHERE guild = $1 AND name <> '' AND player IN ({ids})"
        );
        let query = Statement::new(sql).number(signed(guild.0));
        let rows = self.db.fetch_all(query, |row| Ok((UserId(id(row, 0)?), text(row, 1)?)));
        Ok(rows.await?.into_iter().collect())
    }

    /// The people whom an admin has taken off the leaderboard, in a fixed order.
    pub async fn hidden_players(self, guild: GuildId) -> Result<Vec<Profile>, StoreError> {
        let sql = select_profiles!("WHERE guild = $1 AND hidden = 1 ORDER BY player");
        self.db.fetch_all(query_with(sql, [signed(guild.0)]), read_profile).await
    }

    pub async fn barred_players(self, guild: GuildId) -> Result<Vec<Profile>, StoreError> {
        let sql = select_profiles!("WHERE guild = $1 AND barred = 1 ORDER BY player");
        self.db.fetch_all(query_with(sql, [signed(guild.0)]), read_profile).await
    }

    /// The languages of the last 25 people to play in a server. One that the bot lacks is English.
    pub async fn recent_languages(self, guild: GuildId) -> Result<Vec<Language>, StoreError> {
        let sql = "SELECT language FROM profiles WHERE guild = $1 AND name <> '' ORDER BY last_day DESC LIMIT 25";
        self.db
            .fetch_all(lookup(sql, [signed(guild.0)]), |row| Ok(Language::of(&text(row, 0)?)))
            .await
    }

    /// Stores a person's name, language and day. What an admin has decided about them stays.
    pub async fn save_name(self, profile: &Profile) -> Result<(), StoreError> {
        let sql = "INSERT INTO profiles VALUES ($1, $2, $3, $4, $5, $6, $7)
                   ON CONFLICT (player, guild) DO UPDATE SET name = $3, language = $4, last_day = $7
                   WHERE profiles.name <> $3 OR profiles.language <> $4 OR profiles.last_day <> $7";
        self.restore_exclusions(profile.player).await?;
        self.db.write(bind_profile(sql, profile)).await
    }

    /// These hold even if the person has since deleted their data.
    pub async fn restrictions(
        self,
        guild: GuildId,
        player: UserId,
    ) -> Result<Restrictions, StoreError> {
        let sql = "SELECT hidden, barred FROM profiles WHERE player = $1 AND guild = $2
                   UNION ALL SELECT hidden, barred FROM exclusions WHERE hash = $3 AND guild = $2";
        let query = lookup(sql, [player.0, guild.0].map(signed)).number(self.hash(player).await?);
        let read = |row: &Row| {
            Ok(Restrictions { is_off_leaderboard: flag(row, 0)?, is_barred: flag(row, 1)? })
        };
        Ok(self.db.fetch_optional(query, read).await?.unwrap_or_default())
    }

    pub async fn restrict(
        self,
        guild: GuildId,
        player: UserId,
        restriction: Restriction,
        is_on: bool,
    ) -> Result<(), StoreError> {
        let sql = match restriction {
            Restriction::OffLeaderboard => {
                "INSERT INTO profiles VALUES ($1, $2, '', '', $3, 0, 0)
                                            ON CONFLICT (player, guild) DO UPDATE SET hidden = $3"
            }
            Restriction::Barred => {
                "INSERT INTO profiles VALUES ($1, $2, '', '', 0, $3, 0)
                                    ON CONFLICT (player, guild) DO UPDATE SET barred = $3"
            }
        };
        self.restore_exclusions(player).await?;
        self.db.write(query_with(sql, [signed(player.0), signed(guild.0), is_on.into()])).await
    }
}

pub(super) fn insert(profile: &Profile) -> Statement {
    bind_profile("INSERT INTO profiles VALUES ($1, $2, $3, $4, $5, $6, $7)", profile)
}

/// Reads a row that [`select_profiles!`] selected.
pub(super) fn read_profile(row: &Row) -> Result<Profile, StoreError> {
    Ok(Profile {
        player: UserId(id(row, 0)?),
        guild: GuildId(id(row, 1)?),
        name: text(row, 2)?,
        language: Language::find(&text(row, 3)?),
        hidden: flag(row, 4)?,
        barred: flag(row, 5)?,
        last_day: NonZeroU16::new(number(row, 6)?).map(Day),
    })
}

fn bind_profile(sql: &'static str, profile: &Profile) -> Statement {
    Statement::new(sql)
        .number(signed(profile.player.0))
        .number(signed(profile.guild.0))
        .text(&profile.name)
        .text(profile.language.map_or("", Language::code))
        .number(i64::from(profile.hidden))
        .number(i64::from(profile.barred))
        .number(profile.last_day.map_or(0, |day| i64::from(day.0.get())))
}
