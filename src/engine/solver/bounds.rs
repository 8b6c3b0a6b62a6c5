//! Searches that cost less than an exact score, for callers that know or need only a bound.

use super::bits::{Bits, Shape};
use super::board::Board;
use super::{Cancel, SolveError, Solver};
use crate::rules::Move;

impl Solver {
    /// Returns the value of a board that is known to be worth `floor` or more.
    pub(crate) fn value_from<S: Shape>(
        &self,
        board: Board<S>,
        floor: i32,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        self.known(board)
            .or_else(|node| self.run(board, cancel, |search| search.score(&node, floor)))
    }

    pub(crate) fn move_value<S: Shape>(
        &self,
        board: Board<S>,
        cell: S::Bits,
        cancel: &Cancel,
    ) -> Result<i32, SolveError> {
        if (board.winning_moves() & cell).any() {
            return Ok(board.win_after(0));
        }
        Ok(-self.value(board.after(cell), cancel)?)
    }

    /// Returns the board's value if the mover can win within this many moves, looking no further.
    pub(crate) fn win_within<S: Shape>(
        &self,
        board: Board<S>,
        moves: u8,
        cancel: &Cancel,
    ) -> Result<Option<i32>, SolveError> {
        let slowest = board.win_after(2 * (i32::from(moves) - 1)).max(1);
        let wins = self.reaches(board, slowest, cancel)?;
        wins.then(|| self.value_from(board, slowest, cancel)).transpose()
    }

    /// Returns every move that is worth `score` or more, from the left.
    pub(crate) fn moves_reaching<S: Shape>(
        &self,
        board: Board<S>,
        score: i32,
        cancel: &Cancel,
    ) -> Result<Vec<Move>, SolveError> {
        let test = |choice: Move| {
            let reaches = self.move_reaches(board, choice, score, cancel);
            reaches.map(|reaches| reaches.then_some(choice)).transpose()
        };
        S::VARIANT.moves().filter_map(test).collect()
    }

    /// Returns true if a move is legal, and worth `score` or more.
    pub(crate) fn move_reaches<S: Shape>(
        &self,
        board: Board<S>,
        choice: Move,
        score: i32,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        match board.landing(choice.index().into()) {
            cell if !cell.any() => Ok(false),
            cell if (board.winning_moves() & cell).any() => Ok(board.win_after(0) >= score),
            cell => Ok(!self.reaches(board.after(cell), 1 - score, cancel)?),
        }
    }

    /// Returns a move that achieves the board's exact `score`, preferring one cheap to prove.
    pub(crate) fn move_with_score<S: Shape>(
        &self,
        board: Board<S>,
        score: i32,
        cancel: &Cancel,
    ) -> Result<Move, SolveError> {
        let column = self.column_with_score(board, score, 0, cancel)?;
        S::VARIANT.moves().nth(column).ok_or(SolveError::Finished)
    }

    /// Returns true if a board is worth `target` or more.
    pub(super) fn reaches<S: Shape>(
        &self,
        board: Board<S>,
        target: i32,
        cancel: &Cancel,
    ) -> Result<bool, SolveError> {
        let test = |node| self.run(board, cancel, |search| search.test(&node, target));
        Ok(self.known(board).or_else(test)? >= target)
    }
}
