//! Building an opening book, or resuming a build.
//!
//! Only the deepest level is searched: the shallower ones follow by minimax.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use super::{Book, DEPTH};
use crate::engine::solver::bitboard::Bitboard;
use crate::engine::solver::{Cancel, Solver, bits};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub root: Bitboard,
    /// Every position up to this many moves from the root gets its score, if a book has room.
    pub depth: u8,
}

pub struct Progress<'a> {
    /// The book so far, which can be saved and resumed from.
    pub book: &'a Book,
    pub done: usize,
    pub total: usize,
}

pub struct Builder<'a, F> {
    pub book: Book,
    /// The solver, whose table all the threads share.
    pub solver: &'a Solver,
    /// How many positions are solved at once.
    pub threads: NonZeroUsize,
    /// Called after each new entry. An error from it stops the build.
    pub report: F,
}

impl<E, F: FnMut(Progress) -> Result<(), E>> Builder<'_, F> {
    pub fn finish(mut self, plan: Plan) -> Result<Book, E> {
        let depth = (i32::from(DEPTH) - plan.root.ply).min(plan.depth.into());
        let deeper = |level: &Vec<_>| Some(successors(level));
        let levels = std::iter::successors(Some(vec![plan.root]), deeper);
        let mut levels: Vec<_> = (0..=depth).zip(levels).map(|(_, level)| level).collect();
        self.search(&levels.pop().unwrap_or_default())?;
        for &bitboard in levels.iter().rev().flatten() {
            let moves = bits::each(bitboard.playable());
            let best = moves.filter_map(|cell| self.move_score(bitboard, cell)).max();
            self.book.insert(bitboard, best.unwrap_or_default());
        }
        Ok(self.book)
    }

    /// Returns the score of the move to `cell`, if it wins or leads to an entry.
    fn move_score(&self, bitboard: Bitboard, cell: u64) -> Option<i32> {
        if bitboard.winning_moves() & cell != 0 {
            return Some(bitboard.win_after(0));
        }
        Some(-self.book.get(bitboard.after(cell))?)
    }

    /// Solves the positions of `level` that the book lacks.
    fn search(&mut self, level: &[Bitboard]) -> Result<(), E> {
        let jobs: Vec<_> = level.iter().filter(|&&it| self.book.get(it).is_none()).collect();
        let (solver, total) = (self.solver, level.len());
        let mut done = total - jobs.len();
        let work = |&&bitboard: &_, cancel: &Cancel| {
            Some((bitboard, solver.value(bitboard, cancel).ok()?))
        };
        in_parallel(self.threads, &jobs, work, |(bitboard, score)| {
            self.book.insert(bitboard, score);
            done += 1;
            (self.report)(Progress { book: &self.book, done, total })
        })
    }
}

/// Returns the unfinished positions after one more move, one of each mirror pair.
///
/// Siblings stay together, so that each search finds its neighbours' work still in the table.
fn successors(level: &[Bitboard]) -> Vec<Bitboard> {
    let children = level.iter().flat_map(|&bitboard| {
        let cells = bits::each(bitboard.playable() & !bitboard.winning_moves());
        cells.map(move |cell| bitboard.after(cell))
    });
    let mut seen = HashSet::new();
    children.filter(|child| seen.insert(child.shared_key())).collect()
}

/// Runs `work` on each job on several threads, and passes the results to `take` until it fails.
fn in_parallel<J: Sync, R: Send, E>(
    threads: NonZeroUsize,
    jobs: &[J],
    work: impl Fn(&J, &Cancel) -> Option<R> + Sync,
    take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let next = AtomicUsize::new(0);
    let cancel = Cancel::new();
    let results = || std::iter::from_fn(|| work(jobs.get(next.fetch_add(1, Relaxed))?, &cancel));
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; threads.get()] {
            // If a thread cannot be spawned, the build goes on with fewer.
            let worker = move || results().try_for_each(|result| sender.send(result).ok());
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        // Jobs are left for this thread only if no other could be started.
        let outcome = receiver.into_iter().chain(results()).try_for_each(take);
        cancel.cancel();
        outcome
    })
}
