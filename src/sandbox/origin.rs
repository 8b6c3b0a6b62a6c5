//! Blocks requests that other websites make to servers on loopback.
//!
//! A browser lets any page open a WebSocket to loopback, which shows in `Origin`. A site can also
//! point its own name there (DNS rebinding), which shows in `Host`.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{HOST, HeaderName, ORIGIN};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Allows a request only if its `Host` is loopback, and its `Origin` is absent or this server.
pub(super) async fn guard(request: Request, next: Next) -> Response {
    if is_own(&request) {
        return next.run(request).await;
    }
    (StatusCode::FORBIDDEN, "Open the address that c4 sandbox printed. Other sites may not use it.")
        .into_response()
}

fn is_own(request: &Request) -> bool {
    let header = |name: HeaderName| {
        request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
    };
    let host = header(HOST).unwrap_or_default();
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
    let is_same = |origin: &str| origin.strip_prefix("http://") == Some(host);
    matches!(name, "127.0.0.1" | "localhost") && header(ORIGIN).is_none_or(is_same)
}
