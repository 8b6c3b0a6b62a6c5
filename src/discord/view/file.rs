//! A picture that goes with a message, and why there may be none.

use serde::Serialize;

use super::RenderContext;
use crate::discord::http::error::{MISSING_PERMISSION, RestError};
use crate::words::say;

/// Discord's limit on alt text: <https://docs.discord.com/developers/resources/message#attachment-object>.
const LONGEST_ALT_TEXT: usize = 1024;

/// A picture's bytes, or why it is not attached.
pub type Attachment = Result<Vec<u8>, Unattached>;

/// Why a picture is left out.
#[derive(Clone, Copy)]
pub enum Unattached {
    NoPermission,
    Failed,
}

impl Unattached {
    /// Gives the reason in Discord's refusal of a file.
    pub fn of(error: &RestError) -> Self {
        if error.has_code(&[MISSING_PERMISSION]) { Self::NoPermission } else { Self::Failed }
    }

    /// Gives the reason in words.
    pub(super) fn reason(self, render: RenderContext) -> String {
        match self {
            Self::NoPermission => say!(render, "unattached-no-permission"),
            Self::Failed => say!(render, "unattached-failed"),
        }
    }
}

/// A message's one file, which serialises as its entry in `attachments`.
#[derive(Serialize)]
pub struct File {
    /// The `n` of the part `files[n]`. Discord's schema wants it as text.
    id: &'static str,
    pub filename: &'static str,
    description: String,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl File {
    /// Gives a file, with as much of its alt text as Discord takes.
    pub(super) fn new(filename: &'static str, alt_text: &str, bytes: Vec<u8>) -> Self {
        let description = alt_text.chars().take(LONGEST_ALT_TEXT).collect();
        Self { id: "0", filename, description, bytes }
    }
}
