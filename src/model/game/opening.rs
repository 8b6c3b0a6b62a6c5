//! A balanced opening, which is dealt as the game begins. The serde names are stored.

use serde::{Deserialize, Serialize};

use crate::engine::balanced_opening;
use crate::model::{Refusal, Timestamp};
use crate::rules::{Position, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// How many of the game's moves were dealt. It is 0 until the game begins.
    pub dealt: u8,
    /// Whether the game before had the same moves, with the colours the other way round.
    pub is_repeat: bool,
}

impl Opening {
    pub fn check(is_balanced: bool, variant: Variant) -> Result<(), Refusal> {
        if is_balanced && variant != Variant::Classic {
            return Err(Refusal::OpeningNeedsClassic);
        }
        Ok(())
    }

    /// The millisecond is part of the seed, so that nobody can work the opening out from the id.
    pub(super) fn deal(&mut self, id: u64, now: Timestamp) -> Position {
        let position = balanced_opening(id ^ now.0);
        self.dealt = position.played();
        position
    }
}
