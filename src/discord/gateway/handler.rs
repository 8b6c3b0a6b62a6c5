//! serenity's `EventHandler`, where every command and click arrives.

use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    CommandData, Context, Event, EventHandler, Interaction, RawEventHandler, Ready, UnknownEvent,
};
use serenity::async_trait;
use tokio::sync::mpsc;

use super::deletions::Deletions;
use super::guard::{apologise, guard};
use super::router::Router;
use super::setup::Notice;
use super::shards::Sessions;
use super::shutdown::Shutdown;
use crate::discord::features::Shared;
use crate::discord::http::{InteractionToken, Reply, Rest};
use crate::discord::interaction::{Input, RequestContext};
use crate::model::{ChannelId, GuildId, UserId};
use crate::runtime::{ExpiringSet, Runtime, SettingsCache, Time, Uptime};
use crate::services::guilds::Guilds;
use crate::words::{Language, say};

/// Parts of a user that Discord may send in a shape that serenity refuses. The bot needs none.
const DECORATIONS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub struct Handler {
    guilds: Arc<Guilds>,
    sessions: Arc<Sessions>,
    deletions: Deletions,
    rest: Arc<Rest>,
    time: Arc<Time>,
    uptime: Arc<Uptime>,
    settings: Arc<SettingsCache>,
    router: Router,
    registrar: mpsc::Sender<Notice>,
    shutdown: Shutdown,
    /// The bot's own user, once the gateway has named it.
    user: OnceLock<UserId>,
    /// Discord can deliver an interaction twice.
    seen: ExpiringSet,
}

#[async_trait]
impl EventHandler for Handler {
    /// This comes again for each shard and each new session.
    async fn ready(&self, context: Context, ready: Ready) {
        self.sessions.of(context.shard_id.0).began(&ready).await;
        self.shard_is_up(context.shard_id.0);
        self.guilds.set_shard(context.shard_id.0, ready.guilds.iter().map(|it| it.id.into()));
        if self.user.set(ready.user.id.into()).is_ok() {
            tracing::info!("connected as {:?}", ready.user.name);
            let guilds = ready.guilds.iter().map(|guild| guild.id).collect();
            let _ = self.registrar.send(Notice::Connected(ready.application.id, guilds)).await;
        }
        self.deletions.catch_up(&self.guilds).await;
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let reply = Reply::new(Arc::clone(&self.rest), InteractionToken::from(&interaction));
        if let Interaction::Autocomplete(typing) = &interaction {
            return self.suggest(reply, &typing.data).boxed().await;
        }
        let ctx = RequestContext::new(&interaction, reply, &self.settings, &self.guilds);
        let Some(ctx) = ctx else { return };
        if !self.seen.insert(ctx.caller.interaction, Duration::MAX, self.time.now()).is_new() {
            return;
        }
        let _in_flight = self.shutdown.tasks.token();
        self.time.catch_up(ctx.caller.interaction.created_at());
        self.uptime.heard(context.shard_id.0);
        if let Some(guild) = interaction.as_command().and_then(|command| command.data.guild_id) {
            // If the queue is full, the next command from that server says it again.
            let _ = self.registrar.try_send(Notice::ServerCommandUsed(guild));
        }
        let input = Input::parse(&interaction, self.user.get().copied());
        let is_click = matches!(interaction, Interaction::Component(_));
        let route = pin!(self.router.route(&ctx, input));
        let work = ctx.reply.defer_if_slow(is_click, route);
        guard(&ctx.reply, &ctx.private, &self.shutdown.give_up, work).await;
    }
}

/// serenity copies each event and starts a task for every handler that it is given. So it is given
/// only this one, which also sees the events that it could not parse and would drop.
#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        self.sessions.of(context.shard_id.0).count_event();
        match event {
            Event::InteractionCreate(it) => self.interaction_create(context, it.interaction).await,
            Event::Ready(it) => self.ready(context, it.ready).await,
            Event::Resumed(_) => {
                self.sessions.of(context.shard_id.0).resumed();
                self.shard_is_up(context.shard_id.0);
            }
            Event::ChannelDelete(it) => {
                self.channel_deleted(it.channel.id.into(), it.channel.guild_id.into())
                    .boxed()
                    .await;
            }
            Event::ThreadDelete(it) => self.deletions.end_all_in(it.thread.id.into()).boxed().await,
            Event::GuildCreate(it) => self.guilds.set_member(it.guild.id.into(), true),
            // A server that is only unavailable is in an outage, and still has the bot.
            Event::GuildDelete(it) if it.guild.unavailable => {
                self.guilds.set_member(it.guild.id.into(), true);
            }
            Event::GuildDelete(it) => self.guild_left(it.guild.id.into()).boxed().await,
            // Unboxed, the rare events would enlarge the task of every move.
            Event::Unknown(it) => self.unparsed_event(context, it).boxed().await,
            _ => {}
        }
    }
}

