//! Spending the day's Identifies. Discord resets the token of a bot that uses them all.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::http::Route;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::{Call, Rest};

/// The last few of the day are never used, so that the count may be a little out.
pub const SPARE_IDENTIFIES: u64 = 20;

/// Discord takes one Identify in this time.
const MIN_GAP: Duration = Duration::from_secs(5);

const MAX_BACKOFF: Duration = Duration::from_mins(5);

/// A session that lasts this long is a success.
const SETTLED_AFTER: Duration = Duration::from_mins(1);

const DAY: Duration = Duration::from_hours(24);

/// Discord's count of the bot's Identifies, in all its processes.
#[derive(Clone, Copy)]
pub struct StartLimit {
    total: u64,
    pub remaining: u64,
    resets_at: Instant,
}

impl StartLimit {
    /// Reads the answer of `/gateway/bot`. A proxy that leaves the limit out gets the usual one.
    pub fn read(answer: &Value) -> Self {
        let number = |name: &str| answer["session_start_limit"][name].as_u64();
        let total = number("total").unwrap_or(1000);
        let resets_after = number("reset_after").map_or(DAY, Duration::from_millis).min(DAY);
        let remaining = number("remaining").unwrap_or(total);
        Self { total, remaining, resets_at: Instant::now() + resets_after }
    }

    /// The least time between two Identifies. Once half are used, the rest are spread out evenly.
    fn gap(self, now: Instant) -> Duration {
        let usable = self.remaining.saturating_sub(SPARE_IDENTIFIES);
        let is_short = self.remaining < self.total / 2;
        let share = (self.resets_at - now) / u32::try_from(usable + 1).unwrap_or(u32::MAX);
        if is_short { share.max(MIN_GAP) } else { MIN_GAP }
    }

    fn spend(&mut self, now: Instant) {
        if now >= self.resets_at {
            (self.remaining, self.resets_at) = (self.total, now + DAY);
        }
        self.remaining = self.remaining.saturating_sub(1);
    }
}

/// When a shard may next identify. The wait doubles with each session that Discord soon ends.
#[derive(Default)]
pub(super) struct Backoff {
    failures: u32,
    /// When the present session, or the attempt at one, began.
    identified_at: Option<Instant>,
    next: Option<Instant>,
}

impl Backoff {
    /// `None` for the shard's first Identify.
    pub fn next_identify(&mut self) -> Option<Instant> {
        let next = self.identified_at.map(|last| self.next.unwrap_or(last));
        self.identified_at = Some(next.map_or_else(Instant::now, |next| next.max(Instant::now())));
        next
    }

    pub fn session_refused(&mut self) {
        let Some(began) = self.identified_at else { return };
        self.failures = if began.elapsed() < SETTLED_AFTER { self.failures + 1 } else { 0 };
        let doublings = self.failures.saturating_sub(1).min(16);
        self.next = Some(began + (MIN_GAP * (1 << doublings)).min(MAX_BACKOFF));
    }
}

/// Lets this process's shards identify one at a time.
pub(super) struct IdentifyQueue {
    rest: Arc<Rest>,
    state: Mutex<State>,
}

struct State {
    limit: StartLimit,
    last: Option<Instant>,
}

/// The right to identify. It is held while connecting, since the Identify follows at once.
pub(super) struct Turn<'a>(MutexGuard<'a, State>);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.last = Some(Instant::now());
    }
}

impl Turn<'_> {
    /// Counts the Identify that a connection is about to send.
    pub fn spend(mut self) {
        self.0.limit.spend(Instant::now());
    }
}

impl IdentifyQueue {
    pub fn new(rest: Arc<Rest>, limit: StartLimit) -> Self {
        Self { rest, state: Mutex::new(State { limit, last: None }) }
    }

    /// `not_before` is `None` for a shard's first, for which the check at start has made room.
    pub async fn wait_for_turn(&self, not_before: Option<Instant>) -> Turn<'_> {
        if let Some(moment) = not_before {
            sleep_until(moment).await;
        }
        let mut state = self.state.lock().await;
        let gap = if not_before.is_some() { self.fresh_gap(&mut state).await } else { MIN_GAP };
        let wait = state.last.map_or(Duration::ZERO, |last| gap.saturating_sub(last.elapsed()));
        if gap > MIN_GAP {
            let left = state.limit.remaining;
            tracing::warn!("only {left} connections are left today, so the next waits {wait:.0?}");
        }
        sleep(wait).await;
        Turn(state)
    }

    /// Takes Discord's count if it can be had, and else goes on with our own.
    async fn fresh_gap(&self, state: &mut State) -> Duration {
        let answer =
            self.rest.call(Call::get(Route::GatewayBot).waiting_at_most(Duration::ZERO)).await;
        if let Some(answer) = answer.ok().filter(|it| it["session_start_limit"].is_object()) {
            state.limit = StartLimit::read(&answer);
        }
        state.limit.gap(state.last.unwrap_or_else(Instant::now))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn identifying_as_often_as_is_allowed_for_three_days_never_uses_the_spare_ones() {
        for remaining in [1000, 499, 21, 20] {
            let mut limit =
                StartLimit::read(&json!({ "session_start_limit": { "remaining": remaining } }));
            let (mut now, mut count) = (Instant::now(), 0);
            let end = now + 3 * DAY;
            while now < end {
                now += limit.gap(now);
                limit.spend(now);
                count += 1;
                assert!(limit.remaining >= SPARE_IDENTIFIES);
            }
            assert!(count > 1900, "{count}");
        }
    }
}
