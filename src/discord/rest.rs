//! The one sender. It owns time-outs, retries and rate limits.
//!
//! serenity's `Http` cannot: with its limiter on it ignores the proxy, and with it off a 429
//! loses its delay. So requests are built from serenity's routes and sent with `reqwest`.

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Client, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::time::Instant;

/// How long one attempt may take.
const TIMEOUT: Duration = Duration::from_secs(5);

/// How long the first attempt at a first response may take, so that a second fits in Discord's 3 s.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_millis(1200);

/// Discord's error for a second response. On a retry it means that an earlier attempt did arrive.
const ALREADY_ANSWERED: u64 = 40060;

/// The waits before the second and third attempts, where Discord names none. There is no fourth.
const BACKOFF: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(500)];

/// Why a request failed. None of these holds a URL, since URLs hold interaction tokens.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message:?}")]
    Refused {
        status: StatusCode,
        /// Discord's own error code, or 0.
        code: u64,
        message: String,
        retry_after: Option<Duration>,
    },
    #[error("no answer: {0}")]
    Network(String),
    #[error("the request could not be built")]
    Unbuildable,
}

/// A request, and the terms on which it may be tried again.
pub struct Call<'a> {
    request: Request<'a>,
    /// Whether a second copy is harmless, should the first have arrived after all.
    repeatable: bool,
    first_timeout: Duration,
    /// After this, no new attempt begins.
    deadline: Instant,
}

impl<'a> Call<'a> {
    /// Gives a request that reads.
    pub fn get(route: Route<'a>) -> Self {
        Self {
            request: Request::new(route, LightMethod::Get),
            repeatable: true,
            first_timeout: TIMEOUT,
            deadline: Instant::now() + 2 * TIMEOUT,
        }
    }

    /// Gives a request that sends JSON.
    pub fn send(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Self {
        Self {
            request: Request::new(route, method).body(serde_json::to_vec(body).ok()),
            repeatable: method != LightMethod::Post,
            ..Self::get(route)
        }
    }

    /// Makes this an interaction's first response, which Discord takes only once, and by `deadline`.
    pub fn first_response(self, deadline: Instant) -> Self {
        Self { repeatable: true, first_timeout: FIRST_RESPONSE_TIMEOUT, deadline, ..self }
    }

    /// Asks for the new message in the answer, which saves a request to learn its id.
    pub fn with_response(mut self) -> Self {
        self.request = self.request.params(Some(vec![("with_response", "true".to_owned())]));
        self
    }

    /// Gives how long to wait before trying again after `error`, if that is worth doing.
    fn pause_after(&self, error: &RestError, usual: Duration) -> Option<Duration> {
        let is_safe = self.repeatable || error.has_status(StatusCode::TOO_MANY_REQUESTS);
        let pause = error.passes_in(usual).filter(|_| is_safe)?;
        (pause < self.deadline.saturating_duration_since(Instant::now())).then_some(pause)
    }
}

/// A connection to Discord's REST API, or to what stands in for it.
#[derive(Clone)]
pub struct Rest {
    client: Client,
    token: SecretString,
    api_url: Option<Url>,
}

impl Rest {
    /// Gives a sender that uses this token, and reaches only `api_url` if there is one.
    pub fn new(token: &SecretString, api_url: Option<Url>) -> Result<Self, RestError> {
        // A redirect, or the system's proxy, would take the token somewhere that nobody named.
        let mut client =
            Client::builder().use_rustls_tls().timeout(TIMEOUT).redirect(redirect::Policy::none());
        if api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Self { client: client.build()?, token: token.clone(), api_url })
    }

    /// Gives the `Http` that serenity's gateway client wants, pointed at the same place.
    pub fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(self.token.expose_secret())
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.api_url.iter().fold(http, |http, url| http.proxy(url.as_str())).build()
    }

    /// Gives where requests go, without any password in the address.
    pub fn destination(&self) -> String {
        let origin = self.api_url.as_ref().map(|url| url.origin().ascii_serialization());
        origin.unwrap_or_else(|| "https://discord.com".to_owned())
    }

    /// Sends a request, trying again where that can help, and gives the JSON of the answer.
    pub async fn call(&self, call: Call<'_>) -> Result<Value, RestError> {
        let mut answer = self.attempt(call.request.clone(), call.first_timeout).await;
        for usual in BACKOFF {
            let Some(pause) =
                answer.as_ref().err().and_then(|error| call.pause_after(error, usual))
            else {
                break;
            };
            tokio::time::sleep(pause).await;
            answer = match self.attempt(call.request.clone(), TIMEOUT).await {
                Err(RestError::Refused { code: ALREADY_ANSWERED, .. }) => Ok(Value::Null),
                other => other,
            };
        }
        answer
    }

    /// Sends a request once, and gives the JSON of the answer, or null if it has none.
    async fn attempt(&self, request: Request<'_>, timeout: Duration) -> Result<Value, RestError> {
        let proxy = self.api_url.as_ref().map(Url::as_str);
        let request = request.build(&self.client, self.token.expose_secret(), proxy);
        let response = request.or(Err(RestError::Unbuildable))?.timeout(timeout).send().await?;
        let status = response.status();
        let wait =
            response.headers().get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() { Ok(body) } else { Err(RestError::refused(status, &body, wait)) }
    }
}

impl RestError {
    /// Gives how long to wait before asking again, or `None` if the answer would be the same.
    pub fn passes_in(&self, usual: Duration) -> Option<Duration> {
        match self {
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, retry_after, .. } => {
                Some(retry_after.unwrap_or(usual))
            }
            Self::Refused { status, .. } => status.is_server_error().then_some(usual),
            Self::Network(_) => Some(usual),
            Self::Unbuildable => None,
        }
    }

    /// Tells whether Discord answered with this status.
    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// Gives the error that an answer describes. A proxy's 429 may name its wait only in a header.
    fn refused(status: StatusCode, body: &Value, header_wait: Option<f64>) -> Self {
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
