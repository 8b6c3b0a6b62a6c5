//! Which moves of a review are worth a player's attention.

use super::reason::ReasonKind;
use super::{Reason, Review, ReviewedMove};
use crate::rules::Outcome;

/// A move that went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub played: ReviewedMove,
    /// It is `None` if the fault lies too far ahead to be seen on the board.
    pub reason: Option<Reason>,
}

impl Lesson {
    pub fn of(review: &Review, played: ReviewedMove) -> Self {
        Self { played, reason: Reason::of(&review.position.up_to(played.index), played) }
    }

    /// Returns every move that gave away a result or has a visible fault, in order.
    pub fn all(review: &Review) -> Vec<Self> {
        let lessons = review.moves.iter().map(|&played| Self::of(review, played));
        lessons.filter(Self::is_mistake).collect()
    }

    /// Returns the moves that a summary names, which are two at most so that it fits a phone. The
    /// first is the most telling that a person could have seen. The second is the mistake that
    /// settled the result, or else the most telling of another kind.
    pub fn for_summary(review: &Review) -> Vec<Self> {
        let mut others = Self::all(review);
        others.sort_by_key(|it| it.weight(review));
        let lead = others.pop_if(|it| it.reason.is_some());
        let slip = || review.turning_points().pop().filter(|_| lead.is_none());
        let last = review.mistakes().last().or_else(slip).map(|it| Self::of(review, it));
        let lead_kind = lead.as_ref().and_then(Self::kind);
        let other = || others.into_iter().rfind(|it| it.kind() != lead_kind);
        let second = last.filter(|last| Some(last) != lead.as_ref()).or_else(other);
        lead.into_iter().chain(second).collect()
    }

    fn kind(&self) -> Option<ReasonKind> {
        self.reason.as_ref().map(|reason| reason.kind)
    }

    pub fn is_mistake(&self) -> bool {
        self.reason.is_some() || self.played.is_mistake()
    }

    /// Visible faults weigh most, then the loser's, then those that cost more than a move, then the latest.
    fn weight(&self, review: &Review) -> (bool, bool, bool, u8) {
        let Self { played, .. } = self;
        let is_losers = review.position.outcome() == Some(Outcome::Win(played.side().other()));
        let mattered = played.is_mistake() || played.is_slip();
        (self.reason.is_some(), is_losers, mattered, played.index)
    }
}
