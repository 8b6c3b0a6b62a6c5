//! The exact solver for every board of Connect Four.

#![expect(
    clippy::inline_always,
    reason = "only inlined code is compiled for the CPU's own instructions"
)]

pub(crate) mod bitboard;
pub(crate) mod bits;
pub(crate) mod book;
mod bounds;
mod cancel;
mod children;
mod choice;
mod follow;
mod machine;
mod order;
mod score;
mod search;
mod table;
mod team;
#[cfg(test)]
pub(crate) mod tests;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fmt, io};

use crate::rules::{Move, Position, Variant};
use bitboard::Bitboard;
pub(crate) use bits::shape::with_shape;
use bits::{Bits, Shape};
pub use cancel::Cancel;
use children::Node;
use machine::TableMemory;
pub(crate) use order::tune;
pub use score::{Score, Verdict};
use search::Search;
use table::Table;
use team::Team;

/// How many nodes are searched on one thread before more threads are started.
const SINGLE_THREAD_NODES: u64 = 10_000;

/// How a [`Solver`] is set up. Start from the default: 64 MiB, one thread and the book.
///
/// ```
/// let mut options = c4::engine::solver::SolverOptions::default();
/// options.memory_mib = 256;
/// options.book = false;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The size of the table in MiB, at least 1. It takes up no memory until the first search.
    pub memory_mib: usize,
    /// How many threads work on each position.
    pub threads: NonZeroUsize,
    /// Whether to use the opening book.
    pub book: bool,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self { memory_mib: 64, threads: NonZeroUsize::MIN, book: true }
    }
}

/// The table's memory could not be reserved.
#[derive(Debug, thiserror::Error)]
#[error("cannot reserve {mib} MiB for the solver: {reason}")]
pub struct MemoryError {
    mib: usize,
    reason: io::Error,
}

/// Why a position has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The position is one of tic-tac-toe, or is too wide for [`Solver::columns`].
    #[error("this does not work for tic-tac-toe, or for a board of this size")]
    NotClassic,
    /// The game has been won or drawn.
    #[error("the game is already over")]
    Finished,
    /// The search's [`Cancel`] flag was set.
    #[error("the search was cancelled")]
    Cancelled,
}

/// Finds exact scores. Any number of threads may call one solver, and they share what it learns.
///
/// ```
/// use c4::engine::solver::{Cancel, Solver, SolverOptions, Verdict};
/// use c4::rules::{Position, Variant};
///
/// let solver = Solver::new(SolverOptions::default())?;
/// let position = Position::from_moves(Variant::Classic, "4455")?;
/// assert_eq!(solver.score(&position, &Cancel::new())?.verdict(), Verdict::Win(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    memory: TableMemory,
    threads: usize,
    book: bool,
    nodes: AtomicU64,
}

impl Solver {
    /// Returns a solver with an empty table.
    ///
    /// # Errors
    /// If the table's size is 0, or more than the system allows.
    pub fn new(options: SolverOptions) -> Result<Self, MemoryError> {
        let mib = options.memory_mib;
        let bytes = mib.checked_mul(1 << 20).filter(|&bytes| bytes > 0);
        let memory = bytes
            .ok_or_else(|| io::Error::other("the size is out of range"))
            .and_then(TableMemory::reserve);
        Ok(Self {
            memory: memory.map_err(|reason| MemoryError { mib, reason })?,
            threads: options.threads.get(),
            book: options.book,
            nodes: AtomicU64::new(0),
        })
    }

    /// Returns the exact score of a position.
    ///
    /// # Errors
    /// If the position is finished or one of tic-tac-toe, or `cancel` is set during a search.
    pub fn score(&self, position: &Position, cancel: &Cancel) -> Result<Score, SolveError> {
        with_shape!(position.variant(), S => {
            let bitboard = Bitboard::<S>::of(position)?;
            Ok(bitboard.score(self.value(bitboard, cancel)?))
        })
    }

