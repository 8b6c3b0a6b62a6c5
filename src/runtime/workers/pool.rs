//! A few threads, at which people take turns.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::engine::Cancel;
use crate::model::{Refusal, UserId};

/// How many pictures, or searches, one person may have waiting or under way.
pub const MAX_EACH: usize = 8;

/// How many people may have those at once.
pub const MAX_PEOPLE: usize = 128;

/// The most threads in one pool, however large the machine.
pub const MAX_THREADS: usize = 4;

/// A place in one person's queue for a pool. Since each person has one job running or next in line,
/// people take turns.
pub struct QueuePlace(Arc<Semaphore>);

/// A person's turn, and one of a pool's threads. Both are free again once this is dropped.
pub struct Turn {
    _own: OwnedSemaphorePermit,
    _thread: OwnedSemaphorePermit,
}

/// Some threads, first come first served, of which a person uses one at most.
pub struct Pool {
    threads: Arc<Semaphore>,
    person_locks: Mutex<HashMap<UserId, Weak<Semaphore>>>,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        let threads = Arc::new(Semaphore::new(threads.clamp(1, MAX_THREADS)));
        Self { threads, person_locks: Mutex::default() }
    }

    pub fn join(&self, person: UserId) -> Result<QueuePlace, Refusal> {
        let place = self.place(person);
        if Arc::strong_count(&place.0) > MAX_EACH {
            return Err(Refusal::TooManyWaiting);
        }
        if self.person_locks.lock().len() > MAX_PEOPLE {
            return Err(Refusal::Busy);
        }
        Ok(place)
    }

    /// Forgets the ids of people who have nothing under way.
    pub fn prune(&self) {
        self.person_locks.lock().retain(|_, lock| lock.strong_count() > 0);
    }

    /// Joins the queue, however long it is.
    pub fn place(&self, person: UserId) -> QueuePlace {
        self.prune();
        let mut locks = self.person_locks.lock();
        let known = locks.get(&person).and_then(Weak::upgrade);
        let lock = known.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        locks.insert(person, Arc::downgrade(&lock));
        QueuePlace(lock)
    }

    /// The pool is never closed, so there is always one in the end.
    pub async fn thread(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.threads).acquire_owned().await.ok()
    }

    pub async fn turn(&self, place: &QueuePlace) -> Option<Turn> {
        let own = Arc::clone(&place.0).acquire_owned().await.ok()?;
        Some(Turn { _own: own, _thread: self.thread().await? })
    }
}

/// Runs work on a thread, and then gives up `turn`. Returns `None` if it panics. Dropping the
/// future cancels it.
pub async fn run<T: Send + 'static>(
    turn: impl Send + 'static,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> Option<T> {
    let guard = CancelOnDrop(Cancel::default());
    let cancel = guard.0.clone();
    let task = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(&cancel)
    });
    task.await.ok()
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
