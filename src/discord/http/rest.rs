//! Every request to Discord goes through here, for its timeout, retries and rate limits.
//!
//! serenity's `Http` will not do: with its limiter on it ignores the proxy, and with it off a 429
//! loses its delay. So requests are built from serenity's routes and sent with `reqwest`.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use reqwest::header::{AUTHORIZATION, DATE, HeaderValue, USER_AGENT};
use reqwest::{Client, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};
use serenity::all::InteractionId;
use serenity::constants;
use serenity::http::{Http, HttpBuilder, LightMethod, Route};
use tokio::sync::{Notify, broadcast};

use super::blocks::Blocks;
use super::buckets::{Buckets, Permit, Quota};
use super::call::{ATTEMPT_TIMEOUT, Call};
use super::error::{ALREADY_ANSWERED, RestError, RestResult, UNKNOWN_CHANNEL};
use super::limiter::GlobalLimiter;
use super::spans::note_failed_in;
use crate::model::{ChannelId, Timestamp};
use crate::runtime::metrics::{self, METRICS};

const DISCORD: &str = "https://discord.com";

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);

/// The waits before the second and third attempts, where Discord names none. There is no fourth.
const BACKOFF: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(500)];

#[derive(Default)]
pub struct Answer {
    /// Null if there was none.
    pub body: Value,
    date: Option<HeaderValue>,
}

impl Answer {
    /// Discord's time when it answered, rounded down to a second.
    pub fn time(&self) -> Option<Timestamp> {
        httpdate::parse_http_date(self.date.as_ref()?.to_str().ok()?).ok().map(Timestamp::from)
    }
}

