//! serenity's `EventHandler`, where every command and click arrives.

use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use serenity::all::{CommandInteraction, Context, EventHandler, Interaction, Ready};
use serenity::async_trait;
use tokio::sync::mpsc;
use tracing::Instrument;

use super::deletions;
use super::guard::{apologise, guard};
use super::router::Router;
use super::setup::Notice;
use super::shutdown::Shutdown;
use crate::discord::features::{Shared, welcome};
use crate::discord::http::{InteractionToken, Reply, request_span};
use crate::discord::interaction::{Input, RequestContext, Typing};
use crate::model::{ChannelId, GuildId, InteractionId, UserId};
use crate::runtime::ExpiringSet;
use crate::services::guilds::Guilds;
use crate::services::puzzles::posts;
use crate::words::{Language, say};

/// Parts of a user that Discord may send in a shape that serenity refuses. The bot needs none.
const DECORATIONS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

/// All that the bot needs of an event about a server.
#[derive(Deserialize)]
struct GuildEvent {
    id: GuildId,
    unavailable: Option<bool>,
}

/// The same for a server's channel or thread.
#[derive(Deserialize)]
struct ChannelEvent {
    id: ChannelId,
    guild_id: GuildId,
}

/// The same for a change that may let the bot do more. Discord reports no member's but the bot's own.
#[derive(Deserialize)]
struct InGuild {
    guild_id: GuildId,
}

pub struct Handler {
    guilds: Arc<Guilds>,
    shared: Shared,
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
        self.guilds.set_shard(context.shard_id.0, ready.guilds.iter().map(|guild| guild.id.into()));
        if self.user.set(ready.user.id.into()).is_ok() {
            tracing::info!("connected as {:?}", ready.user.name);
            let guilds = ready.guilds.iter().map(|guild| guild.id).collect();
            let _ = self.registrar.send(Notice::Connected(ready.application.id, guilds)).await;
        }
        deletions::catch_up(&self.shared, &self.guilds).await;
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Shared { runtime, rest, lobby, .. } = &self.shared;
        let reply = Reply::new(Arc::clone(rest), InteractionToken::from(&interaction));
        if let Interaction::Autocomplete(typing) = &interaction {
            return self.suggest(reply, typing).boxed().await;
        }
        let ctx =
            RequestContext::new(&interaction, reply, lobby, &self.guilds, self.user.get().copied());
        let Some(ctx) = ctx else { return };
        if !self.seen.insert(ctx.caller.interaction, Duration::MAX, runtime.now()).is_new() {
            return;
        }
        runtime.time.catch_up(ctx.caller.interaction.created_at());
        runtime.uptime.heard(context.shard_id.0);
        if let Some(guild) = interaction.as_command().and_then(|command| command.data.guild_id) {
            // If the queue is full, the next command from that server says it again.
            let _ = self.registrar.try_send(Notice::ServerCommandUsed(guild));
        }
        let input = Input::parse(&interaction);
        let is_click = matches!(interaction, Interaction::Component(_));
        let route = pin!(self.router.route(&ctx, input));
        let work = ctx.reply.defer_if_slow(is_click, route);
        let guarded = guard(&ctx.reply, &ctx.private, &self.shutdown.give_up, work);
        guarded.instrument(request_span(ctx.caller.place)).await;
    }
}

impl Handler {
    pub fn new(
        shared: &Shared,
        router: Router,
        registrar: mpsc::Sender<Notice>,
        shutdown: Shutdown,
        guilds: Arc<Guilds>,
    ) -> Self {
        Self {
            guilds,
            shared: shared.clone(),
            router,
            registrar,
            shutdown,
            user: OnceLock::new(),
            seen: ExpiringSet::default(),
        }
    }

    /// Handles an event in a task of its own, which shutting down waits for.
    pub fn spawn(self: &Arc<Self>, context: Context, event: String, data: Box<RawValue>) {
        let this = Arc::clone(self);
        self.shutdown.tasks.spawn(async move {
            if event == "INTERACTION_CREATE"
                && let Ok(interaction) = serde_json::from_str(data.get())
            {
                return this.interaction_create(context, interaction).await;
            }
            // Unboxed, the rare events would enlarge the task of every move.
            if let Err(error) = this.other_event(context, &event, data.get()).boxed().await {
                tracing::warn!("{event} did not parse: {error}");
            }
        });
    }

