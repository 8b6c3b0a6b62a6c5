//! The deadline of a challenge or a turn.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::timestamp::millis;
use crate::model::{MessageId, TimeControl, Timestamp, is_default};
use crate::rules::BySide;

/// The time that each move adds in a `3+2` game.
const INCREMENT: Duration = Duration::from_secs(2);

/// The time for starting a match's next game, unless the clock gives longer for a move.
const LONGEST_BREAK: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    /// When the challenge expires, the player to move runs out of time, or a match's break ends.
    pub due: Timestamp,
    /// Downtime before this moment has already been added to `due`.
    #[serde(rename = "settled")]
    pub adjusted_at: Timestamp,
    /// The waiting player's remaining time, in milliseconds.
    banked: u64,
    /// Who has asked to be pinged on their turn.
    pub pings: BySide<bool>,
    /// Whether the player to move has been told that their time is nearly up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) warned: bool,
    /// Whether a player has yet to be told of their turn, or of a linked game's start or rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owes_ping: bool,
    /// The last ping to each player, until they move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ping_messages: BySide<Option<MessageId>>,
    /// When the challenge was made, and later when play began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub began_at: Timestamp,
    /// When each player last started, accepted, moved in, picked or ended the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub touched_at: BySide<Timestamp>,
}

impl Clock {
    /// A challenge stays open for five minutes, or for a day with the `1d` time control.
    pub(super) fn for_challenge(time_control: TimeControl, now: Timestamp) -> Self {
        let due = now + time_control.allowance().max(TimeControl::FiveMinutes.allowance());
        Self {
            time_control,
            due,
            adjusted_at: now,
            banked: 0,
            pings: BySide::default(),
            warned: false,
            owes_ping: false,
            ping_messages: BySide::default(),
            began_at: now,
            touched_at: BySide::default(),
        }
    }

    /// True between people with less than a day a move. A person has one such seat in a channel.
    pub fn is_quick(&self) -> bool {
        self.time_control != TimeControl::OneDay
    }

    /// The waiting player's remaining time.
    pub fn banked(&self) -> Duration {
        Duration::from_millis(self.banked)
    }

    /// Resets both players to their full time, and starts the turn.
    pub(super) fn start(&mut self, now: Timestamp) {
        let allowance = self.time_control.allowance();
        self.due = now + allowance;
        self.adjusted_at = now;
        self.banked = millis(allowance);
        self.warned = false;
    }

    /// Sets the deadline for starting a match's next game.
    pub(super) fn start_break(&mut self, now: Timestamp) {
        self.due = now + self.time_control.allowance().max(LONGEST_BREAK);
        self.adjusted_at = now;
    }

    /// `withheld` is time of the mover's that their deadline left out.
    pub(super) fn after_move(&mut self, withheld: Duration, now: Timestamp) {
        match self.time_control {
            TimeControl::Blitz => self.switch_sides(withheld + INCREMENT, now),
            _ => self.start(now),
        }
    }

    /// Starts the turn after undoing `depth` moves. In blitz, the time used is not refunded.
    pub(super) fn after_undo(&mut self, depth: usize, now: Timestamp) {
        match (self.time_control, depth) {
            (TimeControl::Blitz, 1) => self.switch_sides(Duration::ZERO, now),
            (TimeControl::Blitz, _) => {}
            _ => self.start(now),
        }
    }

    /// Takes another clock's times, and keeps its own pings.
    pub(super) fn set_times(&mut self, other: &Self) {
        (self.due, self.adjusted_at, self.banked) = (other.due, other.adjusted_at, other.banked);
    }

    /// Extends the deadline by the bot's downtime since `adjusted_at`.
    pub fn add_downtime(&mut self, downtime: Duration, now: Timestamp) {
        if !downtime.is_zero() {
            self.due = self.due + downtime;
            self.adjusted_at = now;
        }
    }

    /// Saves the mover's remaining time plus `bonus`, and starts the opponent's clock.
    fn switch_sides(&mut self, bonus: Duration, now: Timestamp) {
        let left = self.due.since(now) + bonus;
        self.due = now + self.banked();
        self.adjusted_at = now;
        self.banked = millis(left);
    }
}
