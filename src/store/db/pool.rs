//! A few connections, each used again only if its last use ended well.
//!
//! sqlx's own pool pings every connection that comes back. That doubles the round trips of a
//! move, and on a connection that hangs it never ends, so the pool would drain.

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{Address, Purpose, StoreError};

/// Connections to one database, opened as they are needed.
pub(super) struct Pool {
    address: Address,
    idle: Mutex<Vec<AnyConnection>>,
    places: Semaphore,
}

/// A connection in use. Dropping it closes the connection.
pub(super) struct Lease<'a> {
    pub connection: AnyConnection,
    pool: &'a Pool,
    _place: SemaphorePermit<'a>,
}

impl Pool {
    /// Gives a pool of at most `size` connections.
    pub fn new(address: &Address, size: usize) -> Self {
        Self { address: address.clone(), idle: Mutex::default(), places: Semaphore::new(size) }
    }

    /// Waits its turn, and gives a connection that works.
    pub async fn lease(&self) -> Result<Lease<'_>, StoreError> {
        let place = self.places.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let connection = match self.reuse().await {
            Some(connection) => connection,
            None => Box::pin(self.address.connect(Purpose::Serve)).await?,
        };
        Ok(Lease { connection, pool: self, _place: place })
    }

    /// Gives what `work` gives, in the place of a connection, unless it would have to wait for one.
    pub fn if_idle<T>(&self, work: impl FnOnce() -> Option<T>) -> Option<T> {
        let _place = self.places.try_acquire().ok()?;
        work()
    }

    /// Closes the idle connections, and lends no more.
    pub async fn close(&self) {
        self.places.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            // Whatever was committed is safe either way.
            let _ = connection.close().await;
        }
    }

    /// Gives an idle connection, if there is one that works.
    ///
    /// A write sent to a server that has gone would have an unknown fate, so that is asked first.
    async fn reuse(&self) -> Option<AnyConnection> {
        let mut connection = self.idle.lock().pop()?;
        let is_local = matches!(self.address, Address::Sqlite(_));
        (is_local || connection.ping().await.is_ok()).then_some(connection)
    }
}

impl Lease<'_> {
    /// Gives the connection back, and passes on what was got with it.
    pub fn finish<T>(self, result: T) -> T {
        self.pool.idle.lock().push(self.connection);
        result
    }
}
