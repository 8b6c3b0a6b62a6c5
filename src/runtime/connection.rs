//! What is known of one shard's connection to Discord.

use std::time::{Duration, Instant};

use crate::model::Timestamp;
use crate::store::UptimeSpan;

/// A gateway that takes longer than this to answer was down. So long a delay voids a click too.
const ANSWER_TIME: Duration = Duration::from_secs(3);

/// How often the stored end of a span is moved up. A crash gives players up to this much extra.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// For this long before a deadline, a quiet gateway is asked for signs of life.
const WATCHED: Duration = Duration::from_mins(5);

/// One shard's connection.
#[derive(Default)]
pub(super) struct ShardConnection {
    /// The uptime that is going on. It ends where it has been stored as ending.
    pub span: Option<UptimeSpan>,
    /// The last sign of life, by the time of day and by the machine. `None` while disconnected.
    pub heard: Option<(Timestamp, Instant)>,
    /// When a sign of life was asked for, if it has not come.
    pub asked: Option<Instant>,
}

impl ShardConnection {
    /// Tells whether the gateway is connected, and not late with an answer.
    pub fn is_up(&self) -> bool {
        self.heard.is_some() && self.asked.is_none_or(|asked| asked.elapsed() <= ANSWER_TIME)
    }

    /// Tells whether to ask for a sign of life. The nearer the next deadline, the sooner.
    pub fn should_ask(&self, deadline: Option<Timestamp>, now: Timestamp) -> bool {
        let Some((heard, when)) = self.heard.filter(|_| self.asked.is_none()) else {
            return false;
        };
        let patience = match deadline {
            Some(at) if heard < at && at <= now => Duration::from_secs(1),
            Some(at) if at <= now + WATCHED => SAVE_EVERY,
            _ => Duration::from_mins(1),
        };
        when.elapsed() >= patience
    }

    /// Gives the span up to the last sign of life, if a deadline or its age calls for storing it.
    pub fn to_save(&self, deadline: Option<Timestamp>, urgent: bool) -> Option<UptimeSpan> {
        let (span, (heard, _)) = self.span.zip(self.heard)?;
        let frees_a_timer = deadline.is_some_and(|at| span.until < at && at <= heard);
        let is_wanted = urgent || frees_a_timer || heard.since(span.until) >= SAVE_EVERY;
        is_wanted.then_some(UptimeSpan { until: heard.max(span.until), ..span })
    }
}
