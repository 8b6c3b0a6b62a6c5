//! The solver's own position: two bitboards and a move count.

use super::bits::shape::Classic;
use super::bits::{self, Bits, Cells, Shape};
use super::{Score, SolveError};
use crate::rules::{Move, Position};

/// An unfinished position, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard<S: Shape = Classic> {
    /// The pieces of the side to move.
    pub mine: S::Bits,
    pub filled: S::Bits,
    pub ply: i32,
}

impl<S: Shape> Bitboard<S> {
    pub fn of(position: &Position) -> Result<Self, SolveError> {
        if position.variant() != S::VARIANT {
            return Err(SolveError::NotClassic);
        }
        if position.outcome().is_some() {
            return Err(SolveError::Finished);
        }
        let play =
            |bitboard: Self, choice: &Move| bitboard.after(bitboard.landing(choice.index().into()));
        Ok(position.moves().iter().fold(Self::default(), play))
    }

    /// The pieces of the side that has just moved.
    #[inline(always)]
    pub fn theirs(self) -> S::Bits {
        self.mine ^ self.filled
    }

    #[inline(always)]
    pub fn empty_cells(self) -> i32 {
        S::AREA - self.ply
    }

    /// Returns true if the side to move would be the one to fill the board.
    #[inline(always)]
    pub fn moves_last(self) -> bool {
        self.empty_cells() & 1 == 1
    }

    #[inline(always)]
    pub fn playable(self) -> S::Bits {
        bits::playable::<S, _>(self.filled)
    }

    /// Returns the cell where a piece dropped in `column` lands, or none if it is full.
    #[inline(always)]
    pub fn landing(self, column: usize) -> S::Bits {
        self.playable() & bits::column::<S>(column)
    }

    #[inline(always)]
    #[must_use]
    pub fn after(self, cell: S::Bits) -> Self {
        Self { mine: self.theirs(), filled: self.filled | cell, ply: self.ply + 1 }
    }

    pub fn winning_moves(self) -> S::Bits {
        bits::threats::<S, _>(self.mine, self.filled) & self.playable()
    }

    pub fn their_threats(self) -> S::Bits {
        bits::threats::<S, _>(self.theirs(), self.filled)
    }

    /// Returns the moves that do not lose at once.
    pub fn safe_moves(self) -> S::Bits {
        bits::safe_moves::<S, _>(self.filled, self.their_threats())
    }

    /// Returns the score of winning with the move that comes `plies` after the next one.
    #[inline(always)]
    pub fn win_after(self, plies: i32) -> i32 {
        (self.empty_cells() + 1 - plies).max(0) >> 1
    }

    pub fn score(self, value: i32) -> Score {
        Score::new(value, self.empty_cells())
    }

    /// Returns a key that is unique on this board: each column's pieces, under a bit that marks its
    /// height.
    #[inline(always)]
    pub fn key(self) -> S::Bits {
        self.mine + self.filled + S::Bits::of(S::BOTTOM)
    }

    #[inline(always)]
    pub fn mirrored_key(self) -> S::Bits {
        self.key().mirror(S::WIDTH)
    }

    /// Returns a key that is the same for this board and its mirror image, and for no other.
    #[inline(always)]
    pub fn shared_key(self) -> S::Bits {
        self.key().min(self.mirrored_key())
    }
}
