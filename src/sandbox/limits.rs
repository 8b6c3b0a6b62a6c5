//! Rate limits: the global one, and each route's bucket with its headers.

use std::time::Duration;

use super::rejection::{ApiResult, Rejection};
use super::world::{Window, World};

/// How many requests a second a bot may make, not counting those of interactions.
const GLOBAL_LIMIT: usize = 50;

/// A route's limit. Discord publishes none, so these are the commonly reported ones.
#[derive(Clone, Copy)]
struct Limit {
    bucket: &'static str,
    requests: u32,
    window: Duration,
}

/// Follow-ups share this limit in each channel, and no header tells of it.
const FOLLOW_UPS: Limit =
    Limit { bucket: "follow-up", requests: 30, window: Duration::from_mins(1) };

impl World {
    /// Counts a request against its route's bucket, or rejects it if that is used up.
    pub(super) fn take_from_bucket(&mut self, method: &str, path: &str) -> ApiResult<()> {
        let Some((limit, key)) = limit_of(method, path) else { return Ok(()) };
        self.take(limit, key)
    }

    /// Counts a follow-up against its channel's hidden limit, or rejects it if that is used up.
    pub(super) fn take_follow_up(&mut self, channel: u64) -> ApiResult<()> {
        self.take(FOLLOW_UPS, format!("{} {channel}", FOLLOW_UPS.bucket))
    }

    fn take(&mut self, limit: Limit, key: String) -> ApiResult<()> {
        let now = self.now();
        self.buckets.retain(|_, window| now < window.ends);
        let fresh = Window { used: 0, ends: now + limit.window };
        let window = self.buckets.entry(key).or_insert(fresh);
        if window.used == limit.requests {
            return Err(Rejection::rate_limited(window.ends.saturating_sub(now), false));
        }
        window.used += 1;
        Ok(())
    }

    pub(super) fn bucket_headers(
        &self,
        method: &str,
        path: &str,
    ) -> Option<[(&'static str, String); 5]> {
        let (limit, key) = limit_of(method, path)?;
        let window = self.buckets.get(&key)?;
        let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64() + 0.0005);
        Some([
            ("x-ratelimit-bucket", limit.bucket.to_owned()),
            ("x-ratelimit-limit", limit.requests.to_string()),
            ("x-ratelimit-remaining", (limit.requests - window.used).to_string()),
            ("x-ratelimit-reset", seconds(window.ends)),
            ("x-ratelimit-reset-after", seconds(window.ends.saturating_sub(self.now()))),
        ])
    }

    pub(super) fn check_global_limit(&self) -> ApiResult<()> {
        let now = self.now();
        let window = Duration::from_secs(1);
        let recent = self.exchanges.iter().rev().take_while(|earlier| earlier.at + window > now);
        let exempt =
            |path: &str| path.starts_with("/interactions") || path.starts_with("/webhooks");
        if recent.filter(|earlier| !exempt(&earlier.path)).count() >= GLOBAL_LIMIT {
            return Err(Rejection::rate_limited(window, true));
        }
        if now < self.limited_until {
            return Err(Rejection::rate_limited(self.limited_until.saturating_sub(now), true));
        }
        Ok(())
    }
}

/// Returns a route's limit, and the key of its bucket. A token's routes all share one.
fn limit_of(method: &str, path: &str) -> Option<(Limit, String)> {
    let parts: Vec<&str> = path.split('/').skip(1).collect();
    let (bucket, requests, seconds, owner) = match (method, &parts[..]) {
        (_, ["webhooks", _, token, ..]) => ("webhook", 5, 2, token),
        ("POST", ["channels", id, "messages"]) => ("post", 5, 5, id),
        ("PATCH", ["channels", id, "messages", _]) => ("edit", 5, 5, id),
        ("DELETE", ["channels", id, "messages", _]) => ("delete", 5, 1, id),
        ("POST", ["channels", id, "threads"]) => ("thread", 50, 300, id),
        (_, ["guilds", id, "members", _, "roles", _]) => ("role", 10, 10, id),
        ("GET", ["guilds", id, "scheduled-events"]) => ("events", 5, 10, id),
        (_, ["channels", id]) => ("channel", 10, 15, id),
        _ => return None,
    };
    let limit = Limit { bucket, requests, window: Duration::from_secs(seconds) };
    Some((limit, format!("{bucket} {owner}")))
}
