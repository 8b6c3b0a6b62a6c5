//! A game in which a team holds a seat, and moves by vote. The serde names are stored.
//!
//! The votes are kept beside the game, so that none conflicts with another. The game has only their count.

mod count;
#[cfg(test)]
mod tests;
mod vote;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use count::{Poll, Summary};
pub use vote::Vote;

use super::{Game, Player, Seats};
use crate::engine::Level;
use crate::model::{Timestamp, UserId, is_default};
use crate::rules::BySide;

/// How long a team with a `1d` clock may go without a vote.
const SLOW_PATIENCE: Duration = Duration::from_hours(3 * 24);

/// A value of the option `against`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Against {
    Computer,
    /// The starter.
    Me,
    EachOther,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Teams {
    pub against: Against,
    /// From a turn's first vote until its move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub poll: Option<Poll>,
    /// Made just after a game that has a result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<Summary>,
}

impl Against {
    pub fn seats(self, starter: UserId, level: Level) -> Seats {
        let (red, yellow) = match self {
            Self::Computer => (Player::Team, Player::Computer(level)),
            Self::Me => (Player::Person(starter), Player::Team),
            Self::EachOther => (Player::Team, Player::Team),
        };
        BySide { red: Some(red), yellow: Some(yellow) }
    }
}

impl Teams {
    /// Returns `None` unless a team has one of the seats.
    pub(super) fn of(seats: Seats) -> Option<Box<Self>> {
        let against = match (seats.red?, seats.yellow?) {
            (Player::Team, Player::Team) => Against::EachOther,
            (Player::Team, _) => Against::Computer,
            (_, Player::Team) => Against::Me,
            _ => return None,
        };
        Some(Box::new(Self { against, poll: None, summary: None }))
    }

    /// The people whom the end of the game names.
    pub fn honoured(&self) -> impl Iterator<Item = UserId> {
        self.summary.iter().flat_map(|summary| &summary.best).map(|&(user, _)| user)
    }

    pub(super) fn keep_honours_of(&mut self, keep: impl Fn(UserId) -> bool) {
        self.summary.iter_mut().for_each(|summary| summary.best.retain(|&(user, _)| keep(user)));
    }
}

impl Game {
    pub fn has_team(&self) -> bool {
        self.teams.is_some()
    }

    pub fn is_teams_turn(&self) -> bool {
        self.is_live() && self.seats[self.position.turn()] == Some(Player::Team)
    }

    pub fn poll(&self) -> Option<&Poll> {
        self.teams.as_ref()?.poll.as_ref()
    }

    pub(super) fn set_poll(&mut self, poll: Option<Poll>) {
        if let Some(teams) = &mut self.teams {
            teams.poll = poll;
        }
    }

    /// A quiet server's team gets long enough to see its board come back to the bottom of the channel.
    pub(super) fn extend_teams_turn(&mut self, now: Timestamp) {
        if self.is_teams_turn() && !self.clock.is_quick() {
            self.clock.due = now + SLOW_PATIENCE;
        }
    }
}
