//! Why a request to Discord failed.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

pub type RestResult<T = ()> = Result<T, RestError>;

// Discord's error codes.
pub const ALREADY_ANSWERED: u64 = 40060;
pub const ANSWERED_TOO_LATE: u64 = 10062;
pub const UNKNOWN_CHANNEL: u64 = 10003;
pub const UNKNOWN_MESSAGE: u64 = 10008;
pub const MISSING_PERMISSION: u64 = 50013;
/// An interaction's token is unknown, or has expired.
pub const DEAD_TOKEN: [u64; 2] = [10015, 50027];
/// A message has been deleted, or is in an archived thread.
pub const UNEDITABLE: [u64; 2] = [UNKNOWN_MESSAGE, 50083];
/// The codes of a 401 or a 403 that is about the bot, and not about what it asked for.
const TURNED_AWAY: [u64; 2] = [0, 40333];

/// How much of an answer an admin is shown, in characters.
const MAX_ANSWER_LEN: usize = 80;

/// None of these holds a URL, since URLs hold interaction tokens.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message:?}")]
    Refused {
        status: StatusCode,
        /// Discord's own error code, or 0.
        code: u64,
        message: String,
        retry_after: Option<Duration>,
        /// Whether it met a rate limit that others have used up.
        is_shared: bool,
    },
    #[error("not sent, since its route is held back for another {0:.0?}")]
    HeldBack(Duration),
    #[error("no answer: {0}")]
    Network(String),
    #[error("the interaction is void, or has been answered elsewhere")]
    Closed,
    #[error("the request could not be built")]
    Unbuildable,
    #[error("Discord's answer has no id")]
    MissingId,
    #[error("Discord's answer could not be read")]
    Unreadable,
}

impl RestError {
    /// How long to wait before a retry, or `None` if the answer would be the same.
    pub fn retry_delay(&self, usual: Duration) -> Option<Duration> {
        match self {
            Self::HeldBack(wait) => Some(*wait),
            _ if !self.is_failure() => None,
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, retry_after, .. } => {
                Some(retry_after.unwrap_or(usual))
            }
            _ => Some(usual),
        }
    }

    /// Whether a later try would get the same answer. One that makes no sense may be a proxy's.
    pub fn is_final(&self) -> bool {
        let is_garbled = matches!(self, Self::MissingId | Self::Unreadable);
        !is_garbled && self.retry_delay(Duration::ZERO).is_none()
    }

    /// Whether the request was sent, and Discord gave no verdict on it.
    pub(super) fn is_failure(&self) -> bool {
        self.is_outage()
            || self.has_status(StatusCode::TOO_MANY_REQUESTS)
            || (self.is_invalid_request() && self.has_code(&TURNED_AWAY))
    }

    /// Whether a rate limit or a ban kept the request from having any effect.
    pub fn is_blocked(&self) -> bool {
        self.retry_delay(Duration::ZERO).is_some() && !self.is_outage()
    }

    /// Whether Discord counts this towards a ban.
    pub(super) fn is_invalid_request(&self) -> bool {
        let Self::Refused { status, is_shared: false, .. } = self else { return false };
        matches!(status.as_u16(), 401 | 403 | 429)
    }

    /// Whether Discord turned the request down, and would do so again.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. }) && !self.is_failure() && !self.has_code(&DEAD_TOKEN)
    }

    /// Whether Discord failed, or could not be reached.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            other => matches!(other, Self::Network(_)),
        }
    }

    /// Whether Discord says that the bot cannot see what it asked about.
    pub fn is_out_of_reach(&self) -> bool {
        self.has_status(StatusCode::FORBIDDEN) || self.has_status(StatusCode::NOT_FOUND)
    }

    /// Discord's own words, such as `Missing Permissions (50013)`, or else what went wrong.
    pub fn answer(&self) -> String {
        let text = match self {
            Self::Refused { message, code, .. } => format!("{message} ({code})"),
            other => other.to_string(),
        };
        text.chars().take(MAX_ANSWER_LEN).collect()
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    pub fn has_code(&self, codes: &[u64]) -> bool {
        matches!(self, Self::Refused { code, .. } if codes.contains(code))
    }

    pub(super) fn metric_label(&self) -> &'static str {
        match self {
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, .. } => "rate_limited",
            Self::Refused { status, .. } if status.is_server_error() => "server_error",
            Self::Network(_) => "no_answer",
            _ => "refused",
        }
    }

    /// A proxy's 429 may name its wait only in a header.
    pub(super) fn refused(status: StatusCode, headers: &HeaderMap, body: &Value) -> Self {
        let header_wait =
            headers.get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
        let words = [&body["message"], &body["errors"]].into_iter().filter(|part| !part.is_null());
        let words = words.map(|part| part.as_str().map_or_else(|| part.to_string(), str::to_owned));
        Self::Refused {
            status,
            code: body["code"].as_u64().unwrap_or(0),
            message: words.collect::<Vec<_>>().join(" "),
            retry_after: body["retry_after"]
                .as_f64()
                .or(header_wait)
                .and_then(|wait| Duration::try_from_secs_f64(wait).ok()),
            is_shared: headers.get("x-ratelimit-scope").is_some_and(|scope| scope == "shared"),
        }
    }
}

impl From<reqwest::Error> for RestError {
    /// Keeps only the root cause, which names the trouble and not the URL.
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        Self::Network(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}
