//! Servers' settings, in the table `houses`.

use super::db::row::{Row, id, state};
use super::db::{Statement, query_for_shards, signed};
use super::{Batch, Store, StoreError, guilds};
use crate::model::{GuildId, GuildSettings, Shards};

impl Store<'_> {
    /// The settings of every server on these shards that has changed any.
    pub async fn all_guild_settings(
        self,
        shards: Shards,
    ) -> Result<Vec<(GuildId, GuildSettings)>, StoreError> {
        let sql = "SELECT guild, state FROM houses WHERE (guild >> 22) % $1 BETWEEN $2 AND $3";
        self.db.fetch_all(query_for_shards(sql, shards), read_guild_settings).await
    }

    /// Returns the defaults if the server has changed nothing.
    pub async fn guild_settings(self, guild: GuildId) -> Result<GuildSettings, StoreError> {
        let query = Statement::new("SELECT guild, state FROM houses WHERE guild = $1")
            .number(signed(guild.0));
        let row = self.db.fetch_optional(query, read_guild_settings).await?;
        Ok(row.map(|(_, settings)| settings).unwrap_or_default())
    }

    /// Commits settings that are one version ahead of the stored ones, with all that follows from
    /// them. Returns false if a write conflicted.
    pub async fn save_guild_settings(
        self,
        guild: GuildId,
        settings: &GuildSettings,
        rest: &Batch<'_>,
    ) -> Result<bool, StoreError> {
        let statements = rest.statements().into_iter().chain(save(guild, settings)).collect();
        self.commit_with_jobs(statements, rest.jobs).await
    }
}

/// Inserts the server if it is new, and stores its settings. Conflicts if their version has changed.
pub(super) fn save(guild: GuildId, settings: &GuildSettings) -> [Statement; 2] {
    let sql = "INSERT INTO houses VALUES ($1, $2, $3)
               ON CONFLICT (guild) DO UPDATE SET version = $2, state = $3 WHERE houses.version = $2 - 1";
    let save = Statement::new(sql).number(signed(guild.0)).number(i64::from(settings.version));
    [guilds::insert(guild).optional(), save.json(settings)]
}

pub(super) fn read_guild_settings(row: &Row) -> Result<(GuildId, GuildSettings), StoreError> {
    Ok((GuildId(id(row, 0)?), state(row, "a server's settings", GuildSettings::is_valid)?))
}
