//! Which moves of a review are worth a player's attention.

use super::reason::ReasonKind;
use super::{Reason, Review, ReviewedMove};
use crate::rules::{Move, Outcome, Side};

/// What can be said about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// How many moves came before it.
    pub index: u8,
    pub choice: Move,
    /// It is `None` if the move was out of the solver's reach.
    pub exact: Option<ReviewedMove>,
    /// It is `None` unless the move has a fault that can be seen on the board.
    pub reason: Option<Reason>,
}

impl Remark {
    /// Returns `None` if no player made a move with this index.
    pub fn at(review: &Review, index: u8) -> Option<Self> {
        let choice = *review.position.moves().get(usize::from(index))?;
        let exact = review.moves.iter().copied().find(|played| played.index == index);
        let before = review.position.up_to(index);
        let reason = match exact {
            Some(played) => Reason::of(&before, played),
            None => Reason::by_the_rules(&before, choice),
        };
        (index >= review.dealt).then_some(Self { index, choice, exact, reason })
    }

    /// Returns every move that gave away a result or has a visible fault, in order.
    pub fn all(review: &Review) -> Vec<Self> {
        let remarks = (0..review.position.played()).filter_map(|index| Self::at(review, index));
        remarks.filter(Self::is_mistake).collect()
    }

    /// Returns two at most. The first is the most telling that a person could have seen. The second
    /// is the mistake that settled the result, or else the most telling of another kind.
    pub(super) fn most_telling(review: &Review) -> Vec<Self> {
        let mut others = Self::all(review);
        others.sort_by_key(|remark| remark.weight(review));
        let lead = others.pop_if(|remark| remark.reason.is_some());
        let slip = || review.turning_points().pop().filter(|_| lead.is_none());
        let last = review.mistakes().last().or_else(slip).and_then(|it| Self::at(review, it.index));
        let lead_kind = lead.as_ref().and_then(Self::kind);
        let other = || others.into_iter().rfind(|remark| remark.kind() != lead_kind);
        let second = last.filter(|last| Some(last) != lead.as_ref()).or_else(other);
        lead.into_iter().chain(second).collect()
    }

    pub fn side(&self) -> Side {
        Side::BOTH[usize::from(self.index % 2)]
    }

    pub fn is_mistake(&self) -> bool {
        self.reason.is_some() || self.exact.is_some_and(ReviewedMove::is_mistake)
    }

    pub(super) fn kind(&self) -> Option<ReasonKind> {
        self.reason.as_ref().map(|reason| reason.kind)
    }

    /// Visible faults weigh most, then the loser's, then those that may have cost more than a move,
    /// then the latest.
    fn weight(&self, review: &Review) -> (bool, bool, bool, u8) {
        let is_losers = review.position.outcome() == Some(Outcome::Win(self.side().other()));
        let mattered = self.exact.is_none_or(|played| played.is_mistake() || played.is_slip());
        (self.reason.is_some(), is_losers, mattered, self.index)
    }
}
