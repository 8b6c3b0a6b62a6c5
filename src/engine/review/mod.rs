//! The exact review of a classic game. `docs/learning.md` gives its classes and its formula.

mod lessons;
mod reason;
mod reviewed_move;
#[cfg(test)]
mod tests;

pub use lessons::Lesson;
pub use reason::Reason;
pub use reviewed_move::{MoveClass, ReviewedMove};

use super::solver::board::Board;
use super::solver::{Cancel, Score, SolveError, Solver, board_of};
use crate::rules::{Move, Position, Side, Variant};

const TURNING_POINTS: usize = 3;

/// No score on the classic board is further from zero.
const HIGHEST_SCORE: u8 = 21;

/// The stored form of one move's review: its score, the best score, and the number of a best column
/// if one was searched for.
pub type StoredMove = (i8, i8, Option<u8>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub position: Position,
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// Reviews the moves that led to a position, finished or not.
    ///
    /// It works backwards from the last move: each score is then a lower bound for the one before,
    /// and the table already holds the line that was played. Other columns are left unscored.
    pub fn of(position: &Position, solver: &Solver, cancel: &Cancel) -> Result<Self, SolveError> {
        let mut moves: Vec<ReviewedMove> = Vec::new();
        let played = (0..position.played()).zip(boards(position)?).zip(position.moves());
        for ((index, before), &choice) in played.rev() {
            let score = match moves.last() {
                Some(reply) => -i32::from(reply.best.value()),
                None => solver.move_value(before, before.landing(choice.index().into()), cancel)?,
            };
            let values = [score, solver.value_from(before, score, cancel)?];
            let [score, best] = values.map(|value| Score::new(value, before.ply));
            moves.push(ReviewedMove { index, choice, score, best, better: None });
        }
        moves.reverse();
        Self { position: position.clone(), moves }.with_better_moves(solver, cancel)
    }

    /// Rebuilds a review from [`Review::stored_moves`]. Returns `None` if they do not fit this game.
    pub fn restore(position: Position, stored: &[StoredMove]) -> Option<Self> {
        let restore = |((index, &choice), &(score, best, better)): ((u8, _), &StoredMove)| {
            let [score, best] = [score, best].map(|value| Score::new(value.into(), index.into()));
            let better = Variant::Classic.moves().find(|column| Some(column.number()) == better);
            ReviewedMove { index, choice, score, best, better }
        };
        let in_range = |&(score, best, _): &StoredMove| {
            score <= best && score.unsigned_abs().max(best.unsigned_abs()) <= HIGHEST_SCORE
        };
        let fits = stored.len() == position.moves().len()
            && stored.iter().all(in_range)
            && stored.windows(2).all(|pair| pair[0].0 == -pair[1].1);
        let moves = (0..).zip(position.moves()).zip(stored).map(restore).collect();
        fits.then_some(Self { position, moves })
    }

    pub fn stored_moves(&self) -> Vec<StoredMove> {
        let store =
            |it: ReviewedMove| (it.score.value(), it.best.value(), it.better.map(Move::number));
        self.moves.iter().copied().map(store).collect()
    }

    /// Returns every best column of each move. This costs more than the review did.
    pub fn best_columns(&self, solver: &Solver) -> Result<Vec<Vec<Move>>, SolveError> {
        let best = |(board, played): (Board, ReviewedMove)| {
            solver.moves_reaching(board, played.best.value().into(), &Cancel::new())
        };
        let backwards = boards(&self.position)?.into_iter().zip(self.moves.iter().copied()).rev();
        let mut columns = backwards.map(best).collect::<Result<Vec<_>, _>>()?;
        columns.reverse();
        Ok(columns)
    }

    /// Returns a side's accuracy from 0 to 100, if it has moved. Only faultless play makes 100.
    pub fn accuracy(&self, side: Side) -> Option<usize> {
        let points: Vec<usize> = self.moves_of(side).map(ReviewedMove::points).collect();
        points.iter().sum::<usize>().checked_div(points.len())
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = ReviewedMove> {
        self.moves.iter().copied().filter(move |played| played.side() == side)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = ReviewedMove> {
        self.moves.iter().copied().filter(|played| played.is_mistake())
    }

    /// Returns, in move order, the mistake that decided the result, the other mistakes that were
    /// easiest to see, and the worst slip (see [`ReviewedMove::is_slip`]).
    pub fn turning_points(&self) -> Vec<ReviewedMove> {
        let last = self.mistakes().last();
        let slip = self.worst_slip();
        let mut points: Vec<ReviewedMove> = self.mistakes().collect();
        points.sort_by_key(|&mistake| (Some(mistake) != last, mistake.horizon()));
        points.truncate(TURNING_POINTS - usize::from(slip.is_some()));
        points.extend(slip);
        points.sort_by_key(|point| point.index);
        points
    }

    /// Returns the slip that cost most. In a game with no mistakes, any move that hastened a loss
    /// counts as one.
    fn worst_slip(&self) -> Option<ReviewedMove> {
        let is_faultless = self.mistakes().next().is_none();
        let hastens =
            |it: &ReviewedMove| is_faultless && it.best.value() < 0 && it.moves_lost() > 0;
        let slips = self.moves.iter().copied().filter(|it| it.is_slip() || hastens(it));
        slips.max_by_key(|it| (it.is_slip(), it.moves_lost()))
    }

    fn with_better_moves(mut self, solver: &Solver, cancel: &Cancel) -> Result<Self, SolveError> {
        let boards = boards(&self.position)?;
        for point in self.turning_points() {
            let index = usize::from(point.index);
            let best = point.best.value().into();
            self.moves[index].better = Some(solver.move_with_score(boards[index], best, cancel)?);
        }
        Ok(self)
    }
}

fn boards(position: &Position) -> Result<Vec<Board>, SolveError> {
    (1..=position.moves().len()).rev().map(|back| board_of(&position.rewound(back))).collect()
}
