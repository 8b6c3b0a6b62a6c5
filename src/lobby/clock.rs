//! The time of day, kept from falling behind Discord's.

use std::time::{Duration, SystemTime};

use parking_lot::Mutex;

use crate::game::Timestamp;

/// A moment further ahead than this is taken for a broken id, and not for a slow host.
const MOST_LAG: Duration = Duration::from_hours(72);

/// The host's clock, plus however far it has been seen to lag.
///
/// Deadlines are drawn by players' devices and tokens expire by Discord's time, so a host whose
/// clock is slow would show challenges as expired and count on dead tokens.
#[derive(Default)]
pub struct Clock {
    lag: Mutex<Duration>,
}

impl Clock {
    /// Gives the present moment.
    pub fn now(&self) -> Timestamp {
        host_time() + *self.lag.lock()
    }

    /// Moves the clock forward, if need be, to a moment that Discord says has passed.
    pub fn catch_up(&self, passed: Timestamp) {
        let behind = passed.0.saturating_sub(host_time().0);
        let mut lag = self.lag.lock();
        if behind <= MOST_LAG {
            *lag = behind.max(*lag);
        }
    }
}

/// Gives the time by the host's own clock.
fn host_time() -> Timestamp {
    Timestamp(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}
