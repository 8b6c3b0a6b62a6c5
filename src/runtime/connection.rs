//! What is known of one shard's connection to Discord's gateway.

use std::time::{Duration, Instant};

use crate::model::Timestamp;
use crate::store::UptimeSpan;

/// A gateway that takes longer than this to answer a probe was down. A click would expire too.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// How often the stored end of a span is moved up. A crash gives players up to this much extra.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Discord's own heartbeats come about every 41 s, so a working gateway is never quiet for this long.
const MAX_QUIET: Duration = Duration::from_secs(45);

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

    /// A stall that goes unnoticed is charged to the player. So the gateway may be quiet for only a
    /// quarter of the time to the next deadline, and must be heard once that has passed.
    pub fn should_probe(&self, deadline: Option<Timestamp>, now: Timestamp) -> bool {
        let Some((heard, when)) = self.heard.filter(|_| self.probed.is_none()) else {
            return false;
        };
        let interval = match deadline {
            Some(at) if heard < at && at <= now => Duration::from_secs(1),
            Some(at) => (at.since(now) / 4).clamp(SAVE_EVERY, MAX_QUIET),
            None => MAX_QUIET,
        };
        when.elapsed() >= interval
    }

    /// Returns the span, extended to when the gateway was last heard, if it is time to store it.
    pub fn span_to_save(&self, deadline: Option<Timestamp>, force: bool) -> Option<UptimeSpan> {
        let (span, (heard, _)) = self.span.zip(self.heard)?;
        let timer_is_waiting = deadline.is_some_and(|at| span.until < at && at <= heard);
        // Another process on the same shard learns of this one from its first span.
        let is_new = span.from == span.until && span.until < heard;
        let is_due = force || is_new || timer_is_waiting || heard.since(span.until) >= SAVE_EVERY;
        is_due.then_some(UptimeSpan { until: heard.max(span.until), ..span })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_gateway_is_probed_only_when_a_deadline_is_near() {
        let now = Timestamp(1_000_000);
        let is_probed = |quiet: u64, left: Option<u64>| {
            let quiet = Duration::from_secs(quiet);
            let heard = (now.minus(quiet), Instant::now().checked_sub(quiet).unwrap());
            let connection = ShardConnection { heard: Some(heard), ..ShardConnection::default() };
            connection.should_probe(left.map(|left| now + Duration::from_secs(left)), now)
        };
        for (left, quiet_for) in
            [(None, 45), (Some(300), 45), (Some(80), 20), (Some(10), 5), (Some(0), 1)]
        {
            assert!(!is_probed(quiet_for - 1, left) && is_probed(quiet_for, left), "{left:?}");
        }
    }
}
