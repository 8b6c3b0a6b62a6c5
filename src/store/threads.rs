//! The threads that the bot has made for games.

use serde::{Deserialize, Serialize};

use super::db::row::{Row, id, number, optional};
use super::db::{Statement, lookup, query_for_shards, query_with, signed};
use super::{Store, StoreError};
use crate::model::{ChannelId, GuildId, Shards, Timestamp};

/// A row of `threads`, and a line of an export.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thread {
    pub id: ChannelId,
    pub guild: GuildId,
    pub parent: ChannelId,
    /// When it was made or a game in it last ended, until the archiver has looked at it.
    pub idle_since: Option<Timestamp>,
}

impl Store<'_> {
    pub async fn add_thread(self, thread: Thread) -> Result<(), StoreError> {
        self.db.write(insert(thread)).await
    }

    pub async fn has_thread(self, channel: ChannelId) -> Result<bool, StoreError> {
        let sql = "SELECT id FROM threads WHERE id = $1";
        Ok(!self.db.fetch_all(lookup(sql, [signed(channel.0)]), |_| Ok(())).await?.is_empty())
    }

    /// Some of the threads in which no game has ended since `cutoff`, and that nobody has looked at.
    pub async fn idle_threads(
        self,
        shards: Shards,
        cutoff: Timestamp,
    ) -> Result<Vec<Thread>, StoreError> {
        let sql = "SELECT id, guild, parent, idle_since FROM threads
                   WHERE idle_since <= $4 AND (guild >> 22) % $1 BETWEEN $2 AND $3
                   ORDER BY idle_since LIMIT 50";
        let query = query_for_shards(sql, shards).number(cutoff.0.cast_signed());
        self.db.fetch_all(query, read_thread).await
    }

    /// Whether a channel has a live game or tournament, or a match that is between two games.
    pub async fn is_in_use(self, channel: ChannelId) -> Result<bool, StoreError> {
        let sql = "SELECT (SELECT count(*) FROM games WHERE channel = $1 AND ended_at IS NULL)
                   + (SELECT count(*) FROM games WHERE channel = $1 AND break_until IS NOT NULL)
                   + (SELECT count(*) FROM tournaments WHERE (channel = $1 OR thread = $1) AND stage IN ('open', 'running'))";
        let query = query_with(sql, [signed(channel.0)]);
        Ok(self.db.fetch_optional(query, |row| number::<i64>(row, 0)).await? != Some(0))
    }

    /// Takes a thread off the archiver's list, unless another game has ended there meanwhile.
    pub async fn clear_idle(self, thread: Thread) -> Result<(), StoreError> {
        let sql = "UPDATE threads SET idle_since = NULL WHERE id = $1 AND idle_since = $2";
        let since = thread.idle_since.map(|at| at.0.cast_signed());
        self.db.write(Statement::new(sql).number(signed(thread.id.0)).number(since)).await
    }
}

pub(super) fn insert(thread: Thread) -> Statement {
    Statement::new("INSERT INTO threads VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .number(signed(thread.id.0))
        .number(signed(thread.guild.0))
        .number(signed(thread.parent.0))
        .number(thread.idle_since.map(|at| at.0.cast_signed()))
}

pub(super) fn read_thread(row: &Row) -> Result<Thread, StoreError> {
    Ok(Thread {
        id: ChannelId(id(row, 0)?),
        guild: GuildId(id(row, 1)?),
        parent: ChannelId(id(row, 2)?),
        idle_since: optional(row, 3)?.map(Timestamp),
    })
}
