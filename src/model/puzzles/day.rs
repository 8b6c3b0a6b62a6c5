//! The days of the daily puzzle, and when a server has it posted. The serde names are stored.

use std::fmt;
use std::num::NonZeroU16;
use std::time::Duration;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, GuildId, Timestamp, UserId, Zone, is_default};
use crate::words::Language;

const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

/// How far the clocks of any zone are behind UTC, and ahead of it.
const MOST_BEHIND: Duration = Duration::from_hours(12);
const MOST_AHEAD: Duration = Duration::from_hours(14);

/// A date, counted from 1970. It has the same puzzle everywhere, and begins at each zone's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub NonZeroU16);

/// Where a server has the daily posted, and at which hour of its time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyPost {
    pub channel: ChannelId,
    pub hour: u8,
    /// For while the server has no other. No interaction comes with a post to tell it.
    pub language: Language,
}

/// Someone who opened a day's puzzle in a server.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyPlayer {
    pub guild: GuildId,
    pub day: Day,
    pub player: UserId,
    /// Whether that was from the server's post, which says that its solvers are named.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_named: bool,
}

/// Someone who has asked to be pinged for a server's daily.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reminder {
    pub guild: GuildId,
    pub player: UserId,
    /// When they asked, or last opened the puzzle there.
    pub day: Day,
}

/// Someone who solved a day's puzzle in a server.
pub struct DailySolver {
    /// `None` unless they may be named.
    pub name: Option<String>,
    pub is_first_try: bool,
}

/// The days in a row on which anyone in a server has solved the daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ServerStreak {
    pub last: Day,
    pub days: u16,
}

impl Day {
    pub fn of(moment: Timestamp, zone: &Zone) -> Self {
        let same_clock_in_utc = TimeZone::UTC.to_timestamp(zone.wall_clock(moment));
        Self::in_utc(same_clock_in_utc.map_or(moment, Timestamp::from))
    }

    /// The first day that has not yet ended everywhere.
    pub fn earliest(now: Timestamp) -> Self {
        Self::in_utc(now.minus(MOST_BEHIND))
    }

    /// The last day that has begun anywhere.
    pub fn latest(now: Timestamp) -> Self {
        Self::in_utc(now + MOST_AHEAD)
    }

    /// When the zone's clocks show this hour. If they skip it, it is when they would have.
    pub fn at(self, hour: u8, zone: &Zone) -> Timestamp {
        let clock = self.date().at(hour.min(DailyPost::LAST_HOUR).cast_signed(), 0, 0, 0);
        zone.rules().to_timestamp(clock).map_or(Timestamp(u64::MAX), Timestamp::from)
    }

    pub fn before(self) -> Option<Self> {
        NonZeroU16::new(self.0.get() - 1).map(Self)
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn is_monday(self) -> bool {
        self.date().weekday() == Weekday::Monday
    }

    fn in_utc(moment: Timestamp) -> Self {
        let number = u16::try_from(moment.0 / MILLIS_PER_DAY).unwrap_or(u16::MAX);
        Self(NonZeroU16::new(number).unwrap_or(NonZeroU16::MIN))
    }

    fn date(self) -> Date {
        TimeZone::UTC.to_datetime(Timestamp(u64::from(self.0.get()) * MILLIS_PER_DAY).into()).date()
    }
}

impl fmt::Display for Day {
    /// Writes the date as 2026-12-25. A Discord timestamp would show another day in some time zones.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

impl Reminder {
    /// The pings stop after so many days on which the person has not opened the puzzle.
    pub const LASTS_DAYS: u16 = 14;
}

impl DailyPost {
    pub const LAST_HOUR: u8 = 23;
    pub const USUAL_HOUR: u8 = 9;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_midnight_in_every_zone_and_is_then_current() {
        let day = Day(NonZeroU16::new(20_812).unwrap());
        assert_eq!(day.to_string(), "2026-12-25");
        for (zone, _) in Zone::matching("", Timestamp(0)) {
            let (first, last) =
                (day.at(0, &zone), day.next().at(0, &zone).minus(Duration::from_millis(1)));
            assert_eq!([first, last].map(|it| Day::of(it, &zone)), [day; 2], "{zone}");
            assert!(Day::earliest(last) <= day && day <= Day::latest(first), "{zone}");
        }
    }

    #[test]
    fn an_hour_is_that_of_the_zone() {
        let at = |day, city, hour| {
            let moment = Day(NonZeroU16::new(day).unwrap()).at(hour, &Zone::find(city).unwrap());
            Zone::default().wall_clock(moment).to_string()
        };
        assert_eq!(at(20_812, "UTC", 0), "2026-12-25T00:00:00");
        assert_eq!(at(20_812, "Tokyo", 8), "2026-12-24T23:00:00");
        assert_eq!(at(20_812, "New York", 20), "2026-12-26T01:00:00");
        assert_eq!(at(20_812, "Kolkata", 9), "2026-12-25T03:30:00");
        // Berlin's clocks go from 2:00 to 3:00 on this day.
        assert_eq!(at(20_905, "Berlin", 9), "2027-03-28T07:00:00");
        assert_eq!(at(20_905, "Berlin", 2), "2027-03-28T01:00:00");
    }
}
