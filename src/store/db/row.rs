//! Reading a row's columns, from either driver.

use std::num::NonZeroU64;

use rusqlite::types::FromSql;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{Any, Decode, Row as _, Type};

use super::StoreError;

pub enum Column {
    Index(usize),
    Named(&'static str),
}

pub trait Row {
    /// Returns `None` for NULL.
    fn integer(&self, column: Column) -> Result<Option<i64>, StoreError>;

    fn string(&self, column: Column) -> Result<String, StoreError>;
}

impl From<usize> for Column {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl From<&'static str> for Column {
    fn from(name: &'static str) -> Self {
        Self::Named(name)
    }
}

impl Column {
    fn get_sqlx<'r, T: Decode<'r, Any> + Type<Any>>(self, row: &'r AnyRow) -> sqlx::Result<T> {
        match self {
            Self::Index(index) => row.try_get(index),
            Self::Named(name) => row.try_get(name),
        }
    }

    fn get_rusqlite<T: FromSql>(self, row: &rusqlite::Row<'_>) -> Result<T, StoreError> {
        let value = match self {
            Self::Index(index) => row.get(index),
            Self::Named(name) => row.get(name),
        };
        value.map_err(|error| StoreError::Damaged(error.to_string()))
    }
}

impl Row for AnyRow {
    fn integer(&self, column: Column) -> Result<Option<i64>, StoreError> {
        Ok(column.get_sqlx(self)?)
    }

    fn string(&self, column: Column) -> Result<String, StoreError> {
        Ok(column.get_sqlx(self)?)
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

pub fn text(row: &dyn Row, column: impl Into<Column>) -> Result<String, StoreError> {
    row.string(column.into())
}

/// Reads a nullable number, and fails if it does not fit in `T`.
pub fn optional<T: TryFrom<i64>>(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<Option<T>, StoreError> {
    let fit = |number: i64| {
        T::try_from(number).map_err(|_| StoreError::Damaged(format!("{number} is out of range")))
    };
    row.integer(column.into())?.map(fit).transpose()
}

/// Like [`optional`], but NULL reads as zero.
pub fn number<T: TryFrom<i64> + Default>(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<T, StoreError> {
    Ok(optional(row, column)?.unwrap_or_default())
}

pub fn optional_id(
    row: &dyn Row,
    column: impl Into<Column>,
) -> Result<Option<NonZeroU64>, StoreError> {
    Ok(NonZeroU64::new(number::<i64>(row, column)?.cast_unsigned()))
}

pub fn id(row: &dyn Row, column: impl Into<Column>) -> Result<NonZeroU64, StoreError> {
    optional_id(row, column)?.ok_or_else(|| StoreError::Damaged("an id is missing".to_owned()))
}

/// Parses and validates the JSON in the `state` column. `what` names it in the error.
pub fn state<T: DeserializeOwned>(
    row: &dyn Row,
    what: &str,
    is_valid: fn(&T) -> bool,
) -> Result<T, StoreError> {
    let parsed = serde_json::from_str(&text(row, "state")?).ok();
    parsed.filter(is_valid).ok_or_else(|| StoreError::Damaged(format!("{what} is not valid")))
}
