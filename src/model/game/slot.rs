//! What a tournament's game has that others do not. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::model::{Timestamp, TournamentId, is_default};
use crate::rules::BySide;

/// The most time for a first move, so that an absentee holds nobody up.
const FIRST_MOVE: Duration = Duration::from_mins(1);

/// A game's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSlot {
    #[serde(rename = "tournament")]
    pub id: TournamentId,
    /// Counted from 1, or 0 in an arena.
    pub round: u8,
    pub paired_at: Timestamp,
    /// Whether the board is known to have been posted. The clock does not run until then.
    pub posted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    limits_first_move: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub standing: Option<ArenaStanding>,
    /// A league has no rounds to speak of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_league: bool,
}

/// Where the players of an arena's game stood when it had ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaStanding {
    pub places: BySide<u16>,
    pub points: BySide<u16>,
    /// Whether the game ended after the arena did, and so scored nothing.
    pub is_too_late: bool,
}

impl TournamentSlot {
    pub fn new(id: TournamentId, round: u8, limits_first_move: bool, now: Timestamp) -> Self {
        Self {
            id,
            round,
            paired_at: now,
            posted: false,
            limits_first_move,
            standing: None,
            is_league: false,
        }
    }
}

impl Game {
    pub fn is_in_arena(&self) -> bool {
        self.terms.tournament.is_some_and(|slot| slot.round == 0)
    }

    /// True for a tournament game whose board has not been posted yet.
    pub fn awaits_board(&self) -> bool {
        self.is_live() && self.terms.tournament.is_some_and(|slot| !slot.posted)
    }

    /// True for a tournament game that has ended on a board with no standing on it.
    pub fn awaits_standing(&self) -> bool {
        let slot = self.terms.tournament;
        !self.is_live() && slot.is_some_and(|slot| slot.posted && slot.standing.is_none())
    }

    pub fn with_standing(&self, standing: ArenaStanding) -> Self {
        let mut next = self.next_version();
        next.terms.tournament.iter_mut().for_each(|slot| slot.standing = Some(standing));
        next
    }

    /// Returns the game with its board marked as posted and its clock started.
    pub fn with_board_posted(&self, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.mark_board_posted(now);
        next
    }

    /// Starts the clock, if it has been waiting for the board.
    pub(super) fn mark_board_posted(&mut self, now: Timestamp) {
        if let Some(slot) = self.terms.tournament.as_mut().filter(|slot| !slot.posted) {
            slot.posted = true;
            self.clock.began_at = now;
            self.clock.start(now);
            self.clock.due = self.clock.due.minus(self.time_withheld());
        }
    }

    /// The part of their time that the player to move gets only once they have made a first move.
    pub(super) fn time_withheld(&self) -> Duration {
        let is_limited = self.terms.tournament.is_some_and(|slot| slot.limits_first_move);
        if !is_limited || self.own_moves() >= 2 {
            return Duration::ZERO;
        }
        self.clock.time_control.allowance().saturating_sub(FIRST_MOVE)
    }
}
