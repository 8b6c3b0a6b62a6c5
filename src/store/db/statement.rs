//! A write with its values, in a form that either driver can run.

use std::num::NonZeroU64;

use rusqlite::types::{ToSql, ToSqlOutput};
use sqlx::AnyConnection;

use super::StoreError;

/// The value of one `$n`.
pub(super) enum Value {
    Number(Option<i64>),
    Text(String),
}

/// A statement that writes. Unless it is optional, its batch fails if it finds nothing to change.
pub struct Statement {
    pub(super) sql: &'static str,
    pub(super) values: Vec<Value>,
    pub(super) is_optional: bool,
}

impl Statement {
    /// Gives a statement with no values yet.
    pub fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), is_optional: false }
    }

    /// Makes this count as having written, even if it finds no row.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    /// Adds the next value, a number or NULL.
    pub fn number(mut self, number: impl Into<Option<i64>>) -> Self {
        self.values.push(Value::Number(number.into()));
        self
    }

    /// Adds the next value, a text.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.values.push(Value::Text(text.into()));
        self
    }

    /// Runs this, and tells whether it wrote: it does not if its row has changed or is there.
    pub async fn run(self, connection: &mut AnyConnection) -> Result<bool, StoreError> {
        let query =
            self.values.into_iter().fold(sqlx::query(self.sql), |query, value| match value {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
            });
        match query.execute(connection).await.map_err(StoreError::from) {
            Err(error) if error.is_unique_violation() => Ok(false),
            done => Ok(done?.rows_affected() > 0 || self.is_optional),
        }
    }
}

impl ToSql for Value {
    /// Gives the value as rusqlite takes it.
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}

/// Gives an id of Discord's as the databases hold it.
pub fn signed(id: NonZeroU64) -> i64 {
    id.get().cast_signed()
}
