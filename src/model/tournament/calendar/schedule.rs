//! A tournament's start time, and what has been done about it. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::series::Series;
use crate::model::Timestamp;

/// How long before the start the entrants are pinged.
const REMINDER: Duration = Duration::from_mins(5);

/// A tournament that could not start within this time of its start is skipped.
const MAX_DELAY: Duration = Duration::from_mins(15);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(clippy::struct_excessive_bools, reason = "each can be true with any of the others")]
pub struct Schedule {
    pub starts_at: Timestamp,
    pub series: Option<Series>,
    /// Whether it depends on a time zone, and the server had set none.
    pub assumes_utc: bool,
    /// Whether it is a series' next tournament, and its card has yet to be posted.
    pub needs_card: bool,
    pub needs_reminder: bool,
    /// Whether it may be in the server's calendar.
    pub is_listed: bool,
}

impl Schedule {
    /// Those who join a tournament that is about to start need no reminder.
    pub fn new(starts_at: Timestamp, series: Option<Series>, now: Timestamp) -> Self {
        Self {
            starts_at,
            series,
            assumes_utc: false,
            needs_card: false,
            needs_reminder: now + REMINDER < starts_at,
            is_listed: false,
        }
    }

    pub fn reminder_at(&self) -> Option<Timestamp> {
        self.needs_reminder.then(|| self.starts_at.minus(REMINDER))
    }

    pub fn is_missed(&self, now: Timestamp) -> bool {
        self.starts_at + MAX_DELAY <= now
    }

    /// The schedule of the series' next tournament, unless there is none.
    pub fn next(&self, now: Timestamp) -> Option<Self> {
        let series = self.series.clone().filter(|series| !series.has_stopped())?;
        let starts_at = series.first_after(now.max(self.starts_at))?;
        Some(Self { needs_card: true, ..Self::new(starts_at, Some(series), now) })
    }
}
