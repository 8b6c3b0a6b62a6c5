//! Every request to Discord goes through here, for its timeout, retries and rate limits.
//!
//! serenity's `Http` will not do: with its limiter on it ignores the proxy, and with it off a 429
//! loses its delay. So requests are built from serenity's routes and sent with `reqwest`.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{DATE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Client, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde_json::Value;
use serenity::all::CreateAttachment;
use serenity::http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;

use super::error::{ALREADY_ANSWERED, RestError, RestResult};
use super::limiter::GlobalLimiter;
use super::message::File;
use crate::model::Timestamp;
use crate::runtime::metrics::{self, METRICS};

const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(5);

/// How long the first attempt at a first response may take, so that a second fits in Discord's 3 s.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_millis(1200);

/// The waits before the second and third attempts, where Discord names none. There is no fourth.
const BACKOFF: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(500)];

#[derive(Default)]
pub struct Answer {
    /// Null if there was none.
    pub body: Value,
    /// How long until the route's rate limit resets, if this request used it up.
    pub exhausted_for: Option<Duration>,
    date: Option<HeaderValue>,
}

impl Answer {
    /// Discord's time when it answered, rounded down to a second.
    pub fn time(&self) -> Option<Timestamp> {
        httpdate::parse_http_date(self.date.as_ref()?.to_str().ok()?).ok().map(Timestamp::from)
    }
}

/// A request, and when it may be retried.
pub struct Call<'a> {
    request: Request<'a>,
    /// Whether a second copy is harmless, should the first have arrived after all.
    repeatable: bool,
    counts_globally: bool,
    first_timeout: Duration,
    /// After this, no new attempt begins.
    deadline: Instant,
}

impl<'a> Call<'a> {
    pub fn get(route: Route<'a>) -> Self {
        let is_interaction = matches!(
            route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessage { .. }
                | Route::WebhookFollowupMessages { .. }
        );
        Self {
            counts_globally: !is_interaction,
            request: Request::new(route, LightMethod::Get),
            repeatable: true,
            first_timeout: ATTEMPT_TIMEOUT,
            deadline: Instant::now() + 2 * ATTEMPT_TIMEOUT,
        }
    }

    pub fn send(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Self {
        Self {
            request: Request::new(route, method).body(serde_json::to_vec(body).ok()),
            repeatable: method != LightMethod::Post,
            ..Self::get(route)
        }
    }

    pub fn delete(route: Route<'a>) -> Self {
        Self { request: Request::new(route, LightMethod::Delete), ..Self::get(route) }
    }

    /// Allows retries of a POST whose duplicate Discord would recognise.
    pub fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }

    pub fn attaching(mut self, file: Option<&File>) -> Self {
        let Some(file) = file else { return self };
        let file = CreateAttachment::bytes(&*file.bytes, file.filename);
        let upload = MultipartUpload::Attachments(vec![file]);
        let payload_json = self.request.body_ref().map(|it| String::from_utf8_lossy(it).into());
        let form = Multipart { upload, fields: Vec::new(), payload_json };
        self.request = self.request.multipart(Some(form));
        self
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

    /// How long to wait before a retry. `None` if that would be unsafe, useless or too late.
    fn retry_delay(&self, error: &RestError, usual: Duration) -> Option<Duration> {
        let is_safe = self.repeatable || error.has_status(StatusCode::TOO_MANY_REQUESTS);
        let pause = error.retry_delay(usual).filter(|_| is_safe)?;
        (pause < self.deadline.saturating_duration_since(Instant::now())).then_some(pause)
    }
}

pub struct Rest {
    client: Client,
    token: SecretString,
    api_url: Option<Url>,
    pub limiter: GlobalLimiter,
}

impl Rest {
    /// With an `api_url`, no request goes anywhere else.
    pub fn new(token: &SecretString, api_url: Option<Url>) -> RestResult<Arc<Self>> {
        // A redirect, or the system's proxy, would take the token somewhere that nobody named.
        let mut client = Client::builder()
            .use_rustls_tls()
            .timeout(ATTEMPT_TIMEOUT)
            .redirect(redirect::Policy::none());
        if api_url.is_some() {
            client = client.no_proxy();
        }
        Ok(Arc::new(Self {
            client: client.build()?,
            token: token.clone(),
            api_url,
            limiter: GlobalLimiter::default(),
        }))
    }

    /// The `Http` that serenity's gateway client wants, pointed at the same place.
    pub fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(self.token.expose_secret())
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.api_url.iter().fold(http, |http, url| http.proxy(url.as_str())).build()
    }

    /// Where requests go, without any password in the address.
    pub fn destination(&self) -> String {
        let origin = self.api_url.as_ref().map(|url| url.origin().ascii_serialization());
        origin.unwrap_or_else(|| "https://discord.com".to_owned())
    }

    /// Sends a request, with retries, and returns the JSON of the answer.
    pub async fn call(&self, call: Call<'_>) -> RestResult<Value> {
        Ok(self.exchange(call).await?.body)
    }

    /// Like [`Rest::call`], but returns the whole answer.
    pub async fn exchange(&self, call: Call<'_>) -> RestResult<Answer> {
        let mut answer = self.attempt(&call, call.first_timeout).await;
        for usual in BACKOFF {
            let Err(error) = &answer else { break };
            let Some(pause) = call.retry_delay(error, usual) else { break };
            tokio::time::sleep(pause).await;
            answer = match self.attempt(&call, ATTEMPT_TIMEOUT).await {
                // An earlier attempt did arrive.
                Err(error) if error.has_code(&[ALREADY_ANSWERED]) => Ok(Answer::default()),
                other => other,
            };
        }
        answer
    }

    /// Sends a request once, when the rate limit allows, and counts how it went.
    async fn attempt(&self, call: &Call<'_>, timeout: Duration) -> RestResult<Answer> {
        if call.counts_globally {
            self.limiter.wait(call.deadline).await.map_err(RestError::HeldBack)?;
        }
        let answer = self.send(call.request.clone(), timeout).await;
        let outcome = answer.as_ref().map_or_else(RestError::metric_label, |_| "ok");
        metrics::count(&METRICS.discord_requests, outcome);
        answer
    }

    async fn send(&self, request: Request<'_>, timeout: Duration) -> RestResult<Answer> {
        let proxy = self.api_url.as_ref().map(Url::as_str);
        let request = request.build(&self.client, self.token.expose_secret(), proxy);
        let mut response = request.or(Err(RestError::Unbuildable))?.timeout(timeout).send().await?;
        let status = response.status();
        let date = response.headers_mut().remove(DATE);
        let wait = number_in(response.headers(), RETRY_AFTER.as_str());
        let exhausted_for = exhausted_for(response.headers());
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status.is_success() {
            return Ok(Answer { body, exhausted_for, date });
        }
        let error = RestError::refused(status, &body, wait);
        if body["global"] == true {
            self.limiter.hold(error.retry_delay(BACKOFF[1]).unwrap_or_default());
        }
        Err(error)
    }
}

fn exhausted_for(headers: &HeaderMap) -> Option<Duration> {
    number_in(headers, "x-ratelimit-remaining").filter(|&left| left < 1.0)?;
    Duration::try_from_secs_f64(number_in(headers, "x-ratelimit-reset-after")?).ok()
}

fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}
