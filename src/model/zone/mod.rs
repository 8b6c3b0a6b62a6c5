//! A server's time zone. The rules of every zone are part of the program.

mod search;

use std::fmt;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use super::Timestamp;
pub use search::comparable;

/// The hours by which clocks in use differ from UTC.
const OFFSET_HOURS: std::ops::RangeInclusive<i32> = -12..=14;

/// A name such as `Europe/Berlin`, or an offset such as `UTC+2`, which is how it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone(String);

impl Zone {
    /// Such as `New York`.
    pub fn city(&self) -> String {
        self.0.rsplit('/').next().unwrap_or_default().replace('_', " ")
    }

    pub fn wall_clock(&self, moment: Timestamp) -> DateTime {
        self.rules().to_datetime(moment.into())
    }

    /// When its clocks show what another zone's do at `moment`.
    pub fn same_clock_as(&self, other: &Self, moment: Timestamp) -> Timestamp {
        self.rules().to_timestamp(other.wall_clock(moment)).map_or(moment, Timestamp::from)
    }

    /// A stored name that this build does not know counts as UTC.
    pub(super) fn rules(&self) -> TimeZone {
        let fixed = read_offset(&self.0).map(TimeZone::fixed);
        fixed.or_else(|| TimeZone::get(&self.0).ok()).unwrap_or(TimeZone::UTC)
    }

    fn fixed(offset: Offset) -> Self {
        let text = offset.to_string().replace("+0", "+").replace("-0", "-");
        if offset.is_zero() { Self::default() } else { Self(format!("UTC{text}")) }
    }
}

impl Default for Zone {
    fn default() -> Self {
        Self("UTC".to_owned())
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads `UTC`, `GMT-5`, `UTC+5:30`, `+0530` or `+2`.
fn read_offset(text: &str) -> Option<Offset> {
    let text = text.to_lowercase().replace(' ', "").replace('−', "-");
    let signed = text.strip_prefix("utc").or(text.strip_prefix("gmt"));
    if signed == Some("") {
        return Some(Offset::UTC);
    }
    let (sign, digits) = signed.unwrap_or(&text).split_at_checked(1)?;
    let packed = digits.split_at_checked(2).filter(|_| digits.len() == 4);
    let (hours, minutes) = digits.split_once(':').or(packed).unwrap_or((digits, "0"));
    let [hours, minutes] = [hours, minutes].map(|it| it.parse::<u8>().ok().map(i32::from));
    let sign = [("+", 1), ("-", -1)].into_iter().find(|it| it.0 == sign)?.1;
    let (hours, minutes) = (sign * hours?, sign * minutes.filter(|&it| it < 60)?);
    let offset = Offset::from_seconds(3600 * hours + 60 * minutes).ok();
    offset.filter(|_| OFFSET_HOURS.contains(&hours) && (hours < 14 || minutes == 0))
}

#[cfg(test)]
mod tests;
