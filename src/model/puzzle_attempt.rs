//! A person's puzzle attempts. The serde names are stored, so they must not change.

use std::collections::HashSet;
use std::fmt;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{Timestamp, UserId, Zone};
use crate::engine::puzzle::PuzzleKey;

const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

/// A day in UTC, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Day(pub NonZeroU16);

impl Day {
    pub fn of(moment: Timestamp) -> Self {
        let number = u16::try_from(moment.0 / MILLIS_PER_DAY).unwrap_or(u16::MAX);
        Self(NonZeroU16::new(number).unwrap_or(NonZeroU16::MIN))
    }

    /// The moment when the next day begins.
    pub fn end(self) -> Timestamp {
        Timestamp((u64::from(self.0.get()) + 1) * MILLIS_PER_DAY)
    }

    fn before(self) -> Option<Self> {
        NonZeroU16::new(self.0.get() - 1).map(Self)
    }
}

impl fmt::Display for Day {
    /// Writes the date as 2026-12-25. A Discord timestamp would show another day in some time zones.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Timestamp(u64::from(self.0.get()) * MILLIS_PER_DAY);
        Zone::default().wall_clock(start).date().fmt(f)
    }
}

/// Identifies an attempt. `day` is set only for a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptKey {
    pub player: UserId,
    pub day: Option<Day>,
    pub puzzle: PuzzleKey,
}

/// Once an attempt is no longer open, its result never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptResult {
    Open,
    Solved,
    /// The person asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleAttempt {
    pub key: AttemptKey,
    pub dealt_at: Timestamp,
    /// The number of wrong moves. Repeating the last wrong move does not count again.
    pub misses: u32,
    /// The move string up to the last wrong move.
    pub last_miss: String,
    pub result: AttemptResult,
}

impl PuzzleAttempt {
    pub fn new(key: AttemptKey, dealt_at: Timestamp) -> Self {
        Self { key, dealt_at, misses: 0, last_miss: String::new(), result: AttemptResult::Open }
    }
}

/// Counts the daily puzzles solved in a row up to `day`, or up to the day before if that day's is
/// still open.
pub fn streak(attempts: &[PuzzleAttempt], day: Day) -> usize {
    let days = |result: AttemptResult| -> HashSet<Day> {
        attempts.iter().filter(|it| it.result == result).filter_map(|it| it.key.day).collect()
    };
    let solved = days(AttemptResult::Solved);
    let is_decided = solved.contains(&day) || days(AttemptResult::Shown).contains(&day);
    let last = if is_decided { Some(day) } else { day.before() };
    std::iter::successors(last, |day| day.before()).take_while(|day| solved.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_midnight_in_utc() {
        let midnight = 1_798_156_800_000;
        assert_eq!(Day::of(Timestamp(midnight)).to_string(), "2026-12-25");
        assert_eq!(Day::of(Timestamp(midnight - 1)).to_string(), "2026-12-24");
        assert_eq!(Day::of(Timestamp(midnight - 1)).end(), Timestamp(midnight));
    }
}