impl Handler {
    pub fn new(
        shared: &Shared,
        router: Router,
        registrar: mpsc::Sender<Notice>,
        shutdown: Shutdown,
        guilds: Arc<Guilds>,
        sessions: Arc<Sessions>,
    ) -> Self {
        let Runtime { time, uptime, settings, .. } = &shared.runtime;
        Self {
            guilds,
            sessions,
            deletions: Deletions::new(shared),
            rest: shared.rest.clone(),
            time: time.clone(),
            uptime: uptime.clone(),
            settings: settings.clone(),
            router,
            registrar,
            shutdown,
            user: OnceLock::new(),
            seen: ExpiringSet::default(),
        }
    }

    /// The next key that is pressed asks again, so a failure costs nothing.
    async fn suggest(&self, reply: Reply, command: &CommandData) {
        if let Err(error) = reply.suggest(&self.router.suggest(command)).await {
            tracing::info!("suggestions were not delivered: {error}");
        }
    }

    /// A new or resumed session ends an outage.
    fn shard_is_up(&self, shard: u32) {
        tracing::info!("shard {shard} is up");
        self.uptime.disconnected(shard);
        self.uptime.heard(shard);
    }

    async fn channel_deleted(&self, channel: ChannelId, guild: GuildId) {
        self.deletions.end_all_in(channel).await;
        self.deletions.look_for_lost_threads(guild).await;
    }

    async fn guild_left(&self, guild: GuildId) {
        self.guilds.set_member(guild, false);
        self.deletions.end_cross_server_games(guild).await;
    }

    /// Parses an event again without its [`DECORATIONS`], or takes from it what it can.
    async fn unparsed_event(&self, context: Context, event: UnknownEvent) {
        let UnknownEvent { kind, mut value, .. } = event;
        strip_decorations(&mut value);
        match kind.as_str() {
            "INTERACTION_CREATE" => self.unparsed_interaction(context, &value).await,
            "READY" => match Ready::deserialize(&value) {
                Ok(ready) => self.ready(context, ready).await,
                Err(error) => {
                    tracing::error!("READY did not parse, so no commands were registered: {error}");
                }
            },
            "GUILD_CREATE" => {
                if let Ok(guild) = GuildId::deserialize(&value["id"]) {
                    self.guilds.set_member(guild, true);
                }
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let guild = GuildId::deserialize(&value["guild_id"]);
                if let (Ok(channel), Ok(guild)) = (ChannelId::deserialize(&value["id"]), guild) {
                    self.channel_deleted(channel, guild).await;
                }
            }
            // Discord sends many that serenity does not know, and the bot needs none of the rest.
            _ => {}
        }
    }

    async fn unparsed_interaction(&self, context: Context, payload: &Value) {
        let parsed = Interaction::deserialize(payload);
        let why =
            parsed.as_ref().map_or_else(ToString::to_string, |_| "a user's decoration".into());
        tracing::warn!("an interaction did not parse as it came: {why:?}");
        if let Ok(interaction) = parsed {
            self.interaction_create(context, interaction).await;
        } else if let Ok(token) = InteractionToken::deserialize(payload) {
            let words = Language::of(payload["locale"].as_str().unwrap_or_default()).words();
            apologise(&Reply::new(Arc::clone(&self.rest), token), say!(words, "fault")).await;
        }
    }
}

fn strip_decorations(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(strip_decorations),
        Value::Object(fields) => {
            fields.retain(|name, _| !DECORATIONS.contains(&name.as_str()));
            fields.values_mut().for_each(strip_decorations);
        }
        _ => {}
    }
}
