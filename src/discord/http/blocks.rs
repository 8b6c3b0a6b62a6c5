//! Holding back the routes that keep failing, whatever their answers look like.
//!
//! Discord bans an address that gets 10,000 answers of 401, 403 or 429 in 10 minutes. Each of the
//! seven kinds of route has its own allowance of 800, so that none can use up another's.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::call::{Call, RouteKind};
use super::error::RestError;

/// A route is blocked once this many requests in a row have failed, over at least [`BLOCKED_AFTER`].
const STRIKES: u32 = 3;

const BLOCKED_AFTER: Duration = Duration::from_secs(2);

/// The time between two trials of a blocked route.
const TRIAL_GAP: Duration = Duration::from_secs(2);

/// The same for channels and tokens that have failed already. They take separate turns, so that
/// they cannot keep a route blocked for the others.
const RETRIAL_GAP: Duration = Duration::from_secs(5);

/// Failures are forgotten if nothing has tried the route for this long.
const FORGET_AFTER: Duration = Duration::from_mins(2);

/// How long it takes a route to pay off one invalid request.
const COST: Duration = Duration::from_secs(1);

/// A route that owes more than this waits.
const MAX_DEBT: Duration = Duration::from_secs(200);

#[derive(Default)]
pub(super) struct Blocks(Mutex<BTreeMap<RouteKind, Route>>);

#[derive(Default)]
struct Route {
    /// Those since its last success.
    failures: Option<Failures>,
    /// When its invalid requests will have been paid off.
    paid_at: Option<Instant>,
}

struct Failures {
    first: Instant,
    last: Instant,
    strikes: u32,
    /// The channels, servers and tokens that they were for.
    owners: HashSet<u64>,
    next_trial: Instant,
    next_retrial: Instant,
}

impl Blocks {
    /// Lets a request go, or fails with how long its route is held back.
    pub fn admit(&self, call: &Call<'_>) -> Result<(), Duration> {
        let mut routes = self.0.lock();
        routes.get_mut(&call.kind()).map_or(Ok(()), |it| it.admit(call.owner(), Instant::now()))
    }

    /// Notes how a request went. Any answer that is no failure opens its route again.
    pub fn record(&self, call: &Call<'_>, error: Option<&RestError>) {
        let mut routes = self.0.lock();
        match error {
            Some(error) => {
                routes.entry(call.kind()).or_default().record(call.owner(), error, Instant::now());
            }
            None => drop(routes.entry(call.kind()).and_modify(|it| it.failures = None)),
        }
    }

    pub fn blocked(&self) -> Vec<RouteKind> {
        let (mut routes, now) = (self.0.lock(), Instant::now());
        let needed = routes.iter_mut().filter(|(kind, _)| **kind != RouteKind::Emoji);
        needed.filter_map(|(&kind, it)| it.is_blocked(now).then_some(kind)).collect()
    }
}

impl Route {
    fn admit(&mut self, owner: u64, now: Instant) -> Result<(), Duration> {
        if let Some(wait) = self.overspent_by(now) {
            return Err(wait);
        }
        let failures = self.recent_failures(now).filter(|it| it.is_block());
        failures.map_or(Ok(()), |it| it.take_turn(owner, now))
    }

    fn record(&mut self, owner: u64, error: &RestError, now: Instant) {
        if error.is_invalid_request() {
            self.paid_at = Some(self.paid_at.map_or(now, |at| at.max(now)) + COST);
        }
        if error.is_failure() {
            self.failures.get_or_insert_with(|| Failures::new(now)).add(owner, error, now);
        } else {
            self.failures = None;
        }
    }

    fn is_blocked(&mut self, now: Instant) -> bool {
        self.overspent_by(now).is_some()
            || self.recent_failures(now).is_some_and(|it| it.is_block())
    }

    fn overspent_by(&self, now: Instant) -> Option<Duration> {
        self.paid_at?.checked_duration_since(now + MAX_DEBT)
    }

    fn recent_failures(&mut self, now: Instant) -> Option<&mut Failures> {
        self.failures.take_if(|it| now > it.last + FORGET_AFTER);
        self.failures.as_mut()
    }
}

impl Failures {
    fn new(now: Instant) -> Self {
        let owners = HashSet::new();
        Self { first: now, last: now, strikes: 0, owners, next_trial: now, next_retrial: now }
    }

    /// One message can break Discord's servers by itself, or use up a limit that it shares with
    /// other bots, so those failures count once.
    fn add(&mut self, owner: u64, error: &RestError, now: Instant) {
        let is_strike = self.owners.insert(owner) || error.is_invalid_request();
        self.strikes = self.strikes.saturating_add(is_strike.into());
        self.last = now;
    }

    fn is_block(&self) -> bool {
        self.strikes >= STRIKES && self.last >= self.first + BLOCKED_AFTER
    }

    fn take_turn(&mut self, owner: u64, now: Instant) -> Result<(), Duration> {
        let (next, gap) = if self.owners.contains(&owner) {
            (&mut self.next_retrial, RETRIAL_GAP)
        } else {
            (&mut self.next_trial, TRIAL_GAP)
        };
        if now < *next {
            return Err(*next - now);
        }
        *next = now + gap;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use reqwest::header::HeaderMap;
    use serde_json::json;

    use super::*;

    fn error(status: u16, code: u64, scope: &str) -> RestError {
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-scope", scope.parse().unwrap());
        RestError::refused(status.try_into().unwrap(), &headers, &json!({ "code": code }))
    }

    /// Offers 20 requests a second for 10 minutes, and gives how many went.
    fn sent(error: &RestError, succeeds_between: bool, owner: fn(u64) -> u64) -> usize {
        let (mut route, start) = (Route::default(), Instant::now());
        let send = |&index: &u64| {
            let now = start + Duration::from_millis(index * 50);
            route.failures.take_if(|_| succeeds_between);
            route.admit(owner(index), now).map(|()| route.record(owner(index), error, now)).is_ok()
        };
        (0..12_000).filter(send).count()
    }

    #[test]
    fn invalid_requests_keep_to_the_allowance_even_between_successes() {
        for (status, code) in [(401, 50027), (403, 50001), (403, 0), (429, 0)] {
            assert_eq!(sent(&error(status, code, "user"), true, |it| it), 800, "{status}");
        }
        for harmless in [error(429, 0, "shared"), error(404, 10008, "user"), error(500, 0, "user")]
        {
            assert_eq!(sent(&harmless, true, |it| it), 12_000, "{harmless}");
        }
    }

    #[test]
    fn a_route_that_only_fails_gets_only_trials() {
        for (status, code) in [(401, 0), (403, 0), (403, 40333), (429, 0), (503, 0)] {
            assert_eq!(sent(&error(status, code, "user"), false, |it| it), 340, "{status}");
        }
        assert_eq!(sent(&error(429, 0, "user"), false, |_| 1), 161);
    }

    #[test]
    fn a_channel_that_keeps_failing_leaves_a_turn_for_another() {
        let (mut route, start) = (Route::default(), Instant::now());
        let now = start + BLOCKED_AFTER;
        for at in [start, start, now] {
            route.record(1, &error(429, 0, "user"), at);
        }
        assert_eq!([1, 1, 2].map(|owner| route.admit(owner, now).is_ok()), [true, false, true]);
        assert!(route.is_blocked(now) && !route.is_blocked(now + 2 * FORGET_AFTER));
    }
}
