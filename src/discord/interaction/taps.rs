//! Telling a second tap on a message from a press that was meant.

use std::hash::Hash;

use super::context::RequestContext;
use crate::model::SECOND_TAP;
use crate::runtime::ExpiringSet;

/// Who has tapped which message, or in which channel, a moment ago.
#[derive(Default)]
pub struct RecentTaps(ExpiringSet);

impl RecentTaps {
    /// Returns false if it was there already.
    pub fn add(&self, ctx: &RequestContext, place: impl Hash) -> bool {
        let now = ctx.caller.interaction.created_at();
        self.0.insert((ctx.caller.user, place), SECOND_TAP, now).is_new()
    }

    pub fn has(&self, ctx: &RequestContext, place: impl Hash) -> bool {
        self.0.contains((ctx.caller.user, place), ctx.caller.interaction.created_at())
    }
}
