//! A small connection pool that reuses a connection only if its last use succeeded.
//!
//! sqlx's own pool pings every connection that is returned. That doubles the round trips of a move,
//! and on a hung connection the ping never ends, so the pool would drain.
//!
//! A request takes whichever comes first, a new connection or one that is put back. So a server that
//! refuses another, or a pooler that leaves it waiting, only makes the pool smaller.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::{Address, Connection, Purpose, StoreError};

/// How far past its deadline a request may wait behind others.
const MAX_QUEUE_WAIT: Duration = Duration::from_secs(30);

/// A connection that worked this recently is taken to work, and a queue that moved, to be moving.
pub(super) const RECENTLY: Duration = Duration::from_secs(1);

/// An unused connection is closed after this long, to leave room for an export or another process.
const MAX_IDLE: Duration = Duration::from_secs(10);

/// How long to wait for room on a server that is full. Another c4 makes some within [`MAX_IDLE`].
const WAIT_FOR_ROOM: Duration = Duration::from_secs(15);

/// How long the pool stays smaller, after a connection could not be added to those that it has.
const GROW_AGAIN_AFTER: Duration = Duration::from_secs(10);

const RETRY_AFTER: Duration = Duration::from_millis(250);

pub(super) struct Pool {
    pub address: Address,
    purpose: Purpose,
    /// Each with the moment when it was last used, oldest first.
    idle: Mutex<Vec<(Connection, Place, Instant)>>,
    /// A permit for each idle connection.
    available: Semaphore,
    /// A permit for each connection that may still be opened.
    room: Arc<Semaphore>,
    /// Each open connection holds a clone.
    counter: Arc<()>,
    /// When a request that had to wait for a connection last succeeded.
    queue_moved_at: Mutex<Option<Instant>>,
}

/// What an open connection holds: its place in the pool, and a clone of the counter.
type Place = (OwnedSemaphorePermit, Arc<()>);

/// A connection in use. Dropping it without calling `release` closes it.
pub(super) struct Pooled<'a> {
    pub connection: Connection,
    place: Place,
    pool: &'a Pool,
    has_waited: bool,
}

/// Opens a connection for a job that needs no other.
pub async fn connect_alone(address: &Address, purpose: Purpose) -> Result<Connection, StoreError> {
    Ok(Pool::new(address, purpose, 1).acquire(Duration::MAX).await?.connection)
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
        let limit = if now < deadline { deadline } else { now + RETRY_AFTER };
        if let Ok(done) = timeout_at(limit, &mut work).await {
            return Ok(done);
        }
    }
}

impl Pool {
    pub fn new(address: &Address, purpose: Purpose, size: usize) -> Arc<Self> {
        Arc::new(Self {
            address: address.clone(),
            purpose,
            idle: Mutex::default(),
            available: Semaphore::new(0),
            room: Arc::new(Semaphore::new(size)),
            counter: Arc::default(),
            queue_moved_at: Mutex::default(),
        })
    }

    /// Waits for a connection. One that has been idle for `ping_after` is pinged first.
    pub async fn acquire(self: &Arc<Self>, ping_after: Duration) -> Result<Pooled<'_>, StoreError> {
        let has_waited = self.available.available_permits() == 0;
        loop {
            self.wait_for_idle().await?.forget();
            let Some((mut connection, place, used_at)) = self.idle.lock().pop() else { continue };
            if used_at.elapsed() < ping_after || connection.is_alive().await {
                return Ok(Pooled { connection, place, pool: self, has_waited });
            }
        }
    }

    /// Whether requests are waiting for connections, and being served.
    pub fn is_crowded(&self) -> bool {
        self.queue_moved_at.lock().is_some_and(|at| at.elapsed() < RECENTLY)
    }

    /// Closes the connections that have long been unused, but for one.
    pub fn close_unused(&self) {
        let mut idle = self.idle.lock();
        while idle.len() > 1
            && idle[0].2.elapsed() > MAX_IDLE
            && self.available.forget_permits(1) == 1
        {
            let (connection, place, _) = idle.remove(0);
            tokio::spawn(async { (timeout(MAX_IDLE, connection.close()).await, place) });
        }
    }

    /// Closes the idle connections, and makes `acquire` fail from now on.
    pub async fn close(&self) {
        self.available.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for (connection, ..) in idle {
            connection.close().await;
        }
    }

    async fn wait_for_idle(self: &Arc<Self>) -> Result<SemaphorePermit<'_>, StoreError> {
        if let Ok(permit) = self.available.try_acquire() {
            return Ok(permit);
        }
        tokio::select! {
            biased;
            permit = self.available.acquire() => permit.or(Err(StoreError::Closed)),
            error = self.keep_opening() => Err(error),
        }
    }

    /// Returns only if a connection cannot be opened, and there is no other to wait for.
    async fn keep_opening(self: &Arc<Self>) -> StoreError {
        let give_up_at = Instant::now() + WAIT_FOR_ROOM;
        while let Ok(room) = self.room.clone().acquire_owned().await {
            // In a task of its own, since the pool should grow even if this request is served first.
            let Ok(Err(error)) = tokio::spawn(self.clone().open(room)).await else { continue };
            if !self.has_any() && (!error.is_server_full() || Instant::now() > give_up_at) {
                return error;
            }
        }
        StoreError::Closed
    }

    /// After a failure it keeps `room` for a while, which spaces out the attempts.
    async fn open(self: Arc<Self>, room: OwnedSemaphorePermit) -> Result<(), StoreError> {
        match Connection::open(&self.address, self.purpose).await {
            Ok(connection) => self.put(connection, (room, self.counter.clone())),
            Err(error) => {
                let pause = sleep(if self.has_any() { GROW_AGAIN_AFTER } else { RETRY_AFTER });
                tokio::spawn(async { (pause.await, room) });
                return Err(error);
            }
        }
        Ok(())
    }

    fn put(&self, connection: Connection, place: Place) {
        self.idle.lock().push((connection, place, Instant::now()));
        self.available.add_permits(1);
    }

    fn has_any(&self) -> bool {
        Arc::strong_count(&self.counter) > 1
    }
}

impl Pooled<'_> {
    /// Returns the connection to the pool.
    pub fn release(self) {
        self.pool.put(self.connection, self.place);
        if self.has_waited {
            *self.pool.queue_moved_at.lock() = Some(Instant::now());
        }
    }
}
