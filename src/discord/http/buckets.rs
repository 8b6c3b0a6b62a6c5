//! Keeping to each route's rate limit, which Discord gives only in the headers of its answers.
//!
//! <https://docs.discord.com/developers/topics/rate-limits>

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use tokio::time::Instant;

/// How soon to ask again while the requests in flight may be using up a bucket.
const RECHECK_AFTER: Duration = Duration::from_millis(25);

/// How long a route whose answer named no limit is taken to have none.
const UNLIMITED_FOR: Duration = Duration::from_secs(10);

const PRUNE_EVERY: Duration = Duration::from_secs(10);

/// A kind of request, and the channel, server or token that it is counted for. Both are hashes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BucketKey {
    route: u64,
    owner: u64,
}

impl BucketKey {
    pub fn new(route: impl Hash, owner: u64) -> Self {
        Self { route: hash(route), owner }
    }
}

/// What an answer says about its bucket.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    /// Routes with the same name share a bucket.
    name: Option<u64>,
    remaining: u32,
    resets_after: Duration,
}

impl Quota {
    pub const UNLIMITED: Self =
        Self { name: None, remaining: u32::MAX, resets_after: UNLIMITED_FOR };

    pub fn read(headers: &HeaderMap) -> Option<Self> {
        let text = |name: &str| headers.get(name)?.to_str().ok();
        let seconds = text("x-ratelimit-reset-after")?.parse().ok()?;
        Some(Self {
            name: text("x-ratelimit-bucket").map(hash),
            remaining: text("x-ratelimit-remaining")?.parse().ok()?,
            resets_after: Duration::try_from_secs_f64(seconds).ok()?,
        })
    }
}

#[derive(Default)]
pub(super) struct Buckets(Mutex<State>);

#[derive(Default)]
struct State {
    /// The name of each route's bucket, once an answer has given it.
    names: HashMap<u64, u64>,
    buckets: HashMap<BucketKey, Bucket>,
    pruned_at: Option<Instant>,
}

#[derive(Default)]
struct Bucket {
    in_flight: u32,
    remaining: u32,
    resets_at: Option<Instant>,
}

/// Counts a request as in flight, until it is dropped.
pub(super) struct Permit<'a> {
    buckets: &'a Buckets,
    key: BucketKey,
    /// The key that it is counted under, which has the bucket's name if that was known.
    counted: BucketKey,
}

impl Buckets {
    /// Waits until a request fits its bucket. If that is after `deadline`, fails with the wait.
    pub async fn wait(&self, key: BucketKey, deadline: Instant) -> Result<Permit<'_>, Duration> {
        loop {
            match self.try_take(key) {
                Err(wait) if wait < deadline.saturating_duration_since(Instant::now()) => {
                    tokio::time::sleep(wait).await;
                }
                taken => return taken,
            }
        }
    }

    /// While nothing is known of a bucket, one request at a time goes to find out.
    fn try_take(&self, key: BucketKey) -> Result<Permit<'_>, Duration> {
        let mut state = self.0.lock();
        state.prune();
        let counted = state.named(key);
        let bucket = state.buckets.entry(counted).or_default();
        match bucket.time_left() {
            Some(left) if bucket.remaining == 0 => return Err(left),
            Some(_) if bucket.in_flight < bucket.remaining => {}
            None if bucket.in_flight == 0 => {}
            _ => return Err(RECHECK_AFTER),
        }
        bucket.in_flight += 1;
        Ok(Permit { buckets: self, key, counted })
    }
}

impl Permit<'_> {
    /// Answers may come out of order, so within a window the lowest count holds.
    pub fn record(&self, quota: Quota) {
        let mut state = self.buckets.0.lock();
        state.names.extend(quota.name.map(|name| (self.key.route, name)));
        let key = state.named(self.key);
        let bucket = state.buckets.entry(key).or_default();
        let known = bucket.time_left().map_or(u32::MAX, |_| bucket.remaining);
        bucket.remaining = quota.remaining.min(known);
        bucket.resets_at = Instant::now().checked_add(quota.resets_after);
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.buckets.0.lock().buckets.entry(self.counted).and_modify(|it| it.in_flight -= 1);
    }
}

impl State {
    fn named(&self, key: BucketKey) -> BucketKey {
        BucketKey { route: self.names.get(&key.route).copied().unwrap_or(key.route), ..key }
    }

    fn prune(&mut self) {
        if self.pruned_at.is_none_or(|at| at.elapsed() > PRUNE_EVERY) {
            self.buckets.retain(|_, it| it.in_flight > 0 || it.time_left().is_some());
            self.pruned_at = Some(Instant::now());
        }
    }
}

impl Bucket {
    /// `None` once the window has ended, or if none is known.
    fn time_left(&self) -> Option<Duration> {
        self.resets_at?.checked_duration_since(Instant::now())
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quota(remaining: u32) -> Quota {
        Quota { name: Some(7), remaining, resets_after: Duration::from_mins(1) }
    }

    #[test]
    fn one_request_finds_the_limit_and_then_no_more_go_than_remain() {
        let (buckets, key) = (Buckets::default(), BucketKey::new("edit", 1));
        let first = buckets.try_take(key).unwrap();
        assert!(buckets.try_take(key).is_err());
        first.record(quota(2));
        drop(first);
        let [second, third] = [(); 2].map(|()| buckets.try_take(key).unwrap());
        assert!(buckets.try_take(key).is_err());
        third.record(quota(0));
        second.record(quota(1));
        drop((second, third));
        assert!(buckets.try_take(key).err().unwrap() > Duration::from_secs(50));
        assert!(buckets.try_take(BucketKey::new("edit", 2)).is_ok());
    }

    #[test]
    fn routes_with_one_name_share_their_bucket() {
        let buckets = Buckets::default();
        let [edit, delete] = ["edit", "delete"].map(|route| BucketKey::new(route, 1));
        buckets.try_take(edit).unwrap().record(quota(1));
        buckets.try_take(delete).unwrap().record(quota(0));
        assert!(buckets.try_take(edit).is_err());
    }
}
