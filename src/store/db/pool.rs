//! A small connection pool that reuses a connection only if its last use succeeded.
//!
//! sqlx's own pool pings every connection that is returned. That doubles the round trips of a move,
//! and on a hung connection the ping never ends, so the pool would drain.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::connections::{Connections, OpenConnection};
use super::{Address, Connection, Purpose, StoreError};

/// How far past its deadline a request may wait behind others.
const MAX_QUEUE_WAIT: Duration = Duration::from_secs(30);

/// A connection that worked this recently is taken to work, and a queue that moved, to be moving.
pub(super) const RECENTLY: Duration = Duration::from_secs(1);

const RECHECK_AFTER: Duration = Duration::from_millis(250);

pub(super) struct Pool {
    connections: Arc<Connections>,
    permits: Semaphore,
    /// When a request that had to wait for a connection last succeeded.
    queue_moved_at: Mutex<Option<Instant>>,
}

/// A connection in use. Dropping it without calling `release` closes the connection.
pub(super) struct PooledConnection<'a> {
    open: OpenConnection,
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
    pub fn new(address: &Address, purpose: Purpose, size: usize) -> Self {
        Self {
            connections: Connections::new(address, purpose, size),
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
        let has_waited = self.permits.available_permits() == 0 || !self.connections.has_idle();
        let permit = self.permits.acquire().await.or(Err(sqlx::Error::PoolClosed))?;
        let open = self.connections.take(ping_after).await?;
        Ok(PooledConnection { open, pool: self, has_waited, _permit: permit })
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

    pub fn close_unused(&self) {
        self.connections.close_unused();
    }

    /// Closes the idle connections, and makes `acquire` fail from now on.
    pub async fn close(&self) {
        self.permits.close();
        self.connections.close().await;
    }
}

impl PooledConnection<'_> {
    pub fn connection(&mut self) -> &mut Connection {
        &mut self.open.connection
    }

    /// Returns the connection to the pool, and passes `result` through.
    pub fn release<T>(self, result: T) -> T {
        self.pool.connections.put(self.open);
        if self.has_waited {
            *self.pool.queue_moved_at.lock() = Some(Instant::now());
        }
        result
    }
}
