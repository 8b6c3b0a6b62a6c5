//! SQL with its values, in a form that either engine can run.

use std::borrow::Cow;
use std::num::NonZeroU64;

use super::StoreError;
use crate::model::Shards;

/// A parameter, or a column of a row. NULL is `Number(None)`.
pub enum Value {
    Number(Option<i64>),
    Text(String),
}

/// A read or a write. A write conflicts if it changes no row or violates a unique key, and its
/// transaction then rolls back.
pub struct Statement {
    pub(super) sql: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    pub(super) is_optional: bool,
    pub(super) is_lookup: bool,
}

impl Statement {
    pub fn new(sql: impl Into<Cow<'static, str>>) -> Self {
        Self { sql: sql.into(), values: Vec::new(), is_optional: false, is_lookup: false }
    }

    /// Lets this statement change no row without that being a conflict.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// Binds the next parameter. `None` is NULL.
    pub fn number(mut self, number: impl Into<Option<i64>>) -> Self {
        self.values.push(Value::Number(number.into()));
        self
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.values.push(Value::Text(text.into()));
        self
    }

    pub fn json(self, value: &impl serde::Serialize) -> Self {
        self.text(serde_json::to_string(value).unwrap_or_default())
    }
}

/// Whether a write took effect, given how many rows it changed. False is a conflict.
pub(super) fn took_effect(
    changed: Result<u64, StoreError>,
    is_optional: bool,
) -> Result<bool, StoreError> {
    match changed {
        Err(StoreError::Duplicate) => Ok(false),
        changed => Ok(changed? > 0 || is_optional),
    }
}

/// Builds a statement with `numbers` bound in order.
pub fn query_with<const N: usize>(sql: &'static str, numbers: [i64; N]) -> Statement {
    numbers.into_iter().fold(Statement::new(sql), Statement::number)
}

/// Like [`query_with`], for a read of a few rows by an index. SQLite makes it on the caller's thread,
/// since handing it to another costs more than the read.
pub fn lookup<const N: usize>(sql: &'static str, numbers: [i64; N]) -> Statement {
    Statement { is_lookup: true, ..query_with(sql, numbers) }
}

/// Builds a statement with the shard total, first and last bound, for `% $1 BETWEEN $2 AND $3`.
pub fn query_for_shards(sql: &'static str, shards: Shards) -> Statement {
    query_with(sql, [shards.total(), *shards.ids().start(), *shards.ids().end()].map(i64::from))
}

/// Converts a Discord id to the signed integer that both engines store.
pub fn signed(id: NonZeroU64) -> i64 {
    id.get().cast_signed()
}
