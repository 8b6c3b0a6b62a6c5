//! The JSON that the bot receives.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::check::MAX_FILE_BYTES;
use super::flags::{EPHEMERAL, LOADING};
use super::gateway::Session;
use super::guilds::Guilds;
use super::message::mentioned_in;
use super::model::{Users, locale_of};
use super::permissions::{
    ATTACH_FILES, CREATE_THREADS, EMBED_LINKS, SEND_IN_THREADS, USE_EXTERNAL_APPS, VIEW_CHANNEL,
};
use super::{APPLICATION, BOT, Channel, Interaction, Message};

/// For date fields that are required, but that the bot never reads.
const DUMMY_TIMESTAMP: &str = "2025-01-01T00:00:00.000000+00:00";

pub fn ready<'a>(
    session: &Session,
    resume_url: &str,
    users: &Users,
    channels: impl Iterator<Item = &'a Channel>,
) -> Value {
    let with_bot = channels.filter(|place| !place.is_dm && place.has_bot());
    let mut guilds: BTreeSet<u64> = with_bot.map(|place| place.guild).collect();
    guilds.retain(|&guild| session.handles_guild(Some(guild)));
    let guild = |id: u64| json!({ "id": id.to_string(), "unavailable": true });
    json!({
        "v": 10,
        "user": user(users, BOT),
        "guilds": guilds.into_iter().map(guild).collect::<Value>(),
        "session_id": session.id,
        "resume_gateway_url": resume_url,
        "shard": session.shard,
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

fn user(users: &Users, id: u64) -> Value {
    let user = users.get(&id).cloned().unwrap_or_default();
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "global_name": user.name,
        "discriminator": "0", "avatar": null, "bot": user.is_bot,
    })
}

pub fn message(users: &Users, message: &Message) -> Value {
    let flags = bits_if(message.only_for.is_some(), EPHEMERAL) | bits_if(message.loading, LOADING);
    let mentioned = message.mentions.iter().flat_map(|mention| mentioned_in(mention));
    let mentions: Value = mentioned.map(|id| user(users, id)).collect();
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(),
        "author": user(users, BOT), "type": 20, "flags": flags,
        "content": message.content, "components": message.components, "embeds": message.embeds,
        "timestamp": DUMMY_TIMESTAMP, "edited_timestamp": null, "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": mentions, "mention_roles": [], "attachments": message.attachments,
    })
}

/// Returns `resolved` for a command that names these people. Only a server has members.
pub fn resolved(users: &Users, people: &[u64], place: Option<&Channel>) -> Value {
    let people = || people.iter().copied().filter(|id| users.contains_key(id));
    let named: Value = people().map(|id| (id.to_string(), user(users, id))).collect();
    let Some(&place) = place.filter(|place| !place.is_dm) else {
        return json!({ "users": named });
    };
    let summary = |id: u64| {
        let member = member(users, id, place);
        (id.to_string(), json!({ "nick": member["nick"], "roles": member["roles"] }))
    };
    json!({ "users": named, "members": people().map(summary).collect::<Value>() })
}

/// Returns the fields that commands and clicks share. `type` is set as for a command.
pub fn interaction(
    users: &Users,
    guilds: &Guilds,
    interaction: &Interaction,
    place: Channel,
) -> Value {
    let mut payload = json!({
        "type": 2, "version": 1, "id": interaction.id.to_string(), "token": interaction.token,
        "application_id": APPLICATION.to_string(), "channel_id": interaction.channel.to_string(),
        "locale": locale_of(users, interaction.user), "entitlements": [], "attachment_size_limit": MAX_FILE_BYTES,
    });
    payload["channel"] = channel(interaction.channel, place);
    payload["app_permissions"] =
        json!(app_permissions(place, guilds.bot_permissions(users)).to_string());
    payload["authorizing_integration_owners"] = owners(place, interaction.installer);
    payload["context"] = json!(place.context());
    if place.is_dm {
        payload["user"] = user(users, interaction.user);
    } else {
        payload["member"] = member(users, interaction.user, place);
        payload["guild_id"] = json!(place.guild.to_string());
        payload["guild_locale"] = json!(guilds.locale);
    }
    payload
}

fn member(users: &Users, id: u64, place: Channel) -> Value {
    let may_send = !(place.user_install && place.muted);
    let from_channel = bits_if(may_send, place.send_permission())
        | bits_if(!place.no_outside_apps, USE_EXTERNAL_APPS);
    let member = users.get(&id).cloned().unwrap_or_default();
    json!({
        "user": user(users, id), "nick": member.name, "permissions": (member.permissions | from_channel).to_string(),
        "roles": member.roles.iter().map(u64::to_string).collect::<Value>(), "joined_at": DUMMY_TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

/// Returns the `GUILD_CREATE` payload of an empty server.
pub fn guild(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "server", "owner_id": "1", "joined_at": DUMMY_TIMESTAMP, "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
        "large": false, "member_count": 1, "roles": [], "emojis": [], "features": [], "stickers": [], "members": [],
        "voice_states": [], "channels": [], "threads": [], "presences": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}

pub fn channel(id: u64, place: Channel) -> Value {
    let Some(parent) = place.parent else {
        return json!({ "id": id.to_string(), "type": u8::from(place.is_dm) });
    };
    let state = json!({ "archived": place.archived, "locked": place.locked, "auto_archive_duration": 10080 });
    json!({ "id": id.to_string(), "type": 11, "parent_id": parent.to_string(), "thread_metadata": state })
}

fn app_permissions(place: Channel, by_roles: u64) -> u64 {
    let can_view = !place.hidden && !place.user_install && !place.no_bot;
    let as_member = VIEW_CHANNEL
        | by_roles
        | bits_if(!place.muted, place.send_permission() | SEND_IN_THREADS)
        | bits_if(!place.no_threads, CREATE_THREADS);
    EMBED_LINKS | bits_if(!place.no_files, ATTACH_FILES) | bits_if(can_view, as_member)
}

fn bits_if(holds: bool, bits: u64) -> u64 {
    if holds { bits } else { 0 }
}

fn owners(place: Channel, installer: u64) -> Value {
    match (place.user_install, place.is_dm) {
        (true, _) => json!({ "1": installer.to_string() }),
        (false, true) => json!({ "0": "0" }),
        (false, false) => json!({ "0": place.guild.to_string() }),
    }
}
