//! Reads that are too slow for a player's timeout. They all see one snapshot of the database.

use tokio::sync::SemaphorePermit;

use super::pool::PooledConnection;
use super::row::Row;
use super::{Db, Query, StoreError};

pub struct Reader<'a> {
    pooled: PooledConnection<'a>,
    _turn: SemaphorePermit<'a>,
}

impl Db {
    pub async fn reader(&self) -> Result<Reader<'_>, StoreError> {
        let turn = self.slow_reads.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let mut pooled = self.readers.acquire().await?;
        pooled.connection().begin_snapshot().await?;
        Ok(Reader { pooled, _turn: turn })
    }
}

impl Reader<'_> {
    pub async fn fetch_all<T>(
        &mut self,
        query: Query,
        read: fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.pooled.connection().fetch_all(query).await?.iter().map(|row| read(row)).collect()
    }

    /// Streams the rows to `visit`, so they are never all in memory.
    pub async fn for_each<E: From<StoreError>>(
        &mut self,
        query: Query,
        mut visit: impl FnMut(&dyn Row) -> Result<(), E>,
    ) -> Result<(), E> {
        self.pooled.connection().for_each(query, |row| visit(&row)).await.map(drop)
    }

    pub async fn finish(mut self) -> Result<(), StoreError> {
        self.pooled.connection().rollback().await?;
        self.pooled.release(Ok(()))
    }
}