    /// Returns the exact score of playing in each column, or `None` where it is full or missing.
    ///
    /// # Errors
    /// As for [`Solver::score`], or if the board has over seven columns: see [`Solver::move_score`].
    pub fn columns(
        &self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<[Option<Score>; 7], SolveError> {
        let mut scores = [None; 7];
        let places = scores.get_mut(..position.variant().width().into());
        for (score, choice) in
            places.ok_or(SolveError::NotClassic)?.iter_mut().zip(position.variant().moves())
        {
            *score = self.move_score(position, choice, cancel)?;
        }
        Ok(scores)
    }

    /// Returns the exact score of a move for its player, or `None` if it cannot be played.
    ///
    /// # Errors
    /// As for [`Solver::score`].
    pub fn move_score(
        &self,
        position: &Position,
        choice: Move,
        cancel: &Cancel,
    ) -> Result<Option<Score>, SolveError> {
        with_shape!(position.variant(), S => {
            let bitboard = Bitboard::<S>::of(position)?;
            let cell = bitboard.landing(choice.index().into());
            let score = || Ok(bitboard.score(self.move_value(bitboard, cell, cancel)?));
            cell.any().then(score).transpose()
        })
    }

    /// Returns a move with the best score: the shortest win, else a draw, else the longest loss.
    ///
    /// `seed` picks among equally good moves, where they are cheap to find.
    ///
    /// # Errors
    /// As for [`Solver::score`].
    pub fn best_move(
        &self,
        position: &Position,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Move, SolveError> {
        let column = with_shape!(position.variant(), S => {
            self.best_column(Bitboard::<S>::of(position)?, seed, cancel)
        })?;
        let mut moves = position.legal_moves();
        moves.find(|choice| usize::from(choice.index()) == column).ok_or(SolveError::Finished)
    }

    /// For the benchmark only: clears the table, which also pages all of it in.
    #[doc(hidden)]
    pub fn clear(&self) {
        Table(self.memory.pairs()).clear();
    }

    /// For the benchmark only: the number of positions visited so far.
    #[doc(hidden)]
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Returns the exact score of a board that nobody has won.
    pub(crate) fn value<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        self.value_from(bitboard, i32::MIN, cancel)
    }

    /// Returns a board's value if that needs no search, and otherwise the node to search.
    fn known<S: Shape>(&self, bitboard: Bitboard<S>) -> Result<i32, Node<S>> {
        match Node::new(bitboard) {
            Ok(node) => self.book_value(bitboard).ok_or(node),
            Err(value) => Ok(value),
        }
    }

    fn book_value<S: Shape>(&self, bitboard: Bitboard<S>) -> Option<i32> {
        let Bitboard { mine, filled, ply } = bitboard;
        let [mine, filled] = [mine, filled].map(|cells| u64::truncated(cells.into()));
        let book = (self.book && S::VARIANT == Variant::Classic).then_some(&book::EMBEDDED)?;
        book.get(Bitboard { mine, filled, ply })
    }

    /// Runs `work` on `root`, and starts more threads if it does not finish quickly.
    fn run<S: Shape>(
        &self,
        root: Bitboard<S>,
        cancel: &Cancel,
        work: impl Fn(&mut Search<S>) -> Option<i32> + Sync,
    ) -> Result<i32, SolveError> {
        let answer = if self.threads == 1 {
            self.attempt(cancel, None, u64::MAX, &work)
        } else {
            let member = |team: &Team| self.attempt(cancel, Some(team), u64::MAX, &work);
            self.attempt(cancel, None, SINGLE_THREAD_NODES, &work)
                .or_else(|| Team::run(self.threads, root.ply, member))
        };
        answer.ok_or(SolveError::Cancelled)
    }

    /// Runs `work` on this thread. Returns `None` if it is stopped or visits over `limit` nodes.
    fn attempt<S: Shape>(
        &self,
        cancel: &Cancel,
        team: Option<&Team>,
        limit: u64,
        work: impl Fn(&mut Search<S>) -> Option<i32>,
    ) -> Option<i32> {
        let mut search = self.search(cancel, team);
        search.limit = limit;
        let answer = work(&mut search);
        self.nodes.fetch_add(search.nodes, Relaxed);
        answer
    }

    fn search<'a, S: Shape>(&'a self, cancel: &'a Cancel, team: Option<&'a Team>) -> Search<'a, S> {
        Search::new(Table(self.memory.pairs()), cancel, team)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("threads", &self.threads).field("book", &self.book).finish_non_exhaustive()
    }
}

/// Returns the bitboard of an unfinished classic position.
pub(crate) fn bitboard_of(position: &Position) -> Result<Bitboard, SolveError> {
    Bitboard::of(position)
}
