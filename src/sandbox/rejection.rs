//! Discord's errors, by their codes.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{message}")]
pub struct Rejection {
    pub status: u16,
    pub code: u32,
    pub message: String,
    pub retry_after: Option<f64>,
    pub global: bool,
    pub body: BodyKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    #[default]
    Usual,
    /// JSON that says nothing of a rate limit.
    Bare,
    Html,
}

/// By default it holds a response's JSON, which is null for "204 No Content".
pub type ApiResult<T = Value> = Result<T, Rejection>;

impl Rejection {
    pub fn code(code: u32) -> Self {
        let (status, message) = match code {
            10002 => (404, "Unknown Application"),
            10003 => (404, "Unknown Channel"),
            10007 => (404, "Unknown Member"),
            10008 => (404, "Unknown Message"),
            10011 => (404, "Unknown Role"),
            10015 => (404, "Unknown Webhook"),
            10062 => (404, "Unknown interaction"),
            10070 => (404, "Unknown Guild Scheduled Event"),
            30038 => (400, "Maximum number of uncompleted guild scheduled events reached"),
            40005 => (413, "Request entity too large"),
            40060 => (400, "Interaction has already been acknowledged"),
            40094 => (400, "This interaction has hit the maximum number of follow up messages"),
            50001 => (403, "Missing Access"),
            50006 => (400, "Cannot send an empty message"),
            50013 => (403, "Missing Permissions"),
            50027 => (401, "Invalid Webhook Token"),
            50083 => (400, "Thread is archived"),
            50240 => (400, "You cannot remove this app's Entry Point command in a bulk update"),
            160_005 => (403, "Thread is locked"),
            _ => (400, "Invalid Form Body"),
        };
        Self { code, message: message.to_owned(), ..Self::status(status) }
    }

    pub fn status(status: u16) -> Self {
        Self { status, message: format!("HTTP {status}"), ..Self::default() }
    }

    pub fn invalid(rule: &str) -> Self {
        Self { message: format!("Invalid Form Body: {rule}"), ..Self::code(50035) }
    }

    pub fn rate_limited(wait: Duration, global: bool) -> Self {
        Self { retry_after: Some(wait.as_secs_f64()), global, ..Self::status(429) }
    }

    fn json(&self) -> Value {
        match self.retry_after.filter(|_| self.body == BodyKind::Usual) {
            Some(wait) => {
                json!({ "message": "You are being rate limited.", "retry_after": wait, "global": self.global })
            }
            None => json!({ "message": self.message, "code": self.code }),
        }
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
        (status, wait, global, Json(self.json())).into_response()
    }
}

pub fn require(holds: bool, code: u32) -> ApiResult<()> {
    if !holds {
        return Err(Rejection::code(code));
    }
    Ok(())
}
