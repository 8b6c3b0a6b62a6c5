//! The bounded pools on which searches and drawing run, away from the async threads.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::request::RequestError;
use crate::engine::{Cancel, Engine, Level};
use crate::model::{Refusal, UserId};
use crate::rules::{Move, Position};

/// How many hints, analyses and reviews may wait or run at once.
const MAX_QUEUED: usize = 16;

/// How long one of them may take, its wait included.
const SEARCH_TIMEOUT: Duration = Duration::from_mins(1);

/// How many pictures, or short searches, one person may have waiting or under way.
const MAX_EACH: usize = 8;

/// How many people may have those at once.
const MAX_PEOPLE: usize = 128;

/// The most threads in one pool, however large the machine.
const MAX_THREADS: usize = 4;

/// The engine and its threads. Each kind of work has a pool that no other kind can fill.
pub struct Workers {
    engine: Arc<Engine>,
    quick_moves: Pool,
    perfect_moves: Pool,
    /// For moves that may each take a second, in trying to solve a large board.
    timed_moves: Pool,
    hints: Pool,
    analyses: Pool,
    drawing: Pool,
    pairing: Pool,
    queue: Arc<Semaphore>,
}

/// Someone waits on a hint to move, so it never queues behind analyses.
#[derive(Clone, Copy)]
pub enum SearchKind {
    Hint,
    Analysis,
}

/// A use of the engine. It returns `None` if it was cancelled, or there is nothing to find.
pub trait Search<T>: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static {}

impl<T, F: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static> Search<T> for F {}

/// A place in the queue for one hint, analysis or review.
pub struct QueueSlot {
    _turn: OwnedSemaphorePermit,
    _place: OwnedSemaphorePermit,
}

/// A place in one person's queue for a pool. Since each person has one job running or next in line,
/// people take turns.
pub struct QueuePlace(Arc<Semaphore>);

impl Workers {
    /// No thread starts until there is work.
    pub(super) fn new(engine: Engine) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            engine: Arc::new(engine),
            quick_moves: Pool::new(cores),
            perfect_moves: Pool::new(cores),
            timed_moves: Pool::new(cores),
            hints: Pool::new(cores / 2),
            analyses: Pool::new(cores / 2),
            drawing: Pool::new(cores / 2),
            pairing: Pool::new(1),
            queue: Arc::new(Semaphore::new(MAX_QUEUED)),
        }
    }

    /// The computer's move against `person`, unless the game is over. It is never refused.
    pub async fn choose_move(
        &self,
        person: UserId,
        level: Level,
        position: Position,
        seed: u64,
    ) -> Option<Move> {
        let pool = match level {
            _ if level.is_strong() && !position.variant().is_solved() => &self.timed_moves,
            Level::Perfect => &self.perfect_moves,
            _ => &self.quick_moves,
        };
        let copy = position.clone();
        let place = QueuePlace(pool.person_lock(person));
        let choice = self
            .in_turn(pool, place, move |engine, cancel| engine.choose(level, &copy, seed, cancel));
        choice.await.ok().flatten().or_else(|| {
            tracing::error!("a search failed, so the computer plays a simple move");
            self.engine.choose(Level::Medium, &position, seed, &Cancel::default())
        })
    }

    /// Runs a short search, for a puzzle or a step of a review.
    pub async fn search_in_turn<T: Send + 'static>(
        &self,
        person: UserId,
        search: impl Search<T>,
    ) -> Result<Option<T>, RequestError> {
        self.in_turn(&self.hints, self.hints.join(person)?, search).await
    }

    /// Takes a place in the queue for [`Workers::search`], or says at once why there is none.
    pub fn reserve(&self, person: UserId) -> Result<QueueSlot, Refusal> {
        let turn = self.analyses.person_lock(person).try_acquire_owned();
        let place = Arc::clone(&self.queue).try_acquire_owned();
        Ok(QueueSlot {
            _turn: turn.or(Err(Refusal::OneSearchEach))?,
            _place: place.or(Err(Refusal::Busy))?,
        })
    }

    /// Runs a search that may be long, and refuses it if it takes too long.
    pub async fn search<T: Send + 'static>(
        &self,
        _slot: QueueSlot,
        kind: SearchKind,
        search: impl Search<T>,
    ) -> Result<T, RequestError> {
        let engine = Arc::clone(&self.engine);
        let pool = match kind {
            SearchKind::Hint => &self.hints,
            SearchKind::Analysis => &self.analyses,
        };
        let search = pool.run(move |cancel| search(&engine, cancel));
        let found = tokio::time::timeout(SEARCH_TIMEOUT, search).await;
        found.or(Err(Refusal::SearchTooLong))?.flatten().ok_or(RequestError::EngineFailed)
    }

    /// Takes a place in the queue for [`Workers::make_file`], or says at once why there is none.
    pub fn reserve_file(&self, person: UserId) -> Result<QueuePlace, Refusal> {
        self.drawing.join(person)
    }

    /// Draws a picture, or makes another file. Returns `None` if that panics.
    pub async fn make_file<T: Send + 'static>(
        &self,
        place: QueuePlace,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = place.0.acquire_owned().await;
        self.draw(work).await
    }

    /// Draws a picture that nobody has asked for. Returns `None` if that panics.
    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.drawing.run(|_| work()).await
    }

    /// Pairs a tournament's round. Returns `None` if that panics.
    pub async fn pair<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.pairing.run(|_| work()).await
    }

    /// Forgets the ids of people who have no search under way.
    pub fn prune(&self) {
        let moves = [&self.quick_moves, &self.perfect_moves, &self.timed_moves];
        for pool in moves.into_iter().chain([&self.hints, &self.analyses, &self.drawing]) {
            pool.person_locks.lock().retain(|_, lock| lock.strong_count() > 0);
        }
    }

    /// Runs a search once that person's earlier ones in the same pool are done.
    async fn in_turn<T: Send + 'static>(
        &self,
        pool: &Pool,
        place: QueuePlace,
        search: impl Search<T>,
    ) -> Result<Option<T>, RequestError> {
        let _turn = place.0.acquire_owned().await;
        let engine = Arc::clone(&self.engine);
        pool.run(move |cancel| search(&engine, cancel)).await.ok_or(RequestError::EngineFailed)
    }
}

