//! The exact review of a game. `docs/learning.md` gives its classes and its formula.

mod reason;
mod remark;
mod reviewed_move;
mod summary;
#[cfg(test)]
mod tests;
mod trap;

pub use reason::Reason;
pub use remark::Remark;
pub use reviewed_move::{MoveClass, ReviewedMove};
pub use summary::Summary;
pub use trap::{Trap, TrapKind};

use std::time::Duration;

use super::Task;
use super::solver::bitboard::Bitboard;
use super::solver::bits::Shape;
use super::solver::{Cancel, Score, SolveError, Solver, with_shape};
use super::threats::find_double_threat;
use crate::rules::{Move, Outcome, Position, Side, Variant};

const TURNING_POINTS: usize = 3;

/// A defence that lasts fewer moves longer than the real game did is seldom more than a delay.
const MOVES_HELD_OUT: i8 = 2;

/// The stored form of one move's review: its score, the best score, and the number of a best column
/// if one was searched for.
pub type StoredMove = (i8, i8, Option<u8>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub position: Position,
    /// How many moves at the start were dealt, and so are nobody's.
    pub dealt: u8,
    /// The last moves of the game: as many as could be solved, less any that were dealt.
    pub moves: Vec<ReviewedMove>,
}

/// It works backwards from the last move: each score is then a lower bound for the one before, and
/// the table already holds the line that was played. Other columns are left unscored.
impl Task for Review {
    fn variant(&self) -> Variant {
        self.position.variant()
    }

    fn is_done(&self) -> bool {
        self.is_whole() && self.lacking_better().is_empty()
    }

    fn advance(&mut self, solver: &Solver, cancel: &Cancel) {
        // What is not found in time is tried again by the next call.
        let _ = with_shape!(self.variant(), S => {
            let scored = self.score::<S>(solver, &cancel.share(2));
            self.find_better::<S>(solver, cancel).and(scored)
        });
    }
}

impl Review {
    /// How long a review may take on a board that is not solved.
    pub const TIME: Duration = Duration::from_secs(10);

    /// Returns a review of the moves that led to a position, with none of them judged yet.
    pub fn new(position: Position) -> Self {
        Self { position, dealt: 0, moves: Vec::new() }
    }

    /// Reviews the moves that led to a position, finished or not.
    pub fn of(position: &Position, solver: &Solver) -> Result<Self, SolveError> {
        if !position.variant().pieces_fall() {
            return Err(SolveError::NotClassic);
        }
        let mut review = Self::new(position.clone());
        let cancel = review.time_limit();
        while !review.is_done() && !cancel.is_cancelled() {
            review.advance(solver, &cancel);
        }
        Ok(review)
    }

    /// Rebuilds a review from [`Review::stored_moves`]. Returns `None` if they do not fit this game.
    pub fn restore(position: Position, stored: &[StoredMove]) -> Option<Self> {
        let variant = position.variant();
        let first = position.played().checked_sub(stored.len().try_into().ok()?)?;
        let restore = |(index, &(score, best, better)): (u8, &StoredMove)| {
            let empty_cells = (variant.area() - index).into();
            let [score, best] = [score, best].map(|value| Score::new(value.into(), empty_cells));
            let better = variant.moves().find(|column| Some(column.number()) == better);
            let choice = position.moves()[usize::from(index)];
            ReviewedMove { index, choice, score, best, better }
        };
        let in_range = |&(score, best, _): &StoredMove| {
            score <= best && score.unsigned_abs().max(best.unsigned_abs()) <= variant.area() / 2
        };
        let fits = (first == 0 || !variant.is_solved())
            && stored.iter().all(in_range)
            && stored.windows(2).all(|pair| pair[0].0 == -pair[1].1);
        let moves = (first..).zip(stored).map(restore).collect();
        fits.then_some(Self { position, dealt: 0, moves })
    }

    /// Leaves out the first `dealt` moves.
    pub fn after_opening(mut self, dealt: u8) -> Self {
        self.moves.retain(|played| played.index >= dealt);
        Self { dealt, ..self }
    }

    /// Returns the index from which every move is judged.
    pub fn exact_from(&self) -> u8 {
        self.moves.first().map_or(self.position.played(), |played| played.index)
    }

    /// Returns false if some of the players' moves were out of reach.
    pub fn is_whole(&self) -> bool {
        self.exact_from() <= self.dealt
    }

    pub fn stored_moves(&self) -> Vec<StoredMove> {
        let store =
            |it: ReviewedMove| (it.score.value(), it.best.value(), it.better.map(Move::number));
        self.moves.iter().copied().map(store).collect()
    }

