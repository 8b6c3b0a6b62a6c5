//! Reading a start time as people type it, such as `in 20m`, `8 pm EST` or `friday 20:00`.

mod numbers;
mod vocabulary;
mod wall_clock;

use std::time::Duration;

use jiff::civil::DateTime;

use crate::model::{Refusal, Timestamp, Zone, comparable};
use crate::words::Language;
use vocabulary::Vocabulary;

const MAX_AHEAD: Duration = Duration::from_hours(366 * 24);

/// The most words in a zone's name at the end of a time, as in `Rio de Janeiro`.
const MAX_ZONE_WORDS: usize = 3;

/// Suggested before anything is typed, and after a day that has no time yet.
const LIKELY: [&str; 6] =
    ["in 10m", "in 1h", "20:00", "tomorrow 20:00", "friday 20:00", "saturday 20:00"];
const LIKELY_HOURS: [&str; 4] = ["18:00", "19:00", "20:00", "21:00"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartTime {
    pub at: Timestamp,
    /// The one that the text names, or else the server's.
    pub zone: Zone,
    /// Whether the same text would mean another moment if the server had another zone.
    pub follows_server: bool,
}

/// Reads times for one person, whose words may be English or their own language's.
pub struct TimeReader {
    pub language: Language,
    /// The server's.
    pub zone: Zone,
    pub now: Timestamp,
}

/// All that a text could mean, and why a person must choose if that is not one thing.
struct Readings<T> {
    all: Vec<T>,
    doubt: Option<Refusal>,
}

impl TimeReader {
    pub fn parse(&self, text: &str) -> Result<StartTime, Refusal> {
        let Readings { mut all, doubt } = self.read(text)?;
        let start = doubt.map_or_else(|| all.pop().ok_or(Refusal::StartUnreadable), Err)?;
        self.check(&start).map(|()| start)
    }

    /// Each way in which a text could be meant, or else some likely times.
    pub fn suggest(&self, text: &str) -> Vec<StartTime> {
        let guesses = match self.read(text) {
            Ok(_) => vec![text.to_owned()],
            _ if text.trim().is_empty() => LIKELY.map(str::to_owned).into(),
            _ => LIKELY_HOURS.map(|hour| format!("{text} {hour}")).into(),
        };
        let mut all: Vec<_> =
            guesses.iter().flat_map(|it| self.read(it)).flat_map(|it| it.all).collect();
        all.retain(|start| self.check(start).is_ok());
        all.sort_by_key(|start| start.at);
        all.dedup_by_key(|start| start.at);
        all
    }

    /// A text that is read as this start and no other.
    pub fn write(&self, start: &StartTime) -> String {
        let clock = start.zone.wall_clock(start.at).strftime("%F %I:%M%P").to_string();
        let texts = [format!("{clock} {}", start.zone), clock];
        let is_same = |text: &String| self.parse(text).as_ref() == Ok(start);
        texts.into_iter().find(is_same).unwrap_or_else(|| format!("<t:{}>", start.at.0 / 1000))
    }

    fn check(&self, start: &StartTime) -> Result<(), Refusal> {
        if start.at <= self.now {
            return Err(Refusal::StartPast(start.at));
        }
        if start.at > self.now + MAX_AHEAD {
            return Err(Refusal::StartTooFar);
        }
        Ok(())
    }

    fn read(&self, text: &str) -> Result<Readings<StartTime>, Refusal> {
        let (text, words) = (comparable(text.trim()), Vocabulary::of(self.language));
        if let Some(at) = moment(&text).or_else(|| Some(self.now + words.wait(&text)?)) {
            let start = StartTime { at, zone: self.zone.clone(), follows_server: false };
            return Ok(Readings { all: vec![start], doubt: None });
        }
        let read = |text: &str, zone: Zone, follows_server| {
            let clocks = wall_clock::read(text, &words, zone.wall_clock(self.now))?;
            Some(in_zone(&clocks, &zone, follows_server))
        };
        let spaces = text.rmatch_indices(' ').take(MAX_ZONE_WORDS);
        // A bare offset would make a zone of the end of `08:00 - 10:00`.
        let endings = spaces.map(|(index, _)| text.split_at(index));
        let mut endings = endings.filter(|it| it.1.trim().starts_with(char::is_alphabetic));
        let named = |(time, zone): (&str, &str)| read(time, Zone::find(zone)?, false);
        let found = read(&text, self.zone.clone(), true).or_else(|| endings.find_map(named));
        found.ok_or(Refusal::StartUnreadable)
    }
}

/// A time that the clocks skip or repeat has two readings.
fn in_zone(clocks: &Readings<DateTime>, zone: &Zone, follows_server: bool) -> Readings<StartTime> {
    let moments = clocks.all.iter().map(|&clock| zone.rules().to_ambiguous_timestamp(clock));
    let in_change = moments.clone().any(|it| it.is_ambiguous());
    let both = moments.flat_map(|it| [it.earlier(), it.later()]);
    let start = |at| StartTime { at, zone: zone.clone(), follows_server };
    let all = both.map(|at| start(at.map_or(Timestamp(u64::MAX), Timestamp::from))).collect();
    Readings { all, doubt: clocks.doubt.or(in_change.then_some(Refusal::StartInClockChange)) }
}

/// Reads `2027-01-08T19:00Z`, or Discord's `<t:1800000000>` or `<t:1800000000:F>`.
fn moment(text: &str) -> Option<Timestamp> {
    if let Ok(moment) = text.parse::<jiff::Timestamp>() {
        return Some(moment.into());
    }
    let seconds = text.strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?.parse().ok()?;
    Some(Timestamp(0) + Duration::from_secs(seconds))
}