/// Some threads, first come first served, of which a person uses one at most.
struct Pool {
    threads: Arc<Semaphore>,
    person_locks: Mutex<HashMap<UserId, Weak<Semaphore>>>,
}

impl Pool {
    fn new(threads: usize) -> Self {
        let threads = Arc::new(Semaphore::new(threads.clamp(1, MAX_THREADS)));
        Self { threads, person_locks: Mutex::default() }
    }

    fn join(&self, person: UserId) -> Result<QueuePlace, Refusal> {
        let lock = self.person_lock(person);
        if Arc::strong_count(&lock) > MAX_EACH {
            return Err(Refusal::TooManyWaiting);
        }
        if self.person_locks.lock().len() > MAX_PEOPLE {
            return Err(Refusal::Busy);
        }
        Ok(QueuePlace(lock))
    }

    fn person_lock(&self, person: UserId) -> Arc<Semaphore> {
        let mut locks = self.person_locks.lock();
        locks.retain(|_, lock| lock.strong_count() > 0);
        let known = locks.get(&person).and_then(Weak::upgrade);
        let lock = known.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        locks.insert(person, Arc::downgrade(&lock));
        lock
    }

    /// Runs work on a free thread. Returns `None` if it panics. Dropping the future cancels it.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Option<T> {
        let thread = Arc::clone(&self.threads).acquire_owned().await.ok()?;
        let guard = CancelOnDrop(Cancel::default());
        let cancel = guard.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            work(&cancel)
        });
        task.await.ok()
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_abandoned_search_is_cancelled_and_frees_its_thread() {
        let pool = Pool::new(1);
        let endless = pool.run(|cancel| {
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
        });
        assert!(tokio::time::timeout(Duration::from_millis(20), endless).await.is_err());
        assert_eq!(pool.run(|_| 7).await, Some(7));
    }

    #[tokio::test]
    async fn a_persons_picture_waits_for_one_of_anothers_and_not_for_all() {
        let workers = Workers { drawing: Pool::new(1), ..Workers::new(Engine::new(1).unwrap()) };
        let order = Arc::new(Mutex::new(String::new()));
        let jobs = "1111112".chars().map(|person| {
            let place = workers.reserve_file(UserId(person.to_string().parse().unwrap())).unwrap();
            let order = order.clone();
            workers.make_file(place, move || {
                std::thread::sleep(Duration::from_millis(5));
                order.lock().push(person);
            })
        });
        futures_util::future::join_all(jobs).await;
        assert!(order.lock()[..3].contains('2'), "{}", order.lock());
    }

    #[test]
    fn a_queue_is_bounded_for_each_person_and_for_all() {
        let pool = Pool::new(1);
        let join = |person: usize| pool.join(person.to_string().parse().map(UserId).unwrap());
        let mut places: Vec<_> = (0..MAX_EACH).map(|_| join(1).unwrap()).collect();
        assert_eq!(join(1).err(), Some(Refusal::TooManyWaiting));
        places.extend((2..=MAX_PEOPLE).map(|person| join(person).unwrap()));
        assert_eq!(join(MAX_PEOPLE + 1).err(), Some(Refusal::Busy));
        places.clear();
        assert!(join(1).is_ok());
    }

    #[tokio::test]
    async fn a_search_that_panics_gives_nothing_and_frees_its_thread() {
        let pool = Pool::new(1);
        assert_eq!(pool.run(|_| -> u8 { panic!("on purpose") }).await, None);
        assert_eq!(pool.run(|_| 7).await, Some(7));
    }
}
