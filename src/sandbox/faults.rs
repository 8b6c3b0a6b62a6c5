//! What goes wrong with REST requests: delays, injected faults, and bans on the bot's address.

use std::time::Duration;

use super::rejection::{BodyKind, Rejection};

/// This many answers of 401, 403 or 429 within [`WINDOW`] bring a ban.
const MAX_INVALID_REQUESTS: usize = 10_000;

const WINDOW: Duration = Duration::from_mins(10);

/// What happens to a REST request instead of the usual.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// It is answered with this status, and has no effect.
    Status(u16),
    /// It is answered with 429 and this `retry_after`.
    RateLimit(Duration),
    /// As `RateLimit`, and so is every request with the bot's token until that time has passed.
    GlobalRateLimit(Duration),
    /// It meets a ban of this shape, and so does every request until this time has passed.
    Ban(BanShape, Duration),
    /// It takes effect, and is answered with "Unknown interaction" all the same.
    ShownButUnknown,
    /// It takes effect only after this long, if the bot is still waiting.
    Delay(Duration),
    /// It takes effect, and the answer comes only after this long.
    LateAnswer(Duration),
    /// Its connection drops before it takes effect.
    Drop,
    /// It takes effect, and its connection drops before the answer.
    LostAnswer,
}

#[derive(Default)]
pub struct Network {
    /// How long every REST request takes to arrive.
    pub latency: Duration,
    /// The most that a request takes on top of that, at random, there and back.
    pub jitter: Duration,
}

impl Network {
    /// Makes every REST request take 100 to 400 ms, as on Discord.
    pub fn use_real_latency(&mut self) {
        self.latency = Duration::from_millis(100);
        self.jitter = Duration::from_millis(300);
    }

    /// How long a request takes to arrive, and its answer to return.
    pub(super) fn delays(&self) -> (Duration, Duration) {
        let extra = self.jitter.mul_f64(fastrand::f64());
        let there = extra.mul_f64(fastrand::f64());
        (self.latency + there, extra.saturating_sub(there))
    }
}

/// A ban has no one shape.
#[derive(Clone, Copy, Debug)]
pub enum BanShape {
    /// 429 with a page of HTML and `Retry-After`.
    Html,
    /// 429 with JSON, and no word of a rate limit there or in the headers.
    Json,
    /// 429 with that JSON, and headers that say that the limit is global.
    GlobalHeader,
    /// 429 just like the global limit.
    GlobalLimit,
    /// 429 just like a route's own limit.
    RateLimit,
    /// 403 with a page of HTML.
    Forbidden,
}

/// What a ban covers.
#[derive(Clone, Copy, Debug)]
pub enum Routes {
    All,
    Callbacks,
    FollowUps,
    /// The messages of interactions, reached through their tokens.
    WebhookMessages,
    /// All that takes the bot's token.
    BotToken,
}

#[derive(Clone, Copy)]
struct Ban {
    shape: BanShape,
    routes: Routes,
    until: Duration,
}

#[derive(Default)]
pub struct Bans {
    ban: Option<Ban>,
    /// When each answer of 401, 403 or 429 was given.
    invalid_at: Vec<Duration>,
}

impl Routes {
    pub(super) fn cover(self, path: &str) -> bool {
        let (is_callback, is_webhook) =
            (path.starts_with("/interactions"), path.starts_with("/webhooks"));
        match self {
            Self::All => true,
            Self::Callbacks => is_callback,
            Self::FollowUps => is_webhook && !path.contains("/messages/"),
            Self::WebhookMessages => is_webhook && path.contains("/messages/"),
            Self::BotToken => !is_callback && !is_webhook,
        }
    }
}

impl Bans {
    pub fn begin(&mut self, shape: BanShape, routes: Routes, until: Duration) {
        self.ban = Some(Ban { shape, routes, until });
    }

    pub fn lift(&mut self) {
        self.ban = None;
    }

    pub fn invalid_requests(&self, now: Duration) -> usize {
        self.invalid_at.len() - self.invalid_at.partition_point(|&at| at + WINDOW <= now)
    }

    pub fn count_if_invalid(&mut self, rejection: &Rejection, now: Duration) {
        self.invalid_at.extend([401, 403, 429].contains(&rejection.status).then_some(now));
        if self.invalid_requests(now) >= MAX_INVALID_REQUESTS {
            self.begin(BanShape::Json, Routes::All, now + Duration::from_hours(1));
        }
    }

    /// The answer to a request that a ban covers.
    pub fn reject(&self, path: &str, now: Duration) -> Option<Rejection> {
        let ban = self.ban.filter(|ban| ban.routes.cover(path))?;
        let left = ban.until.checked_sub(now)?;
        let (rejection, body) = match ban.shape {
            BanShape::Html => (Rejection::rate_limited(left, false), BodyKind::Html),
            BanShape::Json => (Rejection::status(429), BodyKind::Bare),
            BanShape::GlobalHeader => (Rejection::rate_limited(left, true), BodyKind::Bare),
            BanShape::GlobalLimit => (Rejection::rate_limited(left, true), BodyKind::Usual),
            BanShape::RateLimit => (Rejection::rate_limited(left, false), BodyKind::Usual),
            BanShape::Forbidden => (Rejection::status(403), BodyKind::Html),
        };
        Some(Rejection { body, ..rejection })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_thousand_invalid_requests_in_ten_minutes_bring_a_ban() {
        let mut bans = Bans::default();
        bans.count_if_invalid(&Rejection::status(401), Duration::ZERO);
        for status in [403, 404, 429, 500, 401].repeat(3333) {
            bans.count_if_invalid(&Rejection::status(status), WINDOW);
        }
        assert!(bans.reject("/gateway", WINDOW).is_none());
        bans.count_if_invalid(&Rejection::status(403), WINDOW);
        assert!(bans.reject("/gateway", WINDOW).is_some());
    }
}
