//! The REST API: from an HTTP request to its route, and a record of each.

mod channels;
mod guilds;
mod interactions;
mod messages;
mod uploads;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, DATE, USER_AGENT};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::Bucket;
use super::rejection::{ApiResult, Rejection, require};
use super::{APPLICATION, Exchange, Fault, Shared, World, check};
use uploads::Upload;

pub(super) async fn serve(
    State(shared): State<Arc<Shared>>,
    request: axum::extract::Request,
) -> Response {
    let method = request.method().clone();
    let uri = request.uri().clone();
    let headers = request.headers().clone();
    let (body, files) = uploads::read(request).await;
    let request = Request { method, uri, headers, body, files };
    let (there, back) = shared.world.lock().network.delays();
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
    let fault = shared.change(|world| take_fault(&mut world.faults, &request));
    let bucket = request.bucket();
    if let Some(Fault::Delay(time)) = fault {
        delay(time).await;
    }
    let (answer, now, limit_headers) = shared.change(|world| {
        let (answer, now) = (exchange(world, request, fault), world.now());
        (answer, now, bucket.and_then(|bucket| world.limits.headers(&bucket, now)))
    });
    match fault {
        Some(Fault::Drop | Fault::LostAnswer) => return dropped(),
        Some(Fault::ShownButUnknown) => return Rejection::UNKNOWN_INTERACTION.into_response(),
        Some(Fault::LateAnswer(time)) => delay(time).await,
        _ => {}
    }
    let date = [(DATE, httpdate::fmt_http_date(SystemTime::UNIX_EPOCH + now))];
    (date, limit_headers, respond(answer)).into_response()
}

fn take_fault(faults: &mut Vec<(String, Fault)>, request: &Request) -> Option<Fault> {
    let line = format!("{} /api/v10{}", request.method, request.path());
    let index = faults.iter().position(|(text, _)| line.contains(text))?;
    Some(faults.remove(index).1)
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

    fn segments(&self) -> Vec<&str> {
        self.path().split('/').skip(1).collect()
    }

    fn bucket(&self) -> Option<Bucket> {
        Bucket::of_route(self.method.as_str(), &self.segments())
    }

    fn header(&self, name: &HeaderName) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    fn check_headers(&self) -> ApiResult<()> {
        let is_json = !self.body.is_null();
        let is_about_role = self.path().contains("/roles/");
        let needs_body = ![Method::GET, Method::DELETE].contains(&self.method) && !is_about_role;
        check::rule(!needs_body || is_json, "the body is JSON, and says so")?;
        require(self.header(&USER_AGENT).starts_with("DiscordBot ("), Rejection::status(403))
    }
}

/// Answers a request, unless a fault or a ban stops it, and records it.
fn exchange(world: &mut World, request: Request, fault: Option<Fault>) -> ApiResult {
    let at = world.now();
    let injected = (world.rest_down.then(|| Rejection::status(503)))
        .or_else(|| fault?.apply(&mut world.limits, &mut world.bans, at))
        .or_else(|| world.bans.reject(request.path(), at));
    let is_injected = injected.is_some();
    let answer = injected.map_or_else(|| route(world, &request), Err);
    if let Err(rejection) = &answer {
        world.bans.count_if_invalid(rejection, at);
    }
    let rejected = answer.as_ref().err().filter(|_| !is_injected).cloned();
    let (method, path) = (request.method.to_string(), request.path().to_owned());
    world.exchanges.push(Exchange { method, path, body: request.body, at, rejected });
    answer
}

fn route(world: &mut World, request: &Request) -> ApiResult {
    request.check_headers()?;
    request.bucket().map_or(Ok(()), |bucket| world.limits.take(bucket, world.clock.now()))?;
    let path = &request.segments()[..];
    let body = &uploads::attach(world, path, &request.body, &request.files)?;
    if let ["webhooks" | "applications", application, _, ..] = path {
        require(id(application) == APPLICATION, Rejection::UNKNOWN_APPLICATION)?;
    }
    match (request.method.as_str(), path) {
        ("GET", ["gateway"]) => Ok(json!({ "url": world.gateway_url() })),
        ("POST", ["interactions", which, token, "callback"]) => {
            let answer = interactions::callback(world, id(which), token, body)?;
            let query = request.uri.query().unwrap_or_default();
            Ok(if query.contains("with_response=true") { answer } else { Value::Null })
        }
        (method, ["webhooks", _, token, rest @ ..]) => {
            interactions::route(world, method, token, rest, body)
        }
        _ => route_with_bot_token(world, request, body),
    }
}

fn route_with_bot_token(world: &mut World, request: &Request, body: &Value) -> ApiResult {
    let token = request.header(&AUTHORIZATION).strip_prefix("Bot ");
    require(token == Some(world.application.token()), Rejection::status(401))?;
    world.limits.check_global(&world.exchanges, world.now())?;
    match (request.method.as_str(), &request.segments()[..]) {
        ("GET", ["gateway", "bot"]) => Ok(world.gateway.payload(&world.gateway_url())),
        ("GET", ["oauth2", "applications", "@me"]) => Ok(world.application.payload()),
        ("PATCH", ["applications", "@me"]) => world.application.edit(body),
        (method, ["applications", _, "commands"]) => commands(world, method, None, body),
        (method, ["applications", _, "guilds", guild, "commands"]) => {
            guilds::check_member(world, id(guild))?;
            commands(world, method, Some(id(guild)), body)
        }
        (method, ["channels", channel, rest @ ..]) => {
            channels::route(world, method, id(channel), rest, body)
        }
        (method, ["guilds", guild, rest @ ..]) => {
            guilds::route(world, method, id(guild), rest, body)
        }
        _ => Err(Rejection::status(404)),
    }
}

fn commands(world: &mut World, method: &str, guild: Option<u64>, body: &Value) -> ApiResult {
    match method {
        "GET" => Ok(world.application.registered(guild).into()),
        "PUT" => world.application.register(guild, body, &mut world.clock),
        _ => Err(Rejection::status(404)),
    }
}

/// Parses an id in a path. An invalid one becomes 0, which matches nothing.
fn id(part: &str) -> u64 {
    part.parse().unwrap_or(0)
}
