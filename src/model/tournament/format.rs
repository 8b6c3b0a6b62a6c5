//! What the host chooses. The serde names are stored.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pairing::round_robin;
use crate::model::{Opening, Refusal, TimeControl, is_default};
use crate::rules::Variant;
use crate::words::Language;

/// In characters.
pub const MAX_NAME_LEN: u16 = 60;

pub const MAX_ROUNDS: u8 = 127;

pub const ARENA_MINUTES: RangeInclusive<u8> = 5..=180;

pub const USUAL_ARENA_MINUTES: u8 = 30;

pub const MAX_LEAGUE_WEEKS: u8 = 52;

/// In an arena shorter than this, one `3+2` game could take much of the time.
const SHORT_ARENA_MINUTES: u8 = 15;

/// Every system of play needs so many. Two in a Swiss or a round robin play a match.
pub const MIN_PLAYERS: usize = 2;

/// The system of play, which decides who plays next and what the standings are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum System {
    Swiss,
    RoundRobin,
    Arena { minutes: u8 },
}

impl System {
    pub const ALL: [Self; 3] =
        [Self::Swiss, Self::Arena { minutes: USUAL_ARENA_MINUTES }, Self::RoundRobin];

    /// The value of the `format` option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Arena { .. } => "arena",
        }
    }

    pub fn max_players(self) -> usize {
        if self.arena_length().is_some() { 256 } else { 128 }
    }

    /// The clock that suits an arena's length.
    pub fn own_clock(self) -> Option<TimeControl> {
        let Self::Arena { minutes } = self else { return None };
        Some(if minutes < SHORT_ARENA_MINUTES {
            TimeControl::ThirtySeconds
        } else {
            TimeControl::Blitz
        })
    }

    pub fn arena_length(self) -> Option<Duration> {
        let Self::Arena { minutes } = self else { return None };
        Some(Duration::from_mins(minutes.into()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    /// Exactly as typed.
    pub name: Option<String>,
    pub system: System,
    /// The number requested. Starting replaces it with the actual number.
    pub rounds: Option<u8>,
    #[serde(rename = "pace")]
    pub time_control: TimeControl,
    /// The server's language when the tournament was created.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default", with = "board_name")]
    pub board: Variant,
    #[serde(rename = "balanced", default, skip_serializing_if = "is_default")]
    pub is_balanced: bool,
    /// Whether each pair in a round robin plays a game with each colour.
    #[serde(default, skip_serializing_if = "is_default")]
    pub meets_twice: bool,
    /// How long a league lasts, if the host has said.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weeks: Option<u8>,
}

mod board_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Variant;

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(board: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(board.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
        let board = Variant::named(&String::deserialize(deserializer)?);
        board.ok_or_else(|| D::Error::custom("there is no such board"))
    }
}

impl Format {
    /// Classic games from an empty board.
    pub fn new(system: System, time_control: TimeControl, language: Language) -> Self {
        Self {
            name: None,
            system,
            rounds: None,
            time_control,
            language,
            board: Variant::Classic,
            is_balanced: false,
            meets_twice: false,
            weeks: None,
        }
    }

    pub fn is_league(&self) -> bool {
        self.system == System::RoundRobin && self.time_control == TimeControl::OneDay
    }

    pub fn is_name_too_long(&self) -> bool {
        self.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_LEN.into())
    }

    /// Refuses choices that do not go together.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.is_name_too_long() {
            return Err(Refusal::NameTooLong);
        }
        if self.rounds.is_some() && self.system != System::Swiss {
            return Err(Refusal::RoundsNeedSwiss);
        }
        if self.meets_twice && self.system != System::RoundRobin {
            return Err(Refusal::GamesNeedRoundRobin);
        }
        if self.weeks.is_some() && !self.is_league() {
            return Err(Refusal::WeeksNeedLeague);
        }
        if self.system.arena_length().is_some() && self.time_control == TimeControl::OneDay {
            return Err(Refusal::ArenaClock);
        }
        Opening::check(self.is_balanced, self.board)
    }

    /// Drops the choices that no longer go with the system, the clock and the board.
    pub(super) fn drop_misfits(&mut self) {
        self.rounds = self.rounds.filter(|_| self.system == System::Swiss);
        self.meets_twice &= self.system == System::RoundRobin;
        self.weeks = self.weeks.filter(|_| self.is_league());
        self.is_balanced &= self.board == Variant::Classic;
    }

    /// A Swiss has the number requested, or else log2 of the players rounded up, and always fewer
    /// rounds than players.
    pub(super) fn round_count(&self, players: usize) -> usize {
        let usual = players.next_power_of_two().ilog2() as usize;
        match self.system {
            System::Arena { .. } => 0,
            _ if players == 2 => 2,
            System::RoundRobin => round_robin::cycle(players) << u8::from(self.meets_twice),
            System::Swiss => self.rounds.map_or(usual, usize::from).min(players.saturating_sub(1)),
        }
    }

    pub(super) fn limits_first_move(&self) -> bool {
        self.time_control != TimeControl::OneDay
    }
}
