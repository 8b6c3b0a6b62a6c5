//! How much time the players get. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A value of the `clock` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeControl {
    #[serde(rename = "30s")]
    ThirtySeconds,
    #[default]
    #[serde(rename = "5m")]
    FiveMinutes,
    /// Also used for every game against the computer.
    #[serde(rename = "1d")]
    OneDay,
    /// The only time control that carries time over from one turn to the next.
    #[serde(rename = "3+2")]
    Blitz,
}

impl TimeControl {
    pub const ALL: [Self; 4] = [Self::ThirtySeconds, Self::FiveMinutes, Self::OneDay, Self::Blitz];

    /// The value of the `clock` option in commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::ThirtySeconds => "30s",
            Self::FiveMinutes => "5m",
            Self::OneDay => "1d",
            Self::Blitz => "3+2",
        }
    }

    /// How much time is left when a player is warned. The short clocks have no warning.
    pub(super) fn warning(self) -> Option<Duration> {
        match self {
            Self::FiveMinutes => Some(Duration::from_mins(1)),
            Self::OneDay => Some(Duration::from_hours(2)),
            Self::ThirtySeconds | Self::Blitz => None,
        }
    }

    /// The time for each move, or in blitz for the whole game.
    pub fn allowance(self) -> Duration {
        match self {
            Self::ThirtySeconds => Duration::from_secs(30),
            Self::FiveMinutes => Duration::from_mins(5),
            Self::OneDay => Duration::from_hours(24),
            Self::Blitz => Duration::from_mins(3),
        }
    }
}
