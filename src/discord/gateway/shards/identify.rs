//! Spending the day's Identifies. Discord resets the token of a bot that uses them all.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::http::Route;
use tokio::sync::{Mutex, MutexGuard, watch};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::http::{Call, Rest};
use crate::model::Shards;

/// The last few of the day are never used, so that the count may be a little out.
pub const SPARE_IDENTIFIES: u64 = 20;

/// Discord takes one Identify from each bucket of shards in this time.
pub const IDENTIFY_GAP: Duration = Duration::from_secs(5);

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
    /// How many buckets there are. A shard's is its number modulo this.
    max_concurrency: u64,
}

impl StartLimit {
    /// Reads the answer of `/gateway/bot`. A proxy that leaves the limit out gets the usual one.
    pub fn read(answer: &Value) -> Self {
        let number = |name: &str| answer["session_start_limit"][name].as_u64();
        let total = number("total").unwrap_or(1000);
        let resets_after = number("reset_after").map_or(DAY, Duration::from_millis).min(DAY);
        let remaining = number("remaining").unwrap_or(total);
        let max_concurrency = number("max_concurrency").unwrap_or(1).max(1);
        Self { total, remaining, resets_at: Instant::now() + resets_after, max_concurrency }
    }

    /// The least time between any two Identifies. Once half are used, the rest are spread out evenly.
    fn gap(self, now: Instant) -> Duration {
        let usable = self.remaining.saturating_sub(SPARE_IDENTIFIES);
        let is_short = self.remaining < self.total / 2;
        let share = (self.resets_at - now) / u32::try_from(usable + 1).unwrap_or(u32::MAX);
        if is_short { share } else { Duration::ZERO }
    }

    fn spend(&mut self, now: Instant) {
        if now >= self.resets_at {
            (self.remaining, self.resets_at) = (self.total, now + DAY);
        }
        self.remaining = self.remaining.saturating_sub(1);
    }
}

/// When a shard may next identify. The wait doubles with each session that soon ends.
#[derive(Default)]
pub(super) struct Backoff {
    failures: u32,
    /// When the last Identify was sent, until its session has been counted as a success or not.
    identified_at: Option<Instant>,
    next: Option<Instant>,
}

impl Backoff {
    pub fn identified(&mut self) {
        self.identified_at = Some(Instant::now());
    }

    /// Call this once the last session has ended. `None` for the shard's first Identify.
    pub fn next_identify(&mut self) -> Option<Instant> {
        if let Some(began) = self.identified_at.take() {
            self.failures = if began.elapsed() < SETTLED_AFTER { self.failures + 1 } else { 0 };
            let doublings = self.failures.saturating_sub(1).min(16);
            self.next = Some(began + (IDENTIFY_GAP * (1 << doublings)).min(MAX_BACKOFF));
        }
        self.next
    }
}

/// Lets this process's shards identify in turn, as fast as Discord allows.
pub(super) struct IdentifyQueue {
    rest: Arc<Rest>,
    state: Mutex<State>,
    /// The lowest shard that has had no turn. Discord wants the first turns in order.
    next_shard: watch::Sender<u32>,
}

struct State {
    limit: StartLimit,
    /// When each bucket's last turn ended.
    last: HashMap<u64, Instant>,
}

/// The right to identify. It is held while connecting, since the Identify follows at once.
pub(super) struct Turn<'a> {
    state: MutexGuard<'a, State>,
    bucket: u64,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.state.last.insert(self.bucket, Instant::now());
    }
}

impl Turn<'_> {
    /// Counts the Identify that a connection is about to send.
    pub fn spend(&mut self) {
        self.state.limit.spend(Instant::now());
    }
}

impl IdentifyQueue {
    pub fn new(rest: Arc<Rest>, limit: StartLimit, shards: Shards) -> Self {
        let state = Mutex::new(State { limit, last: HashMap::new() });
        Self { rest, state, next_shard: watch::Sender::new(*shards.ids().start()) }
    }

    /// `not_before` is `None` for a shard's first, for which the check at start has made room.
    pub async fn wait_for_turn(&self, shard: u32, not_before: Option<Instant>) -> Turn<'_> {
        sleep_until(not_before.unwrap_or_else(Instant::now)).await;
        // This fails only without a sender.
        let _ = self.next_shard.subscribe().wait_for(|&next| shard <= next).await;
        let mut state = self.state.lock().await;
        self.next_shard.send_modify(|next| *next = (shard + 1).max(*next));
        if not_before.is_some() {
            self.keep_to_daily_limit(&mut state).await;
        }
        let bucket = u64::from(shard) % state.limit.max_concurrency;
        if let Some(&last) = state.last.get(&bucket) {
            sleep_until(last + IDENTIFY_GAP).await;
        }
        Turn { state, bucket }
    }

    /// Takes Discord's count if it can be had, and else goes on with our own.
    async fn keep_to_daily_limit(&self, state: &mut State) {
        let answer =
            self.rest.call(Call::get(Route::GatewayBot).waiting_at_most(Duration::ZERO)).await;
        if let Some(answer) = answer.ok().filter(|it| it["session_start_limit"].is_object()) {
            state.limit = StartLimit::read(&answer);
        }
        let last = state.last.values().max().copied().unwrap_or_else(Instant::now);
        let wait = state.limit.gap(last).saturating_sub(last.elapsed());
        if wait > IDENTIFY_GAP {
            let left = state.limit.remaining;
            tracing::warn!("only {left} connections are left today, so the next waits {wait:.0?}");
        }
        sleep(wait).await;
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
