//! The record of when the bot was up.

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::record::signed;
use super::{Store, StoreError, TRIAL_WRITE};
use crate::model::{InteractionId, Timestamp};

/// A stretch of time in which one process could serve one shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UptimeSpan {
    /// Drawn at random when the process starts.
    pub process: u32,
    pub shard: u32,
    /// How many shards there were.
    pub shards: u32,
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Store {
    /// Stores new spans, and lengthens those that are stored. It fails too if games cannot be written.
    pub async fn save_spans(&self, spans: &[UptimeSpan]) -> Result<(), StoreError> {
        let mut lease = self.writers.lease().await?;
        sqlx::query(TRIAL_WRITE).execute(&mut lease.connection).await?;
        for span in spans {
            save(&mut lease.connection, span).await?;
        }
        lease.finish(Ok(()))
    }

    /// Gives the spans that ended after a moment, or have not ended.
    pub async fn spans_after(&self, moment: Timestamp) -> Result<Vec<UptimeSpan>, StoreError> {
        let mut lease = self.readers.lease().await?;
        let spans = after(&mut lease.connection, moment).await?;
        Ok(lease.finish(spans))
    }

    /// Forgets the spans that ended before one moment, and the interactions and erasures before another.
    pub async fn prune(&self, spans: Timestamp, interactions: Timestamp) -> Result<(), StoreError> {
        // A few at a time, so that a backlog cannot outlast the statement's time limit.
        let old = "DELETE FROM interactions WHERE id IN
                   (SELECT id FROM interactions WHERE id < $1 ORDER BY id LIMIT 20000)";
        let old = sqlx::query(old).bind(signed(InteractionId::first_at(interactions).0));
        let past = sqlx::query("DELETE FROM uptime WHERE last_at < $1").bind(spans.0.cast_signed());
        let noted =
            sqlx::query("DELETE FROM erasures WHERE at < $1").bind(interactions.0.cast_signed());
        let mut lease = self.writers.lease().await?;
        old.execute(&mut lease.connection).await?;
        past.execute(&mut lease.connection).await?;
        noted.execute(&mut lease.connection).await?;
        lease.finish(Ok(()))
    }
}

/// Stores a span, or lengthens it.
pub(super) async fn save(
    connection: &mut AnyConnection,
    span: &UptimeSpan,
) -> Result<(), StoreError> {
    let sql =
        "INSERT INTO uptime (process, shard, shards, first_at, last_at) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (process, shard, first_at) DO UPDATE SET last_at = $5";
    let values =
        [span.process.into(), span.shard.into(), span.shards.into(), span.from.0, span.until.0];
    let values = values.map(u64::cast_signed).into_iter();
    values.fold(sqlx::query(sql), sqlx::query::Query::bind).execute(connection).await?;
    Ok(())
}

/// Gives the spans that ended after a moment, oldest first.
pub(super) async fn after(
    connection: &mut AnyConnection,
    moment: Timestamp,
) -> Result<Vec<UptimeSpan>, StoreError> {
    let sql = "SELECT process, shard, shards, first_at, last_at FROM uptime WHERE last_at > $1
               ORDER BY first_at, process, shard";
    let query = sqlx::query_as::<_, (i64, i64, i64, i64, i64)>(sql).bind(moment.0.cast_signed());
    let rows = query.fetch_all(connection).await?;
    let spans = rows.into_iter().filter_map(|(process, shard, shards, from, until)| {
        Some(UptimeSpan {
            process: process.try_into().ok()?,
            shard: shard.try_into().ok()?,
            shards: shards.try_into().ok()?,
            from: Timestamp(from.cast_unsigned()),
            until: Timestamp(until.cast_unsigned()),
        })
    });
    Ok(spans.collect())
}
