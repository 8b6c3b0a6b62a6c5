//! A person's puzzle attempts. The serde names are stored, so they must not change.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::Day;
use crate::engine::puzzle::PuzzleKey;
use crate::model::{Timestamp, UserId};

/// How long a position from one's own games stays away once it has been dealt and not solved cleanly.
const MISTAKE_RETURNS_AFTER: Duration = Duration::from_mins(10);

/// Identifies an attempt. `day` is set only for a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptKey {
    pub player: UserId,
    pub day: Option<Day>,
    pub puzzle: PuzzleKey,
}

/// A result is final, except that one's own mistake starts afresh when it is dealt again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptResult {
    Open,
    Solved,
    /// The person asked for the answer, or used the engine while the puzzle was open.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleAttempt {
    pub key: AttemptKey,
    /// For a solved daily, this is when it was solved, which is what a streak goes by.
    pub dealt_at: Timestamp,
    /// The number of wrong moves.
    pub misses: u32,
    /// The last wrong move, while it is on show. Meanwhile the same again is a double tap.
    pub last_miss: String,
    pub result: AttemptResult,
}

/// What a click does in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptEvent {
    /// A wrong move, as its move string and the message that it was made in.
    Missed(String),
    /// The person is to move, after a right move or Try again.
    PlaysOn,
    Ended(AttemptResult),
}

impl AttemptEvent {
    /// Whether the person has won against the puzzle, if this would decide a first attempt.
    pub fn is_win(&self) -> Option<bool> {
        (*self != Self::PlaysOn).then_some(*self == Self::Ended(AttemptResult::Solved))
    }
}

impl PuzzleAttempt {
    pub fn new(key: AttemptKey, dealt_at: Timestamp) -> Self {
        Self { key, dealt_at, misses: 0, last_miss: String::new(), result: AttemptResult::Open }
    }

    pub fn after(&self, event: &AttemptEvent, now: Timestamp) -> Self {
        let mut next = self.clone();
        match event {
            _ if !self.is_open() => {}
            AttemptEvent::Missed(miss) => {
                next.misses = self.misses.saturating_add(u32::from(*miss != self.last_miss));
                next.last_miss.clone_from(miss);
            }
            AttemptEvent::PlaysOn => next.last_miss.clear(),
            AttemptEvent::Ended(AttemptResult::Solved) if self.key.day.is_some() => {
                (next.result, next.dealt_at) = (AttemptResult::Solved, now);
            }
            AttemptEvent::Ended(result) => next.result = *result,
        }
        next
    }

    pub fn is_open(&self) -> bool {
        self.result == AttemptResult::Open
    }

    pub fn is_undecided(&self) -> bool {
        self.is_open() && self.misses == 0
    }

    /// When a position from the person's own games may be dealt again, if ever.
    pub fn returns_at(&self) -> Option<Timestamp> {
        let is_learnt = self.result == AttemptResult::Solved && self.misses == 0;
        (!is_learnt).then(|| self.dealt_at + MISTAKE_RETURNS_AFTER)
    }
}
