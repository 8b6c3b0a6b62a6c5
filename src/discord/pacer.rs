//! Keeping to Discord's global limit of 50 requests a second, from which interactions are exempt.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// The time between two requests: 40 a second leaves room for jitter.
const GAP: Duration = Duration::from_millis(25);

/// The moment at which the next request may go.
pub(super) struct Pacer(Mutex<Instant>);

impl Default for Pacer {
    /// Gives a pacer that lets the first request go at once.
    fn default() -> Self {
        Self(Mutex::new(Instant::now()))
    }
}

impl Pacer {
    /// Waits for a request's turn. If that would be after `deadline`, gives at once how far off it is.
    pub async fn wait(&self, deadline: Instant) -> Result<(), Duration> {
        tokio::time::sleep_until(self.book(deadline)?).await;
        Ok(())
    }

    /// Holds every request back for as long as a global 429 says.
    pub fn hold(&self, wait: Duration) {
        let mut next = self.0.lock();
        *next = Instant::now().checked_add(wait).map_or(*next, |until| until.max(*next));
    }

    /// Takes the next turn and gives its moment, unless that is after `deadline`.
    fn book(&self, deadline: Instant) -> Result<Instant, Duration> {
        let (mut next, now) = (self.0.lock(), Instant::now());
        let turn = now.max(*next);
        if turn > deadline.max(now) {
            return Err(turn - now);
        }
        *next = turn + GAP;
        Ok(turn)
    }
}
