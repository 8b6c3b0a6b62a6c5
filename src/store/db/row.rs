//! Taking a row apart, whichever driver found it.

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use sqlx::Row as _;
use sqlx::any::AnyRow;

use super::StoreError;

/// A column, by its place or by its name.
pub enum Column {
    Index(usize),
    Named(&'static str),
}

/// A row that a query found.
pub trait Row {
    /// Gives the number in a column, unless it is NULL.
    fn integer(&self, column: Column) -> Result<Option<i64>, StoreError>;

    /// Gives the text in a column.
    fn string(&self, column: Column) -> Result<String, StoreError>;
}

impl From<usize> for Column {
    /// Gives the column at a place, counted from 0.
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl From<&'static str> for Column {
    /// Gives the column with a name.
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}

impl Column {
    /// Gives this column's value in a row of sqlx's.
    fn get_sqlx<T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any>>(
        self,
        row: &AnyRow,
    ) -> Result<T, StoreError> {
        Ok(match self {
            Self::Index(index) => row.try_get(index),
            Self::Named(name) => row.try_get(name),
        }?)
    }

    /// Gives this column's value in a row of rusqlite's.
    fn get_rusqlite<T: rusqlite::types::FromSql>(
        self,
        row: &rusqlite::Row<'_>,
    ) -> Result<T, StoreError> {
        let value = match self {
            Self::Index(index) => row.get(index),
            Self::Named(name) => row.get(name),
        };
        value.map_err(|error| StoreError::Damaged(error.to_string()))
    }
}

impl Row for AnyRow {
    fn integer(&self, column: Column) -> Result<Option<i64>, StoreError> {
        column.get_sqlx(self)
    }

    fn string(&self, column: Column) -> Result<String, StoreError> {
        column.get_sqlx(self)
    }
}

impl Row for rusqlite::Row<'_> {
    fn integer(&self, column: Column) -> Result<Option<i64>, StoreError> {
        column.get_rusqlite(self)
    }

    fn string(&self, column: Column) -> Result<String, StoreError> {
        column.get_rusqlite(self)
    }
}

/// Gives the text in a column.
pub fn text(row: &dyn Row, column: impl Into<Column>) -> Result<String, StoreError> {
    row.string(column.into())
}

/// Gives the number in a column, if it is not NULL, as a type that can hold it.
pub fn optional<T: TryFrom<i64>>(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<Option<T>, StoreError> {
    let fit = |number: i64| {
        T::try_from(number).map_err(|_| StoreError::Damaged(format!("{number} is out of range")))
    };
    row.integer(column.into())?.map(fit).transpose()
}

/// Gives the number in a column, likewise. NULL is the type's zero.
pub fn number<T: TryFrom<i64> + Default>(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<T, StoreError> {
    Ok(optional(row, column)?.unwrap_or_default())
}

/// Gives the id of Discord's in a column, if it is not NULL.
pub fn optional_id(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<Option<NonZeroU64>, StoreError> {
    Ok(NonZeroU64::new(number::<i64>(row, column)?.cast_unsigned()))
}

/// Gives the id of Discord's in a column.
pub fn id(row: &dyn Row, column: impl Into<Column>) -> Result<NonZeroU64, StoreError> {
    optional_id(row, column)?.ok_or_else(|| StoreError::Damaged("an id is missing".to_owned()))
}

/// Gives what the JSON in a row's `state` describes, if that is sound.
pub fn state<T: DeserializeOwned>(
    row: &dyn Row,
    what: &str,
    is_valid: fn(&T) -> bool,
) -> Result<T, StoreError> {
    let parsed = serde_json::from_str(&text(row, "state")?).ok();
    parsed.filter(is_valid).ok_or_else(|| StoreError::Damaged(format!("{what} is not valid")))
}
