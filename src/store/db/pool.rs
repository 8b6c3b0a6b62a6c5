//! A few connections, each used again only if its last use ended well.
//!
//! sqlx's own pool pings every connection that comes back. That doubles the round trips of a
//! move, and on a connection that hangs it never ends, so the pool would drain.

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Address, Purpose, StoreError, boxed};

/// Connections to one database, opened as they are needed.
pub(super) struct Pool {
    address: Address,
    idle: Mutex<Vec<AnyConnection>>,
    permits: Semaphore,
}

/// A connection in use. Dropping it closes the connection.
pub(super) struct PooledConnection<'a> {
    pub connection: AnyConnection,
    pool: &'a Pool,
    _permit: SemaphorePermit<'a>,
}

impl Pool {
    /// Gives a pool of at most `size` connections.
    pub fn new(address: &Address, size: usize) -> Self {
        Self { address: address.clone(), idle: Mutex::default(), permits: Semaphore::new(size) }
    }

    /// Waits its turn, and gives a connection that works.
    pub async fn acquire(&self) -> Result<PooledConnection<'_>, StoreError> {
        let permit = self.permits.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let connection = match self.take_idle().await {
            Some(connection) => connection,
            None => boxed(self.address.connect(Purpose::Serve)).await?,
        };
        Ok(PooledConnection { connection, pool: self, _permit: permit })
    }

    /// Gives what `work` gives, in the place of a connection, unless it would have to wait for one.
    pub fn try_with_permit<T>(&self, work: impl FnOnce() -> Option<T>) -> Option<T> {
        let _permit = self.permits.try_acquire().ok()?;
        work()
    }

    /// Closes the idle connections, and lends no more.
    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            // Whatever was committed is safe either way.
            let _ = connection.close().await;
        }
    }

    /// Gives an idle connection, if there is one that works.
    ///
    /// A write sent to a server that has gone would have an unknown fate, so that is asked first.
    async fn take_idle(&self) -> Option<AnyConnection> {
        let mut connection = self.idle.lock().pop()?;
        let is_local = matches!(self.address, Address::Sqlite(_));
        (is_local || connection.ping().await.is_ok()).then_some(connection)
    }
}

impl PooledConnection<'_> {
    /// Gives the connection back, and passes on what was got with it.
    pub fn release<T>(self, result: T) -> T {
        self.pool.idle.lock().push(self.connection);
        result
    }
}
