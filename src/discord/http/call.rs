//! A request to Discord: what it is counted against, and when it may be retried.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Serialize;
use serenity::all::{CreateAttachment, InteractionId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;

use super::buckets::{BucketKey, hash};
use super::error::RestError;
use super::message::File;
use crate::model::{ChannelId, GuildId};

pub(super) const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(5);

/// How long the first attempt at a first response may take, so that a second fits in Discord's 3 s.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_millis(1200);

/// The routes that are blocked and opened together. `/healthz` shows these names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum RouteKind {
    Answers,
    AnswerEdits,
    FollowUps,
    Posts,
    Edits,
    /// No game waits for these, so their failures are kept apart and not reported.
    Emoji,
    Other,
}

pub struct Call<'a> {
    pub(super) request: Request<'a>,
    /// Whether a second copy is harmless, should the first have arrived after all.
    repeatable: bool,
    pub(super) first_timeout: Duration,
    /// After this, no new attempt begins.
    pub(super) deadline: Instant,
}

impl<'a> Call<'a> {
    pub fn get(route: Route<'a>) -> Self {
        Self {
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

    /// A PUT with no body.
    pub fn put(route: Route<'a>) -> Self {
        Self { request: Request::new(route, LightMethod::Put), ..Self::get(route) }
    }

    /// Allows retries of a POST whose duplicate Discord would recognise.
    pub fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }

    /// Gives up rather than wait longer than this for a rate limit or a retry.
    pub fn waiting_at_most(self, wait: Duration) -> Self {
        Self { deadline: Instant::now() + wait, ..self }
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
    pub fn with_response(self) -> Self {
        self.with_query_flag("with_response")
    }

    /// Asks for commands with all their translations.
    pub fn with_localizations(self) -> Self {
        self.with_query_flag("with_localizations")
    }

    /// How long to wait before a retry. `None` if that would be unsafe, useless or too late.
    pub(super) fn retry_delay(&self, error: &RestError, usual: Duration) -> Option<Duration> {
        let is_safe = self.repeatable || error.has_status(StatusCode::TOO_MANY_REQUESTS);
        let pause = error
            .retry_delay(usual)
            .filter(|_| is_safe || matches!(error, RestError::HeldBack(_)))?;
        (pause < self.deadline.saturating_duration_since(Instant::now())).then_some(pause)
    }

    /// An interaction's routes are exempt from the global limit.
    pub(super) fn counts_globally(&self) -> bool {
        self.token().is_none()
    }

    /// A first response has no bucket, since there is only one.
    pub(super) fn bucket(&self) -> Option<BucketKey> {
        let route = self.request.route_ref();
        if matches!(route, Route::InteractionResponse { .. }) {
            return None;
        }
        let kind = (*self.request.method_ref(), std::mem::discriminant(route));
        Some(BucketKey::new(kind, self.owner()))
    }

    /// A hash of the channel, server or token that this is for.
    pub(super) fn owner(&self) -> u64 {
        hash((self.channel(), self.guild(), self.token()))
    }

    pub(super) fn kind(&self) -> RouteKind {
        match self.request.route_ref() {
            Route::InteractionResponse { .. } => RouteKind::Answers,
            Route::WebhookFollowupMessages { .. } => RouteKind::FollowUps,
            Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. } => RouteKind::AnswerEdits,
            Route::ChannelMessages { .. } => RouteKind::Posts,
            Route::ChannelMessage { .. } => RouteKind::Edits,
            Route::Emojis { .. } => RouteKind::Emoji,
            _ => RouteKind::Other,
        }
    }

    /// The interaction whose first response this is.
    pub(super) fn interaction(&self) -> Option<(InteractionId, &str)> {
        match *self.request.route_ref() {
            Route::InteractionResponse { interaction_id, token } => Some((interaction_id, token)),
            _ => None,
        }
    }

    pub(super) fn channel(&self) -> Option<ChannelId> {
        match *self.request.route_ref() {
            Route::Channel { channel_id }
            | Route::ChannelMessage { channel_id, .. }
            | Route::ChannelMessages { channel_id }
            | Route::ChannelThreads { channel_id } => Some(channel_id.into()),
            _ => None,
        }
    }

    fn guild(&self) -> Option<GuildId> {
        match *self.request.route_ref() {
            Route::Guild { guild_id }
            | Route::GuildMember { guild_id, .. }
            | Route::GuildMemberRole { guild_id, .. }
            | Route::GuildScheduledEvent { guild_id, .. }
            | Route::GuildScheduledEvents { guild_id } => Some(guild_id.into()),
            _ => None,
        }
    }

    fn with_query_flag(mut self, name: &'static str) -> Self {
        self.request = self.request.params(Some(vec![(name, "true".to_owned())]));
        self
    }

    fn token(&self) -> Option<&str> {
        match *self.request.route_ref() {
            Route::InteractionResponse { token, .. }
            | Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => Some(token),
            _ => None,
        }
    }
}
