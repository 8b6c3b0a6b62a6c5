//! Reading a time of day, with any day before or after it.

use jiff::Span;
use jiff::civil::{Date, DateTime, Time};

use super::vocabulary::Vocabulary;
use super::{Readings, numbers};
use crate::model::Refusal;

/// The places in the list `typed-days`, after the days of the week.
const TODAY: i8 = 7;
const TOMORROW: i8 = 8;

/// With no date, it is the next such time.
pub fn read(text: &str, words: &Vocabulary, now: DateTime) -> Option<Readings<DateTime>> {
    if let Some(clock) = text.parse().ok().filter(|_| is_iso(text)) {
        return Some(Readings { all: vec![clock], doubt: None });
    }
    let mut rest = words.split(text);
    let dates = take_dates(&mut rest, words, now.date());
    let day = take(&mut rest, |word| words.find("days", word));
    let mut times = times(&rest, words)?;
    if text.contains("tonight") && times[0].hour() < 12 {
        times = vec![times[0], times[0].wrapping_add(Span::new().hours(12))];
    }
    let doubts = [(dates.len(), Refusal::StartDateOrder), (times.len(), Refusal::StartAmOrPm)];
    let all: Vec<_> = times.iter().flat_map(|&time| on_days(time, day, &dates, now)).collect();
    let doubt = doubts.into_iter().find(|&(count, _)| count > 1).map(|(_, why)| why);
    (!all.is_empty()).then_some(Readings { all, doubt })
}

/// Whether it is like `2027-01-08T20:00`, with no zone.
fn is_iso(text: &str) -> bool {
    let is_time = |time: &str| time.chars().all(|it| it.is_ascii_digit() || it == ':');
    text.split_once('t').is_some_and(|(_, time)| is_time(time))
}

/// A day that is named beside a date must be that date's.
fn on_days(time: Time, day: Option<i8>, dates: &[Date], now: DateTime) -> Vec<DateTime> {
    let after = |days: i8| now.date().saturating_add(Span::new().days(days)).to_datetime(time);
    let is_named = |clock: &DateTime| match day {
        Some(day @ (TODAY | TOMORROW)) => *clock == after(day - TODAY),
        day => day.is_none_or(|day| clock.weekday().to_monday_zero_offset() == day),
    };
    if dates.is_empty() {
        let mut coming = (0..=7).map(after).filter(|&clock| clock > now || day == Some(TODAY));
        return Vec::from_iter(coming.find(is_named));
    }
    dates.iter().map(|date| date.to_datetime(time)).filter(is_named).collect()
}

fn times(rest: &[&str], words: &Vocabulary) -> Option<Vec<Time>> {
    match *rest {
        [word] if words.has("noon", word) => numbers::times("12pm"),
        [_] | [_, "am" | "pm" | "a.m." | "p.m."] => numbers::times(&rest.concat()),
        _ => None,
    }
}

/// Takes a date out of the words, and returns all that it could mean.
fn take_dates(rest: &mut Vec<&str>, words: &Vocabulary, today: Date) -> Vec<Date> {
    let in_digits = |word: &str| Some(numbers::dates(word, today)).filter(|all| !all.is_empty());
    take(rest, in_digits).unwrap_or_else(|| Vec::from_iter(take_named_date(rest, words, today)))
}

/// Takes `8 January` or `Jan 8`, and any year.
fn take_named_date(rest: &mut Vec<&str>, words: &Vocabulary, today: Date) -> Option<Date> {
    let read = |day, month| numbers::day_of_month(day).zip(words.find("months", month));
    let pairs = rest.windows(2).enumerate();
    let mut found =
        pairs.filter_map(|(at, it)| Some((at, read(it[0], it[1]).or(read(it[1], it[0]))?)));
    let (at, (day, month)) = found.next()?;
    let year = rest.iter().find_map(|word| numbers::year(word));
    let date = numbers::date(day, month + 1, year, today)?;
    rest.drain(at..at + 2);
    take(rest, numbers::year);
    Some(date)
}

/// Takes out the first word that can be read.
fn take<T>(rest: &mut Vec<&str>, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (at, found) = rest.iter().enumerate().find_map(|(at, word)| Some((at, read(word)?)))?;
    rest.remove(at);
    Some(found)
}
