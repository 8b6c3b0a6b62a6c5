//! The REST API: from an HTTP request to its route, and a record of each.

mod channels;
mod emoji;
mod guilds;
mod interactions;
mod uploads;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, DATE, USER_AGENT};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::Bucket;
use super::rejection::{ApiResult, Rejection, require};
use super::{APPLICATION, Exchange, Fault, Routes, Shared, World, check};
use uploads::Upload;

pub async fn serve(State(shared): State<Arc<Shared>>, request: axum::extract::Request) -> Response {
    let request = Request::read(request).await;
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
    let line = format!("{} /api/v10{}", request.method, request.path);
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
    method: String,
    /// The path after `/api/v10`, or an empty string if it lacks that prefix.
    path: String,
    query: String,
    headers: HeaderMap,
    body: Value,
    files: Vec<Upload>,
}

impl Request {
    async fn read(request: axum::extract::Request) -> Self {
        let (method, headers) = (request.method().to_string(), request.headers().clone());
        let path = request.uri().path().strip_prefix("/api/v10").unwrap_or_default().to_owned();
        let query = request.uri().query().unwrap_or_default().to_owned();
        let (body, files) = uploads::read(request).await;
        Self { method, path, query, headers, body, files }
    }

    fn bucket(&self) -> Option<Bucket> {
        Bucket::of_route(&self.method, &segments(&self.path))
    }

    fn header(&self, name: &HeaderName) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    fn check_headers(&self) -> ApiResult<()> {
        let needs_body =
            !matches!(&*self.method, "GET" | "DELETE") && !self.path.contains("/roles/");
        check::rule(!needs_body || !self.body.is_null(), "the body is JSON, and says so")?;
        require(self.header(&USER_AGENT).starts_with("DiscordBot ("), Rejection::status(403))
    }
}

/// Answers a request, unless a fault or a ban stops it, and records it.
fn exchange(world: &mut World, mut request: Request, fault: Option<Fault>) -> ApiResult {
    let (at, body) = (world.now(), request.body.clone());
    let injected = inject(world, fault).or_else(|| world.bans.reject(&request.path, at));
    let answer = injected.clone().map_or_else(|| admit(world, &mut request), Err);
    let answer = answer.and_then(|()| route(world, &request));
    if let Err(rejection) = &answer {
        world.bans.count_if_invalid(rejection, at);
    }
    let rejected = answer.as_ref().err().filter(|_| injected.is_none()).cloned();
    let Request { method, path, .. } = request;
    world.exchanges.push(Exchange { method, path, body, at, rejected });
    answer
}

/// Applies an outage or a fault. Returns a rejection if the request is to have no effect.
fn inject(world: &mut World, fault: Option<Fault>) -> Option<Rejection> {
    let outage = world.rest_down.then_some(Fault::Status(503));
    match outage.or(fault)? {
        Fault::Status(status) => Some(Rejection::status(status)),
        Fault::RateLimit(wait) => Some(Rejection::rate_limited(wait, false)),
        Fault::GlobalRateLimit(wait) => Some(world.limits.begin_global(wait, world.clock.now())),
        Fault::Ban(shape, time) => {
            world.ban(shape, Routes::All, time);
            None
        }
        Fault::Drop => Some(Rejection::status(500)),
        Fault::Delay(_) | Fault::LateAnswer(_) | Fault::LostAnswer | Fault::ShownButUnknown => None,
    }
}

/// Checks a request's headers and its route's limit, and stores its files.
fn admit(world: &mut World, request: &mut Request) -> ApiResult<()> {
    request.check_headers()?;
    request.bucket().map_or(Ok(()), |bucket| world.limits.take(bucket, world.clock.now()))?;
    if request.files.is_empty() { Ok(()) } else { uploads::attach(world, request) }
}

fn route(world: &mut World, request: &Request) -> ApiResult {
    let path = &segments(&request.path)[..];
    if let ["webhooks" | "applications", application, _, ..] = path {
        require(id(application) == APPLICATION, Rejection::UNKNOWN_APPLICATION)?;
    }
    match (request.method.as_str(), path) {
        ("GET", ["gateway"]) => Ok(json!({ "url": world.gateway_url() })),
        ("POST", ["interactions", which, token, "callback"]) => {
            let answer = interactions::callback(world, id(which), token, &request.body)?;
            Ok(if request.query.contains("with_response=true") { answer } else { Value::Null })
        }
        (_, ["webhooks", _, token, rest @ ..]) => interactions::route(world, request, token, rest),
        _ => route_with_bot_token(world, request, path),
    }
}

fn route_with_bot_token(world: &mut World, request: &Request, path: &[&str]) -> ApiResult {
    let token = request.header(&AUTHORIZATION).strip_prefix("Bot ");
    require(token == Some(world.application.token()), Rejection::status(401))?;
    world.limits.check_global(&world.exchanges, world.now())?;
    match (request.method.as_str(), path) {
        ("GET", ["gateway", "bot"]) => Ok(world.gateway.payload(&world.gateway_url())),
        ("GET", ["oauth2", "applications", "@me"]) => Ok(world.application.payload()),
        ("PATCH", ["applications", "@me"]) => world.application.edit(&request.body),
        ("GET", ["applications", _, "emojis"]) => Ok(emoji::list(world)),
        ("POST", ["applications", _, "emojis"]) => emoji::create(world, &request.body),
        (_, ["applications", _, "commands"]) => commands(world, request, None),
        (_, ["applications", _, "guilds", guild, "commands"]) => {
            guilds::check_member(world, id(guild))?;
            commands(world, request, Some(id(guild)))
        }
        (_, ["channels", channel, rest @ ..]) => channels::route(world, request, id(channel), rest),
        (_, ["guilds", guild, rest @ ..]) => guilds::route(world, request, id(guild), rest),
        _ => Err(Rejection::status(404)),
    }
}

fn commands(world: &mut World, request: &Request, guild: Option<u64>) -> ApiResult {
    match request.method.as_str() {
        "GET" => Ok(world.application.registered(guild).into()),
        "PUT" => world.application.register(guild, &request.body, &mut world.clock),
        _ => Err(Rejection::status(404)),
    }
}

fn segments(path: &str) -> Vec<&str> {
    path.split('/').skip(1).collect()
}

/// Parses an id in a path. An invalid one becomes 0, which matches nothing.
fn id(part: &str) -> u64 {
    part.parse().unwrap_or(0)
}
