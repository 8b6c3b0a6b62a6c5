//! Discord's errors, by their codes.

use std::borrow::Cow;
use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

const LIMITED: &str = "You are being rate limited.";

#[derive(Clone, Debug)]
pub struct Rejection {
    pub status: u16,
    pub code: u32,
    pub message: Cow<'static, str>,
    pub retry_after: Option<f64>,
    pub global: bool,
    pub body: BodyKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    Usual,
    /// JSON that says nothing of a rate limit.
    Bare,
    Html,
}

/// By default it holds a response's JSON, which is null for "204 No Content".
pub type ApiResult<T = Value> = Result<T, Rejection>;

impl Rejection {
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_ROLE: Self = Self::new(404, 10011, "Unknown Role");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const UNKNOWN_EVENT: Self = Self::new(404, 10070, "Unknown Guild Scheduled Event");
    pub const TOO_MANY_EVENTS: Self =
        Self::new(400, 30038, "Maximum number of uncompleted guild scheduled events reached");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ALREADY_ANSWERED: Self =
        Self::new(400, 40060, "Interaction has already been acknowledged");
    pub const TOO_MANY_FOLLOW_UPS: Self =
        Self::new(400, 40094, "This interaction has hit the maximum number of follow up messages");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const ENTRY_POINT_REMOVED: Self =
        Self::new(400, 50240, "You cannot remove this app's Entry Point command in a bulk update");
    pub const THREAD_LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    const fn new(status: u16, code: u32, message: &'static str) -> Self {
        let message = Cow::Borrowed(message);
        Self { status, code, message, retry_after: None, global: false, body: BodyKind::Usual }
    }

    pub fn status(status: u16) -> Self {
        Self { message: format!("HTTP {status}").into(), ..Self::new(status, 0, "") }
    }

    pub fn invalid(rule: &str) -> Self {
        Self { message: format!("Invalid Form Body: {rule}").into(), ..Self::new(400, 50035, "") }
    }

    pub fn rate_limited(wait: Duration, global: bool) -> Self {
        Self { retry_after: Some(wait.as_secs_f64()), global, ..Self::status(429) }
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        let wait = self.retry_after.map(|wait| [(RETRY_AFTER, wait.ceil().to_string())]);
        if self.body == BodyKind::Html {
            return (status, wait, Html("<h1>Access denied</h1>")).into_response();
        }
        let global = self.global.then_some([("x-ratelimit-global", "true")]);
        let body = match self.retry_after.filter(|_| self.body == BodyKind::Usual) {
            Some(wait) => json!({ "message": LIMITED, "retry_after": wait, "global": self.global }),
            None => json!({ "message": self.message, "code": self.code }),
        };
        (status, wait, global, Json(body)).into_response()
    }
}

pub fn require(holds: bool, otherwise: Rejection) -> ApiResult<()> {
    if holds { Ok(()) } else { Err(otherwise) }
}
