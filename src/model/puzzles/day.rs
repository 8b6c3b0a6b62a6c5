//! The days of the daily puzzle, and when a server has it posted. The serde names are stored.

use std::fmt;
use std::num::NonZeroU16;
use std::time::Duration;

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::model::{ChannelId, GuildId, Timestamp, UserId, Zone};
use crate::words::Language;

const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

/// A day in UTC, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Day(pub NonZeroU16);

/// Where a server has the daily posted, and at which hour of its time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyPost {
    pub channel: ChannelId,
    pub hour: u8,
    /// The server's own, from when this was set. No interaction comes with a post to tell it.
    pub language: Language,
}

/// Someone who opened a day's puzzle in a server.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyPlayer {
    pub guild: GuildId,
    pub day: Day,
    pub player: UserId,
}

/// How a day's puzzle went in one server.
#[derive(Clone, Copy, Default)]
pub struct DailyTally {
    pub opened: u32,
    pub solved: u32,
    pub first_try: u32,
}

impl Day {
    pub fn of(moment: Timestamp) -> Self {
        let number = u16::try_from(moment.0 / MILLIS_PER_DAY).unwrap_or(u16::MAX);
        Self(NonZeroU16::new(number).unwrap_or(NonZeroU16::MIN))
    }

    pub fn start(self) -> Timestamp {
        Timestamp(u64::from(self.0.get()) * MILLIS_PER_DAY)
    }

    /// The moment when the next day begins.
    pub fn end(self) -> Timestamp {
        Timestamp((u64::from(self.0.get()) + 1) * MILLIS_PER_DAY)
    }

    pub fn before(self) -> Option<Self> {
        NonZeroU16::new(self.0.get() - 1).map(Self)
    }
}

impl fmt::Display for Day {
    /// Writes the date as 2026-12-25. A Discord timestamp would show another day in some time zones.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Zone::default().wall_clock(self.start()).date().fmt(f)
    }
}

impl DailyPost {
    pub const LAST_HOUR: u8 = 23;

    /// The first moment of a day at which the zone's clocks show the hour. If a change of the
    /// clocks leaves none, it is when they would have.
    pub fn due(self, day: Day, zone: &Zone) -> Timestamp {
        let is_hour =
            |clock: Time| (clock.hour().cast_unsigned(), clock.minute()) == (self.hour, 0);
        // Some zones are a half or three quarters of an hour from UTC.
        let quarters = || (0..96).map(|count| day.start() + Duration::from_mins(15) * count);
        let midnight = zone.wall_clock(day.start()).time();
        let unchanged = |at: &Timestamp| is_hour(midnight.wrapping_add(at.since(day.start())));
        let found = quarters().find(|&at| is_hour(zone.wall_clock(at).time()));
        found.or_else(|| quarters().find(unchanged)).unwrap_or(day.start())
    }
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

    #[test]
    fn a_post_is_due_once_in_each_day_at_the_zones_hour() {
        let due = |day, city, hour| {
            let channel = ChannelId(std::num::NonZeroU64::MIN);
            let post = DailyPost { channel, hour, language: Language::default() };
            let due = post.due(Day(NonZeroU16::new(day).unwrap()), &Zone::find(city).unwrap());
            Zone::default().wall_clock(due).to_string()
        };
        assert_eq!(due(20_812, "UTC", 0), "2026-12-25T00:00:00");
        assert_eq!(due(20_812, "Tokyo", 8), "2026-12-25T23:00:00");
        assert_eq!(due(20_812, "New York", 20), "2026-12-25T01:00:00");
        assert_eq!(due(20_812, "Kolkata", 9), "2026-12-25T03:30:00");
        // Berlin's clocks go from 2:00 to 3:00 on this day.
        assert_eq!(due(20_905, "Berlin", 9), "2027-03-28T07:00:00");
        assert_eq!(due(20_905, "Berlin", 2), "2027-03-28T01:00:00");
    }
}
