//! One move of a review, and its class.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::engine::solver::{Score, Verdict};
use crate::rules::{Move, Side};

/// What a move did to the result that best play would bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Class {
    Best,
    /// It wins more slowly, or loses sooner, than the best move.
    KeepsResult,
    WinToDraw,
    WinToLoss,
    DrawToLoss,
}

/// A move, with its exact score and the best one that its player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judged {
    /// How many moves came before it.
    pub index: u8,
    pub choice: Move,
    pub score: Score,
    pub best: Score,
    /// A best move, if this one is a fault.
    pub better: Option<Move>,
}

impl Judged {
    /// Gives the side that moved.
    pub fn side(self) -> Side {
        Side::BOTH[usize::from(self.index % 2)]
    }

    /// Gives the move's class.
    pub fn class(self) -> Class {
        match (self.best.value().cmp(&0), self.score.value().cmp(&0)) {
            _ if self.score == self.best => Class::Best,
            (Greater, Equal) => Class::WinToDraw,
            (Greater, Less) => Class::WinToLoss,
            (Equal, Less) => Class::DrawToLoss,
            _ => Class::KeepsResult,
        }
    }

    /// Tells whether the move gave away a win or a draw.
    pub fn is_mistake(self) -> bool {
        !matches!(self.class(), Class::Best | Class::KeepsResult)
    }

    /// Gives who can force a win after the move, and in how many more moves of theirs.
    pub fn leader(self) -> Option<(Side, u8)> {
        match self.score.verdict() {
            Verdict::Win(moves) => Some((self.side(), moves.saturating_sub(1))),
            Verdict::Draw => None,
            Verdict::Loss(moves) => Some((self.side().other(), moves)),
        }
    }

    /// Tells whether the move is a mistake or a *slip*: one that keeps the result, but misses four
    /// in a row, or allows it with three moves or more still in hand.
    pub(super) fn is_fault(self) -> bool {
        let is_slip = matches!(
            (self.best.verdict(), self.score.verdict()),
            (Verdict::Win(1), Verdict::Win(2..)) | (Verdict::Loss(3..), Verdict::Loss(1))
        );
        is_slip || self.is_mistake()
    }

    /// Gives how many moves ahead its player had to look to see that the move was not the best.
    pub(super) fn horizon(self) -> u8 {
        let missed = if let Verdict::Win(moves) = self.best.verdict() { moves } else { u8::MAX };
        let allowed = if let Verdict::Loss(moves) = self.score.verdict() { moves } else { u8::MAX };
        missed.min(allowed)
    }

    /// Gives the move's points towards accuracy, out of 100.
    pub(super) fn points(self) -> usize {
        let moves_off = usize::from(self.best.value().abs_diff(self.score.value()));
        match self.class() {
            Class::Best | Class::KeepsResult => 100 - (10 * moves_off).min(50),
            Class::WinToDraw | Class::DrawToLoss => 25,
            Class::WinToLoss => 0,
        }
    }
}
