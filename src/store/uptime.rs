//! The record of when the bot was up.

use serde::{Deserialize, Serialize};

use super::db::row::{Row, number};
use super::db::{Statement, query_with, signed};
use super::schema::WRITE_CHECK;
use super::{Store, StoreError};
use crate::model::{InteractionId, Timestamp};

/// A stretch of time in which one process could serve one shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UptimeSpan {
    /// A random id, chosen when the process starts.
    pub process: u32,
    pub shard: u32,
    /// The total number of shards at the time.
    pub shards: u32,
    pub from: Timestamp,
    pub until: Timestamp,
}

/// Builds the SQL that selects the spans that meet a condition, oldest first.
macro_rules! select_spans {
    ($condition:literal) => {
        concat!(
            "SELECT process, shard, shards, first_at, last_at FROM uptime ",
            $condition,
            " ORDER BY first_at, process, shard"
        )
    };
}
pub(super) use select_spans;

impl Store<'_> {
    /// Inserts new spans and extends stored ones. Also fails if games cannot be written.
    pub async fn save_spans(self, spans: &[UptimeSpan]) -> Result<(), StoreError> {
        let mut queries = vec![Statement::new(WRITE_CHECK)];
        queries.extend(spans.iter().map(save));
        self.db.write_all(queries).await
    }

    /// The spans that end after `moment`, oldest first.
    pub async fn spans_after(self, moment: Timestamp) -> Result<Vec<UptimeSpan>, StoreError> {
        let query = query_with(select_spans!("WHERE last_at > $1"), [moment.0.cast_signed()]);
        let spans = self.db.fetch_all(query, read_span).await?;
        Ok(spans.into_iter().flatten().collect())
    }

    /// Deletes old rows. `spans` is the cut-off for uptime, and `interactions` also for erasures.
    pub async fn prune(self, spans: Timestamp, interactions: Timestamp) -> Result<(), StoreError> {
        // A limited number at a time, so that a backlog cannot exceed the statement timeout.
        let delete_interactions = "DELETE FROM interactions WHERE id IN
                   (SELECT id FROM interactions WHERE id < $1 ORDER BY id LIMIT 20000)";
        let queries = vec![
            query_with(delete_interactions, [signed(InteractionId::first_at(interactions).0)]),
            query_with("DELETE FROM uptime WHERE last_at < $1", [spans.0.cast_signed()]),
            query_with("DELETE FROM erasures WHERE at < $1", [interactions.0.cast_signed()]),
        ];
        self.db.write_all(queries).await
    }
}

/// Inserts a span, or extends it.
pub(super) fn save(span: &UptimeSpan) -> Statement {
    let sql =
        "INSERT INTO uptime (process, shard, shards, first_at, last_at) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (process, shard, first_at) DO UPDATE SET last_at = $5";
    let values =
        [span.process.into(), span.shard.into(), span.shards.into(), span.from.0, span.until.0];
    query_with(sql, values.map(u64::cast_signed))
}

/// Reads a row that [`select_spans!`] selected. Returns `None` if a number is out of range.
pub(super) fn read_span(row: &Row) -> Result<Option<UptimeSpan>, StoreError> {
    let column = |index: usize| number::<i64>(row, index);
    let numbers = [column(0)?, column(1)?, column(2)?].map(u32::try_from);
    let [Ok(process), Ok(shard), Ok(shards)] = numbers else { return Ok(None) };
    let [from, until] = [column(3)?, column(4)?].map(|at| Timestamp(at.cast_unsigned()));
    Ok(Some(UptimeSpan { process, shard, shards, from, until }))
}
