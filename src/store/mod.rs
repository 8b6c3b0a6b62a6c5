//! All the SQL, for SQLite and PostgreSQL alike.

mod address;
mod archive;
mod error;
mod pool;
mod reads;
mod record;
mod schema;
mod uptime;
mod writes;

use std::sync::Arc;

pub use address::Address;
pub use archive::{ArchiveError, export, import};
pub use error::{StoreError, Unusable};
pub use reads::{Commitments, Wanted};
pub use schema::examine;
pub use uptime::Span;
pub use writes::{Batch, Seating};

use pool::Pool;

/// The most connections that a process keeps to PostgreSQL.
const POSTGRES_CONNECTIONS: usize = 10;

/// An open database.
pub struct Store {
    address: Address,
    writers: Arc<Pool>,
    /// Apart from the writer in SQLite, where a read need not wait for a lock that a write does.
    readers: Arc<Pool>,
}

impl Store {
    /// Makes or migrates the database, and gives it. One that is damaged or too new is refused.
    pub async fn open(address: &Address) -> Result<Self, StoreError> {
        schema::prepare(address).await?;
        let pool = |size: usize| Arc::new(Pool::new(address, size));
        let (writers, readers) = match address {
            Address::Sqlite(_) => (pool(1), pool(2)),
            Address::Postgres(_) => {
                let shared = pool(POSTGRES_CONNECTIONS);
                (Arc::clone(&shared), shared)
            }
        };
        Ok(Self { address: address.clone(), writers, readers })
    }

    /// Makes SQLite's commits safe from a power cut, by copying its log into the file.
    ///
    /// Left to itself, SQLite would do that within some player's commit. Here a reader does the
    /// bulk, and then what came meanwhile, and the writer is held up only for the last few pages.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        let Address::Sqlite(_) = self.address else {
            return Ok(());
        };
        for pool in [&self.readers, &self.readers, &self.writers] {
            let mut lease = pool.lease().await?;
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut lease.connection).await?;
            lease.finish(());
        }
        Ok(())
    }

    /// Closes the database. SQLite then folds its log into the one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}
