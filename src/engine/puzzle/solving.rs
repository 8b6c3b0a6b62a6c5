//! Judging a move in a puzzle, and defending against it.

use super::LENGTHS;
use crate::engine::solver::{Score, Verdict, board_of};
use crate::engine::{Cancel, Engine};
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The player is to move, and can win in this many moves.
    ToWin(Position, u8),
    Solved(Position),
    Missed(Box<WrongMove>),
}

/// A move that does not win as quickly as another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub before: Position,
    /// How many moves the quickest win takes there.
    pub length: u8,
    pub choice: Move,
    pub verdict: Verdict,
    /// The position after it and the best reply.
    pub after: Position,
}

impl Engine {
    /// Returns a puzzle's starting state, or `None` if cancelled or there is no short enough win.
    pub(crate) fn start_puzzle(&self, position: &Position, cancel: &Cancel) -> Option<Progress> {
        Some(Progress::ToWin(position.clone(), self.quick_win(position, cancel)?.1))
    }

    /// Plays a move and the defence to it. Any move that wins as quickly as the best is right.
    /// Returns `None` as [`Engine::start_puzzle`] does, or if the move is illegal.
    pub(crate) fn try_puzzle_move(
        &self,
        before: &Position,
        choice: Move,
        cancel: &Cancel,
    ) -> Option<Progress> {
        let (score, length) = self.quick_win(before, cancel)?;
        let board = board_of(before).ok()?;
        if !self.solver().move_reaches(board, choice, score, cancel).ok()? {
            return self.refute(before, choice, length, cancel).map(Box::new).map(Progress::Missed);
        }
        let next = after(before, choice)?;
        if next.outcome().is_some() {
            return Some(Progress::Solved(next));
        }
        Some(Progress::ToWin(after(&next, self.natural_move(&next, -score, cancel)?)?, length - 1))
    }

    /// Returns both sides' moves up to the win, with the same defence as [`Engine::try_puzzle_move`].
    pub(crate) fn solution(&self, position: &Position, cancel: &Cancel) -> Option<Vec<Move>> {
        let mut score = self.quick_win(position, cancel)?.0;
        let mut end = position.clone();
        while end.outcome().is_none() {
            end.play(self.natural_move(&end, score, cancel)?).ok()?;
            score = -score;
        }
        Some(end.moves()[position.moves().len()..].to_vec())
    }

    /// Returns the score and the length of the mover's win, if it is no longer than a puzzle.
    fn quick_win(&self, position: &Position, cancel: &Cancel) -> Option<(i32, u8)> {
        let board = board_of(position).ok()?;
        let score = self.solver().win_within(board, *LENGTHS.end(), cancel).ok()??;
        match Score::new(score, board.ply).verdict() {
            Verdict::Win(length) => Some((score, length)),
            _ => None,
        }
    }

    /// Returns the result of a wrong move, and the reply that refutes it.
    fn refute(
        &self,
        before: &Position,
        choice: Move,
        length: u8,
        cancel: &Cancel,
    ) -> Option<WrongMove> {
        let mut next = after(before, choice)?;
        let board = board_of(before).ok()?;
        let value =
            self.solver().move_value(board, board.landing(choice.index().into()), cancel).ok()?;
        if let Ok(board) = board_of(&next) {
            next.play(self.solver().move_with_score(board, -value, cancel).ok()?).ok()?;
        }
        let verdict = Score::new(value, board.ply).verdict();
        Some(WrongMove { before: before.clone(), length, choice, verdict, after: next })
    }

    /// Returns the most natural move with this score: a block, or else the most central.
    fn natural_move(&self, position: &Position, score: i32, cancel: &Cancel) -> Option<Move> {
        let best = self.solver().moves_reaching(board_of(position).ok()?, score, cancel).ok()?;
        let blocks = |choice: Move| position.would_win(position.turn().other(), choice);
        best.into_iter().min_by_key(|&choice| (!blocks(choice), choice.number().abs_diff(4)))
    }
}

fn after(position: &Position, choice: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(choice).ok().map(|_| next)
}
