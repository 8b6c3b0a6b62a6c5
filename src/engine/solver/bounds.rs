//! Searches that cost less than an exact score, for callers that know or need only a bound.

use super::bitboard::Bitboard;
use super::bits::{Bits, Shape};
use super::{Cancel, SolveError, Solver};
use crate::rules::Move;

impl Solver {
    /// Returns the value of a board that is known to be worth `floor` or more.
    pub(crate) fn value_from<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        floor: i32,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        self.known(bitboard)
            .or_else(|node| self.run(bitboard, cancel, |search| search.score(&node, floor)))
    }

    pub(crate) fn move_value<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        cell: S::Bits,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        if (bitboard.winning_moves() & cell).any() {
            return Ok(bitboard.win_after(0));
        }
        Ok(-self.value(bitboard.after(cell), cancel)?)
    }

    /// Returns the board's value if the mover can win within this many moves, looking no further.
    pub(crate) fn win_within<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<i32>, SolveError> {
        let slowest = bitboard.win_after(2 * (i32::from(moves) - 1)).max(1);
        let wins = self.reaches(bitboard, slowest, cancel)?;
        wins.then(|| self.value_from(bitboard, slowest, cancel)).transpose()
    }

    /// Returns every move that is worth `score` or more, from the left.
    pub(crate) fn moves_reaching<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        score: i32,
        cancel: &Cancel,
    ) -> Result<Vec<Move>, SolveError> {
        let test = |choice: Move| {
            let reaches = self.move_reaches(bitboard, choice, score, cancel);
            reaches.map(|reaches| reaches.then_some(choice)).transpose()
        };
        S::VARIANT.moves().filter_map(test).collect()
    }

    /// Returns true if a move is legal, and worth `score` or more.
    pub(crate) fn move_reaches<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        choice: Move,
        score: i32,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        match bitboard.landing(choice.index().into()) {
            cell if !cell.any() => Ok(false),
            cell if (bitboard.winning_moves() & cell).any() => Ok(bitboard.win_after(0) >= score),
            cell => Ok(!self.reaches(bitboard.after(cell), 1 - score, cancel)?),
        }
    }

    /// Returns a move that achieves the board's exact `score`, preferring one cheap to prove.
    pub(crate) fn move_with_score<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        score: i32,
        cancel: &Cancel,
    ) -> Result<Move, SolveError> {
        let column = self.column_with_score(bitboard, score, 0, cancel)?;
        S::VARIANT.moves().nth(column).ok_or(SolveError::Finished)
    }

    /// Returns true if a board is worth `target` or more.
    pub(super) fn reaches<S: Shape>(
        &self,
        bitboard: Bitboard<S>,
        target: i32,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        let test = |node| self.run(bitboard, cancel, |search| search.test(&node, target));
        Ok(self.known(bitboard).or_else(test)? >= target)
    }
}