    /// Returns every best column of each move, where that is within reach. It costs more than the
    /// review did.
    pub fn best_columns(&self, solver: &Solver) -> Vec<Option<Vec<Move>>> {
        let cancel = self.time_limit();
        let best = |played: &ReviewedMove| {
            with_shape!(self.position.variant(), S => self.before::<S>(played.index).and_then(|bitboard| {
                solver.moves_reaching(bitboard, played.best.value().into(), &cancel)
            }))
        };
        let mut columns: Vec<_> = self.moves.iter().rev().map(best).map(Result::ok).collect();
        columns.reverse();
        columns
    }

    /// Returns a side's accuracy from 0 to 100, if it has moved and the review is whole. Only
    /// faultless play makes 100.
    pub fn accuracy(&self, side: Side) -> Option<usize> {
        if !self.is_whole() {
            return None;
        }
        let points: Vec<usize> = self.moves_of(side).map(ReviewedMove::points).collect();
        points.iter().sum::<usize>().checked_div(points.len())
    }

    /// Returns who won, or could force a win when play stopped.
    pub fn winner(&self) -> Option<Side> {
        match self.position.outcome() {
            Some(Outcome::Win(side)) => Some(side),
            _ => self.leader_at(self.position.played()),
        }
    }

    /// Returns who is known to be able to force a win after this many moves.
    pub fn leader_at(&self, count: u8) -> Option<Side> {
        Some(self.moves.iter().find(|played| played.index + 1 == count)?.leader()?.0)
    }

    /// Returns true if the side to move is known to be lost after this many moves.
    pub fn is_lost_at(&self, count: u8) -> bool {
        self.leader_at(count) == Some(self.position.up_to(count).turn().other())
    }

    /// Returns after how many moves `side` last gave away a win or a draw, within the first `count`.
    pub fn last_mistake(&self, side: Side, count: u8) -> Option<u8> {
        let own = self.mistakes().filter(|played| played.side() == side && played.index < count);
        own.last().map(|played| played.index)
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
        let slips = self.moves.iter().copied().filter(|own| own.is_slip() || hastens(own));
        slips.max_by_key(|slip| (slip.is_slip(), slip.moves_lost()))
    }

    /// Returns the loser's last move in place of which best play would not have lost, or would have
    /// lasted clearly longer than the game did.
    fn last_chance(&self) -> Option<ReviewedMove> {
        let enough = (MOVES_HELD_OUT - self.moves.last()?.score.value().abs()).min(0);
        let own = self.moves_of(self.winner()?.other());
        own.filter(|it| it.best.value() >= enough && it.best != it.score).last()
    }

    fn lacking_better(&self) -> Vec<ReviewedMove> {
        let mut points = self.turning_points();
        points.extend(self.last_chance().filter(|chance| !points.contains(chance)));
        points.retain(|point| point.better.is_none());
        points
    }

    /// Judges one move after another from the last, until it is stopped.
    fn score<S: Shape>(&mut self, solver: &Solver, cancel: &Cancel) -> Result<(), SolveError> {
        for (index, &choice) in (0..self.exact_from()).zip(self.position.moves()).rev() {
            let before = self.before::<S>(index)?;
            let score = match self.moves.first() {
                Some(reply) => -i32::from(reply.best.value()),
                None => solver.move_value(before, before.landing(choice.index().into()), cancel)?,
            };
            let values = [score, solver.value_from(before, score, cancel)?];
            let [score, best] = values.map(|value| before.score(value));
            self.moves.insert(0, ReviewedMove { index, choice, score, best, better: None });
        }
        Ok(())
    }

    fn find_better<S: Shape>(
        &mut self,
        solver: &Solver,
        cancel: &Cancel,
    ) -> Result<(), SolveError> {
        for point in self.lacking_better().into_iter().rev() {
            let before = self.before::<S>(point.index)?;
            let best = point.best.value().into();
            // Taking the very cell from which a double threat came is the easiest defence to see.
            let better = match find_double_threat(&self.position.up_to(point.index + 1)) {
                Some((block, _)) if solver.move_reaches(before, block, best, cancel)? => block,
                _ => solver.move_with_score(before, best, cancel)?,
            };
            let place = usize::from(point.index - self.exact_from());
            self.moves[place].better = Some(better);
        }
        Ok(())
    }

    fn before<S: Shape>(&self, index: u8) -> Result<Bitboard<S>, SolveError> {
        Bitboard::of(&self.position.up_to(index))
    }

    /// Only a board that is not solved has one.
    fn time_limit(&self) -> Cancel {
        if self.variant().is_solved() { Cancel::new() } else { Cancel::new().or_after(Self::TIME) }
    }
}
