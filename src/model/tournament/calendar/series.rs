//! A tournament that repeats. The serde names are stored.

use jiff::Span;
use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::model::{Timestamp, TournamentId, Zone};

/// A series stops after this many tournaments in a row that nobody came to.
const MAX_EMPTY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Daily,
    Weekly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    pub id: TournamentId,
    pub repeat: Repeat,
    pub zone: Zone,
    /// Every start has the wall-clock time of this first one.
    pub first_at: Timestamp,
    /// The number of rounds that the host asked for.
    pub rounds: Option<u8>,
    pub empty_in_a_row: u8,
}

/// When a series meets, by its zone's clocks.
#[derive(Clone, Copy)]
pub struct RepeatTime {
    /// Counted from Monday, which is 0. `None` is every day.
    pub weekday: Option<i8>,
    pub time: Time,
}

impl Series {
    /// A series that begins the next time that the zone's clocks show `when`.
    pub fn new(id: TournamentId, zone: Zone, when: RepeatTime, now: Timestamp) -> Self {
        let today = zone.wall_clock(now).date();
        let days = (0..=7).map(|days| today.saturating_add(Span::new().days(days)));
        let fitting = days.filter(|day| {
            when.weekday.is_none_or(|it| it == day.weekday().to_monday_zero_offset())
        });
        let starts = fitting.flat_map(|day| zone.rules().to_timestamp(day.to_datetime(when.time)));
        let first_at = starts.map(Timestamp::from).find(|&start| start > now).unwrap_or(now);
        let repeat = if when.weekday.is_some() { Repeat::Weekly } else { Repeat::Daily };
        Self { id, repeat, zone, first_at, rounds: None, empty_in_a_row: 0 }
    }

    /// Its weekday and time on a zone's clocks. Daylight saving can shift those in another zone than
    /// its own, so there they are read from `next`, its next start.
    pub fn when_in(&self, zone: &Zone, next: Timestamp) -> RepeatTime {
        let first = zone.wall_clock(if *zone == self.zone { self.first_at } else { next });
        let weekday = first.weekday().to_monday_zero_offset();
        RepeatTime {
            weekday: (self.repeat == Repeat::Weekly).then_some(weekday),
            time: first.time(),
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.empty_in_a_row >= MAX_EMPTY
    }

    pub fn note_turnout(&mut self, has_anyone_come: bool) {
        self.empty_in_a_row =
            if has_anyone_come { 0 } else { self.empty_in_a_row.saturating_add(1) };
    }

    /// Its first start after a moment. A time that the clocks skip is put off by their change, and
    /// one that they repeat is taken the first time.
    pub(super) fn first_after(&self, moment: Timestamp) -> Option<Timestamp> {
        let days = match self.repeat {
            Repeat::Daily => 1,
            Repeat::Weekly => 7,
        };
        let first = self.zone.wall_clock(self.first_at);
        let start = |number: i64| {
            let wall_clock = first.checked_add(Span::new().try_days(number * days).ok()?).ok()?;
            self.zone.rules().to_timestamp(wall_clock).ok().map(Timestamp::from)
        };
        let days_past = i64::try_from(moment.since(self.first_at).as_secs() / 86_400).ok()?;
        (days_past / days..).map_while(start).find(|&start| start > moment)
    }
}
