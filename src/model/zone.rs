//! A server's time zone. The rules of every zone are part of the program.

use std::fmt;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Offered before anything is typed.
const COMMON: [&str; 12] = [
    "UTC",
    "America/Los_Angeles",
    "America/Chicago",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Paris",
    "Europe/Moscow",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
];

/// A name such as `Europe/Berlin`, which is how it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(String);

impl Zone {
    /// The zone with this name or city, in any case.
    pub fn find(text: &str) -> Option<Self> {
        let ending = format!("/{}", comparable(text));
        all().find(|zone| format!("/{}", comparable(&zone.0)).ends_with(&ending))
    }

    /// The zones whose names contain a text, those whose city begins with it first.
    pub fn matching(text: &str) -> Vec<Self> {
        let wanted = comparable(text);
        if wanted.is_empty() {
            return COMMON.map(|name| Self(name.to_owned())).into();
        }
        let mut found: Vec<Self> = all().filter(|it| comparable(&it.0).contains(&wanted)).collect();
        found.sort_by_cached_key(|zone| {
            (!comparable(&zone.0).contains(&format!("/{wanted}")), zone.0.clone())
        });
        found
    }

    pub fn wall_clock(&self, moment: Timestamp) -> DateTime {
        self.rules().to_datetime(moment.into())
    }

    /// A stored name that this build does not know counts as UTC.
    pub(super) fn rules(&self) -> TimeZone {
        TimeZone::get(&self.0).unwrap_or(TimeZone::UTC)
    }
}

impl Default for Zone {
    fn default() -> Self {
        Self(COMMON[0].to_owned())
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// UTC and the zones of places. The rest mislead: `EST` has no summer time, and `Etc/GMT+2` is
/// behind UTC.
fn all() -> impl Iterator<Item = Zone> {
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names.filter(|name| name == "UTC" || name.contains('/') && !name.starts_with("Etc/")).map(Zone)
}

fn comparable(name: &str) -> String {
    name.trim().to_lowercase().replace(' ', "_")
}
