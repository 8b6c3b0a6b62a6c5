//! Running SQL on SQLite, through rusqlite, or on PostgreSQL, through sqlx.

mod address;
mod commit;
mod connection;
mod error;
mod pool;
pub mod postgres;
pub mod row;
pub mod sqlite;
mod statement;
mod timed;

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::time::Instant;

pub use address::{Address, Purpose};
pub use connection::Connection;
pub use error::StoreError;
pub use pool::{connect_alone, in_time};
pub use statement::{Statement, lookup, query_for_shards, query_with, signed};
pub use timed::{Observer, Timed};

use super::files;
use pool::{Pool, RECENTLY};
use row::Row;
use sqlite::Writer;

/// How many connections read from SQLite. Half of them may be slow reads.
const SQLITE_READERS: usize = 4;

pub struct Db {
    pool: Arc<Pool>,
    /// Keeps slow reads from taking every connection.
    slow_reads: Semaphore,
    /// Makes every write to SQLite. PostgreSQL's go through the pool.
    writer: Option<Writer>,
}

impl Db {
    /// Opens a database that is up to date. It keeps no more than `connections` to PostgreSQL.
    pub fn open(address: &Address, connections: usize) -> Result<Self, StoreError> {
        let (size, slow_reads, writer) = match address {
            Address::Sqlite(path) => {
                (SQLITE_READERS, SQLITE_READERS / 2, Some(Writer::start(path)?))
            }
            Address::Postgres(_) => (connections, connections.div_ceil(5), None),
        };
        let pool = Pool::new(address, Purpose::Serve, size);
        Ok(Self { pool, slow_reads: Semaphore::new(slow_reads), writer })
    }

    pub async fn fetch_all<T: Send>(
        &self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T, StoreError> + Sync,
    ) -> Result<Vec<T>, StoreError> {
        let mut pooled = self.pool.acquire(RECENTLY).await?;
        let found = pooled.connection.fetch_all(query, read).await?;
        pooled.release();
        Ok(found)
    }

    /// Makes reads that are too slow for a player's timeout. They all see one snapshot of the database.
    pub async fn read_slowly<T>(
        &self,
        read: impl AsyncFnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let _turn = self.slow_reads.acquire().await;
        let mut pooled = self.pool.acquire(RECENTLY).await?;
        pooled.connection.begin_snapshot().await?;
        let found = read(&mut pooled.connection).await?;
        pooled.connection.rollback().await?;
        pooled.release();
        Ok(found)
    }

    /// Commits the statements together or not at all. Returns false if one conflicted.
    pub async fn commit(
        &self,
        statements: Vec<Statement>,
        deadline: Instant,
    ) -> Result<bool, StoreError> {
        match &self.writer {
            Some(writer) => writer.commit(statements).await,
            // Unboxed, sqlx's future would enlarge that of every move on SQLite too.
            None => Box::pin(commit::commit(&self.pool, statements, deadline)).await,
        }
    }

    /// Makes writes that are safe to repeat, in order. Changing no row is no conflict. If one fails,
    /// those before it may stand.
    pub async fn write_all(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        let statements: Vec<_> = statements.into_iter().map(Statement::optional).collect();
        if let Some(writer) = &self.writer {
            return writer.commit(statements).await.map(drop);
        }
        let mut pooled = self.pool.acquire(RECENTLY).await?;
        for statement in statements {
            pooled.connection.execute(statement).await?;
        }
        pooled.release();
        Ok(())
    }

    /// Copies SQLite's log into the database file, unless the writer is busy. It holds up no write.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        let writer = self.writer.as_ref().filter(|it| !it.is_busy() && it.files.are_in_place());
        let Some(path) = writer.and(self.pool.address.file()) else { return Ok(()) };
        self.fetch_all(Statement::new("PRAGMA wal_checkpoint(PASSIVE)"), |_| Ok(())).await?;
        Ok(files::keep_log_newer(path)?)
    }

    /// Whether requests are waiting their turn, and being served.
    pub fn is_crowded(&self) -> bool {
        self.pool.is_crowded() || self.writer.as_ref().is_some_and(Writer::is_busy)
    }

    pub fn close_unused(&self) {
        self.pool.close_unused();
    }

    /// SQLite's last connection merges the log into the database file as it closes.
    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}
