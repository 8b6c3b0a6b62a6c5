//! Reading a start time as people type it, such as `in 20m`, `8pm` or `friday 20:00`.

use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};
use jiff::{Span, SpanRelativeTo};

use crate::model::{Refusal, Timestamp, Zone};
use crate::words::{Language, say};

const MAX_AHEAD: Duration = Duration::from_hours(366 * 24);

/// The fewest bytes of a day's name that stand for it.
const MIN_DAY_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartTime {
    pub at: Timestamp,
    /// Whether the same text would mean another moment in another time zone.
    pub depends_on_zone: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Day {
    Date(Date),
    /// Counted from Monday, which is 0.
    Weekday(i8),
    /// Today is 0.
    FromToday(i8),
}

impl StartTime {
    /// Words may be in English or in the caller's language.
    pub fn parse(
        text: &str,
        language: Language,
        zone: &Zone,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let text = text.trim().to_lowercase();
        let words = Vocabulary(language);
        let (at, depends_on_zone) = match (text.strip_prefix("<t:"), words.after_in(&text)) {
            (Some(rest), _) => (discord_time(rest).ok_or(Refusal::StartUnreadable)?, false),
            (_, Some(rest)) => (now + wait(rest).ok_or(Refusal::StartUnreadable)?, false),
            _ => (moment(wall_clock(&text, words, zone.wall_clock(now))?, zone)?, true),
        };
        if at <= now {
            return Err(Refusal::StartPast(at));
        }
        if at > now + MAX_AHEAD {
            return Err(Refusal::StartTooFar);
        }
        Ok(Self { at, depends_on_zone })
    }
}

/// Reads what follows `<t:` in `<t:1800000000>` or `<t:1800000000:F>`.
fn discord_time(text: &str) -> Option<Timestamp> {
    let seconds = text.strip_suffix('>')?.split(':').next()?.parse().ok()?;
    Some(Timestamp(0) + Duration::from_secs(seconds))
}

fn wait(text: &str) -> Option<Duration> {
    let span: Span = text.parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.try_into().ok()
}

fn moment(wall_clock: DateTime, zone: &Zone) -> Result<Timestamp, Refusal> {
    let moment = zone.rules().to_ambiguous_timestamp(wall_clock);
    if moment.is_ambiguous() {
        return Err(Refusal::StartInClockChange);
    }
    moment.compatible().map(Timestamp::from).or(Err(Refusal::StartTooFar))
}

/// Reads a time of day, and a day before or after it. With no date, it is the next such time.
fn wall_clock(text: &str, words: Vocabulary, now: DateTime) -> Result<DateTime, Refusal> {
    let (days, rest): (Vec<&str>, Vec<&str>) =
        words.split(text).partition(|it| words.day(it).is_some());
    let days: Vec<Day> =
        days.into_iter().filter_map(|it| words.day(it)).collect::<Result<_, _>>()?;
    let time = match rest[..] {
        [_] | [_, "am" | "pm" | "a.m." | "p.m."] => time_of_day(&rest.concat())?,
        _ => return Err(Refusal::StartUnreadable),
    };
    if text.contains("tonight") && time.hour() < 12 {
        return Err(Refusal::StartAmOrPm);
    }
    let after = |days: i8| now.date().saturating_add(Span::new().days(days)).to_datetime(time);
    let next =
        |days: i8, step: i8| if after(days) > now { after(days) } else { after(days + step) };
    match days[..] {
        [] => Ok(next(0, 1)),
        [Day::Date(date)] => Ok(date.to_datetime(time)),
        [Day::FromToday(days)] => Ok(after(days)),
        [Day::Weekday(day)] => {
            Ok(next((day - now.weekday().to_monday_zero_offset()).rem_euclid(7), 7))
        }
        _ => Err(Refusal::StartUnreadable),
    }
}

/// Reads `2027-01-25`, `25.1.2027` or `1/25/2027`, unless the day and the month could be swapped.
fn date(word: &str) -> Result<Date, Refusal> {
    if let Ok(date) = word.replace('/', "-").parse() {
        return Ok(date);
    }
    let numbers: Vec<i16> = word.split(['.', '/']).map_while(|it| it.parse().ok()).collect();
    let date = match numbers[..] {
        [one @ 1..=12, other @ 1..=12, ..] if one != other => return Err(Refusal::StartDateOrder),
        [one, other, year] => format!("{year}-{:02}-{:02}", one.min(other), one.max(other)),
        _ => return Err(Refusal::StartUnreadable),
    };
    date.parse().or(Err(Refusal::StartUnreadable))
}

/// Reads `20:00`, `20.00`, `20h`, `20h30`, `8pm` or `8:30pm`. An hour from 1 to 12 needs am or pm,
/// unless it begins with 0.
fn time_of_day(text: &str) -> Result<Time, Refusal> {
    let text = text.replace(".m.", "m");
    let half_day = [("am", 0), ("pm", 12)].into_iter().find(|(end, _)| text.ends_with(end));
    let digits = half_day.map_or(&*text, |(end, _)| text.trim_end_matches(end));
    let (hours, minutes) = digits.split_once([':', '.', 'h']).unwrap_or((digits, ""));
    let number = |text: &str| text.parse::<i8>().or(Err(Refusal::StartUnreadable));
    let (hour, minute) = (number(hours)?, if minutes.is_empty() { 0 } else { number(minutes)? });
    let could_be_either = (1..=12).contains(&hour) && !hours.starts_with('0');
    let hour = match half_day {
        _ if minutes.len() == 1 => return Err(Refusal::StartUnreadable),
        Some((_, later)) if (1..=12).contains(&hour) => hour % 12 + later,
        Some(_) => return Err(Refusal::StartUnreadable),
        None if could_be_either => return Err(Refusal::StartAmOrPm),
        None => hour,
    };
    Time::new(hour, minute, 0, 0).or(Err(Refusal::StartUnreadable))
}

/// The words for times in English and in one other language.
#[derive(Clone, Copy)]
struct Vocabulary(Language);

impl Vocabulary {
    fn lists(self, key: &str) -> [String; 2] {
        [Language::default(), self.0].map(|language| say!(language.words(), key))
    }

    fn has(self, key: &str, word: &str) -> bool {
        self.lists(key).iter().any(|list| list.split(' ').any(|listed| listed == word))
    }

    /// What follows the word "in", if the text begins with that.
    fn after_in(self, text: &str) -> Option<&str> {
        let (first, rest) = text.split_once(char::is_whitespace)?;
        self.has("typed-in", first).then(|| rest.trim())
    }

    /// Splits text into words, without fillers such as "on" and "at". German for "on" is "am", so
    /// an "am" at the end, as in "8 am", is kept.
    fn split(self, text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let is_filler = move |word: &str| {
            self.has("typed-fillers", word) && !(word == "am" && text.ends_with(" am"))
        };
        words.filter(move |word| !word.is_empty() && !is_filler(word))
    }

    /// A date, or the start of one day's name and no other's.
    fn day(self, word: &str) -> Option<Result<Day, Refusal>> {
        let is_numeric = word.chars().all(|it| it.is_ascii_digit() || "./-".contains(it));
        // With one dot, it is a time.
        if is_numeric && (word.contains(['/', '-']) || word.matches('.').count() > 1) {
            return Some(date(word).map(Day::Date));
        }
        let lists = self.lists("typed-days");
        let names = lists.iter().flat_map(|list| (0..).zip(list.split(' ')));
        let fits = |(_, spellings): &(i8, &str)| {
            word.len() >= MIN_DAY_NAME && spellings.split('/').any(|name| name.starts_with(word))
        };
        let mut found = names.filter(fits).map(|(number, _)| number);
        let number = found.next().filter(|&first| found.all(|other| other == first))?;
        Some(Ok(if number < 7 { Day::Weekday(number) } else { Day::FromToday(number - 7) }))
    }
}