pub struct Rest {
    client: Client,
    token: SecretString,
    api_url: Option<Url>,
    pub limiter: GlobalLimiter,
    buckets: Buckets,
    blocks: Blocks,
    /// The interaction of the last first response, if that failed.
    unanswered: Mutex<Option<(InteractionId, String)>>,
    /// Notified when a request fails as it would in an outage.
    trouble: Notify,
    unknown_channels: broadcast::Sender<ChannelId>,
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
            buckets: Buckets::default(),
            blocks: Blocks::default(),
            unanswered: Mutex::default(),
            trouble: Notify::new(),
            unknown_channels: broadcast::Sender::new(256),
        }))
    }

    /// The `Http` that serenity's `Context` wants, pointed at the same place.
    pub fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(self.token.expose_secret())
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.api_url.iter().fold(http, |http, url| http.proxy(url.as_str())).build()
    }

    /// Where requests go, without any password in the address.
    pub fn destination(&self) -> String {
        let origin = self.api_url.as_ref().map(|url| url.origin().ascii_serialization());
        origin.unwrap_or_else(|| DISCORD.to_owned())
    }

    /// Sends a request, with retries, and returns the JSON of the answer.
    pub async fn call(&self, call: Call<'_>) -> RestResult<Value> {
        Ok(self.exchange(call).await?.body)
    }

    /// Like [`Rest::call`], but returns the whole answer. Unboxed, it is compiled again for each caller.
    pub fn exchange<'a>(&'a self, call: Call<'a>) -> BoxFuture<'a, RestResult<Answer>> {
        Box::pin(self.retry(call))
    }

    async fn retry(&self, call: Call<'_>) -> RestResult<Answer> {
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
        answer.inspect_err(|error| self.report(&call, error))
    }

    /// Changes the application's settings, in one attempt. serenity has no route for this.
    pub async fn edit_application(&self, change: &Value) -> RestResult {
        let root = self.api_url.as_ref().map_or(DISCORD, Url::as_str).trim_end_matches('/');
        let request = self.client.patch(format!("{root}/api/v10/applications/@me"));
        let request = request.header(AUTHORIZATION, self.token.expose_secret());
        let response =
            request.header(USER_AGENT, constants::USER_AGENT).json(change).send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        if !status.is_success() {
            let body = response.json().await.unwrap_or_default();
            return Err(RestError::refused(status, &headers, &body));
        }
        Ok(())
    }

    /// Waits until a request fails as it would in an outage.
    pub async fn trouble(&self) {
        self.trouble.notified().await;
    }

    /// Tests whether the API takes first responses, if the last one failed, and the bot's token.
    ///
    /// The response is empty, so that Discord can only refuse it. For the token, `/gateway` would
    /// not do, since a cache may answer it.
    pub async fn probe(&self) -> RestResult {
        let unanswered = self.unanswered.lock().clone();
        if let Some((interaction_id, ref token)) = unanswered {
            let route = Route::InteractionResponse { interaction_id, token };
            self.probe_with(Call::send(LightMethod::Post, route, &json!({}))).await?;
        }
        self.probe_with(Call::get(Route::Oauth2ApplicationCurrent)).await
    }

    /// The names of the routes that are held back.
    pub fn blocked_routes(&self) -> Vec<&'static str> {
        let kinds = self.blocks.blocked().into_iter().map(Into::into);
        kinds.chain(self.limiter.is_held().then_some("global")).collect()
    }

    /// The channels that Discord says do not exist, as requests find them.
    pub fn unknown_channels(&self) -> broadcast::Receiver<ChannelId> {
        self.unknown_channels.subscribe()
    }

    /// A probe goes even if its route is blocked, and a refusal shows that the route works.
    async fn probe_with(&self, call: Call<'_>) -> RestResult {
        let call = call.waiting_at_most(PROBE_TIMEOUT);
        let mut answer = self.send_in_turn(&call, PROBE_TIMEOUT).await;
        // A global limit that lasts this long is a ban, and may be lifted sooner than it says.
        if matches!(answer, Err(RestError::HeldBack(_))) && self.limiter.is_held() {
            let sent = self.send_now(&call, None, PROBE_TIMEOUT).await;
            answer = sent.inspect(|_| self.limiter.release());
        }
        match answer {
            Err(error) if error.is_outage() || error.is_blocked() => Err(error),
            _ => Ok(()),
        }
    }

    fn report(&self, call: &Call<'_>, error: &RestError) {
        call.channel().into_iter().for_each(note_failed_in);
        if error.is_failure() {
            self.trouble.notify_one();
        }
        if let Some(channel) = call.channel().filter(|_| error.has_code(&[UNKNOWN_CHANNEL])) {
            // Nobody listens in `c4 check`.
            let _ = self.unknown_channels.send(channel);
        }
    }

    /// Sends a request once, unless its route is blocked.
    async fn attempt(&self, call: &Call<'_>, timeout: Duration) -> RestResult<Answer> {
        self.blocks.admit(call).map_err(RestError::HeldBack)?;
        self.send_in_turn(call, timeout).await
    }

    /// Sends a request when the rate limits allow.
    async fn send_in_turn(&self, call: &Call<'_>, timeout: Duration) -> RestResult<Answer> {
        let permit = self.wait_for_limits(call).await.map_err(RestError::HeldBack)?;
        self.send_now(call, permit, timeout).await
    }

    /// Sends a request, and notes how it went.
    async fn send_now(
        &self,
        call: &Call<'_>,
        permit: Option<Permit<'_>>,
        timeout: Duration,
    ) -> RestResult<Answer> {
        let answer = self.send(call, permit, timeout).await;
        let error = answer.as_ref().err();
        metrics::count(&METRICS.discord_requests, error.map_or("ok", RestError::metric_label));
        self.blocks.record(call, error);
        if let Some((id, token)) = call.interaction() {
            let has_failed = error.is_some_and(RestError::is_failure);
            *self.unanswered.lock() = has_failed.then(|| (id, token.to_owned()));
        }
        answer
    }

    async fn wait_for_limits(&self, call: &Call<'_>) -> Result<Option<Permit<'_>>, Duration> {
        let permit = match call.bucket() {
            Some(key) => Some(self.buckets.wait(key, call.deadline).await?),
            None => None,
        };
        if call.counts_globally() {
            self.limiter.wait(call.deadline).await?;
        }
        Ok(permit)
    }

    async fn send(
        &self,
        call: &Call<'_>,
        permit: Option<Permit<'_>>,
        timeout: Duration,
    ) -> RestResult<Answer> {
        let proxy = self.api_url.as_ref().map(Url::as_str);
        let request = call.request.clone().build(&self.client, self.token.expose_secret(), proxy);
        let mut response = request.or(Err(RestError::Unbuildable))?.timeout(timeout).send().await?;
        let (status, mut headers) = (response.status(), std::mem::take(response.headers_mut()));
        let quota = Quota::read(&headers).or(status.is_success().then_some(Quota::UNLIMITED));
        if let Some((permit, quota)) = permit.zip(quota) {
            permit.record(quota);
        }
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if !status.is_success() {
            let error = RestError::refused(status, &headers, &body);
            if let Some(wait) = error.retry_delay(Duration::ZERO).filter(|_| body["global"] == true)
            {
                self.limiter.hold(wait);
            }
            return Err(error);
        }
        Ok(Answer { body, date: headers.remove(DATE) })
    }
}
