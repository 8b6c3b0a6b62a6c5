//! How each move of a position turns out.

use super::solver::{Cancel, Solver, Verdict};
use super::{Task, lookahead};
use crate::rules::{Move, Position, Side, Variant};

/// A move, and its verdict once that is certain.
pub type Judged = (Move, Option<Verdict>);

pub struct Forecast {
    pub position: Position,
    /// The legal moves, from the left.
    pub moves: Vec<Judged>,
}

impl Forecast {
    pub fn new(position: Position) -> Self {
        Self { moves: position.legal_moves().map(|choice| (choice, None)).collect(), position }
    }

    /// Returns the moves with the best first, and otherwise from the left.
    pub fn ranked(&self) -> Vec<Judged> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|&(_, verdict)| rank(verdict));
        moves
    }

    /// Returns the most central of the best moves.
    pub fn best(&self) -> Option<Move> {
        let off_centre = |it: Move| (2 * it.index() + 1).abs_diff(self.variant().move_count());
        let best = self.moves.iter().min_by_key(|&&(choice, it)| (rank(it), off_centre(choice)));
        best.map(|&(choice, _)| choice)
    }

    /// Returns who is known to be able to force a win.
    pub fn winner(&self) -> Option<Side> {
        match self.ranked().first()?.1? {
            Verdict::Win(_) => Some(self.position.turn()),
            Verdict::Draw => None,
            Verdict::Loss(_) => Some(self.position.turn().other()),
        }
    }
}

impl Task for Forecast {
    fn variant(&self) -> Variant {
        self.position.variant()
    }

    fn is_done(&self) -> bool {
        self.moves.iter().all(|(_, verdict)| verdict.is_some())
    }

    /// The moves that have no verdict share the time.
    fn advance(&mut self, solver: &Solver, cancel: &Cancel) {
        let open: Vec<_> = self.moves.iter_mut().filter(|(_, it)| it.is_none()).collect();
        for (left, (choice, known)) in (1..=open.len()).rev().zip(open) {
            *known = verdict(solver, &self.position, *choice, &cancel.share(left));
        }
    }
}

fn verdict(solver: &Solver, position: &Position, choice: Move, cancel: &Cancel) -> Option<Verdict> {
    if !position.variant().pieces_fall() {
        return Some(lookahead::verdict(position, choice));
    }
    Some(solver.move_score(position, choice, cancel).ok()??.verdict())
}

/// Smaller is better for the player. A sure draw comes before a move that may lose.
fn rank(verdict: Option<Verdict>) -> (u8, i16) {
    match verdict {
        Some(Verdict::Win(moves)) => (0, moves.into()),
        Some(Verdict::Draw) => (1, 0),
        None => (2, 0),
        Some(Verdict::Loss(moves)) => (3, -i16::from(moves)),
    }
}
