//! Servers' settings, in the table `houses`.

use super::db::row::{Row, id, state};
use super::db::{Statement, query_for_shards, signed};
use super::{Store, StoreError, interactions};
use crate::model::{DueJob, GuildId, GuildSettings, InteractionId, Job, Shards, Timestamp};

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

    /// Commits settings that are one version ahead of the stored ones. Returns false if a write
    /// conflicted.
    pub async fn save_guild_settings(
        self,
        guild: GuildId,
        settings: &GuildSettings,
        interaction: Option<InteractionId>,
    ) -> Result<bool, StoreError> {
        let mut statements = Vec::from_iter(interaction.map(interactions::insert));
        statements.extend(save(guild, settings));
        self.commit_with_jobs(statements, daily_job(guild, settings).as_slice()).await
    }
}

/// Inserts the server if it is new, and stores its settings. Conflicts if their version has changed.
pub(super) fn save(guild: GuildId, settings: &GuildSettings) -> [Statement; 2] {
    let insert_guild = Statement::new("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING");
    let sql = "INSERT INTO houses VALUES ($1, $2, $3)
               ON CONFLICT (guild) DO UPDATE SET version = $2, state = $3 WHERE houses.version = $2 - 1";
    let save = Statement::new(sql).number(signed(guild.0)).number(i64::from(settings.version));
    [insert_guild.number(signed(guild.0)).optional(), save.json(settings)]
}

/// It is due at once, and then works out its own hour.
pub(super) fn daily_job(guild: GuildId, settings: &GuildSettings) -> Option<DueJob> {
    settings.daily.map(|_| Job::PostDaily(guild).due(guild, Timestamp(0)))
}

pub(super) fn read_guild_settings(row: &Row) -> Result<(GuildId, GuildSettings), StoreError> {
    Ok((GuildId(id(row, 0)?), state(row, "a server's settings", GuildSettings::is_valid)?))
}
