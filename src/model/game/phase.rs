//! The phases of a game and the ways it can end. The serde names are stored, so they must not change.

use serde::{Deserialize, Serialize};

use super::{Offers, Rematch};
use crate::model::{Timestamp, UserId};
use crate::rules::{Outcome, Side};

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
    /// The phase at the start of a turn, with no offers made.
    pub fn playing() -> Self {
        Self::Playing(Offers::default())
    }

    pub fn offers(self) -> Offers {
        if let Self::Playing(offers) = self { offers } else { Offers::default() }
    }

    pub fn ended_at(self) -> Option<Timestamp> {
        if let Self::Over { at, .. } = self { Some(at) } else { None }
    }

    pub fn ending(self) -> Option<Ending> {
        if let Self::Over { ending, .. } = self { Some(ending) } else { None }
    }

    pub fn result(self) -> Option<Outcome> {
        self.ending()?.result()
    }

    /// True for a challenge that has expired, and has not been made again.
    pub fn can_challenge_again(self) -> bool {
        matches!(self, Self::Over { ending: Ending::Expired, rematch: Rematch::Unasked, .. })
    }

    pub(super) fn set_rematch(&mut self, state: Rematch) {
        if let Self::Over { rematch, .. } = self {
            *rematch = state;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ending {
    /// A move completed a line or filled the last cell.
    #[serde(rename = "board")]
    ByMove(Outcome),
    Resigned {
        loser: Side,
    },
    DrawAgreed,
    OutOfTime {
        loser: Side,
    },
    /// Time ran out before both players had moved.
    Unstarted {
        absent: Side,
    },
    /// Someone left a game against the computer for a day, or nobody in a team voted.
    Abandoned,
    /// A moderator stopped it. `by` is `None` once they have deleted their data.
    Stopped {
        by: Option<UserId>,
    },
    /// Its tournament was cancelled.
    CalledOff,
    /// Its channel or thread was deleted.
    ChannelDeleted,
    /// The channel of its linked game was deleted. Only stored games have this: it is now a resignation.
    OtherChannelDeleted,
    Declined,
    Cancelled,
    /// The starter took a seat in another game.
    Replaced,
    Expired,
}

impl Ending {
    /// Returns the winner or a draw, or `None` if the game has no result.
    pub fn result(self) -> Option<Outcome> {
        match self {
            Self::ByMove(outcome) => Some(outcome),
            Self::Resigned { loser } | Self::OutOfTime { loser } => {
                Some(Outcome::Win(loser.other()))
            }
            Self::DrawAgreed => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// False for a challenge that never became a game.
    pub fn was_played(self) -> bool {
        !matches!(self, Self::Declined | Self::Cancelled | Self::Replaced | Self::Expired)
    }
}
