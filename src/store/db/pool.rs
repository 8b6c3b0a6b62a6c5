//! A small connection pool that reuses a connection only if its last use succeeded.
//!
//! sqlx's own pool pings every connection that is returned. That doubles the round trips of a move,
//! and on a hung connection the ping never ends, so the pool would drain.

use std::pin::Pin;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::{Address, Purpose, StoreError, boxed};

/// How far past its deadline a request may wait behind others.
const MAX_QUEUE_WAIT: Duration = Duration::from_secs(30);

/// A connection that worked this recently is taken to work, and a queue that moved, to be moving.
pub(super) const RECENTLY: Duration = Duration::from_secs(1);

const RECHECK_AFTER: Duration = Duration::from_millis(250);

pub(super) struct Pool {
    address: Address,
    /// Each with the moment when it was last used.
    idle: Mutex<Vec<(AnyConnection, Instant)>>,
    permits: Semaphore,
    /// When a request that had to wait for a connection last succeeded.
    queue_moved_at: Mutex<Option<Instant>>,
}

/// A connection in use. Dropping it without calling `release` closes the connection.
pub(super) struct PooledConnection<'a> {
    pub connection: AnyConnection,
    pool: &'a Pool,
    has_waited: bool,
    _permit: SemaphorePermit<'a>,
}

/// Runs `work` until `deadline`, and after that for as long as it is only behind others.
pub async fn in_time<T>(
    deadline: Instant,
    is_only_queueing: impl Fn() -> bool,
    mut work: Pin<Box<impl Future<Output = T>>>,
) -> Result<T, StoreError> {
    loop {
        let now = Instant::now();
        if now >= deadline && (now >= deadline + MAX_QUEUE_WAIT || !is_only_queueing()) {
            return Err(StoreError::TimedOut);
        }
        let limit = if now < deadline { deadline } else { now + RECHECK_AFTER };
        if let Ok(done) = timeout_at(limit, &mut work).await {
            return Ok(done);
        }
    }
}

impl Pool {
    pub fn new(address: &Address, size: usize) -> Self {
        Self {
            address: address.clone(),
            idle: Mutex::default(),
            permits: Semaphore::new(size),
            queue_moved_at: Mutex::default(),
        }
    }

    /// Waits for a free slot, then reuses or opens a connection.
    pub async fn acquire(&self) -> Result<PooledConnection<'_>, StoreError> {
        self.acquire_checked(RECENTLY).await
    }

    /// Like [`Pool::acquire`], but pings any connection that has been idle for `ping_after`.
    pub async fn acquire_checked(
        &self,
        ping_after: Duration,
    ) -> Result<PooledConnection<'_>, StoreError> {
        let has_waited = self.permits.available_permits() == 0;
        let permit = self.permits.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let connection = match self.take_idle(ping_after).await {
            Some(connection) => connection,
            None => boxed(self.address.connect(Purpose::Serve)).await?,
        };
        Ok(PooledConnection { connection, pool: self, has_waited, _permit: permit })
    }

    /// Whether requests are waiting for connections, and being served.
    pub fn is_crowded(&self) -> bool {
        self.queue_moved_at.lock().is_some_and(|at| at.elapsed() < RECENTLY)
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
        for (connection, _) in idle {
            // Whatever was committed is safe either way.
            let _ = connection.close().await;
        }
    }

    /// Returns an idle connection, if there is one that works.
    async fn take_idle(&self, ping_after: Duration) -> Option<AnyConnection> {
        let (mut connection, used_at) = self.idle.lock().pop()?;
        let is_local = matches!(self.address, Address::Sqlite(_));
        (is_local || used_at.elapsed() < ping_after || connection.ping().await.is_ok())
            .then_some(connection)
    }
}

impl PooledConnection<'_> {
    /// Returns the connection to the pool, and passes `result` through.
    pub fn release<T>(self, result: T) -> T {
        self.pool.idle.lock().push((self.connection, Instant::now()));
        if self.has_waited {
            *self.pool.queue_moved_at.lock() = Some(Instant::now());
        }
        result
    }
}
