//! What is known of one shard's connection to Discord's gateway.

use std::time::{Duration, Instant};

use crate::model::Timestamp;
use crate::store::UptimeSpan;

/// A gateway that takes longer than this to answer a probe was down. A click would expire too.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// How often the stored end of a span is moved up. A crash gives players up to this much extra.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// For this long before a deadline, a quiet gateway is probed as often as spans are saved.
const NEAR_DEADLINE: Duration = Duration::from_mins(5);

#[derive(Default)]
pub(super) struct ShardConnection {
    /// The present span of uptime. Its end is the one that was last stored.
    pub span: Option<UptimeSpan>,
    /// When the gateway last sent anything, by the time of day and by the machine.
    /// `None` while disconnected.
    pub heard: Option<(Timestamp, Instant)>,
    /// When a probe was sent, if it has not been answered.
    pub probed: Option<Instant>,
}

impl ShardConnection {
    pub fn is_up(&self) -> bool {
        self.heard.is_some() && self.probed.is_none_or(|sent| sent.elapsed() <= PROBE_TIMEOUT)
    }

    /// The nearer the shard's next deadline, the sooner a quiet gateway is probed.
    pub fn should_probe(&self, deadline: Option<Timestamp>, now: Timestamp) -> bool {
        let Some((heard, when)) = self.heard.filter(|_| self.probed.is_none()) else {
            return false;
        };
        let interval = match deadline {
            Some(at) if heard < at && at <= now => Duration::from_secs(1),
            Some(at) if at <= now + NEAR_DEADLINE => SAVE_EVERY,
            _ => Duration::from_mins(1),
        };
        when.elapsed() >= interval
    }

    /// Returns the span, extended to when the gateway was last heard, if it is time to store it.
    pub fn span_to_save(&self, deadline: Option<Timestamp>, force: bool) -> Option<UptimeSpan> {
        let (span, (heard, _)) = self.span.zip(self.heard)?;
        let timer_is_waiting = deadline.is_some_and(|at| span.until < at && at <= heard);
        let is_due = force || timer_is_waiting || heard.since(span.until) >= SAVE_EVERY;
        is_due.then_some(UptimeSpan { until: heard.max(span.until), ..span })
    }
}
