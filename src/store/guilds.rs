//! The servers that the bot knows, and purging those that have removed the bot.

use super::db::row::{Row, id, optional};
use super::db::{Statement, query_for_shards, query_with, signed};
use super::{Store, StoreError};
use crate::model::{DueJob, GuildId, Shards, Timestamp};
use serde::{Deserialize, Serialize};

/// The statements that delete a server's data, in order. Each group is repeated until it deletes
/// nothing.
///
/// They delete a few rows at a time, so that no player's move waits long behind them.
const PURGE: [&[&str]; 6] = [
    &[
        "DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE guild = $1 LIMIT 200)",
    ],
    &[
        "DELETE FROM ratings WHERE guild = $1 AND player IN (SELECT player FROM ratings WHERE guild = $1 LIMIT 500)",
    ],
    &[
        "DELETE FROM reviews WHERE moves IN (SELECT CASE board WHEN '7x6' THEN moves ELSE board || ':' || moves END
                                              FROM games WHERE guild = $1 ORDER BY id LIMIT 200)",
        "DELETE FROM channels WHERE id IN (SELECT channel FROM games WHERE guild = $1 ORDER BY id LIMIT 200)",
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild = $1 ORDER BY id LIMIT 200)",
    ],
    &[
        "DELETE FROM profiles WHERE guild = $1 AND player IN (SELECT player FROM profiles WHERE guild = $1 LIMIT 500)",
    ],
    &["DELETE FROM threads WHERE id IN (SELECT id FROM threads WHERE guild = $1 LIMIT 500)"],
    &[
        "DELETE FROM champions WHERE guild = $1",
        "DELETE FROM exclusions WHERE guild = $1",
        "DELETE FROM jobs WHERE guild = $1",
        "DELETE FROM houses WHERE guild = $1",
        "DELETE FROM guilds WHERE id = $1",
    ],
];

/// A server that has the bot, or has data here: a row of `guilds`, and a line of an export.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    pub id: GuildId,
    /// When the bot found that it had been removed from the server.
    pub removed_at: Option<Timestamp>,
}

impl Store<'_> {
    pub async fn guilds(self, shards: Shards) -> Result<Vec<Guild>, StoreError> {
        let sql = "SELECT id, removed_at FROM guilds WHERE (id >> 22) % $1 BETWEEN $2 AND $3";
        self.db.fetch_all(query_for_shards(sql, shards), read_guild).await
    }

    /// Asks for the jobs only if every one of the servers is new.
    pub async fn add_guilds(self, guilds: &[GuildId], jobs: &[DueJob]) -> Result<(), StoreError> {
        self.commit_with_jobs(guilds.iter().copied().map(insert).collect(), jobs).await.map(drop)
    }

    pub async fn save_guild(self, guild: Guild) -> Result<(), StoreError> {
        self.db.write(save(guild)).await
    }

    pub async fn has_live_game(self, guild: GuildId) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM games WHERE guild = $1 AND ended_at IS NULL LIMIT 1";
        Ok(self.db.fetch_optional(query_with(sql, [signed(guild.0)]), |_| Ok(())).await?.is_some())
    }

    /// Deletes one batch of a server's data. Returns false if none is left, or if `removed_at` has
    /// been cleared, as it is by the bot's return or by a new game.
    pub async fn purge_some(self, guild: Guild) -> Result<bool, StoreError> {
        let statement = |sql: &'static str| Statement::new(sql).number(signed(guild.id.0));
        let still_removed = "UPDATE guilds SET removed_at = $2 WHERE id = $1 AND removed_at = $2";
        let removed_at = guild.removed_at.map(|at| at.0.cast_signed());
        for group in PURGE {
            let (before, last) = group.split_at(group.len() - 1);
            let mut statements = vec![statement(still_removed).number(removed_at)];
            statements.extend(before.iter().map(|sql| statement(sql).optional()));
            statements.push(statement(last[0]));
            if self.db.commit(statements).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Conflicts if the server is known.
pub(super) fn insert(guild: GuildId) -> Statement {
    query_with("INSERT INTO guilds (id) VALUES ($1) ON CONFLICT DO NOTHING", [signed(guild.0)])
}

pub(super) fn save(guild: Guild) -> Statement {
    let sql = "INSERT INTO guilds VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET removed_at = $2";
    let removed_at = guild.removed_at.map(|at| at.0.cast_signed());
    Statement::new(sql).number(signed(guild.id.0)).number(removed_at)
}

pub(super) fn read_guild(row: &Row) -> Result<Guild, StoreError> {
    Ok(Guild { id: GuildId(id(row, 0)?), removed_at: optional(row, 1)?.map(Timestamp) })
}
