//! What takes both players' consent: a draw, an undo and a rematch.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::Timestamp;
use crate::rules::{BySide, Side};

/// How far apart the two presses of Rematch may be.
pub const REMATCH_WINDOW: Duration = Duration::from_mins(5);

/// The offers of the present turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Offers {
    /// The offer that waits for an answer.
    pub open: Option<Offer>,
    /// Who has used their one offer of this turn.
    pub made: BySide<bool>,
}

/// A proposal from one player to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
}

/// What is proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum OfferKind {
    Draw,
    /// Take back the proposer's last move, and any reply to it.
    Undo,
}

/// How far a rematch has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Rematch {
    Unasked,
    Wanted { by: Side, at: Timestamp },
    Agreed,
}

impl Rematch {
    /// Tells whether the other player has asked recently enough for `side` to agree.
    pub(super) fn awaits(self, side: Side, now: Timestamp) -> bool {
        matches!(self, Self::Wanted { by, at } if by != side && now <= at + REMATCH_WINDOW)
    }
}
