//! People's names and languages in each server, and who is off its leaderboard.

use super::db::row::{Row, id, number, text};
use super::db::{Statement, lookup, query_with, signed};
use super::{Store, StoreError};
use crate::model::{GuildId, Names, Profile, UserId};
use crate::words::Language;

/// Builds the SQL that selects whole profiles, followed by the given clauses.
macro_rules! select_profiles {
    ($rest:literal) => {
        concat!("SELECT player, guild, name, language, hidden FROM profiles ", $rest)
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

    /// Stores a person's name and language. They stay off the leaderboard if they were taken off.
    pub async fn save_name(self, profile: &Profile) -> Result<(), StoreError> {
        let sql = "INSERT INTO profiles VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (player, guild) DO UPDATE SET name = $3, language = $4
                   WHERE profiles.name <> $3 OR profiles.language <> $4";
        self.restore_exclusions(profile.player).await?;
        self.db.write(bind_profile(sql, profile)).await
    }

    /// Returns false for someone who has never had a rating in the server.
    pub async fn set_hidden(
        self,
        guild: GuildId,
        player: UserId,
        hidden: bool,
    ) -> Result<bool, StoreError> {
        let sql = "INSERT INTO profiles
                   SELECT player, guild, '', '', $3 FROM ratings WHERE player = $1 AND guild = $2 LIMIT 1
                   ON CONFLICT (player, guild) DO UPDATE SET hidden = $3";
        let statement = Statement::new(sql).number(signed(player.0)).number(signed(guild.0));
        self.db.commit(vec![statement.number(i64::from(hidden))]).await
    }
}

pub(super) fn insert(profile: &Profile) -> Statement {
    bind_profile("INSERT INTO profiles VALUES ($1, $2, $3, $4, $5)", profile)
}

/// Reads a row that [`select_profiles!`] selected.
pub(super) fn read_profile(row: &Row) -> Result<Profile, StoreError> {
    Ok(Profile {
        player: UserId(id(row, 0)?),
        guild: GuildId(id(row, 1)?),
        name: text(row, 2)?,
        language: Language::find(&text(row, 3)?),
        hidden: number::<i64>(row, 4)? == 1,
    })
}

fn bind_profile(sql: &'static str, profile: &Profile) -> Statement {
    Statement::new(sql)
        .number(signed(profile.player.0))
        .number(signed(profile.guild.0))
        .text(&profile.name)
        .text(profile.language.map_or("", Language::code))
        .number(i64::from(profile.hidden))
}
