//! The local Discord's time, and the ids that encode it.

use std::time::{Duration, SystemTime};

/// The start of 2015, from which ids count.
const EPOCH: Duration = Duration::from_hours(394_464);

#[derive(Default)]
pub struct Clock {
    pub skipped: Duration,
    /// While this is set, new ids have the time of the last one.
    pub holds_ids: bool,
    last_id: u64,
}

impl Clock {
    pub fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.skipped
    }

    /// Returns a new snowflake id, which encodes the current time.
    pub fn next_id(&mut self) -> u64 {
        let earliest = if self.holds_ids { 0 } else { self.first_id_within(Duration::ZERO) };
        self.last_id = earliest.max(self.last_id + 1);
        self.last_id
    }

    /// Returns the lowest id that is no older than this.
    pub fn first_id_within(&self, age: Duration) -> u64 {
        u64::try_from(self.now().saturating_sub(EPOCH + age).as_millis()).unwrap_or(0) << 22
    }
}
