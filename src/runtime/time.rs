//! The time of day, kept from falling behind Discord's.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use crate::model::Timestamp;

/// A time further ahead than this comes from a broken id, not from a host whose clock is slow.
const MAX_LAG: Duration = Duration::from_hours(72);

/// The later of the host's time and Discord's.
///
/// Deadlines are drawn by players' devices and tokens expire by Discord's time, so a host whose
/// clock is slow would show challenges as expired and count on dead tokens.
#[derive(Default)]
pub struct Time {
    /// Discord's time, and when it was seen. It runs on by itself, whatever the host's clock does.
    seen: Mutex<Option<(Timestamp, Instant)>>,
}

impl Time {
    pub fn now(&self) -> Timestamp {
        let by_discord = self.seen.lock().map(|(time, when)| time + when.elapsed());
        by_discord.into_iter().fold(host_time(), Timestamp::max)
    }

    /// Waits that long, or less if the clock jumps ahead to catch up with Discord's.
    pub async fn sleep(&self, wait: Duration) {
        let (until, mut left) = (self.now() + wait, wait);
        while !left.is_zero() && self.now() < until {
            let step = left.min(Duration::from_secs(1));
            tokio::time::sleep(step).await;
            left -= step;
        }
    }

    /// Moves the clock forward, if need be, to the time that Discord gives.
    pub fn set(&self, by_discord: Timestamp) {
        if self.now() < by_discord {
            *self.seen.lock() = Some((by_discord, Instant::now()));
        }
    }

    /// Does the same for the time in an id, unless that is too far ahead to be true.
    pub fn catch_up(&self, in_id: Timestamp) {
        let now = self.now();
        if now < in_id && in_id <= now + MAX_LAG {
            self.set(in_id);
        }
    }
}

fn host_time() -> Timestamp {
    SystemTime::now().into()
}
