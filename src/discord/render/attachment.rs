//! A file that goes with a message, or why there is none.

use super::context::RenderContext;
use crate::discord::http::{MISSING_PERMISSION, RestError};
use crate::words::say;

pub type Attachment = Result<Vec<u8>, NotAttached>;

#[derive(Clone, Copy)]
pub enum NotAttached {
    NoPermission,
    Failed,
}

impl NotAttached {
    pub fn of(error: &RestError) -> Self {
        if error.has_code(&[MISSING_PERMISSION]) { Self::NoPermission } else { Self::Failed }
    }

    pub fn reason(self, render: RenderContext) -> String {
        match self {
            Self::NoPermission => say!(render, "unattached-no-permission"),
            Self::Failed => say!(render, "unattached-failed"),
        }
    }
}
