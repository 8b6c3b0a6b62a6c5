//! A tournament's start time. The serde names are stored.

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
pub struct Schedule {
    pub starts_at: Timestamp,
    pub series: Option<Series>,
    /// Whether it depends on a time zone, and the server had set none.
    pub assumes_utc: bool,
}

impl Schedule {
    pub fn new(starts_at: Timestamp, series: Option<Series>) -> Self {
        Self { starts_at, series, assumes_utc: false }
    }

    pub fn reminder_at(&self) -> Timestamp {
        self.starts_at.minus(REMINDER)
    }

    pub fn is_missed(&self, now: Timestamp) -> bool {
        self.starts_at + MAX_DELAY <= now
    }

    /// The schedule of the series' next tournament, unless there is none.
    pub fn next(&self, now: Timestamp) -> Option<Self> {
        let series = self.series.clone().filter(|series| !series.has_stopped())?;
        let starts_at = series.first_after(now.max(self.starts_at))?;
        Some(Self::new(starts_at, Some(series)))
    }
}
