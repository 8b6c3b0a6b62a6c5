//! The stages of a game, each with exactly the facts that belong to it.
//!
//! The names here are stored, and so outlive releases.

use serde::{Deserialize, Serialize};

use super::{Offers, Rematch};
use crate::model::{Timestamp, UserId};
use crate::rules::{Outcome, Side};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Phase {
    /// The starter waits for an opponent, and as Red may already move.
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

/// Why a game or a challenge ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ending {
    Board(Outcome),
    Resigned {
        loser: Side,
    },
    DrawAgreed,
    OutOfTime {
        loser: Side,
    },
    /// Time ran out before both had moved.
    Unstarted {
        absent: Side,
    },
    /// Someone left a game against the computer for a day.
    Abandoned,
    /// A moderator stopped it, who may since have deleted their data.
    Stopped {
        by: Option<UserId>,
    },
    /// Its tournament was cancelled.
    CalledOff,
    Declined,
    Cancelled,
    /// The starter took a seat in another game.
    Replaced,
    Expired,
}

impl Ending {
    /// Gives who won, or that it was a draw, if the game has a result.
    pub fn result(self) -> Option<Outcome> {
        match self {
            Self::Board(outcome) => Some(outcome),
            Self::Resigned { loser } | Self::OutOfTime { loser } => {
                Some(Outcome::Win(loser.other()))
            }
            Self::DrawAgreed => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Tells whether there is a board worth keeping, which a lapsed challenge has not.
    pub fn was_played(self) -> bool {
        !matches!(self, Self::Declined | Self::Cancelled | Self::Replaced | Self::Expired)
    }
}
