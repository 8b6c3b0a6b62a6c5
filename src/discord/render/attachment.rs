//! A file that goes with a message, or why there is none.

use serenity::all::ApplicationId;

use super::context::RenderContext;
use super::invite::invite_link;
use crate::words::say;

pub type Attachment = Result<Vec<u8>, NotAttached>;

#[derive(Clone, Copy)]
pub enum NotAttached {
    NoPermission,
    /// The permission is missing in a server that has yet to add this application's bot.
    NoBot(ApplicationId),
    Failed,
}

impl NotAttached {
    pub fn reason(self, render: RenderContext) -> String {
        match self {
            Self::NoPermission => say!(render, "unattached-no-permission"),
            Self::NoBot(app) => say!(render, "unattached-no-bot", link = invite_link(app)),
            Self::Failed => say!(render, "unattached-failed"),
        }
    }
}
