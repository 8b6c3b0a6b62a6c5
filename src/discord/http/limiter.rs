//! Keeping to Discord's global limit of 50 requests a second, from which interactions are exempt.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::model::Shards;

/// The time between two requests of the whole bot's: 40 a second leaves room for a burst.
const GAP: Duration = Duration::from_millis(25);

/// How many requests may go ahead of their turn.
const BURST: u32 = 4;

pub struct GlobalLimiter(Mutex<Turns>);

struct Turns {
    gap: Duration,
    next: Instant,
    /// The end of a global 429.
    held_until: Instant,
}

impl Default for GlobalLimiter {
    fn default() -> Self {
        Self(Mutex::new(Turns { gap: GAP, next: Instant::now(), held_until: Instant::now() }))
    }
}

impl GlobalLimiter {
    /// Keeps to these shards' share of the limit, which is the bot's and not each process's.
    pub fn share(&self, shards: Shards) {
        self.0.lock().gap = GAP * shards.total() / shards.count();
    }

    /// Waits for a request's turn. If that is after `deadline`, fails at once with the wait.
    pub async fn wait(&self, deadline: Instant) -> Result<(), Duration> {
        tokio::time::sleep_until(self.book(deadline)?).await;
        Ok(())
    }

    /// Holds every request back for as long as a global 429 says.
    pub fn hold(&self, wait: Duration) {
        let held = &mut self.0.lock().held_until;
        *held = Instant::now().checked_add(wait).map_or(*held, |until| until.max(*held));
    }

    /// Takes the next turn and returns its time, unless that is after `deadline`.
    fn book(&self, deadline: Instant) -> Result<Instant, Duration> {
        let mut turns = self.0.lock();
        let now = Instant::now();
        let early = turns.next.checked_sub(turns.gap * BURST).unwrap_or(now);
        let turn = early.max(now).max(turns.held_until);
        if turn > deadline.max(now) {
            return Err(turn - now);
        }
        turns.next = turns.next.max(turn) + turns.gap;
        Ok(turn)
    }
}
