//! Reading a row's columns.

use std::fmt::Display;
use std::num::NonZeroU64;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::StoreError;
use super::statement::Value;

pub struct Row {
    pub(super) names: Arc<[String]>,
    pub(super) values: Vec<Value>,
}

/// A column's index or its name.
pub trait Column: Copy + Display {
    fn value(self, row: &Row) -> Option<&Value>;
}

impl Column for usize {
    fn value(self, row: &Row) -> Option<&Value> {
        row.values.get(self)
    }
}

impl Column for &str {
    fn value(self, row: &Row) -> Option<&Value> {
        row.values.get(row.names.iter().position(|name| name == self)?)
    }
}

pub fn text(row: &Row, column: impl Column) -> Result<String, StoreError> {
    match column.value(row) {
        Some(Value::Text(text)) => Ok(text.clone()),
        _ => Err(StoreError::Damaged(format!("column {column} is not text"))),
    }
}

/// Reads a nullable number, and fails if it does not fit in `T`.
pub fn optional<T: TryFrom<i64>>(row: &Row, column: impl Column) -> Result<Option<T>, StoreError> {
    let damaged = || StoreError::Damaged(format!("column {column} is not a number in range"));
    let Some(Value::Number(number)) = column.value(row) else { return Err(damaged()) };
    number.map(T::try_from).transpose().map_err(|_| damaged())
}

/// Like [`optional`], but NULL reads as zero.
pub fn number<T: TryFrom<i64> + Default>(row: &Row, column: impl Column) -> Result<T, StoreError> {
    Ok(optional(row, column)?.unwrap_or_default())
}

pub fn optional_id(row: &Row, column: impl Column) -> Result<Option<NonZeroU64>, StoreError> {
    Ok(NonZeroU64::new(number::<i64>(row, column)?.cast_unsigned()))
}

pub fn id(row: &Row, column: impl Column) -> Result<NonZeroU64, StoreError> {
    optional_id(row, column)?.ok_or_else(|| StoreError::Damaged("an id is missing".to_owned()))
}

/// Parses and validates the JSON in the `state` column. `what` names it in the error.
pub fn state<T: DeserializeOwned>(
    row: &Row,
    what: &str,
    is_valid: fn(&T) -> bool,
) -> Result<T, StoreError> {
    let parsed = serde_json::from_str(&text(row, "state")?).ok();
    parsed.filter(is_valid).ok_or_else(|| StoreError::Damaged(format!("{what} is not valid")))
}

/// What is done with each row. As a generic, it would compile both drivers again for each query.
pub type Visit<'a, E> = &'a mut (dyn FnMut(&Row) -> Result<(), E> + Send);

pub fn flag(row: &Row, column: usize) -> Result<bool, StoreError> {
    Ok(number::<i64>(row, column)? == 1)
}
