//! A tournament's start time. The serde names are stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::series::Series;
use crate::model::{Timestamp, Zone, is_default};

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
    /// Whether it was given as a wait, or in a zone of its own, and so stays when the server's changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fixed: bool,
}

impl Schedule {
    pub fn new(starts_at: Timestamp, series: Option<Series>) -> Self {
        Self { starts_at, series, assumes_utc: false, is_fixed: false }
    }

    /// The same time on the clocks of a server's new zone, or `None` if nothing changes. A start
    /// that is then past goes to its series' next date, or else stays.
    pub fn in_zone(&self, old: Option<&Zone>, new: &Zone, now: Timestamp) -> Option<Self> {
        let own = self.series.as_ref().map(|series| series.zone.clone());
        let old = own.or(self.assumes_utc.then(Zone::default)).or(old.cloned())?;
        let series = self.series.clone().map(|series| {
            let first_at = new.same_clock_as(&old, series.first_at);
            Series { zone: new.clone(), first_at, ..series }
        });
        let starts_at = match new.same_clock_as(&old, self.starts_at) {
            _ if self.starts_at <= now => self.starts_at,
            same if now < same => same,
            _ => series.as_ref().and_then(|it| it.first_after(now)).unwrap_or(self.starts_at),
        };
        Some(Self::new(starts_at, series)).filter(|moved| !self.is_fixed && moved != self)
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
        Some(Self { is_fixed: self.is_fixed, ..Self::new(starts_at, Some(series)) })
    }
}
