//! Syncing SQLite's write-ahead log, and copying it into the database file.
//!
//! By default SQLite would do both during some player's commit, so they are done here instead.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;

use super::pool::Pool;
use super::row::number;
use super::{Address, Db, StoreError};

/// The log's length, in 4 KiB pages, above which a checkpoint makes it restart.
const MAX_WAL_PAGES: i64 = 20_000;

/// Copying more pages than this every second would stall moves on a busy machine.
const FEW_PAGES: i64 = 200;

/// The database file, opened beside SQLite. It stays open, since on Unix closing any handle of a
/// file drops all of the process's locks on it.
#[derive(Clone, Default)]
pub(super) struct DatabaseFile(Arc<Mutex<Option<File>>>);

impl Db {
    /// Makes SQLite's commits safe from a power cut, and keeps its log from growing without end.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        let Address::Sqlite(path) = &self.address else { return Ok(()) };
        let (pages, copied) = measure_log(&self.readers).await?;
        if pages == copied {
            return Ok(());
        }
        sync_log(path).await.map_err(sqlx::Error::Io)?;
        if pages > MAX_WAL_PAGES {
            self.restart_log(path).await?;
        } else if pages - copied <= FEW_PAGES {
            copy_log(&self.readers).await?;
        }
        Ok(())
    }

    /// The log restarts only once all of it is copied, which never happens under steady writes. So
    /// the writer copies the last few pages, blocking moves. It also syncs every page copied
    /// before, which would block them for tens of milliseconds, so the file is synced first.
    async fn restart_log(&self, path: &Path) -> Result<(), StoreError> {
        for _ in 0..2 {
            copy_log(&self.readers).await?;
            self.file.sync(path).await.map_err(sqlx::Error::Io)?;
        }
        copy_log(&self.writers).await
    }
}

impl DatabaseFile {
    async fn sync(&self, path: &Path) -> io::Result<()> {
        let (this, path) = (self.clone(), path.to_owned());
        let sync = move || {
            let mut file = this.0.lock();
            match &*file {
                Some(open) => open.sync_data(),
                None => file.insert(open_to_sync(path)?).sync_data(),
            }
        };
        tokio::task::spawn_blocking(sync).await?
    }
}

/// SQLite holds no lock on the log's file, so it is safe to open and close.
async fn sync_log(database: &Path) -> io::Result<()> {
    let database = database.to_owned();
    let sync = move || {
        // SQLite follows a link, and keeps the log beside the real file.
        let mut log = database.canonicalize()?.into_os_string();
        log.push("-wal");
        open_to_sync(log)?.sync_data()
    };
    tokio::task::spawn_blocking(sync).await?
}

/// Windows syncs only a file that is open for writing.
fn open_to_sync(path: impl AsRef<Path>) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// Returns the log's length in pages, and how many of them have been copied.
async fn measure_log(pool: &Pool) -> Result<(i64, i64), StoreError> {
    let mut pooled = pool.acquire().await?;
    let result = pooled.connection().fetch_one("PRAGMA wal_checkpoint(NOOP)").await?;
    pooled.release(Ok((number(&result, 1)?, number(&result, 2)?)))
}

/// Copies as much of the log as it can without waiting.
async fn copy_log(pool: &Pool) -> Result<(), StoreError> {
    let mut pooled = pool.acquire().await?;
    pooled.connection().fetch_one("PRAGMA wal_checkpoint(PASSIVE)").await?;
    pooled.release(Ok(()))
}
