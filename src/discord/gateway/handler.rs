//! The gateway's events. Every interaction that arrives here gets an answer.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    Context, Event, EventHandler, Interaction, RawEventHandler, Ready, UnknownEvent,
};
use serenity::async_trait;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::discord::Bot;
use crate::discord::gateway::register::Notice;
use crate::discord::http::error::RestError;
use crate::discord::http::reply::{InteractionToken, Reply};
use crate::discord::interaction::context as dispatch;
use crate::discord::interaction::input::Request;
use crate::discord::view::View;
use crate::model::{GuildId, UserId};
use crate::runtime::ExpiringSet;
use crate::words::{Language, say};

/// Parts of a user that Discord may send in a shape that serenity refuses. The bot needs none.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

/// Turns events into requests.
pub(in crate::discord) struct Handler {
    bot: Arc<Bot>,
    /// The bot's own user, once the gateway has named it.
    user: OnceLock<UserId>,
    registry: mpsc::Sender<Notice>,
    seen: ExpiringSet,
}

#[async_trait]
impl EventHandler for Handler {
    /// Learns who the bot is, and its servers. This comes again for each shard and each new session.
    async fn ready(&self, context: Context, ready: Ready) {
        self.bot
            .guilds
            .set_shard(context.shard_id.0, ready.guilds.iter().map(|guild| guild.id.into()));
        if self.user.set(ready.user.id.into()).is_ok() {
            tracing::info!("connected as {:?}", ready.user.name);
            let guilds = ready.guilds.iter().map(|guild| guild.id).collect();
            let _ = self.registry.send(Notice::Connected(ready.application.id, guilds)).await;
        }
    }

    /// Answers a command or a click.
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        self.answer(context.shard_id.0, interaction).await;
    }
}

/// serenity copies each event and starts a task for every handler that it is given. So it is given
/// only this one, which also sees the events that it could not parse and would drop.
#[async_trait]
impl RawEventHandler for Handler {
    /// Counts an event, and passes on those that matter.
    async fn raw_event(&self, context: Context, event: Event) {
        self.count(context.shard_id.0, &event);
        match event {
            Event::InteractionCreate(event) => {
                self.interaction_create(context, event.interaction).await;
            }
            Event::Ready(event) => self.ready(context, event.ready).await,
            Event::GuildCreate(event) => self.bot.guilds.set_member(event.guild.id.into(), true),
            // A server that is only unavailable is in an outage.
            Event::GuildDelete(event) => {
                self.bot.guilds.set_member(event.guild.id.into(), event.guild.unavailable);
            }
            Event::Unknown(event) => Box::pin(self.salvage(context, event)).await,
            _ => {}
        }
    }
}

impl Handler {
    /// Gives a handler that tells `registry` what it learns about the commands.
    pub fn new(bot: Arc<Bot>, registry: mpsc::Sender<Notice>) -> Self {
        Self { bot, user: OnceLock::new(), registry, seen: ExpiringSet::default() }
    }

    /// Counts an event of a shard's. The start of a session, or its return, ends an outage.
    fn count(&self, shard: u32, event: &Event) {
        let (bot, sequence) = (&self.bot, self.bot.sequences.of(shard));
        let is_ready = matches!(event, Event::Ready(_))
            || matches!(event, Event::Unknown(unknown) if unknown.kind == "READY");
        sequence.update(Relaxed, Relaxed, |last| if is_ready { 1 } else { last + 1 });
        if is_ready || matches!(event, Event::Resumed(_)) {
            tracing::info!("shard {shard} is up");
            bot.uptime.disconnected(shard);
            bot.uptime.heard(shard);
        }
    }

