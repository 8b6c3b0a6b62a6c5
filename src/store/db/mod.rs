//! Running SQL on either engine (SQLite or PostgreSQL) through either driver (sqlx or rusqlite).

mod address;
mod checkpoint;
mod commit;
mod connect;
mod connection;
mod connections;
mod error;
mod fast_path;
mod pool;
mod query;
mod reader;
pub mod row;
pub mod schema;
mod statement;

use std::pin::Pin;
use std::sync::Arc;

use tokio::sync::Semaphore;

pub use address::Address;
pub use connect::Purpose;
pub use connection::Connection;
pub use connections::connect_alone;
pub use error::{StoreError, UnusableDatabase};
pub use pool::in_time;
pub use query::{Query, query_for_shards, query_with};
pub use statement::{Statement, signed};

use checkpoint::DatabaseFile;
use fast_path::FastPath;
use pool::Pool;

pub struct Db {
    address: Address,
    writers: Arc<Pool>,
    /// A separate pool on SQLite, so reads do not queue behind a write that is waiting for a lock.
    readers: Arc<Pool>,
    /// Keeps slow reads from taking every connection.
    slow_reads: Semaphore,
    fast_path: FastPath,
    /// Last, so that it is closed after every connection.
    file: DatabaseFile,
}

impl Db {
    pub async fn open(address: &Address, connections: usize) -> Result<Self, StoreError> {
        schema::prepare(address).await?;
        let db = Self::new(address, Purpose::Serve, connections);
        if let Address::Sqlite(path) = address {
            db.fast_path.open(path);
        }
        Ok(db)
    }

    /// Does not migrate, and connects only once it is read.
    pub fn for_reading(address: &Address) -> Self {
        Self::new(address, Purpose::Inspect, 1)
    }

    fn new(address: &Address, purpose: Purpose, connections: usize) -> Self {
        let pool = |size: usize| Arc::new(Pool::new(address, purpose, size));
        let (writers, readers, slow_reads) = match address {
            Address::Sqlite(_) => (pool(1), pool(4), 2),
            Address::Postgres(_) => {
                let shared = pool(connections);
                (Arc::clone(&shared), shared, connections.div_ceil(5))
            }
        };
        Self {
            address: address.clone(),
            writers,
            readers,
            slow_reads: Semaphore::new(slow_reads),
            fast_path: FastPath::default(),
            file: DatabaseFile::default(),
        }
    }

    /// Chooses between two forms of a statement, where no one form suits both engines.
    pub fn pick(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if let Address::Sqlite(_) = self.address { sqlite } else { postgres }
    }

    pub fn is_crowded(&self) -> bool {
        self.writers.is_crowded() || self.readers.is_crowded()
    }

    pub fn close_unused(&self) {
        self.readers.close_unused();
        self.writers.close_unused();
    }

    /// On closing, SQLite merges its log into the database file.
    pub async fn close(&self) {
        self.fast_path.close();
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Moves a slow path's future to the heap. A future is as large as the largest one that it awaits,
/// so sqlx's would otherwise be copied around with every move, even one that takes the fast path.
fn boxed<F: Future>(future: F) -> Pin<Box<F>> {
    Box::pin(future)
}
