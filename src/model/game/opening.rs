//! A balanced opening, which is dealt as the game begins. The serde names are stored.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::engine::balanced_opening;
use crate::model::{Refusal, Timestamp};
use crate::rules::{Side, Variant};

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
}

impl Game {
    pub fn is_balanced(&self) -> bool {
        self.terms.opening.is_some()
    }

    /// True for a challenge in which nobody can move, since its opening is yet to be dealt.
    pub fn awaits_opening(&self) -> bool {
        self.is_balanced() && self.is_challenge()
    }

    pub fn dealt(&self) -> u8 {
        self.terms.opening.map_or(0, |opening| opening.dealt)
    }

    /// How many moves the players have made, which is all but the dealt ones.
    pub fn own_moves(&self) -> u8 {
        self.position.played().saturating_sub(self.dealt())
    }

    /// The side that has the first move after any that were dealt.
    pub fn first_to_move(&self) -> Side {
        Side::BOTH[usize::from(self.dealt() % 2)]
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.own_moves() > u8::from(side != self.first_to_move())
    }

    /// The millisecond is part of the seed, so that nobody can work the opening out from the id.
    pub(super) fn deal(&mut self, now: Timestamp) {
        if let Some(opening) = self.terms.opening.as_mut().filter(|opening| opening.dealt == 0) {
            self.position = balanced_opening(self.id.0 ^ now.0);
            opening.dealt = self.position.played();
        }
    }

    /// Begins from the moves that another game was dealt.
    pub(super) fn take_opening(&mut self, other: &Self, is_repeat: bool) {
        self.position = other.position.up_to(other.dealt());
        self.terms.opening = other.terms.opening.map(|opening| Opening { is_repeat, ..opening });
    }

    /// Whether the game after this one has the same opening. A new match starts with a new one.
    pub(super) fn repeats_opening(&self) -> bool {
        let is_first = self.terms.opening.is_some_and(|opening| !opening.is_repeat);
        is_first && self.match_state().is_none_or(super::MatchState::goes_on)
    }
}
