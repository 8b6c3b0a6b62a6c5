//! Running reads on a pooled connection or the fast path.

use sqlx::Any;
use sqlx::any::AnyArguments;

use super::row::Row;
use super::{Db, StoreError, boxed};
use crate::model::Shards;

/// A query that either engine can run.
pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

impl Db {
    pub async fn fetch_all<T>(
        &self,
        query: Query,
        read: impl Fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        let mut pooled = self.readers.acquire().await?;
        let rows = pooled.connection().fetch_all(query).await?;
        pooled.release(rows.iter().map(|row| read(row)).collect())
    }

    /// Like [`Db::fetch_all`], but tries the fast path first. Only for index lookups of a few rows.
    pub async fn fetch_fast<T, const N: usize>(
        &self,
        sql: &'static str,
        numbers: [i64; N],
        read: impl Fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        match self.fast_path.read(sql, &numbers, &read) {
            Some(found) => found,
            None => boxed(self.fetch_all(query_with(sql, numbers), read)).await,
        }
    }

    pub async fn fetch_optional<T>(
        &self,
        query: Query,
        read: impl Fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.fetch_all(query, read).await?.pop())
    }
}

/// Builds a query with `numbers` bound in order.
pub fn query_with<const N: usize>(sql: &'static str, numbers: [i64; N]) -> Query {
    numbers.into_iter().fold(sqlx::query(sql), Query::bind)
}

/// Builds a query with the shard total, first and last bound, for `% $1 BETWEEN $2 AND $3`.
pub fn query_for_shards(sql: &'static str, shards: Shards) -> Query {
    query_with(sql, [shards.total(), *shards.ids().start(), *shards.ids().end()].map(i64::from))
}
