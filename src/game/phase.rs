//! The stages of a game, each with exactly the facts that belong to it.

use std::time::Duration;

use super::{Timestamp, UserId};
use crate::rules::{BySide, Outcome, Side};

/// How long a challenge waits to be accepted.
pub const CHALLENGE_LIFE: Duration = Duration::from_mins(5);

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Red waits for an opponent, and may already move.
    Challenge {
        since: Timestamp,
    },
    Playing(Offers),
    Over {
        ending: Ending,
        at: Timestamp,
        rematch: Rematch,
    },
}

impl Phase {
    /// Gives the phase at the start of a turn, when no offer has been made.
    pub fn playing() -> Self {
        Self::Playing(Offers::default())
    }
}

/// The offers of the present turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// The offer that waits for an answer.
    pub open: Option<Offer>,
    /// Who has used their one offer of this turn.
    pub made: BySide<bool>,
}

/// A proposal from one player to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
}

/// What is proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    /// Take back the proposer's last move, and any reply to it.
    Undo,
}

/// Why a game or a challenge ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Board(Outcome),
    Resigned {
        loser: Side,
    },
    DrawAgreed,
    Stopped {
        by: UserId,
    },
    Declined,
    Cancelled,
    /// The starter took a seat in another game.
    Replaced,
    Expired,
}

impl Ending {
    /// Tells whether the game has a winner or is drawn.
    pub fn has_result(self) -> bool {
        matches!(self, Self::Board(_) | Self::Resigned { .. } | Self::DrawAgreed)
    }

    /// Tells whether there is a board worth keeping, which a lapsed challenge has not.
    pub fn was_played(self) -> bool {
        self.has_result() || matches!(self, Self::Stopped { .. })
    }
}

/// How far a rematch has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    Wanted { by: Side, at: Timestamp },
    Agreed,
}
