//! Dates and times of day that are written in digits. Each function returns all that one could mean.

use jiff::civil::{Date, Time};

/// Reads `20:00`, `20.00`, `20h`, `20h30`, `8pm` or `8:30pm`. An hour from 1 to 12 could be in
/// either half of the day, unless it begins with 0.
pub fn times(text: &str) -> Option<Vec<Time>> {
    let text = text.replace(".m.", "m");
    let half_day = [("am", 0), ("pm", 12)].into_iter().find(|(end, _)| text.ends_with(end));
    let digits = half_day.map_or(&*text, |(end, _)| text.trim_end_matches(end));
    let (hours, minutes) = digits.split_once([':', '.', 'h']).unwrap_or((digits, ""));
    let (hour, minute) = (number(hours)?, if minutes.is_empty() { 0 } else { number(minutes)? });
    let could_be_either = (1..=12).contains(&hour);
    let hours = match half_day {
        _ if minutes.len() == 1 => return None,
        Some((_, later)) => vec![could_be_either.then_some(hour % 12 + later)?],
        None if could_be_either && !hours.starts_with('0') => vec![hour % 12, hour % 12 + 12],
        None => vec![hour],
    };
    hours.into_iter().map(|hour| Time::new(hour, minute, 0, 0).ok()).collect()
}

/// Reads `2027-01-25`, `25.1.2027`, `1/25/2027`, `25.1.` or `1/25`.
pub fn dates(word: &str, today: Date) -> Vec<Date> {
    if let Ok(date) = word.replace('/', "-").parse() {
        return vec![date];
    }
    let (one, other, year) = match word.split(['.', '/']).collect::<Vec<_>>()[..] {
        [one, other] if word.contains('/') => (one, other, None),
        [one, other, ""] => (one, other, None),
        [one, other, text] if year(text).is_some() => (one, other, year(text)),
        _ => return Vec::new(),
    };
    let read = |(day, month)| date(number(day)?, number(month)?, year, today);
    let mut both: Vec<_> = [(one, other), (other, one)].into_iter().filter_map(read).collect();
    both.dedup();
    both
}

/// With no year, it is the next such day.
pub fn date(day: i8, month: i8, year: Option<i16>, today: Date) -> Option<Date> {
    let has_passed = (month, day) < (today.month(), today.day());
    Date::new(year.unwrap_or(today.year() + i16::from(has_passed)), month, day).ok()
}

/// Reads `8`, `8.` or `8th`.
pub fn day_of_month(word: &str) -> Option<i8> {
    let digits = [".", "st", "nd", "rd", "th", "er"].iter().find_map(|end| word.strip_suffix(end));
    number(digits.unwrap_or(word))
}

pub fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (1000..10_000).contains(year))
}

fn number(text: &str) -> Option<i8> {
    text.parse().ok().filter(|_| text.starts_with(|it: char| it.is_ascii_digit()))
}
