//! A read-only connection outside the pools, for reads too slow for a player's timeout.

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Connection};

use super::row::Row;
use super::{Address, Db, Purpose, Query, StoreError};

pub struct Reader(AnyConnection);

impl Db {
    pub async fn reader(&self) -> Result<Reader, StoreError> {
        Ok(Reader(self.address.connect(Purpose::Inspect).await?))
    }
}

impl Reader {
    /// Opens a reader whose queries all see the same snapshot of the database.
    pub async fn snapshot(address: &Address) -> Result<Self, StoreError> {
        let mut connection = address.connect(Purpose::Inspect).await?;
        sqlx::query(address.begin_snapshot()).execute(&mut connection).await?;
        Ok(Self(connection))
    }

    pub async fn fetch_all<T>(
        &mut self,
        query: Query,
        read: fn(&dyn Row) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        query.fetch_all(&mut self.0).await?.iter().map(|row| read(row)).collect()
    }

    /// Streams the rows to `visit`, so they are never all in memory.
    pub async fn for_each<E: From<sqlx::Error>>(
        &mut self,
        query: Query,
        mut visit: impl FnMut(&dyn Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rows = query.fetch(&mut self.0);
        while let Some(row) = rows.try_next().await? {
            visit(&row)?;
        }
        Ok(())
    }

    pub async fn close(self) -> Result<(), StoreError> {
        Ok(self.0.close().await?)
    }
}
