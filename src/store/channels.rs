//! A version for each channel, which makes two writes that seat players there conflict.

use super::db::row::number;
use super::db::{Statement, lookup, signed};
use super::{Store, StoreError};
use crate::model::ChannelId;

/// A channel's version at the time its games were read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChannelVersion {
    channel: ChannelId,
    version: i64,
}

impl Store<'_> {
    pub(super) async fn channel_version(
        self,
        channel: ChannelId,
    ) -> Result<ChannelVersion, StoreError> {
        let sql = "SELECT version FROM channels WHERE id = $1";
        let version =
            self.db.fetch_optional(lookup(sql, [signed(channel.0)]), |row| number(row, 0)).await?;
        Ok(ChannelVersion { channel, version: version.unwrap_or(0) })
    }
}

/// Increments a channel's version. Conflicts if it has changed since it was read.
pub(super) fn bump_version(channel_version: ChannelVersion) -> Statement {
    let sql = "INSERT INTO channels (id, version) VALUES ($1, $2 + 1)
               ON CONFLICT (id) DO UPDATE SET version = $2 + 1 WHERE channels.version = $2";
    Statement::new(sql).number(signed(channel_version.channel.0)).number(channel_version.version)
}

pub(super) fn delete(channel: ChannelId) -> Statement {
    Statement::new("DELETE FROM channels WHERE id = $1").number(signed(channel.0)).optional()
}
