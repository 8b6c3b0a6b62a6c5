//! A write with its values, in a form that either driver can run.

use std::num::NonZeroU64;

use rusqlite::types::{ToSql, ToSqlOutput};

use super::{Connection, StoreError};

pub(super) enum Value {
    Number(Option<i64>),
    Text(String),
}

/// A write. It conflicts if it changes no row or violates a unique key, and its transaction then
/// rolls back.
pub struct Statement {
    pub(super) sql: &'static str,
    pub(super) values: Vec<Value>,
    pub(super) is_optional: bool,
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), is_optional: false }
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

    /// Runs the statement through sqlx. Returns false if it conflicted.
    pub async fn run(self, connection: &mut Connection) -> Result<bool, StoreError> {
        let query =
            self.values.into_iter().fold(sqlx::query(self.sql), |query, value| match value {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
            });
        match connection.execute(query).await {
            Err(error) if error.is_unique_violation() => Ok(false),
            changed => Ok(changed? > 0 || self.is_optional),
        }
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}

/// Converts a Discord id to the signed integer that both engines store.
pub fn signed(id: NonZeroU64) -> i64 {
    id.get().cast_signed()
}
