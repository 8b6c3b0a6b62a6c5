//! What a test can do to REST requests: delay them all, or make one fail.

use std::time::Duration;

use super::bans::{BanShape, Bans, Routes};
use super::limits::RateLimits;
use super::rejection::Rejection;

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

impl Fault {
    /// Begins the limit or ban that it brings. Returns a rejection if the request has no effect.
    pub(super) fn apply(
        self,
        limits: &mut RateLimits,
        bans: &mut Bans,
        now: Duration,
    ) -> Option<Rejection> {
        match self {
            Self::Status(status) => Some(Rejection::status(status)),
            Self::RateLimit(wait) => Some(Rejection::rate_limited(wait, false)),
            Self::GlobalRateLimit(wait) => Some(limits.begin_global(wait, now)),
            Self::Ban(shape, time) => {
                bans.begin(shape, Routes::All, now + time);
                None
            }
            Self::Drop => Some(Rejection::status(500)),
            Self::Delay(_) | Self::LateAnswer(_) | Self::LostAnswer | Self::ShownButUnknown => None,
        }
    }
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