    /// Serves one interaction, unless it has come before.
    async fn answer(&self, shard: u32, interaction: Interaction) {
        let request = Request::parse(&interaction, self.user.get().copied());
        let Some(request) = request.filter(|request| {
            self.seen
                .insert(request.caller.interaction, std::time::Duration::MAX, self.bot.time.now())
                .is_new()
        }) else {
            return;
        };
        let (_in_flight, bot) = (self.bot.tasks.token(), &self.bot);
        let reply = Reply::new(Arc::clone(&self.bot.rest), ticket(&interaction));
        bot.time.catch_up(request.caller.interaction.created_at());
        bot.uptime.heard(shard);
        if let Some(guild) = interaction.as_command().and_then(|typed| typed.data.guild_id) {
            // If the queue is full, the next command from that server says it again.
            let _ = self.registry.try_send(Notice::ServerCommandUsed(guild));
        }
        let language = request.language;
        guard(
            &reply,
            language,
            &self.bot.giving_up,
            Box::pin(dispatch::serve(&self.bot, &reply, request)),
        )
        .await;
    }

    /// Makes what it can of an event that serenity could not parse.
    async fn salvage(&self, context: Context, mut event: UnknownEvent) {
        strip_ornaments(&mut event.value);
        match event.kind.as_str() {
            "INTERACTION_CREATE" => self.rescue(context.shard_id.0, &event.value).await,
            "READY" => match Ready::deserialize(&event.value) {
                Ok(ready) => self.ready(context, ready).await,
                Err(error) => {
                    tracing::error!("READY did not parse, so no commands were registered: {error}");
                }
            },
            "GUILD_CREATE" => GuildId::deserialize(&event.value["id"])
                .into_iter()
                .for_each(|guild| self.bot.guilds.set_member(guild, true)),
            kind => tracing::warn!("the event {kind:?} did not parse, and is ignored"),
        }
    }

    /// Serves an interaction that parses without its ornaments, and apologises for any other.
    async fn rescue(&self, shard: u32, payload: &Value) {
        let parsed = Interaction::deserialize(payload);
        let why =
            parsed.as_ref().map_or_else(ToString::to_string, |_| "a user's decoration".to_owned());
        tracing::warn!("an interaction did not parse as it came: {why:?}");
        if let Ok(interaction) = parsed {
            self.answer(shard, interaction).await;
        } else if let Ok(ticket) = InteractionToken::deserialize(payload) {
            apologise(
                &Reply::new(Arc::clone(&self.bot.rest), ticket),
                Language::of(payload["locale"].as_str().unwrap_or_default()),
                "fault",
            )
            .await;
        }
    }
}

/// Gives what it takes to answer an interaction.
fn ticket(interaction: &Interaction) -> InteractionToken {
    InteractionToken {
        id: interaction.id(),
        application_id: interaction.application_id(),
        token: interaction.token().to_owned(),
    }
}

/// Runs `work` so that the person gets an answer however it ends, even if it panics or is given up.
async fn guard(
    reply: &Reply,
    language: Language,
    giving_up: &CancellationToken,
    work: impl Future<Output = Result<(), RestError>>,
) {
    let ended = tokio::select! {
        // Work that is polled once more could begin a send, and never finish it.
        biased;
        () = giving_up.cancelled() => None,
        ended = AssertUnwindSafe(work).catch_unwind() => Some(ended),
    };
    match ended {
        None | Some(Ok(Ok(()))) if reply.is_given() || reply.is_closed() => return,
        None => return apologise(reply, language, "fault-stopping").await,
        Some(Ok(Ok(()))) => tracing::warn!("a handler ended with no answer"),
        Some(Ok(Err(error))) => tracing::warn!("an answer was not delivered: {error}"),
        Some(Err(_)) => tracing::error!("a handler panicked"),
    }
    apologise(reply, language, "fault").await;
}

/// Tells the person privately that something went wrong, if they can still be told.
async fn apologise(reply: &Reply, language: Language, key: &str) {
    match Box::pin(reply.say(&View::private(say!(language.words(), key)))).await {
        Ok(_) | Err(RestError::Closed) => {}
        Err(error) => tracing::warn!("an apology was not delivered: {error}"),
    }
}

/// Removes the [`ORNAMENTS`] wherever they stand in a payload.
fn strip_ornaments(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(strip_ornaments),
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_ornaments);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests;
