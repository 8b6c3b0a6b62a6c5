//! Days and times in words, for where Discord draws no timestamp: in menus and suggestions.

use jiff::civil::Time;

use super::context::RenderContext;
use crate::model::{Timestamp, Zone};
use crate::words::say;

/// Monday is 0.
pub fn weekday(day: i8, render: RenderContext) -> String {
    nth("weekdays", day, render)
}

pub fn clock(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

/// Such as `Fri 8 Jan, 20:00, New York`.
pub fn moment(at: Timestamp, zone: &Zone, render: RenderContext) -> String {
    let local = zone.wall_clock(at);
    let weekday = nth("short-weekdays", local.weekday().to_monday_zero_offset(), render);
    let (day, month) = (local.day(), nth("short-months", local.month() - 1, render));
    say!(render, "moment", weekday, day, month, time = clock(local.time()), zone = zone.city())
}

fn nth(list: &str, index: i8, render: RenderContext) -> String {
    let all = say!(render, list);
    all.split(' ').nth(index.cast_unsigned().into()).unwrap_or_default().to_owned()
}
