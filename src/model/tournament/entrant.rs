//! A person in a tournament. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::model::{UserId, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(clippy::struct_excessive_bools, reason = "each can be true with any of the others")]
pub struct Entrant {
    /// `None` once they have deleted their data.
    pub player: Option<UserId>,
    pub withdrawn: bool,
    /// Resting in an arena. Unlike a withdrawal, this costs neither a game nor a medal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Whether they joined a Swiss after its start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_late: bool,
    /// Whether they have turned up, by making a move in any of their games or being resigned to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_moved: bool,
    /// Whether the tournament finished with no point of theirs won at the board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won_nothing: bool,
    /// Set if they join every tournament of its series: how many in a row they have missed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub regular: Option<u8>,
}

/// A regular who misses this many in a row is not entered again.
const MAX_MISSED: u8 = 2;

impl Entrant {
    /// Their entry in the series' next tournament, if they join every time.
    pub(super) fn in_next(self, could_play: bool) -> Option<Self> {
        let missed =
            if self.has_moved { 0 } else { self.regular?.saturating_add(could_play.into()) };
        let regular = self.regular.and(Some(missed)).filter(|&missed| missed < MAX_MISSED)?;
        Some(Self { player: Some(self.player?), regular: Some(regular), ..Self::default() })
    }

    pub fn wants_games(&self) -> bool {
        !self.withdrawn && !self.paused
    }
}
