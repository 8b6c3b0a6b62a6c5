//! Servers' settings.

use tokio::time::Instant;

use super::db::row::{Row, id, state};
use super::db::{Statement, query_for_shards, signed};
use super::{Store, StoreError, interactions};
use crate::model::{GuildId, GuildSettings, InteractionId, Shards};

impl Store {
    /// Gives the settings of the servers on some shards that have made any.
    pub async fn all_guild_settings(
        &self,
        shards: Shards,
    ) -> Result<Vec<(GuildId, GuildSettings)>, StoreError> {
        let sql = "SELECT guild, state FROM houses WHERE (guild >> 22) % $1 BETWEEN $2 AND $3";
        self.db.fetch_all(query_for_shards(sql, shards), read_guild_settings).await
    }

    /// Gives a server's settings.
    pub async fn guild_settings(&self, guild: GuildId) -> Result<GuildSettings, StoreError> {
        let query =
            sqlx::query("SELECT guild, state FROM houses WHERE guild = $1").bind(signed(guild.0));
        let row = self.db.fetch_optional(query, read_guild_settings).await?;
        Ok(row.map(|(_, settings)| settings).unwrap_or_default())
    }

    /// Commits settings that are one version on, and tells whether it did.
    pub async fn save_guild_settings(
        &self,
        guild: GuildId,
        settings: &GuildSettings,
        interaction: InteractionId,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        let mut statements = vec![interactions::insert(interaction)];
        statements.extend(save(guild, settings));
        self.db.commit_pooled(statements, deadline).await
    }
}

/// Gives the statements that note a server, and store its settings unless they have changed.
pub(super) fn save(guild: GuildId, settings: &GuildSettings) -> [Statement; 2] {
    let insert_guild = Statement::new("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING");
    let sql = "INSERT INTO houses VALUES ($1, $2, $3)
               ON CONFLICT (guild) DO UPDATE SET version = $2, state = $3 WHERE houses.version = $2 - 1";
    let save = Statement::new(sql).number(signed(guild.0)).number(i64::from(settings.version));
    [
        insert_guild.number(signed(guild.0)).optional(),
        save.text(serde_json::to_string(settings).unwrap_or_default()),
    ]
}

/// Gives the server and the settings in a row of `houses`.
pub(super) fn read_guild_settings(row: &dyn Row) -> Result<(GuildId, GuildSettings), StoreError> {
    Ok((GuildId(id(row, 0)?), state(row, "a server's settings", GuildSettings::is_valid)?))
}
