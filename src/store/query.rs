//! Short ways to run a read, and to take a row apart.

use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Row};

use super::{Store, StoreError};
use crate::shards::Shards;

/// A query of either engine's.
pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

impl Store {
    /// Gives what `read` makes of each row that a query finds.
    pub(super) async fn all<T>(
        &self,
        query: Query,
        read: impl Fn(&AnyRow) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        let mut lease = self.readers.lease().await?;
        let rows = query.fetch_all(&mut lease.connection).await?;
        lease.finish(rows.iter().map(read).collect())
    }

    /// Gives what `read` makes of the row that a query finds, if it finds one.
    pub(super) async fn one<T>(
        &self,
        query: Query,
        read: impl Fn(&AnyRow) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.all(query, read).await?.pop())
    }
}

/// Binds some numbers, in order.
pub(super) fn with_numbers<const N: usize>(query: Query, numbers: [i64; N]) -> Query {
    numbers.into_iter().fold(query, Query::bind)
}

/// Binds the number of shards and the first and last of some, for `% $1 BETWEEN $2 AND $3`.
pub(super) fn with_shards(query: Query, shards: Shards) -> Query {
    with_numbers(query, [shards.total(), *shards.ids().start(), *shards.ids().end()].map(i64::from))
}

/// Gives the number in a column, if it is not NULL, as a type that can hold it.
pub(super) fn optional<T: TryFrom<i64>>(
    row: &AnyRow,
    column: usize,
) -> Result<Option<T>, StoreError> {
    let fit = |number: i64| {
        T::try_from(number).map_err(|_| StoreError::Damaged(format!("{number} is out of range")))
    };
    row.try_get::<Option<i64>, _>(column)?.map(fit).transpose()
}

/// Gives the number in a column, likewise. NULL is the type's zero.
pub(super) fn number<T: TryFrom<i64> + Default>(
    row: &AnyRow,
    column: usize,
) -> Result<T, StoreError> {
    Ok(optional(row, column)?.unwrap_or_default())
}

/// Gives the id of Discord's in a column, if it is not NULL.
pub(super) fn optional_id(row: &AnyRow, column: usize) -> Result<Option<NonZeroU64>, StoreError> {
    Ok(NonZeroU64::new(number::<i64>(row, column)?.cast_unsigned()))
}

/// Gives the id of Discord's in a column.
pub(super) fn id(row: &AnyRow, column: usize) -> Result<NonZeroU64, StoreError> {
    optional_id(row, column)?.ok_or_else(|| StoreError::Damaged("an id is missing".to_owned()))
}

/// Gives what the JSON in a row's `state` describes, if that is sound.
pub(super) fn state<T: DeserializeOwned>(
    row: &AnyRow,
    what: &str,
    is_sound: fn(&T) -> bool,
) -> Result<T, StoreError> {
    let parsed = serde_json::from_str(&row.try_get::<String, _>("state")?).ok();
    parsed.filter(is_sound).ok_or_else(|| StoreError::Damaged(format!("{what} is not valid")))
}
