//! The bounded pools on which searches and drawing run, away from the async threads.

mod pool;
#[cfg(test)]
mod tests;

pub use pool::QueuePlace;

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::request::RequestError;
use crate::engine::{Cancel, Engine, Level, Task};
use crate::model::{Refusal, UserId};
use crate::rules::{Move, Position};
use pool::{MAX_THREADS, Pool, Turn, run};

/// How long a search of a wide board runs before the next has its turn.
const SLICE: Duration = Duration::from_millis(50);

/// Its first turn is shorter, since other boards wait behind that one.
const FIRST_SLICE: Duration = Duration::from_millis(10);

/// The engine and its threads. Each kind of work has a pool that no other kind can fill.
pub struct Workers {
    engine: Arc<Engine>,
    quick_moves: Pool,
    perfect_moves: Pool,
    /// For moves that may each take a second, in trying to solve a large board.
    timed_moves: Pool,
    /// For searches that take a moment.
    searches: Pool,
    /// For those that could take for ever.
    slices: Pool,
    /// For reading all of a person's data.
    copies: Pool,
    drawing: Pool,
    pairing: Pool,
}

/// A use of the engine. It returns `None` if it was cancelled, or there is nothing to find.
pub trait Search<T>: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static {}

impl<T, F: FnOnce(&Engine, &Cancel) -> Option<T> + Send + 'static> Search<T> for F {}

impl Workers {
    /// No thread starts until there is work.
    pub(super) fn new(engine: Engine) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            engine: Arc::new(engine),
            quick_moves: Pool::new(cores),
            perfect_moves: Pool::new(cores),
            timed_moves: Pool::new(cores),
            searches: Pool::new(cores / 2),
            slices: Pool::new(cores / 2),
            copies: Pool::new(MAX_THREADS),
            drawing: Pool::new(cores / 2),
            pairing: Pool::new(1),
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
        let place = pool.place(person);
        let choice = self
            .in_turn(pool, place, move |engine, cancel| engine.choose(level, &copy, seed, cancel));
        choice.await.ok().flatten().or_else(|| {
            tracing::error!("a search failed, so the computer plays a simple move");
            self.engine.choose(Level::Medium, &position, seed, &Cancel::default())
        })
    }

    /// Runs a search that takes a moment.
    pub async fn search<T: Send + 'static>(
        &self,
        person: UserId,
        search: impl Search<T>,
    ) -> Result<Option<T>, RequestError> {
        self.in_turn(&self.searches, self.searches.join(person)?, search).await
    }

    /// Finishes a task on a board that is solved. On another, it takes turns with the others of
    /// its kind for up to `time`, and gives what it has by then.
    pub async fn solve<T: Task>(
        &self,
        person: UserId,
        task: T,
        time: Duration,
    ) -> Result<T, RequestError> {
        let until = Instant::now() + time;
        let limit = (!task.variant().is_solved()).then_some(FIRST_SLICE);
        let turn = self.searches.turn(&self.searches.join(person)?).await;
        let mut task = self.advance(turn, task, limit).await?;
        let Ok(place) = self.slices.join(person) else { return Ok(task) };
        while !task.is_done() && Instant::now() < until {
            let Ok(turn) = timeout_at(until, self.slices.turn(&place)).await else { break };
            task = self.advance(turn, task, Some(SLICE)).await?;
        }
        Ok(task)
    }

    /// Waits for a turn to read all of a person's data.
    pub async fn turn_to_copy(&self, person: UserId) -> Result<Option<Turn>, Refusal> {
        Ok(self.copies.turn(&self.copies.join(person)?).await)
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
        run(self.drawing.turn(&place).await, |_| work()).await
    }

    /// Draws a picture that nobody has asked for. Returns `None` if that panics.
    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        run(self.drawing.thread().await, |_| work()).await
    }

    /// Pairs a tournament's round. Returns `None` if that panics.
    pub async fn pair<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        run(self.pairing.thread().await, |_| work()).await
    }

    /// Forgets the ids of people who have no search under way.
    pub fn prune(&self) {
        let moves = [&self.quick_moves, &self.perfect_moves, &self.timed_moves];
        let others = [&self.searches, &self.slices, &self.copies, &self.drawing];
        moves.into_iter().chain(others).for_each(Pool::prune);
    }

    /// Runs a search once that person's earlier ones in the same pool are done.
    async fn in_turn<T: Send + 'static>(
        &self,
        pool: &Pool,
        place: QueuePlace,
        search: impl Search<T>,
    ) -> Result<Option<T>, RequestError> {
        let engine = Arc::clone(&self.engine);
        let found = run(pool.turn(&place).await, move |cancel| search(&engine, cancel));
        found.await.ok_or(RequestError::EngineFailed)
    }

    async fn advance<T: Task>(
        &self,
        turn: Option<Turn>,
        mut task: T,
        limit: Option<Duration>,
    ) -> Result<T, RequestError> {
        let engine = Arc::clone(&self.engine);
        let work = move |cancel: &Cancel| {
            task.advance(engine.solver(), &limit.map_or(cancel.clone(), |it| cancel.or_after(it)));
            task
        };
        run(turn, work).await.ok_or(RequestError::EngineFailed)
    }
}
