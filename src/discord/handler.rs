//! The gateway's events. Every interaction that arrives here gets an answer.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Context, Event, EventHandler, Interaction, RawEventHandler, Ready};
use serenity::async_trait;
use tokio::sync::mpsc;

use super::registry::Notice;
use super::reply::{Reply, Ticket};
use super::request::Request;
use super::rest::RestError;
use super::view::View;
use super::{Bot, dispatch, ids};
use crate::game::UserId;
use crate::words::{Words, say};

/// Parts of a user that Discord may send in a shape that serenity refuses. The bot needs none.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

/// Turns events into requests.
pub(super) struct Handler {
    bot: Arc<Bot>,
    /// The bot's own user, once the gateway has named it.
    user: OnceLock<UserId>,
    registry: mpsc::Sender<Notice>,
}

#[async_trait]
impl EventHandler for Handler {
    /// Learns who the bot is. This comes again for each shard and each new session.
    async fn ready(&self, _: Context, ready: Ready) {
        if self.user.set(ready.user.id.into()).is_ok() {
            tracing::info!("connected as {:?}", ready.user.name);
            let guilds = ready.guilds.iter().map(|guild| guild.id).collect();
            let _ = self.registry.send(Notice::Connected(ready.application.id, guilds)).await;
        }
    }

    /// Answers a command or a click.
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.answer(interaction).await;
    }
}

/// Sees the events that serenity could not parse, and would drop.
pub(super) struct Rescuer(pub Arc<Handler>);

#[async_trait]
impl RawEventHandler for Rescuer {
    /// Passes the ones that matter on to the handler.
    async fn raw_event(&self, context: Context, event: Event) {
        let Event::Unknown(mut event) = event else {
            return;
        };
        strip_ornaments(&mut event.value);
        match event.kind.as_str() {
            "INTERACTION_CREATE" => self.0.rescue(&event.value).await,
            "READY" => match Ready::deserialize(&event.value) {
                Ok(ready) => self.0.ready(context, ready).await,
                Err(error) => {
                    tracing::error!("READY did not parse, so no commands were registered: {error}");
                }
            },
            _ => {}
        }
    }
}

impl Handler {
    /// Gives a handler that tells `registry` what it learns about the commands.
    pub fn new(bot: Arc<Bot>, registry: mpsc::Sender<Notice>) -> Self {
        Self { bot, user: OnceLock::new(), registry }
    }

    /// Serves one interaction.
    async fn answer(&self, interaction: Interaction) {
        let Some(request) = Request::parse(&interaction, self.user.get().copied()) else {
            return;
        };
        let reply = Arc::new(Reply::new(self.bot.rest.clone(), ticket(&interaction)));
        self.bot.lobby.clock.catch_up(ids::made_at(interaction.id()));
        self.bot.redraw_soon(self.bot.lobby.sweep());
        if let Some(guild) = interaction.as_command().and_then(|typed| typed.data.guild_id) {
            // If the queue is full, the next command from that server says it again.
            let _ = self.registry.try_send(Notice::ServerCommandUsed(guild));
        }
        let (bot, answer) = (Arc::clone(&self.bot), Arc::clone(&reply));
        guard(&reply, async move { dispatch::serve(&bot, &answer, request).await }).await;
    }

    /// Serves an interaction that parses without its ornaments, and apologises for any other.
    async fn rescue(&self, payload: &Value) {
        tracing::warn!("an interaction did not parse as it came");
        if let Ok(interaction) = Interaction::deserialize(payload) {
            self.answer(interaction).await;
        } else if let Ok(ticket) = Ticket::deserialize(payload) {
            apologise(&Reply::new(self.bot.rest.clone(), ticket)).await;
        }
    }
}

/// Gives what it takes to answer an interaction.
fn ticket(interaction: &Interaction) -> Ticket {
    Ticket {
        id: interaction.id(),
        application_id: interaction.application_id(),
        token: interaction.token().to_owned(),
    }
}

/// Runs `work` in a task of its own, so that however it ends the person gets an answer.
async fn guard(reply: &Reply, work: impl Future<Output = Result<(), RestError>> + Send + 'static) {
    match tokio::spawn(work).await {
        Ok(Ok(())) if reply.is_given() => return,
        Ok(Ok(())) => tracing::warn!("a handler ended with no answer"),
        Ok(Err(error)) => tracing::warn!("an answer was not delivered: {error}"),
        Err(error) => tracing::error!("a handler failed: {error}"),
    }
    apologise(reply).await;
}

/// Tells the person privately that something went wrong.
async fn apologise(reply: &Reply) {
    if let Err(error) = reply.say(&View::private(say!(Words::english(), "fault"))).await {
        tracing::warn!("an apology was not delivered: {error}");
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
