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
        let now = Instant::now();
        Self(Mutex::new(Turns { gap: GAP, next: now, held_until: now }))
    }
}

impl GlobalLimiter {
    /// Keeps to these shards' share of the limit, which is the bot's and not each process's.
    pub fn share(&self, shards: Shards) {
        self.0.lock().gap = GAP * shards.total() / shards.count();
    }

    /// Waits for a request's turn. If that is after `deadline`, fails at once with the wait.
    pub async fn wait(&self, deadline: Instant) -> Result<(), Duration> {
        while let Some(turn) = self.book(deadline)? {
            tokio::time::sleep_until(turn).await;
            // A 429 may have come meanwhile.
            if self.0.lock().held_until <= turn {
                break;
            }
        }
        Ok(())
    }

    /// Holds requests back for as long as a global 429 says.
    pub fn hold(&self, wait: Duration) {
        let until = &mut self.0.lock().held_until;
        *until = Instant::now().checked_add(wait).map_or(*until, |end| end.max(*until));
    }

    pub fn release(&self) {
        self.0.lock().held_until = Instant::now();
    }

    pub fn is_held(&self) -> bool {
        Instant::now() < self.0.lock().held_until
    }

    /// Takes the next turn, unless that is after `deadline`. Returns its time, or `None` for now.
    fn book(&self, deadline: Instant) -> Result<Option<Instant>, Duration> {
        let mut turns = self.0.lock();
        let now = Instant::now();
        let early = turns.next.checked_sub(turns.gap * BURST).unwrap_or(now);
        let turn = early.max(now).max(turns.held_until);
        if turn > deadline.max(now) {
            return Err(turn - now);
        }
        turns.next = turns.next.max(turn) + turns.gap;
        Ok((turn > now).then_some(turn))
    }
}
