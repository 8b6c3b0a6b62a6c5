//! A small connection pool that reuses a connection only if its last use succeeded.
//!
//! sqlx's own pool pings every connection that is returned. That doubles the round trips of a move,
//! and on a hung connection the ping never ends, so the pool would drain.

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Address, Purpose, StoreError, boxed};

pub(super) struct Pool {
    address: Address,
    idle: Mutex<Vec<AnyConnection>>,
    permits: Semaphore,
}

/// A connection in use. Dropping it without calling `release` closes the connection.
pub(super) struct PooledConnection<'a> {
    pub connection: AnyConnection,
    pool: &'a Pool,
    _permit: SemaphorePermit<'a>,
}

impl Pool {
    pub fn new(address: &Address, size: usize) -> Self {
        Self { address: address.clone(), idle: Mutex::default(), permits: Semaphore::new(size) }
    }

    /// Waits for a free slot, then reuses or opens a connection.
    pub async fn acquire(&self) -> Result<PooledConnection<'_>, StoreError> {
        let permit = self.permits.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let connection = match self.take_idle().await {
            Some(connection) => connection,
            None => boxed(self.address.connect(Purpose::Serve)).await?,
        };
        Ok(PooledConnection { connection, pool: self, _permit: permit })
    }

    /// Runs `work` while holding one of the pool's slots. Returns `None` if none is free.
    pub fn try_with_permit<T>(&self, work: impl FnOnce() -> Option<T>) -> Option<T> {
        let _permit = self.permits.try_acquire().ok()?;
        work()
    }

    /// Closes the idle connections, and makes `acquire` fail from now on.
    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            // Whatever was committed is safe either way.
            let _ = connection.close().await;
        }
    }

    /// Returns an idle connection, if there is one that works.
    ///
    /// PostgreSQL is pinged first, because a write sent on a dead connection would be unconfirmed.
    async fn take_idle(&self) -> Option<AnyConnection> {
        let mut connection = self.idle.lock().pop()?;
        let is_local = matches!(self.address, Address::Sqlite(_));
        (is_local || connection.ping().await.is_ok()).then_some(connection)
    }
}

impl PooledConnection<'_> {
    /// Returns the connection to the pool, and passes `result` through.
    pub fn release<T>(self, result: T) -> T {
        self.pool.idle.lock().push(self.connection);
        result
    }
}
