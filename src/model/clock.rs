//! How long a challenge or a turn may take, and what happens when that time is up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ids::millis;
use super::{Ending, Game, Phase, Refusal, Timestamp, UserId};
use crate::rules::{BySide, Side};

/// What a move adds to its player's time in a `3+2` game.
const INCREMENT: Duration = Duration::from_secs(2);

/// A value of the `clock` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeControl {
    #[serde(rename = "30s")]
    ThirtySeconds,
    #[default]
    #[serde(rename = "5m")]
    FiveMinutes,
    /// Also the pace of every game against the computer.
    #[serde(rename = "1d")]
    OneDay,
    /// The only pace at which time is carried from one turn to the next.
    #[serde(rename = "3+2")]
    Blitz,
}

impl TimeControl {
    /// Every pace.
    pub const ALL: [Self; 4] = [Self::ThirtySeconds, Self::FiveMinutes, Self::OneDay, Self::Blitz];

    /// Gives the name by which commands know this pace.
    pub fn name(self) -> &'static str {
        match self {
            Self::ThirtySeconds => "30s",
            Self::FiveMinutes => "5m",
            Self::OneDay => "1d",
            Self::Blitz => "3+2",
        }
    }

    /// Gives the time for a move, or in blitz for the game.
    fn allowance(self) -> Duration {
        match self {
            Self::ThirtySeconds => Duration::from_secs(30),
            Self::FiveMinutes => Duration::from_mins(5),
            Self::OneDay => Duration::from_hours(24),
            Self::Blitz => Duration::from_mins(3),
        }
    }
}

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
    pub(super) fn waiting(time_control: TimeControl, now: Timestamp) -> Self {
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
        (self.due, self.adjusted_at, self.banked) = (now + allowance, now, millis(allowance));
    }

    /// Starts the turn that follows a move.
    pub(super) fn after_move(&mut self, now: Timestamp) {
        match self.time_control {
            TimeControl::Blitz => self.hand_over(INCREMENT, now),
            _ => self.start(now),
        }
    }

    /// Starts the turn that follows taking back `depth` moves. In blitz, time spent stays spent.
    pub(super) fn after_undo(&mut self, depth: usize, now: Timestamp) {
        match (self.time_control, depth) {
            (TimeControl::Blitz, 1) => self.hand_over(Duration::ZERO, now),
            (TimeControl::Blitz, _) => {}
            _ => self.start(now),
        }
    }

    /// Puts the deadline back by the time that the bot has been down since it was last settled.
    pub fn add_downtime(&mut self, downtime: Duration, now: Timestamp) {
        if !downtime.is_zero() {
            (self.due, self.adjusted_at) = (self.due + downtime, now);
        }
    }

    /// Banks what the player to move has left and `bonus`, and sets the other's time running.
    fn hand_over(&mut self, bonus: Duration, now: Timestamp) {
        let left = self.due.since(now) + bonus;
        (self.due, self.adjusted_at, self.banked) = (now + self.banked(), now, millis(left));
    }
}

impl Game {
    /// Tells whether this is a challenge or a game whose deadline has come.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.is_live() && self.clock.due <= now
    }

    /// Gives this game with more time for `downtime`.
    pub fn with_downtime(&self, downtime: Duration, now: Timestamp) -> Self {
        let mut next = self.next_version();
        next.clock.add_downtime(downtime, now);
        next
    }

    /// Gives what a timer makes of this game, if anything: more time for `downtime`, or its end.
    pub fn at_deadline(&self, downtime: Duration, now: Timestamp) -> Option<Self> {
        let mut next = self.is_due(now).then(|| self.with_downtime(downtime, now))?;
        if next.is_due(now) {
            next.finish(self.ending_on_time(), now);
        }
        Some(next)
    }

    /// Tells whether its players may ask to be pinged on their turn.
    pub fn offers_pings(&self) -> bool {
        self.clock.time_control == TimeControl::OneDay && self.computer().is_none()
    }

    /// Turns the pings of `user` on, or off if they are on.
    pub(super) fn toggle_pings(&mut self, user: UserId) -> Result<(), Refusal> {
        let side = self.playing_side(user)?;
        self.offers_pings().then_some(()).ok_or(Refusal::UnknownButton)?;
        self.clock.pings[side] ^= true;
        Ok(())
    }

    /// Gives how this game ends if its time runs out now.
    fn ending_on_time(&self) -> Ending {
        let (late, both_moved) = (self.position.turn(), self.position.moves().len() >= 2);
        match self.phase {
            Phase::Challenge { .. } => Ending::Expired,
            _ if self.computer().is_some() => Ending::Abandoned,
            _ if both_moved => Ending::OutOfTime { loser: late },
            _ => Ending::Unstarted { absent: late },
        }
    }
}

/// Gives a value for each side, the other way round.
pub(super) fn swapped<T: Copy>(values: BySide<T>) -> BySide<T> {
    BySide { red: values[Side::Yellow], yellow: values[Side::Red] }
}
