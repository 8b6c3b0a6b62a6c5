//! A pool's connections: opened when none is idle, and no more of them than the server allows.
//!
//! A request takes whichever comes first, a new connection or one that is put back. So a server that
//! refuses another, or a pooler that leaves it waiting, only makes the pool smaller.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout};

use super::connect::{Purpose, connect};
use super::connection::Connection;
use super::{Address, StoreError, boxed};

/// An unused connection is closed after this long, to leave room for an export or another process.
const MAX_IDLE: Duration = Duration::from_secs(10);

/// How long to wait for room on a server that is full. Another c4 makes some within [`MAX_IDLE`].
const WAIT_FOR_ROOM: Duration = Duration::from_secs(15);

/// How long the pool stays smaller, after a connection could not be added to those that it has.
const GROW_AGAIN_AFTER: Duration = Duration::from_secs(10);

const RETRY_AFTER: Duration = Duration::from_millis(250);

pub(super) struct Connections {
    address: Address,
    purpose: Purpose,
    /// Each with the moment when it was last used, oldest first.
    idle: Mutex<Vec<(OpenConnection, Instant)>>,
    /// A permit for each idle connection.
    available: Semaphore,
    /// A permit for each connection that may still be opened.
    room: Arc<Semaphore>,
    /// Each open connection holds a clone.
    counter: Arc<()>,
}

pub(super) struct OpenConnection {
    pub connection: Connection,
    _room: OwnedSemaphorePermit,
    _counted: Arc<()>,
}

/// Opens a connection for a job that needs no other.
pub async fn connect_alone(address: &Address, purpose: Purpose) -> Result<Connection, StoreError> {
    Ok(Connections::new(address, purpose, 1).take(Duration::MAX).await?.connection)
}

impl Connections {
    pub fn new(address: &Address, purpose: Purpose, most: usize) -> Arc<Self> {
        Arc::new(Self {
            address: address.clone(),
            purpose,
            idle: Mutex::default(),
            available: Semaphore::new(0),
            room: Arc::new(Semaphore::new(most)),
            counter: Arc::default(),
        })
    }

    pub fn has_idle(&self) -> bool {
        self.available.available_permits() > 0
    }

    /// Waits for a connection. One that has been idle for `ping_after` is pinged first.
    pub async fn take(
        self: &Arc<Self>,
        ping_after: Duration,
    ) -> Result<OpenConnection, StoreError> {
        let is_local = matches!(self.address, Address::Sqlite(_));
        loop {
            match self.available.try_acquire() {
                Ok(permit) => permit.forget(),
                Err(_) => boxed(self.wait_for_idle()).await?.forget(),
            }
            let Some((mut open, used_at)) = self.idle.lock().pop() else { continue };
            if is_local || used_at.elapsed() < ping_after || open.connection.is_alive().await {
                return Ok(open);
            }
        }
    }

    pub fn put(&self, open: OpenConnection) {
        self.idle.lock().push((open, Instant::now()));
        self.available.add_permits(1);
    }

    /// Closes the connections that have long been unused, but for one.
    pub fn close_unused(&self) {
        let mut idle = self.idle.lock();
        while idle.len() > 1
            && idle[0].1.elapsed() > MAX_IDLE
            && self.available.forget_permits(1) == 1
        {
            let (open, _) = idle.remove(0);
            tokio::spawn(timeout(MAX_IDLE, open.close()));
        }
    }

    /// Closes the idle connections, and makes [`Connections::take`] fail from now on.
    pub async fn close(&self) {
        self.available.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for (open, _) in idle {
            open.close().await;
        }
    }

    async fn wait_for_idle(self: &Arc<Self>) -> Result<SemaphorePermit<'_>, StoreError> {
        tokio::select! {
            biased;
            permit = self.available.acquire() => Ok(permit.or(Err(sqlx::Error::PoolClosed))?),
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
            sleep(RETRY_AFTER).await;
        }
        sqlx::Error::PoolClosed.into()
    }

    async fn open(self: Arc<Self>, room: OwnedSemaphorePermit) -> Result<(), StoreError> {
        let opened = connect(&self.address, self.purpose).await;
        if opened.is_err() && self.has_any() {
            tokio::spawn(async move {
                sleep(GROW_AGAIN_AFTER).await;
                drop(room);
            });
            return opened.map(drop);
        }
        self.put(OpenConnection {
            connection: opened?,
            _room: room,
            _counted: self.counter.clone(),
        });
        Ok(())
    }

    fn has_any(&self) -> bool {
        Arc::strong_count(&self.counter) > 1
    }
}

impl OpenConnection {
    async fn close(self) {
        // Whatever was committed is safe either way.
        let _ = self.connection.close().await;
    }
}
