//! The transposition table, which any number of threads share without locks.
//!
//! An entry names its board and its position exactly, and holds only proven bounds. On boards of up
//! to seven columns it is one atomic word, so a race can lose a result but never produce a wrong
//! one. Wider boards need a second word. If a race mixes the words of two entries, the mix matches
//! only a position of the same board, in the same slot, that has the first word's 42 bits of hash.
//!
//! One key for positions that differ only in dead pieces would save 3% of the nodes, and make each
//! slower. A separate part of the table for each thread's late positions saves none.

#![expect(clippy::cast_possible_truncation, reason = "each cast is of a masked field or an index")]

use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bitboard::Bitboard;
use super::bits::Shape;
use super::machine;

/// The low bits of an entry: its lower bound, upper bound and work, six bits each.
const DATA_BITS: u32 = 18;
/// The top three bits of every word are its board's number, or all ones in a second word.
const BOARD_SHIFT: u32 = 61;
/// Bounds are stored as distances from this, so that a zeroed entry means no bounds.
const NO_BOUND: i32 = 31;
/// Positions with no more empty cells than this are numerous, cheap to search, and soon obsolete.
/// On 8x7, none of 0, 14 and 22 is faster.
const LATE_CELLS: i32 = 18;
/// Late positions use only this many pairs at the table's start, which stay in the CPU's cache.
/// More room saves only 3% of the nodes on 8x7.
const LATE_PAIRS: usize = 1 << 16;
/// The fraction of the golden ratio, whose multiples spread evenly.
const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834;

/// The two places in a slot.
const COSTLIEST: usize = 0;
const RECENT: usize = 1;

/// The second word is 0, and not stored, if the board needs none.
type Entry = [u64; 2];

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
pub struct Slot<'a, S> {
    /// Both entries' first words, and then any second words.
    pairs: &'a [[AtomicU64; 2]],
    tag: Entry,
    shape: PhantomData<S>,
}

impl<'a> Table<'a> {
    /// Returns the slot for a board, which its mirror image shares.
    #[inline(always)]
    pub fn slot<S: Shape>(self, bitboard: Bitboard<S>) -> Slot<'a, S> {
        // An odd multiplier permutes the keys. There are at least 2^16 pairs, so hashes of up to 56
        // bits that share one, and are both late or both early, differ in their low 42 bits.
        let unused = 128 - 8 * S::WIDTH;
        let hash = bitboard.shared_key().into().wrapping_mul((MULTIPLIER >> unused | 1) << unused);
        let (high, low) = ((hash >> 64) as u64, (hash >> unused) as u64);
        let late = bitboard.empty_cells() <= LATE_CELLS;
        let words = Slot::<S>::WORDS;
        let len = self.0.len().min(if late { LATE_PAIRS } else { usize::MAX }) / words;
        let index = ((u128::from(high) * len as u128) >> 64) as usize;
        let first = (S::VARIANT as u64) << BOARD_SHIFT | (low << 22 | u64::from(late) << 21) >> 3;
        let second = if words == 2 { 7 << BOARD_SHIFT | high >> 21 << DATA_BITS } else { 0 };
        Slot { pairs: &self.0[index * words..][..words], tag: [first, second], shape: PhantomData }
    }

    pub fn clear(self) {
        self.0.as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
    }
}

impl<S: Shape> Slot<'_, S> {
    const WORDS: usize = if S::WIDTH <= 7 { 1 } else { 2 };

    #[inline(always)]
    pub fn prefetch(self) {
        machine::prefetch(&self.pairs[0]);
    }

    #[inline(always)]
    fn load(self, place: usize) -> Entry {
        let second = if Self::WORDS == 2 { self.pairs[1][place].load(Relaxed) } else { 0 };
        [self.pairs[0][place].load(Relaxed), second]
    }

    #[inline(always)]
    fn store(self, place: usize, entry: Entry) {
        for (pair, word) in self.pairs[..Self::WORDS].iter().zip(entry) {
            pair[place].store(word, Relaxed);
        }
    }

    /// Returns the data of `entry` if it is this position's, and 0 otherwise.
    #[inline(always)]
    fn data(self, entry: Entry) -> u64 {
        let data = entry[0] ^ self.tag[0];
        std::hint::select_unpredictable(data >> DATA_BITS | (entry[1] ^ self.tag[1]) == 0, data, 0)
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        unpack(self.data(self.load(COSTLIEST)).max(self.data(self.load(RECENT))))
    }

    /// Adds the result of a search for `target` that visited `nodes` positions.
    #[inline(always)]
    pub fn record(self, score: i32, target: i32, nodes: u64) {
        let first = self.load(COSTLIEST);
        let old = self.data(first).max(self.data(self.load(RECENT)));
        let Bounds { mut lower, mut upper } = unpack(old);
        if score >= target {
            lower = lower.max(score);
        } else {
            upper = upper.min(score);
        }
        let work = u64::from((nodes | 1).ilog2()).max(old >> 12);
        let bounds = (NO_BOUND + lower) | (NO_BOUND - upper) << 6;
        let entry = [self.tag[0] | work << 12 | u64::from(bounds.cast_unsigned()), self.tag[1]];
        if self.data(first) != 0 {
            self.store(COSTLIEST, entry);
        } else if work >= first[0] >> 12 & 63 {
            self.store(COSTLIEST, entry);
            self.store(RECENT, first);
        } else {
            self.store(RECENT, entry);
        }
    }
}

#[inline(always)]
fn unpack(data: u64) -> Bounds {
    Bounds { lower: (data & 63) as i32 - NO_BOUND, upper: NO_BOUND - (data >> 6 & 63) as i32 }
}
