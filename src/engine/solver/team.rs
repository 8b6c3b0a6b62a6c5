//! Parallel search of one position.
//!
//! Each thread runs the same search over the same table, and marks the positions that it is in.
//! Where every move has to be tried, a thread defers the marked ones, which divides the work.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::thread;

use super::bitboard::Bitboard;
use super::bits::{Bits, Shape};

/// How many moves below the root the work is divided. Deeper searches are too small to be worth it.
const SHARED_PLIES: i32 = 14;
/// The number of marks. A collision only changes the order of work.
const MARKS: usize = 4093;

/// The state shared by the threads that search one position.
pub struct Team {
    shared_until: i32,
    done: AtomicBool,
    marks: [AtomicU8; MARKS],
}

/// A thread's mark on a position, which lasts until this is dropped.
pub struct Busy<'a>(&'a AtomicU8);

impl Team {
    /// Runs `work` on up to `threads` threads at once, and returns the answer of one that finished.
    pub fn run(
        threads: usize,
        root_ply: i32,
        work: impl Fn(&Self) -> Option<i32> + Sync,
    ) -> Option<i32> {
        let team = Self {
            shared_until: root_ply + SHARED_PLIES,
            done: AtomicBool::new(false),
            marks: [const { AtomicU8::new(0) }; MARKS],
        };
        let member = || work(&team).inspect(|_| team.done.store(true, Relaxed));
        thread::scope(|scope| {
            // If a thread cannot be spawned, the search goes on with fewer.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, member).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let theirs = others.into_iter().map(|other| other.join().ok().flatten());
            theirs.fold(member(), Option::or)
        })
    }

    /// Returns true if the moves of positions at this ply are divided between threads.
    #[inline(always)]
    pub fn shares(&self, ply: i32) -> bool {
        ply < self.shared_until
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    pub fn is_busy(&self, bitboard: Bitboard<impl Shape>) -> bool {
        self.mark(bitboard).load(Relaxed) != 0
    }

    pub fn enter(&self, bitboard: Bitboard<impl Shape>) -> Busy<'_> {
        self.mark(bitboard).fetch_add(1, Relaxed);
        Busy(self.mark(bitboard))
    }

    fn mark(&self, bitboard: Bitboard<impl Shape>) -> &AtomicU8 {
        let key = u64::truncated(bitboard.shared_key().into());
        &self.marks[usize::try_from(key % MARKS as u64).unwrap_or_default()]
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
