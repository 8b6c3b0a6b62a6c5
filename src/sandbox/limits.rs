//! Rate limits: the global one, each route's bucket with its headers, and that on follow-ups.

use std::collections::BTreeMap;
use std::time::Duration;

use super::rejection::{ApiResult, Rejection, require};
use super::{Exchange, Routes};

/// How many requests a second a bot may make, not counting those of interactions.
const GLOBAL_LIMIT: usize = 50;

/// A limit, and the channel, server or token that it applies to.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Bucket {
    name: &'static str,
    owner: String,
    requests: u32,
    seconds: u64,
}

/// The use of a bucket in its present window, which began with the first request.
struct Window {
    used: u32,
    ends: Duration,
}

#[derive(Default)]
pub struct RateLimits {
    windows: BTreeMap<Bucket, Window>,
    global_until: Duration,
}

impl Bucket {
    /// The bucket that a route's headers tell of. A token's routes all share one.
    /// Discord publishes no limits, so these are the commonly reported ones.
    pub fn of_route(method: &str, path: &[&str]) -> Option<Self> {
        let (name, requests, seconds, owner) = match (method, path) {
            (_, ["webhooks", _, token, ..]) => ("webhook", 5, 2, token),
            ("POST", ["channels", id, "messages"]) => ("post", 5, 5, id),
            ("PATCH", ["channels", id, "messages", _]) => ("edit", 5, 5, id),
            ("DELETE", ["channels", id, "messages", _]) => ("delete", 5, 1, id),
            ("POST", ["channels", id, "threads"]) => ("thread", 50, 300, id),
            (_, ["guilds", id, "members", _, "roles", _]) => ("role", 10, 10, id),
            ("GET", ["guilds", id, "scheduled-events"]) => ("events", 5, 10, id),
            ("POST", ["applications", id, "emojis"]) => ("emoji", 20, 5, id),
            (_, ["channels", id]) => ("channel", 10, 15, id),
            _ => return None,
        };
        Some(Self { name, owner: (*owner).to_owned(), requests, seconds })
    }

    /// The bucket that a channel's follow-ups share. No header tells of it.
    pub fn of_follow_ups(channel: u64) -> Self {
        Self { name: "follow-up", owner: channel.to_string(), requests: 30, seconds: 60 }
    }
}

impl RateLimits {
    /// Counts a request against a bucket, or rejects it if that is used up.
    pub fn take(&mut self, bucket: Bucket, now: Duration) -> ApiResult<()> {
        let Bucket { requests, seconds, .. } = bucket;
        self.windows.retain(|_, window| now < window.ends);
        let fresh = Window { used: 0, ends: now + Duration::from_secs(seconds) };
        let window = self.windows.entry(bucket).or_insert(fresh);
        if window.used == requests {
            return Err(Rejection::rate_limited(window.ends.saturating_sub(now), false));
        }
        window.used += 1;
        Ok(())
    }

    pub fn headers(&self, bucket: &Bucket, now: Duration) -> Option<[(&'static str, String); 5]> {
        let window = self.windows.get(bucket)?;
        let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64() + 0.0005);
        Some([
            ("x-ratelimit-bucket", bucket.name.to_owned()),
            ("x-ratelimit-limit", bucket.requests.to_string()),
            ("x-ratelimit-remaining", (bucket.requests - window.used).to_string()),
            ("x-ratelimit-reset", seconds(window.ends)),
            ("x-ratelimit-reset-after", seconds(window.ends.saturating_sub(now))),
        ])
    }

    /// Rejects every request with the bot's token for a time, and returns the first rejection.
    pub fn begin_global(&mut self, wait: Duration, now: Duration) -> Rejection {
        self.global_until = now + wait;
        Rejection::rate_limited(wait, true)
    }

    pub fn check_global(&self, earlier: &[Exchange], now: Duration) -> ApiResult<()> {
        let second = Duration::from_secs(1);
        let recent = earlier.iter().rev().take_while(|sent| sent.at + second > now);
        let counted = recent.filter(|sent| Routes::BotToken.cover(&sent.path)).count();
        require(counted < GLOBAL_LIMIT, Rejection::rate_limited(second, true))?;
        let left = self.global_until.saturating_sub(now);
        require(left.is_zero(), Rejection::rate_limited(left, true))
    }
}
