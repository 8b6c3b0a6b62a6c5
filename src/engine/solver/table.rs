//! The transposition table, which any number of threads share without locks.
//!
//! An entry is one atomic word that identifies its position exactly and holds only proven bounds. A
//! race can therefore lose a result, but never produce a wrong one.

#![expect(clippy::cast_possible_truncation, reason = "each cast is of a masked field or an index")]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Board;
use super::machine;

/// The low bits of an entry: its lower bound, upper bound and work, six bits each.
const DATA_BITS: u32 = 18;
/// Bounds are stored as distances from this, so that a zeroed entry means no bounds.
const NO_BOUND: i32 = 31;
/// Positions from this ply on are numerous, cheap to search, and soon obsolete.
const LATE_PLY: i32 = 24;
/// Late positions use only this many pairs at the table's start, which stay in the CPU's cache.
const LATE_PAIRS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Table<'a>(pub &'a [[AtomicU64; 2]]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Returns the bound that decides whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            return Some(self.lower);
        }
        (self.upper < target).then_some(self.upper)
    }
}

/// A position's two possible entries: one keeps the costliest result, the other the most recent.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pair: &'a [AtomicU64; 2],
    tag: u64,
}

impl<'a> Table<'a> {
    /// Returns the slot for a board, which its mirror image shares.
    #[inline(always)]
    pub fn slot(self, board: Board) -> Slot<'a> {
        // An odd multiplier permutes the 56-bit numbers. Those that share a pair, and are both late
        // or both early, are fewer than 2^45 apart, so their low 45 bits tell them apart.
        let hash = board.shared_key().wrapping_mul(0x9E37_79B9_7F4A_7D00);
        let late = board.ply >= LATE_PLY;
        let len = self.0.len().min(if late { LATE_PAIRS } else { usize::MAX });
        let index = (u128::from(hash) * len as u128) >> 64;
        Slot { pair: &self.0[index as usize], tag: (hash >> 8 << 1 | u64::from(late)) << DATA_BITS }
    }

    pub fn clear(self) {
        self.0.as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
    }
}

impl Slot<'_> {
    #[inline(always)]
    pub fn prefetch(self) {
        machine::prefetch(self.pair);
    }

    /// Returns the data of `entry` if it is this position's, and 0 otherwise.
    #[inline(always)]
    fn data(self, entry: u64) -> u64 {
        let data = entry ^ self.tag;
        std::hint::select_unpredictable(data >> DATA_BITS == 0, data, 0)
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let [costliest, recent] = self.pair;
        unpack(self.data(costliest.load(Relaxed)).max(self.data(recent.load(Relaxed))))
    }

    /// Adds the result of a search for `target` that visited `nodes` positions.
    #[inline(always)]
    pub fn record(self, score: i32, target: i32, nodes: u64) {
        let [costliest, recent] = self.pair;
        let (first, second) = (costliest.load(Relaxed), recent.load(Relaxed));
        let old = self.data(first).max(self.data(second));
        let Bounds { mut lower, mut upper } = unpack(old);
        if score >= target {
            lower = lower.max(score);
        } else {
            upper = upper.min(score);
        }
        let work = u64::from((nodes | 1).ilog2()).max(old >> 12);
        let bounds = (NO_BOUND + lower) | (NO_BOUND - upper) << 6;
        let entry = self.tag | work << 12 | u64::from(bounds.cast_unsigned());
        if self.data(first) != 0 {
            costliest.store(entry, Relaxed);
        } else if work >= first >> 12 & 63 {
            costliest.store(entry, Relaxed);
            recent.store(first, Relaxed);
        } else {
            recent.store(entry, Relaxed);
        }
    }
}

#[inline(always)]
fn unpack(data: u64) -> Bounds {
    Bounds { lower: (data & 63) as i32 - NO_BOUND, upper: NO_BOUND - (data >> 6 & 63) as i32 }
}
