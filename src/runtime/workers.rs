//! The bounded pool on which searches and drawing run, away from the async threads.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::engine::{Cancel, Engine, Forecast, Level};
use crate::model::{Refusal, UserId};
use crate::rules::{Move, Position};

/// How many hints, analyses and reviews may wait or run at once.
const MAX_QUEUED: usize = 16;

/// How long one of them may take, its wait included.
const SEARCH_TIMEOUT: Duration = Duration::from_mins(1);

/// The most threads that one lane uses, however large the machine.
const MOST_THREADS: usize = 4;

/// The engine and the threads that run it. Each kind of work has a lane that no other can fill.
pub struct Workers {
    engine: Arc<Engine>,
    quick_moves: Lane,
    perfect_moves: Lane,
    hints: Lane,
    analyses: Lane,
    drawing: Lane,
    queue: Arc<Semaphore>,
}

/// Why a forecast is wanted. Someone waits on a hint to move, so it never queues behind analyses.
#[derive(Clone, Copy)]
pub enum SearchKind {
    Hint,
    Analysis,
}

/// A search that gives its result, or nothing once it is cancelled.
pub trait Job<T>: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static {}

impl<T, F: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static> Job<T> for F {}

/// A place in the queue for one hint, analysis or review.
pub struct QueueSlot {
    _turn: OwnedSemaphorePermit,
    _place: OwnedSemaphorePermit,
}

impl Workers {
    /// Gives a pool sized for this machine. It starts no thread until there is work.
    pub fn new(engine: Engine) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            engine: Arc::new(engine),
            quick_moves: Lane::new(cores),
            perfect_moves: Lane::new(cores),
            hints: Lane::new(cores / 2),
            analyses: Lane::new(cores / 2),
            drawing: Lane::new(cores / 2),
            queue: Arc::new(Semaphore::new(MAX_QUEUED)),
        }
    }

    /// Gives the computer's move against `person`. It waits its turn, and is never refused.
    pub async fn choose(
        &self,
        person: UserId,
        level: Level,
        position: Position,
        seed: u64,
    ) -> Option<Move> {
        let lane = match level {
            Level::Perfect => &self.perfect_moves,
            _ => &self.quick_moves,
        };
        let asked = position.clone();
        let choice = self.in_turn(lane, person, move |engine, cancel| {
            engine.choose(level, &asked, seed, cancel)
        });
        choice.await.or_else(|| {
            tracing::error!("a search failed, so the computer plays a simple move");
            self.engine.choose(Level::Easy, &position, seed, &Cancel::default())
        })
    }

    /// Gives the result of a search for a puzzle or a review's step. It waits its turn, and is never refused.
    pub async fn search_in_turn<T: Send + 'static>(
        &self,
        person: UserId,
        job: impl Job<T>,
    ) -> Option<T> {
        self.in_turn(&self.hints, person, job).await
    }

    /// Forgets the people who have no search under way.
    pub fn tidy(&self) {
        for lane in [&self.quick_moves, &self.perfect_moves, &self.hints, &self.analyses] {
            lane.person_locks.lock().retain(|_, gate| gate.strong_count() > 0);
        }
    }

    /// Gives the result of some work that is no search, such as drawing, unless it panics.
    pub async fn compute<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.drawing.run(|_| Some(job())).await
    }

    /// Gives `person` a place in the queue for analysis, or says at once why there is none.
    pub fn reserve(&self, person: UserId) -> Result<QueueSlot, Refusal> {
        let turn = self.analyses.person_lock(person).try_acquire_owned();
        let place = Arc::clone(&self.queue).try_acquire_owned();
        Ok(QueueSlot {
            _turn: turn.or(Err(Refusal::OneSearchEach))?,
            _place: place.or(Err(Refusal::Busy))?,
        })
    }

    /// Gives how each move turns out, unless that takes too long.
    pub async fn forecast(
        &self,
        slot: QueueSlot,
        question: SearchKind,
        position: Position,
    ) -> Result<Forecast, Refusal> {
        self.search(slot, question, move |engine, cancel| engine.forecast(&position, cancel)).await
    }

    /// Gives the result of a search that has been admitted, unless that takes too long.
    pub async fn search<T: Send + 'static>(
        &self,
        _slot: QueueSlot,
        question: SearchKind,
        job: impl Job<T>,
    ) -> Result<T, Refusal> {
        let engine = Arc::clone(&self.engine);
        let lane = match question {
            SearchKind::Hint => &self.hints,
            SearchKind::Analysis => &self.analyses,
        };
        let search = lane.run(move |cancel| job(&engine, cancel));
        let found = tokio::time::timeout(SEARCH_TIMEOUT, search).await;
        found.ok().flatten().ok_or(Refusal::SearchTooLong)
    }

    /// Gives the result of a search in a lane, after that person's earlier ones there.
    async fn in_turn<T: Send + 'static>(
        &self,
        lane: &Lane,
        person: UserId,
        job: impl Job<T>,
    ) -> Option<T> {
        let (_turn, engine) =
            (lane.person_lock(person).acquire_owned().await, Arc::clone(&self.engine));
        lane.run(move |cancel| job(&engine, cancel)).await
    }
}

/// Some threads, served first come first served, of which a person uses one at most.
struct Lane {
    threads: Arc<Semaphore>,
    person_locks: Mutex<HashMap<UserId, Weak<Semaphore>>>,
}

impl Lane {
    /// Gives a lane of about this many threads.
    fn new(threads: usize) -> Self {
        Self {
            threads: Arc::new(Semaphore::new(threads.clamp(1, MOST_THREADS))),
            person_locks: Mutex::default(),
        }
    }

    /// Gives the gate that lets one search of `person` through at a time.
    fn person_lock(&self, person: UserId) -> Arc<Semaphore> {
        let mut person_locks = self.person_locks.lock();
        person_locks.retain(|_, gate| gate.strong_count() > 0);
        let known = person_locks.get(&person).and_then(Weak::upgrade);
        let gate = known.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        person_locks.insert(person, Arc::downgrade(&gate));
        gate
    }

    /// Runs a search on a free thread and gives its result. Dropping the future cancels it.
    async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let thread = Arc::clone(&self.threads).acquire_owned().await.ok()?;
        let guard = CancelOnDrop(Cancel::default());
        let cancel = guard.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            search(&cancel)
        });
        task.await.ok()?
    }
}

/// Stops a search that nobody waits for any more.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    /// Raises the flag.
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_abandoned_search_is_cancelled_and_frees_its_thread() {
        let lane = Lane::new(1);
        let endless = lane.run(|cancel| {
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
            Some(())
        });
        assert!(tokio::time::timeout(Duration::from_millis(20), endless).await.is_err());
        assert_eq!(lane.run(|_| Some(7)).await, Some(7));
    }

    #[tokio::test]
    async fn a_search_that_panics_gives_nothing_and_frees_its_thread() {
        let lane = Lane::new(1);
        assert_eq!(lane.run(|_| -> Option<u8> { panic!("on purpose") }).await, None);
        assert_eq!(lane.run(|_| Some(7)).await, Some(7));
    }
}
