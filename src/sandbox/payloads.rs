//! The JSON that the bot receives.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::check::{EPHEMERAL, LOADING, MAX_FILE_BYTES};
use super::guilds::Guilds;
use super::message::mentioned_in;
use super::model::{Users, bits_if, locale_of};
use super::{APPLICATION, BOT, Channel, Interaction, Message};

/// For date fields that are required, but that the bot never reads.
const DUMMY_TIMESTAMP: &str = "2025-01-01T00:00:00.000000+00:00";

pub fn user(users: &Users, id: u64) -> Value {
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
pub fn interaction(users: &Users, guilds: &Guilds, sent: &Interaction, place: Channel) -> Value {
    let mut payload = json!({
        "type": 2, "version": 1, "id": sent.id.to_string(), "token": sent.token,
        "application_id": APPLICATION.to_string(), "channel_id": sent.channel.to_string(),
        "locale": locale_of(users, sent.user), "entitlements": [], "attachment_size_limit": MAX_FILE_BYTES,
    });
    payload["channel"] = place.payload(sent.channel);
    payload["app_permissions"] =
        json!(place.app_permissions(guilds.bot_permissions(users)).to_string());
    payload["authorizing_integration_owners"] = owners(place, sent.installer);
    payload["context"] = json!(place.context());
    if place.is_dm {
        payload["user"] = user(users, sent.user);
    } else {
        payload["member"] = member(users, sent.user, place);
        payload["guild_id"] = json!(place.guild.to_string());
        payload["guild_locale"] = json!(guilds.locale);
    }
    payload
}

fn member(users: &Users, id: u64, place: Channel) -> Value {
    let member = users.get(&id).cloned().unwrap_or_default();
    json!({
        "user": user(users, id), "nick": member.name, "permissions": (member.permissions | place.member_permissions()).to_string(),
        "roles": member.roles.iter().map(u64::to_string).collect::<Value>(), "joined_at": DUMMY_TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

/// Returns a server's channels, which leaves out threads.
pub fn channels(all: &BTreeMap<u64, Channel>, guild: u64) -> Value {
    let listed = all.iter().filter(|(_, it)| it.guild == guild && !it.is_dm && it.parent.is_none());
    listed.map(|(&id, place)| place.payload_with_overwrites(id)).collect()
}

/// Returns what `GUILD_CREATE` says of a server. Without an intent, its only member is the bot.
pub fn guild(users: &Users, guilds: &Guilds, channels: Value, id: u64) -> Value {
    let joined_at = guilds.joined_at.get(&id).copied().unwrap_or_default();
    let mut payload = guilds.payload(id);
    payload["joined_at"] =
        json!(format!("{:.6}", Timestamp::UNIX_EPOCH + joined_at).replace('Z', "+00:00"));
    payload["preferred_locale"] = json!(guilds.locale);
    payload["system_channel_id"] = json!(guilds.system_channel.map(|it| it.to_string()));
    payload["channels"] = channels;
    payload["members"] = json!([member(users, BOT, Channel::default())]);
    payload
}

fn owners(place: Channel, installer: u64) -> Value {
    match (place.user_install, place.is_dm) {
        (true, _) => json!({ "1": installer.to_string() }),
        (false, true) => json!({ "0": "0" }),
        (false, false) => json!({ "0": place.guild.to_string() }),
    }
}
