//! The solver's own position: two bitboards and a move count.

use super::bits::{self, BOTTOM};

/// An unfinished classic position, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The pieces of the side to move.
    pub mine: u64,
    pub filled: u64,
    pub ply: i32,
}

impl Board {
    /// The pieces of the side that has just moved.
    #[inline(always)]
    pub fn theirs(self) -> u64 {
        self.mine ^ self.filled
    }

    #[inline(always)]
    pub fn red_to_move(self) -> bool {
        self.ply & 1 == 0
    }

    /// Returns the cell where a piece dropped in `column` lands, or 0 if it is full.
    #[inline(always)]
    pub fn landing(self, column: usize) -> u64 {
        bits::playable(self.filled) & bits::column(column)
    }

    #[inline(always)]
    #[must_use]
    pub fn after(self, cell: u64) -> Self {
        Self { mine: self.theirs(), filled: self.filled | cell, ply: self.ply + 1 }
    }

    pub fn winning_moves(self) -> u64 {
        bits::threats(self.mine, self.filled) & bits::playable(self.filled)
    }

    /// Returns the score of winning with the move that comes `plies` after the next one.
    #[inline(always)]
    pub fn win_after(self, plies: i32) -> i32 {
        (43 - self.ply - plies).max(0) >> 1
    }

    /// Returns a unique 56-bit key: each column's pieces, under a bit that marks its height.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.mine + self.filled + BOTTOM
    }

    /// Returns a key that is the same for this board and its mirror image, and for no other.
    #[inline(always)]
    pub fn shared_key(self) -> u64 {
        self.key().min(bits::mirror(self.key()))
    }
}
