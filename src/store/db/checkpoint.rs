//! Copying SQLite's write-ahead log into the database file.

use super::pool::Pool;
use super::{Address, Db, StoreError};

/// The pages, of 4 KiB, at which SQLite's log is made to start again.
const MAX_WAL_PAGES: i64 = 20_000;

impl Db {
    /// Makes SQLite's commits safe from a power cut, by copying its log into the file.
    ///
    /// Left to itself, SQLite would do that within some player's commit. Here a reader does it. But
    /// the log starts again only if all of it has been copied, which steady play never allows. So
    /// once it is long, writing is held up for the last few pages.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        if matches!(self.address, Address::Sqlite(_))
            && checkpoint_wal(&self.readers).await? > MAX_WAL_PAGES
        {
            checkpoint_wal(&self.readers).await?;
            checkpoint_wal(&self.writers).await?;
        }
        Ok(())
    }
}

/// Copies what it can of SQLite's log into the file, and gives how many pages the log has.
async fn checkpoint_wal(pool: &Pool) -> Result<i64, StoreError> {
    let mut pooled = pool.acquire().await?;
    let copy = sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)");
    let (_busy, pages, _copied): (i64, i64, i64) = copy.fetch_one(&mut pooled.connection).await?;
    Ok(pooled.release(pages))
}
