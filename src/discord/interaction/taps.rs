//! Telling a second tap on a message from a press that was meant.

use super::context::RequestContext;
use crate::model::{MessageId, SECOND_TAP};
use crate::runtime::ExpiringSet;

/// Who has tapped which message a moment ago.
#[derive(Default)]
pub struct RecentTaps(ExpiringSet);

impl RecentTaps {
    /// Returns false if it was there already.
    pub fn add(&self, ctx: &RequestContext, message: MessageId) -> bool {
        let now = ctx.caller.interaction.created_at();
        self.0.insert((ctx.caller.user, message), SECOND_TAP, now).is_new()
    }

    pub fn has(&self, ctx: &RequestContext, message: MessageId) -> bool {
        self.0.contains((ctx.caller.user, message), ctx.caller.interaction.created_at())
    }
}
