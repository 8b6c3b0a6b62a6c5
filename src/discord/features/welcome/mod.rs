//! The one message that greets a server which has just added the bot.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::ChannelType;

use super::admin::set_up_button;
use super::play::NewGame;
use crate::discord::features::Shared;
use crate::discord::http::{ChannelRules, GuildRoles, TO_POST, View};
use crate::discord::jobs::{JobResult, Next};
use crate::discord::render::RenderContext;
use crate::model::{ChannelId, Job, RoleId, Timestamp, UserId};
use crate::runtime::Runtime;
use crate::words::{Language, say};

/// A server that added the bot longer ago than this is not greeted, whatever READY left out.
const JUST_NOW: Duration = Duration::from_mins(5);

/// What `GUILD_CREATE` says of a server.
#[derive(Deserialize)]
struct Arrival {
    #[serde(flatten)]
    guild: GuildRoles,
    joined_at: String,
    preferred_locale: String,
    system_channel_id: Option<ChannelId>,
    channels: Vec<ChannelRules>,
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

/// Stores the server, and asks for a greeting unless it was stored before.
pub async fn arrive(runtime: &Runtime, bot: UserId, event: &str) -> serde_json::Result<()> {
    let arrival: Arrival = serde_json::from_str(event)?;
    let (guild, now) = (arrival.guild.id, runtime.now());
    let is_wanted = arrival.is_recent(now) && !runtime.blocklist.has(guild.0);
    let job = arrival.channel(bot).filter(|_| is_wanted).map(|channel| {
        Job::Welcome(channel, Language::of(&arrival.preferred_locale)).due(guild, now)
    });
    // A fault has been logged, and costs only the greeting.
    let _ = runtime.background_store().add_guilds(&[guild], job.as_slice()).await;
    Ok(())
}

pub async fn post(shared: &Shared, channel: ChannelId, language: Language) -> JobResult {
    let render = RenderContext::new(language);
    let buttons = NewGame::buttons(render).into_iter().chain([set_up_button(render)]);
    let view = View::public(say!(render, "welcome")).with_row(buttons);
    shared.rest.post(channel, &view, &format!("w{}", channel.0)).await?;
    Ok(Next::Done)
}

impl Arrival {
    fn is_recent(&self, now: Timestamp) -> bool {
        let joined_at = self.joined_at.parse::<jiff::Timestamp>();
        joined_at.is_ok_and(|at| now.since(at.into()) < JUST_NOW)
    }

    /// The system channel if the bot may post there. Otherwise it is the top one where everyone
    /// may, which leaves out the rules and the announcements.
    fn channel(&self, bot: UserId) -> Option<ChannelId> {
        let own = &self.members.iter().find(|member| member.user.id == bot)?.roles;
        let may_post = |channel: &ChannelRules, roles| {
            let overwrites = channel.permission_overwrites.as_deref().unwrap_or_default();
            self.guild.permissions(overwrites, bot, roles).contains(TO_POST)
        };
        let open =
            self.channels.iter().filter(|it| it.kind == ChannelType::Text && may_post(it, own));
        let system = open.clone().find(|channel| Some(channel.id) == self.system_channel_id);
        let top = open.filter(|it| may_post(it, &[])).min_by_key(|it| (it.position, it.id));
        system.or(top).map(|channel| channel.id)
    }
}
