//! How long a challenge or a turn may take, and what happens when that time is up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::timestamp::millis;
use crate::model::{TimeControl, Timestamp};
use crate::rules::BySide;

/// What a move adds to its player's time in a `3+2` game.
const INCREMENT: Duration = Duration::from_secs(2);

/// A game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    /// When the challenge expires, or the player to move runs out of time.
    pub due: Timestamp,
    /// `due` already allows for all downtime before this.
    #[serde(rename = "settled")]
    pub adjusted_at: Timestamp,
    /// The milliseconds that the player who is not to move will have.
    banked: u64,
    /// Who has asked to be pinged on their turn.
    pub pings: BySide<bool>,
}

impl Clock {
    /// Gives the clock of a new challenge, which waits five minutes or, if a move may, a day.
    pub(super) fn for_challenge(time_control: TimeControl, now: Timestamp) -> Self {
        let due = now + time_control.allowance().max(TimeControl::FiveMinutes.allowance());
        Self { time_control, due, adjusted_at: now, banked: 0, pings: BySide::default() }
    }

    /// Gives the time that the player who is not to move will have.
    pub fn banked(&self) -> Duration {
        Duration::from_millis(self.banked)
    }

    /// Gives both players their full time, and sets it running for the one to move.
    pub(super) fn start(&mut self, now: Timestamp) {
        let allowance = self.time_control.allowance();
        self.due = now + allowance;
        self.adjusted_at = now;
        self.banked = millis(allowance);
    }

    /// Starts the turn that follows a move.
    pub(super) fn after_move(&mut self, now: Timestamp) {
        match self.time_control {
            TimeControl::Blitz => self.switch_sides(INCREMENT, now),
            _ => self.start(now),
        }
    }

    /// Starts the turn that follows taking back `depth` moves. In blitz, time spent stays spent.
    pub(super) fn after_undo(&mut self, depth: usize, now: Timestamp) {
        match (self.time_control, depth) {
            (TimeControl::Blitz, 1) => self.switch_sides(Duration::ZERO, now),
            (TimeControl::Blitz, _) => {}
            _ => self.start(now),
        }
    }

    /// Puts the deadline back by the time that the bot has been down since it was last settled.
    pub fn add_downtime(&mut self, downtime: Duration, now: Timestamp) {
        if !downtime.is_zero() {
            self.due = self.due + downtime;
            self.adjusted_at = now;
        }
    }

    /// Banks what the player to move has left and `bonus`, and sets the other's time running.
    fn switch_sides(&mut self, bonus: Duration, now: Timestamp) {
        let left = self.due.since(now) + bonus;
        self.due = now + self.banked();
        self.adjusted_at = now;
        self.banked = millis(left);
    }
}
