//! The threads that the bot has made for games.

use super::db::row::{id, number};
use super::db::{Statement, lookup, query_with, signed};
use super::{Store, StoreError};
use crate::model::{ARCHIVE_AFTER, ChannelId, GuildId, Job, Timestamp};

impl Store<'_> {
    pub async fn add_thread(
        self,
        id: ChannelId,
        guild: GuildId,
        parent: ChannelId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let archive = Job::ArchiveThread(id).due(guild, now + ARCHIVE_AFTER);
        self.commit_with_jobs(vec![insert(id, guild, parent)], &[archive]).await.map(drop)
    }

    /// Returns `None` unless this is a thread that the bot made.
    pub async fn parent_of(self, thread: ChannelId) -> Result<Option<ChannelId>, StoreError> {
        let query = lookup("SELECT parent FROM threads WHERE id = $1", [signed(thread.0)]);
        self.db.fetch_optional(query, |row| id(row, 0).map(ChannelId)).await
    }

    /// Whether a channel has a live game or tournament, or a match that is between two games.
    pub async fn is_in_use(self, channel: ChannelId) -> Result<bool, StoreError> {
        let sql = "SELECT (SELECT count(*) FROM games WHERE channel = $1 AND ended_at IS NULL)
                   + (SELECT count(*) FROM games WHERE channel = $1 AND break_until IS NOT NULL)
                   + (SELECT count(*) FROM tournaments WHERE (channel = $1 OR thread = $1) AND stage IN ('open', 'running'))";
        let query = query_with(sql, [signed(channel.0)]);
        Ok(self.db.fetch_optional(query, |row| number::<i64>(row, 0)).await? != Some(0))
    }
}

pub(super) fn insert(id: ChannelId, guild: GuildId, parent: ChannelId) -> Statement {
    let sql = "INSERT INTO threads VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    query_with(sql, [id.0, guild.0, parent.0].map(signed))
}
