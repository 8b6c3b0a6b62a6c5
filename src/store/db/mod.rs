//! Running SQL on either engine (SQLite or PostgreSQL) through either driver (sqlx or rusqlite).

mod address;
mod checkpoint;
mod commit;
mod connection;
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

pub use address::Address;
pub use connection::Purpose;
pub use error::{StoreError, UnusableDatabase};
pub use pool::in_time;
pub use query::{Query, query_for_shards, query_with};
pub use reader::Reader;
pub use statement::{Statement, signed};

use fast_path::FastPath;
use pool::Pool;

/// The most pooled connections that a process keeps to PostgreSQL.
const POSTGRES_CONNECTIONS: usize = 10;

pub struct Db {
    address: Address,
    writers: Arc<Pool>,
    /// A separate pool on SQLite, so reads do not queue behind a write that is waiting for a lock.
    readers: Arc<Pool>,
    fast_path: FastPath,
}

impl Db {
    pub async fn open(address: &Address) -> Result<Self, StoreError> {
        schema::prepare(address).await?;
        let db = Self::lazy(address);
        if let Address::Sqlite(path) = address {
            db.fast_path.open(path);
        }
        Ok(db)
    }

    /// Creates the pools without connecting or migrating.
    pub fn lazy(address: &Address) -> Self {
        let pool = |size: usize| Arc::new(Pool::new(address, size));
        let (writers, readers) = match address {
            Address::Sqlite(_) => (pool(1), pool(2)),
            Address::Postgres(_) => {
                let shared = pool(POSTGRES_CONNECTIONS);
                (Arc::clone(&shared), shared)
            }
        };
        Self { address: address.clone(), writers, readers, fast_path: FastPath::default() }
    }

    pub fn is_crowded(&self) -> bool {
        self.writers.is_crowded() || self.readers.is_crowded()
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
