//! Several threads on one position.
//!
//! Each runs the same search over the same table, and marks the positions that it is in. Where
//! every move has to be tried, a thread puts off those that are marked, so the work divides itself.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::thread;

use super::board::Board;

/// How many moves below the root the work is divided. Deeper searches are too small to be worth it.
const SHARED_PLIES: i32 = 14;
/// The number of marks. Two positions that share one only change the order of work.
const MARKS: usize = 4093;

/// What the threads on one position tell each other.
pub struct Team {
    shared_until: i32,
    done: AtomicBool,
    marks: [AtomicU8; MARKS],
}

/// A thread's mark on a position, which lasts until this is dropped.
pub struct Busy<'a>(&'a AtomicU8);

impl Team {
    /// Runs `work` on up to `threads` threads at once, and gives the answer of one that finished.
    pub fn run(
        threads: usize,
        root: Board,
        work: impl Fn(&Self) -> Option<i32> + Sync,
    ) -> Option<i32> {
        let team = Self {
            shared_until: root.ply + SHARED_PLIES,
            done: AtomicBool::new(false),
            marks: [const { AtomicU8::new(0) }; MARKS],
        };
        let member = || work(&team).inspect(|_| team.done.store(true, Relaxed));
        thread::scope(|scope| {
            // A thread that the system refuses is only a thread fewer.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, member).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let theirs = others.into_iter().map(|other| other.join().ok().flatten());
            theirs.fold(member(), Option::or)
        })
    }

    /// Tells whether the moves of positions at this ply are divided between threads.
    #[inline(always)]
    pub fn shares(&self, ply: i32) -> bool {
        ply < self.shared_until
    }

    /// Tells whether some thread has the answer.
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    /// Tells whether some thread seems to be searching `board`.
    pub fn is_busy(&self, board: Board) -> bool {
        self.mark(board).load(Relaxed) != 0
    }

    /// Marks `board` as being searched.
    pub fn enter(&self, board: Board) -> Busy<'_> {
        self.mark(board).fetch_add(1, Relaxed);
        Busy(self.mark(board))
    }

    /// Gives the count of threads that are in `board`.
    fn mark(&self, board: Board) -> &AtomicU8 {
        &self.marks[usize::try_from(board.shared_key() % MARKS as u64).unwrap_or_default()]
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