    async fn other_event(
        &self,
        context: Context,
        event: &str,
        data: &str,
    ) -> serde_json::Result<()> {
        use serde_json::{from_str, from_value};
        match event {
            "INTERACTION_CREATE" => self.unparsed_interaction(context, &undecorated(data)?).await,
            "READY" => self.ready(context, from_value(undecorated(data)?)?).await,
            "GUILD_CREATE" => self.guild_created(from_str::<GuildEvent>(data)?.id, data).await?,
            "CHANNEL_UPDATE" | "GUILD_ROLE_UPDATE" | "GUILD_MEMBER_UPDATE" => {
                // A fault has been logged, and the post is tried again in time.
                let _ =
                    posts::retry(&self.shared.runtime, from_str::<InGuild>(data)?.guild_id).await;
            }
            "GUILD_DELETE" => self.guild_deleted(from_str(data)?).await,
            "CHANNEL_DELETE" => self.channel_deleted(from_str(data)?).await,
            "THREAD_DELETE" => {
                deletions::end_all_in(&self.shared, from_str::<ChannelEvent>(data)?.id).await;
            }
            _ => {}
        }
        Ok(())
    }

    /// The next key that is pressed asks again, so a failure costs nothing.
    async fn suggest(&self, reply: Reply, command: &CommandInteraction) {
        let Some(option) = command.data.autocomplete() else { return };
        let runtime = &self.shared.runtime;
        runtime.time.catch_up(InteractionId::from(command.id).created_at());
        let typing = Typing {
            option: option.name,
            text: option.value,
            language: Language::of(&command.locale),
            zone: runtime.settings.get(command.guild_id.map(Into::into)).zone(),
            now: runtime.now(),
        };
        if let Err(error) = reply.suggest(&self.router.suggest(&typing)).await {
            tracing::info!("suggestions were not delivered: {error}");
        }
    }

    /// This also comes at each start and after an outage, but then READY has listed the server.
    async fn guild_created(&self, guild: GuildId, data: &str) -> serde_json::Result<()> {
        let greeted = match self.user.get().filter(|_| self.guilds.is_member(guild) == Some(false))
        {
            Some(&bot) => welcome::arrive(&self.shared.runtime, bot, data).await,
            None => Ok(()),
        };
        self.guilds.set_member(guild, true);
        greeted
    }

    async fn channel_deleted(&self, channel: ChannelEvent) {
        deletions::end_all_in(&self.shared, channel.id).await;
        deletions::look_for_lost_threads(&self.shared, channel.guild_id).await;
    }

    /// A server that is only unavailable is in an outage, and still has the bot.
    async fn guild_deleted(&self, guild: GuildEvent) {
        let is_member = guild.unavailable == Some(true);
        self.guilds.set_member(guild.id, is_member);
        if !is_member {
            deletions::end_cross_server_games(&self.shared, guild.id).await;
        }
    }

    /// Serves an interaction that parses without its [`DECORATIONS`], and else apologises.
    async fn unparsed_interaction(&self, context: Context, payload: &Value) {
        let parsed = Interaction::deserialize(payload);
        let why =
            parsed.as_ref().map_or_else(ToString::to_string, |_| "a user's decoration".into());
        tracing::warn!("an interaction did not parse as it came: {why:?}");
        if let Ok(interaction) = parsed {
            self.interaction_create(context, interaction).await;
        } else if let Ok(token) = InteractionToken::deserialize(payload) {
            let words = Language::of(payload["locale"].as_str().unwrap_or_default()).words();
            let reply = Reply::new(Arc::clone(&self.shared.rest), token);
            apologise(&reply, say!(words, "fault")).await;
        }
    }
}

fn undecorated(data: &str) -> serde_json::Result<Value> {
    let mut value = serde_json::from_str(data)?;
    strip_decorations(&mut value);
    Ok(value)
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
