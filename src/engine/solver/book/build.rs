//! Building an opening book, or resuming a build.
//!
//! Only the deepest full level is searched: the shallower ones follow by minimax. Then the deeper
//! positions that the perfect player can reach are added, each with its reply.
//!
//! Every build gives the same scores, but equally good replies may differ.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use super::{Book, Entry};
use crate::engine::solver::bitboard::Bitboard;
use crate::engine::solver::{Cancel, Solver, bits};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub root: Bitboard,
    /// Every position up to this many moves from the root gets its score.
    pub depth: u8,
    /// The perfect player gets its replies up to this many moves from the root.
    pub reply_depth: u8,
}

pub struct Progress<'a> {
    /// The book so far, which can be saved and resumed from.
    pub book: &'a Book,
    pub ply: i32,
    /// Whether the stage finds replies, as opposed to scores alone.
    pub replies: bool,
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
        let mut levels = vec![vec![plan.root]];
        for depth in 0..usize::from(plan.depth) {
            levels.push(successors(&levels[depth], |_, _| true));
        }
        self.search(&levels.pop().unwrap_or_default(), false)?;
        for &bitboard in levels.iter().rev().flatten() {
            let moves = bits::each(bitboard.playable());
            let best = moves.filter_map(|cell| self.move_score(bitboard, cell)).max();
            self.book.insert(bitboard, Entry { score: best.unwrap_or_default(), reply: None });
        }
        self.add_replies(plan, 0)?;
        self.add_replies(plan, 1)?;
        Ok(self.book)
    }

    /// Adds the replies of a perfect player who first moves `side` moves after the root.
    fn add_replies(&mut self, plan: Plan, side: u8) -> Result<(), E> {
        let mut level = vec![plan.root];
        for depth in 0..=plan.reply_depth {
            let perfect = depth % 2 == side;
            if perfect && depth >= plan.depth {
                self.search(&level, true)?;
            }
            level =
                successors(&level, |bitboard, cell| !perfect || self.might_choose(bitboard, cell));
        }
        Ok(())
    }

    /// Returns true if the perfect player, following the book, might move to `cell`.
    fn might_choose(&self, bitboard: Bitboard, cell: u64) -> bool {
        self.book.get(bitboard).is_some_and(|entry| match entry.reply {
            Some(column) => cell == bitboard.landing(column.into()),
            None => self.move_score(bitboard, cell) == Some(entry.score),
        })
    }

    /// Returns the score of the move to `cell`, if it ends the game or leads to an entry.
    fn move_score(&self, bitboard: Bitboard, cell: u64) -> Option<i8> {
        if bitboard.winning_moves() & cell != 0 {
            return Some(bitboard.score(bitboard.win_after(0)).value());
        }
        let drawn = (bitboard.ply == 41).then_some(0);
        drawn.or_else(|| Some(-self.book.get(bitboard.after(cell))?.score))
    }

    /// Solves the positions of `level` that the book lacks, with or without replies.
    fn search(&mut self, level: &[Bitboard], replies: bool) -> Result<(), E> {
        let lacks =
            |entry: Option<Entry>| entry.is_none_or(|entry| replies && entry.reply.is_none());
        let entries = level.iter().map(|&bitboard| (bitboard, self.book.get(bitboard)));
        let jobs: Vec<_> = entries.filter(|&(_, entry)| lacks(entry)).collect();
        let solver = self.solver;
        let total = level.len();
        let mut done = total - jobs.len();
        let work = |&(bitboard, known): &_, cancel: &Cancel| {
            Some((bitboard, solve(solver, bitboard, known, replies, cancel)?))
        };
        in_parallel(self.threads, &jobs, work, |(bitboard, entry)| {
            self.book.insert(bitboard, entry);
            done += 1;
            (self.report)(Progress { book: &self.book, ply: bitboard.ply, replies, done, total })
        })
    }
}

/// Returns a board's entry, reusing the `known` score if any, or `None` if cancelled.
fn solve(
    solver: &Solver,
    bitboard: Bitboard,
    known: Option<Entry>,
    replies: bool,
    cancel: &Cancel,
) -> Option<Entry> {
    let score = match known {
        Some(entry) => entry.score,
        None => bitboard.score(solver.value(bitboard, cancel).ok()?).value(),
    };
    let column =
        replies.then(|| solver.column_with_score(bitboard, score.into(), bitboard.key(), cancel));
    let reply = column.transpose().ok()?.and_then(|column| column.try_into().ok());
    Some(Entry { score, reply })
}

/// Returns the unfinished positions after each `allowed` move, one of each mirror pair.
///
/// Siblings stay together, so that each search finds its neighbours' work still in the table.
fn successors(level: &[Bitboard], allowed: impl Fn(Bitboard, u64) -> bool) -> Vec<Bitboard> {
    let mut seen = HashSet::new();
    let mut next = Vec::new();
    for &bitboard in level.iter().filter(|bitboard| bitboard.ply < 41) {
        let cells = bits::each(bitboard.playable() & !bitboard.winning_moves());
        let children =
            cells.filter(|&cell| allowed(bitboard, cell)).map(|cell| bitboard.after(cell));
        next.extend(children.filter(|child| seen.insert(child.shared_key())));
    }
    next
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
