//! One move of a review, and its class.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::engine::solver::{Score, Verdict};
use crate::rules::{Move, Side};

/// How a move changed the result under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MoveClass {
    Best,
    /// It wins more slowly, or loses sooner, than the best move.
    KeepsResult,
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

/// A move, with its exact score and the best one that its player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// How many moves came before it.
    pub index: u8,
    pub choice: Move,
    pub score: Score,
    pub best: Score,
    /// A best move, if this one is a turning point or the loser's last chance.
    pub better: Option<Move>,
}

impl ReviewedMove {
    /// A casual player can see a win that is this many moves away.
    pub const SHORT_WIN: u8 = 3;

    pub fn side(self) -> Side {
        Side::BOTH[usize::from(self.index % 2)]
    }

    pub fn class(self) -> MoveClass {
        match (self.best.value().cmp(&0), self.score.value().cmp(&0)) {
            _ if self.score == self.best => MoveClass::Best,
            (Greater, Equal) => MoveClass::WinToDraw,
            (Greater, Less) => MoveClass::WinToLoss,
            (Equal, Less) => MoveClass::DrawToLoss,
            _ => MoveClass::KeepsResult,
        }
    }

    pub fn is_mistake(self) -> bool {
        !matches!(self.class(), MoveClass::Best | MoveClass::KeepsResult)
    }

    /// Returns who can force a win after the move, and in how many more moves of theirs.
    pub fn leader(self) -> Option<(Side, u8)> {
        match self.score.verdict() {
            Verdict::Win(moves) => Some((self.side(), moves.saturating_sub(1))),
            Verdict::Draw => None,
            Verdict::Loss(moves) => Some((self.side().other(), moves)),
        }
    }

    /// Returns true if the move keeps the result, but misses four in a row or loses much sooner.
    pub(super) fn is_slip(self) -> bool {
        match (self.best.verdict(), self.score.verdict()) {
            (Verdict::Win(1), Verdict::Win(2..)) => true,
            (Verdict::Loss(_), Verdict::Loss(..=Self::SHORT_WIN)) => self.moves_lost() >= 2,
            _ => false,
        }
    }

    /// Returns by how many moves the win is slower, or the loss sooner, than with the best move.
    pub(super) fn moves_lost(self) -> u8 {
        self.best.value().abs_diff(self.score.value())
    }

    /// Returns true if a careful player could have seen that the move was not the best.
    pub fn is_in_sight(self) -> bool {
        self.horizon() <= Self::SHORT_WIN + 1
    }

    /// Returns how many moves ahead its player had to look to see that the move was not the best.
    pub(super) fn horizon(self) -> u8 {
        let missed = if let Verdict::Win(moves) = self.best.verdict() { moves } else { u8::MAX };
        let allowed = if let Verdict::Loss(moves) = self.score.verdict() { moves } else { u8::MAX };
        missed.min(allowed)
    }

    /// Returns the move's points towards accuracy, out of 100.
    pub(super) fn points(self) -> usize {
        match self.class() {
            MoveClass::Best | MoveClass::KeepsResult => {
                100 - (10 * usize::from(self.moves_lost())).min(50)
            }
            MoveClass::WinToDraw | MoveClass::DrawToLoss => 25,
            MoveClass::WinToLoss => 0,
        }
    }
}
