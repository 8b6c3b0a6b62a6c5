//! The REST API: from an HTTP request to its route, and a record of each.

mod guilds;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, DATE, USER_AGENT};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::rejection::{ApiResult, Rejection, require};
use super::uploads::{self, Upload};
use super::{APPLICATION, Exchange, Fault, Shared, World, check};

pub(super) async fn serve(
    State(shared): State<Arc<Shared>>,
    request: axum::extract::Request,
) -> Response {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let headers = request.headers().clone();
    let (body, files) = uploads::read(request).await;
    let request = Request { method, uri, headers, body, files };
    let (there, back) = shared.world.lock().delays();
    delay(there).await;
    let response = answer(&shared, request).await;
    delay(back).await;
    response
}

/// Even a sleep of no time would take a millisecond.
async fn delay(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

async fn answer(shared: &Shared, request: Request) -> Response {
    let (method, path) = (request.method.clone(), request.path().to_owned());
    let fault = shared.change(|world| world.take_fault(&format!("{method} /api/v10{path}")));
    if let Some(Fault::Delay(time)) = fault {
        delay(time).await;
    }
    let (answer, now, bucket) = shared.change(|world| {
        (world.exchange(request, fault), world.now(), world.bucket_headers(method.as_str(), &path))
    });
    match fault {
        Some(Fault::Drop | Fault::LostAnswer) => return dropped(),
        Some(Fault::ShownButUnknown) => return Rejection::code(10062).into_response(),
        Some(Fault::LateAnswer(time)) => delay(time).await,
        _ => {}
    }
    let date = [(DATE, httpdate::fmt_http_date(SystemTime::UNIX_EPOCH + now))];
    (date, bucket, respond(answer)).into_response()
}

/// Returns a response that fails as it is written, so that its connection drops.
fn dropped() -> Response {
    let failure = async { Err::<Bytes, _>(std::io::Error::other("an injected fault")) };
    Body::from_stream(futures_util::stream::once(failure)).into_response()
}

fn respond(answer: ApiResult) -> Response {
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(rejection) => rejection.into_response(),
    }
}

struct Request {
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Value,
    files: Vec<Upload>,
}

impl Request {
    /// Returns the path after `/api/v10`, or an empty string if it lacks that prefix.
    fn path(&self) -> &str {
        self.uri.path().strip_prefix("/api/v10").unwrap_or_default()
    }

    fn header(&self, name: &HeaderName) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    fn check_headers(&self) -> ApiResult<()> {
        let is_json = !self.body.is_null();
        let is_about_role = self.path().contains("/roles/");
        let needs_body = ![Method::GET, Method::DELETE].contains(&self.method) && !is_about_role;
        check::rule(!needs_body || is_json, "the body is JSON, and says so")?;
        if !self.header(&USER_AGENT).starts_with("DiscordBot (") {
            return Err(Rejection::status(403));
        }
        Ok(())
    }
}

impl World {
    /// How long a request takes to arrive, and its answer to return.
    fn delays(&self) -> (Duration, Duration) {
        let extra = self.jitter.mul_f64(fastrand::f64());
        let there = extra.mul_f64(fastrand::f64());
        (self.latency + there, extra.saturating_sub(there))
    }

    fn exchange(&mut self, request: Request, fault: Option<Fault>) -> ApiResult {
        let outage = self.rest_down.then(|| Rejection::status(503));
        let rejection = outage.or_else(|| self.reject_for_fault(fault?));
        let rejection = rejection.or_else(|| self.bans.reject(request.path(), self.now()));
        let injected = rejection.is_some();
        let answer = rejection.map_or_else(|| self.route(&request), Err);
        if let Err(rejection) = &answer {
            self.bans.count_if_invalid(rejection, self.now());
        }
        let rejected = answer.as_ref().err().filter(|_| !injected).cloned();
        let method = request.method.to_string();
        let path = request.path().to_owned();
        let at = self.now();
        self.exchanges.push(Exchange { method, path, body: request.body, at, rejected });
        answer
    }

    fn route(&mut self, request: &Request) -> ApiResult {
        request.check_headers()?;
        self.take_from_bucket(request.method.as_str(), request.path())?;
        let parts: Vec<&str> = request.path().split('/').skip(1).collect();
        let with_files = (!request.files.is_empty())
            .then(|| self.attach(&parts, request.body.clone(), &request.files))
            .transpose()?;
        let body = with_files.as_ref().unwrap_or(&request.body);
        let with_response =
            request.uri.query().is_some_and(|query| query.contains("with_response=true"));
        if let ["webhooks" | "applications", application, _, ..] = parts[..] {
            require(id(application) == APPLICATION, 10002)?;
        }
        match (request.method.as_str(), &parts[..]) {
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url() })),
            ("POST", ["interactions", which, token, "callback"]) => {
                self.callback(id(which), token, body, with_response)
            }
            ("POST", ["webhooks", _, token]) => self.follow_up(token, body),
            ("PATCH", ["webhooks", _, token, "messages", which]) => {
                self.edit_by_token(token, which, body)
            }
            ("DELETE", ["webhooks", _, token, "messages", which]) => {
                self.delete_by_token(token, which)
            }
            ("GET", ["webhooks", _, token, "messages", which]) => {
                Ok(self.message_payload(self.message_of(token, which)?))
            }
            _ => self.route_with_token(request, &parts, body),
        }
    }

    fn route_with_token(&mut self, request: &Request, parts: &[&str], body: &Value) -> ApiResult {
        self.check_token(request)?;
        self.check_global_limit()?;
        match (request.method.as_str(), parts) {
            ("GET", ["gateway", "bot"]) => Ok(self.gateway_bot_payload()),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.application_payload()),
            ("GET", ["applications", _, "guilds", guild, "commands"]) => {
                self.check_member(id(guild))?;
                Ok(self.get_commands(Some(id(guild))))
            }
            ("GET", ["applications", _, "commands"]) => Ok(self.get_commands(None)),
            ("PATCH", ["applications", "@me"]) => self.edit_application(body),
            ("PUT", ["applications", _, "commands"]) => self.put_commands(None, body),
            ("PUT", ["applications", _, "guilds", guild, "commands"]) => {
                self.put_commands(Some(id(guild)), body)
            }
            ("GET", ["channels", channel]) => self.get_channel(id(channel)),
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel), body),
            ("POST", ["channels", channel, "threads"]) => self.make_thread(id(channel), body),
            ("PATCH", ["channels", channel, "messages", which]) => {
                self.edit_in_channel(id(channel), id(which), body)
            }
            ("DELETE", ["channels", channel, "messages", which]) => {
                self.delete_in_channel(id(channel), id(which))
            }
            ("PATCH", ["channels", thread]) => self.edit_thread(id(thread), body),
            (method, ["guilds", guild, rest @ ..]) => {
                self.route_in_guild(method, id(guild), rest, body)
            }
            _ => Err(Rejection::status(404)),
        }
    }

    fn check_token(&self, request: &Request) -> ApiResult<()> {
        if request.header(&AUTHORIZATION).strip_prefix("Bot ") != Some(self.token()) {
            return Err(Rejection::status(401));
        }
        Ok(())
    }
}

/// Parses an id in a path. An invalid one becomes 0, which matches nothing.
fn id(part: &str) -> u64 {
    part.parse().unwrap_or(0)
}
