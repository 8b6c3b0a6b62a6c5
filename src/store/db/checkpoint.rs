//! Copying SQLite's write-ahead log into the database file.

use super::pool::Pool;
use super::row::number;
use super::{Address, Db, StoreError};

/// The log's length, in 4 KiB pages, above which a checkpoint makes it restart.
const MAX_WAL_PAGES: i64 = 20_000;

impl Db {
    /// Makes SQLite's commits safe from a power cut, by copying its log into the file.
    ///
    /// By default SQLite would do this during some player's commit, so a reader connection does it
    /// instead. But the log restarts only once all of it is copied, which never happens under
    /// steady writes. So when it is long, the writer copies the last few pages, briefly blocking
    /// writes.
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

/// Copies as much of the log as it can without blocking. Returns the log's length in pages.
async fn checkpoint_wal(pool: &Pool) -> Result<i64, StoreError> {
    let mut pooled = pool.acquire().await?;
    let result = pooled.connection().fetch_one("PRAGMA wal_checkpoint(PASSIVE)").await?;
    pooled.release(number(&result, 1))
}
